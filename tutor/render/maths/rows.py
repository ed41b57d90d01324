"""Building a row: which letters make a word, which brackets pair up, and which signs are unary."""

from ..charset import ascii_only
from . import symbols
from .tree import Atom, Fenced, Kind, Node, Row, Scripts, nucleus, solid, symbol

_BEFORE_SIGN = {Kind.BINARY, Kind.SIGN, Kind.RELATION, Kind.PUNCTUATION, Kind.OPEN, Kind.FUNCTION, Kind.LARGE}
_IN_NAMES = {Kind.WORD, Kind.FUNCTION, Kind.LARGE, Kind.SPACE}


def settled(row: Row) -> Row:
    """`row` with brackets paired. Any two may pair, as in [0, 1); one left over stays as it is."""
    done: Row = []
    opened: list[int] = []
    for node in row:
        if node.kind is Kind.CLOSE and opened and isinstance(nucleus(node), Atom):
            _close(done, opened.pop(), node)
            continue
        if node.kind is Kind.OPEN and isinstance(node, Atom):
            opened.append(len(done))
        done.append(node)
    return _signed(_bars_paired(done))


def _close(row: Row, start: int, closer: Node) -> None:
    """Replace the end of `row`, from the bracket at `start`, with one fenced node that takes the closer's scripts."""
    left = row[start]
    right = nucleus(closer)
    assert isinstance(left, Atom) and isinstance(right, Atom)
    row[start:] = [_rebased(closer, Fenced(left, _signed(_bars_paired(row[start + 1 :])), right))]


def _rebased(node: Node, base: Node) -> Node:
    if not isinstance(node, Scripts):
        return base
    node.base = _rebased(node.base, base)
    node.kind = base.kind
    return node


def _bars_paired(row: Row) -> Row:
    done: Row = []
    opened: dict[str, int] = {}
    for node in row:
        bar = symbol(nucleus(node)) if node.kind is Kind.BAR else ""
        if bar in opened:
            start = opened[bar]
            opened = {other: index for other, index in opened.items() if index < start}
            _close(done, start, node)
            continue
        if bar and isinstance(node, Atom):
            opened[bar] = len(done)
        done.append(node)
    return done


def _signed(row: Row) -> Row:
    nodes = solid(row)
    for index, node in enumerate(nodes):
        if node.kind is Kind.BINARY and (index == 0 or nodes[index - 1].kind in _BEFORE_SIGN):
            node.kind = Kind.SIGN
    return row


def append(row: Row, node: Node) -> None:
    """Add `node`, making one operator of "arg min" so that its limit is centred under both words."""
    base = node.base if isinstance(node, Scripts) else node
    if len(row) > 1 and row[-1].kind is Kind.SPACE and symbol(row[-2]) == "arg":
        row.pop()
    if row and isinstance(base, Atom) and symbol(row[-1]) == "arg" and base.text in ("min", "max"):
        base.text = f"{symbol(row.pop())} {base.text}"
    row.append(node)


def styled(row: Row, style: str) -> Row:
    for node in row:
        if style not in node.style:
            node.style = f"{node.style} {style}".strip()
    return row


def in_face(row: Row, face: str) -> Row:
    """`row` in the typeface of a command such as mathrm."""
    if face in symbols.UPRIGHT and len(row) > 1:
        row = words_joined(row)
    if face in symbols.DOUBLE_STRUCK and not ascii_only():
        for atom in map(nucleus, row):
            if isinstance(atom, Atom) and atom.text in symbols.BLACKBOARD:
                atom.text = symbols.BLACKBOARD[atom.text]
            else:
                styled([atom], symbols.FACES[face])
        return row
    return styled(row, symbols.FACES[face])


def words_joined(row: Row) -> Row:
    """`row` with each run of letters as one word, which takes the scripts of its last letter."""
    joined: Row = []
    for node in row:
        letters = nucleus(node)
        if isinstance(letters, Atom) and (letters.kind is Kind.WORD or _is_letter(letters)):
            last = joined[-1] if joined else None
            if isinstance(last, Atom) and last.kind is Kind.WORD and last.style == letters.style:
                letters.text = symbol(joined.pop()) + letters.text
            letters.kind = node.kind = Kind.WORD
        joined.append(node)
    return joined


def _is_letter(atom: Atom) -> bool:
    return atom.kind is Kind.OPERAND and atom.text.isalnum()


def as_one(row: Row, kind: Kind | None = None) -> Node:
    """`row` as one node, so that a label or a limit is centred on all of it."""
    is_name = all(node.kind in _IN_NAMES and isinstance(node, Atom) for node in row)
    is_one_sign = kind in (Kind.RELATION, Kind.FUNCTION) and all(isinstance(node, Atom) for node in row)
    node: Node
    if len(row) == 1:
        node = row[0]
    elif row and (is_name or is_one_sign):
        node = Atom("".join(map(symbol, row)), Kind.LARGE)
        node.style = row[0].style
    else:
        node = Fenced(Atom(""), row, Atom(""))
    node.kind = kind or node.kind
    return node
