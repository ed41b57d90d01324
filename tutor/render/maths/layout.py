"""A formula's tree as pieces, on one line or stacked."""

import unicodedata
from typing import NamedTuple

from ..charset import ascii_only, shown
from ..lines import Span, clusters, text_of
from ..wrap import wrap
from . import drawing, precedence, scripts, symbols
from .box import Box, beside, tall_bracket, text_box
from .spacing import NESTED, Spaced, joined, spaced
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
    solid,
    symbol,
)

_NARROWEST_LABEL = 12


class Layout(NamedTuple):
    """`linear` keeps to one row, `tight` is the style of a script, and `narrow` wraps the labels of braces."""

    linear: bool = False
    tight: bool = False
    narrow: bool = False

    @property
    def low(self) -> bool:
        """Whether fractions, limits and accents stay on the line."""
        return self.linear or self.tight

    def row(self, row: Row) -> list[Spaced]:
        pieces: list[Spaced] = []
        nodes = solid(row)
        index = asked = 0
        for node in row:
            if node.kind is Kind.SPACE:
                asked += len(symbol(node))
                continue
            before = nodes[index - 1] if index else None
            index += 1
            after = nodes[index] if index < len(nodes) else None
            if self.low and isinstance(node, Fraction):
                clear = precedence.stands_clear(before, after, last=index + 1 == len(nodes))
                new = self.node(node if clear else bracketed([node]))
            else:
                new = self.node(node)
            if before is not None:
                new[0] = spaced(before, node, pieces[-1], new[0], asked, self.tight)
            pieces += new
            asked = 0
        return pieces or [Spaced(text_box(""))]

    def box(self, row: Row) -> Box:
        return joined(self.row(row))

    def node(self, node: Node) -> list[Spaced]:
        pieces = self._unstyled(node)
        if not node.style:
            return pieces
        return [piece._replace(box=piece.box.styled(node.style)) for piece in pieces]

    def _unstyled(self, node: Node) -> list[Spaced]:
        match node:
            case Atom():
                return [_atom(node)]
            case Stack() if self.linear and node.above and node.kind is Kind.OPERAND:  # not a power
                return self._brace(Brace([node.base], node.above, under=False))
            case Scripts():
                return self._scripts(node)
            case Fenced():
                return self._fenced(node)
            case Fraction() if self.low:
                return _nested(self.row(precedence.slashed(node)))
            case Fraction():
                return [Spaced(drawing.fraction(self.box(node.top), self.box(node.bottom)))]
            case Binomial() if self.low:
                return self.row([Atom("C"), bracketed([*node.top, Atom(",", Kind.PUNCTUATION), *node.bottom])])
            case Binomial():
                return [Spaced(self.box([bracketed([Grid([[node.top], [node.bottom]], "c")])]))]
            case Root():
                return [self._root(node)]
            case Accent():
                return self._accent(node)
            case Brace():
                return self._brace(node)
        assert isinstance(node, Grid)
        return self._grid(node)

    def _fenced(self, node: Fenced) -> list[Spaced]:
        body = _nested(self.row(node.body))
        rise = max(piece.box.rise for piece in body)
        drop = max(piece.box.drop for piece in body)

        def bracket(atom: Atom) -> Spaced:
            if tall := tall_bracket(atom.text, rise, drop):
                return Spaced(tall.styled(atom.style))
            return Spaced(self.node(atom)[0].box._replace(rise=rise, drop=drop))

        if rise + drop:
            given = bracket(Atom("|")).box
            body = [piece._replace(box=given) if piece.box == text_box("|") else piece for piece in body]
            body[0] = body[0]._replace(gap=int(node.left.text not in ("(", "[", "") or ascii_only()))
        return [bracket(node.left), *body, bracket(node.right)._replace(gap=body[0].gap)]

    def _scripts(self, node: Scripts) -> list[Spaced]:
        base = bracketed([node.base]) if precedence.needs_brackets_for(node, self.linear) else node.base
        *pieces, last = self.node(base)
        below = self._script(node.below or [])
        above = self._script(node.above or [])
        if not self.linear and (isinstance(node, Stack) or (node.kind is Kind.LARGE and not self.tight)):
            return [Spaced(scripts.as_limits(joined([*pieces, last]), below, above))]
        if last.box.rise:
            return [*pieces, last._replace(box=scripts.at_corners(last.box, below, above))]
        return [*pieces, scripts.attached(last, below, above, self.linear, alike=node.kind is Kind.LARGE)]

    def _script(self, row: Row) -> scripts.Script:
        # ASCII has no small characters, so there every script within a script would take a row.
        box = Layout(linear=self.linear or ascii_only(), tight=True).box(row)
        return scripts.script(row, box)

    def _root(self, node: Root) -> Spaced:
        body = joined(self.row(node.body))
        if len(body.rows) > 1:
            return Spaced(drawing.root(body))
        if ascii_only() or not (precedence.is_single(node.body) or _is_fenced(node.body)):
            body = beside([text_box("("), body, text_box(")")])
        return Spaced(beside([text_box(shown("√")), body]), word=ascii_only())

    def _accent(self, node: Accent) -> list[Spaced]:
        inner = node.body[0] if len(node.body) == 1 else None
        if isinstance(inner, Scripts) and not inner.above and not inner.style:
            return self.node(Scripts(Accent(node.name, [inner.base]), inner.below))
        body = self.box(node.body)
        text = text_of(body.rows[0]) if len(body.rows) == 1 else ""
        if ascii_only() and isinstance(inner, Atom | Accent) and text[:1].isalnum():
            return [Spaced(beside([body, text_box("_" + node.name, inner.style)]), word=True)]
        style = body.rows[0][-1].style if body.rows[0] else ""
        if node.name == "tilde" and self.low and body.width == 1 and not ascii_only():
            return [Spaced(text_box(text + "˜", style))]  # beside its letter, since ỹ looks like ŷ
        mark = "" if ascii_only() else symbols.COMBINING.get(node.name, "")
        if mark and body.width == 1 and text.strip() and (self.low or _suits(node.name, text)):
            return [Spaced(text_box(unicodedata.normalize("NFC", text + mark), style))]
        is_rule = node.name == "underline" or (node.name == "bar" and self.low and isinstance(inner, Atom))
        if mark and text and is_rule:
            return [Spaced(text_box(mark.join([*clusters(text), ""]), style))]
        if not self.low and node.name != "cancel":
            return [Spaced(drawing.accent(node.name, body))]
        return [Spaced(beside([text_box(node.name + "("), body, text_box(")")]), word=True)]

    def _brace(self, node: Brace) -> list[Spaced]:
        label = Layout(linear=True).box(node.label).rows[0]
        if self.linear:
            arrow = f" {shown('←')} " if node.label else ""
            note = Box([[Span(arrow), *label, Span("}")]]).styled("faint")
            return [Spaced(text_box("{", "faint")), *_nested(self.row(node.body)), Spaced(note)]
        body = self.box(node.body)
        rows = wrap(label, max(body.width, _NARROWEST_LABEL)) if self.narrow else [label]
        return [Spaced(drawing.brace(body, [Box([row]) for row in rows if node.label], node.under))]

    def _cell(self, grid: Grid, cell: Row, column: int) -> Box:
        if grid.equations and column % 2:
            return self.box(_continued(cell))
        return self.box(cell)

    def _grid(self, node: Grid) -> list[Spaced]:
        if not self.linear:
            cells = [[self._cell(node, cell, column) for column, cell in enumerate(row)] for row in node.rows]
            return [Spaced(drawing.grid(cells, node, self.tight))]
        flat: Row = []
        has_remarks = max(map(len, node.rows)) > 2
        for row in node.rows:
            line = flattened(row, node)
            if flat and not (node.equations and not has_remarks and _runs_on(flat, line)):
                flat.append(Atom(";", Kind.PUNCTUATION))
            flat += line
        return self.row(flat)


