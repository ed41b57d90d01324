"""LaTeX that can be shown, but not as its author meant."""

import re

from ..i18n import _

_UNPAIRED = re.compile(r"\$[^$`]*\\[a-zA-Z]{2}[^$`]*\$?")
# After a letter, a colon or a backslash it is more likely part of a Windows path.
_COMMAND = re.compile(r"(?<![A-Za-z:.\\`])\\([a-zA-Z]{2,})(\{[^{}]*\})?")
_UNBRACED = re.compile(r"(?:(?<!\\)[_^]|\\sqrt) *(\d+\.\d+|\d\d+)")


def stray_latex(text: str) -> tuple[str, str] | None:
    """The LaTeX in text that is outside any formula, and the remedy. A backtick stands for literal text."""
    if "\\" not in text:
        return None
    if found := _UNPAIRED.search(text):
        return found[0], _("Pair its dollars, with no space just inside them and no digit after. Write money as \\$.")
    from .maths.symbols import SYMBOLS

    for found in _COMMAND.finditer(text):
        if found[2] or found[1] in SYMBOLS:
            return found[0], _("Put maths between dollars, and code between backticks. Write emphasis as *this*.")
    return None


def in_formula(latex: str) -> str:
    """TeX reads x^10 as x¹0, and so do we, but it is never what was meant."""
    if found := _UNBRACED.search(latex):
        return _("Put {number} in braces, or only its first digit counts.").format(number=found[1])
    return ""
