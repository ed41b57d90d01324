"""Reading changed content files into the store, so that later launches parse nothing."""

import json

from statlearn.course.cards import AnyNote, MissedNote, TermNote, card_ids, encode_note
from statlearn.course.library import Sources
from statlearn.course.loading import load_unit
from statlearn.study.store import OWN, Store
from statlearn.study.words import folded, searchable

MAX_PROBLEMS = 20


def index_unit(store: Store, name: str, language: str, stamp: str, sources: Sources) -> None:
    title, lesson, notes, problems = load_unit(sources)
    steps = {step.id for step in lesson.steps} if lesson else {note.step for note in notes if sources.lessons} - {""}
    outline = lesson and json.dumps(
        [
            lesson.summary,
            lesson.requires,
            lesson.part,
            lesson.order,
            [[step.id, step.extension] for step in lesson.steps],
        ]
    )
    note_rows = [(name, note.id, language, _words(note), _tags(note), encode_note(note)) for note in notes]
    cards = [(card_id, note) for note in notes for card_id in card_ids(note)]
    card_rows = [
        (name, card_id, note.id, position, *((note.step, None) if note.step in steps else (None, OWN)))
        for position, (card_id, note) in enumerate(cards)
    ]
    with store.transaction():
        # A slip in an edit must not empty the queue, so nothing is dropped until the file is sound again.
        forget_unit(store, name, language, keep_notes=bool(problems))
        store.db.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?)", note_rows)
        known = store.db.execute(
            "SELECT deck, id, note, position, step, rank FROM cards WHERE deck = ? AND note IS NOT NULL", (name,)
        ).fetchall()
        gone = set() if problems else {row[:2] for row in known} - {row[:2] for row in card_rows}
        store.db.executemany("UPDATE cards SET note = NULL WHERE deck = ? AND id = ?", gone)
        unchanged = set(known)
        store.db.executemany(
            """INSERT INTO cards (deck, id, note, position, step, rank) VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT (deck, id) DO UPDATE
               SET note = excluded.note, position = excluded.position, step = excluded.step, rank = excluded.rank""",
            (row for row in card_rows if row not in unchanged),
        )
        store.rank_cards(name)
        reported = json.dumps([str(problem) for problem in problems[:MAX_PROBLEMS]])
        store.db.execute(
            "INSERT INTO units VALUES (?, ?, ?, ?, ?, ?)", (name, language, stamp, title or name, outline, reported)
        )


def forget_unit(store: Store, name: str, language: str, keep_notes: bool = False) -> None:
    """Drop the text in this language; if `language` is empty, in all of them."""
    affected = "(language IN ('', ?2) OR ?2 = '')"
    store.db.execute(f"DELETE FROM units WHERE name = ?1 AND {affected}", (name, language))
    query = f"DELETE FROM notes WHERE deck = ?1 AND {affected} AND NOT (?3 AND language = ?2)"
    store.db.execute(query, (name, language, keep_notes))


def remove_unit(store: Store, name: str) -> None:
    with store.transaction():
        forget_unit(store, name, "")
        store.db.execute("UPDATE cards SET note = NULL WHERE deck = ?", (name,))


def _words(note: AnyNote) -> str:
    extra = note.chinese if isinstance(note, TermNote) else []
    return searchable("\n".join([note.front, "" if isinstance(note, MissedNote) else note.back, *extra, *note.tags]))


def _tags(note: AnyNote) -> str:
    """Each between two line breaks, so that a search can match a whole one."""
    return "\n".join(["", *map(folded, note.tags), ""])