def _suits(accent: str, letter: str) -> bool:
    """Whether display may use the combining form."""
    if accent in ("bar", "underline", "cancel"):
        return len(letter) == 1
    has_own_character = len(unicodedata.normalize("NFC", letter + symbols.COMBINING[accent])) == 1
    is_short = len(letter) == 1 and letter not in symbols.TALL_LETTERS
    return has_own_character or is_short


def flattened(cells: list[Row], grid: Grid) -> Row:
    """One row of a grid as a formula."""
    flat: Row = []
    for index, cell in enumerate(cells):
        if grid.equations and index % 2:
            if flat and cell and cell[0].kind is Kind.WORD:
                flat.append(Atom(" ", Kind.SPACE))
            flat += _continued(cell)[1:]
            continue
        if not cell and grid.columns.strip("c") == "":  # a blank entry of a matrix keeps its place
            cell = [Atom("_")]
        if flat and index in grid.bars:
            flat.append(Atom("|", Kind.RELATION))
        elif flat and cell and not _runs_on(flat, cell):
            flat.append(Atom(",", Kind.PUNCTUATION))
        flat += cell
    return flat


def _runs_on(before: Row, after: Row) -> bool:
    """Whether a sign already stands between two cells or rows."""
    ends_open = before[-1].kind in (Kind.RELATION, Kind.BINARY, Kind.PUNCTUATION)
    return ends_open or any(node.kind in (Kind.RELATION, Kind.BINARY) for node in solid(after)[:1])


def _continued(cell: Row) -> Row:
    """The cell after an alignment mark, where a leading sign continues what came before."""
    for node in solid(cell)[:1]:
        if symbol(node) in precedence.ADDITIVE:
            node.kind = Kind.BINARY
    return [Atom(""), *cell]


def _atom(atom: Atom) -> Spaced:
    text = symbols.in_ascii(atom.text) if ascii_only() else shown(atom.text)
    spelt = len(text) > 1 and text.isascii() and text[0].isalpha()
    return Spaced(text_box(text), word=spelt)


def _nested(pieces: list[Spaced]) -> list[Spaced]:
    return [piece._replace(rank=piece.rank + NESTED) for piece in pieces]


def _is_fenced(row: Row) -> bool:
    return len(row) == 1 and isinstance(row[0], Fenced) and bool(row[0].left.text and row[0].right.text)
