"""The words around a lesson's steps."""

from statlearn.course import model
from statlearn.i18n import _, ngettext, sentences
from statlearn.study.walk import Walk


def step_label(step: model.Step) -> str:
    extension = _("extension") if step.extension else ""
    return " · ".join(filter(None, [extension, _(step.label)]))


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
