"""Labelled rows as a model learns from them. Where moments are at hand, the rows are never touched."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, listed
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.maths.categories import Category, categories_among, indicator_mask
from statpr_core.maths.covariance_factor import SINGULAR, cholesky_of_correlation
from statpr_core.maths.moments import Moments, between_root, diagonal_of, mean_of, scatter_of, weighted_mean

ROUNDING = 1e-15  # of the terms of a sum; a result below it is only their rounding error

Array = TypeVar("Array", Ints, Mask)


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
        return self.values - self.means[self.labels]

    @lazy
    def squares(self) -> Floats:
        """The diagonal of each class's scatter, K × d."""
        if self.moments:
            return diagonal_of(self.moments.scatter)
        return np.array([np.einsum("ij,ij->j", self.residuals[s], self.residuals[s]) for s in self.slices])

    @lazy
    def total_squares(self) -> Floats:
        return self.squares.sum(axis=0) + np.square(self.between).sum(axis=0)

    def scatter(self, k: int) -> Floats:
        return self.moments.scatter[k] if self.moments else scatter_of(self.rows_of(k), self.means[k])

    @lazy
    def within(self) -> Floats:
        """The within-class scatter S_W."""
        return sum((self.scatter(k) for k in range(1, len(self.classes))), self.scatter(0))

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

    def with_moments(self) -> "Sample":
        """The same sample with every class's moments computed, if those take less room than the rows."""
        if self.moments or len(self.classes) * self.n_features > self.n_rows:
            return self
        moments = Moments(self.counts, self.means, np.array([self.scatter(k) for k in range(len(self.classes))]))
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

    def without(self, rows: Ints, *, exact: bool = False) -> "Sample":
        """The sample less a few rows. Unless `exact`, their moments are subtracted where that keeps the digits."""
        kept = np.ones(self.n_rows, bool)
        kept[rows] = False
        if exact or self.moments is None:
            return self.subset(kept)
        counts, means, scatters = self.counts.copy(), self.moments.mean.copy(), self.moments.scatter.copy()
        for k in np.unique(self.labels[rows]).tolist():
            apart = self.values[rows[self.labels[rows] == k]] - means[k]
            counts[k] -= len(apart)
            shift = apart.sum(axis=0) / max(counts[k], 1)
            means[k] -= shift
            scatters[k] -= apart.T @ apart + counts[k] * np.outer(shift, shift)
            if counts[k] < 2 or (diagonal_of(scatters[k]) < 1e-4 * self.squares[k]).any():
                return self.subset(kept)
        moments, groups, missing = (
            Moments(counts, means, scatters),
            rows_at(self.groups, kept),
            rows_at(self.missing, kept),
        )
        return Sample(
            self.features, self.classes, counts, lambda: self.values[kept], moments, groups, missing, self.categories
        )

    def of_columns(self, columns: Ints) -> "Sample":
        return _SomeColumns(self, columns)

    def mapped(self, to: AffineMap, features: tuple[str, ...]) -> "Sample":
        """The sample in other coordinates. A class that is constant along one stays exactly so, despite rounding."""
        if self.moments is None:
            return Sample(
                features, self.classes, self.counts, lambda: _flattened(to(self.values), self.slices), None, self.groups
            )
        scatter = to.linear(to.linear(self.moments.scatter).swapaxes(-1, -2))
        largest = Linear(tuple(map(np.abs, map(np.asarray, to.linear.factors))))(np.sqrt(np.abs(self.squares)))
        real = diagonal_of(scatter) > ROUNDING * largest**2
        moments = Moments(self.counts, to(self.moments.mean), scatter * real[:, None] * real[..., None])
        return Sample(features, self.classes, self.counts, lambda: to(self.values), moments, self.groups)

    @lazy
    def usable(self) -> tuple[Ints | None, tuple[Note, ...]]:
        """The columns that carry information (None for all), and notes on the others."""
        if not self.is_wide and cholesky_of_correlation(self.within):
            return None, ()
        varying = np.flatnonzero(self.total_squares > 0)
        kept = varying
        if 0 < len(varying) < self.n_rows:
            kept = varying[_independent(self.total[np.ix_(varying, varying)], self.squares.sum(axis=0)[varying])]
        if len(kept) == self.n_features:
            return None, ()
        notes = []
        if constant := [self.features[j] for j in np.flatnonzero(self.total_squares == 0).tolist()]:
            notes.append(Note("constant", "Left out because it is constant: {columns}.", columns=listed(constant)))
        if determined := [self.features[j] for j in np.setdiff1d(varying, kept, assume_unique=True)]:
            notes.append(
                Note(
                    "determined",
                    "Left out because earlier columns determine it: {columns}.",
                    columns=listed(determined),
                )
            )
        return (kept if notes else None), tuple(notes)


class _SomeColumns(Sample):
    """Some columns of a sample. What is found column by column is taken from the whole, which has mostly found it."""

    def __init__(self, whole: Sample, columns: Ints) -> None:
        super().__init__(
            tuple(map(whole.features.__getitem__, columns.tolist())),
            whole.classes,
            whole.counts,
            lambda: whole.values[:, columns],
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


def rows_at(array: Array | None, rows: Mask | Ints) -> Array | None:
    """Some rows of an array that may be absent."""
    return None if array is None else array[rows]


def _flattened(rows: Floats, slices: list[slice]) -> Floats:
    """Make equal the values of a class that differ only by the rounding of a transform."""
    noise = 100 * ROUNDING * np.ptp(rows[:: max(len(rows) // 100, 1)], axis=0)
    for own in (rows[each] for each in slices if each.stop > each.start):
        for j in np.flatnonzero(np.abs(own[-1] - own[0]) <= noise):
            if np.ptp(own[:, j]) <= noise[j]:
                own[:, j] = own[0, j]
    return rows


def _independent(total: Floats, within_squares: Floats) -> Mask:
    """Cholesky's elimination on the correlations, passing over each column that has nothing left."""
    squares = total.diagonal()
    correlation = total / np.sqrt(squares) / np.sqrt(squares)[:, None]
    # Classes far apart make every correlation nearly 1, so what is left is judged against the spread within them.
    least = np.maximum(SINGULAR * within_squares / squares, 1e-13)
    lower = np.zeros_like(correlation)
    kept = np.zeros(len(squares), bool)
    for j in range(len(squares)):
        left = correlation[j:, j] - lower[j:, :j] @ lower[j, :j]
        if left[0] > least[j]:
            kept[j] = True
            lower[j:, j] = left / np.sqrt(left[0])
    return kept
