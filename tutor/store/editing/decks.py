"""Renaming and deleting the learner's decks, each with its subdecks."""

from ...course.fields import with_value
from ...course.naming import check_title, stem_for
from ...course.pieces import HEAD, WHOLE, is_card, parsed
from ...errors import UsageError, UserError, suggestion
from ...i18n import _
from ..texts.result import ChangeResult
from ..texts.revisions import HEAD_PLACE, Piece
from ..workspace import Workspace
from .change import Change
from .deck_names import Decks


def delete_deck(workspace: Workspace, name: str) -> ChangeResult:
    change = Change(workspace, "delete", name)
    decks = Decks(workspace)
    for deck in _own_decks(workspace, name):
        for piece in change.shelf.live(decks.path(deck)):
            change.remove(piece)
    return change.commit()


def rename_deck(workspace: Workspace, name: str, title: str) -> ChangeResult:
    """The file takes its name from `title`, and its cards keep their history."""
    title = title.strip()
    check_title(title)
    change = Change(workspace, "rename", name)
    decks = Decks(workspace)
    for deck, below in _own_decks(workspace, name).items():
        new_title = title + below
        if (file := workspace.folder / decks.path(deck)).is_symlink():
            raise UserError(_("{path} is a link. Rename it yourself: its cards keep their history.").format(path=file))
        if workspace.deck_named(new_title) not in (None, deck):
            message = _("There is a deck '{name}' already. Choose another name, or move the cards into it.")
            raise UserError(message.format(name=new_title))
        stem = stem_for(new_title, decks.taken - {deck.casefold()})
        decks.taken.add(stem.casefold())
        _refile(change, decks.path(deck), stem, new_title)
        for translation in change.shelf.where("path GLOB 'translations/*/cards/*' AND NOT gone"):
            if translation.deck == deck != stem:
                _copy(change, translation, f"{translation.path.rpartition('/')[0]}/{stem}.toml", translation.text)
    return change.commit()


def _own_decks(workspace: Workspace, name: str) -> dict[str, str]:
    """The deck and its subdecks, each with what its title has after the deck's, such as `::Verbs`."""
    named = workspace.deck_named(name)
    parent = (workspace.titles[named] if named else name.strip()).casefold().split("::")
    decks = {named: ""} if named else {}
    for deck, title in workspace.titles.items():
        parts = title.split("::")
        if len(parts) > len(parent) and [part.casefold() for part in parts[: len(parent)]] == parent:
            decks[deck] = "::".join(["", *parts[len(parent) :]])
    if not decks:
        raise UsageError(
            _("There is no deck '{name}'. {hint}").format(name=name, hint=suggestion(name, [*workspace.titles]))
        )
    for deck in decks:
        if workspace.sources[deck].built_in or workspace.sources[deck].lessons:
            message = _("'{name}' belongs to a lesson, so it cannot be renamed or deleted.")
            raise UserError(message.format(name=workspace.titles[deck]))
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
