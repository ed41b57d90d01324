"""statlearn recover"""

from argparse import Namespace
from datetime import datetime

from ..config import Config
from ..errors import UsageError
from ..i18n import N_, _
from ..render.charset import shown
from ..store.editing.recovery import KeptChange, chosen_pieces, kept_changes, kept_pieces, recover
from ..store.log import Store
from ..store.texts.result import LISTED, counted, labels
from ..terminal import tell
from .printing import workspace_with_warnings

CAUSES = {
    "edit": N_("edit"), "add": N_("add"), "delete": N_("delete"), "move": N_("move"), "rename": N_("rename"),
    "undo": N_("undo"), "import": N_("import"), "sync": N_("sync"), "restore": N_("restore"), "recover": N_("recover"),
    "earlier": N_("earlier texts from"),
}  # fmt: skip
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
            print(shown(f"{_heading(change)} ({first})"))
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
    counts = _("{removed} removed, {replaced} replaced").format(removed=change.removed, replaced=change.replaced)
    return f"{change.number}  {when}  {cause}: {counts}"
