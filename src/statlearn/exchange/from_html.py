"""Anki's HTML, MathJax and cloze gaps, as our markup."""

import re
from html import escape, unescape
from html.parser import HTMLParser

from statlearn.exchange.escaping import CLOSE, MARKS, OPEN, from_text, mark_gaps, restore_gaps
from statlearn.exchange.html_lines import Piece, fence_for, written
from statlearn.render.charset import SUBSCRIPTS, SUPERSCRIPTS
from statlearn.render.document import MAX_MARKED_UP

# Not translated: an export turns these back into references to the files.
PLACEHOLDER = re.compile(r"\[(image|sound): ([^\[\]\n]+)\]")
MAX_INDENTS = 6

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
_CSS = re.compile(r"(?P<hidden>display:\s*none)|(?P<bold>weight:\s*(?:bold|[6-9]00))|(?P<italic>style:\s*italic)")


def from_html(html: str, cloze: bool = False) -> str:
    """With `cloze`, gaps stay gaps, and every other brace is escaped."""
    if not _NOT_PLAIN.search(html):
        return from_text(_SPACES.sub(" ", html), cloze)
    html = _UNSEEN.sub("", html)
    marked, openers = mark_gaps(html) if cloze else (html, [])
    marked = _SOUND.sub(r"[sound: \1]", _MATHS.sub(_maths_tag, marked))
    reader = _Reader(cloze or marked.count("$") > 1 or "&#" in marked, cloze)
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
        self.numbers: list[int | None] = []  # each enclosing list's next number
        self.rows: list[list[list[Piece]]] = []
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
            start = values.get("start", "")
            self.numbers.append(None if tag == "ul" else int(start) if re.fullmatch("[0-9]{1,6}", start) else 1)
        elif tag == "li":
            number = self.numbers[-1] if self.numbers else None
            self.indents.append("- " if number is None else f"{number}. ")
            if number is not None:
                self.numbers[-1] = number + 1
        elif tag == "blockquote":
            self.indents.append("> ")
        elif self.open_counts.get("table") == 1 and tag in ("tr", "td", "th"):
            self.next_cell(tag)
        elif tag == "rt":
            self.handle_data("(")
        if tag not in _VOID:
            styles = {_STYLES.get(tag, ""), *(css.lastgroup or "" for css in _CSS.finditer(values.get("style", "")))}
            address = values.get("href", "")
            ending = ")" if tag == "rt" else f" ({address})" if address.startswith("http") else ""
            self.open.append((tag, self.styles | styles, ending))
            self.open_counts[tag] = self.open_counts.get(tag, 0) + 1

    def handle_endtag(self, tag: str) -> None:
        while self.open_counts.get(tag):
            name, _styles, ending = self.open[-1]
            if ending and not (self.pieces and self.pieces[-1].text == ending[2:-1]):
                self.handle_data(ending)
            if name == "table" and self.open_counts[name] == 1:
                self.end_table()
            elif name == "pre" and not self.rows:
                self.end_code()
            self.boundary(name)
            self.open.pop()
            self.open_counts[name] -= 1
            if name in ("li", "blockquote"):
                self.indents.pop()
            elif name in ("ul", "ol"):
                self.numbers.pop()
            if name in ("ul", "ol", "blockquote") and not self.numbers:
                self.blank_line()
            if name == tag:
                return

    def handle_data(self, data: str) -> None:
        styles = self.styles
        if "pre" in styles and not self.rows:
            self.add(data, "code")
            return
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
        if self.rows:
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
        if self.lines and self.lines[-1] and not self.rows:
            self.lines.append("")

    def end_code(self) -> None:
        code = "".join(piece.text for piece in self.pieces).replace("\xa0", " ").strip("\r\n")
        self.pieces, fence = [], fence_for(code, 3)
        for line in [fence, *code.splitlines(), fence] if code else []:
            self.emit(line)

    def next_cell(self, tag: str) -> None:
        if not self.rows:
            self.end_line()
        if tag == "tr" or not self.rows:
            self.rows.append([])
        if tag != "tr":
            self.pieces = []
            self.rows[-1].append(self.pieces)

    def end_table(self) -> None:
        rows = [[written(cell, self.dollars, self.cloze) for cell in row] for row in self.rows if row]
        if rows:
            self.pieces = []
        self.rows = []
        width = max(map(len, rows), default=0)
        if len(rows) > 1 and width > 1:
            rows[:1] = [rows[0] + [""] * (width - len(rows[0])), ["---"] * width]
            rows = [["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"] for row in rows]
        for line in (cell for row in rows for cell in row if cell):  # a single row or column is only layout
            self.emit(line)
