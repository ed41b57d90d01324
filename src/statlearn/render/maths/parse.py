"""LaTeX to a tree. Whatever is not understood is refused."""

import re
import unicodedata
from collections.abc import Collection

from statlearn.course.cloze import MARK_END, MARK_START
from statlearn.i18n import _
from statlearn.render.charset import HIGHLIGHT, ascii_only, shown
from statlearn.render.maths import symbols
from statlearn.render.maths.errors import MathsError
from statlearn.render.maths.rows import append, settled, styled, words_joined
from statlearn.render.maths.tokens import Tokens, unexpected
from statlearn.render.maths.tree import (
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
)  # fmt: skip

MAX_DEPTH = 30

_MISPLACED = {"", "}", "&", "^", "_", "$", "$$", "\\\\", "\\right", MARK_END}
# A cloze gap's hint is words, whose spaces count.
_HINT = re.compile(rf"(?<={MARK_START})\[[^\W\d_]+(?: [^\W\d_]+)+\](?={MARK_END})")
_RETYPED = {"-": "−", "'": "′", "~": " "}


def parse(latex: str) -> Row:
    rows = _Parser(Tokens(_HINT.sub(r"\\text{\g<0>}", latex))).cells("")
    if not any(cell for row in rows for cell in row):
        raise MathsError(_("It is empty. Write a formula, or remove it."))
    return rows[0][0] if len(rows) == len(rows[0]) == 1 else [Grid(rows, "rl", equations=True)]


