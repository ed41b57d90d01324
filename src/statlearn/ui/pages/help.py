"""The keys that work on the page underneath."""

from statlearn.i18n import _
from statlearn.render.lines import Line, cell_width
from statlearn.ui.keymap import keys_text
from statlearn.ui.page import Page, titled
from statlearn.ui.shell import Shell
from statlearn.views.layout import BLANK, Body, cell, span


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
