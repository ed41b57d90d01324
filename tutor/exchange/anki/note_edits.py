"""Gathering the edits made here to the cards of one of Anki's notes."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ...course.cards import REVERSE
from ...course.model import Reversed
from ..incoming import TextNote, anki_tags
from .rendering import LeftOut
from .side_edits import Side
from .sightings import ExportedPart
from .type_versions import TypeVersions

Edits = dict[int, str]  # new HTML, by the number of its field


def field_edits(types: TypeVersions, parts: list[ExportedPart], fields: list[str]) -> tuple[Edits, list[ExportedPart]]:
    """The edits that are clear, and the parts that have one which is not."""
    found = [(part, edits) for part in parts for edits in _by_side(types, part, fields)]
    offers = {offer for _part, edits in found if edits for offer in edits.items()}
    rivals = Counter(number for number, _html in offers)
    clear: Edits = {}
    refused: list[ExportedPart] = []
    for part, edits in found:
        if edits is not None and all(rivals[number] == 1 for number in edits):
            clear |= edits
        elif part not in refused:
            refused.append(part)
    return clear, refused


def edited_tags(tags: list[str], parts: list[ExportedPart]) -> list[str]:
    """Tags belong to Anki's note, so one that is added to a card, or taken from it, counts for all."""
    for part in parts:
        now = anki_tags(part.note)
        before = part.original.tags.split()
        kept = [tag for tag in tags if tag in now or tag not in before]
        tags = kept + [tag for tag in now if tag not in before and tag not in kept]
    return tags


def keeps_its_kind(types: TypeVersions, part: ExportedPart, fields: list[str]) -> bool:
    if isinstance(part.note, Reversed):
        return part.sighting_of(REVERSE) is not None
    return type(_rendered(types, part, fields)) is type(part.note)


def _by_side(types: TypeVersions, part: ExportedPart, fields: list[str]) -> Iterator[Edits | None]:
    """None stands for an edit that is not clear."""
    original = part.original
    changed_in_anki = original.fields.split("\x1f") != fields
    if changed_in_anki or original.note_type not in types:
        yield None
        return
    if not keeps_its_kind(types, part, fields):
        yield None
    texts = [part.note.front, part.note.back]
    if list(original.ords) == [REVERSE]:
        texts.reverse()
    cloze = bool(types[original.note_type].type)
    for name, text in zip(("front", "back"), texts, strict=True):
        side = Side(partial(_rendered_side, types, part, name), cloze, gaps=cloze and name == "front")
        yield side.edited_fields(fields, text)


def _rendered(types: TypeVersions, part: ExportedPart, fields: list[str]) -> TextNote | LeftOut:
    """Its first card, as an import would make it of these fields."""
    original = part.original
    ord_ = next(iter(original.ords.values()), 0)
    return types.renderer(original.note_type).note("", fields, original.tags, ord_, part.title)


def _rendered_side(types: TypeVersions, part: ExportedPart, name: str, fields: list[str]) -> str:
    return str(getattr(_rendered(types, part, fields), name, ""))
