"""The names of decks, lessons and their files."""

import re
from hashlib import blake2b

from ..errors import UsageError
from ..i18n import _

MAX_NAME_BYTES = 200
_NAME = re.compile(r'(?![.\s])[^<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]+')
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")  # no file on Windows may have these names
_OWN_PATH = re.compile(
    r"(?:(?:cards|lessons)(?:/conflicts)?|translations/[\w-]{1,40}/(?:cards|lessons))/(.*)\.(?i:toml)"
)


def digest(*parts: object, size: int = 6) -> str:
    return blake2b("\0".join(map(str, parts)).encode(errors="replace"), digest_size=size).hexdigest()


def is_name(name: str) -> bool:
    """Whether it can name a file on every system."""
    return bool(_NAME.fullmatch(name)) and len(name.encode()) <= MAX_NAME_BYTES


def checked_name(name: str) -> str:
    if not is_name(name):
        raise UsageError(_("'{name}' cannot be a file's name. Use letters, digits and hyphens.").format(name=name))
    return name


def check_title(title: str) -> None:
    """A deck's title may hold colons, and nothing else that a file's name cannot."""
    checked_name(title.replace("::", ".").replace(":", "-"))


def numbered_id(name: str, number: int) -> str:
    """The id of the first, second or later card that wants `name`. It is cut to leave the number room."""
    return name if number == 1 else f"{name[:190]}-{number}"


def is_own_path(path: str) -> bool:
    """Whether another machine may write it under its data folder."""
    found = _OWN_PATH.fullmatch(path)
    return bool(found and is_name(found[1]))


def stem_for(title: str, taken: set[str]) -> str:
    """A file's stem for a deck. `taken` holds the names in use, case-folded."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]', "-", title.replace("::", "."))
    stem = re.sub(r"^[.\s]+", "", stem.encode()[:180].decode(errors="ignore")).rstrip() or "deck"
    if _DEVICES.match(stem):
        stem = _DEVICES.sub(r"\1-\2", stem, 1)
    name = stem
    attempt = 0
    while name.casefold() in taken:
        name = f"{stem}-{digest(title, attempt, size=3)}"
        attempt += 1
    return checked_name(name)
