"""Anki's HTML, MathJax and cloze gaps, as our markup."""

import re
from functools import cache
from html import unescape

from ..course.macros import Macros
from ..render.document import MAX_MARKED_UP
from .escaping import ORDINARY, from_text, mark_gaps, restore_gaps
from .html_blocks import Reading, single_spaced
from .html_maths import with_braces_apart, with_formulas
from .html_page import HtmlPage
from .html_text import UNSEEN, contents_of
from .html_text import plain_text as plain_text

# Not translated: an export turns these back into references to the files.
PLACEHOLDER = re.compile(r"\[(image|sound): ((?:[^\[\]\n]|\[[^\[\]\n]*\])++)\]")

_NOT_PLAIN = re.compile(r"[<&\\\[\xa0]")
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
# A browser would take the < of "a<b" for the start of a tag, and drop the text after it.
_STRAY = re.compile(r"""<(?=[a-zA-Z][^<>"']*+(?:<|\Z)|[a-zA-Z][^<>=]*+(?:<|\Z))""")


def from_html(html: str, cloze: bool = False) -> str:
    """With `cloze`, gaps stay gaps, and every other brace is escaped."""
    return _without_styles(cloze).markup(html, {})


@cache
def _without_styles(cloze: bool) -> "Converter":
    return Converter(HtmlPage("card"), "", cloze)


class Converter:
    """Converts one side of many cards. On a `front`, a <details> element is shut unless it says that it is open."""

    def __init__(self, page: HtmlPage, sheet: str, cloze: bool, front: bool = False) -> None:
        self._page = page
        self._sheet = sheet
        self._cloze = cloze
        self._front = front

    def markup(self, html: str, macros: Macros, hidden: list[str] | None = None) -> str:
        """What a browser shows of `html`. The markup of each element that it hides is added to `hidden`."""
        if ORDINARY.fullmatch(html) and "  " not in html:
            return html
        if not _NOT_PLAIN.search(html):
            return from_text(single_spaced(html), self._cloze)
        sheet = self._sheet
        if UNSEEN.search(html):
            sheet += "\n" + contents_of("style", html)
            html = UNSEEN.sub("", html)
        marked = html
        openers: list[str] = []
        if self._cloze:
            marked, openers = mark_gaps(with_braces_apart(html))
        marked = with_formulas(marked, macros)
        if "[sound:" in marked:
            marked = _SOUND.sub(r"[sound: \1]", marked)

        card = self._page.show(_STRAY.sub("&lt;", marked))
        dollars = self._cloze or unescape(marked).count("$") > 1
        reading = Reading(self._page.styles(sheet), dollars, self._cloze, self._front)
        markup = reading.shown(card)
        if hidden is not None:
            hidden += reading.hidden()
        if len(markup) > MAX_MARKED_UP:  # it will be shown without markup, so its escapes would show too
            return plain_text(html, "\n")
        return restore_gaps(markup, openers)
