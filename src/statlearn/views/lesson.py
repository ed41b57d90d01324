"""The words around a lesson's steps."""

from statlearn.course import model
from statlearn.i18n import N_, _, ngettext, sentences
from statlearn.study.walk import Walk

KINDS = {
    model.Prose: "",
    model.Recap: N_("recap"),
    model.LabStep: N_("lab"),
    model.Prediction: N_("predict"),
    model.Question: N_("question"),
    model.Derivation: N_("derivation"),
    model.SketchStep: N_("sketch"),
    model.ProblemStep: N_("problem"),
}


def step_label(step: model.Step) -> str:
    return " · ".join(filter(None, (_("extension") if step.extension else "", _(KINDS[type(step)]))))


def ending(walk: Walk) -> list[str]:
    """Markdown paragraphs for the end of a lesson."""
    paragraphs = []
    if left := len(walk.left()):
        paragraphs.append(
            ngettext("{count} step is still open.", "{count} steps are still open.", left).format(count=left)
        )
    right, answered = walk.score()
    if answered:
        score = _("You got {right} of {total} right at the first try.").format(right=right, total=answered)
        paragraphs.append(
            score if right == answered or not walk.recording else sentences(score, _("The others come back as cards."))
        )
    if walk.lesson.reading:
        paragraphs.append("\n".join([_("**Read next**"), "", *(f"- {entry}" for entry in walk.lesson.reading)]))
    return paragraphs
