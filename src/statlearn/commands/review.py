"""statlearn review"""

from argparse import Namespace

from statlearn.commands.printing import learner_with_warnings
from statlearn.commands.screens import full_screen, require_terminal
from statlearn.config import Config
from statlearn.study.learner import Learner


def run(arguments: Namespace, config: Config) -> None:
    def decks(learner: Learner) -> list[str] | None:
        return learner.decks_under(arguments.deck) if arguments.deck else None

    if arguments.plain:
        from statlearn.plain.review import sit
        from statlearn.study.review import Review

        with learner_with_warnings(config) as learner:
            sit(Review(learner, decks(learner), arguments.cram))
        return
    require_terminal("statlearn review --plain")
    from statlearn.ui.pages.review import ReviewPage

    full_screen(config, lambda shell: ReviewPage(shell, decks(shell.learner), arguments.cram))
