r"""Between double quotes, TOML reads the start of \times, \beta or \neq as an escape, and says nothing."""

import re

from ..i18n import _
from .formulas import formulas, is_display

# Each control character, with what is left of the commands that start with its letter.
_REMAINS = re.compile(
    r"[\b\f\x1b](?=[a-z])"
    r"|(?<![\n\t])\t(?=imes|heta|ext|ilde|frac|binom|riangle|herefore|(?:au|o|op|an|anh|ag)(?![a-zA-Z]))"
    r"|\r(?=[a-zA-Z])"
    r"|\n(?=abla|otin|ewline|ewcommand|onumber|exists|subseteq|(?:eq|eg|leq|geq|sim)(?![a-zA-Z]))"
)
# These could also be the start of a new line of the formula.
_DOUBTFUL = re.compile(r"\n(?=(?:u|e|i|ot|mid)(?![a-zA-Z]))")
# Noncharacters hold their places, since a formula cannot start with white space.
_SURE = "\ufddd"
_UNSURE = "\ufdde"


def lost_backslash(text: str) -> str:
    """The remedy if a formula in `text` has lost a backslash, and otherwise nothing."""
    if "$" not in text or text.isprintable():
        return ""
    marked = _DOUBTFUL.sub(_UNSURE, _REMAINS.sub(_SURE, text))
    if marked != text and any(map(_has_lost_one, formulas(marked))):
        return _("A backslash was read as an escape. Put this text between single quotes: '…'.")
    return ""


def _has_lost_one(formula: re.Match[str]) -> bool:
    text = formula[0]
    was_typed_with_care = "\\" in formula.string or (is_display(formula) and "\n" in text)
    return _SURE in text or (_UNSURE in text and not was_typed_with_care)
