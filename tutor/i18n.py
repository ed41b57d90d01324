"""The interface's language, and the catalogues that hold its messages and the labs'."""

import gettext
from collections.abc import Callable
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}
LOCALES = Path(__file__).parent / "locales"
INTERFACE = "messages"  # the catalogue of everything but the labs

_code = "en"


class _InContext(str):
    """English that knows where its translation is, so that `_` finds it from any module."""

    catalogue: str
    context: str


def use_language(code: str) -> None:
    global _code
    _code = code


def language() -> str:
    return _code


@cache
def _catalogue(code: str, name: str) -> gettext.NullTranslations:
    """Read on first use. English has none, nor has a chapter that is still being written."""
    try:
        with (LOCALES / code / f"{name}.mo").open("rb") as file:
            return gettext.GNUTranslations(file)
    except FileNotFoundError:
        return gettext.NullTranslations()


def _(message: str) -> str:
    if isinstance(message, _InContext):
        return _catalogue(_code, message.catalogue).pgettext(message.context, str(message))
    return _catalogue(_code, INTERFACE).gettext(message) if message else ""


def pgettext(context: str, message: str) -> str:
    """For English with two meanings: `context` says which this is."""
    return _catalogue(_code, INTERFACE).pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_code, INTERFACE).ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a module-level string for translation; whoever shows it calls `_`."""
    return message


def NP_(context: str, message: str, catalogue: str = INTERFACE) -> str:
    """`N_` with a context."""
    marked = _InContext(message)
    marked.catalogue = catalogue
    marked.context = context
    return marked


def own_messages(module: str) -> tuple[Callable[[str], str], Callable[[str], str]]:
    """`_` and `N_` for a lab, or a helper of labs: its folder names the catalogue, and its file the context."""
    catalogue, context = module.split(".")[-2:]

    def mark(message: str) -> str:
        return NP_(context, message, catalogue)

    def translate(message: str) -> str:
        return _(mark(message))

    return translate, mark


def sentences(*texts: str) -> str:
    """Those that are not empty, joined by spaces, which Chinese does without."""
    return "".join(
        text + ("" if text.rstrip("*").endswith(("。", "：", "？")) else " ") for text in texts if text
    ).rstrip()
