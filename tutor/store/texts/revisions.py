"""Revisions, and the piece that they leave. They are never changed, so two machines merge them by union."""

from collections.abc import Iterable
from typing import NamedTuple

from ...course.fields import changed_fields, evened, with_fields, with_value
from ...course.pieces import WHOLE, is_card
from ..log import CLOCK_SLACK_MS, Key
from ..schema import OWN_NAME

ADD = "add"  # the piece as a machine first saw it
PUT = "put"  # its whole text and its place, whatever they were
EDIT = "edit"  # some of its fields
MOVE = "move"  # its file and its name
ORDER = "order"  # its place within its file
REMOVE = "remove"
RETURN = "return"  # after a removal
SEEN = "seen"  # nothing: it only records what an import saw
HEAD_PLACE = -1e18
ERA = 10**13  # more milliseconds than any clock shows


class Piece(NamedTuple):
    """A card's key is that of its events. Any other piece's is its path and name."""

    scope: str
    item: str
    path: str
    name: str
    place: float  # the pieces of a file stand in this order
    text: str
    gone: int = 0
    seq: int = 0  # of its latest revision

    @property
    def key(self) -> Key:
        return self.scope, self.item

    @property
    def deck(self) -> str:
        return deck_of(self.path)


class Revision(NamedTuple):
    """A piece's revisions are ordered as these tuples are."""

    scope: str
    item: str
    seq: int  # see `next_seq`
    action: str
    path: str
    name: str
    place: float
    text: str = ""
    fields: str = ""  # those that an edit changes, one a line
    source: str = ""  # the file that an import read
    origin: str = ""  # JSON: what the import saw there


class Shift(NamedTuple):
    before: Piece | None
    after: Piece


def name_claim(name: str) -> Revision:
    """That the learner has used a name which the course has not. It is the same revision on every machine."""
    return Revision(name, OWN_NAME, 0, SEEN, f"cards/{name}.toml", name, 0)


def deck_of(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]


def folded_piece(revisions: Iterable[Revision]) -> Piece | None:
    piece: Piece | None = None
    held = {""}
    for revision in sorted(revisions):
        # A machine that first sees a text which the piece has had before has only an old copy.
        if piece is None or revision.action != ADD or evened(revision.text) not in held:
            piece = _revised(piece, revision)
        if piece:
            piece = piece._replace(seq=revision.seq)
            held |= {evened(piece.text), evened(revision.text)}
    return piece


def next_seq(previous: int, time: int) -> int:
    """The time, but after `previous`. If a wrong clock dated that later, times count again in a new era."""
    era, last_time = divmod(previous, ERA)
    if last_time > time + CLOCK_SLACK_MS:
        era += 1
    return max(era * ERA + time, previous + 1)


def revisions_between(old: Piece | None, new: Piece, time: int) -> list[Revision]:
    """Those that make `new` of `old`, and claim no more than has changed."""
    if old is None:
        return [Revision(new.scope, new.item, time, ADD, new.path, new.name, new.place, new.text)]
    steps: list[tuple[str, str, str]] = []
    if new.gone:
        steps += [(REMOVE, "", "")] * (not old.gone)
    elif new.name.startswith(WHOLE) and new.text != old.text:
        steps.append((PUT, new.text, ""))
    else:
        steps += [(RETURN, "", "")] * old.gone
        if (new.path, new.name) != (old.path, old.name):
            steps.append((MOVE, "", ""))
        elif new.place != old.place:
            steps.append((ORDER, "", ""))
        if new.text != old.text:
            steps.append((EDIT, new.text, "\n".join(changed_fields(old.text, new.text))))
    first = next_seq(old.seq, time)
    return [
        Revision(new.scope, new.item, seq, action, new.path, new.name, new.place, text, fields)
        for seq, (action, text, fields) in enumerate(steps, first)
    ]


def _revised(piece: Piece | None, revision: Revision) -> Piece | None:
    scope, item, _seq, action, path, name, place, text, fields, _source, _origin = revision
    if action == PUT or (piece is None and action in (ADD, EDIT)):
        return Piece(scope, item, path, name, place, text)
    if piece is None:
        return None
    if action == ADD:
        return piece._replace(text=_named(text, name, piece.name), gone=0)
    if action == EDIT and fields:  # an edit made after a removal elsewhere brings the piece back
        return piece._replace(text=with_fields(piece.text, text, fields.split("\n")), gone=0)
    if action == EDIT:
        return piece._replace(text=with_fields(piece.text, text, []))
    if action == MOVE:
        return piece._replace(path=path, name=name, place=place, text=_named(piece.text, piece.name, name))
    if action == ORDER and path == piece.path:
        return piece._replace(place=place)
    if action in (REMOVE, RETURN):
        return piece._replace(gone=int(action == REMOVE))
    return piece


def _named(text: str, old_name: str, name: str) -> str:
    return with_value(text, "id", name) if name != old_name and is_card(name) else text
