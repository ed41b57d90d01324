"""statlearn"""

from argparse import Namespace

from statlearn.commands.screens import full_screen, require_terminal
from statlearn.config import Config


def run(arguments: Namespace, config: Config) -> None:
    require_terminal("statlearn learn --plain, statlearn review --plain")
    from statlearn.ui.pages.home import HomePage

    full_screen(config, HomePage)
