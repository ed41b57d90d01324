"""A CSV or TSV file as rows of cells: its encoding, separator, Anki's # lines, a title and a header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from statlearn.errors import UserError
from statlearn.exchange.report import Report
from statlearn.i18n import N_, _
from statlearn.toml_file import MAX_BYTES

SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|", "colon": ":", "space": " "}
_NAMES = {
    "front": "front question term word prompt text 正面 問題 问题",
    "back": "back answer definition meaning translation 背面 答案",
    "extra": "extra backextra notes note example remarks comments comment",
    "tags": "tags tag 標籤 标签",
    "kind": "kind type notetype",
    **{name: name for name in ("deck", "decktitle", "id", "guid", "accept", "format")},
}
COLUMNS = {name: column for column, names in _NAMES.items() for name in names.split()}
SAMPLE_ROWS, TITLE_ROWS = 200, 10
_SETTING = re.compile(
    r'"?(?:#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):|(sep)=(?=\W))'
    r"([^\r\n]*)(?:\r\n?|\n|\Z)[\r\n]*",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"#[^\r\n]*[\r\n]*")
WESTERN = N_("The file is not Unicode, and was read as Windows-1252. If letters look wrong, save it as UTF-8.")
TITLE = N_("Lines taken for a title, and left out: {count} (line {places}).")
NEARLY_HEADER = N_("Line {places} was read as a card, as not all of its cells are column names. Is it a header?")
LATE_HEADER = N_("Rows that look like a header, but were read as cards: {count} (line {places}).")
SWALLOWED = N_("Quoted cells that seem to hold whole rows: {count} (line {places}). Look there for a stray quote.")


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    settings: dict[str, str]  # from Anki's # lines
    separator: str
    header: list[str] | None  # a value of COLUMNS, or nothing, for each column
    rows: list[Row]


def column_of(cell: str) -> str:
    return COLUMNS.get(re.sub(r"[\s_-]", "", cell.casefold()), "") if len(cell) < 40 else ""


def read_table(path: Path, chosen: str | None, report: Report) -> Table:
    text = _decoded(path, report)
    settings, start = _settings(text)
    declared = settings.pop("sep", "") or settings.get("separator", "")
    declared = chosen or declared
    separator = SEPARATORS.get(declared.strip('\t;," ').lower(), declared[:1])
    if separator and separator not in SEPARATORS.values():
        raise UserError(_("{path}: this separator is not known. Use tabs, commas or semicolons.").format(path=path))
    # A spreadsheet pads these lines with separators when it saves them.
    settings = {key: value.rstrip('\t;," ') if key != "columns" else value for key, value in settings.items()}
    lines_before, text = len(text[:start].splitlines()), text[start:]
    csv.field_size_limit(MAX_BYTES)
    separator = separator or max("\t;,", key=lambda candidate: _fit(text, candidate))
    try:
        rows = _parsed(text, separator, lines_before, may_be_unquoted=not settings)
    except csv.Error as error:
        message = _("{path}: line {line}: a quoted cell does not end where it should. Double any quotes inside it.")
        raise UserError(message.format(path=path, line=error.args[0])) from None
    if settings:
        _point_out_headers(rows[:1], report)
        names = next(csv.reader([settings["columns"]], delimiter=separator), None) if "columns" in settings else None
        return Table(settings, separator, names and list(map(column_of, names)), rows)
    first, header = _body_start(rows)
    for row in rows[: first - bool(header)]:
        report.remark(TITLE, row.line)
    if not header and rows[first:]:
        _check_first_row(rows[first], path, report)
    _point_out_headers(rows[first:], report)
    for row in rows if "format" not in (header or []) else []:  # our own export has no stray quotes
        if any(_holds_rows(cell, separator) for cell in row.cells):
            report.remark(SWALLOWED, row.line)
    return Table(settings, separator, header, rows[first:])


def _settings(text: str) -> tuple[dict[str, str], int]:
    """Anki's # lines, and where the last one ends. Comments may stand among them."""
    settings, end, position = {}, 0, 0
    while found := _SETTING.match(text, position) or _COMMENT.match(text, position):
        position = found.end()
        if found.re is _SETTING:
            settings[(found[1] or found[2]).lower()], end = found[3], position
    return settings, end


def _holds_rows(cell: str, separator: str) -> bool:
    """Two stray quotes make one valid cell of all the rows between them."""
    lines = [line for line in cell.splitlines()[1:] if line.strip()]
    return bool(lines) and all(re.search(rf"\S{re.escape(separator)}\S", line) for line in lines)


def _point_out_headers(rows: list[Row], report: Report) -> None:
    for row in rows:
        if _is_header(row):
            report.remark(LATE_HEADER, row.line)


def _check_first_row(row: Row, path: Path, report: Report) -> None:
    """A row that names a front and a back among other cells is no header, but was probably meant as one."""
    columns = list(map(column_of, row.cells))
    if columns[:2] == ["front", "back"] and not any(columns[2:]):
        report.remark(NEARLY_HEADER, row.line)
    elif {"front", "back"} <= set(columns):
        unknown = next((cell for cell, column in zip(row.cells, columns, strict=True) if cell and not column), "")
        message = _("{path}: line {line} looks like a header, but '{name}' is not a column that we know. {hint}")
        hint = _("Rename it 'extra' to add it to the back, or delete the column.")
        raise UserError(message.format(path=path, line=row.line, name=unknown[:40], hint=hint))


