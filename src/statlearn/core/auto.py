"""The Auto data. Its credit and licence are in data/auto.NOTICE."""

from functools import cache
from importlib.resources import files

import numpy as np

from statlearn.core.arrays import Floats


@cache
def horsepower_and_mpg() -> tuple[Floats, Floats]:
    """Engine horsepower and miles per gallon of 392 cars."""
    with (files("statlearn.core") / "data" / "auto.csv").open(encoding="utf-8") as table:
        horsepower, mpg = np.loadtxt(table, delimiter=",", skiprows=1, unpack=True)
    return horsepower, mpg
