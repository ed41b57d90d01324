"""Which of an Anki note's fields an edit to one side of a card belongs to."""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ...course.macros import DEFINITION
from ..from_html import Converter, from_html
from ..html_page import HtmlPage
from ..to_html import to_html

_PROBE = "qprobeq"
_GAP_PROBE = "{{c1::" + _PROBE + "}}"
_TOKEN = re.compile(r"\w+|\W")
MOST_TOKENS = 2000  # comparing is quadratic, so a longer stretch counts as one change


class SideChange(NamedTuple):
    """`text` takes the place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


class Side(NamedTuple):
    """The front or back of a card."""

    render: Callable[[list[str]], str]  # its markup, for a note with these fields
    cloze: bool  # its note is a cloze
    gaps: bool  # and it is the front

    def shows(self, fields: list[str], text: str) -> bool:
        shown = self.render(fields)
        return shown == text or shown == from_html(to_html(text, self.gaps), self.cloze)

    def edited_fields(self, fields: list[str], text: str) -> dict[int, str] | None:
        """The new HTML, by field, that makes the side show `text`. None if it is not clear."""
        if self.shows(fields, text):
            return {}
        shown = self.render(fields)
        spans = dict(self._spans(fields, shown))
        by_field: dict[int, list[SideChange]] = {}
        for change in _changes(shown, text):
            owners = [number for number, (start, end) in spans.items() if start <= change.start and change.end <= end]
            if len(owners) != 1:
                return None
            by_field.setdefault(owners[0], []).append(change)
        edits = {
            number: to_html(_applied(shown, *spans[number], changes), self.gaps) for number, changes in by_field.items()
        }
        return edits if self.shows(with_edits(fields, edits), text) else None

    def _spans(self, fields: list[str], shown: str) -> Iterator[tuple[int, tuple[int, int]]]:
        """Where each field stands in the side, found by putting a probe in its place."""
        for number, html in enumerate(fields):
            probe = _GAP_PROBE if self.gaps and "{{c" in html else _PROBE
            before, found, after = self.render(with_edits(fields, {number: probe})).partition(probe)
            before = before.rstrip()
            after = after.lstrip()
            if not found or not shown.startswith(before) or not shown.endswith(after):
                continue
            between = shown[len(before) : len(shown) - len(after)]
            markup = between.strip()
            if (markup or not shown) and self._is_all_of(html, markup):
                start = len(before) + between.index(markup)
                yield number, (start, start + len(markup))

    def _is_all_of(self, html: str, markup: str) -> bool:
        """A field may be written over only if the card shows all that it holds."""
        hidden: list[str] = []
        whole = Converter(HtmlPage("card"), "", self.cloze).markup(html, {}, hidden)
        return markup == whole and not hidden and not DEFINITION.search(html)


def with_edits(fields: list[str], edits: dict[int, str]) -> list[str]:
    return [edits.get(number, html) for number, html in enumerate(fields)]


def _changes(old: str, new: str) -> Iterator[SideChange]:
    old_tokens = _TOKEN.findall(old)
    new_tokens = _TOKEN.findall(new)
    if max(len(old_tokens), len(new_tokens)) > MOST_TOKENS:
        start = _common_start(old, new)
        ending = _common_start(old[start:][::-1], new[start:][::-1])
        yield SideChange(start, len(old) - ending, new[start : len(new) - ending])
        return
    start = 0
    for action, first, last, new_first, new_last in SequenceMatcher(None, old_tokens, new_tokens, False).get_opcodes():
        end = start + sum(map(len, old_tokens[first:last]))
        if action != "equal":
            yield SideChange(start, end, "".join(new_tokens[new_first:new_last]))
        start = end


def _common_start(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((index for index in range(shorter) if one[index] != other[index]), shorter)


def _applied(text: str, start: int, end: int, changes: list[SideChange]) -> str:
    parts = []
    for change in changes:
        parts += [text[start : change.start], change.text]
        start = change.end
    return "".join([*parts, text[start:end]])
