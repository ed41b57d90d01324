"""Anki's HTML, MathJax and cloze gaps, as our markup."""

import re
from collections.abc import Iterator
from html import escape, unescape
from html.parser import HTMLParser

from statlearn.exchange.escaping import CLOSE, MARKS, OPEN, from_text, mark_gaps, restore_gaps
from statlearn.exchange.html_blocks import Grid, markers
from statlearn.exchange.html_lines import Piece, fence_for, written
from statlearn.render.charset import SUBSCRIPTS, SUPERSCRIPTS
from statlearn.render.document import MAX_MARKED_UP

# Not translated: an export turns these back into references to the files.
PLACEHOLDER = re.compile(r"\[(image|sound): ((?:[^\[\]\n]|\[[^\[\]\n]*\])++)\]")
MAX_INDENTS = 12  # a list and its item are one each

_DELIMITERS = [
    (r"(?<!\\)\\\(", r"\\\)", "$"), (r"(?<!\\)\\\[", r"\\\]", "$$"),
    (r"\[\$\]", r"\[/\$\]", "$"), (r"\[\$\$\]", r"\[/\$\$\]", "$$"),
    ("<anki-mathjax>", "</anki-mathjax>", "$"), ("<anki-mathjax [^<>]*>", "</anki-mathjax>", "$$"),
    (r"\[latex\]", r"\[/latex\]", "latex"), (r"<pre\b", "</pre>", ""), (r"<code\b", "</code>", ""),
]  # fmt: skip
# A search gives up at the next opener, so that unclosed ones cannot make it quadratic.
_MATHS = re.compile("|".join(rf"{a}((?:\\\\|(?!{a}|{b}).)*+){b}" for a, b, _kind in _DELIMITERS), re.DOTALL)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)|<[!?][^<>]*>", re.DOTALL | re.IGNORECASE)
_STRAY = re.compile(r"<(?!/?[a-zA-Z][^<>]*>)")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_NOT_PLAIN = re.compile(r"[<&\\\[\xa0]")
_VOID = {"br", "hr", "img", "input", "source", "meta", "link", "wbr", "col", "embed", "area", "track"}
_PARAGRAPHS = {"p", "hr", "pre", "blockquote", "table", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {"div", "li", "ul", "ol", "dl", "dt", "dd", "tr", "section", "details", "summary", "center", "figure"}
_STYLES = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic", "code": "code", "kbd": "code",
    "tt": "code", "pre": "pre", "sup": "sup", "sub": "sub", "rp": "hidden", "title": "hidden", "template": "hidden",
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "bold"),
}  # fmt: skip
_CSS = re.compile(
    r"(?P<hidden>display:\s*none)|(?P<bold>weight:\s*(?:bold|[6-9]00))|(?P<italic>style:\s*italic)"
    r"|(?P<spaced>white-space:\s*pre)|(?P<struck>line-through)"
)
# A terminal cannot be relied on to strike text out, and without the line it would read as true.
_AROUND = {"rt": ("(", ")"), "q": ("“", "”"), **dict.fromkeys(("s", "del", "strike"), ("~~", "~~"))}


def from_html(html: str, cloze: bool = False) -> str:
    """With `cloze`, gaps stay gaps, and every other brace is escaped."""
    if not _NOT_PLAIN.search(html):
        return from_text(_SPACES.sub(" ", html), cloze)
    html = _UNSEEN.sub("", html)
    marked, openers = mark_gaps(html) if cloze else (html, [])
    marked = _SOUND.sub(r"[sound: \1]", _MATHS.sub(_maths_tag, marked))
    reader = _Reader(cloze or unescape(marked).count("$") > 1, cloze)
    reader.feed(_STRAY.sub("&lt;", marked))
    markup = reader.markup()
    shown = [opener for number, opener in enumerate(openers) if number not in reader.hidden_gaps]
    return restore_gaps(markup, shown) if len(markup) <= MAX_MARKED_UP else plain_text(html, "\n")


