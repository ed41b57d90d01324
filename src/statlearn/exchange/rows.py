"""The cards that the rows of a text file hold."""

import csv
import io
import os
import re
from html import escape
from pathlib import Path

from statlearn.course import cloze
from statlearn.course.model import Basic, Cloze, Reversed, Typed
from statlearn.errors import UserError
from statlearn.exchange.escaping import from_text, mark_gaps
from statlearn.exchange.from_html import from_html
from statlearn.exchange.identity import id_from_guid, is_name
from statlearn.exchange.placing import Incoming, TextNote, fingerprint
from statlearn.exchange.report import Report, tracked
from statlearn.exchange.table import Table, read_table
from statlearn.i18n import N_, _

PLAIN = "text"
MARKDOWN = "markdown"
_KIND = re.compile(r"\s*(?:basic|reversed?|cloze|typed?)\b", re.IGNORECASE)
INCOMPLETE = N_("Rows left out because they lack a front, a back or usable gaps: {count} (line {places}).")
MORE_CELLS = N_("Rows with further cells, which were added to the back: {count} (line {places}).")
TWICE = N_("Rows left out because they repeat an earlier one: {count} (line {places}).")


def read_cards(path: Path, separator: str | None, report: Report) -> list[Incoming]:
    """In the file's order, without repeats. A row that has no id gives a note whose id is empty."""
    table = read_table(path, separator, report)
    columns = _columns(table, path)
    found: dict[tuple[str, ...], Incoming] = {}
    described, lone_cells = table.header or table.settings, 0
    stem = os.fsencode(path.stem).decode(errors="replace")
    for line, cells in tracked(table.rows, len(table.rows), _("Reading rows")):
        values, further = _values(cells, columns, table)
        if not (incoming := _incoming(values, further, table.settings, stem)):
            report.remark(INCOMPLETE, line)
            lone_cells += len(cells) == 1
            continue
        if (key := (incoming.title, incoming.deck, incoming.note.id, fingerprint(incoming.note))) in found:
            report.remark(TWICE, line)
            continue
        found[key] = incoming
        if further and not table.settings:
            report.remark(MORE_CELLS, line)
    # In a list of phrases, a comma here and there does not make a table.
    one_column = table.separator == "," and lone_cells > len(found) and not described
    if one_column or (not found and (table.rows or not described)):
        message = _("{path} has no cards. Give each row a front and a back, with a tab, comma or semicolon between.")
        raise UserError(message.format(path=path))
    return list(found.values())


def _split(text: str) -> list[str]:
    return [word for row in csv.reader(io.StringIO(text, newline=""), delimiter=" ") for word in row if word]


def _columns(table: Table, path: Path) -> dict[int, str]:
    """What each column holds, for those that are not simply more text."""
    columns = {}
    for name in ("guid", "notetype", "deck", "tags"):
        if (number := table.settings.get(f"{name} column")) is not None:
            if not re.fullmatch(r"[0-9]{1,4}", number.strip()):
                message = _("{path}: write a column's number after #{name} column:")
                raise UserError(message.format(path=path, name=name))
            columns[int(number) - 1] = "kind" if name == "notetype" else name
    named = {index: name for index, name in enumerate(table.header or []) if name}
    if table.settings:  # there, fields count by their place, whatever they are called
        named = {index: name for index, name in named.items() if name in ("tags", "deck", "guid")}
    columns = named | columns
    used = {index for row in table.rows for index, cell in enumerate(row.cells) if cell.strip()}
    start = 0 if table.settings else min(used, default=0)  # a sheet may have empty columns on its left
    free = (index for index in range(start, start + len(columns) + 2) if index not in columns)
    return columns if "front" in columns.values() else columns | {next(free): "front", next(free): "back"}


def _values(cells: list[str], columns: dict[int, str], table: Table) -> tuple[dict[str, str], list[str]]:
    """The row's cells by column, and those that no column claims."""
    values: dict[str, list[str]] = {}
    further: list[str] = []
    last = ""
    for index, cell in enumerate(cells):
        if (name := columns.get(index)) and name not in values and (table.settings or _suits(name, cell)):
            values[last := name] = [cell]
        elif last == "back" and cell.startswith(" ") and table.separator != "\t" and not further:
            values[last].append(cell)  # Quizlet puts no quotes around "this, that"
        elif cell.strip():
            further.append(cell)
    return {name: table.separator.join(parts) for name, parts in values.items()}, further


def _suits(column: str, cell: str) -> bool:
    """A sheet's own Type column may hold "verb", which is text for the card."""
    if column == "format":
        return cell.strip().lower() in (PLAIN, MARKDOWN)
    return column != "kind" or bool(_KIND.match(cell))


def _incoming(values: dict[str, str], further: list[str], settings: dict[str, str], stem: str) -> Incoming | None:
    form = values.get("format", "").strip().lower()
    if ours := form in (PLAIN, MARKDOWN):
        values = {name: value.removeprefix("'") for name, value in values.items()}
    named = (values.get("kind") or settings.get("notetype", "")).strip().lower()
    reverse = "reverse" in named and ("optional" not in named or bool(further))
    front = values.get("front", "")
    gaps = named == "cloze" if ours else bool(mark_gaps(front)[1])

    def markup(cell: str) -> str:
        if form == MARKDOWN:
            return cell
        if not settings:
            return from_text(cell, gaps)
        html = settings.get("html", "").strip().lower() == "true"
        return from_html(cell if html else re.sub(r"\r\n?|\n", "<br>", escape(cell, quote=False)), gaps)

    backs = [values.get("back", ""), values.get("extra", ""), *([] if "optional" in named else further)]
    front, back = markup(front), "\n".join(filter(None, map(markup, backs)))
    try:
        if not (cloze.numbers(front) if gaps else ours or (front and back)):
            return None
    except UserError:
        return None
    tags = values.get("tags", "")
    listed = _split(tags) if ours else re.split("[,;]" if re.search("[,;]", tags) and not settings else r"\s", tags)
    guid, deck = values.get("guid", "").strip(), values.get("deck", "").strip()
    kind: type[TextNote] = (
        Cloze if gaps else Reversed if reverse else Typed if re.search(r"\btyped?\b", named) else Basic
    )
    note = kind(
        id=id_from_guid(guid) if guid else values.get("id", "") if ours else values.get("id", "").strip(),
        front=front,
        back=back,
        tags=listed
        if ours
        else [*dict.fromkeys(filter(None, map(str.strip, listed + settings.get("tags", "").split())))],
    )
    if isinstance(note, Typed):
        note.accept = _split(values.get("accept", ""))
    title = values.get("decktitle", "").strip() or deck or settings.get("deck", "").strip() or stem
    return Incoming(note, title, guid, deck if ours and is_name(deck) else "", kind_known=bool(named or gaps))
