"""statlearn due"""

from argparse import Namespace

from ..config import Config
from ..store.queries.queue import Queue
from .printing import workspace_with_warnings

PATIENCE_SECONDS = 0.5  # a shell prompt is waiting


def run(arguments: Namespace, config: Config) -> None:
    with workspace_with_warnings(config, PATIENCE_SECONDS) as workspace:
        print(Queue(workspace).count())
