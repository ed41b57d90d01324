"""One line of converted HTML as markup: text, code and maths, with emphasis where CommonMark can express it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from statlearn.exchange.escaping import CLOSE, HINT, MARK, MARKS, OPENS, inline_text, whole_line

_DIGIT_FIRST = re.compile(rf"[{MARKS}]*(?=\d)")
_OTHER_GAP_BEFORE = re.compile(f"[{HINT}{CLOSE}]")
_OTHER_GAP_AFTER = re.compile(f"[{OPENS}]")
_BAR = re.compile(rf"(\\.|\|)(?=([{MARKS}]*[a-zA-Z])?)")
_BAR_NAMES = {"|": r"\vert", r"\|": r"\Vert"}


class Piece(NamedTuple):
    text: str
    kind: str = "text"  # or "code" or "maths"
    stars: str = ""


def written(pieces: list[Piece], dollars: bool, cloze: bool, in_cell: bool) -> str:
    parts: list[tuple[str, str]] = []  # markup, and the stars that it wants around it
    after_maths = False
    for (kind, stars), group in groupby(pieces, itemgetter(1, 2)):
        text = "".join([piece.text for piece in group])
        if kind == "maths":
            parts.append((_BAR.sub(_named_bar, text) if in_cell else text, ""))
        elif kind == "code" and not (cloze and text.count("{") != text.count("}")):  # that would keep its gap open
            parts.append((_code_span(text), stars))
        else:
            text = inline_text(text, dollars, cloze).replace("\xa0", " ")
            if after_maths and (before := _DIGIT_FIRST.match(text)):  # it would make the closing dollar money
                text = f"{before[0]}&#{ord(text[before.end()])};{text[before.end() + 1 :]}"
            parts += _stressed(text, stars) if stars else [(text, "")]
        after_maths = kind == "maths" or (after_maths and not MARK.sub("", text))
    line: list[str] = []
    for index, (text, stars) in enumerate(parts):
        if stars:
            preceding = "".join([part[-4:] for part in line[-4:]])[::-1]
            following = "".join([part[:4] for part, _stars in parts[index + 1 : index + 5]])
            if _can_touch(text[0], preceding, _OTHER_GAP_BEFORE) and _can_touch(text[-1], following, _OTHER_GAP_AFTER):
                text = stars + text + stars
        line.append(text)
    return whole_line("".join(line))


def _named_bar(found: re.Match[str]) -> str:
    """A bar would end a table's cell."""
    if found[1] not in _BAR_NAMES:
        return found[1]
    return _BAR_NAMES[found[1]] + " " * bool(found[2])


def _stressed(text: str, stars: str) -> Iterator[tuple[str, str]]:
    """Stars go inside the spaces at either end, and on one side of each part of a gap."""
    for part in MARK.split(text):
        words = part.strip()
        if words and not MARK.match(part):
            before, _words, after = part.partition(words)
            yield from filter(itemgetter(0), [(before, ""), (words, stars), (after, "")])
        elif part:
            yield part, ""


def _can_touch(inner: str, outside: str, other_gap: re.Pattern[str]) -> bool:
    """Whether stars between `inner` and `outside` count as emphasis, whichever gap is being asked."""
    outer = MARK.sub("", outside)[:1] or " "
    if outer == "*":
        return False
    if inner.isalnum():
        return True
    return not other_gap.match(outside) and (outer.isspace() or unicodedata.category(outer)[0] == "P")


def fence_for(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])


def _code_span(code: str) -> str:
    fence = fence_for(code, 1)
    pad = " " * ("`" in code or bool(MARK.search(code)))
    return fence + pad + code.replace("\xa0", " ") + pad + fence
