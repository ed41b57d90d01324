"""One of Anki's cards as a note of ours."""

import re
from collections.abc import Sequence
from enum import Enum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ...course import cloze
from ...course.macros import DEFINITION, Macros
from ...course.model import Basic, Cloze, Typed
from ...course.normalise import folded
from ...errors import UserError
from ...i18n import N_
from ..escaping import from_text, mark_gaps
from ..html_maths import take_definitions
from ..html_text import plain_text
from .layout import CardLayout, Design
from .note_types import NoteType
from .templates import MAX_SIDE, TooLong, answers_shown, tags_of

_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]+\]")
_SPECIAL_FIELDS = {"Tags", "Type", "Card", "Deck", "Subdeck"}


class LeftOut(Enum):
    """Why a card makes no note. Each value is a remark for the import's report."""

    EMPTY = N_("Cards left out because their front is empty: {count} (in {places}).")
    NO_GAP = N_("Cloze cards left out because their gap is missing or hidden: {count} (in {places}).")
    BRACES = N_("Cloze cards left out because a {{ or }} in a gap lacks its pair: {count} (in {places}).")
    OCCLUSION = N_("Cards left out because they are image occlusions: {count} (in {places}).")
    TOO_LONG = N_("Cards left out because they are too long, or have too many gaps: {count} (in {places}).")


class _Plan(NamedTuple):
    """For the notes that have the same fields filled in."""

    layouts: dict[int, CardLayout]
    unshown: list[str]  # the fields that none of their cards would show


class Renderer:
    """Make one for each note type and keep it: the work on templates and styles is done once."""

    def __init__(self, note_type: NoteType) -> None:
        self._type = note_type
        self._names = [field.name for field in note_type.flds]
        self._plan = lru_cache(maxsize=512)(self._make_plan)

    @cached_property
    def _designs(self) -> dict[int, Design]:
        return {template.ord: Design(self._type, template) for template in self._type.tmpls}

    @cached_property
    def _placed(self) -> set[str]:
        """The fields that have a slot in some template."""
        return {slot.field for design in self._designs.values() for slot in design.slots}

    @cached_property
    def _switches(self) -> set[str]:
        """The fields that are only tested, such as "Add Reverse". What they hold is not text to learn."""
        tags = [tag for template in self._type.tmpls for tag in tags_of(template.qfmt + template.afmt)]
        return {tag[1:].strip() for tag in tags if tag.startswith(("#", "^"))} - self._placed

    def note(
        self, note_id: str, fields: Sequence[str], tags: str, ordinal: int, deck: str
    ) -> Basic | Typed | Cloze | LeftOut:
        """`fields` and `tags` are as Anki stores them, and `deck` is the deck's full title.

        A cloze type gives one Cloze for all of its cards, so ask once. Its card `ordinal` exists if `ordinal + 1` is
        among `cloze.numbers(note.front)`; if not, the reason is NO_GAP.
        """
        number = 0 if self._type.type else ordinal
        design = self._designs.get(number)
        if design is None:
            return LeftOut.EMPTY
        values = dict(zip(self._names, fields, strict=False))
        filled = tuple([name for name, value in values.items() if not _BLANK.fullmatch(value)])
        tagged = bool(tags.strip())
        if not self._placed.isdisjoint(_SPECIAL_FIELDS):
            subdeck = deck.rpartition("::")[2]
            special = {"Tags": tags.strip(), "Type": self._type.name, "Card": design.name, "Deck": deck}
            values = special | {"Subdeck": subdeck} | values
        try:
            if design.cloze:
                front, back = self._cloze_sides(design, filled, tagged, values)
                return _cloze(note_id, front, back, tags.split(), fields)
            plan = self._plan(filled, tagged)
            layout = plan.layouts[number]
            front, back = _sides(design, layout, plan.unshown, values)
        except (TooLong, UserError):
            return LeftOut.TOO_LONG
        if not front:
            return LeftOut.EMPTY
        if layout.typed and (answer := _answer(values.get(layout.typed.field, ""))):
            typed = Typed(id=note_id, front=front, back=back, tags=tags.split())
            typed.accept = [] if folded(answer) == folded(back) else [answer]
            typed.ignore_accents = "nc" in layout.typed.filters
            return typed
        return Basic(id=note_id, front=front, back=back, tags=tags.split())

    def _cloze_sides(
        self, design: Design, filled: tuple[str, ...], tagged: bool, values: dict[str, str]
    ) -> tuple[str, str]:
        """Anki shows a cloze field only on the cards whose gap it holds, so a note's cards may differ in their text."""
        asking = [field for field in filled if field in design.cloze_fields]
        if len(asking) < 2 and not design.card_conditions:
            plan = self._plan(filled, tagged)
            return _sides(design, plan.layouts[0], plan.unshown, values)
        gaps = {field: _gap_numbers(values[field]) for field in asking}
        gapless = [field for field in asking if not gaps[field]]
        cards: dict[tuple[str, ...], list[int]] = {}  # by the fields and conditions that hold on them
        for number in sorted(set().union(*gaps.values())):
            own = [field for field in filled if field not in gaps or number in gaps[field]]
            own += design.card_conditions & {f"c{number}"}
            cards.setdefault(tuple(own), []).append(number)
        if len(cards) * sum(map(len, values.values())) > MAX_SIDE:
            raise TooLong
        fronts: dict[str, list[int]] = {}
        backs: dict[str, list[int]] = {}
        for holding, numbers in cards.items():
            plan = self._plan(holding, tagged)
            front, back = _sides(design, plan.layouts[0], plan.unshown + gapless, values)
            fronts.setdefault(front, []).extend(numbers)
            backs.setdefault(back, []).extend(numbers)
        return cloze.from_versions(fronts), cloze.from_versions(backs)

    def _make_plan(self, filled: tuple[str, ...], tagged: bool) -> _Plan:
        special = _SPECIAL_FIELDS - set(self._names) - (set() if tagged else {"Tags"})
        layouts = {number: CardLayout(design, [*filled, *special]) for number, design in self._designs.items()}
        shown = {field for layout in layouts.values() if layout.makes_a_card for field in layout.shown}
        return _Plan(layouts, [field for field in filled if field not in shown and field not in self._switches])


