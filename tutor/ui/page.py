"""What pages are built on: a page that knows its shell, and a list under a cursor."""

from typing import Generic, TypeVar

from ..i18n import _
from ..render.lines import Line
from ..views.actions import Action, action, pair
from ..views.layout import BLANK, Body, indented, pointer, span
from .base_page import BasePage
from .shell import Shell

ListRow = TypeVar("ListRow")


class Page(BasePage):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell


def titled(title: str, detail: str = "") -> Line:
    line = [span(title, "accent bold")]
    if detail:
        line.append(span(f" · {detail}"))
    return line


def lowered(body: Body, above: list[Line] | None = None) -> Body:
    """`body` under some lines: by default, one blank one."""
    above = [BLANK] if above is None else above
    focus = body.focus
    if focus:
        focus = range(focus.start + len(above), focus.stop + len(above))
    return Body([*above, *body.lines], focus)


class ListPage(Page, Generic[ListRow]):
    """Rows under a cursor."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rows: list[ListRow] = []
        self.cursor = 0
        self.rows_in_view = 10
        self._top = 0

    @property
    def current(self) -> ListRow:
        return self.rows[self.cursor]

    def counter(self, more: str = "") -> Line:
        """The cursor's place among the rows, for the header."""
        return [span(f"{min(self.cursor + 1, len(self.rows))}/{len(self.rows)}{more}", "faint")]

    def show(self, rows: list[ListRow]) -> None:
        self.rows = rows
        self.cursor = max(0, min(self.cursor, len(rows) - 1))

    def move(self, rows: int) -> None:
        self.cursor = max(0, min(len(self.rows) - 1, self.cursor + rows))

    def row_lines(self, row: ListRow, width: int) -> list[Line]:
        raise NotImplementedError

    def lines_above(self, index: int, width: int) -> list[Line]:
        """A heading or a gap before a row."""
        return []

    def open(self, row: ListRow) -> None:
        raise NotImplementedError

    def body(self, width: int, height: int) -> Body:
        lines = [BLANK]
        focus = range(0)
        for index, row in enumerate(self.rows):
            start = len(lines) if index else 0
            lines += self.lines_above(index, width)
            lines += indented(self.row_lines(row, width - 2), [pointer(index == self.cursor)])
            if index == self.cursor:
                focus = range(start, len(lines))
        self.rows_in_view = max(1, len(self.rows) * height // len(lines))
        return Body(lines, focus)

    def window(self, width: int, height: int) -> list[Line]:
        """For long lists of one-line rows: exactly `height` lines, laying out only those in view."""
        self.rows_in_view = height
        self._top = max(0, self.cursor - height + 1, min(self._top, self.cursor, len(self.rows) - height))
        indexes = range(self._top, min(len(self.rows), self._top + height))
        lines = [[pointer(index == self.cursor), *self.row_lines(self.rows[index], width - 2)[0]] for index in indexes]
        return lines + [BLANK] * (height - len(lines))

    def list_actions(self, opens: str) -> list[Action]:
        if not self.rows:
            return []
        return [
            action("accept", opens, lambda: self.open(self.current)),
            pair("up", "down", _("move"), self.move, on_key_line=False),
            pair("page_up", "page_down", _("move a page"), lambda way: self.move(way * self.rows_in_view), False),
            pair("first", "last", _("first or last"), lambda way: self.move(way * len(self.rows)), False),
        ]

    def actions(self) -> list[Action]:
        return self.list_actions(_("open"))
