"""A clock that tests move, and decks to study."""

from datetime import datetime, timedelta


class Clock:
    def __init__(self, local_time):
        self.set(local_time)

    def __call__(self):
        return self.now

    def set(self, local_time):
        self.now = datetime.fromisoformat(local_time).timestamp()

    def advance(self, **amount):
        self.now = (datetime.fromtimestamp(self.now) + timedelta(**amount)).timestamp()


def write(home, name, text):
    path = home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def cards_toml(*ids):
    return "".join(f'[[card]]\nid = "{name}"\nfront = "front {name}"\nback = "back {name}"\n\n' for name in ids)


def write_deck(home, *ids, name="mine"):
    return write(home, f"cards/{name}.toml", cards_toml(*ids))
