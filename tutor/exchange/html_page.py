"""The page on which Anki shows a card, parsed as a browser would parse it."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode, SelectolaxError

from .css import rules_for, rules_of

MAX_DEPTH = 100
# The parser frees nothing until its document goes, and a new document costs five times as much as a short card.
_CHARACTERS_A_DOCUMENT = 20_000
_TAG = re.compile(r"<(/?)([a-zA-Z][^\s<>/]*+)[^<>]*>")
_NAMES = re.compile(r"""(?:class|id)\s*=\s*("[^"]*|'[^']*|[^\s>]*)""", re.IGNORECASE)
_NEEDS_NO_END = re.compile("br|hr|img|input|source|meta|link|wbr|col|p|li|tr|td|th|rt|rp|option|path|rect|x-maths")


class HtmlPage:
    def __init__(self, classes: str) -> None:
        self._empty = f'<!doctype html><body class="{classes}"><div id="qa"></div>'
        self._html = ""
        self._renew()

    def _renew(self) -> None:
        self._card = LexborHTMLParser(self._empty).css("#qa")[0]
        self._characters = 0

    def show(self, html: str) -> LexborNode:
        """The element that holds `html`, until the next call."""
        if self._characters > _CHARACTERS_A_DOCUMENT:
            self._renew()
        self._characters += len(html)
        self._html = html
        self._card.inner_html = _shallow(html) if html.count("<") > MAX_DEPTH else html
        return self._card

    def styles(self, sheet: str) -> dict[int, str]:
        """The declarations that `sheet` gives each element, by its `mem_id`."""
        if not rules_of(sheet):
            return {}
        names = re.findall(r"[\w-]+", " ".join(_NAMES.findall(self._empty + self._html)))
        found: dict[int, list[str]] = {}
        for rule in rules_for(sheet, frozenset(names)):
            try:
                elements = self._card.css(rule.selector)
            except SelectolaxError:  # such as ::before, which selects no element
                continue
            for element in elements:
                found.setdefault(element.mem_id, []).append(rule.style)
        return {element: ";".join(styles) for element, styles in found.items()}


def _shallow(html: str) -> str:
    """Without the tags that nest past MAX_DEPTH, as parsing takes time in the square of the depth."""
    kept: Counter[str] = Counter()
    dropped: Counter[str] = Counter()

    def within_depth(tag: re.Match[str]) -> str:
        name = tag[2].lower()
        if _NEEDS_NO_END.fullmatch(name):
            return tag[0]
        if tag[1] and dropped[name]:
            dropped[name] -= 1
            return "<br>" * (name == "div")
        if not tag[1] and kept.total() >= MAX_DEPTH:
            dropped[name] += 1
            return "<br>" * (name == "div")
        kept[name] += -1 if tag[1] else 1
        if kept[name] <= 0:
            del kept[name]
        return tag[0]

    return _TAG.sub(within_depth, html)
