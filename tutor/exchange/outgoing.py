"""Which notes an export to Anki or CSV covers, and writing its file safely."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..course.cards import MISSED, TermNote, card_ids, decode_note
from ..i18n import N_, _
from ..store.queries.exchange import notes_in_order
from ..store.workspace import Workspace
from .incoming import TextNote
from .report import Report, tracked

SIMULATED = N_("Cards left out because they need a simulation, options or fresh numbers: {count}.")
UNREADABLE = N_("Faults in your files, whose cards are left out: {count}. To see them: statlearn check")


def outgoing(
    workspace: Workspace, decks: list[str] | None, report: Report
) -> Iterator[tuple[str, TextNote | TermNote]]:
    """Each note with its deck. Unless decks are named, the course's cards go only if they have joined the queue."""
    report.remark(UNREADABLE, count=len(workspace.problems))
    rows = notes_in_order(workspace.store)
    chosen = set(workspace.titles if decks is None else decks)
    in_full = {deck for deck in chosen if decks is not None or not workspace.sources[deck].built_in}
    for deck, note_id, body, joined in tracked(rows, len(rows), _("Writing cards")):
        if deck in chosen and (joined or (deck in in_full and not note_id.endswith(MISSED))):
            note = decode_note(body)
            if isinstance(note, TextNote | TermNote):
                report.added += len(card_ids(note))
                yield deck, note
            else:
                report.remark(SIMULATED)


@contextmanager
def drafted(path: Path, mode: int) -> Iterator[Path]:
    """A path to write to, which takes the place of `path` only once it is whole. An old file's mode stays."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.getpid()}.export")
    try:
        draft.touch(mode=0o600 if path.exists() else mode, exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        if str(error.filename) == str(draft):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
