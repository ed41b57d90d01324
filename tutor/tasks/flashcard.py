"""A front to recall a back from. The learner is the judge."""

from typing import TYPE_CHECKING

from .base import Phase, Task

if TYPE_CHECKING:
    from .lab_session import LabSession


class FlashcardTask(Task):
    kind = "flashcard"

    def __init__(
        self,
        front: str,
        back: str,
        lab_session: "LabSession | None" = None,
        *,
        aside: str = "",
        replaces_front: bool = False,
        swapped: bool = False,
    ) -> None:
        super().__init__(front, lab_session)
        self.back = back
        self.phase = Phase.ASKING
        self.aside = aside  # shown beside the front: a term's Chinese names
        self.replaces_front = replaces_front  # a cloze's back repeats its front
        self.swapped = swapped  # which of two runs is panel A

    @property
    def playable(self) -> None:
        return None

    def prepare(self) -> None:
        super().prepare()
        self.with_numbers(self.back)

    def catch_up(self, earlier: Task) -> None:
        if earlier.done:
            self.reveal()

    def texts(self) -> list[str]:
        return [*super().texts(), self.with_numbers(self.back)]
