"""Some rows of a sample, as a fold has them, without a copy of the rows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, rows_at
from statpr_core.base.caching import lazy
from statpr_core.maths.moments import Moments, diagonal_of, less_rows
from statpr_core.maths.row_maps import in_chunks
from statpr_core.maths.sample import Sample

LEAST_REST = 1e-4  # of a sum of squares; subtracting rows that leave less would lose too many digits


class SomeRows(Sample):
    """Some rows of a sample, which are copied only if `values` is asked for. `kept` is None for all of them."""

    def __init__(
        self, whole: Sample, counts: Floats, kept: Callable[[], Mask] | None, moments: Moments | None = None
    ) -> None:
        groups, missing = whole.groups, whole.missing
        if kept and (groups is not None or missing is not None):
            groups, missing = rows_at(groups, kept()), rows_at(missing, kept())

        def load() -> Floats:
            return whole.values.compress(kept(), axis=0) if kept else whole.values

        super().__init__(whole.features, whole.classes, counts, load, moments, groups, missing, whole.categories)
        self._whole, self._kept = whole, kept

    def take(self, rows: Ints) -> Floats:
        return self._whole.take(rows if self._places is None else self._places.take(rows))

    @lazy
    def _places(self) -> Ints | None:
        return np.flatnonzero(self._kept()) if self._kept else None

    def by_row(self, function: Callable[[Floats], Floats]) -> Floats:
        return in_chunks(function, self._whole.values, self._kept() if self._kept else None, self.n_rows)

    def _copy(self) -> Floats:
        return self._load() if self._kept else super()._copy()

    @lazy
    def holds_counts(self) -> bool:
        return self._whole.holds_counts or Sample.holds_counts.compute(self)


@dataclass(frozen=True, eq=False)
class RowsOnDemand:
    """A sample's rows, or some of them, in place of an array. They are fetched a few at a time, and never held."""

    sample: Sample
    picked: Ints

    def __len__(self) -> int:
        return len(self.picked)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), self.sample.n_features

    def __getitem__(self, rows: Ints) -> "RowsOnDemand":
        return RowsOnDemand(self.sample, self.picked[rows])

    def __array__(self, dtype: None = None, copy: bool | None = None) -> Floats:
        return self.sample.take(self.picked)

    def take(self, rows: Ints, axis: Literal[0]) -> Floats:
        return self.sample.take(self.picked.take(rows))


Rows = Floats | RowsOnDemand


def sample_without(sample: Sample, rows: Ints, *, exact: bool = False) -> "Sample":
    """The sample less a few rows. Unless `exact`, their moments are subtracted where that keeps the digits."""
    kept = np.ones(sample.n_rows, bool)
    kept[rows] = False
    if exact or (moments := sample.class_moments) is None:
        return sample.subset(kept)
    counts, means, scatters = sample.counts.copy(), moments.mean.copy(), moments.scatter.copy()
    for k in np.unique(sample.labels[rows]).tolist():
        rest = less_rows(moments[k], sample.values[rows], sample.labels[rows] == k)
        counts[k], means[k], scatters[k] = rest.count, rest.mean, rest.scatter
        if counts[k] < 2 or (diagonal_of(scatters[k]) < LEAST_REST * sample.squares[k]).any():
            return sample.subset(kept)
    return SomeRows(sample, counts, lambda: kept, Moments(counts, means, scatters))
