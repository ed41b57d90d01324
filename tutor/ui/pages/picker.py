"""Choosing one of a list."""

from collections.abc import Callable, Mapping

from ...config import save_language
from ...i18n import LANGUAGES, _, language, use_language
from ...render.lines import Line
from ...views.actions import Action
from ...views.layout import BLANK, Body, span
from ..page import ListPage, titled
from ..shell import Shell


class Picker(ListPage[str]):
    """`options` maps each value to its line."""

    def __init__(
        self, shell: Shell, title: str, options: Mapping[str, Line], chosen: Callable[[str], object], start: str = ""
    ) -> None:
        super().__init__(shell)
        self._title = title
        self._options = options
        self._chosen = chosen
        self.show(list(options))
        self.cursor = self.rows.index(start) if start in options else 0

    def header(self) -> tuple[Line, Line]:
        return titled(self._title), self.counter()

    def body(self, width: int, height: int) -> Body:
        return Body([BLANK, *self.window(width, height - 1)])

    def row_lines(self, row: str, width: int) -> list[Line]:
        return [self._options[row]]

    def open(self, row: str) -> None:
        self.shell.pop()
        self._chosen(row)

    def actions(self) -> list[Action]:
        return self.list_actions(_("choose"))


def language_picker(shell: Shell) -> Picker:
    def switch(code: str) -> None:
        use_language(code)
        if shell.recording:
            shell.workspace.sync()
        for page in shell.pages:
            page.relabel()
        save_language(code)

    options = {code: [span(name)] for code, name in LANGUAGES.items()}
    return Picker(shell, _("Language"), options, switch, language())
