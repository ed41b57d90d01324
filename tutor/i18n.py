"""The interface's language."""

import gettext
from pathlib import Path

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}
LOCALES = Path(__file__).parent / "locales"

_code = "en"
_messages = gettext.NullTranslations()


def use_language(code: str) -> None:
    global _code, _messages
    _code, _messages = code, gettext.NullTranslations()
    if code != "en":
        with (LOCALES / code / "messages.mo").open("rb") as file:
            _messages = gettext.GNUTranslations(file)


def language() -> str:
    return _code


def _(message: str) -> str:
    return _messages.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _messages.ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a module-level string for translation; whoever shows it calls `_`."""
    return message


def sentences(*texts: str) -> str:
    """Those that are not empty, joined by spaces, which Chinese does without."""
    return "".join(
        text + ("" if text.rstrip("*").endswith(("。", "：", "？")) else " ") for text in texts if text
    ).rstrip()
