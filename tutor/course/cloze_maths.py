r"""A cloze's sides, where the gaps that are not asked for still hold their maths together: x^{{c2::2n}}."""

import re

from . import cloze
from .formulas import with_formulas_changed
from .macros import ARGUMENT_COUNTS

# Noncharacters stand round those gaps until the formulas have been found.
_OPEN = "\ufdda"
_CLOSE = "\ufddb"
_COMMANDS = "|".join(map(re.escape, ARGUMENT_COUNTS))
_FIRST_ARGUMENT = rf"\\[dt]?frac *[{{{cloze.MARK_START}][^{{}}{cloze.MARK_END}]*[}}{cloze.MARK_END}]"
_AS_ARGUMENT = rf"((?:[_^]|{_COMMANDS}|{_FIRST_ARGUMENT}) *){_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}"
_AFTER_COMMAND = rf"(\\[a-zA-Z]+)[{_OPEN}{_CLOSE}]+(?=[a-zA-Z])"


def cloze_sides(text: str, number: int) -> tuple[str, str]:
    if "$" not in text and "\\" not in text:
        return cloze.sides(text, number)
    hidden, shown = cloze.sides(text, number, around_others=(_OPEN, _CLOSE))
    return _grouped(hidden), _grouped(shown)


def _grouped(text: str) -> str:
    if _OPEN in text:
        text = with_formulas_changed(text, _grouped_formula)
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def _grouped_formula(formula: re.Match[str]) -> str:
    latex = formula[0]
    for _argument in range(2):  # both of a fraction's may be gaps
        latex = re.sub(_AS_ARGUMENT, r"\1{\2}", latex)
    return re.sub(_AFTER_COMMAND, r"\1 ", latex)
