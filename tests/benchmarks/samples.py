"""Collections of a given size, for statlearn and for Anki: ten reviews a card, and one card in twenty due."""

import random
import time
from datetime import date

from statlearn.config import Config
from statlearn.scheduling.events import Event
from statlearn.store.workspace import Workspace

WORDS = [
    "mean",
    "median",
    "model",
    "sample",
    "error",
    "curve",
    "prior",
    "label",
    "weight",
    "margin",
    "kernel",
    "noise",
    "signal",
    "risk",
    "loss",
    "fold",
]
REVIEWS_A_CARD = 10


def cards(count):
    """Each card's front, back, interval and days until it is due."""
    chance = random.Random(count)
    for number in range(count):
        front, back = (" ".join(chance.choices(WORDS, k=length)) for length in (6, 12))
        interval = chance.randint(20, 400)
        ahead = -chance.randint(0, 30) if number % 20 == 0 else chance.randint(1, interval - 1)
        yield f"Question {number}: {front}?", f"It is the {back}.", interval, ahead


def our_home(scratch, count):
    home = scratch / f"home-{count}"
    if not home.exists():
        (home / "cards").mkdir(parents=True)
        with (home / "cards/big.toml").open("w") as deck:
            for number, (front, back, *_schedule) in enumerate(cards(count)):
                deck.write(f'[[card]]\nid = "c{number}"\nfront = "{front}"\nback = "{back}"\n\n')
        store = Workspace(home, Config()).store
        store.merge(_reviews(count, store))
        store.close()
    return {"STATLEARN_HOME": str(home)}


def _reviews(count, store):
    today = store.today
    chance = random.Random(0)
    for number, (_front, _back, interval, ahead) in enumerate(cards(count)):
        key = store.key("big", f"c{number}")
        for earlier in range(REVIEWS_A_CARD):
            day = today + ahead - interval - 30 * earlier
            moment = (day - date(1970, 1, 1).toordinal()) * 86_400_000 + number
            event_id, schedule = f"{chance.getrandbits(96):024x}", (day + interval, interval, 250, 3)
            yield Event(moment, event_id, moment, day, "grade", *key, "review", 3, *schedule)


def anki_collection(scratch, count):
    from anki.collection import AddNoteRequest, Collection

    path = scratch / f"anki-{count}.anki2"
    if not path.exists():
        collection = Collection(str(path))
        basic, requests = collection.models.by_name("Basic"), []
        for front, back, *_schedule in cards(count):
            note = collection.new_note(basic)
            note.fields = [front, back]
            requests.append(AddNoteRequest(note, 1))
        collection.add_notes(requests)
        collection.db.transact(lambda: _give_history(collection, count))
        collection.close()
    return path


def _give_history(collection, count):
    ids, today = collection.db.list("SELECT id FROM cards ORDER BY id"), collection.sched.today
    collection.db.executemany(
        "UPDATE cards SET type = 2, queue = 2, factor = 2500, ivl = ?, due = ? WHERE id = ?",
        [(interval, today + ahead, card) for card, (*_text, interval, ahead) in zip(ids, cards(count), strict=True)],
    )
    start = int(time.time() - 800 * 86_400) * 1000
    collection.db.executemany(
        "INSERT INTO revlog VALUES (?, ?, 0, 3, 30, 20, 2500, 5000, 1)",
        [(start + index, card) for index, card in enumerate(ids * REVIEWS_A_CARD)],
    )
