"""The one widget: styled lines, of which only the changed stretches are sent to the terminal."""

from collections.abc import Iterator

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from statlearn.render.lines import Line, Span, cell_width, merged, pad, text_of
from statlearn.ui.theme import Styles

# Moving the cursor costs about this many bytes, so a shorter unchanged stretch is cheaper to send again.
WORTH_SKIPPING = 10


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, theme: str) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._looks = Styles(theme)

    def show(self, lines: list[Line], width: int) -> None:
        before, self.lines = self.lines, [merged(pad(line, width)) for line in lines]
        if len(before) != len(lines):
            self.refresh()
            return
        regions = [
            Region(start, row, stop - start, 1)
            for row, (old, new) in enumerate(zip(before, self.lines, strict=True))
            if old != new
            for start, stop in changed_stretches(old, new, width)
        ]
        if regions:
            self.refresh(*regions)

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        return Strip([Segment(text, self._looks[style]) for text, style in line]).adjust_cell_length(
            self.size.width, self._looks[""]
        )


def changed_stretches(old: Line, new: Line, width: int) -> Iterator[tuple[int, int]]:
    if not all(_one_cell_each(text_of(line), width) for line in (old, new)):
        yield 0, width  # a stretch must not cut a wide or combined character
        return
    start = stop = -1
    for column, (was, now) in enumerate(zip(_cells(old), _cells(new), strict=True)):
        if was != now:
            if start >= 0 and column - stop >= WORTH_SKIPPING:
                yield start, stop
                start = -1
            start, stop = column if start < 0 else start, column + 1
    if start >= 0:
        yield start, stop


def _one_cell_each(text: str, width: int) -> bool:
    return len(text) == width and (text.isascii() or all(cell_width(char) == 1 for char in set(text)))


def _cells(line: Line) -> Iterator[Span | None]:
    """A space looks the same in every colour."""
    for text, style in line:
        unseen = "reverse" not in style and "underline" not in style
        yield from (None if unseen and char == " " else Span(char, style) for char in text)
