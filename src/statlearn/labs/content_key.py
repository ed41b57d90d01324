"""Cache keys for settings that hold data, which `functools.lru_cache` cannot hash."""

from collections.abc import Hashable, Mapping
from dataclasses import fields, is_dataclass
from hashlib import blake2b

import numpy as np


def content_key(value: object) -> Hashable:
    """Equal for values with equal contents, whichever objects hold them. An array's key does not keep it alive."""
    if isinstance(value, np.ndarray):
        if value.dtype.hasobject:  # its bytes are addresses
            return value.shape, content_key(value.tolist())
        return value.shape, value.dtype, blake2b(value.tobytes()).digest()
    if isinstance(value, Mapping):
        # In order, since a table's columns have one.
        return Mapping, content_key(list(value.items()))
    if isinstance(value, list | tuple):
        return tuple(content_key(item) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        return content_key([type(value), *(getattr(value, field.name) for field in fields(value))])
    return value
