"""Fitting a formula into prose, or into a width."""

from functools import lru_cache

from ...i18n import _
from ..charset import ascii_only
from ..lines import Line, Span, merged, text_of
from ..wrap import NO_BREAK
from .box import Box
from .errors import TooWide
from .layout import Layout, flattened
from .parse import parse
from .spacing import CLAUSE, NEVER, PRODUCT, RELATION, Spaced, joined
from .tree import Grid, Kind, Row, symbol

INDENT = 4
# Inline maths up to this wide stays on one line.
SHORT = 24

# A line of a broken formula: its indent and its pieces.
_Part = tuple[int, list[Spaced]]


def one_line(latex: str) -> Line:
    """`latex` for running prose. Spaces where it should not be broken are no-break spaces."""
    return list(_one_line(latex, ascii_only()))


def display(latex: str, width: int) -> list[Line]:
    """`latex` stacked and indented, broken at relations and then operators where it is wider than `width`."""
    return [list(line) for line in _display(latex, width, ascii_only())]


@lru_cache(maxsize=1024)
def _one_line(latex: str, _ascii: bool) -> Line:
    row = parse(latex)
    pieces = Layout(linear=True).row(row)
    long = _width(pieces) > SHORT
    line: Line = []
    may_break = False
    for piece in pieces:
        # In prose a line ends with the operator, so the break comes one piece later than in display.
        operator = piece.rank <= PRODUCT and not text_of(line[-1:]).endswith((",", ";")) and piece.rank != CLAUSE
        breaks = long and (may_break or (piece.rank <= PRODUCT and not operator))
        line.append(Span((" " if breaks else NO_BREAK) * piece.gap))
        line += [Span(span.text.replace(" ", NO_BREAK), span.style) for span in piece.box.rows[0]]
        may_break = operator
    if row[-1].kind is Kind.SPACE:  # before a unit: $25\,$meV
        line.append(Span(NO_BREAK))
    return merged(line)


@lru_cache(maxsize=256)
def _display(latex: str, width: int, _ascii: bool) -> list[Line]:
    row = parse(latex)
    if symbol(row[0]) in ("+", "×"):
        # A line of a derivation that carries on from the one before.
        row[0].kind = Kind.BINARY
    boxes = _fitted(row, width)
    indent = min(INDENT, width - max(offset + box.width for offset, box in boxes))
    airy = any(len(box.rows) > 1 for _offset, box in boxes)
    lines: list[Line] = []
    for offset, box in boxes:
        if lines and airy:
            lines.append([])
        lines += [_trimmed([Span(" " * (indent + offset)), *row]) for row in box.rows]
    return lines


def _fitted(row: Row, width: int) -> list[tuple[int, Box]]:
    for layout in (Layout(), Layout(narrow=True)):
        pieces = layout.row(row)
        if _width(pieces) <= width:
            return [(0, joined(pieces))]
    if len(row) == 1 and isinstance(grid := row[0], Grid) and grid.equations and not grid.style:
        return [part for cells in grid.rows for part in _fitted(flattened(cells, grid), width)]
    # Lines line up under the first relation if that costs no worse a break.
    relation = next((index for index, piece in enumerate(pieces) if piece.rank == RELATION), 0)
    hang = _width(pieces[:relation]) + 1 if relation else 0
    hangs = [hang, 2] if hang <= width // 3 else [2]
    for worst in sorted({piece.rank for piece in pieces if piece.rank < NEVER}):
        for indent in hangs:
            if parts := _broken(pieces, width, worst, indent):
                return [(offset, joined(part)) for offset, part in parts]
    raise TooWide(
        _("It has a part that cannot be broken to fit {width} columns. Shorten it, or name that part.").format(
            width=width
        )
    )


def _broken(pieces: list[Spaced], width: int, worst: int, hang: int) -> list[_Part]:
    """Lines that each end at the best and latest break that fits, ranked `worst` or better; none if that fails."""
    parts: list[_Part] = []
    while pieces:
        rank = pieces[0].rank
        if not parts or rank == CLAUSE:
            indent = 0
        elif rank == RELATION:
            indent = hang
        else:
            indent = hang + 2
        used = indent - pieces[0].gap
        fitting = 0
        while fitting < len(pieces) and (used := used + pieces[fitting].gap + pieces[fitting].box.width) <= width:
            fitting += 1
        if fitting < len(pieces):
            breaks = [index for index in range(1, fitting + 1) if pieces[index].rank <= worst]
            # A short left side is not left alone on the first line.
            breaks = [index for index in breaks if parts or _width(pieces[:index]) > hang]
            if not breaks:
                return []
            fitting = min(breaks, key=lambda index: (pieces[index].rank, -index))
        parts.append((indent, pieces[:fitting]))
        pieces = pieces[fitting:]
    return parts


def _width(pieces: list[Spaced]) -> int:
    return sum(piece.gap + piece.box.width for piece in pieces) - pieces[0].gap


def _trimmed(line: Line) -> Line:
    line = merged(line)
    while line and not line[-1].text.strip():
        line.pop()
    if not line:
        return []
    return [*line[:-1], Span(line[-1].text.rstrip(), line[-1].style)]
