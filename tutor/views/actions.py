"""Something that a key can do. It names no key: the keymap gives each name its own."""

from collections.abc import Callable
from typing import NamedTuple


class Action(NamedTuple):
    """`run` is given the position, in `names`, of the one whose key was pressed."""

    names: tuple[str, ...]
    label: str
    run: Callable[[int], object]
    on_key_line: bool


def action(name: str, label: str, run: Callable[[], object], on_key_line: bool = True) -> Action:
    return Action((name,), label, lambda _position: run(), on_key_line)


def pair(less: str, more: str, label: str, run: Callable[[int], object], on_key_line: bool = True) -> Action:
    """`run` is given -1 or 1."""
    return Action((less, more), label, lambda position: run(2 * position - 1), on_key_line)
