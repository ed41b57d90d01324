"""The commands that are more than a symbol. Each reads its arguments from the parser, and gives a row."""

import re
import unicodedata
from collections.abc import Callable

from ...i18n import _
from ..charset import HIGHLIGHT
from . import symbols
from .environments import environment_body
from .errors import MathsError
from .reader import Reader
from .rows import as_one, in_face, settled, styled
from .text import text_argument
from .tree import (  # fmt: skip
    Accent,
    Atom,
    Binomial,
    Brace,
    Fenced,
    Fraction,
    Grid,
    Kind,
    Node,
    Root,
    Row,
    Scripts,
    Stack,
    bracketed,
    symbol,
)

MathsCommand = Callable[[Reader, str], Row]

COMMANDS: dict[str, MathsCommand] = {}
# These stand between their two arguments: {n \choose k}.
INFIXES: dict[str, Callable[[Row, Row], Node]] = {
    "\\over": Fraction,
    "\\choose": Binomial,
    "\\atop": lambda top, bottom: Grid([[top], [bottom]], "c"),
    "\\brace": lambda top, bottom: Fenced(Atom("{"), [Grid([[top], [bottom]], "c")], Atom("}")),
    "\\brack": lambda top, bottom: Fenced(Atom("["), [Grid([[top], [bottom]], "c")], Atom("]")),
}

_DELIMITERS = frozenset("()[]{}⟨⟩<>⌊⌋⌈⌉⟦⟧|‖/\\↑↓.")
_DELIMITER_KINDS = {"l": Kind.OPEN, "r": Kind.CLOSE, "m": Kind.RELATION}
_CLASSES = {
    "mathop": Kind.LARGE, "mathbin": Kind.BINARY, "mathrel": Kind.RELATION, "mathpunct": Kind.PUNCTUATION,
    "mathopen": Kind.OPEN, "mathclose": Kind.CLOSE,
}  # fmt: skip
_LENGTH = re.compile(r"[-+]? ?[\d.]+ ?[a-z]{2}")
_PAIRS = {
    "bra": "⟨|", "ket": "|⟩", "braket": "⟨⟩", "Bra": "⟨|", "Ket": "|⟩", "Braket": "⟨⟩", "set": "{}", "Set": "{}",
    "abs": "||", "norm": "‖‖",
}  # fmt: skip


def _reads(*names: str) -> Callable[[MathsCommand], MathsCommand]:
    def register(command: MathsCommand) -> MathsCommand:
        COMMANDS.update(dict.fromkeys(names, command))
        return command

    return register


@_reads(*symbols.IGNORED)
def _nothing(parser: Reader, name: str) -> Row:
    return []


@_reads("color", "label", "vspace", "vphantom", "require")
def _unseen(parser: Reader, name: str) -> Row:
    parser.tokens.skip("*")
    parser.tokens.skip_option()
    parser.tokens.verbatim()
    return []


@_reads("textcolor", "href", "class", "style", "cssId")
def _second_argument(parser: Reader, name: str) -> Row:
    _unseen(parser, name)
    return parser.unsettled_argument()


@_reads("smash", "mathclap", "mathllap", "mathrlap", "ensuremath", "mathord", "mathinner", "bbox", "vcenter")
def _argument(parser: Reader, name: str) -> Row:
    parser.tokens.skip_option()
    return parser.unsettled_argument()


@_reads("hspace", "hskip", "kern", "mkern", "mskip", "mspace")
def _length(parser: Reader, name: str) -> Row:
    parser.tokens.skip("*")
    length = parser.tokens.matching(_LENGTH) or parser.tokens.verbatim()
    if length.lstrip().startswith("-"):
        return []
    is_wide = length.rstrip().endswith(("em", "cm", "in"))
    return [Atom("  " if is_wide else " ", Kind.SPACE)]


@_reads("phantom", "hphantom")
def _phantom(parser: Reader, name: str) -> Row:
    parser.tokens.verbatim()
    return [Atom(" ", Kind.SPACE)]


@_reads("\\", "newline", "cr")
def _line_break(parser: Reader, name: str) -> Row:
    """Within a group, where no new row can start."""
    return [Atom("  ", Kind.SPACE)]


@_reads("tag")
def _tag(parser: Reader, name: str) -> Row:
    bare = parser.tokens.skip("*")
    label = text_argument(parser)
    parser.tag = [Atom("    ", Kind.SPACE), *(label if bare else [bracketed(label)])]
    return []


@_reads("unicode")
def _code_point(parser: Reader, name: str) -> Row:
    code = parser.tokens.verbatim().strip()
    char = ""
    if re.fullmatch("x[0-9a-fA-F]{1,5}", code):
        char = chr(int(code[1:], 16))
    elif re.fullmatch("[0-9]{1,6}", code):
        char = chr(int(code))
    if not char or not char.isprintable():
        raise MathsError(_("Give \\unicode the number of a character, such as {x2AEB}."))
    return [Atom(char, symbols.kind_of(char))]


@_reads("eqref")
def _reference(parser: Reader, name: str) -> Row:
    return [bracketed(text_argument(parser))]


@_reads(*symbols.TEXT_STYLES)
def _text(parser: Reader, name: str) -> Row:
    return styled(text_argument(parser), symbols.TEXT_STYLES[name])


@_reads("colorbox")
def _coloured_text(parser: Reader, name: str) -> Row:
    _unseen(parser, name)
    return text_argument(parser)


