"""Opening an .apkg or .colpkg, current or legacy."""

import errno
import json
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, NamedTuple, TypeVar

import msgspec
import zstandard

from ...errors import UserError
from ...i18n import _
from .note_types import PROTOBUF_NAMES, AnkiField, CardTemplate, NoteType

TypePart = TypeVar("TypePart", NoteType, AnkiField, CardTemplate)

MAX_UNPACKED = 1_000_000_000
MEMBERS = ("collection.anki21b", "collection.anki21", "collection.anki2")  # beside a newer one, the last is a decoy
SQLITE_HEADER = b"SQLite format 3\0"
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, zstandard.ZstdError, EOFError, sqlite3.Error, msgspec.DecodeError, RuntimeError,
    ValueError, LookupError, TypeError, OverflowError, AttributeError,
)  # fmt: skip


class AnkiDeck(msgspec.Struct):
    name: str


class Calendar(NamedTuple):
    """A collection's study days. They come from the file, so that they are the same on every machine."""

    first_day: int  # the day from which due dates count
    shift: int  # seconds from UTC to a clock that shows midnight when the day turns over

    def day(self, seconds: int) -> int:
        return 719_163 + (seconds + self.shift) // 86_400  # that is 1970-01-01

    def start(self, day: int) -> int:
        return (day - 719_163) * 86_400 - self.shift


class Collection:
    def __init__(self, path: Path, copy: Path, db: sqlite3.Connection) -> None:
        self.path = path
        self.copy = copy  # unpacked, in a scratch folder
        self._db = db
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        current = "notetypes" in tables
        if not tables >= {"col", "notes", "cards", "revlog", *["fields", "templates", "decks", "config"] * current}:
            raise ValueError
        db.execute("CREATE INDEX IF NOT EXISTS ix_revlog_cid ON revlog (cid)")
        db.execute("CREATE INDEX IF NOT EXISTS our_cards_nid ON cards (nid)")  # the file's own may be of no use
        created, settings, types, decks = db.execute("SELECT crt, conf, models, decks FROM col").fetchone()
        if current:
            wanted = "key GLOB '*Offset' OR key IN ('rollover', 'schedVer', 'fsrs')"
            rows = db.execute(f"SELECT key, val FROM config WHERE {wanted}")
            settings = {key: json.loads(value) for key, value in rows}
            self.types = self._current_types()
            self.decks = {id_: name.replace("\x1f", "::") for id_, name in db.execute("SELECT id, name FROM decks")}
        else:
            settings = json.loads(settings)
            self.types = msgspec.json.decode(types, type=dict[int, NoteType], strict=False)
            self.decks = {id_: deck.name for id_, deck in msgspec.json.decode(decks, type=dict[int, AnkiDeck]).items()}
        self.three_buttons = settings.get("schedVer", 1) == 1  # the first scheduler had no Hard while learning
        self._fsrs_on = bool(settings.get("fsrs"))
        self.calendar = _calendar(created, settings)

    def rows(self, query: str, *parameters: object) -> Iterator[Any]:
        # An error from this database must never be taken for damage to the learner's own store.
        with _reading(self.path):
            for row in self._db.execute(query, parameters):  # noqa: UP028 (`yield from` would close the cursor late)
                yield row

    def uses_fsrs(self) -> bool:
        """An .apkg has no settings, but FSRS leaves a stability in the data of each card that it has scheduled."""
        return self._fsrs_on or any(self.rows("""SELECT 1 FROM cards WHERE instr(data, '"s":') LIMIT 1"""))

    def _current_types(self) -> dict[int, NoteType]:
        rows = self._db.execute("SELECT id, name, mtime_secs, config FROM notetypes")
        types = {
            id_: _configured(NoteType(str(name), [], [], mod=int(changed)), config)
            for id_, name, changed, config in rows
        }
        unused = NoteType("", [], [])
        for id_, name, config in self._db.execute("SELECT ntid, name, config FROM fields ORDER BY ntid, ord"):
            types.get(id_, unused).flds.append(_configured(AnkiField(str(name)), config))
        for id_, number, name, config in self._db.execute("SELECT ntid, ord, name, config FROM templates ORDER BY ord"):
            types.get(id_, unused).tmpls.append(_configured(CardTemplate(int(number), "", "", str(name)), config))
        return types


