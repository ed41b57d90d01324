"""Parsed HTML as lines of markup: paragraphs, lists, quotes, code and tables."""

import re
from collections.abc import Iterator
from itertools import chain, count, repeat
from string import ascii_lowercase, ascii_uppercase

from selectolax.lexbor import LexborNode

from ..render.charset import SUBSCRIPTS, SUPERSCRIPTS
from .css import Look, look_of
from .escaping import CLOSE, without_gaps
from .html_lines import Fragment, fence_for, written
from .html_tables import grid_of, number_in, table_lines

# An element with this attribute is not reported when it is hidden: it is a template's, and not what a note says.
FRAME = "data-frame"
MAX_INDENTS = 6
MAX_DEPTH = 150  # the parser adds elements, such as <tbody>, to those that a page allows

_UNSHOWN = {"-comment", "script", "style", "template", "title", "rp", "noscript", "iframe", "noembed", "datalist"}
_PARAGRAPHS = {"p", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {
    "div", "li", "ul", "ol", "dl", "dt", "dd", "tr", "td", "th", "caption", "section", "article", "header", "footer",
    "main", "aside", "nav", "details", "summary", "center", "figure", "figcaption", "fieldset", "legend", "option",
    "button", "textarea", "address", "pre", "blockquote",
}  # fmt: skip
_AROUND = {"rt": ("(", ")"), "q": ("“", "”"), "sup": ("^(", ")"), "sub": ("_(", ")")}
_SMALL = {
    "sup": str.maketrans(SUPERSCRIPTS | {"-": "⁻"}),
    "sub": str.maketrans(SUBSCRIPTS | {"-": "₋"}),
}
_LETTERS = {"a": ascii_lowercase, "A": ascii_uppercase}
_SPACES = re.compile(r"[ \t\r\n\f]+")
_BAR_THAT_IS_NO_SYMBOL = re.compile(r"\\(?:begin\{array\}|text[a-z]*|mbox) ?\{[^{}]*\|")
_PLAIN = Look()


def single_spaced(text: str) -> str:
    if "  " in text or not text.isprintable():
        return _SPACES.sub(" ", text)
    return text


class Reading:
    """One pass over a card. `styles` has the style sheet's declarations for each element."""

    def __init__(self, styles: dict[int, str], dollars: bool, cloze: bool, front: bool) -> None:
        self._styles = styles
        self._dollars = dollars
        self._cloze = cloze
        self._front = front
        self._revealing = False
        self._hidden: list[LexborNode] = []
        self._lines: list[str] = []
        self._pieces: list[Fragment] = []  # of the line in progress
        self._kind = "text"  # or "code", or "pre" in a block of code
        self._in_cell = False
        self._indents = 0
        self._depth = 0

    def shown(self, card: LexborNode) -> str:
        return "\n".join(self._apart(card, _PLAIN))

    def hidden(self) -> list[str]:
        """The markup of each element that `shown` left out."""
        self._revealing = True
        self._front = False
        return [without_gaps(self.shown(element)) for element in self._hidden]

    def _apart(self, parent: LexborNode, look: Look) -> list[str]:
        """The lines of an element's content, for the caller to place."""
        self._end_line()
        outer = self._lines
        lines = self._lines = []
        self._content(parent, look)
        self._end_line()
        self._lines = outer
        return lines[:-1] if lines and not lines[-1] else lines

    def _content(self, parent: LexborNode, look: Look) -> None:
        if self._depth > MAX_DEPTH:
            self._text(parent.text(separator=" "), look)
            return
        self._depth += 1
        tag = parent.tag
        if tag == "details" and self._front and "open" not in parent.attributes:
            self._shut_details(parent, look)
        elif tag in ("ul", "ol") and self._indents < MAX_INDENTS:
            self._list(parent, look)
        else:
            for node in parent.iter(include_text=True):
                self._node(node, look)
        self._depth -= 1

    def _look(self, element: LexborNode, tag: str, outer: Look) -> Look:
        attributes = element.attributes
        if not attributes and not self._styles:
            return look_of(tag, "", outer)
        shut = "hidden" in attributes or (tag == "dialog" and "open" not in attributes)
        style = f"{'display: none' * shut};{self._styles.get(element.mem_id, '')};{attributes.get('style')}"
        look = look_of(tag, style, outer)
        if self._revealing:
            return look._replace(removed=False, invisible=False, tiny=False, clear=False)
        if look.hidden and not outer.hidden:
            self._hide(element)
        return look

    def _hide(self, element: LexborNode) -> None:
        if FRAME not in element.attributes:
            self._hidden.append(element)

    def _node(self, node: LexborNode, outer: Look) -> None:
        tag = node.tag or ""
        if tag == "-text":
            self._text(node.text_content or "", outer)
        elif tag not in _UNSHOWN and not (look := self._look(node, tag, outer)).removed:
            self._element(node, tag, look)

    def _element(self, element: LexborNode, tag: str, look: Look) -> None:
        if tag == "br":
            self._break()
        elif tag == "x-maths":
            self._add(element.text(), "maths", look)
        elif tag in ("img", "audio", "video", "source") and (source := element.attributes.get("src")):
            name = "embedded" if source.startswith("data:") else source
            self._text(f"[{'image' if tag == 'img' else 'sound'}: {name}]", look)
        elif tag in ("code", "kbd", "tt", "samp") and self._kind == "text":
            self._kind = "code"
            self._content(element, look)
            self._kind = "text"
        elif tag in _SMALL and _can_be_small(element, tag):
            self._content(element, look._replace(script=tag))
        elif tag in ("pre", "xmp") and self._kind != "pre":
            self._code_block(element, look)
        elif tag == "table" and self._kind != "pre":
            self._table(element, look)
        elif tag == "blockquote" and self._indents < MAX_INDENTS and self._kind != "pre":
            self._quote(element, look)
        elif tag in _PARAGRAPHS or (tag in ("ul", "ol") and not self._indents):
            self._blank_line()
            self._inline(element, tag, look)
            self._blank_line()
        elif tag in _LINES or look.block:
            self._end_line()
            self._inline(element, tag, look)
            self._end_line()
        else:
            self._inline(element, tag, look)

    def _inline(self, element: LexborNode, tag: str, look: Look) -> None:
        # A terminal cannot be relied on to strike text out, and without the line it would read as true.
        before, after = ("~~", "~~") if look.struck else _AROUND.get(tag, ("", ""))
        address = (element.attributes.get("href") or "") if tag == "a" else ""
        if address.startswith("http") and element.text(strip=True) not in ("", address):
            after += f" ({address})"
        if before:
            self._text(before, look)
        self._content(element, look)
        if after:
            self._text(after, look)

    def _shut_details(self, details: LexborNode, look: Look) -> None:
        self._hide(details)
        if summary := next((child for child in details.iter() if child.tag == "summary"), None):
            self._node(summary, look)

    def _list(self, parent: LexborNode, outer: Look) -> None:
        markers = _markers(parent, "• " if self._in_cell else "- ")
        margin = ""
        self._indents += 1
        for node in parent.iter(include_text=True):
            if node.tag not in ("li", "ul", "ol"):
                self._node(node, outer)
            elif not (look := self._look(node, node.tag, outer)).removed:
                lines = self._apart(node, look)
                if look.struck:
                    lines = [f"\\~~{line}~~" for line in lines]
                # Anki's editor puts an indented list beside its item, not inside it.
                first = next(markers) if node.tag == "li" else margin
                margin = ("&nbsp;" if self._in_cell else " ") * len(first) if node.tag == "li" else margin
                self._lines += [first + line for line in lines[:1]]
                self._lines += [line and margin + line for line in lines[1:]]
        self._indents -= 1

    def _quote(self, quote: LexborNode, look: Look) -> None:
        self._indents += 1
        lines = self._apart(quote, look)
        self._indents -= 1
        self._block([f"> {line}".rstrip() for line in lines])

    def _code_block(self, pre: LexborNode, look: Look) -> None:
        self._end_line()
        kind = self._kind
        self._kind = "pre"
        self._content(pre, look)
        self._kind = kind
        code = "".join(text for text, _kind, _stars in self._pieces).replace("\xa0", " ").strip("\r\n")
        self._pieces = []
        if self._in_cell:
            self._lines += [self._written([(line, "code", "")] if line.strip() else []) for line in code.splitlines()]
        elif code:
            fence = fence_for(code, 3)
            self._block([fence, *code.splitlines(), fence])

    def _table(self, table: LexborNode, look: Look) -> None:
        self._blank_line()
        if self._in_cell or _is_layout(table):
            self._content(table, look)
        else:
            parts = self._parts(table, look)
            for caption, its_look in parts:
                if caption.tag == "caption":
                    self._block(self._apart(caption, its_look))
            rows = [self._parts(*row) for part in parts if part[0].tag != "caption" for row in self._parts(*part)]
            self._in_cell = True
            cells = [[(cell.attributes, self._apart(cell, its_look)) for cell, its_look in row] for row in rows]
            self._in_cell = False
            self._lines += table_lines(grid_of(cells))
        self._blank_line()

    def _parts(self, parent: LexborNode, outer: Look) -> list[tuple[LexborNode, Look]]:
        """A table's groups of rows, a group's rows, or a row's cells."""
        children = [child for child in parent.iter() if child.tag not in _UNSHOWN]
        looks = [self._look(child, child.tag or "", outer) for child in children]
        return [(child, look) for child, look in zip(children, looks, strict=True) if not look.removed]

    def _text(self, text: str, look: Look) -> None:
        if self._kind == "pre":
            self._add(text, "code", look)
            return
        if look.spaced:  # as in code pasted from an editor
            *lines, text = re.sub(r"(?m)^ +| {2,}", lambda run: "\xa0" * len(run[0]), text.expandtabs(4)).split("\n")
            for line in lines:
                self._add(line, self._kind, look)
                self._break()
        text = single_spaced(text)
        if look.script:
            text = text.translate(_SMALL[look.script])
        if not self._pieces or self._pieces[-1][0].endswith(" "):
            text = text.lstrip(" ")
        self._add(text, self._kind, look)

    def _add(self, text: str, kind: str, look: Look) -> None:
        if text and not look.hidden:
            self._pieces.append((text, kind, "**" * look.bold + "*" * look.italic))

    def _written(self, pieces: list[Fragment]) -> str:
        return written(pieces, self._dollars, self._cloze, self._in_cell)

    def _break(self) -> None:
        if self._kind == "pre":
            self._pieces.append(("\n", "code", ""))
        elif not self._end_line():
            self._blank_line()

    def _end_line(self) -> bool:
        """Whether there was one."""
        if not self._pieces:
            return False
        if self._kind == "pre":
            if not self._pieces[-1][0].endswith("\n"):
                self._break()
            return True
        line = self._written(self._pieces)
        self._pieces = []
        if line == CLOSE and self._lines and not self._lines[-1].endswith("`"):
            self._lines[-1] += line
        elif line:
            self._lines.append(line)
        return bool(line)

    def _blank_line(self) -> None:
        self._end_line()
        if self._lines and self._lines[-1] and not self._in_cell:
            self._lines.append("")

    def _block(self, lines: list[str]) -> None:
        self._blank_line()
        self._lines += lines
        self._blank_line()


def _can_be_small(script: LexborNode, tag: str) -> bool:
    """All of it or none: e⁻ˣ² would be other maths than e^(-x²)."""
    if any(inner.tag in _SMALL for child in script.iter() for inner in child.traverse()):
        return False
    return _SMALL[tag].keys() >= set(map(ord, script.text().strip()))


def _markers(parent: LexborNode, bullet: str) -> Iterator[str]:
    """What stands before each item. Letters are kept, as the back may say only "B"."""
    if parent.tag == "ul":
        return repeat(bullet)
    start = number_in(parent.attributes, "start")
    letters = _LETTERS.get(parent.attributes.get("type") or "", "")
    labels = chain(letters[start - 1 :], count(max(start, len(letters) + 1))) if letters else count(start)
    return (f"{label}. " for label in labels)


def _is_layout(table: LexborNode) -> bool:
    """A single row or column only lays its cells out, and our tables hold no table, nor maths with ruled columns."""
    rows = table.css("tr")
    if len(rows) < 2 or table.css_first("td table, th table") or not table.css_first(":is(td, th) ~ :is(td, th)"):
        return True
    return any(_BAR_THAT_IS_NO_SYMBOL.search(maths.text()) for maths in table.css("x-maths"))
