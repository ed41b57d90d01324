"""statlearn lab"""

from argparse import Namespace

import numpy as np

from .. import terminal
from ..config import Config
from ..course.model import Run
from ..errors import UsageError
from ..i18n import _
from ..labs import lab_names, load_lab
from ..labs.figure import Series
from ..labs.model import Result
from ..tasks.lab_session import LabSession, read_setting
from .screens import full_screen, on_terminal, require_terminal


def run(arguments: Namespace, config: Config) -> None:
    if arguments.print and arguments.json:
        raise UsageError(_("Give either --print or --json."))
    if arguments.seed < 0:
        raise UsageError(_("The seed is a whole number from 0 up."))
    if arguments.name is None:
        _without_name(arguments, config)
        return
    settings = dict(map(read_setting, arguments.set))
    lab_session = LabSession(Run(lab=arguments.name, set=settings, view=arguments.view), arguments.seed)
    if arguments.json:
        lab_run = lab_session.original()
        head = {"lab": arguments.name, "seed": lab_run.seed, "params": lab_run.settings}
        terminal.print_json(head | {"readouts": lab_run.result.numbers, "series": _series(lab_run.result)})
    elif arguments.help or arguments.print:
        from ..views.labs import lab_help, lab_printout

        width, height = terminal.size()
        if arguments.help:
            print(arguments.usage())
            terminal.print_lines(lab_help(lab_session, width))
        else:
            terminal.print_lines(lab_printout(lab_session, width, height - 1))
    else:
        if arguments.view:
            load_lab(arguments.name).run({}, 0).view(arguments.view)
        require_terminal(f"statlearn lab {arguments.name} --print")
        from ..ui.pages.lab import LabPage

        full_screen(config, lambda shell: LabPage(shell, lab_session), recording=False)


def _without_name(arguments: Namespace, config: Config) -> None:
    if arguments.set or arguments.view:
        raise UsageError(_("Name a lab. Choose from: {names}.").format(names=", ".join(lab_names())))
    if arguments.json:
        terminal.print_json([{"lab": name, "question": _(load_lab(name).question)} for name in lab_names()])
    elif arguments.help or arguments.print or not on_terminal():
        from ..views.labs import lab_list

        if arguments.help:
            print(arguments.usage())
        terminal.print_lines(lab_list(terminal.size().columns))
    else:
        from ..ui.pages.gallery import GalleryPage

        full_screen(config, GalleryPage, recording=False)


def _series(result: Result) -> dict[str, dict[str, list[float]]]:
    found = {}
    for layer in (layer for view in result.views for panel in view.panels for layer in panel.layers):
        if isinstance(layer, Series) and layer.name not in found:
            x = np.asarray(layer.x)
            y = np.asarray(layer.y)
            finite = np.isfinite(x) & np.isfinite(y)
            found[layer.name] = {"x": x[finite].tolist(), "y": y[finite].tolist()}
    return found
