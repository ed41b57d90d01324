"""Cards as TOML."""

import re
from functools import lru_cache
from typing import Any

import tomli_w
from msgspec import to_builtins

from .model import NoteBase


def note_toml(note: NoteBase) -> str:
    table = to_builtins(note)
    if table["kind"] == "basic":
        del table["kind"]
    return table_toml({"id": note.id} | table)


def table_toml(table: dict[str, Any]) -> str:
    """A [[card]], and the blank line after it."""
    return "[[card]]\n" + "".join([_entry(_key(key), value) for key, value in table.items()]) + "\n"


def head_toml(title: str) -> str:
    return f"title = {toml_value(title)}\n\n" if title else ""


def _entry(key: str, value: Any) -> str:
    if type(value) is str and value.isprintable() and '"' not in value and "\\" not in value:
        return f'{key} = "{value}"\n'
    if isinstance(value, dict):
        return "".join(_entry(f"{key}.{_key(name)}", item) for name, item in value.items())
    return f"{key} = {toml_value(value)}\n"


@lru_cache(maxsize=64)
def _key(name: str) -> str:
    if re.fullmatch(r"[A-Za-z0-9_-]+", name):
        return name
    return toml_value(name)


def toml_value(value: Any) -> str:
    if isinstance(value, str) and value.replace("\n", "").isprintable():
        # Single quotes keep LaTeX readable.
        if "\n" in value:
            if "'''" not in value and not value.endswith("'"):
                return f"'''\n{value}'''"
        elif "\\" not in value and '"' not in value:
            return f'"{value}"'
        elif "'" not in value:
            return f"'{value}'"
    elif isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(name)} = {toml_value(item)}" for name, item in value.items()) + " }"
    elif isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    return tomli_w.dumps({"v": value}, multiline_strings="\r" not in str(value)).removeprefix("v = ").removesuffix("\n")
