"""A piece's fields: each key with its lines, and each comment. Edits to different fields can both be kept."""

import re
from collections.abc import Collection

from .editing import toml_value
from .pieces import CARD_HEADER, joined, lines_of, parsed

_KEY = re.compile(r"""[ \t]*["']?([\w-]+)["']?[ \t]*[.=]""")
_SUBTABLE = re.compile(r"""[ \t]*\[\[?[ \t]*["']?card["']?[ \t]*\.[ \t]*["']?([\w-]+)""")


def evened(text: str) -> str:
    """Without the differences that a change of editor makes."""
    return text.replace("\r\n", "\n").strip()


def ended_like(text: str, model: str) -> str:
    """With the line endings that `model` has."""
    if "\r\n" in model:
        return text.replace("\r\n", "\n").replace("\n", "\r\n")
    return text


def fields_of(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    name = ""
    in_subtable = False
    for line in lines_of(text.rstrip()):
        if CARD_HEADER.match(line):
            name = "[[card]]"
        elif subtable := _SUBTABLE.match(line):
            name = subtable[1].lower()
            in_subtable = True
        elif not in_subtable and line.lstrip().startswith("#"):
            name = line.strip()
            if name in fields:
                name += f" {len(fields)}"
        elif not in_subtable and (key := _KEY.match(line)):
            name = key[1].lower()
        fields[name] = fields.get(name, "") + line
    return fields


def changed_fields(old: str, new: str) -> list[str]:
    before = fields_of(old)
    after = fields_of(new)
    return [name for name in before | after if evened(before.get(name, "")) != evened(after.get(name, ""))]


def lost_fields(old: str, new: str) -> list[str]:
    """The fields of `old` that `new` lacks or has changed."""
    had = fields_of(old)
    return [name for name in changed_fields(old, new) if had.get(name, "").strip()]


def with_fields(current: str, new: str, taken: Collection[str]) -> str:
    """`current`, with the fields in `taken` as `new` has them."""
    if all(name in taken for name in changed_fields(current, new)):
        return new
    ours = fields_of(current)
    theirs = fields_of(new)
    names = [name for name in ours if name in theirs or name not in taken]
    position = 0
    for name in theirs:
        if name in taken and name not in ours:
            names.insert(position, name)
        if name in names:
            position = names.index(name) + 1
    ending = current[len(current.rstrip()) :] or "\n"
    merged = joined(theirs[name] if name in taken else ours[name] for name in names).rstrip() + ending
    return new if parsed(merged) is None else merged


def with_value(text: str, key: str, value: str) -> str:
    """A card with another id, or a head with another title."""
    header = "[[card]]\n" if key == "id" else ""
    return with_fields(text, ended_like(f"{header}{key} = {toml_value(value)}\n\n", text), [key])
