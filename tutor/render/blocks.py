"""The blocks and runs that text is made of."""

import re
from typing import Literal, NamedTuple

from ..course.formulas import is_display


class TextRun(NamedTuple):
    """Part of a paragraph. Maths keeps its delimiters; code and escaped dollars are literal."""

    kind: Literal["text", "literal", "maths", "display", "soft", "hard"]
    text: str = ""
    style: str = ""

    @property
    def latex(self) -> str:
        if self.text.startswith("\\begin"):
            return self.text
        if self.text.startswith(("$$", "\\")):
            return self.text[2:-2]
        return self.text[1:-1]


def maths_run(formula: re.Match[str]) -> TextRun:
    return TextRun("display" if is_display(formula) else "maths", formula[0])


class Paragraph(NamedTuple):
    runs: list[TextRun]


class Code(NamedTuple):
    text: str


class Rule(NamedTuple):
    pass


class Quote(NamedTuple):
    blocks: list["Block"]


class Items(NamedTuple):
    """A list, bulleted if it has no `numbers`."""

    items: list[list["Block"]]
    numbers: list[int]
    tight: bool


class Table(NamedTuple):
    """The first row is the header. `sides` has l, c or r for each column."""

    rows: list[list[list[TextRun]]]
    sides: str


class Ragged(NamedTuple):
    """A table with more cells in a row than in its header, as typed."""

    text: str


Block = Paragraph | Code | Rule | Quote | Items | Table | Ragged
