"""Finding the formulas in a text, and writing out their macros."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from .macros import DEFINITION, Expander, MacroError, Macros

_IN_DOLLARS = r"\\.|[^$\\\n]|\n(?![ \t]*\n)"
_IN_BRACKETS = r"\\[^][()]|[^\\\n]|\n(?![ \t]*\n)"

_MATHS = rf"""
      \$\$ (?P<display> (?:{_IN_DOLLARS}|\$(?!\$))++ ) \$\$

    # Pandoc's rule: no space inside the dollars, and no digit after the closing one.
    | \$ (?!\s)
      # Nor are these formulas: R's Auto$mpg ~ df$x, and the shell's $HOME/$USER.
      (?! (?: (?<=[A-Za-z_)\]]\$) | (?<=[A-Za-z_]\d\$) ) [A-Za-z] [^$\\^{{}}]++ \$ [A-Za-z\\] )
      (?! [A-Z_]{{3,}}+ [/:] \$ [A-Z] )
      # Nor does a price pair with a dollar in code: $5 for `$x`.
      (?! [^$`]*+ (?<=\s) ` [^$`]*+ \$ )
      (?P<inline> (?:{_IN_DOLLARS})++ ) (?<!\s) \$ (?!\d)

    # LaTeX's own brackets, unless they are Markdown's escapes: \[1\], \(see above\), [not]\(a link\).
    | \\\( (?<!\]\\\() (?! [A-Za-z]{{2,}}+ [ ] [a-z]{{3}} [A-Za-z ,.]*+ \\\) )
      (?P<round> (?:{_IN_BRACKETS}|\\[][])++ ) \\\)
    | \\\[ (?= \s | [^]\\\n^=+<>_]*+ (?: [\^=+<>_] | \\[a-zA-Z] ) )
      (?P<square> (?:{_IN_BRACKETS}|\\[()])++ ) \\\]

    # An environment that starts a line, unless Markdown's escapes show that it was imported as text.
    | (?P<environment>
        \\ (?<![^\n]\\) begin \{{ (?P<name> (?:align|alignat|aligned|equation|eqnarray|gather|multline) \*? ) \}}
        (?: \\\\(?![\\{{}},;!|]) | \\(?![\\_*]|(?:begin|end)\{{(?P=name)\}}) | [^\\\n] | \n(?![ \t]*\n) )*+
        \\end \{{ (?P=name) \}}
      )
    """
_FLAGS = re.DOTALL | re.VERBOSE

# A noncharacter holds the place of a formula that only defines macros.
_GONE = "\ufddf"
_GONE_FROM_LINE_START = rf"(?m)^(?:{_GONE}[ \t]*)+\n?"


@cache
def maths_pattern() -> re.Pattern[str]:
    """It is slow to compile, and most cards never need it."""
    return re.compile(_MATHS, _FLAGS)


def maths_in(text: str) -> Iterator[re.Match[str]]:
    """Every stretch that looks like a formula, in code too."""
    return maths_pattern().finditer(text) if "$" in text or "\\" in text else iter([])


def latex_of(formula: re.Match[str]) -> str:
    return formula[formula.lastgroup or 0]


def is_display(formula: re.Match[str]) -> bool:
    return formula.lastgroup not in ("inline", "round")


def formulas(text: str) -> Iterator[re.Match[str]]:
    """The formulas outside code."""
    return filter(_is_formula, _code_or_maths().finditer(text))


def with_formulas_changed(text: str, change: Callable[[re.Match[str]], str]) -> str:
    return _code_or_maths().sub(lambda found: change(found) if _is_formula(found) else found[0], text)


@cache
def _code_or_maths() -> re.Pattern[str]:
    """Markdown does not look inside code or an escape. Compiled on first use, since most launches have none."""
    code = r"(?P<fence>`++|~{3,}+) (?:.*?(?<![`~])(?P=fence)(?![`~]))?"
    return re.compile(rf"(?=[$\\`~]) (?: {code} | {_MATHS} | \\. )", _FLAGS)


def _is_formula(found: re.Match[str]) -> bool:
    return found.lastgroup not in (None, "fence")


class MacroScope:
    """Texts that share their macros, in reading order: a card's two sides, or one text under a header."""

    def __init__(self, macros: Macros | None = None) -> None:
        self._macros = dict(macros or {})
        self._expander = Expander(self._macros)
        self.problems: list[str] = []

    def expanded(self, text: str) -> str:
        """`text` with its macros written out and their definitions gone. A formula that fails stays as typed."""
        if "\\" not in text or not (self._macros or DEFINITION.search(text)):
            return text
        text = with_formulas_changed(text, self._formula)
        return re.sub(_GONE_FROM_LINE_START, "", text).replace(_GONE, "")

    def _formula(self, formula: re.Match[str]) -> str:
        typed = latex_of(formula)
        try:
            latex = self._expander.expand(typed)
        except MacroError as error:
            self.problems.append(str(error))
            return formula[0]
        if latex == typed:
            return formula[0]
        if not latex:
            return _GONE
        if formula.lastgroup == "round":
            return f"\\({latex}\\)"
        dollars = "$$" if is_display(formula) else "$"
        return dollars + latex + dollars
