"""A result table that is held by columns, so that tens of thousands of rows cost nothing to make or to sort."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Ints
from statpr_core.evaluation.result_table import Formatted, PValue, ResultTable


@dataclass(frozen=True, eq=False)
class Series:
    """One column: numbers, or text."""

    title: str
    values: NDArray[Any]
    help: str = ""  # its definition
    number_format: str = ".4g"
    is_best_high: bool = False  # so that sorting by it starts from the largest
    is_p_value: bool = False

    def cell(self, row: int) -> Any:
        value = self.values.item(row)
        kind = PValue if self.is_p_value else Formatted
        return kind(value, self.number_format) if isinstance(value, float) else value


@dataclass(frozen=True, eq=False)
class ColumnTable:
    """Named rows, and a series for each column."""

    title: str
    names: NDArray[np.object_]
    series: Sequence[Series]
    corner: str = ""
    caption: str = ""

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, row: int) -> list[Any]:
        return [series.cell(row) for series in self.series]

    @property
    def result_table(self) -> ResultTable:
        titles = [series.title for series in self.series]
        return ResultTable(self.title, self.names.tolist(), titles, self, self.corner, self.caption)

    def taken(self, rows: Ints | slice) -> "ColumnTable":
        series = [replace(each, values=each.values[rows]) for each in self.series]
        return replace(self, names=self.names[rows], series=series)

    def sorted_by(self, column: int, *, descending: bool) -> "ColumnTable":
        """Equal rows keep their order, and undefined ones come last."""
        keys = self.series[column].values
        if keys.dtype.kind in "OU":
            keys = np.unique(keys, return_inverse=True)[1]
        return self.taken(np.argsort(-keys if descending else keys, kind="stable"))

    def containing(self, text: str) -> "ColumnTable":
        """The rows whose names hold this text, in any case."""
        wanted = text.strip().casefold()
        return self.taken(np.flatnonzero([wanted in name.casefold() for name in self.names])) if wanted else self


def texts(values: Sequence[str]) -> NDArray[np.object_]:
    return np.array(values, dtype=object)
