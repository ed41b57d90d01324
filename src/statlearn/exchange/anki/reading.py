"""Importing an Anki package."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from statlearn.course import cloze
from statlearn.course.cards import REVERSE
from statlearn.course.model import Basic, Reversed
from statlearn.exchange.anki.history import CARD_COLUMNS, NEW, Card, moved, new_events, whole_numbers
from statlearn.exchange.anki.note_types import OUR_TYPES
from statlearn.exchange.anki.package import Collection, NoteType, open_collection
from statlearn.exchange.anki.rendering import LeftOut, Renderer
from statlearn.exchange.identity import home_of, id_from_guid, ordinal
from statlearn.exchange.placing import Incoming, Placer, TextNote
from statlearn.exchange.report import Report, tracked
from statlearn.i18n import _
from statlearn.study import events as log
from statlearn.study.events import Event
from statlearn.study.learner import Learner

# New cards are introduced in the order of the deck file, so notes are read in Anki's order for them.
# A window, since a subquery is quadratic in a file whose indexes SQLite cannot use.
_NOTES = f"""
    SELECT notes.id, ifnull(CAST(guid AS TEXT), ''), {whole_numbers("mid", "notes.mod")},
           ifnull(CAST(tags AS TEXT), ''), ifnull(CAST(flds AS TEXT), ''), {CARD_COLUMNS}
    FROM cards CROSS JOIN notes ON cards.nid = notes.id
    ORDER BY min(CASE WHEN type = {NEW} THEN due END) OVER (PARTITION BY notes.id), notes.id, ord"""

Made = tuple[TextNote, dict[str, Card]]  # a note, and Anki's cards by what ours add to its id
Ref = tuple[str, str]  # a deck and a card's id
Placed = tuple[Card, str, str, Ref | None]  # with its deck and id here, and those it had if its note's kind has changed


def import_package(learner: Learner, path: Path, deck: str | None, report: Report) -> bool:
    placer = Placer(learner, report, deck)
    with open_collection(path) as collection:
        ((total,),) = collection.rows("SELECT count(*) FROM notes")
        renderers = {type_id: Renderer(note_type) for type_id, note_type in collection.types.items()}
        placed: list[Placed] = []
        notes = groupby(collection.rows(_NOTES), lambda row: row[:6])
        for (_id, guid, type_id, edited, tags, fields), rows in tracked(notes, total, _("Reading notes")):
            cards = list({card.ord: card for card in (Card._make(row[6:]) for row in rows)}.values())
            titles = {card.ord: collection.decks.get(card.deck) or "Default" for card in cards}
            if type_id not in renderers:
                report.remark(LeftOut.EMPTY.value, titles[cards[0].ord], len(cards))
                continue
            note_type = collection.types[type_id]
            made = _notes(
                note_type, renderers[type_id], guid, fields.split("\x1f"), tags, cards, titles, placer, report
            )
            placed += _placed(placer, made, titles, guid, edited, type_id in OUR_TYPES)
        return placer.commit(_events(learner, collection, placed, report))


def _placed(
    placer: Placer, made: list[Made], titles: dict[int, str], guid: str, edited: int, our_type: bool
) -> Iterator[Placed]:
    former: dict[int, Ref] = {}
    kept: Ref | None = None  # a note that stays reversed here, because the file's text is older
    for note, cards in made:
        first = next(iter(cards.values()))
        if kept and first.ord == 1:
            yield first, kept[0], kept[1] + REVERSE, None
        elif home := placer.place(Incoming(note, titles[first.ord], guid, edited=edited, our_type=our_type)):
            former |= {ordinal(card): (home[0], card) for card in placer.former_cards.get(home, [])}
            if first.ord == 0 and len(made) > 1 and not former and not placer.has(guid, 1) and placer.is_reversed(guid):
                kept = home
            for suffix, card in cards.items():
                yield card, home[0], home[1] + suffix, former.get(card.ord)


def _events(learner: Learner, collection: Collection, placed: list[Placed], report: Report) -> Iterator[Event]:
    for card, deck, card_id, former in tracked(placed, len(placed), _("Reading reviews")):
        known = learner.store.logged(deck, card_id)
        if former and former != (deck, card_id):
            carried = list(moved(learner.store.events(*former), deck, card_id))
            known += [event for event in carried if event.kind != log.UNDO]
            yield from carried
        for event in new_events(collection, card, deck, card_id, known):
            report.reviews += event.kind == log.GRADE
            yield event
    placed.clear()


def _notes(
    note_type: NoteType,
    renderer: Renderer,
    guid: str,
    fields: list[str],
    tags: str,
    cards: list[Card],
    titles: dict[int, str],
    placer: Placer,
    report: Report,
) -> list[Made]:
    templates = {template.ord: template for template in note_type.tmpls}
    # Only a note with two fields can go back to Anki as the same note without losing any.
    whole = len(note_type.flds) == 2 and len(templates) <= 2
    # But a note that is here keeps its id, whatever has since been done to its note type.
    here = placer.has(guid) or placer.has(guid, 0)
    first_id = id_from_guid(guid, None if (placer.has(guid) if here else whole) else 0)
    # Two cards that mirror each other are one reversed note, unless they already live apart.
    apart = placer.has(guid, 1) or (not here and not home_of(guid) and titles.get(0) != titles.get(1))
    # A file of one deck may hold half of a reversed note that is here. The other half must not be lost or doubled.
    absent = None
    if len(cards) == 1 and cards[0].ord < 2 <= len(templates) and placer.is_reversed(guid):
        absent = cards[0]._replace(ord=1 - cards[0].ord)
        cards, titles = sorted([*cards, absent]), {absent.ord: titles[cards[0].ord]} | titles

    if note_type.type:
        note = renderer.note(first_id, fields, tags, cards[0].ord, titles[cards[0].ord])
        if isinstance(note, LeftOut):
            report.remark(note.value, titles[cards[0].ord], len(cards))
            return []
        numbers = cloze.numbers(note.front)
        found = {f"#c{card.ord + 1}": card for card in cards if card.ord + 1 in numbers}
        if lost := len(cards) - len(found):
            report.remark(LeftOut.NO_GAP.value, titles[cards[0].ord], lost)
        return [(note, found)] if found else []
    made: list[Made] = []
    for card in cards:
        note_id = id_from_guid(guid, card.ord) if card.ord else first_id
        single = renderer.note(note_id, fields, tags, card.ord, titles[card.ord])
        if isinstance(single, LeftOut):
            report.remark(single.value, titles[card.ord], card != absent)
        elif card.ord == 1 and made and not apart and _mirrored(first := made[0][0], single):
            both = Reversed(id=first.id, front=first.front, back=first.back, tags=first.tags)
            made[0] = both, made[0][1] | {REVERSE: card}
        else:
            made.append((single, {"": card}))
    made = [(note, {key: card for key, card in its.items() if card != absent}) for note, its in made]
    return [each for each in made if each[1]]


def _mirrored(one: TextNote, other: TextNote) -> bool:
    return type(one) is type(other) is Basic and (one.front, one.back) == (other.back, other.front)
