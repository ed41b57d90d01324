"""Which piece each text in a changed file is, so that history follows a card that is moved by hand."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from ...course.fields import evened
from ...course.pieces import Cut, is_card, same_front, share_a_side
from ..log import Key, Store
from ..own_names import built_in_ids
from .comparing import compare
from .first_format import FROM_ANKI
from .revisions import ERA, Piece, Revision, deck_of, revisions_between
from .shelf import Shelf

Arrival = tuple[str, Cut, float]  # a path, what stands there now, and its place


class Matching:
    """`texts` are by path; None is a file that has gone. When `upgrading`, cards keep the plain keys they had."""

    def __init__(self, store: Store, texts: Mapping[str, str | None], upgrading: bool = False) -> None:
        self._store = store
        self._upgrading = upgrading
        self._shelf = Shelf(store)
        self._built_in_ids = cache(partial(built_in_ids, store))
        self.tables: dict[str, dict[str, Any]] = {}  # the cards that were parsed on the way, by their text
        self._departed: dict[str, list[Piece]] = defaultdict(list)  # by name
        self._pairs: dict[Key, tuple[Piece | None, Piece]] = {}
        arrivals = [arrival for path, text in texts.items() for arrival in self._unsettled(path, text)]
        unmatched = [arrival for arrival in arrivals if not self._match_by_front(arrival)]
        for arrival in unmatched:
            self._match_by_address(arrival)
        for pieces in self._departed.values():
            for piece in pieces:
                self._leave(piece)

    def revisions(self, times: Mapping[str, int]) -> Iterator[Revision]:
        """Each is dated by its file, unless that is an old one put back."""
        now = self._store.now
        for old, new in self._pairs.values():
            time = times.get(new.path, now)
            yield from revisions_between(old, new, now if old and time < old.seq % ERA else time)

    def _unsettled(self, path: str, text: str | None) -> Iterator[Arrival]:
        """What is not plainly the piece that was there."""
        stretch = compare(self._shelf, path, text)
        old = {piece.name: piece for piece in stretch.old}
        for cut, place in stretch.new:
            if cut.table is not None:
                self.tables[cut.text] = cut.table
            if cut.name in old and (not is_card(cut.name) or same_front(old[cut.name].text, cut.text)):
                self._pair(old.pop(cut.name), (path, cut, place))
            else:
                yield path, cut, place
        for piece in old.values():
            self._departed[piece.name].append(piece)

    def _match_by_front(self, arrival: Arrival) -> bool:
        """A card with the id and front of one that has left a deck, now or earlier, is that card."""
        path, cut, _place = arrival
        if not is_card(cut.name):
            return False
        removed = self._shelf.where("name = ? AND gone ORDER BY path = ? DESC, seq DESC", cut.name, path)
        for piece in [*self._departed.get(cut.name, []), *removed]:
            may_come = piece.path == path or self._may_move(piece, path)
            if piece.key not in self._pairs and may_come and same_front(piece.text, cut.text):
                self._pair(piece, arrival)
                return True
        return False

    def _may_move(self, piece: Piece, path: str) -> bool:
        """Not a copy of a built-in card, which stays; and not onto a card that was studied before it had a piece."""
        address = deck_of(path), piece.name
        if self._is_built_in(piece):
            return False
        return self._shelf.piece(address) is not None or not self._shelf.is_studied(address)

    def _match_by_address(self, arrival: Arrival) -> None:
        path, cut, place = arrival
        there = self._shelf.at(path, cut.name)
        is_another = there and there.gone and is_card(cut.name) and not share_a_side(there.text, cut.text)
        if there and there.key not in self._pairs and (not is_another or self._is_built_in(there)):
            self._pair(there, arrival)
            return
        plain = self._upgrading or cut.name.startswith(f"{FROM_ANKI}:") or cut.name in self._built_in_ids(deck_of(path))
        key = self._shelf.fresh_key(path, cut.name, "" if plain else evened(cut.text))
        if key in self._pairs:  # two files whose names differ only in their ending's case
            key = path, cut.name
        self._pairs[key] = None, Piece(*key, path, cut.name, place, cut.text)

    def _leave(self, piece: Piece) -> None:
        if piece.key in self._pairs:
            return
        if copy := self._unstudied_copy(piece):
            self._pair(piece, (copy.path, Cut(copy.name, copy.text), copy.place))
            piece = copy
        self._pairs[piece.key] = piece, piece._replace(gone=1)

    def _unstudied_copy(self, piece: Piece) -> Piece | None:
        """A move may be saved in two steps, the copy first."""
        if not self._shelf.is_studied(piece.key) or self._is_built_in(piece):
            return None
        for copy in self._shelf.where("name = ? AND NOT gone AND path != ?", piece.name, piece.path):
            settled = copy.key not in self._pairs and copy not in self._departed[piece.name]
            if settled and not self._shelf.is_studied(copy.key) and same_front(piece.text, copy.text):
                return copy
        return None

    def _is_built_in(self, piece: Piece) -> bool:
        return piece.name in self._built_in_ids(piece.deck)

    def _pair(self, piece: Piece, arrival: Arrival) -> None:
        path, cut, place = arrival
        self._pairs[piece.key] = piece, Piece(*piece.key, path, cut.name, place, cut.text)
