"""The tasks that need no judging, and the course that every answer takes."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from statlearn.course.model import Move
    from statlearn.study.bench import Bench

# A learner's run has one of these seeds, and `statlearn check` tries them all.
SEEDS = range(8)


class Phase(Enum):
    ASKING = auto()
    HOW_SURE = auto()
    DONE = auto()


class Task:
    """Text to read."""

    def __init__(self, text: str, bench: "Bench | None" = None) -> None:
        self.text, self.bench = text, bench
        self.phase = Phase.DONE
        self.right: bool | None = None
        self.seed = 0  # of a card's numbers and order of options

    @property
    def done(self) -> bool:
        return self.phase is Phase.DONE

    @property
    def has_figure(self) -> bool:
        return self.bench is not None

    @property
    def playable(self) -> "Bench | None":
        """The lab, when it is in the learner's hands."""
        return self.bench if self.done else None

    def prepare(self) -> None:
        """Run its lab now, so that a fault in the content shows before the learner has answered."""
        if self.bench:
            self.bench.original().result.view(self.bench.view)
            self.bench.compute()

    def catch_up(self, earlier: "Task") -> None:
        """Take over what the learner did in the task for an earlier text of the same card."""

    def with_numbers(self, text: str) -> str:
        """`text` with the numbers of the run that the lesson set."""
        if self.bench is None or "<<" not in text:
            return text
        from statlearn.course.expressions import filled

        return filled(text, self.bench.original().names)


class Exploring(Task):
    """A lab to play with."""

    @property
    def live_text(self) -> str:
        """The text with the numbers of the run on screen."""
        from statlearn.course.expressions import PLACEHOLDER, ExpressionError, filled

        try:
            return filled(self.text, self.bench.trial.names if self.bench and self.bench.trial else {})
        except ExpressionError:  # no run yet, or a setting at which a ratio has no value
            return PLACEHOLDER.sub("?", self.text)


class Unfolding(Task):
    """A derivation, opened a line at a time."""

    def __init__(self, text: str, lines: list["Move"]) -> None:
        super().__init__(text)
        self.lines, self.opened = lines, 0

    def unfold(self, count: int = 1) -> None:
        self.opened = max(0, min(len(self.lines), self.opened + count))


class Recalling(Task):
    """A front to recall a back from. The learner is the judge."""

    def __init__(self, front: str, back: str, bench: "Bench | None" = None) -> None:
        super().__init__(front, bench)
        self.back, self.phase = back, Phase.ASKING
        self.aside = ""  # shown beside the front: a term's Chinese names
        self.replaces_front = False  # a cloze's back repeats its front
        self.swapped = False  # which of two runs is panel A

    @property
    def playable(self) -> None:
        return None

    def prepare(self) -> None:
        super().prepare()
        self.with_numbers(self.back)

    def reveal(self) -> None:
        self.phase = Phase.DONE

    def catch_up(self, earlier: Task) -> None:
        if earlier.done:
            self.reveal()


class Answering(Task):
    """Something that is judged: respond, say how sure, and only once that is recorded, see the result."""

    numeric = False
    tolerance: float | str | None = None  # told to the learner beforehand

    def __init__(self, text: str, explain: str, bench: "Bench | None" = None) -> None:
        super().__init__(text, bench)
        self.explain, self.phase = explain, Phase.ASKING
        self.response: Any = None  # JSON, for the log
        self.sure: int | None = None
        self.asks_how_sure = False
        self.preview = ""
        self.record: Callable[[Answering], None] | None = None

    def prepare(self) -> None:
        super().prepare()
        self.with_numbers(self.explain)

    @property
    def has_figure(self) -> bool:
        return self.bench is not None and (self.done or bool(self.preview))

    def judge(self) -> bool:
        raise NotImplementedError

    def respond(self, response: object) -> None:
        self.response = response
        if self.asks_how_sure:
            self.phase = Phase.HOW_SURE
        else:
            self.commit(None)

    def enter(self, typed: str) -> None:
        """Respond with typed text. Raises `Unreadable` if it has to be asked for again."""
        self.respond(typed.strip())

    def reconsider(self) -> None:
        self.phase = Phase.ASKING

    def give_up(self) -> None:
        self.response = None
        self.commit(None)

    def commit(self, sure: int | None) -> None:
        self.sure = sure
        self.right = self.response is not None and self.judge()
        if self.record:
            self.record(self)
        self.phase = Phase.DONE

    def accepts(self, response: object) -> bool:
        """Whether a logged response still makes sense, since the lesson may have been edited."""
        raise NotImplementedError

    def catch_up(self, earlier: Task) -> None:
        if isinstance(earlier, Answering) and earlier.done:
            self.replay(earlier.response, earlier.sure)

    def replay(self, response: object, sure: int | None) -> None:
        if response is None or self.accepts(response):
            self.response, self.sure, self.phase = response, sure, Phase.DONE
            self.right = response is not None and self.judge()
