"""Stepwise selection by Wilks' Λ, as SPSS DISCRIMINANT makes it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import SINGULAR
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample

F_TO_ENTER, F_TO_REMOVE, TOLERANCE = 3.84, 2.71, 0.001
LOST = 1e-14  # of a total sum of squares; classes that lie so far apart leave only its rounding error


@dataclass(frozen=True)
class Move:
    """One line of the history."""

    column: int
    entered: bool  # or else removed
    f: float  # to enter, or to remove
    tolerance: float  # the share of its within-class variance that the other chosen features leave unexplained
    wilks_lambda: float  # of the chosen features, after this move
    n_chosen: int


class _Partial:
    """What is left of each column's sum of squares once the chosen columns have explained what they can."""

    def __init__(self, squares: Floats) -> None:
        self.squares, self.left = squares, squares.copy()
        self._lower = np.empty((16, len(squares)))  # the rows of L⁻¹ S[chosen], with room for more
        self._size = 0

    def add(self, j: int, products: Floats) -> None:
        """Choose column j, whose products with every column are given."""
        if self._size == len(self._lower):
            self._lower = np.vstack([self._lower, np.empty_like(self._lower)])
        known = self._lower[: self._size]
        self._lower[self._size] = row = (products - known[:, j] @ known) / np.sqrt(self.left[j])
        self.left, self._size = self.left - row**2, self._size + 1

    def left_among(self, chosen: list[int]) -> Floats:
        """The same for each chosen column, given the other chosen ones."""
        inverse = np.linalg.inv(self._lower[: self._size, chosen] / np.sqrt(self.squares[chosen]))
        return self.squares[chosen] / np.square(inverse).sum(axis=1)


class Search:
    """Some chosen columns, and what moving any one column would do to Λ. No d × d matrix is formed."""

    def __init__(self, sample: Sample, chosen: Sequence[int] = ()) -> None:
        self.sample, self.chosen = sample, list[int]()
        self._between = int(np.count_nonzero(sample.counts)) - 1
        self.freedom, squares = sample.n_rows - self._between - 1, sample.squares.sum(axis=0)
        # A column that is constant within every class separates them perfectly, and must leave a number to divide by.
        self._floor = np.where(squares > 0, 0, 1e-12 * sample.total_squares)
        self._within, self._total = _Partial(squares + self._floor), _Partial(sample.total_squares + self._floor)
        for j in chosen:
            self.add(j)

    def add(self, j: int) -> None:
        sample = self.sample
        products = sample.within[j] if sample.has_within else sample.residuals[:, j] @ sample.residuals
        products = products + self._floor[j] * (np.arange(sample.n_features) == j)
        self._within.add(j, products)
        self._total.add(j, products + sample.between[:, j] @ sample.between)
        self.chosen.append(j)

    def to_remove(self) -> tuple[Floats, Floats, Floats]:
        """For each chosen column: its tolerance, its F, and Λ without it over Λ with it."""
        own = self._within.left_among(self.chosen)
        ratios = self._total.left_among(self.chosen) / own
        return own / self._within.squares[self.chosen], self._f(ratios, len(self.chosen) - 1), ratios

    def to_enter(self) -> tuple[Floats, Floats, Floats]:
        """The same for every column. F and the ratio are NaN for one that is in, or has too little tolerance."""
        within = self._within
        is_open = (within.left > TOLERANCE * within.squares) & (self._total.left > LOST * self._total.squares)
        is_open[self.chosen] = False
        ratios = ratio(self._total.left, within.left * is_open)
        return ratio(within.left.clip(0), within.squares), self._f(ratios, len(self.chosen)), ratios

    def _f(self, ratios: Floats, others: int) -> Floats:
        return (ratios - 1) * (self.freedom - others) / self._between


def stepwise(sample: Sample, most: int) -> tuple[list[int], list[Move]]:
    """The chosen columns, first entered first, and the history."""
    search, history, wilks = Search(sample), [], 1.0
    for _ in range(2 * sample.n_features):
        checkpoint()
        chosen = search.chosen
        if len(chosen) > 1:
            tolerances, f, ratios = search.to_remove()
            if tolerances.min() < SINGULAR:
                break  # rounding would choose the moves from here on, and can repeat them without end
            if f[least := int(ratios.argmin())] < F_TO_REMOVE:
                j, wilks = chosen.pop(least), wilks * float(ratios[least])
                history.append(Move(j, False, float(f[least]), float(tolerances[least]), wilks, len(chosen)))
                search = Search(sample, chosen)
                continue
        tolerances, f, ratios = search.to_enter()
        if len(chosen) >= min(most, max(search.freedom - 1, 1)) or np.isnan(ratios).all():
            break
        j = int(np.nanargmax(ratios))
        # A model needs a feature, so the first enters whatever its F.
        if f[j] < F_TO_ENTER and chosen:
            break
        wilks /= float(ratios[j])
        search.add(j)
        history.append(Move(j, True, float(f[j]), float(tolerances[j]), wilks, len(search.chosen)))
    return search.chosen, history
