"""One line of converted HTML as markup: text, code and maths, with emphasis where CommonMark can express it."""

import re
import unicodedata
from itertools import groupby
from operator import itemgetter

from .escaping import CLOSE, HINT, MARK, MARKS, OPENS, inline_text, whole_line

_DIGIT_FIRST = re.compile(rf"[{MARKS}]*(?=\d)")
_WORD_END = re.compile(r"[A-Za-z0-9_)\]]")
_BARE_LETTERS = re.compile(rf"\A\$([A-Za-z][^$\\^{{}}{MARKS}]+)\$")
_OTHER_GAP_BEFORE = re.compile(f"[{HINT}{CLOSE}]")
_OTHER_GAP_AFTER = re.compile(f"[{OPENS}]")
_STRESSED = re.compile(rf"([^\s{MARKS}](?:[^{MARKS}]*[^\s{MARKS}])?)")
_BAR = re.compile(rf"(\\.|\|)(?=([{MARKS}]*[a-zA-Z])?)")
_BAR_NAMES = {"|": r"\vert", r"\|": r"\Vert"}


Fragment = tuple[str, str, str]  # text; its kind, which is "text", "code" or "maths"; and its stars
_TEXT = itemgetter(0)
_STYLE = itemgetter(1, 2)


def written(pieces: list[Fragment], dollars: bool, cloze: bool, in_cell: bool) -> str:
    parts: list[tuple[str, str]] = []  # markup, and the stars that it wants around it
    after_maths = False
    for (kind, stars), group in groupby(pieces, _STYLE):
        text = "".join(map(_TEXT, group))
        if kind == "maths":
            if parts and _WORD_END.match(parts[-1][0][-1:]):  # 2$xy$z would be read like R's Auto$mpg ~ df$x
                text = _BARE_LETTERS.sub(r"${\1}$", text)
            parts.append((_BAR.sub(_named_bar, text) if in_cell else text, ""))
        elif kind == "code" and not (cloze and text.count("{") != text.count("}")):  # that would keep its gap open
            parts.append((_code_span(text), stars))
        else:
            text = inline_text(text, dollars, cloze).replace("\xa0", " ")
            if after_maths and (before := _DIGIT_FIRST.match(text)):  # it would make the closing dollar money
                text = f"{before[0]}&#{ord(text[before.end()])};{text[before.end() + 1 :]}"
            parts += _stressed(text, stars)
        after_maths = kind == "maths" or (after_maths and not MARK.sub("", text))
    line: list[str] = []
    for text, stars in parts:
        if stars and _stars_count(text, line[-4:], parts[len(line) + 1 : len(line) + 5]):
            text = stars + text + stars
        line.append(text)
    return whole_line("".join(line))


def _stars_count(text: str, before: list[str], after: list[tuple[str, str]]) -> bool:
    """Whether stars around `text` would be read as emphasis, whichever gap is being asked."""
    preceding = "".join(before)[:-5:-1]
    following = "".join([part[:4] for part, _stars in after])
    return _can_touch(text[0], preceding, _OTHER_GAP_BEFORE) and _can_touch(text[-1], following, _OTHER_GAP_AFTER)


def _named_bar(found: re.Match[str]) -> str:
    """A bar would end a table's cell."""
    if found[1] not in _BAR_NAMES:
        return found[1]
    return _BAR_NAMES[found[1]] + " " * bool(found[2])


def _stressed(text: str, stars: str) -> list[tuple[str, str]]:
    """Stars go inside the spaces at either end, and on one side of each part of a gap."""
    if not stars:
        return [(text, "")]
    parts = enumerate(_STRESSED.split(text))
    return [(part, stars * (index % 2)) for index, part in parts if part]


def _can_touch(inner: str, outside: str, other_gap: re.Pattern[str]) -> bool:
    if not outside:
        return True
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
