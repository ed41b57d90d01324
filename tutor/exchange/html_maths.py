"""The MathJax and LaTeX in Anki's HTML, as <x-maths> elements that hold our markup. Macros are written out."""

import re
from contextlib import suppress
from html import escape

from ..course.cloze import MARK_END, MARK_START, unmarked
from ..course.macros import DEFINITION, Expander, MacroError, Macros, without_comments
from .escaping import CLOSE, HINT, MARK, MARKS, OPENS
from .html_text import plain_text
from .latex_text import latex_html

# Each kind's opener and closer. MathJax leaves code alone.
_DELIMITERS = {
    "inline": (r"\\\((?<!\\\\\()", r"\\\)"),
    "display": (r"\\\[(?<!\\\\\[)", r"\\\]"),
    "inline_latex": (r"\[\$\]", r"\[/\$\]"),
    "display_latex": (r"\[\$\$\]", r"\[/\$\$\]"),
    "inline_element": ("<anki-mathjax>", "</anki-mathjax>"),
    "display_element": ("<anki-mathjax [^<>]*>", "</anki-mathjax>"),
    "text": (r"\[(?i:latex)\]", r"\[/(?i:latex)\]"),
    "code": (r"<code\b", "</code>"),
    "code_block": (r"<pre\b", "</pre>"),
}
# A search gives up at the next opener, so that unclosed ones cannot make it quadratic.
_MATHS = re.compile(
    "|".join(
        rf"{opener}(?P<{kind}>(?:[^\\\[<]++|\\\\|(?!{opener}|{closer}).)*+){closer}"
        for kind, (opener, closer) in _DELIMITERS.items()
    ),
    re.DOTALL,
)
_COMMENT_OR_BLANK_LINE = re.compile(
    r"(?P<kept>\\begin\{verbatim\}(?:(?!\\(?:begin|end)\{verbatim\}).)*+|\\verb\|[^|\n]*\||\\.)"
    rf"|%[^\n{MARKS}]*(?:\n(?![ \t]*\n))?|(?P<blank>\n[ \t]*\n)",
    re.DOTALL,
)
_TEXT = re.compile(r"\\(?:text|mbox)\{(?:[^{}]|\{[^{}]*\})*+\}")
_BRACE = re.compile(r"\{\{[cC][\d,]+::|\\.|[{}]")
# Anki needs a space before a gap's }}, but a space just inside our dollars would undo them.
_SPACE_IN_GAP = re.compile(rf"(?<!\\) (?=[{HINT}{CLOSE}](?![a-zA-Z])|{HINT})|(?<=[{OPENS}]) (?<![a-zA-Z]. )")
_DOLLAR = re.compile(r"\\.|\$|\\$")
_SCRIPT_MACROS = re.compile(
    r"""["']?\b([a-zA-Z]++)["']?\s*:\s*(\[)?\s*(["'])((?:\\.|(?!\3)[^\\\n])*+)\3(?(2)\s*,\s*(\d))"""
)


def with_formulas(html: str, macros: Macros) -> str:
    expander = Expander(dict(macros))

    def converted(found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        if kind.startswith("code"):
            return found[0]
        latex = _expanded(_source(found), expander)
        if kind == "text":
            return latex_html(latex, _element)
        return _element(latex, "$" if kind.startswith("inline") else "$$")

    return _MATHS.sub(converted, html)


def take_definitions(html: str, macros: Macros) -> str:
    """Add the macros that `html` defines to `macros`. Returns it without the formulas that only define."""
    expander = Expander(macros)

    def rest(found: re.Match[str]) -> str:
        defines = DEFINITION.search(found[0]) and not (found.lastgroup or "").startswith("code")
        if defines and not _expanded(_source(found), expander).strip():
            return ""
        return found[0]

    return _MATHS.sub(rest, html)


def preamble_macros(preamble: str) -> Macros:
    """Read a definition at a time, so that one which we cannot read does not cost the others."""
    macros: Macros = {}
    expander = Expander(macros)
    for part in re.split(rf"\n[ \t]*(?={DEFINITION.pattern})", _uncommented(preamble.replace("\n", "\n\n"), "\n")):
        _expanded(part, expander)
    return macros


def script_macros(script: str) -> Macros:
    r"""Those in a script that configures MathJax, as in `macros: {R: "\\mathbb{R}", abs: ["|#1|", 1]}`."""
    settings = script.replace("Macros", "macros").partition("macros")[2]
    definitions = []
    for name, _bracket, _quote, body, count in _SCRIPT_MACROS.findall(settings):
        if "\\" in body or count:
            latex = body.replace("\\\\", "\\")
            definitions.append(rf"\newcommand{{\{name}}}[{count or 0}]{{{latex}}}")
    return preamble_macros("\n".join(definitions))


def with_braces_apart(html: str) -> str:
    r"""Anki ends a gap at the first }}, even that of \frac{1}{\sqrt{n}}. A space between them gives what was meant."""
    return _MATHS.sub(_braces_apart, html) if "}}" in html else html


def _braces_apart(found: re.Match[str]) -> str:
    if "}}" not in found[0] or (found.lastgroup or "").startswith("code"):
        return found[0]
    awaited: list[str] = []  # for each brace that is open, what to write when it closes

    def spaced(token: re.Match[str]) -> str:
        if token[0] == "{":
            awaited.append("} ")
        elif token[0].startswith("{{"):
            awaited.extend("}}")
        elif token[0] == "}" and awaited:
            closer = awaited.pop()
            return closer if token.string.startswith("}", token.end()) else "}"
        return token[0]

    apart = _BRACE.sub(spaced, found[0])
    return found[0] if awaited else apart


def _source(found: re.Match[str]) -> str:
    kind = found.lastgroup or ""
    latex = plain_text(found[kind], "\n")
    if kind == "text":
        return _uncommented(latex, r" \par ")
    if kind.endswith("latex") and "\n" in latex:
        return _uncommented(latex, " ")
    return without_comments(latex)


def _uncommented(latex: str, blank_line: str) -> str:
    """By LaTeX's own rule, in which every % starts a comment."""
    return _COMMENT_OR_BLANK_LINE.sub(lambda part: blank_line if part["blank"] else part["kept"] or "", latex)


def _expanded(latex: str, expander: Expander) -> str:
    """As typed, if it cannot be expanded."""
    if "\\" not in latex:
        return latex
    with suppress(MacroError):
        if not MARK.search(latex):
            return expander.expand(latex)
        # Between the marks that the expander knows, a gap can be a macro's whole argument.
        marked = re.sub(f"(?=[{OPENS}])", MARK_START, latex).replace(CLOSE, CLOSE + MARK_END)
        return unmarked(expander.expand(marked))
    return latex


def _with_maths_outside(text: re.Match[str]) -> str:
    r"""\text{if $x$} as \text{if }{x}, since our maths can hold no dollars."""
    return re.sub(r"(?<!\\)\$([^$]+)\$", r"}{\1}\\text{", text[0]).replace(r"\text{}", "")


def _element(latex: str, dollars: str) -> str:
    latex = " ".join(latex.split())
    if not latex:
        return ""
    if MARK.search(latex):
        latex = _SPACE_IN_GAP.sub("", latex)
    if "$" in latex or latex.endswith("\\"):
        latex = _TEXT.sub(_with_maths_outside, latex)
        latex = _DOLLAR.sub(lambda part: {"$": r"\$", "\\": r"\ {}"}.get(part[0], part[0]), latex)
    return f"<x-maths>{dollars}{escape(latex, quote=False)}{dollars}</x-maths>"
