"""Failures that are shown as one message, never as a traceback."""


class UserError(Exception):
    """Bad content or data. The message gives the file, the place and the remedy."""

    status = 1


class UsageError(UserError):
    """A command that was called wrongly."""

    status = 2


class Unreadable(UserError):
    """An answer to ask for again, not to mark wrong."""


def suggestion(word: str, known: list[str]) -> str:
    """What to write instead of the unknown `word`."""
    from difflib import get_close_matches

    from .i18n import _

    if close := get_close_matches(word.lower(), known, n=1):
        return _("Did you mean '{word}'?").format(word=close[0])
    if not known:
        return _("There are none.")
    return _("Choose from: {names}.").format(names=", ".join(known[:30]))
