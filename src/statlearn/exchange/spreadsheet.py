"""Cards from the rows of a CSV or TSV file, and cards as CSV."""

import csv
import io
import re
from collections import defaultdict
from itertools import chain, count
from pathlib import Path

from statlearn.course.model import Cloze, Typed
from statlearn.exchange.escaping import as_text
from statlearn.exchange.identity import id_from_front
from statlearn.exchange.outgoing import outgoing
from statlearn.exchange.placing import Incoming, Placer, TextNote
from statlearn.exchange.report import Report, tracked
from statlearn.exchange.rows import MARKDOWN, PLAIN, read_cards
from statlearn.i18n import _
from statlearn.study.learner import Learner

HEADER = ("front", "back", "tags", "deck", "deck title", "id", "kind", "accept", "format")
# What a spreadsheet would run as a formula, or turn into a number, date or truth value; and our own guard.
_NOT_TEXT = re.compile(
    r"[=+\-@＝＋－＠'\s]|(?:true|false|#n/a)\Z|(?=\D*\d)(?:[\d\s.,:/%()$£€¥年月日+-]|(?<=\d)e(?=[+-]?\d)|[ap]m"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})++\Z",
    re.IGNORECASE,
)


def export_csv(learner: Learner, path: Path, decks: list[str] | None, report: Report) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        writer.writerow(HEADER)
        for deck, note in outgoing(learner, decks, report):
            gaps = isinstance(note, Cloze)
            front, back, form = as_text(note.front, gaps), as_text(note.back, gaps), PLAIN
            if front is None or back is None:
                front, back, form = note.front, note.back, MARKDOWN
            kind = type(note).__name__.lower() if isinstance(note, TextNote) else "basic"
            accept = _joined(note.accept) if isinstance(note, Typed) else ""
            cells = (front, back, _joined(note.tags), deck, learner.titles[deck], note.id, kind, accept, form)
            writer.writerow("'" + cell if _NOT_TEXT.match(cell) else cell for cell in cells)


def _joined(words: list[str]) -> str:
    """With spaces between them, and quotes around any that holds a space."""
    text = io.StringIO()
    csv.writer(text, delimiter=" ").writerow(words)
    return text.getvalue().removesuffix("\r\n")


def import_csv(learner: Learner, path: Path, deck: str | None, separator: str | None, report: Report) -> bool:
    placer = Placer(learner, report, deck)
    rows = read_cards(path, separator, report)
    _give_ids(rows, placer, deck)
    for incoming in tracked(rows, len(rows), _("Reading notes")):
        # Bare fields would make a poorer card than its templates did.
        if incoming.guid and placer.has(incoming.guid, 0) and not placer.has(incoming.guid):
            report.unchanged += 1
        else:
            placer.place(incoming)
    return placer.commit(iter([]))


def _give_ids(rows: list[Incoming], placer: Placer, deck: str | None) -> None:
    """A row without an id is known by its front. Those that share one are told apart by their backs, then by order."""
    sharing: dict[tuple[str, str], list[Incoming]] = defaultdict(list)
    for row in rows:
        if not row.note.id:
            sharing[(deck or row.title).casefold(), id_from_front(row.note.front)].append(row)
    for (_title, base), group in sharing.items():
        ids = (base if number == 1 else f"{base}-{number}" for number in count(1))
        backs: dict[str, str] = {}
        for note_id in ids:
            if not (old := placer.note_in(group[0].title, note_id)):
                break
            backs[note_id] = old.back
        by_back = {back: note_id for note_id, back in backs.items()}
        for row in group:
            row.note.id = by_back.pop(row.note.back, "")
        matched = {row.note.id for row in group}
        spare = chain((old_id for old_id in backs if old_id not in matched), [note_id], ids)
        for row in group:
            row.note.id = row.note.id or next(spare)