def _sides(design: Design, layout: CardLayout, unshown: list[str], values: dict[str, str]) -> tuple[str, str]:
    """The back ends with whatever the note says and the card would not show."""
    macros = _with_own_macros(design.macros, values)
    hidden: list[str] = []
    front = design.front.markup(layout.front.filled(values), macros, hidden)
    back = design.back.markup(layout.back.filled(values), macros, hidden)
    if not hidden and not unshown:
        return front, back
    parts = [back]
    for field in unshown:
        html = answers_shown(values[field]) if design.cloze else values[field]
        if text := design.back.markup(html, macros, hidden):
            separator = "\n\n" if "\n" in text else " "
            parts.append(f"{from_text(field, design.cloze)}:{separator}{text}")
    shown = _words("\n".join(parts))
    parts += [text for text in dict.fromkeys(hidden) if _words(text) not in shown]
    return front, "\n\n".join(filter(None, parts))


def _words(markup: str) -> str:
    """To find whole words in, however they are indented and stressed."""
    return " ".join(["", *re.findall(r"\w+|[^\s*]", markup), ""])


def _with_own_macros(macros: Macros, values: dict[str, str]) -> Macros:
    """A macro that one field defines serves them all."""
    html = "".join(values.values())
    if DEFINITION.search(html):
        macros = dict(macros)
        take_definitions(html, macros)
    return macros


def _cloze(note_id: str, front: str, back: str, tags: list[str], fields: Sequence[str]) -> Cloze | LeftOut:
    if "::image-occlusion:" in "".join(fields):
        return LeftOut.OCCLUSION
    if cloze.numbers(front):
        return Cloze(id=note_id, front=front, back=back, tags=tags)
    return LeftOut.BRACES if mark_gaps(front)[1] else LeftOut.NO_GAP


def _gap_numbers(html: str) -> set[int]:
    _marked, openers = mark_gaps(html)
    return set(map(int, re.findall(r"\d+", "".join(openers))))


def _answer(html: str) -> str:
    """What Anki compares the typing with."""
    return " ".join(plain_text(_SOUND.sub("", html)).split())
