r"""The inside of \text, where spaces count and $…$ returns to maths."""

import unicodedata

from ..charset import HIGHLIGHT
from . import symbols
from .reader import Reader
from .rows import styled, words_joined
from .tokens import Token, unexpected
from .tree import Atom, Kind, Row

_MATHS_ENDS = {"$": "$", "\\(": "\\)"}
_SPACES = {"~", "\\\\", "\\newline"}
_STYLES = symbols.TEXT_STYLES | {"underline": "underline"}
_DIACRITICS = {"'": "\u0301", "`": "\u0300", '"': "\u0308", "^": "\u0302", "~": "\u0303", "c": "\u0327", "v": "\u030c"}


def text_argument(parser: Reader) -> Row:
    with parser.nested():
        return words_joined(_piece(parser, parser.tokens.take()))


def _group(parser: Reader) -> Row:
    row: Row = []
    style = ""
    while True:
        token = parser.tokens.take()
        if token.spaced:
            row.append(Atom(" ", Kind.SPACE))
        if token.text == "}":
            return row
        if token.text in symbols.SWITCHES:
            style = symbols.FACES[symbols.SWITCHES[token.text]]
        else:
            row += styled(_piece(parser, token), style)


def _piece(parser: Reader, token: Token) -> Row:
    text = token.text
    if text == "{":
        with parser.nested():
            return _group(parser)
    if text in _MATHS_ENDS:
        return parser.enclosed(_MATHS_ENDS[text])
    if text in _SPACES:
        return [Atom(" ", Kind.SPACE)]
    if text.startswith("\\"):
        return styled(_command(parser, text[1:]), HIGHLIGHT * token.in_gap)
    if text in ("", "}") or not text.isprintable():
        raise unexpected(text)
    return styled([Atom(text, Kind.WORD)], HIGHLIGHT * token.in_gap)


def _command(parser: Reader, name: str) -> Row:
    if name in _STYLES:
        return styled(text_argument(parser), _STYLES[name])
    if name in symbols.SYMBOLS:
        text, kind = symbols.SYMBOLS[name]
        return [Atom(text, kind if kind is Kind.SPACE else Kind.WORD)]
    if name in _DIACRITICS and (letter := parser.tokens.verbatim()).isalpha():
        return [Atom(unicodedata.normalize("NFC", letter + _DIACRITICS[name]), Kind.WORD)]
    if name in ("color", "textcolor"):
        parser.tokens.verbatim()
        return []
    if name in symbols.IGNORED:
        return []
    return parser.command(name)
