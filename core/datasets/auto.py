"""The Auto data. Its credit and licence are in auto.NOTICE."""

from functools import cache

from .dataset import Dataset, read_shipped


@cache
def auto() -> Dataset:
    """The `horsepower` and `mpg` (miles per gallon) of 392 cars."""
    return read_shipped("auto")
