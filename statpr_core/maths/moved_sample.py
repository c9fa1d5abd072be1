"""A sample whose classes have been moved, and not reshaped. Nothing within a class has to be found again."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note
from statpr_core.maths.moments import Moments
from statpr_core.maths.sample import Sample

T = TypeVar("T")


class MovedSample(Sample):
    """The rows of `start`, with each class shifted. `memo` is shared by all the samples that were moved from it."""

    def __init__(self, start: Sample, shifts: Floats, load: Callable[[], Floats], memo: dict[Hashable, Any]) -> None:
        means = start.means + shifts
        moments = start.moments and Moments(start.counts, means, start.moments.scatter)
        super().__init__(
            start.features, start.classes, start.counts, load, moments, start.groups, start.missing, start.categories
        )
        self._start, self._memo, self.means = start, memo, means

    def covariances_once(self, key: Hashable, fit: Callable[[], T]) -> T:
        """A fit of the classes' covariances, or that of an earlier move which left them as they are.

        A move matters to them only through the columns in use, and those that are constant within the classes.
        """
        columns = self.usable[0]
        inputs = None if columns is None else columns.tobytes(), self._sharp_squares.tobytes()
        known: tuple[object, T] | None = self._memo.get(key)
        if known is None or known[0] != inputs:
            known = self._memo[key] = inputs, fit()
        return known[1]

    @lazy
    def _sharp_squares(self) -> Floats:
        """The `total_squares` of the columns that are constant within the classes. Mostly there are none."""
        if (sharp := self._memo.get("sharp")) is None:
            sharp = self._memo["sharp"] = np.flatnonzero(~self.squares.any(axis=0))
        return self.total_squares[sharp] if len(sharp) else np.zeros(0)

    @lazy
    def usable(self) -> tuple[Ints | None, tuple[Note, ...]]:
        """A move may make a column vary, or free one that others determined. It does not bind one."""
        start = self._start
        is_same = not len(self._sharp_squares) or np.array_equal(self.total_squares > 0, start.total_squares > 0)
        if is_same and all(note.code == "constant" for note in start.usable[1]):
            return start.usable
        return Sample.usable.compute(self)

    @lazy
    def residuals(self) -> Floats:
        return self._start.residuals

    @lazy
    def squares(self) -> Floats:
        return self._start.squares

    def scatter(self, k: int) -> Floats:
        return self._start.scatter(k)

    @lazy
    def within(self) -> Floats:
        return self._start.within

    @property
    def has_within(self) -> bool:
        return self._start.has_within

    @lazy
    def within_cholesky(self) -> tuple[Floats, Floats] | None:
        return self._start.within_cholesky

    @lazy
    def class_moments(self) -> Moments | None:
        moments = self._start.class_moments
        return moments and Moments(self.counts, self.means, moments.scatter)
