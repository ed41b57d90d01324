"""Writing cards into deck files, leaving every other line as it is."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import tomli
import tomli_w
from msgspec import to_builtins

from statlearn.course.model import Note
from statlearn.errors import UsageError
from statlearn.i18n import _
from statlearn.toml_file import ContentError, Problem, parse_toml

MAX_NAME_BYTES = 200
# A header counts only outside strings and comments, so those are matched too, to be stepped over.
_HEADER = re.compile(
    r"""(?P<header>^[ \t]*\[\[[ \t]*["']?(?P<table>\w+)["']?[ \t]*\]\])"""
    r"""|'''[\s\S]*?'{3,5}|\"\"\"(?:\\[\s\S]|[^\\])*?"{3,5}|'[^'\n]*'|"(?:[^"\\\n]|\\.)*"|\#.*""",
    re.MULTILINE,
)
_TRAILING_COMMENTS = re.compile(r"[ \t]*(#.*)?\r?\n?")


def checked_name(name: str) -> str:
    """A deck's or lesson's name, which is also its file's."""
    if (
        not re.fullmatch(r'(?![.\s])[^<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]+', name)
        or len(name.encode()) > MAX_NAME_BYTES
    ):
        raise UsageError(_("'{name}' cannot be a file's name. Use letters, digits and hyphens.").format(name=name))
    return name


def note_toml(note: Note) -> str:
    table = to_builtins(note)
    if table["kind"] == "basic":
        del table["kind"]
    return "[[card]]\n" + "".join(_entry(key, table[key]) for key in ["id", *(key for key in table if key != "id")])


def _entry(key: str, value: Any) -> str:
    if isinstance(value, dict):
        return "".join(_entry(f"{key}.{_key(name)}", item) for name, item in value.items())
    return f"{key} = {toml_value(value)}\n"


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml_value(name)


def toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(name)} = {toml_value(item)}" for name, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    if isinstance(value, str) and value.isprintable():
        if "\\" not in value and '"' not in value:
            return f'"{value}"'
        if "'" not in value:
            return f"'{value}'"  # LaTeX stays readable
    return tomli_w.dumps({"v": value}, multiline_strings="\r" not in str(value)).removeprefix("v = ").removesuffix("\n")


def card_spans(text: str, hint: str = "") -> Iterator[tuple[str, int, int]]:
    """Each [[card]] table's id, start and end. Comments just before the next table belong to that one.

    Given the `hint` of an id, tables that cannot be its own are skipped unparsed.
    """
    headers = [found for found in _HEADER.finditer(text) if found["header"]]
    for header, end in zip(headers, [*(found.start() for found in headers[1:]), len(text)], strict=False):
        could_be = text.find(hint, header.start(), end) >= 0 or (text.find("\\", header.start(), end) >= 0)
        if header["table"].lower() != "card" or not could_be:
            continue
        lines = text[header.start() : end].split("\n")
        while _TRAILING_COMMENTS.fullmatch(lines[-1]):
            lines.pop()
        block = "\n".join(lines)
        try:
            (table,) = tomli.loads(block + "\n")[header["table"]]
        except (RecursionError, ValueError):
            continue
        name = next((value for key, value in table.items() if key.lower() == "id"), None)
        yield str(name), header.start(), min(header.start() + len(block) + 1, len(text))


def line_of(text: str, note_id: str) -> int | None:
    return next(
        (text.count("\n", 0, start) + 1 for name, start, _end in card_spans(text, note_id) if name == note_id), None
    )


def with_notes(text: str, notes: Iterable[Note], path: Path) -> str:
    """The deck `text` with each note written over the card of its id, or added at the end."""
    return with_blocks(text, {note.id: note_toml(note) for note in notes}, path)


def with_blocks(text: str, tables: dict[str, str], path: Path) -> str:
    """As `with_notes`, given the lines of each [[card]] table by its id."""
    newline = "\r\n" if "\r\n" in text else "\n"
    blocks = {name: table.replace("\n", newline) for name, table in tables.items()}
    pieces, position = [], 0
    for name, start, end in card_spans(text, next(iter(blocks)) if len(blocks) == 1 else ""):
        if name in blocks:
            comments = [found[0] for found in _HEADER.finditer(text, start, end) if found[0].startswith("#")]
            pieces += [text[position:start], *(comment.rstrip() + newline for comment in comments), blocks.pop(name)]
            position = end
    pieces.append(text[position:])
    edited = "".join(pieces)
    if edited and not edited.endswith("\n"):
        edited += newline
    edited = newline.join(filter(None, [edited, *blocks.values()]))
    if text and [key for key in parse_toml(edited, path) if key.lower() == "card"] not in ([], ["card"]):
        message = _("Cards can be added only under the header [[card]]. Write the others in lower case too.")
        raise ContentError(Problem(str(path), "", message))
    return edited
