"""Plain text as markup that shows exactly that text. Only what would be misread is escaped."""

import re

from statlearn.render.document import MAX_MARKED_UP

# Noncharacters stand for the parts of a cloze gap while the text around them is converted.
OPEN, HINT, CLOSE = MARKS = "\ufdd0\ufdd1\ufdd2"

_SPECIAL = re.compile(
    r"`|\\(?![^\W_]| \S)|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])|\](?=\()|<(?=[^\s<>:@]*[:@])|&(?=#?\w+;)"
)
_SPECIAL_IN_CLOZE = re.compile(f"[{{}}]|:(?=:|[{MARKS}])")
_BLOCK_START = re.compile(
    rf"^[{MARKS}]*+(?:(?=(?:#{{1,6}}|[-+*])(?:[\s{MARKS}]|$)|>|~~~|[-=|:][-=|: \t]*$)"
    rf"|\d[\d{MARKS}]*+(?=[.)](?:[\s{MARKS}]|$)))"
)
_GAP_PART = re.compile(r"(\{\{[cC]\d{1,4}(?:,\d{1,4})*::|::|\}\})")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def inline_text(text: str, dollars: bool, cloze: bool) -> str:
    text = _SPECIAL.sub(r"\\\g<0>", text)
    if cloze:
        text = _SPECIAL_IN_CLOZE.sub(r"\\\g<0>", text)
    return text.replace("$", "\\$") if dollars else text


def whole_line(line: str) -> str:
    """Keep a line of markup from starting a list, heading, quote or table, or losing its indent."""
    line = line.rstrip()
    if line[:1].isspace():
        indent = line[: len(line) - len(line.lstrip())]
        return "&nbsp;" * len(indent.expandtabs(4)) + line.lstrip()
    return _BLOCK_START.sub(r"\g<0>\\", line)


def from_text(text: str, cloze: bool = False) -> str:
    marked, openers = mark_gaps(text.strip()) if cloze else (text.strip(), [])
    dollars = cloze or text.count("$") > 1
    lines = [whole_line(inline_text(line, dollars, cloze)) for line in re.split(r"\r\n?|\n", marked)]
    markup = restore_gaps("\n".join(lines), openers)
    # Text past this length is shown without markup, so its escapes would show too.
    return markup if len(markup) <= MAX_MARKED_UP else text.strip()


def as_text(markup: str, cloze: bool = False) -> str | None:
    """The plain text that `from_text` would turn into `markup`, if there is one."""
    text = _ESCAPE.sub(r"\1", markup)
    return text if from_text(text, cloze) == markup else None


def mark_gaps(text: str) -> tuple[str, list[str]]:
    """Find gaps by Anki's rule, where the first }} closes one. Returns the marked text, and each gap's opener."""
    pieces = _GAP_PART.split(re.sub(f"[{MARKS}]", "", text))
    unclosed: list[list[int]] = []  # where each open gap starts, and where its hint does
    openers = {}
    for index in range(1, len(pieces), 2):
        if pieces[index].startswith("{"):
            unclosed.append([index])
        elif unclosed and pieces[index] == "::":
            unclosed[-1].append(index)
        elif unclosed:
            start, *hints = unclosed.pop()
            openers[start], pieces[start], pieces[index] = pieces[start], OPEN, CLOSE
            if hints:
                pieces[hints[0]] = HINT
    return "".join(pieces), [openers[start] for start in sorted(openers)]


def restore_gaps(markup: str, openers: list[str]) -> str:
    if not openers:
        return markup
    waiting = iter(openers)
    return re.sub(OPEN, lambda _mark: next(waiting, ""), markup).replace(HINT, "::").replace(CLOSE, "}}")
