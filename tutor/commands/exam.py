"""statlearn exam"""

from argparse import Namespace

from ..config import Config
from .screens import full_screen, require_terminal


def run(arguments: Namespace, config: Config) -> None:
    require_terminal("statlearn review --plain --cram --deck LESSON")
    from ..ui.pages.exam import ExamPage, ExamSetupPage

    lessons = list(dict.fromkeys(arguments.lessons))
    full_screen(config, lambda shell: ExamPage(shell, lessons) if lessons else ExamSetupPage(shell))