def _decoded(path: Path, report: Report) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise UserError(_("{path} is over {size} MB. Split it.").format(path=path, size=MAX_BYTES // 10**6))
    # Unicode is taken however odd its text; Excel's Western encoding only if the result reads as text.
    matches = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf"))
    match = next((each for each in matches if "utf_8" in each.could_be_from_charset or each.bom), matches.best())
    # Chinese read as Western gives runs of accented letters and signs.
    garbled = match and match.encoding == "cp1252" and (match.chaos > 0.2 or re.search(r"[^\0-\x7f\s]{4}", str(match)))
    if match is None or garbled or "\0" in str(match):
        raise UserError(_("{path} is not text in UTF-8 or UTF-16. Save it again as CSV UTF-8.").format(path=path))
    if match.encoding == "cp1252":
        report.remark(WESTERN)
    return str(match).lstrip("\ufeff").removesuffix("\x1a")


def _rows(text: str, separator: str, lines_before: int, quoted: bool) -> Iterator[Row]:
    """Those that are not empty. A csv.Error holds the line on which the bad row starts."""
    spaced = separator != " " and _spaced(text[:10_000], separator)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quotechar='"' if quoted else None,
        strict=True,
        skipinitialspace=spaced,
    )
    line = lines_before + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield Row(line, cells)
            line = lines_before + reader.line_num + 1
    except csv.Error:
        raise csv.Error(line) from None


def _spaced(text: str, separator: str) -> bool:
    """Whether a space stands before quoted cells, as people type them."""
    mark = re.escape(separator)
    return f'"{separator} "' in text or bool(re.search(rf'(?m)^[^"\n{mark}]*{mark} "[^"]*{mark}[^"]*"\r?$', text))


def _parsed(text: str, separator: str, lines_before: int, may_be_unquoted: bool, limit: int | None = None) -> list[Row]:
    try:
        return list(islice(_rows(text, separator, lines_before, quoted=True), limit))
    except csv.Error:
        # Quizlet and Google Sheets put no quotes around cells between tabs, so a cell may start with one.
        if separator == "\t" and may_be_unquoted:
            rows = list(islice(_rows(text, separator, lines_before, quoted=False), limit))
            if all(len(row.cells) > 1 for row in rows[1:] or rows):
                return rows
        raise


def _fit(text: str, separator: str) -> tuple[float, ...]:
    """How well `separator` explains the first rows. On a tie, a tab or semicolon beats the comma of 1,5."""
    try:
        rows = _parsed(text, separator, 0, True, SAMPLE_ROWS)
    except csv.Error:
        rows = list(islice(_rows(text, separator, 0, quoted=False), SAMPLE_ROWS))
        rows = (
            rows
            if any(cell.startswith('"') for row in rows for cell in row.cells[1:]) or '"' + separator in text
            else []
        )
    first, header = _body_start(rows)
    # A tab at the end of a line is only white space, unless it stands for a cloze card's empty back.
    split = [row.cells for row in rows if (_filled(row) if not _has_gaps(row) else len(row.cells)) > 1]
    if not split:
        return (0,)
    like_prose = sum(cells[1].startswith(" ") for cells in split) / len(split)
    if like_prose == 1 and len(split) < len(rows) and not header and all(map(_has_gaps, rows[first:])):
        return (0,)  # one column of sentences, some with commas
    stray_quotes = sum(any(re.search('[,;\t]"', cell) and cell.count('"') % 2 for cell in cells) for cells in split)
    share = (len(split) - stray_quotes) / len(rows)
    same_width = Counter(map(len, split)).most_common(1)[0][1] / len(split)
    return bool(header), separator == "\t" and share >= 0.5, share, -round(like_prose), same_width


def _body_start(rows: list[Row]) -> tuple[int, list[str] | None]:
    """The index of the first row of cards, and the header if there is one."""
    first = next((index for index, row in enumerate(rows) if _filled(row) > 1 or _has_gaps(row)), 0)
    for index, row in enumerate(rows[:TITLE_ROWS]):
        # Above a header stand only a title's lines: single cells, a phrase with a comma, or any before an empty row.
        phrase = index == first + 1 and _like_prose(rows[first]) and not _like_prose(row)
        under_title = index <= first or phrase or (index <= 3 and row.line > rows[index - 1].line + 1)
        if under_title and _is_header(row):
            return index + 1, [column_of(cell) for cell in row.cells]
    return first, None


def _is_header(row: Row) -> bool:
    columns = {column_of(cell) for cell in row.cells if cell.strip()}
    return "" not in columns and "front" in columns and len(columns) > 1


def _like_prose(row: Row) -> bool:
    return all(cell.startswith(" ") for cell in row.cells[1:] if cell)


def _has_gaps(row: Row) -> bool:
    return any("{{c" in cell for cell in row.cells)


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)