@_reads(*symbols.FACES)
def _face(parser: Reader, name: str) -> Row:
    return in_face(parser.unsettled_argument(), name)


@_reads("operatorname", "operatornamewithlimits")
def _operator(parser: Reader, name: str) -> Row:
    has_limits = parser.tokens.skip("*") or name != "operatorname"
    row = in_face(parser.argument(), "mathrm")
    return [as_one(row, Kind.LARGE if has_limits else Kind.FUNCTION)]


@_reads(*_CLASSES)
def _classed(parser: Reader, name: str) -> Row:
    row = parser.argument()
    return [as_one(row, _CLASSES[name])] if row else []


@_reads(*symbols.ACCENTS)
def _accent(parser: Reader, name: str) -> Row:
    return [Accent(symbols.ACCENTS[name], parser.argument())]


@_reads("frac", "dfrac", "tfrac", "cfrac", "nicefrac", "sfrac")
def _fraction(parser: Reader, name: str) -> Row:
    return [Fraction(parser.argument(), parser.argument())]


@_reads("binom", "dbinom", "tbinom")
def _binomial(parser: Reader, name: str) -> Row:
    return [Binomial(parser.argument(), parser.argument())]


@_reads("sqrt")
def _root(parser: Reader, name: str) -> Row:
    if degree := _option(parser):
        return [Scripts(bracketed(parser.argument()), above=[Fraction([Atom("1")], degree)])]
    return [Root(parser.argument())]


@_reads("underbrace", "overbrace", "underbracket", "overbracket")
def _brace(parser: Reader, name: str) -> Row:
    under = name.startswith("under")
    body = parser.argument()
    parser.tokens.skip("\\limits")
    label = parser.argument() if parser.tokens.skip("_" if under else "^") else []
    return [Brace(body, label, under)]


@_reads("cancelto")
def _cancelled_to(parser: Reader, name: str) -> Row:
    value = parser.argument()
    return [Brace(parser.argument(), value, under=False)]


@_reads("overset", "stackrel", "underset")
def _stack(parser: Reader, name: str) -> Row:
    label = parser.argument()
    row = parser.unsettled_argument()
    base = as_one(settled(row)) if len(row) != 1 else row[0]
    if base.kind is Kind.SIGN:  # braces made it one
        base.kind = symbols.kind_of(symbol(base) or " ")
    if base.kind is Kind.WORD:  # such as "minimize"
        base.kind = Kind.LARGE
    if name == "underset":
        return [Stack(base, below=label)]
    return [Stack(base, above=label)]


@_reads(*symbols.LABELLED_ARROWS)
def _arrow(parser: Reader, name: str) -> Row:
    below = _option(parser)
    return [Stack(Atom(symbols.LABELLED_ARROWS[name], Kind.RELATION), below, parser.argument())]


@_reads("pmod", "pod")
def _modulus(parser: Reader, name: str) -> Row:
    word: Row = [Atom("mod", Kind.WORD), Atom(" ", Kind.SPACE)] if name == "pmod" else []
    return [Atom(" ", Kind.SPACE), bracketed([*word, *parser.argument()])]


@_reads("not", "centernot")
def _negated(parser: Reader, name: str) -> Row:
    row = parser.unsettled_argument()
    if not row or not isinstance(first := row[0], Atom) or len(first.text) != 1:
        raise MathsError(_("\\not can only strike one symbol. Put it before a relation such as \\in."))
    first.text = "∤" if first.text == "|" else unicodedata.normalize("NFC", first.text + symbols.STRIKE)
    return row


@_reads("left")
def _fenced(parser: Reader, name: str) -> Row:
    left = _delimiter(parser)
    body = settled(parser.enclosed("\\right"))
    right = _delimiter(parser)
    return [Fenced(left, body, right)] if left.text or right.text else body


@_reads("middle", *symbols.SIZES)
def _sized(parser: Reader, name: str) -> Row:
    delimiter = _delimiter(parser)
    if name == "middle":
        delimiter.kind = Kind.RELATION
    delimiter.kind = _DELIMITER_KINDS.get(name[-1], delimiter.kind)
    return [delimiter]


@_reads(*_PAIRS)
def _paired(parser: Reader, name: str) -> Row:
    parser.tokens.skip("*")
    left, right = list(_PAIRS[name])
    return [Fenced(Atom(left), parser.argument(), Atom(right))]


@_reads("substack", "matrix", "pmatrix", "displaylines", "eqalign")
def _rows(parser: Reader, name: str) -> Row:
    parser.tokens.expect("{")
    return [environment_body(parser, name, "}")]


def _option(parser: Reader) -> Row:
    return settled(parser.enclosed("]")) if parser.tokens.skip("[") else []


def _delimiter(parser: Reader) -> Atom:
    token = parser.tokens.take()
    text, kind = symbols.SYMBOLS.get(token.text[1:]) or (token.text, symbols.kind_of(token.text or " "))
    if token.text in ("{", "}") or text not in _DELIMITERS:
        raise MathsError(_("A bracket must follow \\left, \\right, \\middle or \\big. Write braces as \\{ and \\}."))
    atom = Atom({".": "", "<": "⟨", ">": "⟩"}.get(text, text), {"<": Kind.OPEN, ">": Kind.CLOSE}.get(text, kind))
    atom.style = HIGHLIGHT * token.in_gap
    return atom
