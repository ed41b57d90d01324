"""Anki's card templates: {{Field}}, {{filter:Field}} and the {{#Field}} and {{^Field}} conditions."""

import re
from functools import lru_cache
from html import escape
from typing import NamedTuple

from statlearn.exchange.anki.package import Template
from statlearn.exchange.escaping import CLOSE, HINT, OPEN, mark_gaps
from statlearn.exchange.from_html import plain_text

MAX_SIDE = 10_000_000
_TAG = re.compile(r"\{\{([^{}]*)\}\}")
_ANSWER_RULE = re.compile(r"""<hr\s[^<>]*?id=["']?answer\b[^<>]*>""", re.IGNORECASE)
_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*", re.IGNORECASE)
_READING = re.compile(r" ?(?<![^ >\]])([^ >\[\]]+)\[(?!sound:)([^\[\]]+)\]")
_SPEECH = re.compile(r"\[anki:tts[^\[\]]*\].*?(?:\[/anki:tts\]|\Z)", re.DOTALL)
_READINGS = {"furigana": r"\1(\2)", "kanji": r"\1", "kana": r"\2"}


class TooLong(Exception):
    pass


class Sides(NamedTuple):
    """HTML. The back does not repeat the front."""

    front: str
    back: str
    typed: str | None  # the answer to type, if the card asks for one


@lru_cache(maxsize=1024)
def _parts(template: str) -> list[str]:
    """Text and tags, by turns."""
    return _TAG.split(template)


@lru_cache(maxsize=1024)
def _answer_part(question: str, answer: str) -> str:
    """We show the front above the back already, so the template's copy of it goes."""
    if rule := _ANSWER_RULE.search(answer):
        asked = {tag.strip() for tag in _parts(question)[1::2]}
        before = [tag.strip() for tag in _parts(answer[: rule.start()])[1::2]]
        balanced = sum(tag[:1] in ("#", "^") for tag in before) == sum(tag[:1] == "/" for tag in before)
        if balanced and set(before) <= asked | {"FrontSide"} and not any("type:" in tag for tag in before):
            return answer[rule.end() :]
    return answer.removeprefix(question) if "type:" not in question.replace("type:cloze:", "") else answer


@lru_cache(maxsize=1024)
def _hints_moved(question: str, answer: str) -> tuple[str, str]:
    """Anki hides a hint until it is asked for. Here it waits for the back, unless it is all that the front asks."""
    tags = [tag.strip() for tag in _parts(question)[1::2]]
    hints = {tag: tag.rpartition(":")[2] for tag in tags if tag.startswith("hint:")}
    if all(tag in hints or tag.startswith(("#", "^", "/", "type:")) for tag in tags):
        return question, answer
    on_back = {tag.strip().rpartition(":")[2] for tag in _parts(answer)[1::2]}
    added = "".join(f"<div>{{{{{name}}}}}</div>" for name in hints.values() if name not in on_back)
    return _TAG.sub(lambda tag: "" if tag[1].strip() in hints else tag[0], question), answer + added


def render(template: Template, fields: dict[str, str]) -> Sides:
    question, answer = _hints_moved(template.qfmt, _answer_part(template.qfmt, template.afmt))
    front, typed = _filled(question, fields, None)
    # A cloze card's back is its front with the gap shown, and then the rest.
    shown = {tag.strip() for tag in _parts(question)[1::2]}
    back, _typed = _filled(answer, fields, shown if any("cloze:" in tag for tag in shown) else set())
    return Sides(front, back, typed)


def _filled(template: str, fields: dict[str, str], repeated: set[str] | None) -> tuple[str, str | None]:
    """`repeated` is None on the front; on the back it holds the tags to leave out."""
    pieces: list[str] = []
    showing, typed, size = [True], None, 0
    for index, part in enumerate(_parts(template)):
        tag = part.strip() if index % 2 else ""
        if tag[:1] in ("#", "^"):
            name = tag[1:].strip()
            empty = bool(_BLANK.fullmatch(fields.get(name, ""))) and not re.fullmatch(r"c\d+", name)
            showing.append(showing[-1] and empty == (tag[0] == "^"))
        elif tag[:1] == "/":
            del showing[max(len(showing) - 1, 1) :]
        elif showing[-1] and tag not in (repeated or ()):
            *filters, name = tag.split(":")
            value = _filtered(fields.get(name.strip(), ""), filters) if index % 2 else part
            if "type" in filters and ("cloze" in filters or repeated is None):
                typed, value = None if "cloze" in filters else plain_text(value), ""
            elif "cloze" in filters and repeated is not None:  # gaps in a field that only the back shows
                value = re.sub(f"{HINT}[^{CLOSE}]*|[{OPEN}{CLOSE}]", "", mark_gaps(value)[0])
            pieces.append(value)
            if (size := size + len(value)) > MAX_SIDE:
                raise TooLong
    return _SPEECH.sub("[sound:speech]", "".join(pieces)), typed


def _filtered(value: str, filters: list[str]) -> str:
    for name in reversed(filters):
        if name == "text":
            value = escape(plain_text(value), quote=False)
        elif name in _READINGS:
            value = _READING.sub(_READINGS[name], value.replace("&nbsp;", " "))
        elif name.startswith("tts"):
            value = "[sound:speech]" if value else ""
    return value
