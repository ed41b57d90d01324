"""Tables as a textbook sets them: a rule under the header, and no boxes."""

from itertools import zip_longest

from .charset import shown
from .lines import Line, Span, cell_width, merged, pad, restyled, text_of, width_of
from .wrap import is_wide, wrap

_NARROWEST = 6


def table(rows: list[list[Line]], sides: str, width: int) -> list[Line]:
    """`rows`, of which the first is the header. `sides` has l, c or r for each column."""
    rows = [[restyled(cell, "bold") for cell in rows[0]], *rows[1:]]
    columns = list(zip(*rows, strict=True))
    natural = [max(1, *map(width_of, column)) for column in columns]
    gap = 3 if sum(natural) + 3 * (len(sides) - 1) <= width else 2
    room = width - gap * (len(sides) - 1)
    if sum(min(size, _NARROWEST) for size in natural) > room:
        return _as_records(rows, width)
    widths = _shared(natural, [max(map(_longest_word, column)) for column in columns], room)
    drawn = [_row(row, widths, sides, gap) for row in rows]
    lines = [*drawn[0], [Span(shown("─") * (sum(widths) + gap * (len(sides) - 1)), "faint")]]
    airy = any(len(row) > 1 for row in drawn[1:])
    for index, row in enumerate(drawn[1:]):
        lines += [[], *row] if airy and index else row
    return lines


def _longest_word(cell: Line) -> int:
    words = "".join(" " if is_wide(char) else char for char in text_of(cell)).split(" ")
    return max(map(cell_width, words))


def _shared(natural: list[int], words: list[int], room: int) -> list[int]:
    """Column widths that fit `room`, taken from the widest columns, and keeping words whole if they can."""
    floors = [min(size, max(word, _NARROWEST)) for size, word in zip(natural, words, strict=True)]
    widths = [min(size, room) for size in natural]
    while sum(widths) > room:
        yielding = [column for column, floor in enumerate(floors) if widths[column] > floor] or range(len(widths))
        widths[max(yielding, key=widths.__getitem__)] -= 1
    return widths


def _row(cells: list[Line], widths: list[int], sides: str, gap: int) -> list[Line]:
    lines = []
    for parts in zip_longest(*map(wrap, cells, widths)):
        line: Line = []
        edge = 0
        for part, width, side in zip(parts, widths, sides, strict=True):
            if part:
                spare = width - width_of(part)
                line = pad(line, edge + {"l": 0, "c": spare // 2, "r": spare}[side]) + part
            edge += width + gap
        lines.append(merged(line))
    return lines


def _as_records(rows: list[list[Line]], width: int) -> list[Line]:
    """Too many columns for the width: each cell on its own line, after its heading."""
    lines: list[Line] = []
    for row in rows[1:] or [[[] for _ in rows[0]]]:
        lines.append([])
        for heading, cell in zip(rows[0], row, strict=True):
            lines += wrap([*heading, Span(": " if heading else ""), *cell], width, rest=[Span("  ")])
    return lines[1:]
