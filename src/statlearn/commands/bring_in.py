"""statlearn import"""

import shutil
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryFile

from statlearn.config import Config
from statlearn.errors import UsageError, UserError
from statlearn.exchange.report import Report
from statlearn.i18n import _
from statlearn.paths import data_folder
from statlearn.study.learner import open_learner
from statlearn.terminal import tell

ANKI, TABLES, ARCHIVE = (".apkg", ".colpkg"), (".csv", ".tsv", ".txt"), ".jsonl"


def run(arguments: Namespace, config: Config) -> None:
    path, report = Path(arguments.file), Report()
    suffix = ARCHIVE if arguments.file == "-" else path.suffix.lower()
    if suffix not in (*ANKI, *TABLES, ARCHIVE):
        message = _("{path}: import takes .apkg, .colpkg, .csv, .tsv, .txt or .jsonl. Save the file as one of these.")
        raise UsageError(message.format(path=path))
    if arguments.separator is not None and suffix not in TABLES:
        raise UsageError(_("Only a .csv, .tsv or .txt file has a separator. Leave out --separator."))
    if arguments.file != "-" and not path.is_file():
        raise UserError(_("There is no file {path}. Check its name.").format(path=path))
    if suffix == ARCHIVE:
        changed = _merge(arguments, config, report)
        summary = _("Files: {added} added, {updated} updated. Log entries: {reviews} added.")
    else:
        with open_learner(data_folder(), config) as learner:
            if suffix in ANKI:
                from statlearn.exchange.anki.reading import import_package

                changed = import_package(learner, path, arguments.deck, report)
            else:
                from statlearn.exchange.spreadsheet import import_csv

                changed = import_csv(learner, path, arguments.deck, arguments.separator, report)
        summary = _("Cards: {added} added, {updated} updated, {unchanged} unchanged. Reviews: {reviews} added.")
    lines = [summary.format(**vars(report)), *([] if changed else [_("Nothing was new.")]), *report.remarks()]
    tell("\n".join(lines))


def _merge(arguments: Namespace, config: Config, report: Report) -> bool:
    from statlearn.exchange.archive import merge_archive

    if arguments.deck is not None:
        raise UsageError(_("An archive keeps its own decks. Leave out --deck."))
    piped = arguments.file == "-"
    with TemporaryFile() if piped else Path(arguments.file).open("rb") as source:
        if piped:  # all of it first, so that a slow link does not hold the store
            shutil.copyfileobj(sys.stdin.buffer, source)
            source.seek(0)
        with open_learner(data_folder(), config) as learner:
            return merge_archive(learner, source, "stdin" if piped else arguments.file, report)
