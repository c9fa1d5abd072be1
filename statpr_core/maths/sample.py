"""Labelled rows as a model learns from them. Where moments are at hand, the rows are never touched."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats, Ints, Mask, chunks, rows_at
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.categories import Category, categories_among, indicator_mask
from statpr_core.maths.covariance_factor import cholesky_of_correlation
from statpr_core.maths.moments import (
    ROUNDING,
    Moments,
    between_root,
    diagonal_of,
    mean_of,
    pooled_scatter,
    scatter_of,
    squares_of,
    weighted_mean,
)
from statpr_core.maths.row_maps import in_chunks, without_rounding_noise
from statpr_core.maths.usable_columns import usable_columns


class Sample:
    """Rows grouped by class, in class order. A class may be empty, as in a fold."""

    def __init__(
        self,
        features: tuple[str, ...],
        classes: tuple[str, ...],
        counts: Floats,
        load: Callable[[], Floats],
        moments: Moments | None = None,
        groups: Ints | None = None,
        missing: Mask | None = None,
        categories: tuple[Category, ...] = (),
    ) -> None:
        self.features, self.classes, self.counts, self.moments = features, classes, counts, moments
        self._load = load
        self.groups = groups  # a number for each row, shared by replicates; None where every row stands alone
        self.missing = missing  # the cells whose values only stand in for gaps; None where gaps are not filled
        self.categories = categories  # those whose indicators are among the features
        self.n_rows, self.n_features = int(counts.sum()), len(features)

    @staticmethod
    def of(
        values: Floats,
        labels: Ints,
        features: tuple[str, ...],
        classes: tuple[str, ...],
        groups: Ints | None = None,
        missing: Mask | None = None,
        categories: tuple[Category, ...] = (),
    ) -> "Sample":
        """Make a sample from rows in any order, with labels that index `classes`."""
        order = np.argsort(labels.astype(np.uint8), kind="stable")
        by_class, counts = values.take(order, axis=0), np.bincount(labels, minlength=len(classes)).astype(float)
        return Sample(
            features,
            classes,
            counts,
            lambda: by_class,
            None,
            rows_at(groups, order),
            rows_at(missing, order),
            categories,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """It is pickled with its rows, in place of the function that finds them."""
        load = partial(np.asarray, self.values)
        rest = (self.moments, self.groups, self.missing, self.categories)
        return Sample, (self.features, self.classes, self.counts, load, *rest)

    @lazy
    def values(self) -> Floats:
        return self._load()

    @lazy
    def labels(self) -> Ints:
        return np.repeat(np.arange(len(self.classes)), self.counts.astype(int))

    @lazy
    def slices(self) -> list[slice]:
        return [slice(*ends) for ends in pairwise([0, *np.cumsum(self.counts).astype(int).tolist()])]

    def rows_of(self, k: int) -> Floats:
        return self.values[self.slices[k]]

    def take(self, rows: Ints) -> Floats:
        """A copy of some rows, for which the others need not be loaded. `rows` may have any shape."""
        return self.values.take(rows, axis=0)

    def by_row(self, function: Callable[[Floats], Floats]) -> Floats:
        """Apply a function that treats each row alone, a chunk at a time and without first copying the rows."""
        return in_chunks(function, self.values, None, self.n_rows)

    @lazy
    def holds_counts(self) -> bool:
        """Whether every value is one of 0, 1, 2, …"""
        parts = (self.values[part] for part in chunks(self.n_rows, self.n_features, CACHE_CELLS // 4))
        return all(each.min() >= 0 and (each == np.rint(each)).all() for each in parts)

    @lazy
    def is_indicator(self) -> Mask:
        return indicator_mask(self.categories, self.n_features)

    @property
    def is_wide(self) -> bool:
        return self.n_rows <= self.n_features

    @lazy
    def means(self) -> Floats:
        return self.moments.mean if self.moments else np.array([mean_of(self.values[s]) for s in self.slices])

    @lazy
    def mean(self) -> Floats:
        return weighted_mean(self.counts, self.means)

    @lazy
    def residuals(self) -> Floats:
        """Each row less its class's mean."""
        residuals = self._copy()
        for own, mean in zip(self.slices, self.means, strict=True):
            residuals[own] -= mean
        return residuals

    def centred(self) -> Floats:
        """Each row less the mean, in an array that is the caller's to change."""
        centred = self._copy()
        centred -= self.mean
        return centred

    def _copy(self) -> Floats:
        return self.values.astype(float, order="C")

    @lazy
    def squares(self) -> Floats:
        """The diagonal of each class's scatter, K × d."""
        if self.moments:
            return diagonal_of(self.moments.scatter)
        return np.array([squares_of(self.values[own], mean) for own, mean in zip(self.slices, self.means, strict=True)])

    @lazy
    def total_squares(self) -> Floats:
        return self.squares.sum(axis=0) + np.square(self.between).sum(axis=0)

    @property
    def varies(self) -> bool:
        """Whether any feature varies. The means mostly show it, without a pass over the rows."""
        return bool(np.square(self.between).any() or self.squares.any())

    @property
    def can_be_fitted(self) -> bool:
        """Whether two classes have rows, and a feature varies. A fold may be left with less."""
        return bool(np.count_nonzero(self.counts) > 1) and self.varies

    def scatter(self, k: int) -> Floats:
        return self.moments.scatter[k] if self.moments else scatter_of(self.rows_of(k), self.means[k])

    @lazy
    def within(self) -> Floats:
        """The within-class scatter S_W."""
        return self.moments.scatter.sum(axis=0) if self.moments else self._within_from_rows()

    def _within_from_rows(self) -> Floats:
        return pooled_scatter((self.values[own] for own in self.slices), self.means)

    @property
    def has_within(self) -> bool:
        """Whether S_W is quicker to come by than a few passes over the rows."""
        return self.moments is not None

    @lazy
    def between(self) -> Floats:
        """A square root B of the between-class scatter: Bᵀ B = S_B."""
        return between_root(self.counts, self.means)

    @lazy
    def total(self) -> Floats:
        """The total scatter S_W + S_B."""
        return self.within + self.between.T @ self.between

    def pooled_divisor(self, ddof: int) -> float:
        return max(self.n_rows - ddof * int(np.count_nonzero(self.counts)), 1)

    def pooled_variances(self, ddof: int) -> Floats:
        """The diagonal of the pooled covariance, without forming the rest."""
        return self.squares.sum(axis=0) / self.pooled_divisor(ddof)

    @lazy
    def class_moments(self) -> Moments | None:
        """Every class's moments, which are computed if they take less room than the rows."""
        return self.moments or self._moments_from_rows()

    def _moments_from_rows(self) -> Moments | None:
        if len(self.classes) * self.n_features > self.n_rows:
            return None
        return Moments(self.counts, self.means, np.array([self.scatter(k) for k in range(len(self.classes))]))

    def with_moments(self) -> "Sample":
        """The same sample with `class_moments` at hand, if there are any."""
        if self.moments or (moments := self.class_moments) is None:
            return self
        return Sample(
            self.features, self.classes, self.counts, self._load, moments, self.groups, self.missing, self.categories
        )

    def observed(self, rows: Mask) -> Floats:
        """Some rows as a procedure takes them, with NaN in their gaps."""
        return self.values[rows] if self.missing is None else np.where(self.missing[rows], np.nan, self.values[rows])

    def with_values(self, values: Floats, features: tuple[str, ...]) -> "Sample":
        """The same rows, measured in another way. Under the same names, the indicators must be as they were."""
        categories = self.categories if features == self.features else ()
        return Sample(features, self.classes, self.counts, lambda: values, groups=self.groups, categories=categories)

    def with_labels(self, labels: Ints) -> "Sample":
        return Sample.of(self.values, labels, self.features, self.classes, self.groups, self.missing, self.categories)

    def subset(self, rows: Mask | Ints) -> "Sample":
        """Some rows, by a mask or by indices, which may repeat."""
        groups, missing = rows_at(self.groups, rows), rows_at(self.missing, rows)
        return Sample.of(
            self.values[rows], self.labels[rows], self.features, self.classes, groups, missing, self.categories
        )

    def of_columns(self, columns: Ints) -> "Sample":
        return _SomeColumns(self, columns)

    def mapped(self, to: AffineMap, features: tuple[str, ...]) -> "Sample":
        """The sample in other coordinates. A class that is constant along one stays exactly so, despite rounding."""
        if self.moments is None and to.linear.is_diagonal:
            return _Rescaled(self, to, features)
        if self.moments is None:
            return Sample(
                features,
                self.classes,
                self.counts,
                lambda: without_rounding_noise(self.by_row(to), self.slices),
                None,
                self.groups,
            )
        scatter = to.linear(to.linear(self.moments.scatter).swapaxes(-1, -2))
        largest = Linear(tuple(map(np.abs, map(np.asarray, to.linear.factors))))(np.sqrt(np.abs(self.squares)))
        real = diagonal_of(scatter) > ROUNDING * largest**2
        moments = Moments(self.counts, to(self.moments.mean), scatter * real[:, None] * real[..., None])
        return Sample(features, self.classes, self.counts, lambda: self.by_row(to), moments, self.groups)

    @lazy
    def usable(self) -> tuple[Ints | None, tuple[Note, ...]]:
        """The columns that carry information (None for all), and notes on the others."""
        if not self.is_wide and self._is_regular():
            return None, ()
        return usable_columns(
            self.features, self.n_rows, self.total_squares, self.squares.sum(axis=0), lambda: self.total
        )

    def _is_regular(self) -> bool:
        """Whether S_W is not singular."""
        return self.within_cholesky is not None

    @lazy
    def within_cholesky(self) -> tuple[Floats, Floats] | None:
        """The `cholesky_of_correlation` of S_W."""
        return cholesky_of_correlation(self.within)


