"""A lesson's formulas, made ready to show."""

from collections.abc import Iterable, Iterator

from ..i18n import _
from .formulas import MacroScope
from .lost_backslashes import lost_backslash
from .macros import MacroError, Macros, definitions, expand
from .passage import Passage


def write_out_macros(header: str, passages: Iterable[Passage]) -> list[tuple[str, str]]:
    """Expand the header's macros in each text. Returns the place and the remedy of what would show wrongly."""
    try:
        macros = _header_macros(header)
    except MacroError as error:
        return [("macros", str(error))]
    return list(_written_out(passages, macros))


def _header_macros(header: str) -> Macros:
    if remedy := lost_backslash(f"$${header}$$"):
        raise MacroError(remedy)
    if expand(header + "\n", {}).strip():
        raise MacroError(_("Only definitions belong here, such as \\newcommand. Remove the rest, and any dollars."))
    return definitions(header + "\n")


def _written_out(passages: Iterable[Passage], macros: Macros) -> Iterator[tuple[str, str]]:
    for passage in passages:
        is_bare = passage.field == "math"
        text = f"$${passage.text}$$" if is_bare else passage.text
        if remedy := lost_backslash(text):
            yield passage.place, remedy
        elif macros:
            scope = MacroScope(macros)
            text = scope.expanded(text)
            passage.write(text[2:-2] if is_bare else text)
            yield from ((passage.place, problem) for problem in scope.problems[:1])
            if scope.problems:  # one runaway macro would take its time in every text
                return
