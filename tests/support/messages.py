"""The gettext catalogues: extracting and updating them. As a pytest plugin, it has them compiled for the tests."""

import ast
import sys
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, pofile
from statlearn.i18n import INTERFACE, LANGUAGES

from scripts.catalogues import LOCALES, compile_catalogues

PROGRAM = Path(__file__).parents[2] / "tutor"


def calls(path):
    """Each call of a plain name, in reading order, with those of its first two arguments that are literal.

    By the syntax tree, since Babel's extractor misses calls inside f-strings and inside other calls.
    """
    nodes = [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node.func, ast.Name):
            yield node.func.id, tuple(each.value for each in node.args[:2] if isinstance(each, ast.Constant))


def templates():
    """The messages in the source, by the name of their catalogue."""
    found = defaultdict(Catalog)
    for path in sorted(PROGRAM.rglob("*.py")):
        called = list(calls(path))
        has_own = ("own_messages", ()) in called
        place = (path.relative_to(PROGRAM).as_posix(), None)
        for function, texts in called:
            match function, texts:
                case "_" | "N_", [message] if has_own:
                    name, context = path.parent.name, path.stem
                case "_" | "N_", [message]:
                    name, context = INTERFACE, None
                case "pgettext" | "NP_", [context, message]:
                    name = INTERFACE
                case "ngettext", [_, _] as message:
                    name, context = INTERFACE, None
                case _:
                    continue
            found[name].add(message, locations=[place], context=context).flags.clear()
    return dict(found)


def read(code, name):
    with (LOCALES / code / f"{name}.po").open("rb") as file:
        return pofile.read_po(file)


def empty(code):
    authors = "The statlearn authors"
    people = {"last_translator": authors, "language_team": authors, "msgid_bugs_address": authors}
    return Catalog(
        code.replace("-", "_"), None, "", "statlearn", "1", revision_date=datetime.now(UTC), fuzzy=False, **people
    )


def update(code, name, template):
    path = LOCALES / code / f"{name}.po"
    path.parent.mkdir(exist_ok=True)
    catalog = read(code, name) if path.exists() else empty(code)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=0, ignore_obsolete=True, sort_by_file=True)
    print(f"{code}/{path.name}: {sum(not translated(message) for message in catalog if message.id)} left to translate")


def translated(message):
    """A fuzzy translation is not compiled, so it does not count."""
    return not message.fuzzy and (all(message.string) if message.pluralizable else bool(message.string))


def is_compiled(source):
    compiled = source.with_suffix(".mo")
    return compiled.exists() and compiled.stat().st_mtime >= source.stat().st_mtime


def pytest_configure():
    if not all(map(is_compiled, LOCALES.glob("*/*.po"))):
        compile_catalogues()


if __name__ == "__main__":
    for name, template in templates().items():
        for code in sys.argv[1:] or list(LANGUAGES)[1:]:
            update(code, name, template)
    compile_catalogues()
