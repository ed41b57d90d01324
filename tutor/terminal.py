"""What the terminal can show, and writing to it."""

import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .render.lines import Line

MAX_TYPED = 1_000_000  # characters in a field or a line

# Select Graphic Rendition codes. The sixteen basic colours follow the terminal's own scheme, light or dark.
SGR = {
    "bold": "1", "faint": "2", "italic": "3", "underline": "4", "reverse": "7", "code": "36", "accent": "36",
    "good": "32", "bad": "31", "second": "35", "third": "32", "fourth": "31", "learner": "33",
}  # fmt: skip


def shows_only_ascii() -> bool:
    """The Linux console and a VT100 lack braille and most of maths, and a C locale promises no more than ASCII."""
    if re.match(r"linux|vt\d", os.environ.get("TERM", "")):
        return True
    # Python turns on its UTF-8 mode by itself in the C locale, and then overwrites LC_CTYPE.
    locale = os.environ.get("LC_ALL") or os.environ.get("LANG")
    if sys.flags.utf8_mode and locale in ("C", "POSIX"):
        return True
    return not (sys.stdout.encoding or "").lower().startswith("utf")


def is_dumb() -> bool:
    """Whether it takes no escape sequences, as in an editor's shell buffer."""
    return os.environ.get("TERM") in ("dumb", "unknown")


def size() -> os.terminal_size:
    import shutil

    return shutil.get_terminal_size()


def _coloured(text: str, style: str) -> str:
    codes = ";".join(SGR[role] for role in style.split())
    return f"\x1b[{codes}m{text}\x1b[0m"


def print_lines(lines: Iterable["Line"], colour: bool = True) -> None:
    colour = colour and sys.stdout.isatty() and not os.environ.get("NO_COLOR") and not is_dumb()
    for line in lines:
        pieces = (_coloured(text, style) if colour and style else text for text, style in line)
        print("".join(pieces).rstrip())


def tell(message: str) -> None:
    """A message for the user, on stderr. It may quote their files, so it is made safe first."""
    from .render.charset import shown

    print("\n".join(map(shown, message.split("\n"))), file=sys.stderr)


def print_json(data: object) -> None:
    import json

    # ASCII with escapes: any terminal shows it, and no control character reaches it.
    print(json.dumps(data, allow_nan=False))
