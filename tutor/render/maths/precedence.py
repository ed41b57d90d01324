"""Where a formula written on one line needs brackets that its stacked form does without."""

from .tree import (  # fmt: skip
    Accent,
    Atom,
    Binomial,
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
    nucleus,
    solid,
    symbol,
)

_FACTORS = {Kind.OPERAND, Kind.WORD, Kind.POSTFIX}
_SEPARATE = {Kind.RELATION, Kind.PUNCTUATION}
ADDITIVE = {"+", "−", "±", "∓"}


def slashed(fraction: Fraction) -> Row:
    top = fraction.top if _is_product(fraction.top) else [bracketed(fraction.top)]
    bottom = fraction.bottom if _is_factor(fraction.bottom) else [bracketed(fraction.bottom)]
    return [*top, Atom("/", Kind.SIGN), *bottom]


def stands_clear(before: Node | None, after: Node | None, last: bool) -> bool:
    """Whether a/b between these neighbours reads as one term. `last` says that nothing follows `after`."""
    left = before is None or before.kind in (*_SEPARATE, Kind.OPEN) or symbol(before) in ADDITIVE
    left = left or (before is not None and symbol(nucleus(before)) in ("∑", "∫"))
    right = after is None or after.kind in (*_SEPARATE, Kind.CLOSE) or symbol(after) in ADDITIVE
    return left and (right or (last and after is not None and symbol(after) == "."))


def needs_brackets_for(scripts: Scripts, linear: bool) -> bool:
    """Whether the scripts would seem to belong to only part of their base."""
    base = scripts.base
    if isinstance(base, Scripts):
        primed = all(symbol(node) == "′" for node in base.above or [])
        return bool((scripts.below and base.below) or (scripts.above and not primed))
    if isinstance(base, Fenced) and not base.left.text and not base.right.text:
        return linear or not isinstance(scripts, Stack)
    return isinstance(base, Fraction | Root) or (linear and isinstance(base, Grid))


def is_single(row: Row) -> bool:
    """Whether `row` is one symbol or number, perhaps with an accent or a subscript."""
    if len(row) != 1:
        return False
    node = row[0]
    if isinstance(node, Scripts):
        return not node.above and is_single([node.base])
    return isinstance(node, Atom | Accent) and node.kind in _FACTORS


def _is_closed(node: Node) -> bool:
    base = nucleus(node)
    if isinstance(base, Fenced):
        return bool(base.left.text and base.right.text)
    return node.kind in _FACTORS and not isinstance(node, Fraction | Grid)


def _is_product(row: Row) -> bool:
    nodes = solid(row)
    if not nodes or (len(nodes) < len(row) and any(node.kind is Kind.WORD for node in nodes)):
        return False
    if symbol(nodes[0]) == "−":
        nodes = nodes[1:]
    return all(
        _is_closed(node) or (node.kind is Kind.FUNCTION and isinstance(after, Fenced) and after is nodes[-1])
        for node, after in zip(nodes, [*nodes[1:], None], strict=False)
    )


def _is_factor(row: Row) -> bool:
    nodes = solid(row)
    if len(nodes) == 2 and symbol(nodes[1]) == "!":
        nodes = nodes[:1]
    if len(nodes) == 1:
        return _is_closed(nodes[0]) or isinstance(nodes[0], Binomial)
    if len(nodes) != 2 or not isinstance(call := nodes[1], Fenced) or call.left.text not in ("(", "["):
        return False
    # Var(X + Y) and f(x) are calls, but n(n − 1) may be a product.
    if nodes[0].kind in (Kind.FUNCTION, Kind.WORD) or symbol(nodes[0]) in ("Γ", "Φ"):
        return True
    return symbol(nucleus(nodes[0])).isalpha() and is_single(call.body) and not symbol(call.body[0])[:1].isdigit()
