r"""LaTeX macros: \newcommand and its kin are read out of a formula, and their uses are written out."""

import re
from typing import NamedTuple

from ..errors import UserError
from ..i18n import _
from .cloze import MARK_END, MARK_START

# Tokens handled in one expansion, which bounds its time as well as its result.
MAX_EXPANSION = 50_000

_DEFINERS = {
    "\\newcommand", "\\renewcommand", "\\providecommand", "\\def", "\\gdef", "\\let",
    "\\DeclareMathOperator", "\\DeclarePairedDelimiter",
}  # fmt: skip
DEFINITION = re.compile("(?:" + "|".join(map(re.escape, sorted(_DEFINERS))) + ")(?![a-zA-Z])")

_COMMAND = re.compile(r"\\(?:[a-zA-Z]+|.)", re.DOTALL)
_TOKEN = re.compile(r"\\(?:[a-zA-Z]+|.)|#[1-9#]|\s+|.", re.DOTALL)
# A % is a percent sign, unless it starts a line, or stands apart from any number with words or nothing after it.
_COMMENT = (
    rf"(?m)^[ \t]*%[^\n{MARK_START}{MARK_END}]*\n"
    rf"|(?<=[^\d\s)>])[ \t]+%+ ?(?:\w )?[^\W\d_]{{2}}(?:[^\n{{}}{MARK_START}{MARK_END}]|\{{[^\n{{}}]*\}})*+(?=\n)"
    r"|(?<=[{}])%\n"
)
# A macro that is given to one of these without braces is the whole argument, however much it stands for.
ARGUMENT_COUNTS = {
    "\\" + name: count
    for count, names in {
        1: """sqrt hat widehat bar overline underline tilde widetilde vec dot ddot check mathbf mathrm mathbb mathcal
            boldsymbol bm text operatorname underbrace overbrace xrightarrow""",
        2: "frac dfrac tfrac cfrac binom dbinom tbinom overset underset stackrel",
    }.items()
    for name in names.split()
}


class MacroError(UserError):
    """A definition that cannot be read, a use without its arguments, or an expansion past the limit."""


class Macro(NamedTuple):
    body: list[str]
    parameters: int = 0
    default: list[str] | None = None  # of the first parameter, which is then optional
    takes_star: bool = False


Macros = dict[str, Macro]  # by name, with its backslash


def definitions(latex: str) -> Macros:
    """The macros that `latex` defines."""
    macros: Macros = {}
    expand(latex, macros)
    return macros


def expand(latex: str, macros: Macros) -> str:
    """`latex` with its macros written out. Its own definitions are taken out of it, and added to `macros`."""
    return Expander(macros).expand(latex)


def without_comments(latex: str) -> str:
    return re.sub(_COMMENT, "", latex) if "%" in latex else latex


