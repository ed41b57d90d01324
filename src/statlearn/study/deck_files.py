"""Renaming and deleting the learner's decks, each with its subdecks."""

from statlearn.course.fields import with_value
from statlearn.course.naming import checked_name, stem_for
from statlearn.course.pieces import HEAD, WHOLE, is_card, parsed
from statlearn.errors import UserError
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
    renamed = _own_decks(learner, name)
    for deck in renamed:
        new_title = title + _below(learner, name, deck)
        if learner.deck_named(new_title) not in (None, deck):
            message = _("There is a deck '{name}' already. Choose another name, or move the cards into it.")
            raise UserError(message.format(name=new_title))
        stem = stem_for(new_title, decks.taken - {deck.casefold()})
        decks.taken.add(stem.casefold())
        _refile(change, decks.path(deck), stem, new_title)
    return change.commit()


def _own_decks(learner: Learner, name: str) -> list[str]:
    decks = learner.decks_under(name)
    for deck in decks:
        if learner.sources[deck].built_in or learner.sources[deck].lessons:
            message = _("'{name}' belongs to a lesson, so it cannot be renamed or deleted.")
            raise UserError(message.format(name=learner.titles[deck]))
    return decks


def _below(learner: Learner, name: str, deck: str) -> str:
    """What a subdeck's title has after its parent's, such as `::Verbs`."""
    parent = learner.deck_named(name)
    if deck == parent:
        return ""
    above = learner.titles[parent] if parent else name
    parts = learner.titles[deck].split("::")
    if learner.titles[deck].casefold().startswith(f"{above.casefold()}::"):
        return "::".join(["", *parts[above.count("::") + 1 :]])
    return "::".join(["", *deck.split(".")[name.replace("::", ".").count(".") + 1 :]])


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
        if path != old_path:
            change.remove(piece)
        change.set(change.shelf.at(path, piece.name), Piece(path, piece.name, path, piece.name, piece.place, text))
