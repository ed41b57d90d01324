"""statlearn restore"""

from argparse import Namespace
from pathlib import Path

from statlearn.config import Config
from statlearn.i18n import _
from statlearn.paths import data_folder
from statlearn.study.backups import restore
from statlearn.study.learner import open_learner
from statlearn.terminal import tell


def run(arguments: Namespace, config: Config) -> None:
    with open_learner(data_folder(), config) as learner:
        backup, events, files = restore(learner.store, Path(arguments.folder) if arguments.folder else None)
        learner.sync()
    message = _("Merged {path}. Log entries brought back: {events}. Files brought back: {files}.")
    tell(message.format(path=backup, events=events, files=files))
