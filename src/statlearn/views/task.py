"""A step or card in each of its phases."""

from statlearn.i18n import N_, _, ngettext
from statlearn.numerals import numeral
from statlearn.render.charset import HIGHLIGHT, ascii_only
from statlearn.render.lines import Line, Span, restyled
from statlearn.render.prose import prose
from statlearn.render.wrap import paragraph
from statlearn.study.tasks.base import Answering, Exploring, Phase, Recalling, Task, Unfolding
from statlearn.study.tasks.choosing import Choosing
from statlearn.views.layout import BLANK, PROSE_WIDTH, Body, indented, mark, pointer, spaced, span

CONFIDENCE = {1: N_("guessing"), 2: N_("fairly sure"), 3: N_("sure")}


def answer_prompt(task: Task) -> str:
    tolerance = task.tolerance if isinstance(task, Answering) else None
    if not tolerance:
        return _("Your answer:")
    return _("Your answer (within {tolerance}):").format(
        tolerance=tolerance if isinstance(tolerance, str) else numeral(tolerance)
    )


def _around_gaps(lines: list[Line]) -> range:
    """The lines from a cloze's first gap to its last, and one more each side."""
    roles = set(HIGHLIGHT.split())
    rows = [row for row, line in enumerate(lines) if any(roles <= set(piece.style.split()) for piece in line)]
    return range(max(0, rows[0] - 1), min(len(lines), rows[-1] + 2)) if rows else range(0)


class TaskView:
    """`card` keeps a card's line breaks. `linear` is for screen readers: maths on one line, options numbered."""

    def __init__(self, width: int, height: int, card: bool = False, linear: bool = False) -> None:
        self.width, self.height, self.card, self.linear = width, height, card, linear
        self.text_width = min(width, PROSE_WIDTH)

    def prose(self, text: str, indent: int = 0) -> list[Line]:
        return prose(text, self.text_width - indent, keep_breaks=self.card, linear=self.linear) if text else []

    def body(self, task: Task) -> Body:
        if isinstance(task, Unfolding):
            return self._derivation(task)
        if task.has_figure:
            from statlearn.views.figures import figure_body

            return figure_body(self, task)
        prompt = self.prompt(task)
        if isinstance(task, Choosing):
            options, cursor = self.options(task)
            lines = spaced(prompt, options, self.feedback(task) if task.done else [])
            start = len(prompt) + 1
            return Body(lines, range(start + cursor.start, len(lines) if task.done else start + cursor.stop))
        if isinstance(task, Recalling) and task.replaces_front:
            lines = self.feedback(task) if task.done else prompt
            return Body(lines, _around_gaps(lines))
        if not task.done or not isinstance(task, Recalling | Answering):
            return Body(prompt)
        lines = spaced(prompt, [[span("─" * min(24, self.width), "faint")]], self.feedback(task))
        return Body(lines, range(len(prompt), len(lines)))

    def prompt(self, task: Task) -> list[Line]:
        lines = self.prose(task.live_text if isinstance(task, Exploring) else task.text)
        if isinstance(task, Recalling) and task.aside and not ascii_only():
            lines = lines + paragraph(task.aside, self.text_width, "faint")
        return lines

    def options(self, task: Choosing) -> tuple[list[Line], range]:
        """The options, and the lines of the one under the cursor."""
        lines: list[Line] = []
        cursor = range(0)
        for index, option in enumerate(task.options):
            here, text = index == task.cursor, self.prose(option.text, 4) or [BLANK]
            if self.linear:
                lead = [Span(f"{index + 1}. ")]
            elif task.done:
                judged = option is task.answer or option is task.chosen
                lead = [pointer(here), mark(option is task.answer) if judged else Span("  ")]
                text = [restyled(line, "bold") for line in text] if here else text
            else:
                lead = [pointer(here), span("● ", "accent") if here else span("○ ", "faint")]
                style = "accent bold" if here else "faint" if task.phase is Phase.HOW_SURE else ""
                text = [restyled(line, style) for line in text] if style else text
            if here:
                cursor = range(len(lines), len(lines) + len(text))
            lines += indented(text, lead)
        return lines, cursor

    def feedback(self, task: Task) -> list[Line]:
        """What is shown once the task is done."""
        if isinstance(task, Recalling):
            return self.prose(task.with_numbers(task.back))
        if not isinstance(task, Answering):
            return []
        from statlearn.views.verdicts import feedback_texts  # with the arithmetic that plain cards do not need

        verdict, *reasons = feedback_texts(task)
        lines = indented(self.prose(verdict, 2), [mark(bool(task.right))])
        for reason in filter(None, reasons):
            lines += ([] if task.bench else [BLANK]) + indented(self.prose(reason, 2), [Span("  ")])
        return lines

    def move(self, task: Unfolding, index: int) -> list[Line]:
        """One line of a derivation, under its reason."""
        line = task.lines[index]
        return indented(self.prose(line.why, 4), [span(f"{index + 1:>2}. ", "accent")]) + self.prose(f"$${line.math}$$")

    def _derivation(self, task: Unfolding) -> Body:
        lines = list(self.prose(task.text))
        start = len(lines)
        for index in range(task.opened):
            start = len(lines) + 1
            lines += [BLANK, *self.move(task, index)]
        if folded := len(task.lines) - task.opened:
            hint = ngettext(
                "{count} line of the derivation is folded", "{count} lines of the derivation are folded", folded
            )
            lines += [BLANK, [pointer(True), span(hint.format(count=folded), "faint")]]
        return Body(lines, range(start, len(lines)) if task.opened else range(0))
