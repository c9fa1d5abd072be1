"""Every row's nearest rows, found once, for all the folds of leave-one-out."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints

MOST_CELLS = 20_000_000
TIE = 1e-7  # of the squared distance to the end of a list; more than any search takes for a tie


class Shortlist:
    """Each row's nearest rows. Leaving one row out rescales the columns so little that these lists still serve."""

    def __init__(self, values: Floats, labels: Ints, near: Ints) -> None:
        self.labels, self.near = labels, near
        self.squares = values[near]
        self.squares -= values[:, None]
        np.square(self.squares, out=self.squares)
        self.reach = self.squares[:, -1].sum(axis=1)

    def nearest(self, rows: Ints, without: int, weights: Floats, counts: list[int]) -> Ints | None:
        """The neighbours of some rows by Σ w_j (x_j − y_j)², as the sample numbers them once `without` is gone.

        None if a search might give other votes at one of the `counts`: an unlisted row is near, or a tie decides.
        """
        rows = rows + (rows >= without)
        near, squares = self.near[rows], self.squares[rows] @ weights
        squares[near == without] = np.inf
        order = squares.argsort(axis=1, kind="stable")[:, : counts[-1] + 2]
        near, squares = np.take_along_axis(near, order, 1), np.take_along_axis(squares, order, 1)
        unlisted = weights.min() * self.reach[rows]
        if not (squares[:, -1] < unlisted * (1 - TIE)).all():
            return None
        tied = np.diff(squares, axis=1, prepend=-np.inf) <= TIE * unlisted[:, None]
        cut = np.array(counts)
        mixed = self.labels[near[:, cut - 1]] != self.labels[near[:, cut]]
        if (tied[:, cut] & (mixed | tied[:, cut - 1] | tied[:, cut + 1])).any():
            return None
        return near - (near > without)
