"""Text as it is compared: in searches, and in typed answers."""

import re
import unicodedata

_ESCAPE = re.compile(r"\\(?=[^\w\s])")


def folded(text: str) -> str:
    """Letter case, character width, Markdown escapes and runs of spaces are evened out."""
    text = unicodedata.normalize("NFKC", _ESCAPE.sub("", text)).casefold().replace("’", "'").replace("\0", " ")
    return " ".join(text.split())


def searchable(text: str) -> str:
    """The form in which a search compares a card's text with what is typed."""
    return folded(text)
