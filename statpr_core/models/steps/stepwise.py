"""Stepwise selection by Wilks' Λ, as SPSS DISCRIMINANT makes it."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample

F_TO_ENTER, F_TO_REMOVE, TOLERANCE = 3.84, 2.71, 0.001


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


def stepwise(sample: Sample, most: int) -> tuple[list[int], list[Move]]:
    """The chosen columns, first entered first, and the history. No d × d matrix is formed."""
    groups = int(np.count_nonzero(sample.counts))
    freedom, squares = sample.n_rows - groups, sample.squares.sum(axis=0)
    # A column that is constant within every class separates them perfectly, and must still leave a number to divide by.
    floor = np.where(squares > 0, 0, 1e-12 * sample.total_squares)

    def add(j: int) -> None:
        products = sample.within[j] if sample.moments else sample.residuals[:, j] @ sample.residuals
        products = products + floor[j] * (np.arange(len(floor)) == j)
        within.add(j, products)
        total.add(j, products + sample.between[:, j] @ sample.between)

    within, total = _Partial(squares + floor), _Partial(sample.total_squares + floor)
    chosen: list[int] = []
    history, wilks = [], 1.0
    for _ in range(2 * sample.n_features):
        checkpoint()
        if len(chosen) > 1:
            own = within.left_among(chosen)
            ratios = total.left_among(chosen) / own
            least = int(ratios.argmin())
            if (f := (ratios[least] - 1) * (freedom - len(chosen) + 1) / (groups - 1)) < F_TO_REMOVE:
                j, wilks = chosen.pop(least), wilks * float(ratios[least])
                history.append(Move(j, False, float(f), float(own[least] / within.squares[j]), wilks, len(chosen)))
                within, total = _Partial(within.squares), _Partial(total.squares)
                for each in chosen:
                    add(each)
                continue
        is_open = within.left > TOLERANCE * within.squares
        is_open[chosen] = False
        if len(chosen) >= min(most, max(freedom - 1, 1)) or not is_open.any():
            break
        ratios = np.divide(total.left, within.left, out=np.zeros(len(is_open)), where=is_open)
        j = int(ratios.argmax())
        f = (ratios[j] - 1) * (freedom - len(chosen)) / (groups - 1)
        # A model needs a feature, so the first enters whatever its F.
        if f < F_TO_ENTER and chosen:
            break
        chosen.append(j)
        wilks /= float(ratios[j])
        history.append(Move(j, True, float(f), float(within.left[j] / within.squares[j]), wilks, len(chosen)))
        add(j)
    return chosen, history
