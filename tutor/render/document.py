"""Reading text into blocks and runs. Markdown is parsed only when there is some, as importing its parser is slow."""

import re
from functools import lru_cache

from ..course.formulas import maths_in, maths_pattern
from .blocks import Block, Paragraph, TextRun, maths_run

# Longer text is shown without markup.
MAX_MARKED_UP = 100_000

_MARKUP = re.compile(r"[\\`*_\r\0]|\]\(|<[^\s<>]+>|&#?\w+;|  \n|^[ \t]|^(?:[-+=#>~|:]|\d+[.)](?:\s|$))", re.MULTILINE)


@lru_cache(maxsize=256)
def blocks_of(text: str) -> list[Block]:
    if _has_markup(text):
        from . import markdown

        if (blocks := markdown.blocks(text)) is not None:
            return blocks
    return [Paragraph(_plain_runs(part.strip())) for part in re.split(r"\n\s*\n", text) if part.strip()]


def runs_of(text: str) -> list[TextRun]:
    """`text` as one paragraph, whatever its lines start with."""
    text = text.strip()
    if _has_markup("x" + text.replace("\n", " ")):
        from . import markdown

        return markdown.runs(text)
    return _plain_runs(text)


def _has_markup(text: str) -> bool:
    if len(text) > MAX_MARKED_UP:
        return False
    # An escaped dollar leaves its backslash behind, and code its backtick, so both are noticed.
    if any(maths_in(text)):
        text = maths_pattern().sub("x", text)
    return bool(_MARKUP.search(text))


def _plain_runs(text: str) -> list[TextRun]:
    runs: list[TextRun] = []
    start = 0
    for match in [*maths_in(text), None]:
        lines = text[start : match.start() if match else None].split("\n")
        for index, line in enumerate(lines):
            if index:
                runs.append(TextRun("soft"))
            runs.append(TextRun("text", line.rstrip(" ") if index < len(lines) - 1 else line))
        if match:
            runs.append(maths_run(match))
            start = match.end()
    return runs
