"""The lines of a .jsonl archive. These types are its definition, and every line is checked against them."""

from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from ..course.naming import is_own_path
from ..i18n import _
from ..scheduling import events as log
from ..scheduling.events import Event
from ..store.texts.first_format import Version
from ..store.texts.revisions import Revision
from .incoming import decode_origin

VERSION = 2
# Room is left above each, so that adding an interval to a day still gives a date.
LAST_DAY = date(9000, 1, 1).toordinal()
LAST_TIME = 200_000_000_000_000
MAX_NUMBER = 100_000

Name = Annotated[str, Meta(min_length=1, max_length=1000)]
Amount = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Seq = Annotated[int, Meta(ge=0, le=2 * LAST_TIME)]
_MODES: dict[str, tuple[str | None, ...]] = {
    log.SET_SCHEDULE: (None, log.MISSED),
    log.ANSWER: log.ANSWER_MODES, log.GRADE: log.GRADE_MODES, log.SUSPEND: (log.ON, log.OFF),
    log.BURY: (log.ON, log.OFF),
}  # fmt: skip
_GRADES: dict[str, tuple[int | None, ...]] = {log.ANSWER: (None, 0, 1), log.GRADE: (1, 2, 3, 4)}


class ArchiveLine(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    def check(self) -> None:
        """Raise ValueError for what the types cannot say."""


class Start(ArchiveLine, tag="statlearn-archive", forbid_unknown_fields=False):
    version: Annotated[int, Meta(ge=1)]


class End(ArchiveLine, tag="end"):
    lines: int  # between the first and this one


class RevisionLine(ArchiveLine, tag="revision"):
    scope: Name
    item: Name
    seq: Annotated[int, Meta(ge=0, le=2**62)]
    action: Literal["add", "put", "edit", "move", "order", "remove", "return", "seen", "same"]
    path: Name
    name: Name
    place: float
    text: str = ""
    fields: str = ""
    source: str = ""
    origin: str = ""

    @classmethod
    def of(cls, revision: Revision) -> "RevisionLine":
        return cls(*revision)  # type: ignore[arg-type]

    def revision(self) -> Revision:
        return Revision._make(msgspec.structs.astuple(self))

    def check(self) -> None:
        _check_path(self.path)
        if "\0" in self.text:
            raise ValueError(_("a text may not hold a zero byte"))
        if self.source:
            decode_origin(self.origin)


class FirstFile(ArchiveLine, tag="file"):
    """Format 1 held each file's latest versions, and no history."""

    path: Name
    versions: Annotated[list[Version], Meta(min_length=1, max_length=100)]
    replaced: list[str]

    def check(self) -> None:
        _check_path(self.path)


class FirstImports(ArchiveLine, tag="imported", forbid_unknown_fields=False):
    notes: dict[Name, dict[Name, tuple[int, str]]] = msgspec.field(default_factory=dict)


@lru_cache(maxsize=1024)
def _check_path(path: str) -> None:
    if not is_own_path(path):
        raise ValueError(_("a file must be a .toml file in cards, lessons or translations"))


class Answer(Struct):
    response: Any = None
    sure: Literal[1, 2, 3] | None = None
    seed: Annotated[int, Meta(ge=0)] = 0


class EventLine(ArchiveLine, tag="event"):
    seq: Seq
    id: Name
    time: Annotated[int, Meta(ge=0, le=LAST_TIME)]
    day: date
    kind: Literal["answer", "grade", "set-schedule", "suspend", "bury", "reset", "undo", "redate"]
    scope: Name
    item: Name
    mode: str | None = None
    grade: int | None = None
    due: date | None = None
    interval: Amount | None = None
    ease: Amount | None = None
    streak: Amount | None = None
    detail: str | None = None
    zone: Annotated[int, Meta(ge=-1440, le=1440)] | None = None

    @classmethod
    def of(cls, event: Event) -> "EventLine":
        due = None if event.due is None else date.fromordinal(event.due)
        return cls(*event[:3], date.fromordinal(event.day), *event[4:9], due, *event[10:])  # type: ignore[arg-type]

    def event(self) -> Event:
        fields = msgspec.structs.astuple(self)
        due = self.due and self.due.toordinal()
        return Event._make((*fields[:3], self.day.toordinal(), *fields[4:9], due, *fields[10:]))

    def check(self) -> None:
        """Which fields go with which kind."""
        missing = (self.due, self.interval, self.ease, self.streak).count(None)
        scheduled = self.kind == log.SET_SCHEDULE or self.mode == log.REVIEW
        for name, valid in (
            ("mode", self.mode in _MODES.get(self.kind, (None,))),
            ("grade", self.grade in _GRADES.get(self.kind, (None,))),
            ("due", missing == 0 or (missing == 4 and not scheduled)),
            ("day", self.day.toordinal() <= LAST_DAY),
            ("detail", bool(self.detail) or self.kind not in (log.UNDO, log.REDATE)),
            ("detail", self.detail is not None or self.mode != log.ANSWERED),
        ):
            if not valid:
                raise ValueError(_("'{field}' does not suit an event of this kind").format(field=name))
        if self.kind == log.ANSWER and self.detail is not None:
            msgspec.json.decode(self.detail, type=Answer)


AnyLine = Start | RevisionLine | FirstFile | FirstImports | EventLine | End
decode_line = msgspec.json.Decoder[AnyLine](AnyLine).decode
encode_line = msgspec.json.Encoder().encode
