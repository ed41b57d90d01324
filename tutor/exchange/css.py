"""The part of CSS that changes what a card says: what is hidden, struck out, stressed or set on its own line."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_TAG_STYLES = {
    tag: style
    for style, tags in {
        "font-weight: bold": "b strong h1 h2 h3 h4 h5 h6",
        "font-style: italic": "i em cite",
        "text-decoration: line-through": "s del strike",
    }.items()
    for tag in tags.split()
}
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_TOKEN = re.compile(r"""((?:"[^"\n]*"|'[^'\n]*'|[^{}])*+)([{}]|\Z)""")
_ON_A_DESKTOP = re.compile(r"@(?:layer\b.*|supports \(.*|media(?: (?:only|all|screen|and|\(min-[^()]*\)))+)")
_SELECTOR = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,])+")
_SELECTOR_PARTS = [re.compile(part) for part in (r"#", r"\.|\[|:(?!not|is|has|where)", r"(?:^|[\s>+~(])[a-zA-Z]")]
# A note type's bold and italics are left out: they decorate whole sides, and would make mirrored cards differ.
_FONT = re.compile(r"font-(?:weight|style)[^;]*")
_ZERO = re.compile(r"0*\.?0+[a-z%]*")
_CLEAR = re.compile(r"transparent|(?:rgb|hsl)a\((?:[^,]*,){3} ?0(?:\.0*)?\)")
_NO_COLOUR = {None, "inherit", "initial", "unset", "revert", "currentcolor"}
_SAME_AS = {"background-color": "background", "font": "font-size", "text-decoration-line": "text-decoration"}


class Look(NamedTuple):
    """How an element is shown. All but the first three are inherited."""

    removed: bool = False  # with everything in it
    block: bool = False
    struck: bool = False
    invisible: bool = False
    tiny: bool = False
    clear: bool = False
    bold: bool = False
    italic: bool = False
    spaced: bool = False  # keeps its spaces and line breaks
    script: str = ""  # "sup" or "sub", for text that is written in small letters

    @property
    def hidden(self) -> bool:
        return self.removed or self.invisible or self.tiny or self.clear


class StyleRule(NamedTuple):
    selector: str
    style: str
    names: set[str]  # the classes and ids without which a page has nothing that it selects


@lru_cache(maxsize=1024)
def look_of(tag: str, style: str, parent: Look) -> Look:
    """`style` holds the element's declarations, weakest first."""
    values = _declarations(f"{_TAG_STYLES.get(tag, '')};{style}")

    def inherited(name: str, pattern: str | re.Pattern[str], otherwise: bool) -> bool:
        if values.get(name, "inherit") == "inherit":
            return otherwise
        return bool(re.fullmatch(pattern, values[name]))

    # Such text takes its colour from the background, so it shows though it has none of its own.
    painted = "text" in (values.get("background-clip"), values.get("-webkit-background-clip"))
    return Look(
        removed=_is_removed(values),
        block=values.get("display") in ("block", "flex", "grid", "list-item"),
        struck="line-through" in values.get("text-decoration", ""),
        invisible=inherited("visibility", "hidden|collapse", parent.invisible),
        tiny=inherited("font-size", _ZERO, parent.tiny),
        clear=inherited("color", _CLEAR, parent.clear) and not painted,
        bold=inherited("font-weight", "bold.*|[6-9]00", parent.bold),
        italic=inherited("font-style", "italic|oblique", parent.italic),
        spaced=inherited("white-space", "pre.*|break-spaces", parent.spaced),
        script=parent.script,
    )


@lru_cache(maxsize=64)
def rules_of(sheet: str) -> list[StyleRule]:
    """The rules that hold on a desktop, weakest first. There are none if no rule could change a card's text."""
    rules = [
        StyleRule(selector.strip(), _FONT.sub("", style.lower()), _names_in(selector))
        for selectors, style in _blocks(sheet)
        for selector in _SELECTOR.findall(selectors)
    ]
    if all(look_of("", rule.style, Look()) == Look() for rule in rules):
        return []
    return sorted(rules, key=lambda rule: [len(part.findall(rule.selector)) for part in _SELECTOR_PARTS])


@lru_cache(maxsize=256)
def rules_for(sheet: str, names: frozenset[str]) -> list[StyleRule]:
    """Those that may apply to a page with these classes and ids. A large sheet has few of them."""
    return [rule for rule in rules_of(sheet) if rule.names <= names]


def _names_in(selector: str) -> set[str]:
    certain = re.split(r"[(\[\\]", selector + " ")[0]
    return set(re.findall(r"[.#]([\w-]++)(?!\Z)", certain))


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    """Each block's selectors and declarations."""
    headings: list[str] = []  # of the open blocks; empty if the block, or one around it, does not apply
    for text, brace in _TOKEN.findall(_COMMENT.sub(" ", sheet)):
        if brace == "{":
            heading = " ".join(text.rpartition(";")[2].split())
            allowed = not headings or headings[-1].startswith("@")
            applies = not heading.startswith("@") or _ON_A_DESKTOP.fullmatch(heading.lower())
            headings.append(heading if allowed and applies else "")
        elif headings:
            yield headings.pop(), text


def _declarations(style: str) -> dict[str, str]:
    normal: dict[str, str] = {}
    important: dict[str, str] = {}
    for declaration in _COMMENT.sub(" ", style).lower().split(";"):
        name, _colon, value = declaration.partition(":")
        value, bang, _important = value.partition("!")
        name = _SAME_AS.get(name.strip(), name.strip())
        (important if bang else normal)[name] = value.strip()
    return normal | important


def _is_removed(values: dict[str, str]) -> bool:
    def is_zero(name: str) -> bool:
        return bool(_ZERO.fullmatch(values.get(name, "")))

    flattened = values.get("overflow") == "hidden" and (is_zero("height") or is_zero("max-height"))
    faded = is_zero("opacity") and not any(name.startswith("animation") for name in values)
    blacked_out = values.get("color") not in _NO_COLOUR and values["color"] == values.get("background")
    blurred = bool(re.match(r"blur\([1-9]", values.get("filter", "")))
    return values.get("display") == "none" or flattened or faded or blacked_out or blurred
