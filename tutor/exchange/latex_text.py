"""The running text of Anki's [latex] blocks, as HTML."""

import re
from collections.abc import Callable
from functools import lru_cache
from html import escape

_GROUP = r"\{(?:[^{}]|\{[^{}]*\})*+\}"
_OPTION = r"\[[^\[\]]*\]"
_THEOREMS = (
    "theorem|lemma|corollary|proposition|definition|example|remark|proof|claim|axiom|exercise|solution|note"
    "|thm|lem|cor|prop|defn"
)
_ENVIRONMENTS = {
    "itemize": "ul", "compactitem": "ul", "description": "ul", "enumerate": "ol", "compactenum": "ol",
    "tabular": "table", "quote": "blockquote",
    **dict.fromkeys(["center", "flushleft", "flushright", "minipage", "table", *_THEOREMS.split("|")], "div"),
}  # fmt: skip
# The tag around a command's argument; and the tag from a switch to the end of its group.
_COMMANDS = {
    "textbf": "b", "textit": "i", "textsl": "i", "emph": "i", "texttt": "code", "underline": "u", "sout": "s",
    "textsuperscript": "sup", "textsubscript": "sub", "enquote": "q", "section": "h1", "subsection": "h2",
    "subsubsection": "h3", "paragraph": "h3", "footnote": "rt", "url": "code",
    **dict.fromkeys(["text", "textrm", "textsf", "textsc", "textup", "textnormal", "textcolor", "mbox"], "span"),
}  # fmt: skip
_SWITCHES = {"bf": "b", "bfseries": "b", "it": "i", "itshape": "i", "em": "i", "tt": "code", "ttfamily": "code"}
_SIGNS = {"---": "—", "--": "–", "``": "“", "''": "”", "~": " ", "\\glqq": "„", "\\grqq": "“"}
_LAYOUT = (
    "noindent|indent|centering|raggedright|hline|toprule|midrule|bottomrule|rm|sf|sc|normalfont|tiny|scriptsize"
    "|footnotesize|small|normalsize|large|Large|LARGE|huge|Huge"
)
_END = r"(?![a-zA-Z])\s*"
# A search for a closer gives up at the next opener or at a limit, so that unclosed ones cannot make it quadratic.
_TOKEN = re.compile(
    rf"""
      \$\$(?P<display>(?:\\.|[^$\\])++)\$\$
    | \$(?P<inline>(?:\\(?:text|mbox)\{{[^{{}}]*\}}|\\.|[^$\\])++)\$
    | \\\[(?P<display2>(?:\\[^\[\]]|[^\\])*+)\\\]
    | \\\((?P<inline2>(?:\\[^()]|[^\\])*+)\\\)
    | \\begin\{{(?P<begin>{"|".join(_ENVIRONMENTS)})\*?\}}
        (?P<takes_widths>(?<=tabular\}})|(?<=minipage\}}))?(?P<option>{_OPTION})?(?(takes_widths){_GROUP})
    | \\end\{{(?P<end>{"|".join(_ENVIRONMENTS)})\*?\}}
    | \\begin\{{(?P<other>[^{{}}]+)\}}(?P<body>(?:[^\\]++|(?!\\end\{{(?P=other)\}}).){{,1000}}+)\\end\{{(?P=other)\}}
    | (?P<item>\\item{_END}(?:\[(?P<label>[^\[\]]*)\])?)
    | (?P<newline>\\\\\*?(?:\[[-\d.]+[a-z]+\])?|\\(?:newline|linebreak){_END})
    | (?P<paragraph>\\(?:par|newpage|smallskip|medskip|bigskip){_END})
    | (?P<layout>\\(?:{_LAYOUT}){_END}|\\(?:vspace\*?|color|label){_GROUP}|\\[-/@!])
    | (?P<space>\\hspace\*?{_GROUP}|\\(?:hfill|q?quad){_END}|\\[\s,;:])
    | \\(?P<command>{"|".join(_COMMANDS)})(?:(?<=textcolor){_GROUP})?\*?\s*\{{
    | \\(?P<switch>{"|".join(_SWITCHES)}){_END}
    | \\verb(?P<fence>[|+!])(?P<verbatim>[^\n]*?)(?P=fence)
    | (?P<accented>\\(?:["'`^~=.]|[cuvHr](?=\{{))(?:\{{\\?\w\}}|\w))
    | (?P<sign>\\g[lr]qq\s*|---?|``|''|[~{{}}&<>])
    | (?P<unknown>\\[a-zA-Z]+(?:{_OPTION})?(?:{_GROUP})*)
    | \\(?P<escaped>.)
    """,
    re.VERBOSE | re.DOTALL,
)


