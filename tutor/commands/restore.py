"""statlearn restore"""

from argparse import Namespace
from pathlib import Path

from ..config import Config
from ..course.pieces import is_card
from ..i18n import _
from ..paths import data_folder
from ..store.editing.restoring import restore
from ..store.workspace import open_workspace
from ..terminal import tell


def run(arguments: Namespace, config: Config) -> None:
    with open_workspace(data_folder(), config, tell) as workspace:
        backup, outcome = restore(workspace, Path(arguments.folder) if arguments.folder else None)
    cards = sum(
        is_card(after.name) and not after.gone and (not before or before.gone) for before, after in outcome.shifts
    )
    message = _("Merged {path}. Brought back: log entries {events}, files {files}, cards {cards}.")
    summary = message.format(path=backup, events=outcome.events, files=outcome.files_added, cards=cards)
    tell("\n".join([summary, _("For texts that were replaced or removed, see: statlearn recover")]))
