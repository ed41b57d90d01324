"""LaTeX to a tree. Whatever is not understood is refused."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ...course.cloze import MARK_END, MARK_START
from ...course.macros import without_comments
from ...i18n import _
from ..charset import HIGHLIGHT, shown
from . import symbols
from .commands import COMMANDS, INFIXES
from .environments import environment, equations
from .errors import MathsError
from .rows import append, in_face, settled, styled
from .tokens import Tokens, unexpected
from .tree import Atom, Kind, Node, Row, Scripts, symbol

MAX_DEPTH = 30

_MISPLACED = {"", "}", "&", "^", "_", "$", "\\right", *INFIXES}
# A cloze gap's hint is words, whose spaces count.
_HINT = re.compile(rf"(?<={MARK_START})\[[^\W\d_]+(?: [^\W\d_]+)+\](?={MARK_END})")
# What a keyboard or a word processor gives for a sign.
_RETYPED = {"-": "−", "–": "−", "'": "′", "’": "′", "~": " ", "⋅": "·", "∣": "|", "∥": "‖"}
_PRIMES = ("'", "’")


def parse(latex: str) -> Row:
    """`latex` has had its macros written out."""
    tokens = Tokens(_HINT.sub(r"\\text{\g<0>}", without_comments(latex)))
    grid = equations(Parser(tokens), "")
    if len(grid.rows) == len(grid.rows[0]) == 1:
        return grid.rows[0][0] or [Atom("")]
    return [grid]


class Parser:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.tag: Row = []  # an equation's number, waiting for the end of its line
        self._depth = 0

    @contextmanager
    def nested(self) -> Iterator[None]:
        outer = self._depth
        self._descend_to(outer + 1)
        yield
        self._depth = outer

    def _descend_to(self, depth: int) -> None:
        self._depth = depth
        if depth > MAX_DEPTH:
            raise MathsError(_("It is nested more than {limit} deep. Split it up.").format(limit=MAX_DEPTH))

    def until(self, ends: Collection[str]) -> Row:
        row: Row = []
        outer = self._depth
        opened = 0
        while (token := self.tokens.next.text) not in ends:
            if token in INFIXES:
                self.tokens.take()
                with self.nested():
                    row = [INFIXES[token](settled(row), settled(self.until(ends)))]
                continue
            for node in self._term(ends):
                opened = max(0, opened + (node.kind is Kind.OPEN) - (node.kind is Kind.CLOSE))
                self._descend_to(outer + opened)
                append(row, node)
        self._depth = outer
        return row

    def enclosed(self, end: str) -> Row:
        row = self.until({end})
        self.tokens.take()
        return row

    def argument(self) -> Row:
        return settled(self.unsettled_argument())

    def unsettled_argument(self) -> Row:
        """One item, or the whole of a cloze gap."""
        is_gap = self.tokens.next.starts_gap and self.tokens.next.text != "{"
        row = self._item()
        while is_gap and self._gap_goes_on():
            if row and self.tokens.next.text in ("^", "_"):
                row.append(self._scripts(row.pop()))
            else:
                row += self._item()
        return row

    def _gap_goes_on(self) -> bool:
        token = self.tokens.next
        return token.in_gap and not token.starts_gap and token.text not in ("}", "&", "\\\\", "\\right")

    def _term(self, ends: Collection[str]) -> Row:
        """An item with its scripts, or all that a change of typeface governs."""
        token = self.tokens.next
        if token.text in symbols.SWITCHES:
            self.tokens.take()
            with self.nested():
                return in_face(self.until({*ends, *INFIXES, *symbols.SWITCHES}), symbols.SWITCHES[token.text])
        if number := self.tokens.number():
            nodes = styled([Atom(number)], HIGHLIGHT * token.in_gap)
        elif token.text in ("^", "_"):
            nodes = []
        else:
            nodes = self._item()
        while self.tokens.next.text in symbols.PLACEMENTS:
            self.tokens.take()
        if self.tokens.next.text in ("^", "_", *_PRIMES):
            nodes.append(self._scripts(nodes.pop() if nodes else Atom("")))
        return nodes

    def _scripts(self, base: Node) -> Node:
        primes: Row = []
        found: dict[str, Row] = {}
        while (mark := self.tokens.next.text) in ("^", "_") or (mark in _PRIMES and "^" not in found):
            if mark in found:
                raise MathsError(_("It has two '{mark}' in a row. Group them with braces.").format(mark=mark))
            if mark in _PRIMES:
                primes += self._item()
            else:
                self.tokens.take()
                found[mark] = self.argument()
        while found.get("^") and symbol(found["^"][0]) == "′":
            primes.append(found["^"].pop(0))
            if not found["^"]:
                del found["^"]
        if primes:
            base = _primed(base, primes)
        return Scripts(base, found.get("_"), found.get("^")) if found else base

    def _item(self) -> Row:
        """One token with its arguments. A group's nodes join the row around them."""
        token = self.tokens.take()
        text = token.text
        if text in _MISPLACED or text.startswith("\\end{"):
            raise unexpected(text)
        with self.nested():
            if text == "{":
                return self._group()
            if text.startswith("\\begin{"):
                row = [environment(self, text[7:-1])]
            elif text.startswith("\\"):
                row = self.command(text[1:])
            else:
                row = [self._character(text)]
        # A gap that ends part-way through a construct marks only its own tokens.
        return styled(row, HIGHLIGHT * (token.in_gap and self.tokens.last.in_gap))

    def _group(self) -> Row:
        row = self.enclosed("}")
        if len(row) == 1 and row[0].kind in (Kind.BINARY, Kind.RELATION, Kind.PUNCTUATION):
            row[0].kind = Kind.SIGN
        return row

    def _character(self, char: str) -> Atom:
        if not char.isprintable():
            raise unexpected(char)
        char = _RETYPED.get(char, char)
        while self.tokens.next.text and unicodedata.combining(self.tokens.next.text[0]):
            char += self.tokens.take().text
        return Atom(char, symbols.kind_of(char))

    def command(self, name: str) -> Row:
        if name in symbols.SYMBOLS:
            return [Atom(*symbols.SYMBOLS[name])]
        if name in COMMANDS:
            return COMMANDS[name](self, name)
        if face := symbols.SWITCHES.get("\\" + name):  # as an argument by itself: k^\rm{th}
            return in_face(self.unsettled_argument(), face)
        if name in ("begin", "end"):
            raise MathsError(_("Give \\begin and \\end a name in braces, such as {cases}."))
        message = _("\\{name} is not supported. Check its spelling, or define it with \\newcommand.")
        raise MathsError(message.format(name=shown(name)))


def _primed(base: Node, primes: Row) -> Node:
    """Primes go before a subscript, as after it they would belong to the subscript: x′ᵢ is not xᵢ′."""
    if type(base) is Scripts and not base.above:
        base.base = _primed(base.base, primes)
        return base
    return Scripts(base, above=primes)
