"""An argument parser whose own words are in the interface's language, which argparse's gettext does not follow."""

import argparse
import re
import sys
from collections.abc import Iterable
from typing import Any, NoReturn

from ..i18n import N_, _

HEADINGS = (N_("options"), N_("positional arguments"))
# The errors that a learner is likely to meet, and how each is known in argparse's English.
ERRORS = {
    N_("unrecognized arguments: %s"): r"^unrecognized arguments: (.*)",
    N_("the following arguments are required: %s"): r"^the following arguments are required: (.*)",
    N_("expected one argument"): r"expected one argument$",
    N_("invalid choice: %(value)r (choose from %(choices)s)"): (
        r"invalid choice: (?P<value>.*) \(choose from (?P<choices>.*)\)$"
    ),
}


class TranslatedFormatter(argparse.HelpFormatter):
    def start_section(self, heading: str | None) -> None:
        super().start_section(_(heading) if heading in HEADINGS else heading)

    def add_usage(
        self, usage: str | None, actions: Iterable[argparse.Action], groups: Iterable[Any], prefix: str | None = None
    ) -> None:
        super().add_usage(usage, actions, groups, _("usage: ") if prefix is None else prefix)


class TranslatedParser(argparse.ArgumentParser):
    def __init__(self, *, add_help: bool = True, **options: Any) -> None:
        super().__init__(add_help=False, formatter_class=TranslatedFormatter, **options)
        if add_help:
            self.add_argument("-h", "--help", action="help", help=_("show this help message and exit"))

    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, _("%(prog)s: error: %(message)s\n") % {"prog": self.prog, "message": _translated(message)})


def _translated(error: str) -> str:
    for message, pattern in ERRORS.items():
        if found := re.search(pattern, error, re.DOTALL):
            template = _(message).replace("%(value)r", "%(value)s")  # argparse has quoted the value already
            values = found.groupdict() or found.groups()
            return error[: found.start()] + template % values
    return error
