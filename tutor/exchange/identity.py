"""Names for what comes in: ids for notes, and their guids in Anki."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

from ..course.cards import REVERSE
from ..course.naming import digest, is_name

ANKI = "anki:"
OURS = "statlearn:"
MAX_ID = 200


def _quoted(text: str, characters: str) -> str:
    quoted = re.sub(f"[{characters}\x00-\x1f]", lambda found: f"%{ord(found[0]):02X}", text)
    return quoted if len(quoted) <= MAX_ID - 20 else f"{quoted[:40]}%~{digest(text)}"


def valid_id(text: str) -> str:
    return text if re.fullmatch(f"[^#\x00-\x1f]{{1,{MAX_ID}}}", text) else _quoted(text, "#")


def id_from_front(front: str) -> str:
    front = " ".join(unicodedata.normalize("NFC", front).split())
    return "-".join([*re.findall(r"[^\W_]+", front[:30].lower()), digest(front, size=4)])


@lru_cache(maxsize=8)  # it is asked several times for each note
def id_from_guid(guid: str, template: int | None = None) -> str:
    """`template` is for a note of ours that is not all of Anki's."""
    return ANKI + _quoted(guid, "#%/") + ("" if template is None else f"/{template + 1}")


def is_numbered(note_id: str) -> bool:
    """Whether it has a template's number, and so is not all of Anki's note."""
    return note_id.startswith(ANKI) and "/" in note_id


def guid_of(deck: str, note_id: str) -> str:
    """For a note's key: the guid that it had in Anki, or else one that says where it began here."""
    guid = unquote(note_id.removeprefix(ANKI))
    return guid if guid and id_from_guid(guid) == note_id else f"{OURS}{deck}/{note_id}"


def ordinal(card_id: str) -> int:
    """Anki's number for a card within its note."""
    gap = re.search(r"#c(\d+)\Z", card_id)
    return max(int(gap[1]) - 1, 0) if gap else int(card_id.endswith(REVERSE))


def home_of(guid: str) -> tuple[str, str] | None:
    """The key in a guid of our own making."""
    deck, _slash, note_id = guid.removeprefix(OURS).partition("/")
    return (deck, note_id) if guid.startswith(OURS) and note_id and is_name(deck.partition(":")[0]) else None
