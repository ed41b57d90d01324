"""Styled lines: what every renderer returns, and every interface shows."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from .charset import shown


class Span(NamedTuple):
    """Text that is safe to show, and its style: role names joined by spaces.

    Roles: bold, italic, underline, reverse, code, faint, accent, good, bad, and for figures second, third,
    fourth and learner. The theme gives them colours.
    """

    text: str
    style: str = ""


Line = list[Span]


def text_of(line: Line) -> str:
    return "".join(span.text for span in line)


def cell_width(text: str) -> int:
    """The terminal columns that `text` takes."""
    return len(text) if text.isascii() else _measure()(text)


@cache
def _measure() -> Callable[[str], int]:
    from rich.cells import cell_len

    return cell_len


def width_of(line: Line) -> int:
    return sum(cell_width(span.text) for span in line)


def clusters(text: str) -> Iterator[str]:
    """The characters of `text`, each with the combining marks and joined emoji that follow it."""
    start = 0
    for index in range(1, len(text)):
        if text[index - 1] != "\u200d" and cell_width(text[index]):
            yield text[start:index]
            start = index
    if text:
        yield text[start:]


def merged(spans: Iterable[Span]) -> Line:
    """The same text with no empty spans, and neighbours of one style joined."""
    runs = groupby((span for span in spans if span.text), key=lambda span: span.style)
    return [Span("".join(span.text for span in run), style) for style, run in runs]


def truncate(line: Line, width: int) -> Line:
    """`line` if it fits, and otherwise its start and an ellipsis."""
    if width_of(line) <= width:
        return line
    ellipsis = shown("…")[: max(width, 0)]
    room = width - len(ellipsis)
    kept: Line = []
    for span in line:
        for cluster in clusters(span.text):
            room -= cell_width(cluster)
            if room < 0:
                return merged([*kept, Span(ellipsis, span.style)])
            kept.append(Span(cluster, span.style))
    return merged(kept)


def pad(line: Line, width: int) -> Line:
    """`line` with spaces after it, up to `width`."""
    missing = width - width_of(line)
    return [*line, Span(" " * missing)] if missing > 0 else line


def restyled(line: Line, role: str) -> Line:
    """`line` with `role` added to each span."""
    return [Span(span.text, " ".join(dict.fromkeys(f"{span.style} {role}".split()))) for span in line]


def flowed(items: Iterable[Line], width: int, gap: str = "   ") -> list[Line]:
    """Items side by side, on as many lines as they need."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + len(gap) + width_of(item) <= width:
            lines[-1] += [Span(gap), *item]
        else:
            lines.append(list(truncate(item, width)))
    return lines
