"""Checking a translation against its English."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..course.expressions import PLACEHOLDER
from ..course.formulas import maths_pattern
from ..course.library import translation_file
from ..course.model import Deck, Lesson
from ..course.translation import passages, read_translation
from ..i18n import _
from ..toml_file import Problem

WORDS_IN_MATHS = re.compile(r"\\text\{[^{}]*\}")
GAP = re.compile(r"\{\{c\d+::")


def translation_problems(content: Lesson | Deck, path: Path, code: str, complete: bool) -> Iterator[Problem]:
    """`content` is in English. Unless it has to be `complete`, text with no translation is no problem."""
    file = translation_file(path, code)
    texts = read_translation(file)
    written = {key.rpartition("@")[0]: key for key in texts}
    remedy = _("Run: statlearn translate {code} {path}").format(code=code, path=path)
    for passage in passages(content):
        key = written.pop(passage.place, None)
        if passage.key in texts:
            for message in differences(passage.text, texts[passage.key], passage.field == "math"):
                yield Problem(str(file), passage.place, message)
        elif key:
            yield Problem(
                str(file), passage.place, f"{_('The English has changed since this was translated.')} {remedy}"
            )
        elif complete and passage.has_words:
            yield Problem(str(file), passage.place, f"{_('This text has no translation.')} {remedy}")
    for place in written:
        yield Problem(str(file), place, f"{_('The English no longer has this text.')} {remedy}")


def differences(english: str, translated: str, is_maths: bool = False) -> Iterator[str]:
    """A sentence may mention a formula more or less often than the English does, but no other formula."""
    fence = "$$" if is_maths else ""
    ours = _fixed_parts(fence + english + fence)
    theirs = _fixed_parts(fence + translated + fence)
    for part, written in ours.items():
        if part not in theirs:
            yield _("{part} is in the English but not here. Copy it in as it is.").format(part=written)
    for part, written in theirs.items():
        if part not in ours:
            yield _("{part} is here but not in the English. Copy the English one as it is.").format(part=written)
    if Counter(GAP.findall(english)) != Counter(GAP.findall(translated)):
        yield _("The cloze gaps differ from the English. Keep each number.")


def _fixed_parts(text: str) -> dict[str, str]:
    """Each formula and placeholder as written, under what is left of it without words and spaces."""
    found = [match[0] for pattern in (maths_pattern(), PLACEHOLDER) for match in pattern.finditer(text)]
    return {"".join(WORDS_IN_MATHS.sub("", part).split()): part for part in found}
