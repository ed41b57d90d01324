"""Opening the store for a command that prints."""

from collections.abc import Iterator
from contextlib import contextmanager

from statlearn.config import Config
from statlearn.paths import data_folder
from statlearn.study.connection import USUAL
from statlearn.study.learner import Learner, open_learner
from statlearn.terminal import tell


@contextmanager
def learner_with_warnings(config: Config, seconds: float = USUAL.seconds) -> Iterator[Learner]:
    """A broken file of the learner's is reported on stderr, and the command goes on."""
    with open_learner(data_folder(), config, tell, seconds) as learner:
        for warning in learner.warnings():
            tell(warning)
        yield learner
