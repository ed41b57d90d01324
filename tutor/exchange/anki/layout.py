"""What a card template shows of the notes that have the same fields filled in. It is worked out once for them all."""

import re

from ...course.macros import Macros
from ..from_html import Converter
from ..html_blocks import FRAME
from ..html_maths import preamble_macros, script_macros, take_definitions
from ..html_page import HtmlPage
from ..html_text import UNSEEN, contents_of
from .note_types import CardTemplate, NoteType
from .templates import Form, Slot, answer_part, normalised, settled, slots_of, without_slots

_TAG_START = re.compile(r"<[a-zA-Z][\w-]*+(?=[\s/>][^<>]*+>|>)(?<!<anki-mathjax)")
_LEADING_BREAKS = re.compile(r"\A(?:\s|<br ?/?>)+")
_CONDITION = re.compile(r"\{\{\s*[#^/][^{}]*\}\}")
_CARD_CONDITION = re.compile(r"\{\{\s*[#^]\s*(c\d+)\s*\}\}")
# By Anki's convention, the name of a template's own file starts with _. Such images are icons and logos.
_DECORATION = re.compile(r"""<img\s[^<>{}]*?src=["']?_[^<>{}]*>""", re.IGNORECASE)
_PROBE = re.compile(r"qfield\d+q")


class Design:
    """A template with its styles and macros."""

    def __init__(self, note_type: NoteType, template: CardTemplate) -> None:
        question = normalised(template.qfmt)
        answer = normalised(template.afmt)
        self.name = template.name
        self.cloze = bool(note_type.type)
        self.slots = slots_of(question + answer)
        self.cloze_fields = {slot.field for slot in slots_of(question) if "cloze" in slot.filters}
        self.card_conditions = set(_CARD_CONDITION.findall(question + answer))  # {{#c2}} holds on the second card
        self.macros = preamble_macros(note_type.preamble) | script_macros(contents_of("script", question + answer))
        self.question = take_definitions(_without_unseen(question), self.macros)
        self.answer = answer_part(self.question, take_definitions(_without_unseen(answer), self.macros))

        page = HtmlPage(f"card card{template.ord + 1}")
        front_styles = contents_of("style", question)
        back_styles = contents_of("style", answer.replace("{{FrontSide}}", question, 1))
        self.front = Converter(page, f"{note_type.css}\n{front_styles}", self.cloze, front=True)
        self.back = Converter(page, f"{note_type.css}\n{back_styles}", self.cloze)

        # Anki hides a hint until it is asked for. Here it waits for the back, unless it is all that the front asks.
        asked = [slot for slot in slots_of(question) if "type" not in slot.filters]
        hints = {slot for slot in asked if "hint" in slot.filters}
        if hints != set(asked):
            self.question = without_slots(self.question, hints)
        # We run no script, so a front that leaves its text to one shows the first field that it names.
        if "<script" in question.lower():
            self.question += self._left_to_a_script(asked)

    def _left_to_a_script(self, asked: list[Slot]) -> str:
        needed = [slot.field for slot in asked if "tts" not in slot.filters and self.cloze == ("cloze" in slot.filters)]
        fields = [slot.field for slot in asked]
        form = Form(settled(self.question, {*fields, *self.card_conditions}), with_gaps=True)
        if not needed or _shown(form, self.front, fields, self.macros) & set(needed):
            return ""
        return "<div>{{" + "cloze:" * self.cloze + needed[0] + "}}</div>"


class CardLayout:
    def __init__(self, design: Design, filled: list[str]) -> None:
        question = settled(design.question, set(filled))
        answer = settled(design.answer, set(filled))
        asked = slots_of(question)
        typed = [slot for slot in asked if "type" in slot.filters]
        self.typed = typed[0] if typed and not design.cloze else None
        self.makes_a_card = bool(asked)
        self.front = _form(without_slots(question, set(typed)), with_gaps=True)
        self.shown = _shown(self.front, design.front, filled, design.macros)
        if design.cloze:  # its back is its front with the gap shown, and then the rest
            answer = without_slots(answer, {slot for slot in asked if slot.field in self.shown})
        self.back = _form(answer, with_gaps=False)
        self.shown |= _shown(self.back, design.back, filled, design.macros)


def _without_unseen(template: str) -> str:
    """Scripts and styles go. Their conditions stay, as one may end outside them."""
    return UNSEEN.sub(lambda unseen: "".join(_CONDITION.findall(unseen[0])), template)


def _form(template: str, with_gaps: bool) -> Form:
    """Trimmed, most sides are just a field, which may need no parsing."""
    template = _DECORATION.sub("", template)
    template = _LEADING_BREAKS.sub("", template).rstrip()
    return Form(_TAG_START.sub(rf"\g<0> {FRAME}", template), with_gaps)


def _shown(form: Form, converter: Converter, fields: list[str], macros: Macros) -> set[str]:
    """The fields that can be seen, found by putting a word of its own in each."""
    words = {field: f"qfield{number}q" for number, field in enumerate(fields)}
    seen = set(_PROBE.findall(converter.markup(form.filled(words), macros)))
    return {field for field in fields if words[field] in seen}
