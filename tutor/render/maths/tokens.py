"""LaTeX as a stream of tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...course.cloze import MARK_END, MARK_START
from ...i18n import _
from ..charset import shown
from .errors import MathsError

MAX_LENGTH = 2000

_TOKEN = re.compile(r"\\(?:begin|end) ?\{[^{}\\]*\}|\\[a-zA-Z]+|\\.|.")
# Numbers are read whole, as placeholders write them: 1,000 and 2.5e-08.
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d*)(?:\.\d+)?(?:e[-+−]\d\d+)?")
_INVISIBLE = re.compile("[\\s\u200b\u2060-\u2064\ufeff]+")


class Token(NamedTuple):
    """A character, a command with its backslash, or \\begin{name} or \\end{name}. Empty at the end."""

    text: str
    start: int
    spaced: bool = False
    in_gap: bool = False
    starts_gap: bool = False


class Tokens:
    """The marks round a cloze gap are not tokens, since a gap need not respect the formula's structure."""

    def __init__(self, latex: str) -> None:
        if len(latex) > MAX_LENGTH:
            raise MathsError(_("It is longer than {limit} characters. Split it up.").format(limit=MAX_LENGTH))
        self._latex = _INVISIBLE.sub(" ", latex).strip() + " "
        self._tokens = _tokens(self._latex)
        self._end = Token("", len(self._latex))
        self.last = self._end
        self.next = next(self._tokens, self._end)

    def take(self) -> Token:
        self.last = self.next
        self.next = next(self._tokens, self._end)
        return self.last

    def skip(self, text: str) -> bool:
        """Take the next token if it is `text`. The bracket of a hidden gap opens no optional argument."""
        if self.next.text != text or (text == "[" and self.next.starts_gap):
            return False
        self.take()
        return True

    def expect(self, text: str) -> None:
        if not self.skip(text):
            raise unexpected(self.next.text)

    def matching(self, pattern: re.Pattern[str]) -> str:
        """Take the text that `pattern` matches here, if it does."""
        match = pattern.match(self._latex, self.next.start)
        if not match:
            return ""
        while self.next.start < match.end():
            self.take()
        return match[0]

    def number(self) -> str:
        return self.matching(_NUMBER) if self.next.text.isdecimal() else ""

    def verbatim(self) -> str:
        """Take an argument that is not maths, such as a colour or a length."""
        if not self.skip("{"):
            return self._required()
        start = self.next.start
        depth = 0
        while depth or self.next.text != "}":
            token = self._required()
            depth += (token == "{") - (token == "}")
        return self._latex[start : self.take().start]

    def skip_option(self) -> None:
        if self.skip("["):
            while self._required() != "]":
                pass

    def _required(self) -> str:
        if not self.next.text:
            raise unexpected("")
        return self.take().text


def _tokens(latex: str) -> Iterator[Token]:
    spaced = in_gap = starts_gap = False
    for match in _TOKEN.finditer(latex):
        text = match[0]
        if text == " ":
            spaced = True
        elif text in (MARK_START, MARK_END):
            in_gap = starts_gap = text == MARK_START
        else:
            yield Token(text.replace(" ", "") if len(text) > 2 else text, match.start(), spaced, in_gap, starts_gap)
            spaced = starts_gap = False


def unexpected(token: str) -> MathsError:
    if not token:
        return MathsError(_("It ends too soon. Close every brace and \\left, and give every command its arguments."))
    return MathsError(_("'{token}' is out of place. Remove it, or add what it belongs to.").format(token=shown(token)))
