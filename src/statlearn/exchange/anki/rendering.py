"""One of Anki's cards as a note of ours."""

from collections.abc import Sequence
from enum import Enum

from statlearn.course import cloze
from statlearn.course.model import Basic, Cloze, Typed
from statlearn.errors import UserError
from statlearn.exchange.anki.package import NoteType
from statlearn.exchange.anki.templates import Sides, TooLong, render
from statlearn.exchange.from_html import from_html
from statlearn.i18n import N_
from statlearn.study.words import folded


class LeftOut(Enum):
    """Why a card makes no note. Each value is a remark for the import's report."""

    EMPTY = N_("Cards left out because their front is empty: {count} (in {places}).")
    NO_GAP = N_("Cloze cards left out because their gap is missing or hidden: {count} (in {places}).")
    OCCLUSION = N_("Cards left out because they are image occlusions: {count} (in {places}).")
    TOO_LONG = N_("Cards left out because they are too long, or have too many gaps: {count} (in {places}).")


class Renderer:
    """Make one for each note type and keep it: the work on templates and styles is done once."""

    def __init__(self, note_type: NoteType) -> None:
        self._type = note_type
        self._names = [field.name for field in note_type.flds]
        self._templates = {template.ord: template for template in note_type.tmpls}

    def note(
        self, note_id: str, fields: Sequence[str], tags: str, ordinal: int, deck: str
    ) -> Basic | Typed | Cloze | LeftOut:
        """`fields` and `tags` are as Anki stores them, and `deck` is the deck's full title.

        A cloze type gives one Cloze for all of its cards, so ask once. Its card `ordinal` exists if `ordinal + 1` is
        among `cloze.numbers(note.front)`; if not, the reason is NO_GAP.
        """
        template = self._templates.get(0 if self._type.type else ordinal)
        if template is None:
            return LeftOut.EMPTY
        values = {
            "Tags": tags.strip(),
            "Type": self._type.name,
            "Card": template.name,
            "Deck": deck,
            "Subdeck": deck.rpartition("::")[2],
        }
        values.update(zip(self._names, fields, strict=False))
        try:
            sides = render(template, values)
            if self._type.type:
                return _cloze(note_id, sides, tags.split())
        except (TooLong, UserError):
            return LeftOut.TOO_LONG
        return _single(note_id, sides, tags.split())


def _cloze(note_id: str, html: Sides, tags: list[str]) -> Cloze | LeftOut:
    if "::image-occlusion:" in html.front:
        return LeftOut.OCCLUSION
    front = from_html(html.front, cloze=True)
    if not cloze.numbers(front):
        return LeftOut.NO_GAP
    return Cloze(id=note_id, front=front, back=from_html(html.back, cloze=True), tags=tags)


def _single(note_id: str, html: Sides, tags: list[str]) -> Basic | Typed | LeftOut:
    front = from_html(html.front)
    back = from_html(html.back)
    if not front:
        return LeftOut.EMPTY
    if not html.typed:
        return Basic(id=note_id, front=front, back=back, tags=tags)
    accept = [] if folded(html.typed) == folded(back) else [html.typed]
    return Typed(id=note_id, front=front, back=back, tags=tags, accept=accept)
