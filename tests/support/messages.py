"""The interface's gettext catalogues: extracting, updating and compiling them."""

import ast
import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from statlearn.i18n import LANGUAGES, LOCALES

PROGRAM = Path(__file__).parents[2] / "tutor"


def template():
    """By the syntax tree, since Babel's extractor misses calls inside f-strings and inside other calls."""
    catalog = Catalog()
    for path in sorted(PROGRAM.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext"):
                texts = tuple(each.value for each in node.args[:2] if isinstance(each, ast.Constant))
                if texts:
                    place = (path.relative_to(PROGRAM).as_posix(), None)
                    catalog.add(texts if len(texts) > 1 else texts[0], locations=[place]).flags.clear()
    return catalog


def read(code):
    with (LOCALES / code / "messages.po").open("rb") as file:
        return pofile.read_po(file)


def compiled(catalog):
    file = BytesIO()
    mofile.write_mo(file, catalog)
    return file.getvalue()


def update(code):
    folder = LOCALES / code
    folder.mkdir(parents=True, exist_ok=True)
    authors = "The statlearn authors"
    people = {"last_translator": authors, "language_team": authors, "msgid_bugs_address": authors}
    new = Catalog(
        code.replace("-", "_"), None, "", "statlearn", "1", revision_date=datetime.now(UTC), fuzzy=False, **people
    )
    catalog = read(code) if (folder / "messages.po").exists() else new
    catalog.update(template(), no_fuzzy_matching=True, update_creation_date=False)
    with (folder / "messages.po").open("wb") as file:
        pofile.write_po(file, catalog, width=0, ignore_obsolete=True, sort_by_file=True)
    (folder / "messages.mo").write_bytes(compiled(read(code)))
    print(f"{code}: {sum(not translated(message) for message in catalog if message.id)} left to translate")


def translated(message):
    return all(message.string) if message.pluralizable else bool(message.string)


if __name__ == "__main__":
    for code in sys.argv[1:] or list(LANGUAGES)[1:]:
        update(code)
