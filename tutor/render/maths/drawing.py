"""The parts of a display formula that are drawn over several rows."""

from ..charset import ascii_only, shown
from ..lines import Span, text_of
from .box import Box, aligned, beside, stacked, text_box
from .tree import Grid

# In Unicode and in ASCII. The caret ‸ sits at the foot of its row, so it touches the letter as a hat does.
_ACCENTS = {
    "hat": ("‸", "^"), "tilde": ("~", "~"), "vec": ("→", "->"), "dot": (".", "."), "ddot": ("‥", ".."),
    "dddot": ("…", "..."), "check": ("ˬ", "v"), "breve": ("‿", "u"), "acute": ("ˏ", "/"), "grave": ("ˎ", "\\"),
    "ring": ("˳", "o"), "leftvec": ("←", "<-"), "line": ("↔", "<->"),
}  # fmt: skip


def fraction(top: Box, bottom: Box) -> Box:
    width = max(top.width, bottom.width)
    # A rule of one cell would read as a minus sign, and a nested fraction's rule must be the shorter.
    overhang = 2 if width < 3 or top.rise or bottom.rise else 0
    return stacked([top], text_box(shown("─") * (width + overhang)), [bottom]).spanned()


def root(body: Box) -> Box:
    tick, stem, corner, rule = ("\\", "|", " ", "_") if ascii_only() else ("╲", "│", "┌", "─")
    stems = [[Span(" " + stem)] for _ in body.rows[1:]] + [[Span(tick + stem)]]
    roof = text_box(" " + corner + rule * (body.width + 1))
    return stacked([roof], beside([Box(stems, body.baseline), text_box(" "), body]), []).spanned()


def brace(body: Box, label: list[Box], under: bool) -> Box:
    shapes = ("\\_v/", "/-^\\") if ascii_only() else ("╰─┬╯", "╭─┴╮")
    left, rule, point, right = list(shapes[not under])
    inside = max(body.width - 3, 0)
    curve = text_box(left + rule * (inside // 2) + point + rule * (inside - inside // 2) + right, "faint")
    if under:
        return stacked([], body, [curve, *label])
    return stacked([*label, curve], body, [])


def accent(name: str, body: Box) -> Box:
    """An accent on a row of its own."""
    if name == "underline":
        rule = "-" if ascii_only() else "‾"
        return stacked([], body, [text_box(rule * body.width)])
    if name == "bar":
        return stacked([text_box("_" * body.width)], body, [])
    mark = _ACCENTS[name][ascii_only()]
    if name == "hat" and body.width > 1 and not ascii_only():  # a caret would seem to be one letter's
        mark = "╱" + "‾" * (body.width - 2) + "╲"
    top_row = body.rows[0]
    style = top_row[-1].style if top_row else ""
    return stacked([text_box(mark, style)], body, [])


def grid(cells: list[list[Box]], table: Grid, tight: bool) -> Box:
    """`table`, whose cells are laid out as `cells`, on its middle row."""
    count = max(map(len, cells))
    cells = [row + [text_box("")] * (count - len(row)) for row in cells]
    widths = [max(row[column].width for row in cells) for column in range(count)]
    sides = "l" if table.equations and count == 1 else table.columns
    gaps = [_gap(table, column, count) for column in range(count + 1)]

    rows = []
    for row in cells:
        boxes = [aligned(cell, widths[column], sides[column % len(sides)]) for column, cell in enumerate(row)]
        rows.append(_between(gaps, boxes))
    if len(rows) == 1 and not table.rules:
        return rows[0]

    blanks = [text_box(" " * width) for width in widths]
    blank = _between(gaps, blanks)
    rule = text_box(text_of(blank.rows[0]).replace(" ", shown("─")).replace(shown("│"), shown("┼")))
    # Blank rows keep tall rows apart, and give a pair of rows a middle.
    airy = (len(rows) == 2 and not tight) or any(len(row.rows) > 1 for row in rows)
    column = []
    for index, box in enumerate(rows):
        if index in table.rules:
            column.append(rule)
        elif index and airy:
            column.append(blank)
        column.append(box)
    if len(rows) in table.rules:
        column.append(rule)
    whole = stacked([], column[0], column[1:], "l")
    return whole._replace(baseline=(len(whole.rows) - 1) // 2).spanned()


def _gap(table: Grid, column: int, count: int) -> str:
    """What stands before `column`, or at `count` after the last one."""
    if column in table.bars:
        return " " * (column > 0) + shown("│") + " " * (column < count)
    if column in (0, count):
        return ""
    if table.equations:
        return "" if column % 2 else "    "
    return "  "


def _between(gaps: list[str], boxes: list[Box]) -> Box:
    """`boxes` side by side, with `gaps` before, between and after them on every row."""
    baseline = max(box.baseline for box in boxes)
    height = baseline + 1 + max(box.depth for box in boxes)
    posts = [Box([[Span(gap)]] * height, baseline) for gap in gaps]
    return beside([posts[0], *(box for pair in zip(boxes, posts[1:], strict=True) for box in pair)])
