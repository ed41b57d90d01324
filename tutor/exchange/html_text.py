"""HTML as bare text, where its shape does not matter."""

import re
from html import unescape

UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b[^<>]*>(.*?)(?:</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
_LINE_START = re.compile(r"<(?:br|div|p|li|tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def plain_text(html: str, line_break: str = " ") -> str:
    if "<" in html:
        html = _TAG.sub("", _LINE_START.sub(line_break, UNSEEN.sub("", html)))
    return unescape(html).replace("\xa0", " ").strip()


def contents_of(tag: str, html: str) -> str:
    """What its "script" or "style" elements hold."""
    return "\n".join(content for name, content in UNSEEN.findall(html) if name.lower() == tag)
