"""One line of converted HTML as markup: text, code and maths, with emphasis where CommonMark can express it."""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from statlearn.exchange.escaping import CLOSE, HINT, MARKS, OPEN, inline_text, whole_line

_MARK = re.compile(f"([{MARKS}])")


class Piece(NamedTuple):
    text: str
    kind: str = "text"  # or "code" or "maths"
    stars: str = ""


def written(pieces: list[Piece], dollars: bool, cloze: bool) -> str:
    parts: list[tuple[str, str]] = []  # markup, and the stars that it wants around it
    after_maths = False
    for (kind, stars), group in groupby(pieces, lambda piece: piece[1:]):
        text = "".join(piece.text for piece in group)
        if kind == "text":
            text = inline_text(re.sub("  +", " ", text), dollars, cloze).replace("\xa0", " ")
            if after_maths:  # a digit after the closing dollar would make it money
                text = re.sub(rf"^([{MARKS}]*)(\d)", lambda found: f"{found[1]}&#{ord(found[2])};", text)
            for part in filter(None, _MARK.split(text)):
                parts += [(part, "")] if part in MARKS or not stars else _trimmed(part, stars)
        else:
            parts.append((_code_span(text), stars) if kind == "code" else (text, ""))
        after_maths = kind == "maths" or (after_maths and not text.strip(MARKS))
    line: list[str] = []
    for index, (text, stars) in enumerate(parts):
        if stars:
            before = "".join(part[-1] for part in line[-4:])[::-1]
            after = "".join(part[0] for part, _stars in parts[index + 1 : index + 5])
            if _can_touch(text[0], before, OPEN) and _can_touch(text[-1], after, CLOSE + HINT):
                text = stars + text + stars
        line.append(text)
    return whole_line("".join(line))


def _trimmed(text: str, stars: str) -> list[tuple[str, str]]:
    before, inside, after = text.partition(text.strip() or text)
    return [part for part in ((before, ""), (inside, stars if inside.strip() else ""), (after, "")) if part[0]]


def _can_touch(inner: str, outside: str, enclosing: str) -> bool:
    """Whether stars between `inner` and `outside` count as emphasis, whichever gap is being asked."""
    outer = outside.lstrip(MARKS)[:1] or " "
    if outer == "*":
        return False
    if inner.isalnum():
        return True
    beside_other_gap = outside[:1] and outside[0] in MARKS and outside[0] not in enclosing
    return not beside_other_gap and (outer.isspace() or unicodedata.category(outer)[0] == "P")


def fence_for(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def _code_span(code: str) -> str:
    fence, pad = fence_for(code, 1), " " * ("`" in code or OPEN in code)
    return fence + pad + code.replace("\xa0", " ") + pad + fence
