"""Importing an Anki package."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from statlearn.course import cloze
from statlearn.course.cards import REVERSE
from statlearn.course.model import Basic, Cloze, Reversed, Typed
from statlearn.errors import UserError
from statlearn.exchange.anki.history import CARD_COLUMNS, NEW, Card, new_events, whole_numbers
from statlearn.exchange.anki.note_types import OUR_TYPES
from statlearn.exchange.anki.package import Collection, NoteType, open_collection
from statlearn.exchange.anki.templates import Sides, TooLong, render
from statlearn.exchange.from_html import from_html
from statlearn.exchange.identity import id_from_guid
from statlearn.exchange.placing import Incoming, Placer, TextNote
from statlearn.exchange.report import Report, tracked
from statlearn.i18n import N_, _
from statlearn.study import events as log
from statlearn.study.events import Event
from statlearn.study.learner import Learner
from statlearn.study.words import folded

NO_TEXT = N_("Cards left out because they are empty, too long, or image occlusions: {count} (in {places}).")
# New cards are introduced in the order of the deck file, so notes are read in Anki's order for them.
_NOTES = f"""
    SELECT notes.id, ifnull(CAST(guid AS TEXT), ''), {whole_numbers("mid", "notes.mod")},
           ifnull(CAST(tags AS TEXT), ''), ifnull(CAST(flds AS TEXT), ''), {CARD_COLUMNS}
    FROM notes JOIN cards ON cards.nid = notes.id
    ORDER BY (SELECT min(due) FROM cards WHERE nid = notes.id AND type = {NEW}), notes.id, ord"""

Made = tuple[TextNote, dict[str, Card]]  # a note, and Anki's cards by what ours add to its id


def import_package(learner: Learner, path: Path, deck: str | None, report: Report) -> bool:
    placer = Placer(learner, report, deck)
    with open_collection(path) as collection:
        ((total,),) = collection.rows("SELECT count(*) FROM notes")
        placed: list[tuple[Card, str, str]] = []
        notes = groupby(collection.rows(_NOTES), lambda row: row[:6])
        for (_id, guid, type_id, edited, tags, fields), rows in tracked(notes, total, _("Reading notes")):
            cards = list({card.ord: card for card in (Card._make(row[6:]) for row in rows)}.values())
            titles = {card.ord: collection.decks.get(card.deck) or "Default" for card in cards}
            note_type = collection.types.get(type_id)
            made = _notes(note_type, guid, fields, tags, cards, titles) if note_type and note_type.tmpls else []
            if lost := len(cards) - sum(len(its_cards) for _note, its_cards in made):
                report.remark(NO_TEXT, titles[cards[0].ord], lost)
            for note, its_cards in made:
                title = titles[next(iter(its_cards.values())).ord]
                if home := placer.place(Incoming(note, title, guid, edited=edited, our_type=type_id in OUR_TYPES)):
                    placed += [(card, home[0], home[1] + suffix) for suffix, card in its_cards.items()]
        return placer.commit(_events(learner, collection, placed, report))


def _events(
    learner: Learner, collection: Collection, placed: list[tuple[Card, str, str]], report: Report
) -> Iterator[Event]:
    query = "SELECT * FROM events WHERE scope = ? AND item = ? AND kind != 'answer'"
    for card, deck, card_id in tracked(placed, len(placed), _("Reading reviews")):
        known = [Event._make(row) for row in learner.store.db.execute(query, (deck, card_id))]
        for event in new_events(collection, card, deck, card_id, known):
            report.reviews += event.kind == log.GRADE
            yield event
    placed.clear()


def _notes(
    note_type: NoteType, guid: str, values: str, tags: str, cards: list[Card], titles: dict[int, str]
) -> list[Made]:
    fields = dict(zip((field.name for field in note_type.flds), values.split("\x1f"), strict=False))
    templates = {template.ord: template for template in note_type.tmpls}
    # Only a note with two fields can go back to Anki as the same note without losing any.
    first_id = id_from_guid(guid, None if len(note_type.flds) == 2 and len(templates) <= 2 else 0)

    def sides(card: Card) -> Sides:
        template, title = templates.get(card.ord, note_type.tmpls[0]), titles[card.ord]
        special = {"Tags": tags.strip(), "Type": note_type.name, "Card": template.name, "Deck": title}
        return render(template, special | {"Subdeck": title.rpartition("::")[2]} | fields)

    try:
        if note_type.type:
            front, back, _typed = sides(cards[0])
            note = Cloze(id=first_id, front=from_html(front, True), back=from_html(back, True), tags=tags.split())
            numbers = cloze.numbers(note.front)
            found = {f"#c{card.ord + 1}": card for card in cards if card.ord + 1 in numbers}
            return [(note, found)] if found else []
        rendered = [(card, sides(card)) for card in cards if card.ord in templates]
    except (TooLong, UserError):
        return []
    made: list[Made] = []
    for card, html in rendered:
        single = _single(id_from_guid(guid, card.ord) if card.ord else first_id, html, tags.split())
        if card.ord == 1 and made and _mirrored(first := made[0][0], single):
            both = Reversed(id=first.id, front=first.front, back=first.back, tags=first.tags)
            made[0] = both, made[0][1] | {REVERSE: card}
        elif single.front:
            made.append((single, {"": card}))
    return made


def _single(note_id: str, html: Sides, tags: list[str]) -> Basic | Typed:
    front, back = from_html(html.front), from_html(html.back)
    if not html.typed:
        return Basic(id=note_id, front=front, back=back, tags=tags)
    accept = [] if folded(html.typed) == folded(back) else [html.typed]
    return Typed(id=note_id, front=front, back=back, tags=tags, accept=accept)


def _mirrored(one: TextNote, other: TextNote) -> bool:
    return type(one) is type(other) is Basic and (one.front, one.back) == (other.back, other.front)
