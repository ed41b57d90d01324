"""Plain text as markup that shows exactly that text. Only what would be misread is escaped."""

import re

from ..render.document import MAX_MARKED_UP

# Characters that no text uses stand for the parts of a cloze gap while the text around them is converted. Each
# distinct opener has its own, as gaps may be hidden, repeated or moved. OPENS and MARKS are for a pattern's [...].
HINT = "\ufdd1"
CLOSE = "\ufdd2"
_FIRST_OPEN = 0x100000
OPENS = "\U00100000-\U0010ffff"
MARKS = OPENS + HINT + CLOSE
MARK = re.compile(f"([{MARKS}])")

# Each choice starts with its character, which lets a search skip the rest of the text quickly.
_SPECIAL = re.compile(
    r"`|\\(?![^\W_]| \S)|\*(?<! \*)|\*(?! )|_(?<![^\W_]_)|_(?![^\W_])|\](?=\()|<(?=[^\s<>:@]*[:@])|&(?=#?\w+;)"
)
_SPECIAL_IN_CLOZE = re.compile(rf"\{{|\}}|:(?=:|[{MARKS}])")
_BLOCK_START = re.compile(
    rf"[{MARKS}]*+(?:(?=(?:#{{1,6}}|[-+*])(?:[\s{MARKS}]|$)|>|~~~|[-=|:][-=|: \t]*$)"
    rf"|\d[\d{MARKS}]*+(?=[.)](?:[\s{MARKS}]|$)))"
)
_GAP_PART = re.compile(r"(\{\{[cC]\d{1,4}(?:,\d{1,4})*::|::|\}\})")
# One line, with nothing in it to escape or trim: most text is.
ORDINARY = re.compile(r"(?:[^\W\d_][^`\\*_\[\]<&${}:\t-\r\xa0]*+(?<!\s))?")
_LINE_END = re.compile(r"\r\n?|\n")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def _escaped(special: re.Match[str]) -> str:
    return "\\" + special[0]


def inline_text(text: str, dollars: bool, cloze: bool) -> str:
    text = _SPECIAL.sub(_escaped, text)
    if cloze:
        text = _SPECIAL_IN_CLOZE.sub(_escaped, text)
    return text.replace("$", "\\$") if dollars else text


def whole_line(line: str) -> str:
    """Keep a line of markup from starting a list, heading, quote or table, or losing its indent."""
    line = line.rstrip()
    if line[:1].isspace():
        indent = line[: len(line) - len(line.lstrip())]
        return "&nbsp;" * len(indent.expandtabs(4)) + line.lstrip()
    if start := _BLOCK_START.match(line):
        return start[0] + "\\" + line[start.end() :]
    return line


def from_text(text: str, cloze: bool = False) -> str:
    if ORDINARY.fullmatch(text):
        return text
    marked, openers = mark_gaps(text.strip()) if cloze else (text.strip(), [])
    dollars = cloze or text.count("$") > 1
    lines = [whole_line(inline_text(line, dollars, cloze)) for line in _LINE_END.split(marked)]
    markup = restore_gaps("\n".join(lines), openers)
    # Text past this length is shown without markup, so its escapes would show too.
    return markup if len(markup) <= MAX_MARKED_UP else text.strip()


def as_text(markup: str, cloze: bool = False) -> str | None:
    """The plain text that `from_text` would turn into `markup`, if there is one."""
    text = _ESCAPE.sub(r"\1", markup)
    return text if from_text(text, cloze) == markup else None


def mark_gaps(text: str) -> tuple[str, list[str]]:
    """Find gaps by Anki's rule, where the first }} closes one. Returns the marked text, and the distinct openers."""
    if "}}" not in text:
        return text, []
    pieces = _GAP_PART.split(MARK.sub("", text))
    unclosed: list[list[int]] = []  # where each open gap starts, and where its hint does
    openers: dict[str, int] = {}
    for index in range(1, len(pieces), 2):
        if pieces[index].startswith("{"):
            unclosed.append([index])
        elif unclosed and pieces[index] == "::":
            unclosed[-1].append(index)
        elif unclosed and len(openers) <= 0xFFFF:
            start, *hints = unclosed.pop()
            pieces[start] = chr(_FIRST_OPEN + openers.setdefault(pieces[start], len(openers)))
            pieces[index] = CLOSE
            if hints:
                pieces[hints[0]] = HINT
    return "".join(pieces), list(openers)


def restore_gaps(markup: str, openers: list[str]) -> str:
    if not openers:
        return markup
    opened = {chr(_FIRST_OPEN + index): opener for index, opener in enumerate(openers)}
    return MARK.sub(lambda mark: opened.get(mark[0], ""), markup.replace(HINT, "::").replace(CLOSE, "}}"))


def without_gaps(marked: str) -> str:
    """With each gap's answer in its place."""
    return re.sub(f"{HINT}[^{CLOSE}]*|[{MARKS}]", "", marked)
