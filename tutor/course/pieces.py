"""A file as pieces that can be kept, merged and moved apart: a deck's head, each card, and comments between cards.

A card's piece is named by its id. Every other name starts with #, which no id can.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

import tomli

from .editing import head_toml, table_toml

HEAD = "#head"  # what stands above the first card
COMMENT = "#comment-"
FAULTY = "#faulty-"  # a card whose id is missing or taken
WHOLE = "#whole-"  # the exact text of a file that is not made of [[card]] tables

_LINE = re.compile(
    r"""(?:[^\n'"#]++|'''[\s\S]*?'{3,5}|\"\"\"(?:\\[\s\S]|[^\\])*?"{3,5}|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+"|\#.*+|['"])*+"""
    r"\n?"
)
CARD_HEADER = re.compile(r"""[ \t]*\[\[[ \t]*["']?card["']?[ \t]*\]\]""")
_ID = re.compile(r"[^#\x00-\x1f]{1,200}")


class Cut(NamedTuple):
    name: str
    text: str
    table: dict[str, Any] | None = None  # a card's, parsed


def is_card(name: str) -> bool:
    return not name.startswith("#")


def lines_of(text: str) -> list[str]:
    """TOML's lines: a string of several counts as one."""
    return _LINE.findall(text)[:-1]


def joined(texts: Iterable[str]) -> str:
    """The last piece of a file may lack its line break, and needs one once it is not the last."""
    *others, last = [text for text in texts if text] or [""]
    return "".join([text if text[-1] == "\n" else text + "\n" for text in others]) + last


def whole_name(pieces_text: str) -> str:
    """A whole text stands in for the file's other pieces, and only while they are as they were."""
    return WHOLE + _digest(pieces_text)


def is_deck(path: str) -> bool:
    return path.startswith("cards/") and path.count("/") == 1


def cut_file(path: str, text: str) -> tuple[list[Cut] | None, bool]:
    """The pieces, if the file is a deck that parses; and whether, joined, they are its very text."""
    document = parsed(text) if is_deck(path) else None
    if document is None:
        return None, False
    if (cuts := _cut(text, document, from_top=True)) is not None:
        return cuts, True
    lowered = "".join(_in_lower_case(line) for line in lines_of(text))
    if lowered != text and (cuts := cut_stretch(lowered, from_top=True)) is not None:
        return cuts, False
    settings = {key.lower(): value for key, value in document.items()}
    tables = settings.get("card")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        return None, False
    cards = [Cut("", table_toml(table), table) for table in tables]
    return [Cut(HEAD, head_toml(str(settings.get("title", "")))), *_named(cards)], False


def cut_stretch(text: str, from_top: bool) -> list[Cut] | None:
    """The pieces of a part of a deck, which starts at its top or at a card. None if it cannot be cut alone."""
    document = parsed(text)
    return None if document is None else _cut(text, document, from_top)


def parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomli.loads(text)
    except (RecursionError, ValueError):
        return None


def card_value(text: str, key: str) -> Any:
    """What a card's piece says under `key`; None if nothing."""
    tables = (parsed(text) or {}).get("card")
    if isinstance(tables, list) and tables:
        return _value(tables[0], key)
    return None


def same_front(one: str, other: str) -> bool:
    return one == other or bool(card_value(one, "front") == card_value(other, "front"))


def share_a_side(one: str, other: str) -> bool:
    """With the same id, that makes them one card."""
    back = card_value(one, "back")
    return same_front(one, other) or bool(back and back == card_value(other, "back"))


def _value(table: Any, key: str) -> Any:
    if not isinstance(table, dict):
        return None
    return next((value for name, value in table.items() if name.lower() == key), None)


def _cut(text: str, document: dict[str, Any], from_top: bool) -> list[Cut] | None:
    lines = lines_of(text)
    headers = [index for index, line in enumerate(lines) if CARD_HEADER.match(line)]
    tables = document.get("card", [])
    other_case = any(key != "card" and key.lower() == "card" for key in document)
    if other_case or not isinstance(tables, list) or len(tables) != len(headers):
        return None
    starts = [_comments_above(lines, header) for header in headers]
    if from_top and starts[:1] == [0]:  # a comment on the first line is about the deck
        starts[0] = headers[0]
    starts.append(len(lines))
    head = "".join(lines[: starts[0]])
    if head and not from_top:
        return None
    cuts = []
    for table, start, stop in zip(tables, starts, starts[1:], strict=False):
        end = _card_end(lines, stop)
        cuts.append(Cut("", "".join(lines[start:end]), table))
        if end < stop:
            cuts.append(Cut("", "".join(lines[end:stop])))
    return [Cut(HEAD, head)] * from_top + list(_named(cuts))


def _in_lower_case(line: str) -> str:
    """A header such as [[Card]] or [Card.problem], as we would write it."""
    return re.sub(r"(?i)^([ \t]*\[\[?[ \t]*)card\b", r"\1card", line)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _comments_above(lines: list[str], header: int) -> int:
    while header and _is_comment(lines[header - 1]):
        header -= 1
    return header


def _card_end(lines: list[str], stop: int) -> int:
    """A card keeps the comments right under it, and the blank lines after those."""
    end = stop
    while lines[end - 1].isspace() or _is_comment(lines[end - 1]):
        end -= 1
    while end < stop and _is_comment(lines[end]):
        end += 1
    while end < stop and lines[end].isspace():
        end += 1
    return end


def _named(cuts: list[Cut]) -> Iterator[Cut]:
    ids: set[str] = set()
    alike: Counter[str] = Counter()
    for _name, text, table in cuts:
        name = _value(table, "id")
        if isinstance(name, str) and name not in ids and _ID.fullmatch(name):
            ids.add(name)
        else:
            prefix = COMMENT if table is None else FAULTY
            name = prefix + _digest(" ".join(text.split()))
            alike[name] += 1
            name += f"-{alike[name]}"
        yield Cut(name, text, table)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=6).hexdigest()
