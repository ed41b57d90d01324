"""Picking one option: what questions and predictions share."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar

from ..course.model import Option, Outcome
from ..course.normalise import folded
from ..errors import Unreadable, UserError
from ..i18n import _
from .base import JudgedTask

if TYPE_CHECKING:
    from .lab_session import LabSession

OptionType = TypeVar("OptionType", bound=Option | Outcome)


class ChoiceTask(JudgedTask, Generic[OptionType]):
    def __init__(
        self,
        text: str,
        explain: str,
        options: Sequence[OptionType],
        random: Random,
        lab_session: "LabSession | None" = None,
    ) -> None:
        super().__init__(text, explain, lab_session)
        self.options = random.sample(options, len(options))
        self.cursor = 0

    def holds(self, option: OptionType) -> bool:
        raise NotImplementedError

    @property
    def chosen(self) -> OptionType | None:
        return next((option for option in self.options if option.id == self.response), None)

    @property
    def answer(self) -> OptionType:
        holding = [option for option in self.options if self.holds(option)]
        if len(holding) != 1:
            message = _("{count} options hold for this run, and exactly one must. Change their 'when'.")
            raise UserError(message.format(count=len(holding)))
        return holding[0]

    def prepare(self) -> None:
        super().prepare()
        for option in (self.answer, *self.options):
            self.with_numbers(option.explain)

    def move(self, direction: int) -> None:
        self.cursor = (self.cursor + direction) % len(self.options)

    def choose(self) -> None:
        self.respond(self.options[self.cursor].id)

    def enter(self, typed: str) -> None:
        """An option's number, as the plain interface takes it."""
        numbers = [str(number + 1) for number in range(len(self.options))]
        number = folded(typed).rstrip(".")
        if number not in numbers:
            raise Unreadable(_("Type a number from 1 to {count}.").format(count=len(numbers)))
        self.cursor = numbers.index(number)
        self.choose()

    def judge(self) -> bool:
        return self.answer is self.chosen

    def accepts(self, response: object) -> bool:
        return any(option.id == response for option in self.options)

    def replay(self, response: object, sure: int | None) -> None:
        super().replay(response, sure)
        self.cursor = self.options.index(self.chosen) if self.chosen else 0

    def texts(self) -> list[str]:
        texts = super().texts()
        for option in self.options:
            texts += [option.text, self.with_numbers(option.explain)]
        return texts
