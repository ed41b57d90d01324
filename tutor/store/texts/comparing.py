"""A file's text beside its recorded pieces: which pieces it has lost, and which it has now."""

from bisect import bisect_left
from typing import NamedTuple

from ...course.pieces import FAULTY, HEAD, WHOLE, Cut, cut_file, cut_stretch, is_card, joined, whole_name
from .revisions import HEAD_PLACE, Piece
from .shelf import Shelf

NARROWEST_GAP = 1e-6


class Stretch(NamedTuple):
    """The part of a file that may have changed."""

    old: list[Piece]
    new: list[tuple[Cut, float]]  # with their places


def compare(shelf: Shelf, path: str, text: str | None) -> Stretch:
    if text is None:
        return Stretch(shelf.live(path), [])
    return _around_the_edit(shelf, path, text) or _whole_file(shelf.live(path), path, text)


def _whole_file(old: list[Piece], path: str, text: str) -> Stretch:
    cuts, exact = cut_file(path, text)
    if cuts is None:  # until it parses again, its pieces stay as they were
        cuts = [Cut(piece.name, piece.text) for piece in old if not piece.name.startswith(WHOLE)]
    places = _places(cuts, old) or [HEAD_PLACE if cut.name == HEAD else index for index, cut in enumerate(cuts)]
    new = list(zip(cuts, places, strict=True))
    if not exact:
        new.append((Cut(whole_name(joined(cut.text for cut in cuts)), text), 0))
    return Stretch(old, new)


def _around_the_edit(shelf: Shelf, path: str, text: str) -> Stretch | None:
    """Only the cards from just before the first difference to just after the last are parsed."""
    known = shelf.names_and_texts(path)
    if not known or known[0][0] != HEAD or any(name.startswith((WHOLE, FAULTY)) for name, _text in known):
        return None
    first = start = 0
    position = 0
    for index, (name, piece) in enumerate(known):
        if not text.startswith(piece, position):
            break
        if index > 1 and is_card(name):
            first = index
            start = position
        position += len(piece)
    last = len(known)
    stop = len(text)
    position = len(text)
    for index in range(len(known) - 1, first, -1):
        name, piece = known[index]
        if not text.endswith(piece, start, position):
            break
        if is_card(name):
            last = index + 1
            stop = position
        position -= len(piece)
    cuts = cut_stretch(text[start:stop], from_top=first == 0)
    if cuts is None or any(cut.name.startswith(FAULTY) for cut in cuts):
        return None
    arrived = {cut.name for cut in cuts} - {name for name, _text in known[first:last]}
    if arrived and any(name in arrived for name, _text in known):
        return None
    in_order = "path = ? AND gone = 0 ORDER BY place, name LIMIT ? OFFSET ?"
    old = shelf.where(in_order, path, last - first, first)
    places = _places(cuts, old)
    # The cards at the two ends have to stay where they are, for the stretch to fit between its neighbours.
    if not places or (first and places[0] != old[0].place) or (last < len(known) and places[-1] != old[-1].place):
        return None
    return Stretch(old, list(zip(cuts, places, strict=True)))


def _places(cuts: list[Cut], old: list[Piece]) -> list[float] | None:
    """As many pieces as possible keep their places, and the others go between. None if there is no room."""
    had = {piece.name: piece.place for piece in old if piece.name != HEAD}
    head = [HEAD_PLACE for cut in cuts[:1] if cut.name == HEAD]
    wanted = [had.get(cut.name) for cut in cuts[len(head) :]]
    places: list[float] = []
    for index in _longest_rise(wanted):
        place = had[cuts[len(head) + index].name]
        between = index - len(places)
        low = places[-1] if places else place - between - 1
        step = (place - low) / (between + 1)
        if step < NARROWEST_GAP:
            return None
        places += [*(low + step * count for count in range(1, between + 1)), place]
    low = places[-1] if places else -1
    return head + places + [low + count for count in range(1, len(wanted) - len(places) + 1)]


def _longest_rise(values: list[float | None]) -> list[int]:
    """The indexes of a longest strictly rising subsequence."""
    lows: list[float] = []  # the lowest last value of a rise of each length
    ends: list[int] = []
    before: dict[int, int] = {}
    for index, value in enumerate(values):
        if value is not None:
            length = bisect_left(lows, value)
            lows[length : length + 1] = [value]
            ends[length : length + 1] = [index]
            before[index] = ends[length - 1] if length else -1
    rise = []
    index = ends[-1] if ends else -1
    while index >= 0:
        rise.append(index)
        index = before[index]
    return rise[::-1]
