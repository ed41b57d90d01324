"""Rectangles of text with a baseline, and the ways to put them together."""

from collections.abc import Sequence
from typing import NamedTuple

from ..charset import ascii_only
from ..lines import Line, Span, merged, pad, restyled, width_of

# Top, middle, bottom, and the point of a brace.
_TALL = {
    "(": "⎛⎜⎝⎜", ")": "⎞⎟⎠⎟", "[": "⎡⎢⎣⎢", "]": "⎤⎥⎦⎥", "{": "⎧⎪⎩⎨", "}": "⎫⎪⎭⎬",
    "⌊": "⎢⎢⎣⎢", "⌋": "⎥⎥⎦⎥", "⌈": "⎡⎢⎢⎢", "⌉": "⎤⎥⎥⎥", "|": "││││", "‖": "║║║║",
}  # fmt: skip
_TALL_ASCII = {"(": "/|\\|", ")": "\\|/|", "[": "[[[[", "]": "]]]]", "{": "/|\\<", "}": "\\|/>", "|": "||||"}


class Box(NamedTuple):
    """Rows of one width. Brackets round it span `rise` rows over the baseline and `drop` under: not its labels."""

    rows: list[Line]
    baseline: int = 0
    rise: int = 0
    drop: int = 0

    @property
    def width(self) -> int:
        return width_of(self.rows[0])

    @property
    def depth(self) -> int:
        return len(self.rows) - 1 - self.baseline

    def styled(self, style: str) -> "Box":
        if not style:
            return self
        return self._replace(rows=[restyled(row, style) for row in self.rows])

    def spanned(self) -> "Box":
        """The same box, with brackets round it spanning all of its rows."""
        return self._replace(rise=self.baseline, drop=self.depth)


def text_box(text: str, style: str = "") -> Box:
    return Box([[Span(text, style)]])


def beside(boxes: Sequence[Box]) -> Box:
    """`boxes` from left to right, on one baseline."""
    if not boxes:
        return text_box("")
    baseline = max(box.baseline for box in boxes)
    depth = max(box.depth for box in boxes)
    rows: list[Line] = [[] for _ in range(baseline + 1 + depth)]
    for box in boxes:
        blank = [Span(" " * box.width)]
        for index, row in enumerate(rows, box.baseline - baseline):
            row += box.rows[index] if 0 <= index < len(box.rows) else blank
    rise = max(box.rise for box in boxes)
    drop = max(box.drop for box in boxes)
    return Box([merged(row) for row in rows], baseline, rise, drop)


def aligned(box: Box, width: int, side: str) -> Box:
    """`box` at the left (l), centre (c) or right (r) of `width` columns."""
    spare = width - box.width
    margin = Span(" " * {"l": 0, "c": spare // 2, "r": spare}[side])
    return box._replace(rows=[pad([margin, *row], width) for row in box.rows])


def stacked(over: Sequence[Box], middle: Box, under: Sequence[Box], side: str = "c") -> Box:
    """A column of boxes on the baseline of `middle`."""
    column = [*over, middle, *under]
    width = max(box.width for box in column)
    rows = [row for box in column for row in aligned(box, width, side).rows]
    return middle._replace(rows=rows, baseline=sum(len(box.rows) for box in over) + middle.baseline)


def tall_bracket(bracket: str, rise: int, drop: int) -> Box | None:
    """`bracket` drawn over several rows, if it has such a form and needs it."""
    parts = (_TALL_ASCII if ascii_only() else _TALL).get(bracket)
    if not parts or not rise + drop:
        return None
    top, middle, bottom, point = list(parts)
    column = [top, *(point if row == rise else middle for row in range(1, rise + drop)), bottom]
    return Box([[Span(part)] for part in column], rise, rise, drop)