class Expander:
    """Expands formulas in reading order, all within one limit."""

    def __init__(self, macros: Macros) -> None:
        self._macros = macros
        self._spent = 0
        self._waiting: list[str] = []  # the tokens still to read, last first
        self._command = ""  # the one being read, for messages

    def expand(self, latex: str) -> str:
        if not DEFINITION.search(latex) and self._macros.keys().isdisjoint(_COMMAND.findall(latex)):
            return latex
        self._waiting = _tokens(without_comments(latex))[::-1]
        written: list[str] = []
        while self._waiting:
            token = self._command = self._waiting.pop()
            if token in _DEFINERS:
                self._define(token)
            elif token in self._macros:
                self._put_back(self._used(self._macros[token]))
            else:
                self._brace_macros(ARGUMENT_COUNTS.get(token, 0))
                written.append(token)
        return _joined(written)

    def _put_back(self, tokens: list[str]) -> None:
        self._spend(len(tokens) + 1)
        self._waiting += reversed(tokens)

    def _spend(self, tokens: int) -> None:
        self._spent += tokens
        if self._spent > MAX_EXPANSION:
            message = _("Its macros grow past {limit} symbols at {name}. See that no macro uses itself.")
            raise MacroError(message.format(limit=MAX_EXPANSION, name=self._command))

    def _used(self, macro: Macro) -> list[str]:
        """Its body, with the arguments that follow."""
        if macro.takes_star:
            self._skip("*")
        arguments = []
        if macro.default is not None:
            given = self._optional()
            arguments.append(macro.default if given is None else given)
        while len(arguments) < macro.parameters:
            arguments.append(self._argument())
        values = {f"#{number}": argument for number, argument in enumerate(arguments, 1)}
        tokens: list[str] = []
        for token in macro.body:
            self._spend(len(values.get(token, "")))
            tokens += values.get(token, [token])
        return tokens

    def _brace_macros(self, count: int) -> None:
        """Put braces round each of the next `count` arguments that is a bare macro."""
        tokens: list[str] = []
        for _argument in range(count):
            upcoming = self._peek()
            is_macro = upcoming in self._macros and not self._macros[upcoming].parameters
            if upcoming == "{" or is_macro:
                tokens += ["{", *self._argument(), "}"]
            elif upcoming:
                tokens.append(self._waiting.pop())
        if tokens:
            self._put_back(tokens)

    def _define(self, definer: str) -> None:
        starred = self._skip("*")
        name = "".join(self._argument()).strip()
        if not _COMMAND.fullmatch(name):
            raise self._malformed()
        match definer:
            case "\\def" | "\\gdef":
                macro = self._def()
            case "\\let":
                self._skip("=")
                meaning = "".join(self._argument())
                # The space keeps a built-in command as it is, though its name is defined anew later.
                macro = self._macros.get(meaning) or Macro([meaning + " "])
            case "\\DeclareMathOperator":
                macro = Macro(["\\operatorname", *"*" * starred, "{", *self._argument(), "}"])
            case "\\DeclarePairedDelimiter":
                body = ["\\left", *self._argument(), "#2", "\\right", *self._argument()]
                macro = Macro(body, parameters=2, default=[], takes_star=True)
            case _:
                macro = self._newcommand()
        if definer != "\\providecommand" or name not in self._macros:
            self._macros[name] = macro

    def _newcommand(self) -> Macro:
        count = "".join(self._optional() or "0").strip()
        default = self._optional()
        if not re.fullmatch("[0-9]", count):
            raise self._malformed()
        return Macro(self._argument(), int(count), default)

    def _def(self) -> Macro:
        count = 0
        while self._skip(f"#{count + 1}"):
            count += 1
        if self._peek() != "{":
            raise self._malformed()
        return Macro(self._argument(), count)

    def _malformed(self) -> MacroError:
        message = _("This {name} cannot be read. Write it like {example}.")
        return MacroError(message.format(name=self._command, example=r"\newcommand{\norm}[1]{\lVert #1 \rVert}"))

    def _peek(self) -> str:
        """The next token that is not a space, or nothing at the end."""
        while self._waiting and self._waiting[-1].isspace():
            self._waiting.pop()
        return self._waiting[-1] if self._waiting else ""

    def _skip(self, token: str) -> bool:
        return self._peek() == token and bool(self._waiting.pop())

    def _optional(self) -> list[str] | None:
        return self._until("]") if self._skip("[") else None

    def _argument(self) -> list[str]:
        if self._skip("{"):
            return self._until("}")
        if self._skip(MARK_START):
            return [MARK_START, *self._until(MARK_END), MARK_END]
        if self._peek() in ("", "}"):
            raise self._unfinished()
        return [self._waiting.pop()]

    def _until(self, end: str) -> list[str]:
        tokens: list[str] = []
        depth = 0
        while self._waiting:
            token = self._waiting.pop()
            if token == end and depth == 0:
                return tokens
            depth += (token == "{") - (token == "}")
            tokens.append(token)
        raise self._unfinished()

    def _unfinished(self) -> MacroError:
        return MacroError(_("{name} lacks an argument or a closing brace. Add it.").format(name=self._command))


def _tokens(latex: str) -> list[str]:
    # Short tokens keep the limit on their number a limit on the result's length.
    return [" " if token.isspace() else token[:100] for token in _TOKEN.findall(latex)]


def _joined(tokens: list[str]) -> str:
    r"""Tokens as text. \alpha and x must not become \alphax, and a space at either end would undo the dollars."""
    pieces = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        runs_on = token.startswith("\\") and token[-1].isalpha() and following[:1].isalpha()
        pieces.append(token + " " * runs_on)
    text = "".join(pieces).strip()
    ends_in_control_space = (len(text) - len(text.rstrip("\\"))) % 2
    return text + " {}" * ends_in_control_space
