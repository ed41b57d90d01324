"""Review, line by line."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..course.normalise import folded
from ..i18n import _
from ..scheduling.sm2 import GRADES
from ..sessions import grading
from ..sessions.review import Review
from ..store.queries.progress import next_lesson
from ..tasks.base import JudgedTask
from ..views.review import GRADE_NAMES, card_status, grade_sentence, leech_warning, summary
from .dialogue import Dialogue, Moved, Stop


def run_review(review: Review) -> None:
    def moving(change: Callable[[], None]) -> None:
        change()
        raise Moved

    def undo() -> None:
        if review.can_undo:
            moving(review.undo)
        else:
            dialogue.say(_("There is nothing to undo."))

    commands: dict[str, Callable[[], object]] = {
        "u": undo,
        "s": partial(moving, partial(review.set_aside, grading.toggle_suspended)),
        "b": partial(moving, partial(review.set_aside, grading.toggle_buried)),
    }
    help_text = _("u undoes, s suspends, b buries, q quits. Where you type words, put a colon first, as in :q")
    dialogue = Dialogue(commands, help_text)
    with suppress(Stop):
        while review.card:
            with suppress(Moved):
                _one_card(review, dialogue)
                # Not enter, of which one too many would end the chance to undo.
                while review.card is None and sys.stdin.isatty():
                    dialogue.ask(_("That was the last card. q finishes, u undoes:"))
            dialogue.say("")
    for sentence in summary(review):
        dialogue.say(sentence)
    if review.card is None and (following := next_lesson(review.workspace)):
        dialogue.say(_("Next lesson: {title}").format(title=following.title))
        dialogue.say(f"statlearn learn --plain {following.name}")


def _one_card(review: Review, dialogue: Dialogue) -> None:
    task = review.task
    deck = review.card.deck if review.card else ""
    notes = [
        review.workspace.titles.get(deck, deck),
        card_status(review),
        _("{count} left").format(count=review.remaining),
    ]
    dialogue.area.card = review.keeps_line_breaks
    dialogue.say(f"[{', '.join(filter(None, notes))}]")
    dialogue.pose(task)
    if isinstance(task, JudgedTask):
        dialogue.answer(task, may_pass=True)
    else:
        dialogue.ask(_("Enter shows the answer (? for help):"))
        task.reveal()
    dialogue.feedback(task)
    if review.state.leech:
        dialogue.say(leech_warning(review))
    prompt = grade_sentence(review)
    grades = {str(grade): grade for grade in GRADES}
    if review.proposed:
        prompt += " " + _("Enter gives {grade}.").format(grade=_(GRADE_NAMES[review.proposed]))
        grades[""] = review.proposed
    while (typed := folded(dialogue.ask(prompt))) not in grades:
        pass
    review.grade(grades[typed])
