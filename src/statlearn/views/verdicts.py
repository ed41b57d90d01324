"""What is said once an answer has been judged, as Markdown paragraphs: the verdict first."""

from statlearn.i18n import N_, _, sentences
from statlearn.numerals import numeral
from statlearn.study.tasks.base import Answering
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.entering import Calculating, Solving
from statlearn.study.tasks.sketching import Sketching
from statlearn.views.layout import escaped

HOW_SURE = {1: N_(", and were guessing"), 2: N_(", and were fairly sure"), 3: N_(", and were sure")}


def feedback_texts(task: Answering) -> list[str]:
    explain = task.with_numbers(task.explain)
    if isinstance(task, Choosing):
        return _prediction(task, explain) if task.bench else _question(task)
    if isinstance(task, Sketching):
        if not (findings := task.findings):
            return [_("No answer."), explain]
        lead = _("**Nearly.**") if findings[0].right else _("**Not this shape.**")
        lead = _("**The right shape.**") if task.right else lead
        return [sentences(lead, *(escaped(finding.words) for finding in findings)), explain]
    if isinstance(task, Calculating):
        return [_number(task), task.diagnosis if isinstance(task, Solving) else "", explain]
    typed = _("No answer.") if task.response is None else _("You typed: {answer}").format(answer=escaped(task.response))
    return [typed, explain]


def _how_sure(task: Answering) -> str:
    return _(HOW_SURE.get(task.sure or 0, ""))


def _prediction(task: Choosing, explain: str) -> list[str]:
    chosen = task.chosen
    said, answer = (option.text.strip().rstrip(".。") for option in (chosen or task.answer, task.answer))
    reason = task.with_numbers((chosen or task.answer).explain)
    outcome = _("**The run says** “{answer}”.").format(answer=answer)
    if chosen is None:
        return [sentences(outcome, reason), explain]
    if task.right:
        verdict = _("**Right.** You predicted “{said}”{sure}.").format(said=said, sure=_how_sure(task))
        return [sentences(verdict, reason), explain]
    verdict = _("**You predicted** “{said}”{sure}.").format(said=said, sure=_how_sure(task))
    return [sentences(verdict, reason), sentences(outcome, explain)]


def _question(task: Choosing) -> list[str]:
    """The cursor can be moved over the options, to read why each is right or wrong."""
    pointed, answer = task.options[task.cursor], task.answer
    right_answer = _("**The right answer:** {why}").format(why=answer.explain)
    if task.chosen is None:
        lead = _("No answer.")
    else:
        lead = _("**Right.**") if task.right else _("**You missed this{sure}.**").format(sure=_how_sure(task))
    if pointed is task.chosen:
        return [sentences(lead, pointed.explain), "" if task.right else right_answer]
    return [lead, right_answer if pointed is answer else _("**Why not this one:** {why}").format(why=pointed.explain)]


def _number(task: Calculating) -> str:
    as_percentage = task.share == "percent" or (task.share and task.bench)
    style = "%" if as_percentage else ""
    answer = numeral(task.answer, style)
    if task.response is None:
        return _("**The answer is {answer}.**").format(answer=answer)
    given = numeral(task.response, style)
    if given == answer and not task.right:  # three figures would hide the difference
        given, answer = (numeral(value, ".6g") for value in (task.response, task.answer))
    words = {"given": given, "answer": answer, "sure": _how_sure(task)}
    if task.bench:
        said = _("**You predicted {given}**{sure}. **The run gave {answer}.**").format(**words)
        room = _("Anything within {margin} of it is right.").format(margin=numeral(float(f"{task.margin:.2g}"), style))
        return sentences(said, room if given != answer else "")
    if task.right:
        return _("**Right: {answer}.**").format(**words)
    return _("**You gave {given}; the answer is {answer}.**").format(**words)
