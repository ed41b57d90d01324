"""Subscripts, superscripts and limits."""

from typing import NamedTuple

from statlearn.render.charset import SUBSCRIPTS, SUPERSCRIPTS, ascii_only
from statlearn.render.lines import Line, Span, merged, text_of
from statlearn.render.maths.box import Box, beside, stacked
from statlearn.render.maths.spacing import Piece
from statlearn.render.maths.tree import Atom, Row

_RAISED = SUPERSCRIPTS | {"⊤": "ᵀ"}
# Marks that already sit high.
_HIGH = {"′": "′", "'": "'", "*": "*", "†": "†", "∘": "°"}


class Script(NamedTuple):
    """A script at full size, and the number of plain symbols in it, or 0 if it holds anything else."""

    line: Line
    symbols: int

    @property
    def boxes(self) -> list[Box]:
        return [Box([self.line])] if self.line else []

    def small(self, forms: dict[str, str]) -> Line:
        """In raised or lowered characters, if each has one."""
        if not all(char in forms for char in text_of(self.line)):
            return []
        small = [Span("".join(forms[char] for char in span.text), span.style) for span in self.line]
        return small if text_of(small).isascii() or not ascii_only() else []

    def is_bare(self, mark: str) -> bool:
        """Whether it can follow its mark without brackets: x^2 and x_ij, but not x^(2n)."""
        text = text_of(self.line)
        return (text.isalnum() or text == "∞") and (self.symbols == 1 or (self.symbols > 1 and mark == "_"))

    def after(self, mark: str) -> Line:
        return [Span(mark), *self.line] if self.is_bare(mark) else [Span(mark + "("), *self.line, Span(")")]


def script(row: Row, line: Line) -> Script:
    return Script(merged(line), len(row) if all(isinstance(node, Atom) for node in row) else 0)


def as_limits(base: Box, below: Script, above: Script) -> Box:
    box = stacked(above.boxes, base, below.boxes)
    return box.spanned() if above.line and below.line else box


def at_corners(base: Box, below: Script, above: Script) -> Box:
    """Scripts beside the top and bottom of a tall bracket."""
    top = above.small(_RAISED) if text_of(above.line).isdigit() else []
    gap: list[Line] = [[] for _ in range(base.rise + base.drop - 1)]
    column = stacked([], Box([top or above.line]), [Box([row]) for row in [*gap, below.line]], "l")
    return beside([base, column._replace(baseline=base.rise)])


def attached(base: Piece, below: Script, above: Script, linear: bool, alike: bool) -> Piece:
    """Scripts in small characters where they exist, and otherwise after _ and ^, or in display moved by a row.

    With `alike`, either both are small or neither is.
    """
    lowered, raised = below.small(SUBSCRIPTS), above.small(_HIGH) or above.small(_RAISED)
    if alike and ((below.line and not lowered) or (above.line and not raised)):
        lowered = raised = []
    # Small scripts go first: in x_K² the square would seem to belong to K.
    level, word = [*lowered, *raised], base.word
    moved: dict[str, list[Box]] = {"_": [], "^": []}
    for mark, part, small in (("_", below, lowered), ("^", above, raised)):
        if small or not part.line:
            continue
        if linear or (ascii_only() and part.is_bare(mark)):
            level, word = level + part.after(mark), True
        else:
            moved[mark] = part.boxes
    return base._replace(box=beside([base.box, stacked(moved["^"], Box([level]), moved["_"], "l")]), word=word)