class _Parser:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.depth = 0

    def cells(self, end: str) -> list[list[Row]]:
        rows: list[list[Row]] = [[]]
        while True:
            rows[-1].append(settled(self.until({"&", "\\\\", end})))
            separator = self.tokens.take().text
            if separator == end:
                return rows[:-1] if len(rows) > 1 and rows[-1] == [[]] else rows
            if separator == "\\\\":
                rows.append([])
                if self.tokens.next == ("[", False):
                    raise MathsError(_("Rows cannot be spaced by hand. Remove the […] after \\\\."))

    def until(self, ends: Collection[str]) -> Row:
        row: Row = []
        outer, opened = self.depth, 0
        while self.tokens.next.text not in ends:
            if number := self.tokens.number():
                nodes: Row = [Atom(number)]
            else:
                nodes = [] if self.tokens.next.text in ("^", "_") else self.item()
            while self.tokens.next.text in symbols.PLACEMENTS:
                self.tokens.take()
            if self.tokens.next.text in ("^", "_", "'"):
                nodes.append(self.scripts(nodes.pop() if nodes else Atom("")))
            for node in nodes:
                opened = max(0, opened + (node.kind is Kind.OPEN) - (node.kind is Kind.CLOSE))
                self.depth = outer + opened
                self.check_depth()
                append(row, node)
        self.depth = outer
        return row

    def enclosed(self, end: str) -> Row:
        row = self.until({end})
        self.tokens.take()
        return row

    def check_depth(self) -> None:
        if self.depth > MAX_DEPTH:
            raise MathsError(_("It is nested more than {limit} deep. Split it up.").format(limit=MAX_DEPTH))

    def scripts(self, base: Node) -> Node:
        primes: Row = []
        while self.tokens.skip("'"):
            primes.append(Atom("′", Kind.POSTFIX))
        found: dict[str, Row] = {}
        while (mark := self.tokens.next.text) in ("^", "_"):
            if mark in found:
                raise MathsError(_("It has two '{mark}' in a row. Group them with braces.").format(mark=mark))
            self.tokens.take()
            found[mark] = self.whole_argument()
        if primes:
            base = Scripts(base, above=primes)
        return Scripts(base, found.get("_"), found.get("^")) if found else base

    def argument(self) -> Row:
        return settled(self.item())

    def whole_argument(self) -> Row:
        """TeX reads x^10 as x¹0, which is never what was meant."""
        number = self.tokens.number()
        if len(number) > 1:
            raise MathsError(_("Put {number} in braces, or only its first digit counts.").format(number=number))
        return [Atom(number)] if number else self.argument()

    def item(self) -> Row:
        """One token with its arguments. A group's nodes join the row around them."""
        self.depth += 1
        self.check_depth()
        token = self.tokens.take().text
        if token in _MISPLACED or token.startswith("\\end{"):
            raise unexpected(token)
        if token == "{":
            row = self.enclosed("}")
            if len(row) == 1 and row[0].kind in (Kind.BINARY, Kind.RELATION, Kind.PUNCTUATION):
                row[0].kind = Kind.SIGN
        elif token == MARK_START:
            row = styled(self.enclosed(MARK_END), HIGHLIGHT)
        elif token.startswith("\\begin{"):
            row = [self.environment(token[7:-1])]
        elif token.startswith("\\"):
            row = self.command(token[1:])
        else:
            row = [self.character(token)]
        self.depth -= 1
        return row

    def character(self, char: str) -> Atom:
        if not char.isprintable():
            raise unexpected(char)
        char = _RETYPED.get(char, char)
        while self.tokens.next.text and unicodedata.combining(self.tokens.next.text[0]):
            char += self.tokens.take().text
        return Atom(char, symbols.kind_of(char))

    def command(self, name: str) -> Row:
        if name in symbols.SYMBOLS:
            return [Atom(*symbols.SYMBOLS[name])]
        if name in symbols.IGNORED:
            return []
        if name in symbols.SIZES:
            return [self.delimiter({"l": Kind.OPEN, "r": Kind.CLOSE, "m": Kind.RELATION}.get(name[-1]))]
        if name in symbols.ACCENTS:
            return [Accent(symbols.ACCENTS[name], self.argument())]
        if name in symbols.TEXT_STYLES:
            self.expect("{")
            return styled(self.text("}"), symbols.TEXT_STYLES[name])
        if name in symbols.FACES:
            return self.face(name)
        return self.construct(name)

    def construct(self, name: str) -> Row:
        match name:
            case "frac" | "dfrac" | "tfrac":
                return [Fraction(self.argument(), self.argument())]
            case "binom" | "dbinom" | "tbinom":
                return [Binomial(self.argument(), self.argument())]
            case "sqrt" if self.tokens.skip("["):
                power = Fraction([Atom("1")], settled(self.enclosed("]")))
                return [Scripts(bracketed(self.argument()), above=[power])]
            case "sqrt":
                return [Root(self.whole_argument())]
            case "underbrace" | "overbrace":
                body, under = self.argument(), name == "underbrace"
                return [Brace(body, self.argument() if self.tokens.skip("_" if under else "^") else [], under)]
            case "overset" | "stackrel" | "underset":
                label, base = self.argument(), self.item()
                if len(base) != 1:
                    raise MathsError(_("\\{name} can only mark one symbol. Use a labelled brace.").format(name=name))
                return [Stack(base[0], below=label) if name == "underset" else Stack(base[0], above=label)]
            case "xrightarrow" if self.tokens.next.text != "[":
                return [Stack(Atom("→", Kind.RELATION), above=self.argument())]
            case "left":
                left, body, right = self.delimiter(), settled(self.enclosed("\\right")), self.delimiter()
                return [Fenced(left, body, right)] if left.text or right.text else body
            case "middle":
                return [self.delimiter(Kind.RELATION)]
            case "not" if self.tokens.next.text in ("=", "\\in"):
                return [Atom("≠" if self.tokens.take().text == "=" else "∉", Kind.RELATION)]
            case "substack":
                self.expect("{")
                return [Grid(self.cells("}"), "c")]
            case "boxed":
                return styled(self.item(), "bold")
        raise MathsError(_("\\{name} is not supported. Check its spelling, or do without it.").format(name=shown(name)))

    def expect(self, token: str) -> None:
        if not self.tokens.skip(token):
            raise unexpected(self.tokens.next.text)

    def delimiter(self, kind: Kind | None = None) -> Atom:
        token = self.tokens.take().text
        text, usual = symbols.SYMBOLS.get(token[1:]) or (token, symbols.kind_of(token or " "))
        if token in ("{", "}") or text not in list("()[]{}⟨⟩<>⌊⌋⌈⌉|‖/."):
            raise MathsError(
                _("A bracket must follow \\left, \\right, \\middle or \\big. Write braces as \\{ and \\}.")
            )
        return Atom({".": "", "<": "⟨", ">": "⟩"}.get(text, text), kind or usual)

    def face(self, name: str) -> Row:
        limits = name == "operatorname" and self.tokens.skip("*")
        row = self.item()
        if name == "operatorname" or (name in ("mathrm", "mathsf", "mathtt") and len(row) > 1):
            kind = Kind.LARGE if limits else Kind.FUNCTION if name == "operatorname" else Kind.WORD
            row = words_joined(row, kind)
        if name == "mathbb" and len(row) == 1 and symbol(row[0]) in symbols.BLACKBOARD and not ascii_only():
            return styled([Atom(symbols.BLACKBOARD[symbol(row[0])])], row[0].style)
        return styled(row, symbols.FACES[name])

    def text(self, end: str) -> Row:
        """The inside of \\text, where spaces count and $…$ returns to maths."""
        self.depth += 1
        self.check_depth()
        row: Row = []
        while True:
            token, spaced = self.tokens.take()
            if spaced:
                row.append(Atom(" ", Kind.SPACE))
            if token == end:
                self.depth -= 1
                return words_joined(row, Kind.WORD)
            if token == "$":
                row += self.enclosed("$")
            elif token == "{":
                row += self.text("}")
            elif token == MARK_START:
                row += styled(self.text(MARK_END), HIGHLIGHT)
            elif token.startswith("\\") and token[1:] in symbols.TEXT_STYLES:
                row += self.command(token[1:])
            elif token.startswith("\\") and token[1:] in symbols.SYMBOLS:
                text, kind = symbols.SYMBOLS[token[1:]]
                row.append(Atom(text, kind if kind is Kind.SPACE else Kind.WORD))
            elif len(token) != 1 or token == "}" or not token.isprintable():
                raise unexpected(token)
            else:
                row.append(Atom(" ", Kind.SPACE) if token == "~" else Atom(token, Kind.WORD))

    def environment(self, name: str) -> Node:
        end = f"\\end{{{name}}}"
        if name in symbols.EQUATIONS:
            return Grid(self.cells(end), "rl", equations=True)
        if name not in symbols.MATRICES:
            raise MathsError(_("'{name}' is not supported. Use aligned, cases, array or pmatrix.").format(name=name))
        left, columns, right = symbols.MATRICES[name]
        if name == "array":
            columns = "".join(symbol(node) or "?" for node in self.item())
            if not columns or columns.strip("lcr"):
                raise MathsError(_("Give an array's columns as l, c and r, without rules."))
        grid = Grid(self.cells(end), columns)
        return Fenced(Atom(left), [grid], Atom(right)) if left else grid
