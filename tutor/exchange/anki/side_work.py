"""A large import's conversions, done by other processes while the first one places the notes.

They run the same code that a small import runs itself. If one fails, the first process does its work, and so meets
the fault and reports it.
"""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from pathlib import Path

from ...store.bulk_events import create_scratch, write_scratch
from ...store.connection import connect
from .history import CARD_COLUMNS, CARDS_AT_ONCE, NO_KEY, Card, logs_of, new_events
from .notes import Notes, Sides
from .package import Collection, read_collection

WORTH_A_PROCESS = 2000  # new cards
NOTES_AT_ONCE = 200  # they fit in a pipe, so the sender stays ahead


class SideWork:
    def __init__(self, collection: Collection) -> None:
        self._scratch = collection.copy.with_name("log")
        self._log = _started(_convert_log, collection, self._scratch)
        self._pipe, sender = Pipe(duplex=False)
        self._rendering = _started(_render, collection, self._pipe, sender)
        sender.close()

    def sides(self) -> Iterator[Sides]:
        """Of each note in turn. They end early if the process has failed."""
        with suppress(EOFError, OSError):
            while True:
                yield from self._pipe.recv()

    def log(self) -> Path | None:
        """Waits for the scratch database that holds every card's events. None if the process has failed."""
        self._log.join()
        return self._scratch if self._log.exitcode == 0 else None

    def stop(self) -> None:
        for process in (self._log, self._rendering):
            process.kill()
            process.join()
        self._pipe.close()


@contextmanager
def side_work(collection: Collection, new_cards: int) -> Iterator[SideWork | None]:
    """None if there is little to do, or no second processor to do it."""
    if new_cards < WORTH_A_PROCESS or (os.cpu_count() or 1) < 2:
        yield None
        return
    work = SideWork(collection)
    try:
        yield work
    finally:
        work.stop()


def _started(job: Callable[..., None], collection: Collection, *arguments: object) -> Process:
    process = Process(target=_run, args=(job, collection.path, collection.copy, *arguments), daemon=True)
    # ctrl+c is for this process, which stops the other. That one inherits the mask, and never hears it.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    return process


def _run(job: Callable[..., None], path: Path, copy: Path, *arguments: object) -> None:
    try:
        with read_collection(path, copy) as collection:
            job(collection, *arguments)
    except Exception:
        raise SystemExit(1) from None


def _render(collection: Collection, receiver: Connection, sender: Connection) -> None:
    receiver.close()  # or this would wait for ever on a first process that had been killed
    notes = Notes(collection)
    sides = (notes.rendered(note, cards) for note, cards in notes)
    while batch := list(islice(sides, NOTES_AT_ONCE)):
        sender.send(batch)


def _convert_log(collection: Collection, scratch: Path) -> None:
    os.nice(19)  # it is needed last
    with closing(connect(scratch)) as db:
        create_scratch(db)
        cards = map(Card._make, collection.rows(f"SELECT {CARD_COLUMNS} FROM cards"))
        while batch := list(islice(cards, CARDS_AT_ONCE)):
            logs = logs_of(collection, [card.id for card in batch])
            events = {
                card.id: sorted(new_events(collection, card, logs.get(card.id, []), NO_KEY, [])) for card in batch
            }
            write_scratch(db, events)
        db.execute("COMMIT")
