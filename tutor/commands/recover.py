"""statlearn recover"""

from argparse import Namespace
from datetime import datetime

from ..config import Config
from ..errors import UsageError
from ..i18n import N_, NP_, _
from ..render.charset import shown
from ..store.editing.recovery import KeptChange, chosen_pieces, kept_changes, kept_pieces, recover
from ..store.log import Store
from ..store.texts.result import LISTED, counted, labels
from ..terminal import tell
from .printing import workspace_with_warnings

CAUSES = {
    "edit": NP_("cause of a change", "edit"),
    "add": NP_("cause of a change", "add"),
    "delete": NP_("cause of a change", "delete"),
    "move": NP_("cause of a change", "move"),
    "rename": NP_("cause of a change", "rename"),
    "undo": NP_("cause of a change", "undo"),
    "import": NP_("cause of a change", "import"),
    "sync": NP_("cause of a change", "sync"),
    "restore": NP_("cause of a change", "restore"),
    "recover": NP_("cause of a change", "recover"),
    "earlier": NP_("cause of a change", "earlier texts from"),
}
BROUGHT_BACK = N_("Brought back: {count} ({places}).")


def run(arguments: Namespace, config: Config) -> None:
    if arguments.card and arguments.number is None:
        raise UsageError(_("Give the change's number too. For the list: statlearn recover"))
    with workspace_with_warnings(config) as workspace:
        if arguments.number is not None and not arguments.show:
            pieces, outcome = recover(workspace, arguments.number, arguments.card)
            tell("\n".join([*counted(BROUGHT_BACK, pieces), *outcome.sentences()]))
        else:
            _list(workspace.store, arguments)


def _list(store: Store, arguments: Namespace) -> None:
    if arguments.number is not None:
        chosen_pieces(store, arguments.number, arguments.card)  # it reports a wrong number or id
    changes = [change for change in kept_changes(store) if arguments.number in (None, change.number)]
    for change in changes:
        if not arguments.show:
            first = labels(kept_pieces(store, change.number, LISTED), change.removed + change.replaced)
            print(shown(_("{change} ({places})").format(change=_heading(change), places=first)))
            continue
        print(shown(f"# {_heading(change)}"))
        for piece in chosen_pieces(store, change.number, arguments.card):
            print(*map(shown, [f"# {piece.path}", *piece.text.strip().splitlines(), ""]), sep="\n")
    if not changes:
        tell(_("No text has been replaced or removed."))
    elif not arguments.show:
        tell(_("`statlearn recover N` brings back what change N took away. Add --show to read it first."))


def _heading(change: KeptChange) -> str:
    when = datetime.fromtimestamp(change.time / 1000).strftime("%Y-%m-%d %H:%M")
    cause = f"{_(CAUSES[change.cause])} {change.source}".strip()
    template = _("{cause}: {removed} removed, {replaced} replaced")
    summary = template.format(cause=cause, removed=change.removed, replaced=change.replaced)
    return f"{change.number}  {when}  {summary}"
