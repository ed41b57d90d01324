"""statlearn import"""

import shutil
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryFile

from statlearn.commands.printing import learner_with_warnings
from statlearn.config import Config
from statlearn.errors import UsageError, UserError
from statlearn.exchange.report import Report
from statlearn.i18n import _, sentences
from statlearn.study.texts.outcome import Outcome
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
        outcome = _merge(arguments, config)
        summary = _("Files: {files_added} added, {files_updated} updated, {files_removed} removed.")
        summary = sentences(summary, _("Log entries: {events} added.")).format(**vars(outcome))
    else:
        outcome = _import_cards(arguments, config, report)
        summary = _("Cards: {added} added, {updated} updated, {unchanged} unchanged. Reviews: {reviews} added.")
        summary = summary.format(**vars(report))
    nothing = [] if outcome.changed else [_("Nothing was new.")]
    tell("\n".join([summary, *nothing, *report.remarks(), *outcome.sentences()]))


def _import_cards(arguments: Namespace, config: Config, report: Report) -> Outcome:
    from statlearn.exchange.placing import Options

    path = Path(arguments.file)
    options = Options(arguments.deck, arguments.overwrite)
    with learner_with_warnings(config) as learner:
        if path.suffix.lower() in ANKI:
            from statlearn.exchange.anki.reading import import_package

            return import_package(learner, path, options, report)
        from statlearn.exchange.spreadsheet import import_csv

        return import_csv(learner, path, arguments.separator, options, report)


def _merge(arguments: Namespace, config: Config) -> Outcome:
    from statlearn.exchange.archive import merge_archive

    if arguments.deck is not None:
        raise UsageError(_("An archive keeps its own decks. Leave out --deck."))
    if arguments.overwrite:
        raise UsageError(_("An archive is merged, and overwrites nothing. Leave out --overwrite."))
    piped = arguments.file == "-"
    with TemporaryFile() if piped else Path(arguments.file).open("rb") as source:
        if piped:  # all of it first, so that a slow link does not hold the store
            shutil.copyfileobj(sys.stdin.buffer, source)
            source.seek(0)
        with learner_with_warnings(config) as learner:
            return merge_archive(learner, source, "stdin" if piped else arguments.file)
