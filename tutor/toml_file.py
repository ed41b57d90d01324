"""Reading a TOML file, with failures that name the place and the remedy."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from .errors import UserError
from .i18n import _

MAX_BYTES = 200_000_000
_UNCLOSED = ('Expected "\'"', r"Found invalid character '\n'", r"Illegal character '\n'")  # in tomli's words


class Problem(NamedTuple):
    file: str
    place: str
    message: str

    def __str__(self) -> str:
        return ": ".join(part for part in self if part)


class ContentError(UserError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def read_text(path: Path) -> str:
    """The file's text, with its line endings as they are."""
    try:
        if path.stat().st_size <= MAX_BYTES:
            return path.read_bytes().decode("utf-8-sig")
        message = _("The file is over {size} MB. Split it.").format(size=MAX_BYTES // 10**6)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = _("Line {line} is not UTF-8. Save the file again with the encoding UTF-8.").format(line=line)
    except OSError as error:
        message = _("Cannot read it ({reason}). Check its name and permissions.").format(reason=error.strerror)
    raise ContentError(Problem(str(path), "", message))


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    import tomli

    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        remedy = _remedy(error.msg, text.split("\n")[error.lineno - 1], error.colno - 1)
        place = _("line {line}").format(line=error.lineno)
        raise ContentError(Problem(str(path), place, f"{error.msg}. {remedy}")) from None
    except (RecursionError, ValueError):
        message = _("A value is too long or nested too deeply. Simplify it.")
        raise ContentError(Problem(str(path), "", message)) from None


def _remedy(fault: str, line: str, column: int) -> str:
    """Double quotes are never the advice for text in single ones, or with a backslash: they make a tab of \\t."""
    if "overwrite" in fault:
        return _("A key is given twice. Remove one, or add the missing [[header]] above it.")
    if _ends_at_apostrophe(line[:column], line[column:]) or ("\\" in line and "'" in line and '"' in line):
        return _("Put text that has an apostrophe between three single quotes: '''…'''.")
    if fault in _UNCLOSED:
        return _("Close the quotes. Put text of several lines between three single quotes: '''…'''.")
    if "\\" in line:
        return _("Put text that has a backslash between single quotes: '…'.")
    if any(quote in line for quote in "“”‘’"):
        return _('Write key = "text", with straight quotes.')
    return _('Write key = "text", a [header] or a # comment on each line.')


def _ends_at_apostrophe(read: str, rest: str) -> bool:
    """Whether text in single quotes was cut short, and not just followed by another value with no comma between."""
    another_value = read.endswith(" ") and re.match(r"'|\w+ *= *['\"]", rest)
    return read.rstrip(" ,").endswith("'") and "'" in rest and not another_value


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)
