"""Numbers as people type them. What could be read two ways is refused, so that it can be asked for again."""

import re
import unicodedata

from statlearn.course.expressions import MAX_LENGTH, ExpressionError, evaluate
from statlearn.errors import Unreadable
from statlearn.i18n import _

SIGNS = str.maketrans({"。": ".", "−": "-", "–": "-", "×": "*", "÷": "/", "⁄": "/", "π": "pi"})
RAISED = re.compile("[⁻⁰¹²³⁴-⁹]+")
NUMBER = re.compile(r"(?<![\w.])(\d+\.?\d*|\.\d+)(e[-+]?\d+)?")
GROUPED = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?")


def read_number(typed: str, share: bool = False) -> float:
    """`share` says that the answer lies between 0 and 1."""
    unreadable = Unreadable(_("That is not a number I can read. Try 0.25, 25%, 1/4 or 2.5e-1."))
    if len(typed) > MAX_LENGTH or re.search(r"\d\s*[¼-¾⅐-⅞]", typed):
        raise unreadable
    text = unicodedata.normalize("NFKC", RAISED.sub(r"^(\g<0>)", typed)).translate(SIGNS).lower().strip(" =≈~")
    text = re.sub(r"(?<=\d) +(in|out of) +(?=\d)", "/", text)
    if "%" in text and ("/" in text or "^" in text):
        raise Unreadable(_("It is not clear what the % applies to. Write it as a decimal."))
    if not re.search(r"[a-z]\s*\(", text):  # in a call, a comma parts the arguments
        text = re.sub(r"[\d.]*,[\d.,]*", _without_commas, text)
    plain = NUMBER.sub(lambda found: repr(float(found[0])), re.sub(r"√\s*([\d.]+)", r"sqrt(\1)", text))
    plain = re.sub(r"([\d.e]+(?:(?<=e)[-+]\d+)?)\s*%", r"(\1/100)", plain.replace("√", "sqrt"))
    if re.search(r"[%<>=#!]|//|\d_|\b(and|or|not|if|in|is)\b", plain):
        raise unreadable
    try:
        value = evaluate(plain, {})
    except ExpressionError:
        raise unreadable from None
    if share and value > 1 and "%" not in text:
        raise Unreadable(_("The answer lies between 0 and 1. For a percentage, add the % sign."))
    return value


def _without_commas(found: re.Match[str]) -> str:
    number = found[0]
    if GROUPED.fullmatch(number):
        if number.count(",") == 1 and "." not in number:
            message = _("{typed} could be {whole} or {decimal}. Write one of those.")
            raise Unreadable(
                message.format(typed=number, whole=number.replace(",", ""), decimal=number.replace(",", "."))
            )
        return number.replace(",", "")
    return number.replace(",", ".") if re.fullmatch(r"\d*,\d+", number) else number
