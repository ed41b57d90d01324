"""statlearn restore"""

from argparse import Namespace
from pathlib import Path

from statlearn.config import Config
from statlearn.course.pieces import is_card
from statlearn.i18n import _
from statlearn.paths import data_folder
from statlearn.study.learner import open_learner
from statlearn.study.restoring import restore
from statlearn.terminal import tell


def run(arguments: Namespace, config: Config) -> None:
    with open_learner(data_folder(), config, tell) as learner:
        backup, outcome = restore(learner, Path(arguments.folder) if arguments.folder else None)
    cards = sum(
        is_card(after.name) and not after.gone and (not before or before.gone) for before, after in outcome.shifts
    )
    message = _("Merged {path}. Brought back: log entries {events}, files {files}, cards {cards}.")
    summary = message.format(path=backup, events=outcome.events, files=outcome.files_added, cards=cards)
    tell("\n".join([summary, _("For texts that were replaced or removed, see: statlearn recover")]))
