"""The names that the learner used before the course did. Their files stay apart from a later lesson of that name."""

from ..course.library import Sources, find_sources
from .log import Store
from .schema import OWN_NAME


def own_names(store: Store) -> set[str]:
    return {name for (name,) in store.db.execute("SELECT scope FROM revisions WHERE item = ?", (OWN_NAME,))}


def sources_of(store: Store) -> dict[str, Sources]:
    return find_sources(store.folder, own_names(store))


def built_in_ids(store: Store, name: str) -> set[str]:
    """Of the notes that the course has under this name."""
    from ..course.loading import load_unit

    sources = find_sources(None, own_names(store)).get(name)
    return {note.id for note in load_unit(sources).notes} if sources else set()
