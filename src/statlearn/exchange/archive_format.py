"""The lines of a .jsonl archive. These types are its definition, and every line is checked against them."""

from datetime import date
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from statlearn.i18n import _
from statlearn.study import events as log
from statlearn.study.events import Event

VERSION = 1
# Room is left above each, so that adding an interval to a day still gives a date.
LAST_DAY = date(9000, 1, 1).toordinal()
LAST_TIME = 200_000_000_000_000
MAX_NUMBER = 100_000

Name = Annotated[str, Meta(min_length=1, max_length=1000)]
Number = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Hash = Annotated[str, Meta(pattern=r"^[0-9a-f]{24}\Z")]
_MODES: dict[str, tuple[str | None, ...]] = {
    log.SET_SCHEDULE: (None, log.MISSED),
    log.ANSWER: log.ANSWER_MODES, log.GRADE: log.GRADE_MODES, log.SUSPEND: (log.ON, log.OFF),
    log.BURY: (log.ON, log.OFF),
}  # fmt: skip
_GRADES: dict[str, tuple[int | None, ...]] = {log.ANSWER: (None, 0, 1), log.GRADE: (1, 2, 3, 4)}


class Line(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Start(Line, tag="statlearn-archive", forbid_unknown_fields=False):
    version: Annotated[int, Meta(ge=1)]


class End(Line, tag="end"):
    lines: int  # between the first and this one


class Version(Struct, forbid_unknown_fields=True):
    id: Hash  # of the text and of the versions that it replaced
    time: int
    text: str
    edits: dict[str, int]  # how many times each card has changed, for those that have


class File(Line, tag="file"):
    path: Name
    versions: Annotated[list[Version], Meta(min_length=1, max_length=100)]  # those that nothing has replaced
    replaced: list[Hash]


class Imported(Line, tag="imported", forbid_unknown_fields=False):
    """What earlier imports brought, so that an old file cannot undo a later edit."""

    notes: dict[str, dict[str, tuple[int, str]]] = msgspec.field(default_factory=dict)  # edit time and fingerprint
    exports: list[int] = msgspec.field(default_factory=list)  # the edit times that our exports gave their notes

    def absorb(self, other: "Imported") -> None:
        self.exports = sorted({*self.exports, *other.exports})
        for deck, notes in other.notes.items():
            known = self.notes.setdefault(deck, {})
            known |= {note: seen for note, seen in notes.items() if note not in known or seen[0] > known[note][0]}


class Answer(Struct):
    response: Any = None
    sure: Literal[1, 2, 3] | None = None
    seed: Annotated[int, Meta(ge=0)] = 0


class Entry(Line, tag="event"):
    seq: Annotated[int, Meta(ge=0, le=2 * LAST_TIME)]
    id: Name
    time: Annotated[int, Meta(ge=0, le=LAST_TIME)]
    day: date
    kind: Literal["answer", "grade", "set-schedule", "suspend", "bury", "reset", "undo"]
    scope: Name
    item: Name
    mode: str | None = None
    grade: int | None = None
    due: date | None = None
    interval: Number | None = None
    ease: Number | None = None
    streak: Number | None = None
    detail: str | None = None

    @classmethod
    def of(cls, event: Event) -> "Entry":
        due = None if event.due is None else date.fromordinal(event.due)
        return cls(*event[:3], date.fromordinal(event.day), *event[4:9], due, *event[10:])  # type: ignore[arg-type]

    def event(self) -> Event:
        fields = msgspec.structs.astuple(self)
        due = self.due and self.due.toordinal()
        return Event._make((*fields[:3], self.day.toordinal(), *fields[4:9], due, *fields[10:]))

    def check(self) -> None:
        """What the types cannot say: which fields go with which kind."""
        missing = (self.due, self.interval, self.ease, self.streak).count(None)
        scheduled = self.kind == log.SET_SCHEDULE or self.mode == log.REVIEW
        for name, valid in (
            ("mode", self.mode in _MODES.get(self.kind, (None,))),
            ("grade", self.grade in _GRADES.get(self.kind, (None,))),
            ("due", missing == 0 or (missing == 4 and not scheduled)),
            ("day", self.day.toordinal() <= LAST_DAY),
            ("detail", bool(self.detail) or self.kind != log.UNDO),
            ("detail", self.detail is not None or self.mode != log.ANSWERED),
        ):
            if not valid:
                raise ValueError(_("'{field}' does not suit an event of this kind").format(field=name))
        if self.kind == log.ANSWER and self.detail is not None:
            msgspec.json.decode(self.detail, type=Answer)


AnyLine = Start | File | Imported | Entry | End
decode_line = msgspec.json.Decoder[AnyLine](AnyLine).decode
encode_line = msgspec.json.Encoder().encode
