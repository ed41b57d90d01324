"""The space between neighbours in a formula, and how good a place it is to break."""

from typing import NamedTuple

from ..lines import text_of
from .box import Box, beside, text_box
from .precedence import ADDITIVE
from .tree import Fenced, Fraction, Kind, Node, Root, nucleus, symbol

# Places to break, best first. Each level of brackets adds NESTED.
CLAUSE, RELATION, SUM, PRODUCT, FACTOR = range(5)
NESTED = 3
NEVER = 1000


class Spaced(NamedTuple):
    """A part that is not broken, with the gap before it and that gap's rank as a break.

    A `word` is spelt out (alpha, x_i), so it must not touch letters or digits.
    """

    box: Box
    gap: int = 0
    rank: int = NEVER
    word: bool = False


def joined(pieces: list[Spaced]) -> Box:
    boxes = [box for piece in pieces for box in (text_box(" " * piece.gap), piece.box)]
    return beside(boxes[1:])


def spaced(before: Node, after: Node, left: Spaced, right: Spaced, asked: int, tight: bool) -> Spaced:
    """`right`, the first piece of `after`, placed to follow `left`, the last piece of `before`."""
    gap = max(asked, int(_touches(left, right) or _wants_space(before, after, left, right, tight)))
    return right._replace(gap=gap, rank=_rank(before, after, gap))


def _touches(left: Spaced, right: Spaced) -> bool:
    end = text_of(left.box.rows[left.box.baseline])[-1:]
    start = text_of(right.box.rows[right.box.baseline])[:1]
    return start.isalnum() and (left.word or (right.word and (end.isalnum() or end in (")", "]"))))


def _wants_space(before: Node, after: Node, left: Spaced, right: Spaced, tight: bool) -> bool:
    kinds = {before.kind, after.kind}
    if after.kind in (Kind.PUNCTUATION, Kind.CLOSE) or before.kind is Kind.OPEN:
        return False
    if kinds & {Kind.RELATION, Kind.BINARY}:
        return not tight and not (kinds == {Kind.RELATION} and _is_one_sign(symbol(before), symbol(after)))
    if before.kind is Kind.PUNCTUATION:
        return not tight and symbol(before).isascii()
    if after.kind is Kind.POSTFIX:
        return False
    if any(isinstance(node, Fraction) and piece.box.rise for node, piece in ((before, left), (after, right))):
        return isinstance(after, Fraction) or not isinstance(after, Fenced) or bool(right.box.rise)
    if before.kind is Kind.SIGN:
        return False
    if before.kind is Kind.LARGE:
        return not symbol(before).isalpha() or not isinstance(nucleus(after), Fenced)
    if before.kind is Kind.FUNCTION:
        return not isinstance(nucleus(after), Fenced | Fraction)
    if after.kind in (Kind.FUNCTION, Kind.LARGE) or left.box.rise:
        return True
    return isinstance(before, Root) and after.kind is not Kind.SIGN


def _is_one_sign(first: str, second: str) -> bool:
    """Two relations that are typed to make one, such as :=, << and the ⊥⊥ of independence."""
    return second == "=" or (first[:1] + second) in ("<<", ">>", "=>", "=:", "::", "⊥⊥")


def _rank(before: Node, after: Node, gap: int) -> int:
    if before.kind in (Kind.RELATION, Kind.BINARY, Kind.SIGN, Kind.OPEN, Kind.FUNCTION, Kind.LARGE):
        return NEVER
    if gap > 1:
        return CLAUSE
    if after.kind is Kind.RELATION:
        return PRODUCT if symbol(after) == "|" else RELATION
    if after.kind is Kind.BINARY:
        return SUM if symbol(after) in ADDITIVE else PRODUCT
    if before.kind is Kind.PUNCTUATION:
        return PRODUCT
    return FACTOR + NESTED if gap else NEVER
