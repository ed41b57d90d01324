"""What a note becomes when a file brings it again. A file may change a text, but not undo an edit made here."""

from collections.abc import Callable

from msgspec.structs import replace

from ..course.model import Cloze, Reversed, Typed
from .from_html import from_html
from .incoming import Incoming, Origin, TextNote, anki_tags, fingerprint
from .to_html import to_html

FIELDS = ("front", "back", "tags")


def as_offered(old: TextNote, incoming: Incoming) -> TextNote:
    """The file's note, with what the file cannot say taken from the note here."""
    new = replace(incoming.note, id=old.id, step=old.step)
    if isinstance(old, Reversed | Typed) and not incoming.kind_known:
        return replace(old, front=new.front, back=new.back, tags=new.tags)
    if incoming.guid and type(old) is type(new) and old != new:
        unchanged = [name for name in FIELDS if _as_sent(old, name, True) == _as_read(new, name, True)]
        new = replace(new, **{name: getattr(old, name) for name in unchanged})
    if isinstance(old, Typed) and isinstance(new, Typed):
        new.ignore_accents |= old.ignore_accents
        if old.back == new.back and (incoming.our_type or not new.accept):
            new.accept = old.accept
    return new


def updated(
    old: TextNote, new: TextNote, incoming: Incoming, origin: Origin, state: str, history: Callable[[], list[TextNote]]
) -> TextNote:
    """Each field takes the file's text, unless the note has had that text before and has been edited here since.

    `origin` is what the last import saw, and `state` is what Anki says of the note now.
    """
    edited_here = origin.seen != fingerprint(old)
    if incoming.edited < origin.edited and incoming.edited:
        return old
    same_in_anki = incoming.edited == origin.edited > 0 and (incoming.our_type or origin.state in ("", state))
    if same_in_anki and (edited_here or incoming.our_type):
        return old
    stale = [old]
    if origin.seen == fingerprint(incoming.note):
        stale.append(new)
    earlier = history()
    if edited_here:
        stale += earlier

    def is_news(name: str) -> bool:
        offered = _as_read(new, name, incoming.our_type)
        return all(offered not in (getattr(each, name), _as_sent(each, name, incoming.our_type)) for each in stale)

    taken = [name for name in FIELDS if is_news(name)]
    if type(new) not in map(type, stale):
        if isinstance(old, Cloze) or isinstance(new, Cloze):  # its front and its kind go together
            taken.append("front")
        note = replace(new, **{name: getattr(old, name) for name in FIELDS if name not in taken})
    elif type(new) is not type(old) and "front" in taken:
        return new
    else:
        note = replace(old, **{name: getattr(new, name) for name in taken})
    if isinstance(note, Typed) and isinstance(new, Typed):
        note.ignore_accents = new.ignore_accents
        if "back" in taken or new.accept not in map(_accept, earlier):
            note.accept = new.accept
    return note


def _accept(note: TextNote) -> list[str]:
    return note.accept if isinstance(note, Typed) else []


def _as_read(note: TextNote, name: str, through_anki: bool) -> object:
    if name == "tags" and through_anki:
        return {tag.lower() for tag in note.tags}
    return getattr(note, name)


def _as_sent(note: TextNote, name: str, through_anki: bool) -> object:
    """Text that went to Anki and back is the same if only that trip has changed it."""
    if not through_anki:
        return getattr(note, name)
    if name == "tags":
        return {tag.lower() for tag in anki_tags(note)}
    gaps = isinstance(note, Cloze)
    return from_html(to_html(getattr(note, name), gaps and name == "front"), gaps)