def _configured(part: TypePart, config: bytes) -> TypePart:
    """With the settings that the current format holds in a protobuf message."""
    names = PROTOBUF_NAMES[type(part)]
    for number, value in _protobuf(config).items():
        if number not in names:
            continue
        if isinstance(value, bytes):
            value = value.decode()
        elif isinstance(getattr(part, names[number]), bool):
            value = bool(value)
        elif value >= 2**63:  # a negative id
            value -= 2**64
        setattr(part, names[number], value)
    return part


def _calendar(created: int, settings: dict[str, Any]) -> Calendar:
    west = settings.get("creationOffset")  # minutes; old collections lack it, and then Anki too uses local time
    start = datetime.fromtimestamp(created, None if west is None else timezone(timedelta(minutes=-west)))
    east = (start if start.tzinfo else start.astimezone()).utcoffset() or timedelta()
    if settings.get("localOffset") is not None:
        east = timedelta(minutes=-settings["localOffset"])
    hour = int(settings.get("rollover", start.hour if settings.get("schedVer", 1) == 1 else 4)) % 24
    return Calendar(start.toordinal(), int(east.total_seconds()) % 86_400 - 86_400 * (east.days < 0) - 3600 * hour)


def _protobuf(data: bytes) -> dict[int, Any]:
    """A message's fields by number: integers and bytes, which is all that we need of the format."""
    position = 0

    def varint() -> int:
        nonlocal position
        value = 0
        for shift in range(0, 70, 7):
            byte = data[position]
            position = position + 1
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise ValueError

    fields: dict[int, Any] = {}
    while position < len(data):
        number, wire_type = divmod(varint(), 8)
        if wire_type == 0:
            fields[number] = varint()
        else:
            size = varint() if wire_type == 2 else {1: 8, 5: 4}[wire_type]
            fields[number] = data[position : position + size]
            position = position + size
    return fields


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno != errno.EINVAL:  # that is a seek to a damaged offset
            raise
        message = _("{path} is cut short, damaged or not an Anki package. Export it from Anki again.")
        raise UserError(message.format(path=path)) from None


@contextmanager
def open_collection(path: Path) -> Iterator[Collection]:
    with TemporaryDirectory(prefix="statlearn-") as scratch:
        copy = Path(scratch) / "collection"
        with _reading(path):
            _unpack(path, copy)
        with read_collection(path, copy) as collection:
            yield collection


@contextmanager
def read_collection(path: Path, copy: Path) -> Iterator[Collection]:
    with closing(sqlite3.connect(copy, isolation_level=None)) as db:
        with _reading(path):
            db.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
            db.execute("PRAGMA trusted_schema = OFF")
            collection = Collection(path, copy, db)
        yield collection


def _declared_size(start: bytes) -> int:
    """From SQLite's header, so that a collection past the limit is refused before it is unpacked."""
    if not start.startswith(SQLITE_HEADER):
        raise ValueError
    return int.from_bytes(start[16:18]) * int.from_bytes(start[28:32])  # a page's size, and their number


def _unpack(path: Path, copy: Path) -> None:
    too_large = _("{path} unpacks to over {size} MB. Export its decks from Anki one at a time.")
    too_large = too_large.format(path=path, size=MAX_UNPACKED // 10**6)
    with zipfile.ZipFile(path) as package, copy.open("wb") as target:
        names = package.namelist()
        member = package.getinfo(next((name for name in MEMBERS if name in names), ""))
        if member.file_size > MAX_UNPACKED:
            raise UserError(too_large)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError  # Anki uses no other, and zipfile unpacks the others without a bound
        source: IO[bytes] = package.open(member)
        if member.filename == MEMBERS[0]:
            source = zstandard.ZstdDecompressor().stream_reader(source, read_across_frames=True)
        with source:
            while chunk := source.read(1 << 20):
                size = target.tell() + len(chunk) if target.tell() else _declared_size(chunk)
                if size > MAX_UNPACKED:
                    raise UserError(too_large)
                target.write(chunk)
