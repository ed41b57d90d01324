"""Numbers as people type them. What could be read two ways is refused, so that it can be asked for again."""

import re
import unicodedata

from ..errors import Unreadable
from ..i18n import _
from ..numerals import numeral
from .expressions import MAX_LENGTH, ExpressionError, evaluate
from .model import Share

SIGNS = str.maketrans(
    {"。": ".", "−": "-", "–": "-", "—": "-", "〜": "~", "×": "*", "·": "*", "⋅": "*", "÷": "/", "⁄": "/", "π": "pi"}
)
RAISED = re.compile("[⁻⁰¹²³⁴-⁹]+")
NUMBER = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+)(e[-+]?\d+)?")
GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
LETTER_FOR_TIMES = re.compile(r"(?<=[\d.)%])(?<!^0)\s*x\s*(?=[\d.(])")  # 0x10 is no product
PAIR = re.compile(r"(?P<low>[\d.]+) *(?P<low_unit>%?) *(-|~|to|到|至) *(?P<high>[\d.]+) *(?P<high_unit>%?)")
FRACTION = re.compile(r"\d+ */ *\d+")


def read_number(typed: str, share: Share = False) -> float:
    """`share` says that the answer lies between 0 and 1, and "percent" that it was asked for as a percentage."""
    if len(typed) > MAX_LENGTH or re.search(r"\d\s*[¼-¾⅐-⅞]", typed):
        raise _not_a_number()
    text = _in_plain_signs(typed)
    if _is_range(text):
        raise Unreadable(_("That reads as a range. Give one number; to subtract, put it in brackets."))
    value = _value(text)
    if "%" in text or not share:
        return value
    if share == "percent":
        return _share_from_percentage(text, value)
    if value > 1:
        raise Unreadable(_("The answer lies between 0 and 1. For a percentage, add the % sign."))
    return value


def _not_a_number() -> Unreadable:
    return Unreadable(_("That is not a number I can read. Try 0.25, 25%, 1/4 or 2.5e-1."))


def _in_plain_signs(typed: str) -> str:
    text = unicodedata.normalize("NFKC", RAISED.sub(r"^(\g<0>)", typed))
    text = text.translate(SIGNS).lower().strip(" =≈~")
    text = re.sub(r"(?<=\d) +(in|out of) +(?=\d)", "/", text)
    text = LETTER_FOR_TIMES.sub("*", text)
    if not re.search(r"[a-z]\s*\(", text):  # in a call, a comma parts the arguments
        text = re.sub(r"[\d.]*,[\d.,]*", _without_commas, text)
    return text


def _is_range(text: str) -> bool:
    """Two bare numbers, the smaller first. In 1-5% they are 1 and 5, since a range often gives its unit once."""
    pair = PAIR.fullmatch(text)
    if pair is None:
        return False
    if pair["low_unit"] and not pair["high_unit"]:
        return True
    return _value(pair["low"]) < _value(pair["high"])


def _value(text: str) -> float:
    if "%" in text and ("/" in text or "^" in text):
        raise Unreadable(_("It is not clear what the % applies to. Write it as a decimal."))
    plain = NUMBER.sub(lambda found: repr(float(found[0])), re.sub(r"√\s*([\d.]+)", r"sqrt(\1)", text))
    plain = re.sub(r"([\d.e]+(?:(?<=e)[-+]\d+)?)\s*%", r"(\1/100)", plain.replace("√", "sqrt"))
    if re.search(r"[%<>=#!]|//|\d_|\b(and|or|not|if|in|is)\b", plain):
        raise _not_a_number()
    try:
        return evaluate(plain, {})
    except ExpressionError:
        raise _not_a_number() from None


def _share_from_percentage(text: str, value: float) -> float:
    """For an answer typed without the % sign."""
    if not 0 < value <= 1:
        return value / 100
    if FRACTION.fullmatch(text):
        return value
    message = _("{typed} could be {whole} or {decimal}. Write one of those.")
    raise Unreadable(message.format(typed=numeral(value), whole=numeral(value, "%"), decimal=numeral(value / 100, "%")))


def _without_commas(found: re.Match[str]) -> str:
    number = found[0]
    if GROUPED.fullmatch(number):
        if number.count(",") == 1 and "." not in number:
            message = _("{typed} could be {whole} or {decimal}. Write one of those.")
            raise Unreadable(
                message.format(typed=number, whole=number.replace(",", ""), decimal=number.replace(",", "."))
            )
        return number.replace(",", "")
    if re.fullmatch(r"\d*,\d+", number):
        return number.replace(",", ".")
    return number
