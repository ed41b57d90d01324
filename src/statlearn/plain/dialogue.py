"""Asking and telling, a line at a time."""

import sys
from collections.abc import Callable, Mapping

from statlearn import terminal
from statlearn.errors import Unreadable, UsageError
from statlearn.i18n import _
from statlearn.plain.keyboard import Keyboard
from statlearn.render.lines import Line
from statlearn.render.wrap import paragraph
from statlearn.study.tasks.base import Answering, Phase, Task
from statlearn.study.tasks.choosing import Choosing
from statlearn.study.tasks.sketching import Sketching
from statlearn.study.words import folded
from statlearn.views.layout import BLANK
from statlearn.views.task import CONFIDENCE, TaskView, answer_prompt


class Stop(Exception):
    """The input has ended, or the learner has quit."""


class Moved(Exception):
    """A command has left the current step or card."""


class Dialogue:
    """`commands` are letters that work at every prompt. Where they could be an answer, a colon goes first."""

    def __init__(self, commands: Mapping[str, Callable[[], object]], help_text: str) -> None:
        self._commands, self._help = commands, help_text
        self._keyboard = Keyboard()
        self.view = TaskView(max(20, terminal.size().columns - 1), 16, linear=True)

    def show(self, lines: list[Line]) -> None:
        terminal.print_lines(lines, colour=False)

    def say(self, text: str) -> None:
        self.show(paragraph(text, self.view.width) if text else [BLANK])

    def ask(self, prompt: str, free_text: bool = False) -> str:
        while True:
            self.say(prompt)
            sys.stdout.flush()
            try:
                line = self._keyboard.read_line()
            except Unreadable as error:
                self.say(str(error))
                continue
            if not line:
                raise Stop
            word = folded(line)
            command = word[1:] if word.startswith(":") else "" if free_text else word
            if command == "q":
                raise Stop
            if command in self._commands:
                self._commands[command]()
            elif command == "?":
                self.say(self._help)
            else:
                return line.strip()

    def pose(self, task: Task) -> None:
        self.show(self.view.prompt(task))
        if isinstance(task, Choosing):
            self.show(self.view.options(task)[0])
        if task.bench and not task.done:
            from statlearn.plain.figures import figure_lines

            self.show(figure_lines(task, self.view.width))

    def answer(self, task: Answering, may_pass: bool) -> None:
        """Ask until there is an answer that can be judged. With `may_pass`, an empty line shows the answer."""
        if isinstance(task, Choosing):
            prompt = _("Your choice, by number:")
        elif isinstance(task, Sketching):
            prompt = _("Its height at each point, from 0 to 10:")
        else:
            prompt = answer_prompt(task)
        while task.phase is Phase.ASKING:
            try:
                if typed := self.ask(prompt, free_text=type(task).enter is Answering.enter):
                    task.enter(typed)
                elif may_pass:
                    task.give_up()
            except Unreadable as error:
                self.say(str(error))
        levels = ", ".join(f"{level} {_(name)}" for level, name in CONFIDENCE.items())
        while task.phase is Phase.HOW_SURE:
            if (level := folded(self.ask(f"{_('How sure are you?')} {levels}:"))) in map(str, CONFIDENCE):
                task.commit(int(level))

    def feedback(self, task: Task) -> None:
        if task.bench:
            from statlearn.plain.figures import figure_lines

            self.show(figure_lines(task, self.view.width))
        self.show(self.view.feedback(task))

    def play(self, task: Task) -> None:
        """Let the learner change the lab's settings, until an empty line."""
        from statlearn.plain.figures import change_lab

        prompt = _(
            "Enter goes on. Or type KEY=VALUE to change the lab, k to list its keys, p to plot, v for the next view:"
        )
        while task.playable and (typed := self.ask(prompt)):
            try:
                self.show(change_lab(task.playable, typed, self.view.width))
            except UsageError as error:
                self.say(str(error))