class _Rescaled(Sample):
    """A sample whose features are each moved and scaled."""

    def __init__(self, given: Sample, to: AffineMap, features: tuple[str, ...]) -> None:
        super().__init__(features, given.classes, given.counts, lambda: given.by_row(to), None, given.groups)
        self._given, self._to = given, to
        self.means, self.squares = to(given.means), to.linear(to.linear(given.squares))

    def take(self, rows: Ints) -> Floats:
        if "values" in vars(self):
            return super().take(rows)
        taken = self._given.take(rows)  # mapped in place, since new arrays would cost more than the arithmetic
        taken -= self._to.centre
        for factor in self._to.linear.factors:
            taken *= np.asarray(factor)
        if self._to.offset.any():
            taken += self._to.offset
        return taken


class _SomeColumns(Sample):
    """Some columns of a sample. Their means and squares are taken from the whole's, which are mostly cached."""

    def __init__(self, whole: Sample, columns: Ints) -> None:
        super().__init__(
            tuple(map(whole.features.__getitem__, columns.tolist())),
            whole.classes,
            whole.counts,
            lambda: whole.by_row(lambda rows: rows.take(columns, axis=1)),
            whole.moments and whole.moments.of_columns(columns),
            whole.groups,
            categories=categories_among(whole.categories, columns),
        )
        self._whole, self._columns = whole, columns
        self.slices = whole.slices

    @lazy
    def labels(self) -> Ints:
        return self._whole.labels

    @lazy
    def means(self) -> Floats:
        return self._whole.means[:, self._columns]

    @lazy
    def squares(self) -> Floats:
        return self._whole.squares[:, self._columns]

    @lazy
    def total_squares(self) -> Floats:
        return self._whole.total_squares[self._columns]

    def _copy(self) -> Floats:
        return self._load()

    @property
    def has_within(self) -> bool:
        return self.moments is not None or (self._is_most and self._whole.has_within)

    @property
    def _is_most(self) -> bool:
        return 2 * self.n_features > self._whole.n_features and not self._whole.is_wide

    def _within_from_rows(self) -> Floats:
        if self._is_most:
            return self._whole.within[np.ix_(self._columns, self._columns)]
        return super()._within_from_rows()
