"""Nearest rows among many features. A matrix product draws up a shortlist, and its rounding error is accounted for."""

import numpy as np
from numpy.typing import DTypeLike

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.parallel import CORES, in_parallel

ACCURATE = 1e-10  # of a squared distance: a smaller error is far below anything that counts as a tie
SPARE = 2  # listed beyond those asked for, to show that the rest are farther
BLOCK = 1 << 18  # distances that are held at one time by a thread
THREADED = 1 << 23  # distances that are worth starting threads for


class ProductSearch:
    """Squared distances as |r|² − 2 p·r + |p|², in float32 or float64.

    To find a point's least distances, they are laid out as a table, whose lines are the stripes. Only the columns
    with the least minima are then searched.
    """

    def __init__(self, rows: Floats, precision: DTypeLike) -> None:
        n_rows, n_features = rows.shape
        self.rows, self.centre = rows, rows[:: n_rows // 16 + 1].mean(axis=0)
        self.rounding = float(np.finfo(precision).eps) * (n_features**0.5 + 4)
        self._terms = np.empty((n_rows + _stripes(n_rows, 1), n_features + 1), precision)  # to fill the last stripe
        self._terms[n_rows:] = np.r_[np.zeros(n_features), np.finfo(precision).max]
        self._unit = 1.0
        if self._terms.dtype == np.float32:  # in which no square may overflow
            self._unit = float(max(rows.max() - self.centre.min(), self.centre.max() - rows.min())) or 1.0
        for part in chunks(n_rows, n_features):
            centred = self._terms[part, :-1]
            if self._unit == 1:
                np.subtract(rows[part], self.centre, out=centred, casting="same_kind")
            else:
                np.multiply(rows[part] - self.centre, 1 / self._unit, out=centred, casting="same_kind")
            self._terms[part, -1] = np.vecdot(centred, centred)

    def nearest(self, points: Floats, count: int) -> tuple[Floats, Ints, Mask]:
        """Squared distances and indices, nearest first, and the points whose lists rounding may have spoilt."""
        size = len(points) * len(self.rows)
        share = -(-len(points) // CORES) if size > THREADED else len(points)
        parts = list(chunks(len(points), cells=min(share, max(64 * BLOCK // len(self.rows), 256))))
        found = in_parallel(lambda part: self._measured(points[part], count), parts, threaded=size > THREADED)
        squares, near, is_unsure = map(np.concatenate, zip(*found, strict=True))
        return squares, near, is_unsure

    def _measured(self, points: Floats, count: int) -> tuple[Floats, Ints, Mask]:
        farthest = float(np.finfo(self._terms.dtype).max) ** 0.4
        centred = ((points - self.centre) / self._unit).clip(-farthest, farthest)
        lengths = np.einsum("ij,ij->i", centred, centred)[:, None]
        terms = np.ones((len(points), centred.shape[1] + 1), self._terms.dtype)
        terms[:, :-1] = -2 * centred
        listed = min(count + SPARE, len(self.rows))
        blocks = chunks(len(points), cells=max(BLOCK // len(self.rows), min(2 * points.shape[1], 256)))
        rough, near = map(np.concatenate, zip(*(self._shortlist(terms[each], listed) for each in blocks), strict=True))
        squares = (rough + lengths) * self._unit**2
        # A row at distance D has |r|² ≤ 2 |p|² + 2 D², so far-off rows do not blur the near ones.
        errors = self.rounding * (5 * lengths * self._unit**2 + 3 * np.abs(squares) + (self._unit / farthest) ** 2)
        unlisted = (squares - errors).max(axis=1) if listed < len(self.rows) else np.inf
        is_rough = errors > ACCURATE * squares
        for part in chunks(len(points), listed * points.shape[1]):
            if is_rough[part].any():
                apart = self.rows.take(near[part], axis=0)
                apart -= points[part, None]
                squares[part] = np.einsum("ijk,ijk->ij", apart, apart)
        order = squares.argsort(axis=1)[:, :count]
        squares, near = np.take_along_axis(squares, order, 1), np.take_along_axis(near, order, 1)
        return squares, near, (squares[:, -1] * (1 - 2 * ACCURATE) > unlisted) | (lengths[:, 0] >= farthest**2)

    def _shortlist(self, terms: Floats, listed: int) -> tuple[Floats, Ints]:
        """The least values of |r|² − 2 p·r for each point, and their rows."""
        stripes = _stripes(len(self.rows), listed)
        width = -(-len(self.rows) // stripes)
        values = terms @ self._terms[: stripes * width].T
        # The least values lie in the columns whose own least values are least.
        columns = _least(values.reshape(len(terms), stripes, width).min(axis=1), listed)
        # A point's own stripes lie side by side in `values`, so this counts through all of it.
        columns += np.arange(len(terms))[:, None] * (stripes - 1) * width
        cells = (columns[:, None] + np.arange(0, stripes * width, width)[:, None]).reshape(len(terms), -1)
        cells = cells.take(_least(values.take(cells), listed))
        return values.take(cells), cells % values.shape[1]


def _stripes(n_rows: int, listed: int) -> int:
    """So many that there are about as many columns to choose from as values to look into."""
    return min(int((n_rows / (4 * listed)) ** 0.5), 64) or 1


def _least(values: Floats, count: int) -> Ints:
    """The flat indices of each row's least values. Finding the values alone is several times quicker, barring ties."""
    cells = np.flatnonzero(values <= np.partition(values, count - 1, axis=1)[:, count - 1 : count])
    if len(cells) == count * len(values):
        return cells.reshape(-1, count)
    return values.argpartition(count - 1, axis=1)[:, :count] + np.arange(0, values.size, values.shape[1])[:, None]
