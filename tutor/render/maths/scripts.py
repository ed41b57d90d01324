"""Subscripts, superscripts and limits."""

from typing import NamedTuple

from ..charset import SUBSCRIPTS, SUPERSCRIPTS, ascii_only
from ..lines import Line, Span, merged, text_of
from .box import Box, beside, stacked
from .spacing import Spaced
from .tree import Atom, Row

# Marks that already sit high.
_HIGH = {"′": "′", "'": "'", "*": "*", "†": "†"}
_DEGREE = {"∘": "°"}
_RAISED = SUPERSCRIPTS | _HIGH | {"⊤": "ᵀ"}
# A prime after a subscript is the subscript's own, since the parser puts the base's primes first.
_LOWERED = SUBSCRIPTS | {"′": "′", ",": ","}


class Script(NamedTuple):
    """A script at full size, and the number of plain symbols in it, or 0 if it holds anything else."""

    box: Box
    symbols: int

    @property
    def line(self) -> Line:
        """Empty if it takes more than one row."""
        return merged(self.box.rows[0]) if len(self.box.rows) == 1 else []

    @property
    def boxes(self) -> list[Box]:
        return [self.box] if self.box.width else []

    def small(self, forms: dict[str, str]) -> Line:
        """In raised or lowered characters, if each has one."""
        text = text_of(self.line)
        if not all(char in forms for char in text) or text != text.strip(","):
            return []
        small = [Span("".join(forms[char] for char in span.text), span.style) for span in self.line]
        return small if text_of(small).isascii() or not ascii_only() else []

    def is_bare(self, mark: str) -> bool:
        """Whether it can follow its mark without brackets: x^2 and x_ij, but not x^(2n)."""
        text = text_of(self.line)
        return (text.isalnum() or text == "∞") and (self.symbols == 1 or (self.symbols > 1 and mark == "_"))

    def after(self, mark: str) -> Line:
        if self.is_bare(mark):
            return [Span(mark), *self.line]
        return [Span(mark + "("), *self.line, Span(")")]


def script(row: Row, box: Box) -> Script:
    return Script(box, len(row) if all(isinstance(node, Atom) for node in row) else 0)


def as_limits(base: Box, below: Script, above: Script) -> Box:
    box = stacked(above.boxes, base, below.boxes)
    return box.spanned() if above.boxes and below.boxes else box


def at_corners(base: Box, below: Script, above: Script) -> Box:
    """Scripts beside the top and bottom of a tall bracket."""
    digits = above.small(_RAISED) if text_of(above.line).isdigit() else []
    top = Box([digits]) if digits else above.box
    gap = [Box([[]])] * (base.rise + base.drop - 1)
    column = stacked([], top, [*gap, below.box], "l")
    return beside([base, column._replace(baseline=len(top.rows) - 1 + base.rise)])


def attached(base: Spaced, below: Script, above: Script, linear: bool, alike: bool) -> Spaced:
    """Scripts in small characters where they exist, and otherwise after _ and ^, or in display moved by a row.

    With `alike`, either both are small or neither is.
    """
    lowered = below.small(_LOWERED)
    raised = above.small(_DEGREE) or above.small(_RAISED)
    if alike and ((below.boxes and not lowered) or (above.boxes and not raised)):
        lowered = raised = []
    # Small scripts go first: in x_K² the square would seem to belong to K.
    level = [*lowered, *raised]
    word = base.word
    moved: dict[str, list[Box]] = {"_": [], "^": []}
    for mark, part, small in (("_", below, lowered), ("^", above, raised)):
        if small or not part.boxes:
            continue
        if linear or (ascii_only() and part.is_bare(mark)):
            level = level + part.after(mark)
            word = True
        else:
            moved[mark] = part.boxes
    return base._replace(box=beside([base.box, stacked(moved["^"], Box([level]), moved["_"], "l")]), word=word)
