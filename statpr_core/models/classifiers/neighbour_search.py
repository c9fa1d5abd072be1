"""Distances to stored rows, in bounded memory."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checkpoint

TREE_WIDTH = 12  # with more features than this, a matrix product beats a k-d tree
MANY = 4000  # queries that are worth starting threads for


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
                found = self.tree.query(points[part], count, workers=-1 if part.stop - part.start > MANY else 1)
                distances[part], indices[part] = (each.reshape(-1, count) for each in found)
            # The tree reports no neighbour where the distance overflows.
            return distances, np.minimum(indices, len(self.rows) - 1)
        for part, squares in self.squared_distances(points):
            near = np.argpartition(squares, count - 1, axis=1)[:, :count]
            squares = np.take_along_axis(squares, near, 1)
            order = squares.argsort(axis=1, kind="stable")
            distances[part] = np.sqrt(np.take_along_axis(squares, order, 1))
            indices[part] = np.take_along_axis(near, order, 1)
        return distances, indices

    def count_in_box(self, points: Floats, half_width: float) -> Floats:
        counts = np.zeros(len(points))
        for part in chunks(len(points) if len(self.rows) else 0, len(self.rows), 1 << 24):
            checkpoint(part.start / len(points))
            counts[part] = self.tree.query_ball_point(points[part], half_width, p=np.inf, return_length=True)
        return counts
