"""Recording an answer, and bringing a miss back as a card."""

import json

from statlearn.study import events as log
from statlearn.study.queue import CardRef
from statlearn.study.scheduling import bring_back
from statlearn.study.store import Store
from statlearn.study.tasks.base import JudgedTask


def record_answer(store: Store, card: CardRef, item: str, mode: str, task: JudgedTask, seed: int) -> None:
    """`card` is the one that asks this again."""
    detail = json.dumps({"response": task.response, "sure": task.sure, "seed": seed})
    with store.transaction():
        store.append(log.ANSWER, card.deck, item, mode=mode, grade=int(bool(task.right)), detail=detail)
        if not task.right:  # a card that is still new joins the misses by its rank instead
            bring_back(store, card)
