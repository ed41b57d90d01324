"""LaTeX as a stream of tokens, read by pylatexenc."""

import re
from typing import NamedTuple

from statlearn.i18n import _
from statlearn.render.charset import shown
from statlearn.render.maths.errors import MathsError

MAX_LENGTH = 2000

# Numbers are read whole, as placeholders write them: 1,000 and 2.5e-08.
_NUMBER = re.compile(r"(?:\d{1,3}(?:,\d{3})+(?![\d,])|\d*)(?:\.\d+)?(?:e[-+−]\d\d+)?")


class Token(NamedTuple):
    """A character, a command with its backslash, or \\begin{name} or \\end{name}. Empty at the end."""

    text: str
    spaced: bool = False


class Tokens:
    def __init__(self, latex: str) -> None:
        from pylatexenc.latexwalker import LatexWalker
        from pylatexenc.macrospec import LatexContextDb

        if len(latex) > MAX_LENGTH:
            raise MathsError(_("It is longer than {limit} characters. Split it up.").format(limit=MAX_LENGTH))
        # A bare % is a percentage, not a comment that hides the rest; a command's name ends with its ASCII letters.
        self._latex = re.sub(r"(\\[a-zA-Z]+)(?=[^\W\d_a-zA-Z])|(\\.)|%", _guarded, " ".join(latex.split()) + " ")
        self._walker = LatexWalker(self._latex, latex_context=LatexContextDb(), tolerant_parsing=False)
        self._position = 0
        self._advance()

    def take(self) -> Token:
        token = self.next
        self._advance()
        return token

    def skip(self, text: str) -> bool:
        """Take the next token if it is `text`."""
        return self.next.text == text and bool(self.take())

    def number(self) -> str:
        """Take the number that starts here, if one does."""
        if not self.next.text.isdecimal():
            return ""
        match = _NUMBER.match(self._latex, self._position - 1)
        assert match
        self._position = match.end()
        self._advance()
        return match[0]

    def _advance(self) -> None:
        from pylatexenc.latexwalker import LatexWalkerEndOfStream, LatexWalkerParseError

        try:
            token = self._walker.get_token(self._position)
        except LatexWalkerEndOfStream:
            self.next = Token("")
            return
        except LatexWalkerParseError:
            raise MathsError(_("Give \\begin and \\end a name in braces, such as {cases}.")) from None
        self._position = token.pos + token.len
        text = self._latex[token.pos : self._position]
        self.next = Token(text if text == "\\ " else text.replace(" ", ""), bool(token.pre_space))


def _guarded(match: re.Match[str]) -> str:
    return match[1] + " " if match[1] else match[2] or "\\%"


def unexpected(token: str) -> MathsError:
    if not token:
        return MathsError(_("It ends too soon. Close every brace and \\left, and give every command its arguments."))
    return MathsError(_("'{token}' is out of place. Remove it, or add what it belongs to.").format(token=shown(token)))
