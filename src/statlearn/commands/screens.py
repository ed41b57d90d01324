"""Starting the full-screen interface."""

import sys

from statlearn.config import Config
from statlearn.errors import UsageError
from statlearn.i18n import _


def require_terminal(instead: str) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        message = _("This needs a terminal. Over SSH, add -t to ssh. Without a terminal, use: {instead}")
        raise UsageError(message.format(instead=instead))


def full_screen(config: Config, screen: str, *arguments: object, instead: str) -> None:
    require_terminal(instead)
    raise NotImplementedError
