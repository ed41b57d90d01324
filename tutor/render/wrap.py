"""Breaking a styled line to a width: at spaces, and between Chinese characters."""

from collections.abc import Iterator
from unicodedata import east_asian_width

from .charset import shown
from .lines import Line, Span, cell_width, clusters, merged, text_of, width_of

# Holds two words together while a line is broken, and is then shown as a space.
NO_BREAK = "\xa0"

_CLOSING = frozenset("，。、．；：？！）］｝〕〉》」』】〗〙〞％‰…‥—～・·々ー’”,.;:?!)]}%" + NO_BREAK)
_OPENING = frozenset("（［｛〔〈《「『【〖〘〝‘“([{$£€￥" + NO_BREAK)


def is_wide(char: str) -> bool:
    return char >= "\u1100" and east_asian_width(char) in "WF"


def wrap(line: Line, width: int, first: Line | None = None, rest: Line | None = None) -> list[Line]:
    """`line` in rows of at most `width` columns, the first after the prefix `first` and the others after `rest`.

    Prefixes that leave no room for a wide character are dropped.
    """
    width = max(width, 1)
    first = first or []
    rest = rest or []
    if max(width_of(first), width_of(rest)) > width - 2:
        first = rest = []
    rows: list[Line] = [list(first)]
    room = width - width_of(first)
    rest_room = width - width_of(rest)
    started = False
    for gap, word in _loosened(_words(line), rest_room):
        needed = width_of(word)
        if width_of(gap) + needed <= room:
            rows[-1] += gap + word
            room -= width_of(gap) + needed
            started = True
            continue
        if started:
            rows.append(list(rest))
            room = rest_room
            started = False
        for piece in word if needed <= room else _characters(word):
            size = cell_width(piece.text)
            if size > room and started:
                rows.append(list(rest))
                room = rest_room
            if size > room:
                piece = Span("?", piece.style)
                size = 1
            rows[-1].append(piece)
            room -= size
            started = True
    return [unglued(merged(row)) for row in rows]


def unglued(line: Line) -> Line:
    """`line` with ordinary spaces for its no-break ones."""
    return [Span(span.text.replace(NO_BREAK, " "), span.style) for span in line]


def paragraph(text: str, width: int, style: str = "") -> list[Line]:
    """Plain text, not markdown, made safe and wrapped. A newline starts a new row."""
    return [row for part in text.split("\n") for row in wrap([Span(shown(part), style)], width)]


def _words(line: Line) -> Iterator[tuple[Line, Line]]:
    """The stretches that should not be broken, each with the spaces before it."""
    gap: Line = []
    word: Line = []
    last = ""
    for span in line:
        for piece in _pieces(span.text):
            if word and (piece == " " or _may_break(last, piece[0])):
                yield gap, word
                gap = []
                word = []
            (gap if piece == " " else word).append(Span(piece, span.style))
            last = piece[-1] if piece.isascii() else piece[0]
    if word:
        yield gap, word


def _loosened(words: Iterator[tuple[Line, Line]], room: int) -> Iterator[tuple[Line, Line]]:
    """`words`, with any that is too long for a row broken at its no-break spaces."""
    for gap, word in words:
        if width_of(word) > room and NO_BREAK in text_of(word):
            yield from _words(gap + unglued(word))
        else:
            yield gap, word


def _pieces(text: str) -> Iterator[str]:
    for index, part in enumerate(text.split(" ")):
        if index:
            yield " "
        if part:
            yield from [part] if part.isascii() else clusters(part)


def _may_break(before: str, after: str) -> bool:
    if after in _CLOSING or before in _OPENING:
        return False
    return (is_wide(before) or is_wide(after) or before in "—\u200b") and cell_width(after) > 0


def _characters(word: Line) -> Iterator[Span]:
    """A word too long for a row, in parts that can each start one."""
    for span in word:
        for cluster in span.text if span.text.isascii() else clusters(span.text):
            yield Span(cluster, span.style)
