"""Rows and cells: matrices, cases, arrays and aligned equations."""

import re

from ...i18n import _
from ..charset import shown
from .errors import MathsError
from .reader import Reader
from .rows import settled
from .tree import Atom, Fenced, Grid, Node, Row

# Name: left delimiter, column alignment, right delimiter.
_MATRICES = {
    "matrix": ("", "c", ""),
    "smallmatrix": ("", "c", ""),
    "substack": ("", "c", ""),
    "pmatrix": ("(", "c", ")"),
    "psmallmatrix": ("(", "c", ")"),
    "bmatrix": ("[", "c", "]"),
    "bsmallmatrix": ("[", "c", "]"),
    "Bmatrix": ("{", "c", "}"),
    "vmatrix": ("|", "c", "|"),
    "Vmatrix": ("‖", "c", "‖"),
    "cases": ("{", "l", ""),
    "dcases": ("{", "l", ""),
    "rcases": ("", "l", "}"),
}
_ARRAYS = {"array", "subarray"}
_COUNTED = {"alignat", "alignedat"}  # these are told how many columns they have
_EQUATIONS = {
    "aligned", "align", "flalign", "split", "gathered", "gather", "multline", "multlined", "equation", "eqnarray",
    "displaymath", "math", "displaylines", "eqalign", *_COUNTED,
}  # fmt: skip
ENVIRONMENTS = {*_MATRICES, *_ARRAYS, *_EQUATIONS}

ROW_ENDS = {"\\\\", "\\newline", "\\cr"}
RULES = {"\\hline", "\\hdashline", "\\toprule", "\\midrule", "\\bottomrule"}
_ROW_SPACING = re.compile(r"\*? ?\[ ?-?[\d.]+ ?(?:pt|em|ex|mm|cm|in|px|mu) ?\]")
_POSITION = re.compile(r"\[[tbclr]\]")
_REPEATED_COLUMNS = re.compile(r"\* ?\{(\d\d?)\} ?\{([lcr|]{1,5})\}")
_COLUMN_SPELLINGS = {r"[pmb]\{[^{}]*\}": "l", r"@\{[^{}]*\}": "", r"\\[vV]ert|\\mid|:": "|", r"[ {}]": ""}


def environment(parser: Reader, name: str) -> Node:
    plain_name = name.removesuffix("*")
    if plain_name not in ENVIRONMENTS:
        message = _("'{name}' is not supported. Use aligned, cases, array or pmatrix.")
        raise MathsError(message.format(name=shown(name)))
    if plain_name in ("array", "aligned", "gathered") or name.endswith("matrix*"):
        parser.tokens.matching(_POSITION)
    return environment_body(parser, plain_name, f"\\end{{{name}}}")


def environment_body(parser: Reader, name: str, end: str) -> Node:
    if name in _ARRAYS:
        return _array(parser, end)
    if name in _MATRICES:
        left, columns, right = _MATRICES[name]
        grid = _grid(parser, end, columns)
        if left or right:
            return Fenced(Atom(left), [grid], Atom(right))
        return grid
    if name in _COUNTED:
        parser.tokens.verbatim()
    grid = equations(parser, end)
    if name == "eqnarray":  # its relation has a column of its own
        grid.rows = [[row[0], [node for cell in row[1:] for node in cell]] for row in grid.rows]
    return grid


def equations(parser: Reader, end: str) -> Grid:
    grid = _grid(parser, end, "rl")
    grid.equations = True
    return grid


def _array(parser: Reader, end: str) -> Grid:
    columns = _REPEATED_COLUMNS.sub(lambda found: found[2] * int(found[1]), parser.tokens.verbatim())
    for spelling, meaning in _COLUMN_SPELLINGS.items():
        columns = re.sub(spelling, meaning, columns)
    if columns.strip("lcr|"):
        raise MathsError(_("Give an array's columns as l, c and r, with | for a rule."))
    grid = _grid(parser, end, columns.replace("|", "") or "c")
    grid.bars = {len(columns[:index].replace("|", "")) for index, char in enumerate(columns) if char == "|"}
    return grid


def _grid(parser: Reader, end: str, columns: str) -> Grid:
    outer_tag = parser.tag
    grid = Grid([], columns)
    while True:
        while parser.tokens.next.text in RULES:
            parser.tokens.take()
            grid.rules.add(len(grid.rows))
        cells = _cells(parser, end)
        is_last = parser.tokens.take().text == end
        if cells != [[]] or (is_last and not grid.rows):
            grid.rows.append(cells)
        if is_last:
            parser.tag = outer_tag
            return grid
        parser.tokens.matching(_ROW_SPACING)


def _cells(parser: Reader, end: str) -> list[Row]:
    parser.tag = []
    ends = {"&", end, *ROW_ENDS}
    cells = [settled(parser.until(ends))]
    while parser.tokens.skip("&"):
        cells.append(settled(parser.until(ends)))
    cells[-1] += parser.tag
    return cells
