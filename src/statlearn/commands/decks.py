"""statlearn decks"""

from argparse import Namespace

from statlearn import terminal
from statlearn.commands.printing import learner_with_warnings
from statlearn.config import Config
from statlearn.errors import UsageError
from statlearn.i18n import _
from statlearn.render.charset import shown
from statlearn.study.browse import deck_sizes
from statlearn.study.deck_files import delete_deck, rename_deck
from statlearn.views.decks import deletion_sentences, renaming_sentences


def run(arguments: Namespace, config: Config) -> None:
    changes = arguments.delete + (arguments.rename is not None)
    if changes > 1 or (changes and not arguments.name):
        raise UsageError(_("Name a deck, and give either --rename or --delete."))
    with learner_with_warnings(config) as learner:
        if arguments.delete:
            terminal.tell("\n".join(deletion_sentences(delete_deck(learner, arguments.name), arguments.name)))
        elif changes:
            outcome = rename_deck(learner, arguments.name, arguments.rename)
            terminal.tell("\n".join(renaming_sentences(outcome, arguments.rename)))
        else:
            sizes = deck_sizes(learner)
            for deck in learner.decks_under(arguments.name) if arguments.name else learner.titles:
                print(sizes.get(deck, 0), shown(deck), shown(learner.titles[deck]), sep="\t")
