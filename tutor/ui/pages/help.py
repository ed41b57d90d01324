"""The keys that work on the page underneath."""

from ...i18n import _
from ...render.lines import Line, cell_width
from ...views.layout import BLANK, Body, cell, span
from ..keymap import keys_text
from ..page import Page, titled
from ..shell import Shell


class HelpPage(Page):
    is_help = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        actions, bound = shell.bindings()
        self._keys = [(keys, each.label) for each in actions if (keys := keys_text(each, bound, every=True))]
        self._keys.append(("ctrl+c", _("quit")))

    def header(self) -> tuple[Line, Line]:
        return titled(_("Keys that work now")), []

    def body(self, width: int, height: int) -> Body:
        column = max(cell_width(span(keys).text) for keys, _label in self._keys) + 3
        return Body([BLANK, *([*cell([span(keys, "accent")], column), span(label)] for keys, label in self._keys)])
