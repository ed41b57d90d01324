"""Asking and telling, a line at a time."""

import sys
from collections.abc import Callable, Mapping

from .. import terminal
from ..course.normalise import folded
from ..errors import Unreadable, UsageError
from ..i18n import _
from ..render.lines import Line
from ..render.wrap import paragraph
from ..tasks.base import JudgedTask, Phase, Task
from ..views.layout import BLANK
from ..views.presenters import presenter_for
from ..views.presenters.base import CONFIDENCE, TaskArea
from .keyboard import Keyboard


class Stop(Exception):
    """The input has ended, or the learner has quit."""


class Moved(Exception):
    """A command has left the current step or card."""


class Dialogue:
    """`commands` are letters that work at every prompt. Where they could be an answer, a colon goes first."""

    def __init__(self, commands: Mapping[str, Callable[[], object]], help_text: str) -> None:
        self._commands = commands
        self._help = help_text
        self._keyboard = Keyboard()
        self.area = TaskArea(max(20, terminal.size().columns - 1), 16, linear=True)

    def show(self, lines: list[Line]) -> None:
        terminal.print_lines(lines, colour=False)

    def say(self, text: str) -> None:
        self.show(paragraph(text, self.area.width) if text else [BLANK])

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
            may_be_answer = free_text and not word.startswith(":")
            command = "" if may_be_answer else word.removeprefix(":")
            if command == "q":
                raise Stop
            if command in self._commands:
                self._commands[command]()
            elif command == "?":
                self.say(self._help)
            else:
                return line.strip()

    def pose(self, task: Task) -> None:
        presenter = presenter_for(task)
        self.show(presenter.plain_prompt(self.area))
        if task.lab_session and not task.done:
            self.show(presenter.plain_figure(self.area))

    def answer(self, task: JudgedTask, may_pass: bool) -> None:
        """Ask until there is an answer that can be judged. With `may_pass`, an empty line shows the answer."""
        presenter = presenter_for(task)
        while task.phase is Phase.ASKING:
            try:
                if typed := self.ask(presenter.answer_prompt(), free_text=presenter.typed_answer == "words"):
                    task.enter(typed)
                elif may_pass:
                    task.reveal()
            except Unreadable as error:
                self.say(str(error))
        levels = ", ".join(f"{level} {_(name)}" for level, name in CONFIDENCE.items())
        while task.phase is Phase.HOW_SURE:
            level = folded(self.ask(f"{_('How sure are you?')} {levels}:"))
            if level in map(str, CONFIDENCE):
                task.commit(int(level))

    def feedback(self, task: Task) -> None:
        presenter = presenter_for(task)
        if task.lab_session:
            self.show(presenter.plain_figure(self.area))
        if lines := presenter.feedback(self.area):
            self.show(lines)

    def play(self, task: Task) -> None:
        """Let the learner change the lab's settings, until an empty line."""
        from .figures import change_lab

        prompt = _(
            "Enter goes on. Or type KEY=VALUE to change the lab, k to list its keys, p to plot, v for the next view:"
        )
        while task.playable and (typed := self.ask(prompt)):
            try:
                self.show(change_lab(task.playable, typed, self.area.width))
            except UsageError as error:
                self.say(str(error))
