"""Listings as pandas data frames."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from statpr_core.base.messages import listed
from statpr_core.export.listings import Field, Listing
from statpr_core.state.table import NumberColumn, TextColumn


class Tables(Mapping[str, pd.DataFrame]):
    """An analysis's tables by name. Each look-up gives a new frame, indexed by the table's first column."""

    def __init__(self, listings: Mapping[str, Listing]) -> None:
        self._listings = listings

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self._listings:
            raise KeyError(f"There is no table {name!r}. The tables are: {listed(list(self), 100)}")
        listing = self._listings[name]
        frame = data_frame(listing)
        first = frame.iloc[:, 0]
        if first.dtype == float and not (first % 1 != 0).any():
            first = first.astype(int)  # the rows' numbers
        frame = frame.iloc[:, 1:].set_axis(pd.Index(first).rename(listing.columns[0].name or None))
        frame.attrs = {"title": listing.title, "caption": " ".join(listing.remarks)}
        return frame

    def __contains__(self, name: object) -> bool:
        return name in self._listings

    def __iter__(self) -> Iterator[str]:
        return iter(self._listings)

    def __len__(self) -> int:
        return len(self._listings)

    def __repr__(self) -> str:
        return f"Tables: {', '.join(self)}"


def data_frame(listing: Listing) -> pd.DataFrame:
    """Names of columns may repeat."""
    frame = pd.DataFrame(dict(enumerate(map(_cells, listing.columns))))
    return frame.set_axis([column.name for column in listing.columns], axis=1)


def _cells(column: Field) -> Any:
    """Among numbers, a cell that does not apply is NaN."""
    if isinstance(column, NumberColumn):
        return column.values
    if isinstance(column, TextColumn):
        return np.array([*column.levels, None], object)[column.values]
    if all(isinstance(cell, str) for cell in column.values):
        return list(column.values)
    return [float(cell) if isinstance(cell, float) else np.nan if cell == "" else cell for cell in column.values]
