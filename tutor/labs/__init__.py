"""The labs, found by name. Importing this package does not import numpy."""

from typing import TYPE_CHECKING

from ..errors import UsageError, suggestion
from ..i18n import _
from .index import LOADERS

if TYPE_CHECKING:
    from .model import Lab


def lab_names() -> list[str]:
    return list(LOADERS)


def load_lab(name: str) -> "Lab":
    if name not in LOADERS:
        raise UsageError(_("There is no lab '{name}'. {hint}").format(name=name, hint=suggestion(name, lab_names())))
    return LOADERS[name]()
