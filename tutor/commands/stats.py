"""statlearn stats"""

from argparse import Namespace

from .. import terminal
from ..config import Config
from ..store.queries.stats import statistics
from .printing import workspace_with_warnings
from .screens import full_screen, on_terminal


def run(arguments: Namespace, config: Config) -> None:
    if on_terminal() and not arguments.json:
        from ..ui.pages.stats import StatsPage

        full_screen(config, StatsPage)
        return
    with workspace_with_warnings(config) as workspace:
        report = statistics(workspace)
    if arguments.json:
        terminal.print_json(report)
    else:
        from ..views.stats import stats_lines

        terminal.print_lines(stats_lines(report, max(60, terminal.size().columns)))
