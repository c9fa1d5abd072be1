"""The few least values in each column of a tall matrix, found in little more than one pass over it."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints

MOST_STRIPES = 32
GROUPS = 4  # for each value that is wanted. The first bound is then passed by a seventh more values than that


class LeastValues:
    """The `count` least values of each column, as the rows are offered a tile at a time.

    A tile is cut into stripes, which are laid on one another. Only where their minimum beats a column's bound are the
    values themselves looked at.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._bounds: Floats | None = None
        self._found: list[tuple[Ints, Ints, Floats]] = []  # columns, rows and values

    def offer(self, tile: Floats, rows: Ints) -> None:
        """The tile has a line for each of `rows`, and then MOST_STRIPES that never win. The first has `count` rows."""
        n_columns, n_stripes = tile.shape[1], min(int((len(rows) / self.count) ** 0.5 / 2), MOST_STRIPES) or 1
        height = -(-len(rows) // n_stripes)
        stripes = tile[: n_stripes * height].reshape(n_stripes, -1)
        minima = stripes.min(axis=0).reshape(height, n_columns)
        if self._bounds is None:
            self._bounds = self._first_bounds(minima)
        elif sum(len(each[0]) for each in self._found) > 2 * self.count * n_columns:
            self._bounds = self.sorted()[0][:, -1]
        cells = np.flatnonzero(minima < self._bounds)
        lines, columns = np.divmod(cells, n_columns)
        values = stripes.take(cells, axis=1)
        passed = np.flatnonzero(values < self._bounds.take(columns))
        stripe, cell = np.divmod(passed, max(len(cells), 1))
        self._found.append((columns.take(cell), rows.take(stripe * height + lines.take(cell)), values.take(passed)))

    def sorted(self) -> tuple[Floats, Ints]:
        """For each column, its least values so far in rising order, and their rows. The rest are forgotten."""
        columns, rows, values = map(np.concatenate, zip(*self._found, strict=True))
        sizes, order = np.bincount(columns), values.argsort()
        # A stable sort of short integers is a radix sort.
        order = order.take(columns.astype(np.min_scalar_type(len(sizes))).take(order).argsort(kind="stable"))
        kept = order.take((sizes.cumsum() - sizes)[:, None] + np.arange(self.count))
        columns, rows, values = columns.take(kept), rows.take(kept), values.take(kept)
        self._found = [(columns.ravel(), rows.ravel(), values.ravel())]
        return values, rows

    def _first_bounds(self, minima: Floats) -> Floats:
        """Just above the `count`-th least of some groups' minima, so that at least so many values lie below."""
        n_groups = min(GROUPS * self.count, len(minima))
        groups = minima[: len(minima) // n_groups * n_groups].reshape(-1, n_groups, minima.shape[1]).min(axis=0)
        return np.nextafter(np.partition(groups.T.copy(), self.count - 1)[:, self.count - 1], np.inf)
