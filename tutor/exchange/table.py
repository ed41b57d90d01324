"""A text file as rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from charset_normalizer import from_bytes

from ..errors import UserError
from ..i18n import N_, _
from ..toml_file import MAX_BYTES
from .report import Report

WESTERN = N_("The file is not Unicode, and was read as Windows-1252. If letters look wrong, save it as UTF-8.")
_STAND_IN = "\ud800"  # for the separator, as csv takes only one character; no decoded text holds it


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    is_comment: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell.strip()]

    @property
    def has_gaps(self) -> bool:
        return any("{{c" in cell for cell in self.cells)


def decoded(path: Path, report: Report) -> str:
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


def sheet_rows(text: str, separator: str, path: Path) -> list[TableRow]:
    try:
        return list(_rows(text, separator, strict=True, skipinitialspace=_spaced(text[:10_000], separator)))
    except csv.Error as error:
        # Quizlet and Google Sheets put no quotes around cells between tabs, so a cell may start with one.
        unquoted = list(_rows(text, separator, quotechar=None))
        if separator == "\t" and all(len(row.cells) > 1 for row in unquoted[1:] or unquoted):
            return unquoted
        message = _("{path}: line {line}: a quoted cell does not end where it should. Double any quotes inside it.")
        raise UserError(message.format(path=path, line=error.args[0])) from None


def anki_rows(text: str, separator: str) -> list[TableRow]:
    """Anki has comments, and forgives text after a closing quote."""
    return list(_rows(text, separator, comments=True))


def _rows(text: str, separator: str, comments: bool = False, **dialect: Any) -> Iterator[TableRow]:
    """Those that are not empty. A csv.Error holds the line on which the bad row starts."""
    csv.field_size_limit(MAX_BYTES)
    lines = io.StringIO(text.replace(separator, _STAND_IN), newline="")
    number = 1
    for line in lines:
        if comments and line.startswith("#"):
            yield TableRow(number, line.split(_STAND_IN), is_comment=True)
            number += 1
            continue
        reader = csv.reader(chain([line], lines), delimiter=_STAND_IN, **dialect)
        try:
            row = TableRow(number, [cell.replace(_STAND_IN, separator) for cell in next(reader)])
        except csv.Error:
            raise csv.Error(number) from None
        if row.filled:
            yield row
        number += reader.line_num


def _spaced(text: str, separator: str) -> bool:
    """Whether a space stands before quoted cells, as people type them."""
    mark = re.escape(separator)
    return f'"{separator} "' in text or bool(re.search(rf'(?m)^[^"\n{mark}]*{mark} "[^"]*{mark}[^"]*"\r?$', text))
