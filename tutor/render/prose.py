"""Markdown with maths, as styled lines."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from ..course.cloze import MARK_END, MARK_START
from ..course.formulas import MacroScope, formulas, latex_of
from ..i18n import _
from . import slips
from .blocks import Block, Code, Items, Paragraph, Quote, Ragged, Table, TextRun
from .charset import HIGHLIGHT, shown
from .document import blocks_of, runs_of
from .lines import Line, Span, merged, restyled, text_of, truncate, width_of
from .table import table
from .wrap import is_wide, unglued, wrap

# Lists and quotes stop indenting when less than this would be left.
_NARROWEST = 4
_MARKS = re.compile(f"([{MARK_START}{MARK_END}])")
# An emoji and the selector that widens it must share a span, or they are measured as one column.
_INSIDE_EMOJI = re.compile(f"([{MARK_START}{MARK_END}]{{1,2}})(\ufe0f)")


def prose(text: str, width: int, *, keep_breaks: bool = False, linear: bool = False) -> list[Line]:
    """`text` in lines of at most `width` columns. LaTeX that cannot be laid out is shown as typed.

    `keep_breaks` makes every newline a line break. `linear` writes display maths on one line, for screen readers.
    """
    return _Writer(keep_breaks, linear).blocks(blocks_of(MacroScope().expanded(text)), max(width, 1))


def inline(text: str) -> Line:
    """`text` as one unwrapped line, for titles and list rows."""
    return unglued(_Writer().line(runs_of(MacroScope().expanded(text))))


def maths_problems(text: str, width: int = 78) -> list[str]:
    """A message, with a remedy, for each formula in `text` that cannot be laid out or cannot be made to fit."""
    scope = MacroScope()
    writer = _Writer(reports=True)
    writer.blocks(blocks_of(scope.expanded(text)), width)
    return scope.problems[:1] or list(writer.problems.values())


def has_raw_maths(*texts: str) -> bool:
    """Whether a formula in a card's texts (its front, then its back) would be shown as typed."""
    scope = MacroScope()
    for text in texts:
        if "$" in text or "\\" in text:
            for formula in formulas(scope.expanded(text)):
                if not _quick_check()(latex_of(formula)):
                    return True
    return bool(scope.problems)


@cache
def _quick_check() -> Callable[[str], bool]:
    from .maths.quick_check import can_be_laid_out

    return can_be_laid_out


