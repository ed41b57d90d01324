"""Opening the store for a command that prints."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..config import Config
from ..paths import data_folder
from ..store.connection import USUAL
from ..store.workspace import Workspace, open_workspace
from ..terminal import tell


@contextmanager
def workspace_with_warnings(config: Config, seconds: float = USUAL.seconds) -> Iterator[Workspace]:
    """A broken file of the learner's is reported on stderr, and the command goes on."""
    with open_workspace(data_folder(), config, tell, seconds) as workspace:
        for warning in workspace.warnings():
            tell(warning)
        yield workspace
