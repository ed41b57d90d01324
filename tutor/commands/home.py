"""statlearn"""

from argparse import Namespace

from ..config import Config
from .screens import full_screen, require_terminal


def run(arguments: Namespace, config: Config) -> None:
    require_terminal("statlearn learn --plain, statlearn review --plain")
    from ..ui.pages.home import HomePage

    full_screen(config, HomePage)
