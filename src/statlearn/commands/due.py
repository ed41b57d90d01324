"""statlearn due"""

from argparse import Namespace

from statlearn.commands.printing import learner_with_warnings
from statlearn.config import Config
from statlearn.study.queue import Queue

PATIENCE_SECONDS = 0.5  # a shell prompt is waiting


def run(arguments: Namespace, config: Config) -> None:
    with learner_with_warnings(config, PATIENCE_SECONDS) as learner:
        print(Queue(learner).count())
