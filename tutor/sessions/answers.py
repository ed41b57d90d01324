"""Recording an answer, and bringing a miss back as a card."""

import json

from ..scheduling import events as log
from ..scheduling.queue import CardRef
from ..store.log import Store
from ..tasks.base import JudgedTask
from .grading import bring_back


def record_answer(store: Store, card: CardRef, item: str, mode: str, task: JudgedTask, seed: int) -> None:
    """`card` is the one that asks this again."""
    detail = json.dumps({"response": task.response, "sure": task.sure, "seed": seed})
    with store.transaction():
        store.append(log.ANSWER, card.deck, item, mode=mode, grade=int(bool(task.right)), detail=detail)
        if not task.right:  # a card that is still new joins the misses by its rank instead
            bring_back(store, card)
