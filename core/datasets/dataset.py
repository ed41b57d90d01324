"""A table of real data."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import Floats


@dataclass(frozen=True)
class Dataset:
    """Named columns of equal length."""

    name: str
    columns: Mapping[str, Floats]
    credit: str

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __getitem__(self, column: str) -> Floats:
        return self.columns[column]

    def inputs(self, *columns: str) -> Floats:
        """Those columns side by side: the x that a method takes."""
        return np.column_stack([self[column] for column in columns])


def read_shipped(name: str) -> Dataset:
    """The numbers of NAME.csv in this folder, with NAME.NOTICE as their credit."""
    folder = Path(__file__).parent
    with (folder / f"{name}.csv").open(encoding="utf-8") as table:
        header = table.readline().strip().split(",")
        values = np.loadtxt(table, delimiter=",", ndmin=2)
    values.flags.writeable = False  # every lab shares the one copy
    credit = (folder / f"{name}.NOTICE").read_text(encoding="utf-8")
    return Dataset(name, dict(zip(header, values.T, strict=True)), credit)
