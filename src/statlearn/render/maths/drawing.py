"""The parts of a display formula that are drawn over several rows."""

from statlearn.render.charset import ascii_only, shown
from statlearn.render.lines import Span
from statlearn.render.maths.box import Box, aligned, beside, stacked, text_box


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
    return stacked([], body, [curve, *label]) if under else stacked([*label, curve], body, [])


def wide_accent(name: str, body: Box) -> Box:
    marks = {"bar": "_" * body.width, "hat": "^", "tilde": "~", "vec": shown("→"), "dot": ".", "ddot": ".."}
    return stacked([text_box(marks[name])], body, [])


def grid(cells: list[list[Box]], columns: str, gaps: tuple[int, int]) -> Box:
    """A table on its middle row. `gaps` are the spaces before odd and even columns."""
    count = max(map(len, cells))
    widths = [max(row[column].width for row in cells if column < len(row)) for column in range(count)]
    rows = []
    for row in cells:
        boxes = []
        for column, cell in enumerate(row):
            gap = gaps[column % 2 == 0] if column else 0
            boxes += [text_box(" " * gap), aligned(cell, widths[column], columns[column % len(columns)])]
        rows.append(beside(boxes))
    if len(rows) == 1:
        return rows[0]
    # Blank rows keep tall rows apart, and give a pair of rows a middle.
    if len(rows) == 2 or any(len(row.rows) > 1 for row in rows):
        rows = [box for row in rows for box in (text_box(""), row)][1:]
    table = stacked([], rows[0], rows[1:], "l")
    return table._replace(baseline=(len(table.rows) - 1) // 2).spanned()
