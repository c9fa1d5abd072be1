"""Distances to stored rows, in bounded memory."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.parallel import CORES, helper_pool
from statpr_core.base.progress import checkpoint

TREE_WIDTH = 12  # with more features than this, a matrix product beats a k-d tree
MANY = 4000  # queries that are worth starting threads for
CLOSE = 1e-5  # of a point's squared length; the matrix product leaves a smaller squared distance too few digits


def generic_direction(n_features: int) -> Floats:
    """A fixed direction along which different rows, even of whole numbers, are at different places."""
    return np.cos(np.arange(1, n_features + 1) ** 1.5) + 2


class NeighbourIndex:
    """Rows to be searched. The tree is built when it is first needed."""

    def __init__(self, rows: Floats) -> None:
        self.rows = rows

    @lazy
    def tree(self) -> Any:
        from scipy.spatial import cKDTree

        return cKDTree(self.rows, leafsize=24, balanced_tree=False)

    @lazy
    def _centred(self) -> tuple[Floats, Floats, Floats]:
        centre = self.rows.mean(axis=0)
        centred = self.rows - centre
        return centre, -2 * centred.T, np.einsum("ij,ij->i", centred, centred)

    def squared_distances(self, points: Floats) -> Iterator[tuple[slice, Floats]]:
        """Some of the points at a time, against every row."""
        from scipy.spatial.distance import cdist

        narrow = self.rows.shape[1] <= TREE_WIDTH
        for part in chunks(len(points), len(self.rows), 1 << (17 if narrow else 21)):
            checkpoint(part.start / len(points))
            if narrow:
                yield part, cdist(points[part], self.rows, "sqeuclidean")
                continue
            centre, doubled, norms = self._centred
            centred = points[part] - centre
            squares = centred @ doubled
            squares += norms
            squares += np.einsum("ij,ij->i", centred, centred)[:, None]
            yield part, np.maximum(squares, 0, out=squares)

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

    def nearest_exactly(self, points: Floats, count: int) -> tuple[Floats, Ints]:
        """As `nearest`, with the distances that the matrix product gets roughly measured again."""
        from scipy.spatial.distance import cdist

        distances, indices = self.nearest(points, count)
        if self.rows.shape[1] <= TREE_WIDTH:
            return distances, indices
        rough = distances < CLOSE**0.5 * np.linalg.norm(points - self._centred[0], axis=1, keepdims=True)
        crowded = np.flatnonzero(rough[:, -1])  # the list itself may be wrong
        for part in chunks(len(crowded), len(self.rows)):
            checkpoint()
            which = crowded[part]
            distances[which], indices[which] = _smallest(cdist(points[which], self.rows, "sqeuclidean"), count)
        rough[crowded] = False
        pairs = np.argwhere(rough)
        for part in chunks(len(pairs), self.rows.shape[1]):
            which, place = pairs[part].T
            distances[which, place] = np.linalg.norm(points[which] - self.rows[indices[which, place]], axis=1)
        which = np.flatnonzero(rough[:, 1:].any(axis=1))
        order = which[:, None], distances[which].argsort(axis=1)
        distances[which], indices[which] = distances[order], indices[order]
        return distances, indices

    def nearest_others(self, rows: Ints, count: int) -> tuple[Floats, Ints]:
        """As `nearest`, for some of the stored rows, without those rows themselves."""
        distances, near = self.nearest(self.rows[rows], count + 1)
        own = near == rows[:, None]
        own[~own.any(axis=1), -1] = True  # among many duplicates, the row itself may not be listed
        return distances[~own].reshape(-1, count), near[~own].reshape(-1, count)

    def count_in_box(self, points: Floats, half_width: float) -> Floats:
        counts = np.zeros(len(points))
        for part in chunks(len(points) if len(self.rows) else 0, len(self.rows), 1 << 24):
            checkpoint(part.start / len(points))
            counts[part] = self.tree.query_ball_point(points[part], half_width, p=np.inf, return_length=True)
        return counts


def _smallest(squares: Floats, count: int) -> tuple[Floats, Ints]:
    near = np.argpartition(squares, count - 1, axis=1)[:, :count]
    squares = np.take_along_axis(squares, near, 1)
    order = squares.argsort(axis=1, kind="stable")
    return np.sqrt(np.take_along_axis(squares, order, 1)), np.take_along_axis(near, order, 1)
