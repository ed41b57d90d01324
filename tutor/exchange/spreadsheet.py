"""Cards from the rows of a CSV or TSV file, and cards as CSV."""

import csv
import io
import re
from pathlib import Path

from ..course.model import Cloze, Typed
from ..store.texts.result import ChangeResult
from ..store.workspace import Workspace
from .deck_merge import Options, Placer
from .escaping import as_text
from .incoming import TextNote
from .outgoing import outgoing
from .report import Report
from .row_matching import place_rows
from .rows import read_cards
from .sheet import MARKDOWN, PLAIN

HEADER = ("front", "back", "tags", "deck", "deck title", "id", "kind", "accept", "format")
# What a spreadsheet would run as a formula, or turn into a number, date or truth value; and our own guard.
_NOT_TEXT = re.compile(
    r"[=+\-@＝＋－＠'\s]|(?:true|false|#n/a)\Z|(?=\D*\d)(?:[\d\s.,:/%()$£€¥年月日+-]|(?<=\d)e(?=[+-]?\d)|[ap]m"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})++\Z",
    re.IGNORECASE,
)


def export_csv(workspace: Workspace, path: Path, decks: list[str] | None, report: Report) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(HEADER)
        for deck, note in outgoing(workspace, decks, report):
            gaps = isinstance(note, Cloze)
            front = as_text(note.front, gaps)
            back = as_text(note.back, gaps)
            form = PLAIN
            if front is None or back is None:
                front = note.front
                back = note.back
                form = MARKDOWN
            kind = type(note).__name__.lower() if isinstance(note, TextNote) else "basic"
            accept = _joined(note.accept) if isinstance(note, Typed) else ""
            cells = (front, back, _joined(note.tags), deck, workspace.titles[deck], note.id, kind, accept, form)
            writer.writerow("'" + cell if _NOT_TEXT.match(cell) else cell for cell in cells)


def _joined(words: list[str]) -> str:
    """With spaces between them, and quotes around any that holds a space."""
    text = io.StringIO()
    csv.writer(text, delimiter=" ").writerow(words)
    return text.getvalue().removesuffix("\r\n")


def import_csv(
    workspace: Workspace, path: Path, separator: str | None, options: Options, report: Report
) -> ChangeResult:
    placer = Placer(workspace, report, options, path.name)
    place_rows(placer, read_cards(path, separator, report))
    return placer.commit()
