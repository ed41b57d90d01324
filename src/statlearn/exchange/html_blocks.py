"""The shape of HTML's lists and tables, in markup."""

import re
from collections.abc import Iterator
from itertools import chain, count, repeat
from string import ascii_lowercase, ascii_uppercase

from statlearn.exchange.html_lines import Piece, written

MAX_SPAN = 20  # merging is followed in this many columns
_LETTERS = {"a": ascii_lowercase, "A": ascii_uppercase}


def _number(attributes: dict[str, str], name: str) -> int:
    value = attributes.get(name, "")
    return int(value) if re.fullmatch("[0-9]{1,6}", value) else 1


def markers(tag: str, attributes: dict[str, str]) -> Iterator[str]:
    """What stands before each item. Letters are kept, as the back may say only "B"."""
    if tag == "ul":
        return repeat("- ")
    start, letters = _number(attributes, "start"), _LETTERS.get(attributes.get("type", ""), "")
    return (
        f"{label}. " for label in chain(letters[start - 1 :], count(max(start, len(letters) + 1) if letters else start))
    )


class Grid:
    """A table. A merged cell leaves empty ones, so that the others stay in their columns."""

    def __init__(self) -> None:
        self.rows: list[list[list[Piece]]] = []
        self._covered: dict[int, int] = {}  # by column, the last row that a merged cell reaches

    def add_cell(self, attributes: dict[str, str]) -> list[Piece]:
        row = self.rows[-1]
        while self._covered.get(len(row), 0) >= len(self.rows) and len(row) < MAX_SPAN:
            row.append([])
        first = len(row)
        for column in range(first, max(min(first + _number(attributes, "colspan"), MAX_SPAN), first + 1)):
            self._covered[column] = len(self.rows) + _number(attributes, "rowspan") - 1
            row.append([])
        return row[first]

    def lines(self, dollars: bool, cloze: bool) -> list[str]:
        rows = [[written(cell, dollars, cloze) for cell in row] for row in self.rows if row]
        width = max(map(len, rows), default=0)
        if len(rows) < 2 or width < 2:  # a single row or column is only layout
            return [cell for row in rows for cell in row if cell]
        rows[:1] = [rows[0] + [""] * (width - len(rows[0])), ["---"] * width]
        return ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
