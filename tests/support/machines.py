"""A data folder as one of the learner's machines."""

import contextlib
import io
import re
from types import SimpleNamespace

from statlearn import cli
from statlearn.config import Config
from statlearn.course.cards import sides
from statlearn.render.lines import text_of
from statlearn.render.prose import prose
from statlearn.scheduling.queue import CardRef
from statlearn.sessions import grading
from statlearn.store.workspace import Workspace


def shown(markup):
    return "\n".join(text_of(line) for line in prose(markup, 1_000_000, keep_breaks=True, linear=True))


class Machine:
    """A data folder, and the command line on it."""

    def __init__(self, home, monkeypatch):
        self.home, self.monkeypatch = home, monkeypatch

    def run(self, *words, status=0):
        self.monkeypatch.setenv("STATLEARN_HOME", str(self.home))
        with contextlib.redirect_stderr(io.StringIO()) as said:
            ended = cli.main(["--lang", "en", *map(str, words)])
        assert status in (ended, None), said.getvalue()
        return said.getvalue()

    def printed(self, *words):
        with contextlib.redirect_stdout(io.StringIO()) as out:
            self.run(*words)
        return out.getvalue()

    def bring(self, name, text, *options):
        """Import a file with this name and text."""
        path = self.home.parent / "downloads" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return self.run("import", path, *options)

    def take(self, other):
        """Merge the other machine's archive."""
        path = self.home.parent / "sync.jsonl"
        other.run("export", path, "--force")
        return self.run("import", path)

    def sync(self, other):
        return other.take(self) + self.take(other)

    def follow(self, said):
        """Run the command that a summary names for bringing text back."""
        return self.run(*re.findall(r"statlearn (recover \d+)", said)[-1].split())

    def grade(self, front, grade=3, **options):
        card = CardRef(*self.cards()[front].ref)
        with self.workspace(**options) as workspace:
            grading.grade_card(workspace, card, grade)

    def reviews(self):
        return {front: card.state.reviews for front, card in self.cards().items()}

    def edit(self, path, old, new):
        text = self.files()[path]
        assert old in text
        self.write(path, text.replace(old, new))

    def write(self, path, text):
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_bytes(text.encode())

    @contextlib.contextmanager
    def workspace(self, **options):
        workspace = Workspace(self.home, Config(), **options)
        try:
            yield workspace
        finally:
            workspace.store.close()

    def cards(self):
        """By the front as it is shown."""
        found = {}
        with self.workspace() as workspace:
            assert workspace.problems == []
            for deck, card in workspace.store.db.execute("SELECT deck, id FROM cards WHERE note NOT NULL").fetchall():
                note = workspace.note(deck, card)
                front, back = map(shown, sides(note, card))
                assert front not in found
                state = workspace.store.card(deck, card)
                found[front] = SimpleNamespace(ref=(deck, card), deck=deck, back=back, note=note, state=state)
        return found

    def pairs(self):
        return {front: card.back for front, card in self.cards().items()}

    def files(self):
        paths = [
            *self.home.glob("cards/**/*.toml"),
            *self.home.glob("lessons/**/*.toml"),
            *self.home.glob("translations/**/*.toml"),
        ]
        return {path.relative_to(self.home).as_posix(): path.read_bytes().decode() for path in paths}

    def events(self):
        with self.workspace() as workspace:
            return sorted(workspace.store.all_events())


def deck(**backs):
    return "".join(f'[[card]]\nid = "{name}"\nfront = "{name}"\nback = "{back}"\n\n' for name, back in backs.items())