def latex_html(latex: str, formula: Callable[[str, str], str]) -> str:
    """`latex` has no comments or macros. `formula` makes the HTML for some maths, given the dollars that it needs."""
    closers: list[str] = []  # the HTML that ends each open group or environment

    def html(token: re.Match[str]) -> str:
        if maths := token["inline"] or token["inline2"]:
            return formula(maths, "$")
        if maths := token["display"] or token["display2"]:
            return formula(maths, "$$")
        if token["other"]:
            return _other_environment(token, formula)
        if name := token["begin"]:
            closers.append(f"</{_ENVIRONMENTS[name]}>")
            return _opening(name, token["option"] or "")
        if name := token["command"]:
            closers.append(f"</{_COMMANDS[name]}>")
            return f"<{_COMMANDS[name]}>"
        if name := token["switch"]:
            if closers:
                closers[-1] = f"</{_SWITCHES[name]}>" + closers[-1]
            return f"<{_SWITCHES[name]}>"
        if token[0] == "{":
            closers.append("")
            return ""
        if token[0] == "}" or token["end"]:
            return closers.pop() if closers else ""
        in_table = bool(closers) and closers[-1].endswith("</table>")
        if token[0] == "&" and in_table:
            return "<td>"
        if token["newline"]:
            return "<tr><td>" if in_table else "<br>"
        if token["item"]:
            return f"<li><b>{latex_html(token['label'] or '', formula)}</b> "
        if command := token["accented"] or token["unknown"]:
            # What is no letter or sign goes to the maths, which lays it out, or shows it as typed and counts it.
            return escape(_symbol(command)) or formula(command, "$")
        if token["verbatim"]:
            return f"<code>{escape(token['verbatim'])}</code>"
        if token["paragraph"]:
            return "<p></p>"
        if token["layout"] or token["space"]:
            return " " * bool(token["space"])
        return escape(token["escaped"] or _SIGNS.get(token[0].rstrip(), token[0]))

    # A table's last \\ starts no row.
    latex = re.sub(r"\\\\(?:\s|\\hline|\\bottomrule)*+(?=\\end\{tabular\})", "", latex)
    return _TOKEN.sub(html, latex) + "".join(reversed(closers))


def _opening(environment: str, option: str) -> str:
    if environment == "tabular":
        return "<table><tr><td>"
    if re.fullmatch(_THEOREMS, environment):
        name = f" ({escape(option[1:-1])})" if option else ""
        return f"<div><b>{environment.title()}{name}.</b> "
    if environment == "enumerate" and re.search(r"\\alph|^\W*a\W*$", option):
        return '<ol type="a">'
    return f"<{_ENVIRONMENTS[environment]}>"


def _other_environment(token: re.Match[str], formula: Callable[[str, str], str]) -> str:
    match token["other"]:
        case "verbatim":
            return f"<pre>{escape(token['body'])}</pre>"
        case "math":
            return formula(token["body"], "$")
        case "displaymath":
            return formula(token["body"], "$$")
    return formula(token[0], "$$")


@lru_cache(maxsize=256)
def _symbol(command: str) -> str:
    r"""The text of an accent such as \"a, or of a command without arguments such as \ldots. Empty for any other."""
    from pylatexenc.latex2text import LatexNodes2Text

    if not re.fullmatch(r"\\[a-zA-Z]+(?:\{\})?|\\.(?:\{\\?\w\}|\w)", command):
        return ""
    try:
        return str(LatexNodes2Text().latex_to_text(command))
    except (AttributeError, IndexError, KeyError, TypeError):  # it needs arguments
        return ""
