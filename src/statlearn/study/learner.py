"""One learner's settings, store and content, opened together."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from statlearn.config import Config
from statlearn.course.library import Sources, find_sources, translation_file
from statlearn.errors import UsageError, UserError, suggestion
from statlearn.i18n import _, language
from statlearn.study.faults import guarded
from statlearn.study.store import Store

if TYPE_CHECKING:
    from statlearn.course.cards import AnyNote
    from statlearn.course.model import Lesson

CLOCK_SLACK_MS = 3_600_000


class Outline(NamedTuple):
    """What the home screen needs to know of a lesson."""

    name: str
    title: str
    summary: str
    requires: list[str]
    part: str
    order: int
    steps: list[tuple[str, bool]]  # each step's id, and whether it is an extension


class Learner:
    def __init__(self, folder: Path, config: Config, clock: Callable[[], float] = time.time) -> None:
        self.folder, self.config = folder, config
        self.store = Store(folder, config.day_starts_at, clock)
        self.sources: dict[str, Sources] = {}
        self.titles: dict[str, str] = {}  # of every deck, by name
        self.problems: list[str] = []
        self._outlines: dict[str, str] = {}
        self.sync()

    def sync(self) -> None:
        """Read the content files that have changed since they were last read."""
        self.sources = find_sources(self.folder)
        known: dict[str, str] = dict(self._units("name, stamp"))
        stamps = {name: _stamp(sources) for name, sources in self.sources.items()}
        if known != stamps:
            from statlearn.study.indexing import index_unit, remove_unit

            with self.store.transaction():
                for name in known.keys() - stamps.keys():
                    remove_unit(self.store, name)
                for name, sources in self.sources.items():
                    if known.get(name) != stamps[name]:
                        index_unit(self.store, name, language() if sources.lessons else "", stamps[name], sources)
        units = self._units("name, title, outline, problems")
        self.titles = {name: title for name, title, _outline, _problems in units}
        self._outlines = {name: outline for name, _title, outline, _problems in units if outline}
        self.problems = [problem for *_rest, problems in units for problem in json.loads(problems)]

    def _units(self, columns: str) -> list[Any]:
        query = f"SELECT {columns} FROM units WHERE language IN ('', ?) ORDER BY name"
        return self.store.db.execute(query, (language(),)).fetchall()

    def warnings(self) -> list[str]:
        """What the learner should hear about before studying."""
        warnings = list(self.problems)
        latest = self.store.value("SELECT time FROM events ORDER BY rowid DESC LIMIT 1")
        for held in (self.folder / "backups").glob("*-unrestored"):
            message = _("Run `statlearn restore` to bring back earlier progress, or delete {path} to do without it.")
            warnings.append(message.format(path=held))
        if latest and latest > self.store.clock() * 1000 + CLOCK_SLACK_MS:
            warnings.append(_("The clock is behind your last activity. Nothing is lost, but check the date."))
        return warnings

    def outlines(self) -> list[Outline]:
        """The lessons, in the suggested order."""
        found = [Outline(name, self.titles[name], *json.loads(outline)) for name, outline in self._outlines.items()]
        return sorted(found, key=lambda outline: (not self.sources[outline.name].built_in, outline.order))

    def has_lesson(self, name: str) -> bool:
        return name in self._outlines

    def lesson(self, name: str) -> "Lesson":
        from statlearn.course.loading import load_lesson

        if name not in self.sources or not self.sources[name].lessons:
            hint = suggestion(name, list(self._outlines))
            raise UsageError(_("There is no lesson '{name}'. {hint}").format(name=name, hint=hint))
        lesson, problems = load_lesson(self.sources[name])
        if lesson is None:
            raise UserError("\n".join(map(str, problems)))
        return lesson

    def decks_under(self, name: str) -> list[str]:
        """The deck of that name or title, with its subdecks: `a` covers `a.b`, and the title `A` covers `A::B`."""
        wanted = name.casefold()
        decks = [
            deck
            for deck, title in self.titles.items()
            if f"{deck.casefold()}.".startswith(f"{wanted}.") or f"{title.casefold()}::".startswith(f"{wanted}::")
        ]
        if not decks:
            hint = suggestion(name, list(self.titles))
            raise UsageError(_("There is no deck '{name}'. {hint}").format(name=name, hint=hint))
        return decks

    def note(self, deck: str, card_id: str) -> "AnyNote | None":
        """The note behind a card, unless it has been deleted."""
        from statlearn.course.cards import decode_note

        body = self.store.value(
            """SELECT body FROM cards JOIN notes ON notes.deck = cards.deck AND notes.id = cards.note
               WHERE cards.deck = ? AND cards.id = ? AND language IN ('', ?)""",
            *(deck, card_id, language()),
        )
        return decode_note(body) if body else None


def _stamp(sources: Sources) -> str:
    paths = sources.lessons + sources.decks
    if language() != "en" and sources.lessons:
        paths += [translation_file(path, language()) for path in paths]
    stamps = []
    for path in paths:
        try:
            status = path.stat()
            stamps.append(f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}")
        except OSError:  # no translation, or a fault that reading the file will report
            stamps.append("-")
    return ",".join(stamps)


@contextmanager
def open_learner(folder: Path, config: Config) -> Iterator[Learner]:
    """The day's backup is made on leaving, so that it never delays the first card."""
    with guarded(folder):
        learner = Learner(folder, config)
        try:
            yield learner
            if learner.store.changed:
                from statlearn.study.backups import back_up_daily

                back_up_daily(learner.store)
        finally:
            learner.store.close()
