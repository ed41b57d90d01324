"""Styled lines: what every renderer returns, and every interface shows."""

from typing import NamedTuple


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
