"""The one widget: styled lines, of which only those that changed are sent to the terminal."""

from collections.abc import Iterator

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ..render.lines import Line, Span, cell_width, merged, pad, text_of
from .theme import Styles


class LinesWidget(Widget, inherit_css=False):
    ALLOW_SELECT = False

    def __init__(self, theme: str) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._looks = Styles(theme)

    def show(self, lines: list[Line], width: int) -> None:
        before = self.lines
        self.lines = [merged(pad(line, width)) for line in lines]
        if len(before) != len(lines):
            self.refresh()
            return
        rows = enumerate(zip(before, self.lines, strict=True))
        regions = [Region(0, row, stop, 1) for row, (old, new) in rows if (stop := changed_up_to(old, new, width))]
        if regions:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        return Strip([Segment(text, self._looks[style]) for text, style in line]).adjust_cell_length(
            self.size.width, self._looks[""]
        )


def changed_up_to(old: Line, new: Line, width: int) -> int:
    """The column after the last that changed. Textual sends a row from its start, so one region a row is cheapest."""
    if old == new:
        return 0
    if not all(_one_cell_each(text_of(line), width) for line in (old, new)):
        return width  # a region must not cut a wide or combined character
    columns = enumerate(zip(_cells(old), _cells(new), strict=True), 1)
    return max((column for column, (was, now) in columns if was != now), default=0)


def _one_cell_each(text: str, width: int) -> bool:
    return len(text) == width and (text.isascii() or all(cell_width(char) == 1 for char in set(text)))


def _cells(line: Line) -> Iterator[Span | None]:
    """A space looks the same in every colour."""
    for text, style in line:
        unseen = "reverse" not in style and "underline" not in style
        yield from (None if unseen and char == " " else Span(char, style) for char in text)
