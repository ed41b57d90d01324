"""Finding cards by words and filters."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from statlearn.course.cards import AnyNote, decode_note
from statlearn.errors import UsageError, suggestion
from statlearn.i18n import _, language
from statlearn.study.learner import Learner
from statlearn.study.queue import CardRef
from statlearn.study.state import LEECH_LAPSES, MATURE_INTERVAL, CardState
from statlearn.study.store import CARD_COLUMNS
from statlearn.study.words import folded

STATES = {
    "due": "due <= :today AND NOT suspended AND buried_until <= :today",
    "new": "due IS NULL AND rank IS NOT NULL",
    "waiting": "due IS NULL AND rank IS NULL",
    "young": f"due IS NOT NULL AND interval < {MATURE_INTERVAL}",
    "mature": f"interval >= {MATURE_INTERVAL}",
    "suspended": "suspended",
    "buried": "buried_until > :today",
    "leech": f"lapses >= {LEECH_LAPSES} AND interval < {MATURE_INTERVAL}",
}
TERM = re.compile(r'(?:(deck|tag|is):)?(?:"([^"]*)"?|(\S*))', re.IGNORECASE)
MAX_TERMS, MAX_WORD = 50, 500


class Found(NamedTuple):
    card: CardRef
    state: CardState
    waiting: bool  # its step has not been passed
    body: bytes

    @property
    def note(self) -> AnyNote:
        return decode_note(self.body)

    def status(self, today: int) -> str:
        """One of the names in STATES."""
        state = self.state
        if state.suspended or state.buried_until > today:
            return "suspended" if state.suspended else "buried"
        if state.due is None:
            return "waiting" if self.waiting else "new"
        return "due" if state.due <= today else "mature" if state.interval >= MATURE_INTERVAL else "young"


def with_filter(query: str, name: str, value: str) -> str:
    """`query` with its deck, tag or state filter replaced; an empty value removes it."""
    kept = [term[0] for term in TERM.finditer(query) if term[0] and (term[1] or "").lower() != name]
    added = f'{name}:"{value}"' if " " in value else f"{name}:{value}"
    return " ".join([added, *kept] if value else kept) + " "


def find_cards(learner: Learner, query: str, decks: Sequence[str] | None = None, limit: int = -1) -> Iterator[Found]:
    """Cards with every word of `query`, in the order of their files: the learner's own decks, then the lessons'."""
    values: dict[str, object] = {"today": learner.store.today, "language": language()}
    conditions = ["(rank IS NOT NULL OR cards.id NOT GLOB '*#missed')"]

    def require(condition: str, value: object) -> None:
        name = f"value{len(values)}"
        values[name] = value
        conditions.insert(0, condition.replace("?", f":{name}"))

    in_decks = "notes.deck IN (SELECT value FROM json_each(?))"
    if decks is not None:
        require(in_decks, json.dumps(decks))
    terms = [(name.lower(), text) for name, quoted, bare in TERM.findall(query) if (text := quoted or bare)]
    if len(terms) > MAX_TERMS:
        raise UsageError(_("A search has at most {limit} words. Shorten it.").format(limit=MAX_TERMS))
    for name, text in terms:
        if name == "deck":
            require(in_decks, json.dumps(learner.decks_under(text)))
        elif name == "tag":  # a tag covers those below it: a covers a::b
            require("(instr(tags, ? || char(10)) OR instr(tags, ? || '::'))", "\n" + folded(text))
        elif name == "is" and text.lower() in STATES:
            conditions.append(STATES[text.lower()])
        elif name == "is":
            hint = suggestion(text, list(STATES))
            raise UsageError(_("There is no state '{name}'. {hint}").format(name=text, hint=hint))
        else:
            # GLOB scans three times as fast as instr().
            word = folded(text[:MAX_WORD]).encode(errors="replace").decode()
            require("words GLOB ?", "*" + re.sub(r"[*?\[]", r"[\g<0>]", word) + "*")
    values["lessons"] = json.dumps([name for name, sources in learner.sources.items() if sources.lessons])
    rows: list[Any] = []
    for scan, part, order in (
        ("NOT INDEXED", "language = ''", ""),
        ("", "language = :language AND notes.deck IN (SELECT value FROM json_each(:lessons))", "ORDER BY 1, position"),
    ):
        rows += learner.store.db.execute(
            f"""SELECT cards.deck, cards.id, rank IS NULL, body, {CARD_COLUMNS}
                FROM notes {scan} CROSS JOIN cards ON cards.deck = notes.deck AND cards.note = notes.id
                WHERE {" AND ".join([*conditions, part])} {order} LIMIT :limit""",
            values | {"limit": limit - len(rows) if limit >= 0 else -1},
        )
    return (Found(CardRef(*row[:2]), CardState(*row[4:]), bool(row[2]), row[3]) for row in rows)


def all_tags(learner: Learner) -> list[str]:
    rows = learner.store.db.execute("SELECT DISTINCT tags FROM notes")
    return sorted({tag for (tags,) in rows for tag in tags.split("\n") if tag})
