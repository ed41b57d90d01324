"""Text as blocks and runs. Markdown is parsed only when the text has some, as importing its parser is slow."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from statlearn.course.formulas import MATHS, is_display

# Longer text is shown without markup.
MAX_MARKED_UP = 100_000

_MARKUP = re.compile(r"[\\`*_\r\0]|\]\(|<[^\s<>]+>|&#?\w+;|  \n|^[ \t]|^(?:[-+=#>~|:]|\d+[.)](?:\s|$))", re.MULTILINE)


class Run(NamedTuple):
    """Part of a paragraph. Maths keeps its delimiters; code and escaped dollars are literal."""

    kind: Literal["text", "literal", "maths", "display", "soft", "hard"]
    text: str = ""
    style: str = ""

    @property
    def latex(self) -> str:
        if self.text.startswith("\\begin"):
            return self.text
        return self.text[2:-2] if self.text.startswith(("$$", "\\")) else self.text[1:-1]


def maths_run(formula: re.Match[str]) -> Run:
    return Run("display" if is_display(formula) else "maths", formula[0])


class Paragraph(NamedTuple):
    runs: list[Run]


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

    rows: list[list[list[Run]]]
    sides: str


class Ragged(NamedTuple):
    """A table with more cells in a row than in its header, as typed."""

    text: str


Block = Paragraph | Code | Rule | Quote | Items | Table | Ragged


@lru_cache(maxsize=256)
def blocks_of(text: str) -> list[Block]:
    if _has_markup(text):
        from statlearn.render import markdown

        if (blocks := markdown.blocks(text)) is not None:
            return blocks
    return [Paragraph(_plain_runs(part.strip())) for part in re.split(r"\n\s*\n", text) if part.strip()]


def runs_of(text: str) -> list[Run]:
    """`text` as one paragraph, whatever its lines start with."""
    text = text.strip()
    if _has_markup("x" + text.replace("\n", " ")):
        from statlearn.render import markdown

        return markdown.runs(text)
    return _plain_runs(text)


def _has_markup(text: str) -> bool:
    if len(text) > MAX_MARKED_UP:
        return False
    # An escaped dollar leaves its backslash behind, and code its backtick, so both are noticed.
    return bool(_MARKUP.search(MATHS.sub("x", text)))


def _plain_runs(text: str) -> list[Run]:
    runs: list[Run] = []
    start = 0
    for match in [*MATHS.finditer(text), None]:
        lines = text[start : match.start() if match else None].split("\n")
        for index, line in enumerate(lines):
            if index:
                runs.append(Run("soft"))
            runs.append(Run("text", line.rstrip(" ") if index < len(lines) - 1 else line))
        if match:
            runs.append(maths_run(match))
            start = match.end()
    return runs
