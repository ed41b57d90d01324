"""Renaming and deleting the learner's decks, each with its subdecks."""

from statlearn.course.fields import with_value
from statlearn.course.naming import checked_name, stem_for
from statlearn.course.pieces import HEAD, WHOLE, is_card, parsed
from statlearn.errors import UsageError, UserError, suggestion
from statlearn.i18n import _
from statlearn.study.decks import Decks
from statlearn.study.learner import Learner
from statlearn.study.texts.changing import Change
from statlearn.study.texts.outcome import Outcome
from statlearn.study.texts.revisions import HEAD_PLACE, Piece


def delete_deck(learner: Learner, name: str) -> Outcome:
    change = Change(learner, "delete", name)
    decks = Decks(learner)
    for deck in _own_decks(learner, name):
        for piece in change.shelf.live(decks.path(deck)):
            change.remove(piece)
    return change.commit()


def rename_deck(learner: Learner, name: str, title: str) -> Outcome:
    """The file takes its name from `title`, and its cards keep their history."""
    title = title.strip()
    checked_name(title.replace("::", ".").replace(":", "-"))
    change = Change(learner, "rename", name)
    decks = Decks(learner)
    for deck, below in _own_decks(learner, name).items():
        new_title = title + below
        if (file := learner.folder / decks.path(deck)).is_symlink():
            raise UserError(_("{path} is a link. Rename it yourself: its cards keep their history.").format(path=file))
        if learner.deck_named(new_title) not in (None, deck):
            message = _("There is a deck '{name}' already. Choose another name, or move the cards into it.")
            raise UserError(message.format(name=new_title))
        stem = stem_for(new_title, decks.taken - {deck.casefold()})
        decks.taken.add(stem.casefold())
        _refile(change, decks.path(deck), stem, new_title)
        for translation in change.shelf.where("path GLOB 'translations/*/cards/*' AND NOT gone"):
            if translation.deck == deck != stem:
                _copy(change, translation, f"{translation.path.rpartition('/')[0]}/{stem}.toml", translation.text)
    return change.commit()


def _own_decks(learner: Learner, name: str) -> dict[str, str]:
    """The deck and its subdecks, each with what its title has after the deck's, such as `::Verbs`."""
    named = learner.deck_named(name)
    parent = (learner.titles[named] if named else name.strip()).casefold().split("::")
    decks = {named: ""} if named else {}
    for deck, title in learner.titles.items():
        parts = title.split("::")
        if len(parts) > len(parent) and [part.casefold() for part in parts[: len(parent)]] == parent:
            decks[deck] = "::".join(["", *parts[len(parent) :]])
    if not decks:
        raise UsageError(
            _("There is no deck '{name}'. {hint}").format(name=name, hint=suggestion(name, [*learner.titles]))
        )
    for deck in decks:
        if learner.sources[deck].built_in or learner.sources[deck].lessons:
            message = _("'{name}' belongs to a lesson, so it cannot be renamed or deleted.")
            raise UserError(message.format(name=learner.titles[deck]))
    return decks


def _refile(change: Change, old_path: str, stem: str, title: str) -> None:
    path = f"cards/{stem}.toml"
    pieces = [piece for piece in change.shelf.live(old_path) if not piece.name.startswith(WHOLE)]
    if not pieces or pieces[0].name != HEAD:
        pieces.insert(0, Piece(old_path, HEAD, old_path, HEAD, HEAD_PLACE, ""))
    for piece in pieces:
        if is_card(piece.name):
            change.set(piece, piece._replace(path=path))
            continue
        text = piece.text
        if piece.name == HEAD and (title != stem or "title" in map(str.lower, parsed(text) or {})):
            text = with_value(text, "title", title)
        _copy(change, piece, path, text)


def _copy(change: Change, piece: Piece, path: str, text: str) -> None:
    """What is not a card has no history to take along, so it is removed from one file and added to the other."""
    if path != piece.path:
        change.remove(piece)
    change.set(change.shelf.at(path, piece.name), Piece(path, piece.name, path, piece.name, piece.place, text))
