"""Whether a formula can be laid out, for an import of many thousands: most are passed without being parsed."""

import re
from functools import lru_cache

from ...course import cloze
from ...errors import UserError
from . import symbols
from .commands import COMMANDS, INFIXES
from .environments import ENVIRONMENTS, RULES
from .parse import parse
from .tokens import MAX_LENGTH

_KNOWN = {
    *("\\" + name for name in [*symbols.SYMBOLS, *COMMANDS, "right"]),
    *(f"\\{edge}{{{name}{star}}}" for edge in ("begin", "end") for name in ENVIRONMENTS for star in ("", "*")),
    *symbols.SWITCHES, *INFIXES, *RULES,
}  # fmt: skip
_COMMAND = re.compile(r"\\(?:(?:begin|end)\{[^{}]*\}|[a-zA-Z]+|.)")
# A comment may hold any command, and text its accents.
_HAS_OTHER_COMMANDS = re.compile(r"""%|\\[('`"^~]|\\[cv]\b|\\(?:begin|end) """)
_SCRIPT = r" *(?:\\[a-zA-Z]++|\{(?:[^{}]++|\{[^{}]*+\})*+\}|[^\\{ ]) *"
# Slips that known commands and matched pairs do not rule out: a script too many, or a missing argument or bracket.
_SLIP = re.compile(
    rf"([_^]){_SCRIPT}(?:\1|[_^]{_SCRIPT}[_^])|[_^] *(?:[}}&_^]|\\right\b|$)"
    r"|\\(?:frac(?:\{[^{}]*\})?|sqrt|hat|bar|text|math[a-z]+) *(?:[}&_^]|$)"
    r"|\\(?:left|right)(?![a-z]| *(?:[][()|.]|\\[{}|]))|\$"
)


@lru_cache(maxsize=4096)
def can_be_laid_out(latex: str) -> bool:
    """`latex` may hold cloze gaps. A rare malformed formula passes here, and is refused when it is shown."""
    commands = _COMMAND.findall(latex)
    all_known = _KNOWN.issuperset(commands)
    if len(latex) > MAX_LENGTH or not (all_known or _HAS_OTHER_COMMANDS.search(latex)):
        return False
    if all_known and _looks_well_formed(latex, commands):
        return True
    # Formulas that differ only in their numbers share a verdict.
    return _parses(re.sub(r"(?<!c)\d+", "1", latex))


def _looks_well_formed(latex: str, commands: list[str]) -> bool:
    return (
        latex.count("{") - latex.count("\\{") == latex.count("}") - latex.count("\\}")
        and commands.count("\\left") == commands.count("\\right")
        and latex.count("\\begin") == latex.count("\\end")
        and not _SLIP.search(latex)
    )


@lru_cache(maxsize=4096)
def _parses(latex: str) -> bool:
    try:
        parse(cloze.sides(latex, 0)[1] if "::" in latex else latex)
    except UserError:
        return False
    return True
