"""Distances to stored rows, in bounded memory."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.parallel import CORES, helper_pool
from statpr_core.base.progress import checkpoint
from statpr_core.maths.some_rows import Rows
from statpr_core.models.classifiers.product_search import ProductSearch, Views

FEW_FEATURES, TREE_WIDTH = 4, 12  # up to the first a k-d tree always beats a matrix product, and past the second never
BOX_TREE_WIDTH = 6  # and with more than this, comparing every row beats it for counting in a box
MANY = 4000  # queries that are worth starting threads for
LISTS_IN_ROWS = 40  # stored rows for each neighbour asked for; with fewer, checking a float32 search costs too much


def suits_tree(n_rows: int, n_features: int) -> bool:
    """Whether a k-d tree is the quicker. Each feature adds half to its time, and each row adds to the product's."""
    return n_features <= FEW_FEATURES or (n_features <= TREE_WIDTH and n_rows > 500 * 1.55**n_features)


def generic_direction(n_features: int) -> Floats:
    """A fixed direction along which different rows, even of whole numbers, are at different places."""
    return np.cos(np.arange(1, n_features + 1) ** 1.5) + 2


def pieces_of(rows: Rows) -> Iterator[Floats]:
    """All the rows in order, a few at a time."""
    return (rows.take(np.arange(part.start, part.stop), axis=0) for part in chunks(*rows.shape))


