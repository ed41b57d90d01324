"""Starting the full-screen interface."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from typing import TYPE_CHECKING

from .. import terminal
from ..config import Config
from ..errors import UsageError
from ..i18n import _
from ..paths import data_folder
from ..store.connection import Patience
from ..store.workspace import open_workspace

if TYPE_CHECKING:
    from ..ui.page import Page
    from ..ui.shell import Shell

PATIENCE_SECONDS = 2


def on_terminal() -> bool:
    """Whether a full screen can be shown."""
    return _is_interactive() and not terminal.is_dumb()


def _is_interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def require_terminal(instead: str) -> None:
    if not _is_interactive():
        message = _("This needs a terminal. Over SSH, add -t to ssh. Without a terminal, use: {instead}")
        raise UsageError(message.format(instead=instead))
    if terminal.is_dumb():
        message = _("TERM says that this terminal cannot show a full screen. Use: {instead}")
        raise UsageError(message.format(instead=instead))


def full_screen(config: Config, *pages: "Callable[[Shell], Page]", recording: bool = True) -> None:
    """Open `pages`, the last on top. Without `recording` the store is not opened."""
    from ..ui.app import Tutor
    from ..ui.pages.places import ROUTES
    from ..ui.shell import Shell

    with open_workspace(data_folder(), config, terminal.tell) if recording else nullcontext() as workspace:
        shell = Shell(config, workspace, ROUTES)
        for page in pages:
            shell.push(page(shell))
        if workspace:
            # From here on ctrl+c is only a key, and cannot end a wait.
            workspace.store.db.patience = Patience(PATIENCE_SECONDS)
            shell.notify("\n".join(workspace.warnings()), "bad")
        app = Tutor(shell, config.theme)
        app.run(mouse=False)  # so that the terminal's own selection and copying still work
        if shell.fatal:
            raise shell.fatal
        if app.return_code:
            raise SystemExit(app.return_code)