def plain_text(html: str, line_break: str = " ") -> str:
    text = re.sub(r"(?i)<(?:br|div|p|li|tr)\b[^<>]*>", line_break, html)
    return unescape(_TAG.sub("", text)).replace("\xa0", " ").strip()


def _maths_tag(found: re.Match[str]) -> str:
    group = found.lastindex or 1
    dollars = _DELIMITERS[group - 1][2]
    if not dollars:
        return found[0]
    latex = " ".join(plain_text(found[group]).split())
    if dollars == "latex":  # text with maths in it, unless it is one environment
        if not latex.startswith("\\begin"):
            return _MATHS.sub(_maths_tag, re.sub(r"\$\$?([^$]+)\$\$?", r"\\(\1\\)", escape(latex)))
        dollars = "$$"
    # Anki needs a space before a gap's }}, but a space before the closing dollar would end the maths.
    latex = re.sub(rf"(?<!\\) (?=[{MARKS[1:]}])|(?<={OPEN}) ", "", latex)
    latex = re.sub(r"\\.|\$|\\$", lambda part: {"$": r"\$", "\\": r"\ {}"}.get(part[0], part[0]), latex)
    return f'<x-maths tex="{escape(dollars + latex + dollars)}"></x-maths>' if latex else ""


class _Reader(HTMLParser):
    def __init__(self, dollars: bool, cloze: bool) -> None:
        super().__init__()
        self.dollars, self.cloze = dollars, cloze
        self.lines: list[str] = []
        self.pieces: list[Piece] = []
        self.open: list[tuple[str, frozenset[str], str]] = []  # each tag, the styles within it, and text to end it
        self.open_counts: dict[str, int] = {}
        self.indents: list[str] = []  # what each enclosing list item or quote puts before its next line
        self.lists: list[Iterator[str]] = []  # each enclosing list's markers
        self.marker = ""  # the latest item's
        self.grid = Grid()
        self.gaps = 0
        self.hidden_gaps: set[int] = set()

    @property
    def styles(self) -> frozenset[str]:
        return self.open[-1][1] if self.open else frozenset()

    def markup(self) -> str:
        self.close()
        while self.open:
            self.handle_endtag(self.open[-1][0])
        self.end_line()
        return "\n".join(self.lines).strip("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag in ("li", "td", "th", "p") and self.open and self.open[-1][0] == tag:
            self.handle_endtag(tag)
        self.boundary(tag)
        if tag == "x-maths":
            self.add(values.get("tex", ""), "maths")
        elif tag in ("img", "audio", "video", "source") and (source := values.get("src")):
            name = "embedded" if source.startswith("data:") else source
            self.handle_data(f"[{'image' if tag == 'img' else 'sound'}: {name}]")
        elif tag in ("ul", "ol"):
            # Anki's editor puts an indented list beside its item, not inside it.
            beside = self.open and self.open[-1][0] in ("ul", "ol")
            self.indents.append(" " * len(self.marker) if beside else "")
            self.lists.append(markers(tag, values))
        elif tag == "li":
            self.marker = next(self.lists[-1]) if self.lists else "- "
            self.indents.append(self.marker)
        elif tag == "blockquote":
            self.indents.append("> ")
        elif self.open_counts.get("table") == 1 and tag in ("tr", "td", "th"):
            self.next_cell(tag, values)
        if tag not in _VOID:
            styles = {_STYLES.get(tag, ""), *(css.lastgroup or "" for css in _CSS.finditer(values.get("style", "")))}
            address = values.get("href", "")
            link = "", f" ({address})" if address.startswith("http") else ""
            opening, ending = _AROUND.get("s" if "struck" in styles else tag, link)
            self.open.append((tag, self.styles | styles | (values.keys() & {"hidden"}), ending))
            self.open_counts[tag] = self.open_counts.get(tag, 0) + 1
            self.handle_data(opening)

    def handle_endtag(self, tag: str) -> None:
        while self.open_counts.get(tag):
            name, _styles, ending = self.open[-1]
            if ending and not (self.pieces and self.pieces[-1].text == ending[2:-1]):
                self.handle_data(ending)
            if name == "table" and self.open_counts[name] == 1:
                self.end_table()
            elif name == "pre" and not self.grid.rows:
                self.end_code()
            self.boundary(name)
            self.open.pop()
            self.open_counts[name] -= 1
            if name in ("li", "blockquote", "ul", "ol"):
                self.indents.pop()
            if name in ("ul", "ol"):
                self.lists.pop()
            if name in ("ul", "ol", "blockquote") and not self.lists:
                self.blank_line()
            if name == tag:
                return

    def handle_data(self, data: str) -> None:
        styles = self.styles
        if "pre" in styles and not self.grid.rows:
            self.add(data, "code")
            return
        if "spaced" in styles:  # as in code pasted from an editor
            *lines, data = re.sub(r"(?m)^ +| {2,}", lambda run: "\xa0" * len(run[0]), data.expandtabs(4)).split("\n")
            for line in lines:
                self.handle_data(line)
                self.boundary("br")
        text = _SPACES.sub(" ", data)
        for style, sign, letters in (("sup", "^", SUPERSCRIPTS), ("sub", "_", SUBSCRIPTS)):
            if style in styles and text.strip():
                small = [letters.get(letter) for letter in text.replace("-", "−")]
                text = "".join(filter(None, small)) if all(small) else f"{sign}({text})"
        if not self.pieces or self.pieces[-1].text.endswith(" "):
            text = text.lstrip(" ")
        self.add(text, "code" if "code" in styles else "text")

    def add(self, text: str, kind: str) -> None:
        styles, first_gap = self.styles, self.gaps
        self.gaps += text.count(OPEN)
        if "hidden" in styles:
            self.hidden_gaps.update(range(first_gap, self.gaps))
        elif text:
            self.pieces.append(Piece(text, kind, "**" * ("bold" in styles) + "*" * ("italic" in styles)))

    def boundary(self, tag: str) -> None:
        if "hidden" in self.styles or not (tag == "br" or tag in _LINES or tag in _PARAGRAPHS):
            return
        if self.grid.rows:
            self.handle_data(" ")
        elif "pre" in self.styles:
            if tag == "br" or (self.pieces and not self.pieces[-1].text.endswith("\n")):
                self.handle_data("\n")
        elif not self.end_line() and tag == "br":
            self.blank_line()
        if tag in _PARAGRAPHS or (tag in ("ul", "ol") and not self.indents):
            self.blank_line()

    def end_line(self) -> bool:
        line = written(self.pieces, self.dollars, self.cloze)
        self.pieces = []
        if line == CLOSE and self.lines and not self.lines[-1].endswith("`"):
            self.lines[-1] += line
        elif line:
            self.emit(line)
        return bool(line)

    def emit(self, line: str) -> None:
        margins = self.indents[:MAX_INDENTS]
        self.lines.append("".join(margins) + line)
        self.indents[:MAX_INDENTS] = [margin if margin == "> " else " " * len(margin) for margin in margins]

    def blank_line(self) -> None:
        if self.lines and self.lines[-1] and not self.grid.rows:
            self.lines.append("")

    def end_code(self) -> None:
        code = "".join(piece.text for piece in self.pieces).replace("\xa0", " ").strip("\r\n")
        self.pieces, fence = [], fence_for(code, 3)
        for line in [fence, *code.splitlines(), fence] if code else []:
            self.emit(line)

    def next_cell(self, tag: str, values: dict[str, str]) -> None:
        if not self.grid.rows:
            self.end_line()
        if tag == "tr" or not self.grid.rows:
            self.grid.rows.append([])
        if tag != "tr":
            self.pieces = self.grid.add_cell(values)

    def end_table(self) -> None:
        if any(self.grid.rows):
            self.pieces = []
        for line in self.grid.lines(self.dollars, self.cloze):
            self.emit(line)
        self.grid = Grid()
