"""Text as it is compared: in searches, and in typed answers."""

import re
import unicodedata
from html import unescape

_ESCAPE = re.compile(r"\\(?=[^\w\s])")
_GAP_START = re.compile(r"\{\{[cC]\d[\d,]*::")
_HINT = re.compile(r"::([^{}:]*)\}\}")
_ENTITY = re.compile(r"&#?\w{1,8};")
_COMMAND = re.compile(r"\\([A-Za-z]+)")
_ITALIC = re.compile(r"(?<![\\^{])\*(?=[^\s*])([^*]*+)(?<=[^\s\\])\*")
_STARS = re.compile(r"\*\*+|\*(?=\w)")  # the star of A* stays
_MARKUP = re.compile("[_`~$^{}\\\\\xad\u200b]")
_ACCENT = re.compile("[\u0300-\u0337\u0339-\u036f]")  # all but the stroke that makes ≠ of =
_STROKED = re.compile("[øłđı]")  # letters that Unicode does not take apart
_UNSTROKED = {"ø": "o", "ł": "l", "đ": "d", "ı": "i"}

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_LETTERS = dict(zip(_GREEK.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
_FONTS = ("text", "math", "operatorname", "boldsymbol")


def folded(text: str) -> str:
    """Letter case, character width, Markdown escapes and runs of spaces are evened out."""
    text = unicodedata.normalize("NFKC", _ESCAPE.sub("", text)).casefold().replace("’", "'").replace("\0", " ")
    return " ".join(text.split())


def searchable(text: str) -> str:
    """Text as it is shown, without its accents. A query takes the same form, so a literal _ or $ is no obstacle.

    Every card passes through here, so the markup is struck out, not parsed.
    """
    if "{{" in text:
        text = _GAP_START.sub("{", text)
        # A hint may stand in the middle of a word, so it moves to the end.
        text = " ".join([_HINT.sub("", text), *_HINT.findall(text)])
    if "*" in text:
        text = _STARS.sub("", _ITALIC.sub(r"\1", text))
    if "&" in text:
        text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    if "\\" in text:
        text = _COMMAND.sub(_command_as_shown, text)
    text = folded(_MARKUP.sub("", text))
    if text.isascii():
        return text
    text = _ACCENT.sub("", unicodedata.normalize("NFD", text))
    text = _STROKED.sub(lambda letter: _UNSTROKED[letter[0]], text)
    return unicodedata.normalize("NFC", text)


def _command_as_shown(command: re.Match[str]) -> str:
    """A Greek letter is found by its name too."""
    name = command[1].lower()
    if name.startswith(_FONTS):
        return ""
    return name + _LETTERS.get(name.removeprefix("var"), "")
