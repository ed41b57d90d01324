"""The labs, found by name. Importing this package does not import numpy."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from statlearn.errors import UsageError, suggestion
from statlearn.i18n import _

if TYPE_CHECKING:
    from statlearn.labs.model import Lab


def lab_names() -> list[str]:
    return sorted(path.stem.replace("_", "-") for path in (Path(__file__).parent / "catalogue").glob("[a-z]*.py"))


def load_lab(name: str) -> "Lab":
    if name not in (names := lab_names()):
        raise UsageError(_("There is no lab '{name}'. {hint}").format(name=name, hint=suggestion(name, names)))
    lab: Lab = import_module(f"statlearn.labs.catalogue.{name.replace('-', '_')}").LAB
    return lab
