"""Our markup, as the HTML, MathJax and cloze gaps that Anki shows."""

import re
from html import escape
from itertools import groupby

from ..course import cloze as gaps
from ..render.blocks import Block, Code, Items, Paragraph, Quote, Ragged, Table, TextRun
from ..render.document import blocks_of
from .from_html import PLACEHOLDER

_TAGS = {"code": "code", "italic": "i", "bold": "b", "underline": "u"}
_MARK = re.compile(f"[{gaps.MARK_START}{gaps.MARK_END}]")
# Text that Anki would take for maths, a sound or part of a gap, or that would end the field.
_MISREAD = re.compile(r"\\(?=[(\[]|\Z)|\[(?=sound:|\$|latex\])|[\x1c-\x1f]")
_JUST_WORDS = re.compile(r"[^\W\d_](?: ?(?:[^\W_]|[,.;?!'()-]))*+")  # most text, and it is the same in HTML
_NAMED_BAR = re.compile(r"\\([a-zA-Z]+|.) ?")
_MISREAD_IN_CLOZE = re.compile(f"[{{}}]|:(?=:|{gaps.MARK_END})")


def to_html(markup: str, cloze: bool = False) -> str:
    if _JUST_WORDS.fullmatch(markup):
        return markup
    marks: list[str] = []

    def marked(parts: list[str | gaps.Gap]) -> str:
        pieces = []
        for part in parts:
            if isinstance(part, gaps.Gap):
                marks.append("{{c" + ",".join(map(str, part.numbers)) + "::")
                pieces += [gaps.MARK_START, marked(part.answer), gaps.MARK_END]
                marks.append((f"::{_Writer(True).blocks(blocks_of(''.join(part.hint)))}" if part.hint else "") + "}}")
            else:
                pieces.append(part)
        return "".join(pieces)

    markup = gaps.unmarked(markup)
    html = _Writer(cloze).blocks(blocks_of(marked(gaps.parse(markup)) if cloze else markup))
    waiting = iter(marks)
    return _MARK.sub(lambda _mark: next(waiting, ""), html)


class _Writer:
    def __init__(self, cloze: bool) -> None:
        self.cloze = cloze

    def blocks(self, blocks: list[Block]) -> str:
        pieces = []
        for index, block in enumerate(blocks):
            if index and isinstance(block, Paragraph) and isinstance(blocks[index - 1], Paragraph):
                pieces.append("<br><br>")
            pieces.append(self.block(block))
        return "".join(pieces)

    def block(self, block: Block) -> str:
        match block:
            case Paragraph(runs):
                return self.runs(runs)
            case Code(text) | Ragged(text):
                return f"<pre><code>{self.text(text)}</code></pre>"
            case Quote(blocks):
                return f"<blockquote>{self.blocks(blocks)}</blockquote>"
            case Items(items, start, _tight):
                inside = "".join(f"<li>{self.blocks(item)}</li>" for item in items)
                return f"<ul>{inside}</ul>" if start is None else f'<ol start="{start}">{inside}</ol>'
            case Table(rows, _sides):
                cells = ("".join(f"<td>{self.runs(_with_bars(cell))}</td>" for cell in row) for row in rows)
                return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"
        return "<hr>"

    def runs(self, runs: list[TextRun]) -> str:
        pieces: list[str] = []
        for (kind, style), group in groupby(runs, lambda run: (run.kind.replace("literal", "text"), run.style)):
            if kind in ("soft", "hard"):
                pieces += ["<br>" for _run in group]
                continue
            if kind == "text":
                html = self.text("".join(run.text for run in group))
                html = re.sub("\xa0|(?<= ) ", "&nbsp;", PLACEHOLDER.sub(_media, html))
            else:
                html = "".join(map(self.maths, group))
            for tag in (_TAGS[name] for name in _TAGS if html and name in style):
                html = f"<{tag}>{html}</{tag}>"
            pieces.append(html)
        return "".join(pieces)

    def text(self, text: str) -> str:
        html = escape(text, quote=False)
        html = _MISREAD.sub(lambda found: found[0] if PLACEHOLDER.match(html, found.start()) else _entity(found), html)
        return _MISREAD_IN_CLOZE.sub(_entity, html) if self.cloze else html

    def maths(self, run: TextRun) -> str:
        latex = escape(" ".join(run.latex.split()), quote=False)
        if self.cloze:
            latex = re.sub(f"}}(?=[}}{gaps.MARK_END}])", "} ", latex)
        return f"\\[{latex}\\]" if run.kind == "display" else f"\\({latex}\\)"


def _with_bars(cell: list[TextRun]) -> list[TextRun]:
    """Only our tables need a bar in maths to go by its name."""
    return [
        run._replace(text=_NAMED_BAR.sub(_bar, run.text)) if run.kind in ("maths", "display") else run for run in cell
    ]


def _bar(name: re.Match[str]) -> str:
    return {"vert": "|", "Vert": "\\|"}.get(name[1], name[0])


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"


def _media(found: re.Match[str]) -> str:
    name = found[2].replace('"', "&quot;")
    if name == "embedded" or "://" in name:  # an address would be fetched when the card is shown
        return found[0].replace("[", "&#91;")
    return f'<img src="{name}">' if found[1] == "image" else f"[sound:{name}]"
