"""statlearn stats"""

from argparse import Namespace

from statlearn import terminal
from statlearn.commands.printing import learner_with_warnings
from statlearn.commands.screens import full_screen, on_terminal
from statlearn.config import Config
from statlearn.study.stats import statistics


def run(arguments: Namespace, config: Config) -> None:
    if on_terminal() and not arguments.json:
        from statlearn.ui.pages.stats import StatsPage

        full_screen(config, StatsPage)
        return
    with learner_with_warnings(config) as learner:
        report = statistics(learner)
    if arguments.json:
        terminal.print_json(report)
    else:
        from statlearn.views.stats import stats_lines

        terminal.print_lines(stats_lines(report, max(60, terminal.size().columns)))
