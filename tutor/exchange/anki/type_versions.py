"""The note types of an export. Anki knows a type by its id, so notes go in the newest version that we have seen."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from ...store.log import Store
from .keeping import KeptType, kept_type
from .note_types import TYPE_IDS, AnkiField, CardTemplate, NoteType, note_types, type_entry
from .rendering import Renderer


class TypeVersions:
    """A version goes by the name that it is kept under. `names` are in the order that they were last seen."""

    def __init__(self, store: Store, names: Iterable[str]) -> None:
        self._kept: dict[str, KeptType] = {name: kept for name in names if (kept := kept_type(store, name))}
        by_age = sorted(self._kept, key=lambda name: self[name].mod)
        self._newest = {self._kept[name].id: name for name in by_age}
        self._ids: dict[str | type, int] = {name: type_id for type_id, name in self._newest.items()}
        self.entries: dict[int, dict[str, Any]] = {}  # of those that are used
        self.renderer = cache(lambda name: Renderer(self[name]))

    def __contains__(self, name: str) -> bool:
        return name in self._kept

    def __getitem__(self, name: str) -> NoteType:
        return self._kept[name].definition

    def updated(self, name: str, fields: list[str]) -> tuple[str, list[str]]:
        """The newest version, and the fields as it has them; unless that would lose text."""
        newest = self._newest[self._kept[name].id]
        if newest == name:
            return name, fields
        moved = [""] * len(self[newest].flds)
        for number, text in enumerate(fields):
            place = _place(number, self[name].flds, self[newest].flds)
            if place is not None:
                moved[place] = text
            elif text:
                return name, fields
        return newest, moved

    def template(self, ordinal: int, old: str, new: str) -> int | None:
        """A card's ord in another version. None if its template has been deleted."""
        if old == new:
            return ordinal
        return _place(ordinal, self[old].tmpls, self[new].tmpls) if old in self else None

    def use(self, version: str | type) -> int:
        """Add a version, or the type of ours for a kind of note, to the export. Returns its id there."""
        if self._ids.get(version) not in self.entries:
            own_id = self._kept[version].id if isinstance(version, str) else TYPE_IDS[version]
            type_id = self._ids.setdefault(version, self._free_id(own_id))
            entry = type_entry(self[version]) if isinstance(version, str) else note_types()[own_id]
            self.entries[type_id] = entry | {"id": type_id}
        return self._ids[version]

    def _free_id(self, type_id: int) -> int:
        while type_id in self._ids.values():
            type_id += len(TYPE_IDS)  # ours are consecutive
        return type_id


def _place(number: int, old: Sequence[AnkiField | CardTemplate], new: Sequence[AnkiField | CardTemplate]) -> int | None:
    """Where a field or template is now. Old note types give them no ids, so one may only look renamed."""
    if number >= len(old):
        return None
    ids = [each.id for each in new]
    if old[number].id is not None and old[number].id in ids:
        return ids.index(old[number].id)
    names = [each.name for each in new]
    if old[number].name in names and None in (old[number].id, ids[names.index(old[number].name)]):
        return names.index(old[number].name)
    renamed = len(old) == len(new) and ids[number] is None and names[number] not in [each.name for each in old]
    return number if renamed else None
