"""Distances among many features, by matrix products whose rounding error is accounted for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.parallel import CORES, in_parallel
from statpr_core.base.progress import checkpoint
from statpr_core.maths.some_rows import Rows
from statpr_core.models.classifiers.least_values import MOST_STRIPES, LeastValues

ACCURATE = 1e-10  # of a squared distance: a smaller error is far below anything that counts as a tie
SPARE = 2  # listed beyond those asked for, to show that the rest are farther
BLOCK = 1 << 20  # numbers in a tile of rows, in a thread's points, and in the product of the two
TILE_ROWS, MOST_POINTS, FEW_POINTS = 1 << 15, 2048, 128
THREADED = 1 << 31  # multiplications that are worth starting threads for
PIECE = CACHE_CELLS // 4  # numbers that go through several operations at a time


@dataclass(frozen=True, eq=False)
class Views:
    """How points see the rows, as those of a fold do: with the features stretched, and with some rows hidden."""

    scales: Floats  # views × features
    hidden: Mask  # views × rows
    of_points: Ints  # each point's view. Points that share one are best side by side

    def __getitem__(self, points: slice | Ints) -> "Views":
        return replace(self, of_points=self.of_points[points])

    def in_use(self) -> "Views":
        used, of_points = np.unique(self.of_points, return_inverse=True)
        return Views(self.scales[used], self.hidden[used], of_points)

    @property
    def fewest_rows(self) -> int:
        return self.hidden.shape[1] - max(map(np.count_nonzero, self.hidden))


class ProductSearch:
    """Squared distances as |r|² − 2 p·r + |p|², in float32 or float64, about a centre among the rows.

    A view's weights go with the point, and each row has an |r|² for each view, so one product serves them all.
    """

    def __init__(self, rows: Rows, precision: type[np.floating[Any]]) -> None:
        n_rows, n_features = rows.shape
        some = rows.take(np.arange(0, n_rows, n_rows // 8 + 1), axis=0)
        self.rows, self.precision, self.centre = rows, precision, some.mean(axis=0)
        self.rounding = float(np.finfo(self.precision).eps) * (n_features**0.5 + 4)
        self._largest = float(np.finfo(self.precision).max)
        self._farthest = self._largest**0.38
        size = float(np.abs(some - self.centre).max()) if self.precision == np.float32 else 1
        self._unit = size if size and not 1e-4 < size < 1e4 else 1.0

    def squared_distances(self, points: Floats, scales: Floats | None = None) -> Iterator[tuple[slice, Floats]]:
        """Some of the points at a time, against every row. Each point's row of `scales` stretches the features."""
        terms = self._row_terms(np.arange(len(self.rows)), None)[: len(self.rows)]
        row_squares = None if scales is None else np.square(terms[:, :-1])
        for part in chunks(len(points), cells=max(CACHE_CELLS // len(terms), min(points.shape[1], 256))):
            checkpoint(part.start / len(points))
            weights = np.ones(1) if scales is None else scales[part] ** 2
            centred = self._centred(points[part])
            weighted = centred * weights
            squares = np.column_stack([-2 * weighted, np.full(len(centred), row_squares is None)]) @ terms.T
            if row_squares is not None:
                squares += weights @ row_squares.T
            squares += np.vecdot(centred, weighted)[:, None]
            yield part, np.maximum(squares, 0, out=squares)

    def nearest(self, points: Floats, count: int, views: Views | None, slack: float) -> tuple[Floats, Ints, Mask]:
        """Squared distances and indices, nearest first, and the points whose lists rounding may have spoilt.

        The order is exact, and so is any distance within `slack` of another. The others may keep their rounding.
        """
        n_rows, n_features = self.rows.shape
        is_threaded = len(points) * n_rows * (n_features + 10) > THREADED
        edges = [] if views is None else (np.flatnonzero(np.diff(views.of_points)) + 1).tolist()
        if len(points) < (len(edges) + 1) * max(FEW_POINTS, 2 * n_features):
            edges = []  # a column for each view then costs less than a tile for each
        parts: list[slice] = []
        for start, stop in pairwise([0, *edges, len(points)]):
            n_parts = -(-(stop - start) // min(BLOCK // max(n_features, 8 * count) + 1, MOST_POINTS))
            n_parts += -n_parts % CORES if is_threaded and not edges else 0
            step = -(-(stop - start) // n_parts)
            parts += [slice(first, min(first + step, stop)) for first in range(start, stop, step)]

        def search(part: slice) -> tuple[Floats, Ints, Mask]:
            return self._measured(points[part], count, views and views[part].in_use(), slack)

        found = in_parallel(search, parts, threaded=is_threaded)
        squares, near, is_unsure = map(np.concatenate, zip(*found, strict=True))
        return squares, near, is_unsure

    def _measured(self, points: Floats, count: int, views: Views | None, slack: float) -> tuple[Floats, Ints, Mask]:
        listed, unit = min(count + SPARE + count // 32, views.fewest_rows if views else len(self.rows)), self._unit
        terms, lengths = self._point_terms(points, views)
        rough, near = self._shortlist(terms, listed, views)
        squares = np.maximum(rough + lengths[:, None], 0) * unit**2
        # A row at distance D has |r|² ≤ 2 |p|² + 2 D², so far-off rows do not blur the near ones.
        errors = self.rounding * (3 * squares + (5 * lengths[:, None] + self._farthest**-2) * unit**2)
        unlisted = squares[:, -1] - errors[:, -1] if listed < len(self.rows) else np.inf
        is_doubtful = errors > ACCURATE * squares
        if self.precision == np.float32 and slack < np.inf:
            # Both may be off, and the tenth covers the share of a distance that counts as a tie.
            is_close = np.diff(squares, prepend=0) <= 2.1 * errors + 2 * slack * np.sqrt(squares[:, -1:])
            is_doubtful = is_close.copy()
            is_doubtful[:, :-1] |= is_close[:, 1:]
        cut_off = self._farthest**1.8
        cells = np.flatnonzero(is_doubtful | (squares >= cut_off * unit**2))
        for part in chunks(len(cells), points.shape[1], PIECE):
            owners, apart = cells[part] // listed, self.rows.take(near.take(cells[part]), axis=0)
            apart -= points.take(owners, axis=0)
            if views:
                apart *= views.scales.take(views.of_points.take(owners), axis=0)
            squares.put(cells[part], np.einsum("ij,ij->i", apart, apart))
        mixed = np.flatnonzero((squares[:, 1:] < squares[:, :-1]).any(axis=1))
        order = mixed[:, None], squares[mixed].argsort(axis=1)
        squares[mixed], near[mixed] = squares[order], near[order]
        is_unsure = (squares[:, count - 1] * (1 - 2 * ACCURATE) > unlisted) | (lengths >= cut_off)
        return squares[:, :count], near[:, :count], is_unsure

    def _shortlist(self, terms: Floats, listed: int, views: Views | None) -> tuple[Floats, Ints]:
        """The least values of |r|² − 2 p·r for each point, and their rows."""
        seen = np.flatnonzero(~views.hidden.all(axis=0)) if views else np.arange(len(self.rows))
        n_tiles = min(-(-len(seen) // min(BLOCK // len(self.centre) + 1, TILE_ROWS)), len(seen) // listed)
        # BLAS is a fifth quicker on whole registers of points.
        blocks = list(chunks(len(terms), cells=max(BLOCK * n_tiles // len(seen) // 16, 1) * 16))
        least = [LeastValues(listed) for _ in blocks]
        for first in range(n_tiles):
            rows = seen[first::n_tiles].copy()  # spread over all the classes, so that the first gives a good bound
            tile = self._row_terms(rows, views)
            for block, each in zip(blocks, least, strict=True):
                checkpoint()
                each.offer(tile @ terms[block].T, rows)
        rough, near = map(np.concatenate, zip(*(each.sorted() for each in least), strict=True))
        return rough, near

    def _row_terms(self, rows: Ints, views: Views | None) -> Floats:
        """(r, |r|² in each view) for some rows, and then the lines that `LeastValues` needs to fill its last stripe."""
        n_features, weights = len(self.centre), views and np.square(views.scales, dtype=self.precision).T
        terms = np.empty((len(rows) + MOST_STRIPES, n_features + (len(views.scales) if views else 1)), self.precision)
        terms[len(rows) :, :n_features], terms[len(rows) :, n_features:] = 0, self._largest / 2
        for part in chunks(len(rows), n_features, 2 * PIECE):
            if isinstance(self.rows, np.ndarray):
                centred = self._centred_rows.take(rows[part], axis=0)
            else:
                centred = self._centred(self.rows.take(rows[part], axis=0)).astype(self.precision, copy=False)
            terms[part, :n_features] = centred
            if weights is None:
                terms[part, -1] = np.einsum("ij,ij->i", centred, centred)
            else:
                terms[part, n_features:] = np.square(centred, out=centred) @ weights
        if views:
            terms[: len(rows), n_features:][views.hidden.take(rows, axis=1).T] = self._largest / 4
        return terms

    def _point_terms(self, points: Floats, views: Views | None) -> tuple[Floats, Floats]:
        """For each point, −2 p weighted and then a 1 for its own view; and its |p|²."""
        n_features, weights = len(self.centre), np.square(views.scales) if views else None
        is_own = views.of_points[:, None] == np.arange(len(views.scales)) if views else np.ones((1, 1), bool)
        terms, lengths = np.empty((len(points), n_features + is_own.shape[1]), self.precision), np.empty(len(points))
        terms[:, n_features:] = is_own
        for part in chunks(len(points), n_features, PIECE):
            weighted = centred = self._centred(points[part])
            if views and weights is not None:
                weighted = centred * weights.take(views.of_points[part], axis=0)
            np.multiply(weighted, -2, out=terms[part, :n_features], casting="same_kind")
            lengths[part] = np.vecdot(centred, weighted)
        return terms, lengths

    @lazy
    def _centred_rows(self) -> Floats:
        centred = np.empty(self.rows.shape, self.precision)
        for part in chunks(*centred.shape):
            centred[part] = self._centred(self.rows.take(np.arange(part.start, part.stop), axis=0))
        return centred

    def _centred(self, points: Floats) -> Floats:
        """Far values are cut off, so that no square overflows. That can only shorten a distance."""
        centred = points - self.centre
        if self._unit != 1:
            centred /= self._unit
        return centred.clip(-self._farthest, self._farthest, out=centred)
