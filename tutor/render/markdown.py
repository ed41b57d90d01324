"""CommonMark with tables and maths, read by markdown-it into blocks and runs."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from ..course.cloze import MARK_END, MARK_START
from ..course.formulas import is_display, maths_pattern
from .blocks import Block, Code, Items, Paragraph, Quote, Ragged, Rule, Table, TextRun, maths_run
from .table_bars import BAR, cell_count, with_bars_hidden
from .wrap import is_wide

MAX_NESTING = 20
_STYLES = {"em": "italic", "strong": "bold", "link": "underline"}


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        """Addresses are read, not followed, so they stay as typed."""
        return url

    normalizeLinkText = normalizeLink  # type: ignore[assignment]


@cache
def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": MAX_NESTING}).enable("table")
    # A line such as "[a]: b" would vanish as a link definition; escapes stay apart so that \$ is known for one.
    parser.disable(["reference", "text_join"])
    parser.inline.ruler.before("escape", "maths", _maths)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.block.ruler.before("table", "display", _display, {"alt": ["paragraph"]})
    return parser


def blocks(text: str) -> list[Block] | None:
    """None if `text` is nested so deeply that the parser would drop some of it."""
    hidden = with_bars_hidden(text)
    tokens = _parser().parse(hidden)
    if any(token.level >= MAX_NESTING - 1 for token in tokens):
        return None
    if hidden != text:
        _show_bars(tokens)
    return _blocks(iter(tokens), re.split(r"\r\n?|\n", hidden))


def _show_bars(tokens: list[Token]) -> None:
    for token in tokens:
        token.content = token.content.replace(BAR, "|")
        _show_bars(token.children or [])


def runs(text: str) -> list[TextRun]:
    return _runs(_parser().parseInline(text)[0].children or [])


def _maths(state: StateInline, silent: bool) -> bool:
    match = maths_pattern().match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        state.push(maths_run(match).kind, "", 0).content = match[0]
    state.pos = match.end()
    return True


def _display(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Keep a display formula of several lines together, though one of them starts like a list item."""

    def line(number: int) -> str:
        return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]

    formula = maths_pattern().match(state.src, state.bMarks[start] + state.tShift[start])
    if state.is_code_block(start) or not formula or not is_display(formula):
        return False
    last = start + formula[0].count("\n")
    if not start < last < end or not all(map(line, range(start, last))):
        return False
    if not silent:
        token = state.push("inline", "", 0)
        token.content = "\n".join(map(line, range(start, last + 1)))
        token.children = []
        state.line = last + 1
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside **「this」**, which Chinese does not write."""
    start = state.pos
    known = len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before = state.src[start - 1] if start else " "
    after = state.src[state.pos : state.pos + 1] or " "
    chinese = state.src[start] == "*" and (is_wide(before) or is_wide(after))
    for delimiter in state.delimiters[known:]:
        delimiter.open |= (chinese or before == MARK_START) and not after.isspace()
        delimiter.close |= (chinese or after == MARK_END) and not before.isspace()
    return True


def _blocks(tokens: Iterator[Token], source: list[str]) -> list[Block]:
    """The blocks up to the token that closes their container."""
    found: list[Block] = []
    for token in tokens:
        match token.type:
            case "inline":
                found.append(Paragraph(_runs(token.children or [])))
            case "heading_open":
                found.append(Paragraph(_runs(next(tokens).children or [], "bold")))
            case "fence" | "code_block":
                found.append(Code(token.content.removesuffix("\n")))
            case "hr":
                found.append(Rule())
            case "blockquote_open":
                found.append(Quote(_blocks(tokens, source)))
            case "bullet_list_open" | "ordered_list_open":
                found.append(_items(token, _inside(token, tokens), source))
            case "table_open":
                found.append(_table(_inside(token, tokens), source))
            case "blockquote_close" | "list_item_close":
                break
    return found


def _inside(opener: Token, tokens: Iterator[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.level > opener.level, tokens))


def _items(opener: Token, inside: list[Token], source: list[str]) -> Items:
    tight = all(token.hidden for token in inside if token.type == "paragraph_open" and token.level == opener.level + 2)
    tokens = iter(inside)
    numbers = [int(token.info) for token in inside if token.level == opener.level + 1 and token.info]
    # Numbers that differ are kept, since Markdown joins two lists in a row into one.
    if len(set(numbers)) == 1:
        numbers = list(range(numbers[0], numbers[0] + len(numbers)))
    return Items([_blocks(tokens, source) for _item in tokens], numbers, tight)


def _table(inside: list[Token], source: list[str]) -> Table | Ragged:
    sides = "".join(str(token.attrs.get("style", ":l")).split(":")[1][0] for token in inside if token.type == "th_open")
    numbers = [token.map[0] for token in inside if token.type == "tr_open" and token.map]
    if any(cell_count(source[number]) > len(sides) for number in numbers[1:]):
        return Ragged("\n".join(source[numbers[0] : numbers[-1] + 1]).replace(BAR, "|"))
    cells = [_runs(token.children or []) for token in inside if token.type == "inline"]
    return Table([cells[index : index + len(sides)] for index in range(0, len(cells), len(sides))], sides)


def _runs(tokens: list[Token], outer: str = "") -> list[TextRun]:
    found: list[TextRun] = []
    styles = [outer]
    address = ""
    for token in tokens:
        style = " ".join(dict.fromkeys(styles)).strip()
        match token.type:
            case "em_open" | "strong_open" | "link_open":
                styles.append(_STYLES[token.type.removesuffix("_open")])
                if token.type == "link_open":
                    address = "" if token.markup == "autolink" else str(token.attrs["href"])
            case "em_close" | "strong_close" | "link_close":
                styles.pop()
                if token.type == "link_close" and address:
                    found.append(TextRun("text", f" ({address})", "faint"))
            case "image":
                found += [*_runs(token.children or [], style), TextRun("text", f" ({token.attrs['src']})", "faint")]
            case "code_inline":
                found.append(TextRun("literal", token.content, f"{style} code".strip()))
            case "softbreak":
                found.append(TextRun("soft", "", style))
            case "hardbreak":
                found.append(TextRun("hard"))
            case "maths" | "display":
                found.append(TextRun("maths" if token.type == "maths" else "display", token.content, style))
            case "text_special" if token.content == "$":
                found.append(TextRun("literal", "$", style))
            case _:
                found.append(TextRun("text", token.content, style))
    return found
