"""What a command or an environment may ask of the parser that called it."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import Protocol

from .tokens import Tokens
from .tree import Row


class Reader(Protocol):
    tokens: Tokens
    tag: Row

    def nested(self) -> AbstractContextManager[None]: ...

    def until(self, ends: Collection[str]) -> Row: ...

    def enclosed(self, end: str) -> Row: ...

    def argument(self) -> Row: ...

    def unsettled_argument(self) -> Row: ...

    def command(self, name: str) -> Row: ...
