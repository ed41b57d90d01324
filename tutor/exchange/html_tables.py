"""The cells of an HTML table, as a table in our markup."""

import re
from itertools import zip_longest

from ..course.cloze import MAX_NESTING
from .escaping import CLOSE, HINT, MARK

MAX_SPAN = 20  # merging is followed in this many columns

Attributes = dict[str, str | None]
Cell = list[str]  # its lines of markup


def number_in(attributes: Attributes, name: str) -> int:
    value = attributes.get(name) or ""
    return int(value) if re.fullmatch("[0-9]{1,6}", value) else 1


def grid_of(rows: list[list[tuple[Attributes, Cell]]]) -> list[list[Cell]]:
    """A merged cell leaves empty ones, so that the others stay in their columns."""
    grid: list[list[Cell]] = []
    free_from: dict[int, int] = {}  # by column, the first row that no merged cell reaches
    for number, cells in enumerate(rows):
        row: list[Cell] = []
        for attributes, cell in cells:
            while free_from.get(len(row), 0) > number and len(row) < MAX_SPAN:
                row.append([])
            span = min(number_in(attributes, "colspan"), MAX_SPAN - len(row))
            for part in [cell, *[[]] * (span - 1)]:
                free_from[len(row)] = number + number_in(attributes, "rowspan")
                row.append(part)
        if row:
            grid.append(row)
    return grid


def table_lines(grid: list[list[Cell]]) -> list[str]:
    """Our cells hold one line, so a cell's further lines get rows of their own, and empty rows then part the rest."""
    if not grid:
        return []
    tall = any(len(cell) > 1 for row in grid for cell in row)
    rows: list[list[str]] = []
    for row in grid:
        if tall and len(rows) > 1:
            rows.append([""])
        rows += map(list, zip_longest(*(_with_whole_gaps(cell) or [""] for cell in row), fillvalue=""))
    width = max(map(len, rows))
    rows[0] += [""] * (width - len(rows[0]))
    rows.insert(1, ["---"] * width)
    return ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]


def _with_whole_gaps(cell: Cell) -> Cell:
    """A gap is closed at the end of each line and opened again, or it would take in the cells between its lines."""
    lines = []
    opened: list[str] = []
    for number, line in enumerate(cell, 1):
        start = "".join(opened[:MAX_NESTING])
        for mark in MARK.findall(line):
            if mark == CLOSE:
                del opened[-1:]
            elif mark != HINT:
                opened.append(mark)
        end = CLOSE * len(opened[:MAX_NESTING]) if number < len(cell) else ""
        if MARK.sub("", line) or len(cell) == 1 or not (start or end):
            lines.append(start + line + end)
    return lines
