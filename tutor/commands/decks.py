"""statlearn decks"""

from argparse import Namespace

from .. import terminal
from ..config import Config
from ..errors import UsageError
from ..i18n import _
from ..render.charset import shown
from ..store.editing.decks import delete_deck, rename_deck
from ..store.queries.browse import deck_sizes
from ..views.decks import deletion_sentences, renaming_sentences
from .printing import workspace_with_warnings


def run(arguments: Namespace, config: Config) -> None:
    changes = arguments.delete + (arguments.rename is not None)
    if changes > 1 or (changes and not arguments.name):
        raise UsageError(_("Name a deck, and give either --rename or --delete."))
    with workspace_with_warnings(config) as workspace:
        if arguments.delete:
            terminal.tell("\n".join(deletion_sentences(delete_deck(workspace, arguments.name), arguments.name)))
        elif changes:
            outcome = rename_deck(workspace, arguments.name, arguments.rename)
            terminal.tell("\n".join(renaming_sentences(outcome, arguments.rename)))
        else:
            sizes = deck_sizes(workspace)
            for deck in workspace.decks_under(arguments.name) if arguments.name else workspace.titles:
                print(sizes.get(deck, 0), shown(deck), shown(workspace.titles[deck]), sep="\t")
