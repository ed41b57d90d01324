"""A cache whose key is what the arguments hold, so that arrays and tables can be among them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import fields, is_dataclass
from functools import wraps
from hashlib import sha256
from threading import Lock
from typing import ParamSpec, TypeVar

import numpy as np

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


def content_key(value: object) -> Hashable:
    """Equal for equal contents. An array counts by its digest, so a key keeps no data alive."""
    if isinstance(value, int | float | str):
        return value
    if isinstance(value, np.ndarray):
        if value.dtype.hasobject:  # its bytes are addresses
            return value.shape, content_key(value.tolist())
        return value.dtype, value.shape, sha256(value.tobytes()).digest()
    if isinstance(value, tuple | list):
        return tuple(map(content_key, value))
    if is_dataclass(value) and not isinstance(value, type):
        return type(value), content_key([getattr(value, field.name) for field in fields(value)])
    if isinstance(value, Mapping):
        return Mapping, content_key(list(value.items()))
    return value


def cached_by_content(size: int) -> Callable[[Callable[Arguments, Value]], Callable[Arguments, Value]]:
    """Keep the `size` results that were used last. Callers share a result, so they must not change it."""

    def decorate(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
        results: OrderedDict[Hashable, Value] = OrderedDict()
        lock = Lock()

        @wraps(function)
        def cached(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Value:
            key = content_key((arguments, sorted(keywords.items())))
            with lock:
                if key in results:
                    results.move_to_end(key)
                    return results[key]
            result = function(*arguments, **keywords)  # outside the lock: a long run must not hold up other threads
            with lock:
                results[key] = result
                if len(results) > size:
                    results.popitem(last=False)
            return result

        return cached

    return decorate