class NeighbourIndex:
    """Rows to be searched. The tree is built when it is first needed."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows

    @lazy
    def tree(self) -> Any:
        from scipy.spatial import cKDTree

        return cKDTree(np.asarray(self.rows), leafsize=24, balanced_tree=False)

    def squared_distances(self, points: Floats, scales: Floats | None = None) -> Iterator[tuple[slice, Floats]]:
        """Some of the points at a time, against every row. Each point's row of `scales` stretches the features."""
        from scipy.spatial.distance import cdist

        if self.rows.shape[1] > TREE_WIDTH or scales is not None:
            yield from self._double.squared_distances(points, scales)
            return
        for part in chunks(len(points), len(self.rows)):
            checkpoint(part.start / len(points))
            yield part, cdist(points[part], np.asarray(self.rows), "sqeuclidean")

    def nearest(self, points: Floats, count: int) -> tuple[Floats, Ints]:
        """Distances and indices, len(points) × count, nearest first."""
        distances, indices = np.empty((len(points), count)), np.empty((len(points), count), np.intp)
        if self.rows.shape[1] <= TREE_WIDTH and len(points) > 4:
            # A point far from the rows may be compared with them all, and a query cannot be cancelled.
            for part in chunks(len(points), len(self.rows), 1 << 28):
                checkpoint()
                self._query(points[part], distances[part], indices[part])
            # The tree reports no neighbour where the distance overflows.
            return distances, np.minimum(indices, len(self.rows) - 1)
        for part, squares in self.squared_distances(points):
            distances[part], indices[part] = _smallest(squares, count)
        return distances, indices

    def _query(self, points: Floats, distances: Floats, indices: Ints) -> None:
        """Fill in the nearest rows by the tree. Left to itself it would start threads that nothing here owns."""
        tree, count = self.tree, distances.shape[1]

        def fill(part: slice) -> None:
            distances[part], indices[part] = (each.reshape(-1, count) for each in tree.query(points[part], count))

        if len(points) <= MANY:
            fill(slice(None))
            return
        share = -(-len(points) // CORES)
        with helper_pool() as pool:
            list(pool.map(fill, [slice(start, start + share) for start in range(0, len(points), share)]))

    def nearest_exactly(
        self, points: Floats, count: int, views: Views | None = None, slack: float = np.inf
    ) -> tuple[Floats, Ints]:
        """As `nearest`, free of the matrix product's rounding. What float32 cannot tell apart is searched again.

        A distance that is not within `slack` of another may keep its rounding.
        """
        if views is None and suits_tree(*self.rows.shape):
            return self.nearest(points, count)
        if views and count > views.fewest_rows:
            views = replace(views, hidden=np.zeros_like(views.hidden))
        is_short = len(self.rows) > LISTS_IN_ROWS * count
        search = self._single if is_short else self._double
        squares, indices, is_unsure = search.nearest(points, count, views, slack)
        if len(unsure := np.flatnonzero(is_unsure)) and is_short:
            again = self._double.nearest(points[unsure], count, views and views[unsure], slack)
            squares[unsure], indices[unsure], unsure = *again[:2], unsure[again[2]]
        distances = np.sqrt(squares)
        for view in np.unique(views.of_points[unsure]) if views else [0]:
            own = unsure[views.of_points[unsure] == view] if views else unsure
            for part in chunks(len(own), len(self.rows), 1 << 20):
                every = self._by_subtraction(points[own[part]], views.scales[view] ** 2 if views else None)
                if views:
                    every[:, views.hidden[view]] = np.inf
                distances[own[part]], indices[own[part]] = _smallest(every, count)
        return distances, indices

    def _by_subtraction(self, points: Floats, weights: Floats | None) -> Floats:
        """The squared distances to every row."""
        from scipy.spatial.distance import cdist

        return np.hstack([cdist(points, rows, "sqeuclidean", w=weights) for rows in pieces_of(self.rows)])

    @lazy
    def _single(self) -> ProductSearch:
        return ProductSearch(self.rows, np.float32)

    @lazy
    def _double(self) -> ProductSearch:
        return ProductSearch(self.rows, np.float64)

    def nearest_others(self, rows: Ints, count: int) -> tuple[Floats, Ints]:
        """As `nearest`, for some of the stored rows, without those rows themselves."""
        distances, near = self.nearest(self.rows.take(rows, axis=0), count + 1)
        own = near == rows[:, None]
        own[~own.any(axis=1), -1] = True  # among many duplicates, the row itself may not be listed
        return distances[~own].reshape(-1, count), near[~own].reshape(-1, count)

    def count_in_box(self, points: Floats, half_widths: Floats) -> Floats:
        """The rows in a box round each point. `half_widths` has one value, or one for each point and feature."""
        half_widths = np.broadcast_to(half_widths, points.shape)
        counts, unsure = np.zeros(len(points)), np.arange(len(points) if len(self.rows) else 0)
        if self.rows.shape[1] <= BOX_TREE_WIDTH:
            # A tree counts in cubes. Where the inner and the outer cube agree, so does the box between them.
            inner, outer = half_widths.min(axis=1), half_widths.max(axis=1)
            counts[unsure] = self._count_in_cubes(points[unsure], inner[unsure])
            unsure = unsure[inner[unsure] < outer[unsure]]
            unsure = unsure[self._count_in_cubes(points[unsure], outer[unsure]) > counts[unsure]]
        for part in chunks(len(unsure), len(self.rows), 1 << 18):
            checkpoint(part.start / len(unsure))
            which = unsure[part]
            counts[which] = self._count_by_feature(points[which], half_widths[which])
        return counts

    def _count_in_cubes(self, points: Floats, half_widths: Floats) -> Floats:
        counts = np.zeros(len(points))
        for part in chunks(len(points), len(self.rows), 1 << 24):
            checkpoint(part.start / len(points))
            counts[part] = self.tree.query_ball_point(points[part], half_widths[part], p=np.inf, return_length=True)
        return counts

    @lazy
    def _columns(self) -> Floats:
        return np.ascontiguousarray(np.asarray(self.rows).T)

    def _count_by_feature(self, points: Floats, half_widths: Floats) -> Ints:
        """By comparing every row, one feature after another."""
        inside = np.ones((len(points), len(self.rows)), bool)
        for j, column in enumerate(self._columns):
            inside &= column >= points[:, j, None] - half_widths[:, j, None]
            inside &= column <= points[:, j, None] + half_widths[:, j, None]
            if j % 4 == 3 and not inside.any():
                break
        return np.count_nonzero(inside, axis=1)


def _smallest(squares: Floats, count: int) -> tuple[Floats, Ints]:
    near = np.argpartition(squares, count - 1, axis=1)[:, :count]
    squares = np.take_along_axis(squares, near, 1)
    order = squares.argsort(axis=1, kind="stable")
    return np.sqrt(np.take_along_axis(squares, order, 1)), np.take_along_axis(near, order, 1)
