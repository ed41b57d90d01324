"""A parsed formula. A row is a list of nodes."""

from enum import Enum, auto


class Kind(Enum):
    """How a node sits among its neighbours, after TeX's classes of atom."""

    OPERAND = auto()
    WORD = auto()  # upright text, or a name such as Var
    FUNCTION = auto()
    LARGE = auto()  # takes limits: a sum, an integral, min
    BINARY = auto()
    SIGN = auto()  # an operator set without spaces: a unary minus, a slash
    RELATION = auto()
    PUNCTUATION = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()  # opens, closes or means "given", depending on its company
    POSTFIX = auto()
    SPACE = auto()


# Plain classes: dataclasses would add several milliseconds to the first card.
class Node:
    kind = Kind.OPERAND
    style = ""


Row = list[Node]


class Atom(Node):
    def __init__(self, text: str, kind: Kind = Kind.OPERAND) -> None:
        self.text = text
        self.kind = kind


class Scripts(Node):
    def __init__(self, base: Node, below: Row | None = None, above: Row | None = None) -> None:
        self.base = base
        self.below = below
        self.above = above
        self.kind = base.kind


class Stack(Scripts):
    """Scripts set directly over and under their base."""


class Fraction(Node):
    def __init__(self, top: Row, bottom: Row) -> None:
        self.top = top
        self.bottom = bottom


class Binomial(Node):
    def __init__(self, top: Row, bottom: Row) -> None:
        self.top = top
        self.bottom = bottom


class Root(Node):
    def __init__(self, body: Row) -> None:
        self.body = body


class Accent(Node):
    def __init__(self, name: str, body: Row) -> None:
        self.name = name
        self.body = body


class Brace(Node):
    def __init__(self, body: Row, label: Row, under: bool) -> None:
        self.body = body
        self.label = label
        self.under = under


class Fenced(Node):
    def __init__(self, left: Atom, body: Row, right: Atom) -> None:
        self.left = left
        self.body = body
        self.right = right


class Grid(Node):
    """Rows of cells. `columns` repeats l, c or r; the cells of `equations` read on as one formula a row."""

    def __init__(self, rows: list[list[Row]], columns: str, equations: bool = False) -> None:
        self.rows = rows
        self.columns = columns
        self.equations = equations
        self.bars: set[int] = set()  # the columns that have a rule before them
        self.rules: set[int] = set()  # and the rows


def bracketed(row: Row) -> Fenced:
    return Fenced(Atom("("), row, Atom(")"))


def solid(row: Row) -> Row:
    """`row` without its spaces."""
    return [node for node in row if node.kind is not Kind.SPACE]


def nucleus(node: Node) -> Node:
    """`node` without its scripts."""
    return nucleus(node.base) if isinstance(node, Scripts) else node


def symbol(node: Node) -> str:
    return node.text if isinstance(node, Atom) else ""
