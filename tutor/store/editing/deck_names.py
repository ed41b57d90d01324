"""Where cards go: a deck as the learner names it, and their file for it."""

from ...course.naming import check_title, stem_for
from ..workspace import Workspace


class Decks:
    """The learner's decks, and those that a change is about to start."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.titles = dict(workspace.titles)
        own = [name for name, sources in workspace.sources.items() if not sources.built_in and name in self.titles]
        self._own = {self.titles[name].casefold(): name for name in own} | {name.casefold(): name for name in own}
        self.taken = {name.casefold() for name in workspace.sources}
        self._paths: dict[str, str] = {}

    def chosen(self, typed: str) -> str:
        """The deck that the learner has asked for, by name or by title. It may be a built-in one, or a new one."""
        if deck := self._workspace.deck_named(typed):
            return deck
        check_title(typed.strip())
        return self.titled(typed.strip())

    def own(self, title: str) -> str | None:
        return self._own.get(title.casefold())

    def titled(self, title: str) -> str:
        """The learner's own deck with this title, which is started if there is none."""
        return self.own(title) or self.start(stem_for(title, self.taken), title)

    def start(self, name: str, title: str) -> str:
        if name not in self.titles:
            self.titles[name] = title
            self._own.setdefault(title.casefold(), name)
            self.taken.add(name.casefold())
        return name

    def path(self, deck: str) -> str:
        if deck not in self._paths:
            sources = self._workspace.sources.get(deck)
            files = sources.decks if sources else []
            own = [file.name for file in files if file.parent.parent == self._workspace.folder]
            self._paths[deck] = f"cards/{own[-1] if own else deck + '.toml'}"
        return self._paths[deck]

    def heading(self, deck: str) -> str:
        """The title for the top of a new file; nothing if its name says it, or a lesson does."""
        title = self.titles[deck]
        return "" if deck in self._workspace.sources or title == deck else title
