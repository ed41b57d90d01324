r"""Bars in the formulas of a Markdown table, where | ends a cell and \| is both Markdown's bar and LaTeX's norm."""

import re

from ..course.formulas import with_formulas_changed

# A noncharacter stands for a formula's bar while the table is split into cells.
BAR = "\ufddc"

_RULE = re.compile(r"[> \t]*+(?=[^|]*\|)[-|: \t]*+")
_CELL_END = re.compile(r"(?<!\\)\|")
_BRACKET_OR_BAR = re.compile(r"\\[{}|]|\\.|[][()]")
_DIVERGENCE = re.compile(r"KL|JS|(?<![A-Za-z\\])[Dd](?![A-Za-z])|div", re.ASCII)


def with_bars_hidden(text: str) -> str:
    """`text` with BAR for each | in a table's formulas, and with a backslash before it only for a norm."""
    if "|" not in text:
        return text
    lines = text.split("\n")
    start = 1
    while start < len(lines):
        end = start + 1
        if "-" in lines[start] and _RULE.fullmatch(lines[start].rstrip()):
            while end < len(lines) and lines[end].strip():
                end += 1
            lines[start - 1 : end] = _table(lines[start - 1 : end])
        start = end
    return "\n".join(lines)


def cell_count(row: str) -> int:
    return len(_CELL_END.split(row.strip("> \t\r").removeprefix("|").removesuffix("|")))


def _table(rows: list[str]) -> list[str]:
    columns = cell_count(rows[1])
    # Whoever writes a norm as \\| has escaped every bar for Markdown.
    all_escaped = any("\\\\|" in row.replace("\\\\\\\\", "") for row in rows)

    def hidden(row: str) -> str:
        return with_formulas_changed(row, lambda formula: _hidden(formula[0], all_escaped))

    def row_with_bars_hidden(row: str) -> str:
        if cell_count(row) > columns:
            return hidden(row)
        # No bar is spare, so each ends a cell, even between two dollars: | Price ($) | Cost ($) |
        return "|".join(map(hidden, _CELL_END.split(row)))

    return list(map(row_with_bars_hidden, rows))


def _hidden(formula: str, all_escaped: bool) -> str:
    if all_escaped:
        return formula.replace("\\|", BAR).replace("|", BAR)
    for place in reversed(_conditions(formula)):
        formula = formula[:place] + formula[place + 1 :]
    return formula.replace("|", BAR)


def _conditions(formula: str) -> list[int]:
    r"""Where a \| is alone in its brackets, as in P(A\|B). It is no norm, though in KL(p\|q) it is double."""
    found = []
    opened: list[tuple[bool, list[int]]] = []  # for each open bracket: whether a divergence's, and its bars
    name_start = 0
    for token in _BRACKET_OR_BAR.finditer(formula):
        if token[0] in ("(", "[", "\\{"):
            opened.append((bool(_DIVERGENCE.search(formula[name_start : token.start()])), []))
        elif token[0] == "\\|" and opened:
            opened[-1][1].append(token.start())
        elif token[0] in (")", "]", "\\}") and opened:
            is_divergence, bars = opened.pop()
            if len(bars) == 1 and not is_divergence:
                found += bars
        else:
            continue
        name_start = token.end()
    return sorted(found)
