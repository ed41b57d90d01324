r"""Cloze gaps: {{c1::answer}} or {{c1::answer::hint}}. They may nest, and may hold braces, as in \frac{1}{2}."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import UserError
from ..i18n import _

# The renderer highlights what stands between these two.
MARK_START = "\ue000"
MARK_END = "\ue001"
MAX_NESTING = 20
MAX_GAPS = 500

TOKEN = re.compile(r"\{\{[cC](?P<numbers>\d{1,4}(?:,\d{1,4})*)::|\\.|::|[{}]|[^\\{}:]+|.", re.DOTALL)
_VERSION_HEADING = re.compile(r"^\{\{#c(\d+(?:,\d+)*)\}\}$\n?", re.MULTILINE)
_SIMPLE_GAP = re.compile(r"\{\{c([0-9]{1,4})::[^{}\\]*+\}\}")
_SIMPLE = re.compile(rf"(?:[^{{}}\\]++|{_SIMPLE_GAP.pattern.replace('(', '(?:')})*+")


class Gap(NamedTuple):
    numbers: tuple[int, ...]
    answer: list["str | Gap"]
    hint: list[str]


def parse(text: str) -> list[str | Gap]:
    """A gap that is never closed leaves the whole text without gaps."""
    whole = Gap((), [], [])
    open_gaps = [whole]
    depths = [0]
    position = 0
    while token := TOKEN.match(text, position):
        gap = open_gaps[-1]
        piece = token[0]
        position = token.end()
        at_top = gap is not whole and depths[-1] == 0
        if token["numbers"] and not gap.hint:
            if len(open_gaps) > MAX_NESTING:
                raise UserError(_("Gaps nest more than {limit} deep. Simplify the card.").format(limit=MAX_NESTING))
            inner = Gap(tuple(map(int, token["numbers"].split(","))), [], [])
            gap.answer.append(inner)
            open_gaps.append(inner)
            depths.append(0)
        elif at_top and piece == "}" and text.startswith("}", position):
            open_gaps.pop()
            depths.pop()
            position += 1
        elif at_top and piece == "::" and not gap.hint:
            gap.hint.append("")
        else:
            depths[-1] = max(0, depths[-1] + {"{": 1, "}": -1}.get(piece, 0))
            (gap.hint or gap.answer).append(piece)
    return whole.answer if len(open_gaps) == 1 else [text]


def _gaps(parts: list[str | Gap]) -> Iterator[Gap]:
    for part in parts:
        if isinstance(part, Gap):
            yield part
            yield from _gaps(part.answer)


def numbers(text: str) -> list[int]:
    if _SIMPLE.fullmatch(text):  # most cards, at a tenth of the cost
        found = sorted(set(map(int, _SIMPLE_GAP.findall(text))))
    else:
        found = sorted({number for gap in _gaps(parse(text)) for number in gap.numbers})
    if len(found) > MAX_GAPS:
        raise UserError(_("A card has at most {limit} numbered gaps. Split it.").format(limit=MAX_GAPS))
    return found


def sides(text: str, number: int, around_others: tuple[str, str] = ("", "")) -> tuple[str, str]:
    """The text with gap `number` hidden, and with it shown. Either way it is marked."""

    def written(parts: list[str | Gap], hidden: bool, marked: bool = False) -> str:
        pieces = []
        for part in parts:
            if isinstance(part, str):
                pieces.append(part)
            elif number not in part.numbers or marked:
                pieces += [around_others[0], written(part.answer, hidden, marked), around_others[1]]
            elif hidden:
                hint = "".join(part.hint) or "..."
                pieces.append(f"{MARK_START}[{hint}]{MARK_END}")
            else:
                pieces.append(MARK_START + written(part.answer, hidden, marked=True) + MARK_END)
        return "".join(pieces)

    parts = parse(text)
    return written(parts, hidden=True), written(parts, hidden=False)


def version(text: str, number: int) -> str:
    """What card `number` shows. Below a line such as {{#c1,2}}, and down to the next, text is for those cards only."""
    shown, *parts = _VERSION_HEADING.split(text)
    for cards, part in zip(parts[::2], parts[1::2], strict=True):
        if str(number) in cards.split(","):
            shown += part
    return shown.rstrip() if parts else text


def from_versions(versions: dict[str, list[int]]) -> str:
    """One text, from each version and the numbers of the cards that show it."""
    if len(versions) == 1:
        return next(iter(versions))
    parts = ["{{#c" + ",".join(map(str, cards)) + "}}\n" + text for text, cards in versions.items() if text]
    return "\n\n".join(parts)


def unmarked(text: str) -> str:
    return text.replace(MARK_START, "").replace(MARK_END, "")
