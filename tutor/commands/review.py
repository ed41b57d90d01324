"""statlearn review"""

from argparse import Namespace

from ..config import Config
from ..store.workspace import Workspace
from .printing import workspace_with_warnings
from .screens import full_screen, require_terminal


def run(arguments: Namespace, config: Config) -> None:
    def decks(workspace: Workspace) -> list[str] | None:
        if not arguments.deck:
            return None
        return workspace.decks_under(arguments.deck)

    if arguments.plain:
        from ..plain.review import run_review
        from ..sessions.review import Review

        with workspace_with_warnings(config) as workspace:
            run_review(Review(workspace, decks(workspace), arguments.cram))
        return
    require_terminal("statlearn review --plain")
    from ..ui.pages.review import ReviewPage

    full_screen(config, lambda shell: ReviewPage(shell, decks(shell.workspace), arguments.cram))