class _Writer:
    """Lays out one text in order, as a highlight can run on from one block to the next."""

    def __init__(self, keep_breaks: bool = False, linear: bool = False, reports: bool = False) -> None:
        self.breaks = ("soft", "hard") if keep_breaks else ("hard",)
        self.linear = linear
        self.reports = reports
        self.highlighted = False
        self.problems: dict[str, str] = {}

    def blocks(self, blocks: list[Block], width: int, tight: bool = False) -> list[Line]:
        return _separated([self.block(block, width) for block in blocks], tight)

    def block(self, block: Block, width: int) -> list[Line]:
        match block:
            case Paragraph(runs):
                return _separated(list(self.paragraph(runs, width)))
            case Code(text):
                return self.verbatim(text, "code", width, [Span("  ")])
            case Quote(blocks):
                bar = [Span(shown("│ "), "faint")]
                return self.indented(blocks, width, bar, bar)
            case Items():
                return self.items(block, width)
            case Table(rows, sides):
                return table([[self.line(cell) for cell in row] for row in rows], sides, width)
            case Ragged(text):
                self.problems[text] = _(
                    "A table has more cells in a row than in its header. Outside maths, write | as \\|."
                )
                return self.verbatim(text, "", width, [])
        return [[Span(shown("─") * width, "faint")]]

    def verbatim(self, text: str, style: str, width: int, margin: Line) -> list[Line]:
        lines = [self.text(line.expandtabs(4), style) for line in text.split("\n")]
        return [row for line in lines for row in wrap(line, width, margin, [*margin, Span("  ")])]

    def items(self, block: Items, width: int) -> list[Line]:
        markers = [f"{number}." for number in block.numbers] or [shown("•")] * len(block.items)
        size = max(map(len, markers))
        items = [
            self.indented(
                item, width, [Span(marker.rjust(size) + " ", "accent")], [Span(" " * size + " ")], block.tight
            )
            for marker, item in zip(markers, block.items, strict=True)
        ]
        return _separated(items, block.tight)

    def indented(self, blocks: list[Block], width: int, first: Line, rest: Line, tight: bool = False) -> list[Line]:
        room = width - width_of(first)
        if room < _NARROWEST:
            return wrap(first, width) + self.blocks(blocks, width, tight)
        lines = self.blocks(blocks, room, tight) or [[]]
        return [(rest if index else first) + line for index, line in enumerate(lines)]

    def paragraph(self, runs: list[TextRun], width: int) -> Iterator[list[Line]]:
        """Its stretches of text, and the display formulas between them."""
        lines: list[list[TextRun]] = [[]]
        for run in [*runs, None]:
            if run and (run.kind in self.breaks or _only_breaks_the_line(run)):
                lines.append([])
            elif run and run.kind != "display":
                lines[-1].append(run)
            else:
                rows = [row for line in lines for row in wrap(_unindented(self.line(line)), width)]
                filled = [index for index, row in enumerate(rows) if row]
                yield rows[filled[0] : filled[-1] + 1] if filled else []
                lines = [[]]
                if run:
                    yield self.display(run, width)

    def line(self, runs: list[TextRun]) -> Line:
        parts = [
            self.maths(run) if run.kind in ("maths", "display") else self.text(run.text, run.style) for run in runs
        ]
        filled = [part for run, part in zip(runs, parts, strict=True) if part or run.kind in ("soft", "hard")]
        line: Line = []
        broken = False
        for part in filled:
            if broken and line and part and not (is_wide(line[-1].text[-1]) and is_wide(part[0].text[0])):
                line.append(Span(" "))
            broken = not part
            line += part
        if self.reports and (stray := slips.stray_latex("".join(_as_text(run) for run in runs))):
            self.report(*stray)
        return merged(line)

    def text(self, text: str, style: str) -> Line:
        line: Line = []
        for part in _MARKS.split(_INSIDE_EMOJI.sub(r"\2\1", text)):
            if part in (MARK_START, MARK_END):
                self.highlighted = part == MARK_START
            else:
                line += self.lit([Span(shown(part))], style)
        return merged(line)

    def lit(self, line: Line, style: str) -> Line:
        return restyled(line, f"{style} {HIGHLIGHT}" if self.highlighted else style)

    def maths(self, run: TextRun) -> Line:
        from .maths import MathsError, one_line

        try:
            return self.laid_out(run, [one_line(run.latex)])[0]
        except MathsError as error:
            self.report(run.text, str(error))
            return self.text(run.text.replace("\n", " "), run.style)

    def display(self, run: TextRun, width: int) -> list[Line]:
        from .maths import MathsError, display

        if not self.linear:
            try:
                return self.laid_out(run, display(run.latex, width))
            except MathsError as error:
                self.report(run.text, str(error))
        return wrap(self.maths(run), width, [Span("  ")], [Span("    ")])

    def laid_out(self, run: TextRun, lines: list[Line]) -> list[Line]:
        lit = [self.lit(line, run.style) for line in lines]
        for mark in _MARKS.findall(run.text):  # a gap may start or end inside the formula
            self.highlighted = mark == MARK_START
        if self.reports and (remedy := slips.in_formula(run.latex)):
            self.problems[run.text] = f"{_start(run.text)}: {remedy}"
        return lit

    def report(self, formula: str, reason: str) -> None:
        self.problems[formula] = _("The formula {formula} cannot be laid out. {reason}").format(
            formula=_start(formula), reason=reason
        )


def _only_breaks_the_line(run: TextRun) -> bool:
    return run.kind == "maths" and run.latex.strip() in ("\\newline", "\\\\")


def _start(formula: str) -> str:
    return text_of(truncate([Span(shown(" ".join(formula.split())))], 60))


def _as_text(run: TextRun) -> str:
    """What an author may have meant as maths. An escaped dollar or code says that what follows is not."""
    if run.kind == "text":
        return run.text
    return "`" * (run.kind == "literal")


def _separated(parts: list[list[Line]], tight: bool = False) -> list[Line]:
    lines: list[Line] = []
    for part in filter(None, parts):
        lines += [[], *part] if lines and not tight else part
    return lines


def _unindented(line: Line) -> Line:
    if not line:
        return line
    return [Span(line[0].text.lstrip(" "), line[0].style), *line[1:]]
