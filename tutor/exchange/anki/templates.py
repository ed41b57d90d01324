"""Anki's card templates: {{Field}}, {{filter:Field}} and the {{#Field}} and {{^Field}} conditions."""

import re
from collections.abc import Container, Mapping
from html import escape
from typing import NamedTuple

from ..escaping import mark_gaps, without_gaps
from ..html_maths import with_braces_apart
from ..html_text import plain_text

MAX_SIDE = 10_000_000
TAG = re.compile(r"(?<!\{)\{\{++([^{}]*)\}\}")
_OTHER_DELIMITERS = "{{=<% %>=}}"
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_ANSWER_RULE = re.compile(r"""<hr\s[^<>]*?id=["']?answer\b[^<>]*>""", re.IGNORECASE)
_READING = re.compile(r" ?(?<![^ >\]])([^ >\[\]]+)\[(?!sound:)([^\[\]]+)\]")
_READINGS = {"furigana": r"\1(\2)", "kanji": r"\1", "kana": r"\2"}
_FILTERS = {"cloze", "cloze-only", "hint", "nc", "text", "tts", "type", *_READINGS}  # Anki too ignores any other
_SPEECH = re.compile(r"\[anki:tts[^\[\]]*\].*?(?:\[/anki:tts\]|\Z)", re.DOTALL)
_SPOKEN = "[sound:speech]"


class TooLong(Exception):
    pass


class Slot(NamedTuple):
    """The place of a field. Its filters are in the order that they apply."""

    field: str
    filters: tuple[str, ...]

    @classmethod
    def of(cls, tag: str) -> "Slot":
        *filters, field = tag.split(":")
        names = [name.strip().partition(" ")[0] for name in reversed(filters)]
        return cls(field.strip(), tuple(name for name in names if name in _FILTERS))


class Form:
    """One side of a template whose conditions are settled, to be filled in for many notes."""

    def __init__(self, template: str, with_gaps: bool) -> None:
        self._parts = TAG.split(template)
        self._slots = list(map(Slot.of, self._parts[1::2]))
        self._with_gaps = with_gaps
        self._only_a_field = self._parts[::2] == ["", ""] and not self._slots[0].filters

    def filled(self, values: Mapping[str, str]) -> str:
        html = values.get(self._slots[0].field, "") if self._only_a_field else self._joined(values)
        if len(html) > MAX_SIDE:
            raise TooLong
        return _SPEECH.sub(_SPOKEN, html) if "[anki:tts" in html else html

    def _joined(self, values: Mapping[str, str]) -> str:
        parts = self._parts.copy()
        size = 0
        for number, (field, filters) in enumerate(self._slots):
            value = values.get(field, "")
            for name in filters:
                value = self._filtered(value, name)
            parts[2 * number + 1] = value
            size += len(value)
            if size > MAX_SIDE:
                raise TooLong
        return "".join(parts)

    def _filtered(self, value: str, name: str) -> str:
        if name == "cloze" and not self._with_gaps:
            return answers_shown(value)
        if name == "text":
            return escape(plain_text(value), quote=False)
        if name in _READINGS:
            return _READING.sub(_READINGS[name], value.replace("&nbsp;", " "))
        if name == "tts":
            return _SPOKEN
        if name == "cloze-only":  # it repeats the answer, which differs from card to card and is marked already
            return ""
        return value


def answers_shown(html: str) -> str:
    return without_gaps(mark_gaps(with_braces_apart(html))[0])


def normalised(template: str) -> str:
    """With the usual delimiters, and without comments, in which Anki reads no tags."""
    if template.lstrip().startswith(_OTHER_DELIMITERS):
        template = template.lstrip().removeprefix(_OTHER_DELIMITERS)
        template = template.replace("{{", "&#123;{").replace("<%", "{{").replace("%>", "}}")
    return _COMMENT.sub("", template)


def tags_of(template: str) -> list[str]:
    return [tag.strip() for tag in TAG.findall(template)]


def slots_of(template: str) -> list[Slot]:
    return [Slot.of(tag) for tag in tags_of(template) if not tag.startswith(("#", "^", "/"))]


def without_slots(template: str, slots: Container[Slot]) -> str:
    return TAG.sub(lambda tag: "" if Slot.of(tag[1]) in slots else tag[0], template)


def answer_part(question: str, answer: str) -> str:
    """We show the front above the back already, so the template's copy of it goes."""
    if rule := _ANSWER_RULE.search(answer):
        before = tags_of(answer[: rule.start()])
        opened = sum(tag.startswith(("#", "^")) for tag in before)
        closed = sum(tag.startswith("/") for tag in before)
        repeats = set(before) <= {"FrontSide", *tags_of(question)}
        if opened == closed and repeats and not any("type:" in tag for tag in before):
            return answer[rule.end() :]
    if "type:" in question.replace("type:cloze:", ""):
        return answer
    return answer.removeprefix(question)


def settled(template: str, filled: Container[str]) -> str:
    """`template` for a note in which only the `filled` fields hold anything: no conditions, and no empty slots."""
    kept = []
    showing = [True]
    for index, part in enumerate(TAG.split(template)):
        tag = part.strip()
        if index % 2 == 0:
            kept.append(part * showing[-1])
        elif tag.startswith(("#", "^")):
            holds = tag[1:].strip() in filled
            showing.append(showing[-1] and holds == tag.startswith("#"))
        elif tag.startswith("/"):
            del showing[max(len(showing) - 1, 1) :]
        elif showing[-1] and Slot.of(tag).field in filled:
            kept.append("{{" + tag + "}}")
    return "".join(kept)
