"""Whether the logistic likelihood has a maximum, as the course of Newton's steps shows."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.models.classifiers.logistic_newton import EXACT, Iterate, Likelihood

SETTLED = 0.25  # of a step's change in log odds. What is left after it is about half its square
STRIDE = 0.5  # of that change, which a step on the way to infinity exceeds
LEVEL = 1e-10  # of the loss. One far row makes steps creep too, but with more than this left to gain
CREEP = 0.1  # a step creeps if it leaves more than this share of what there is to gain
LN_2 = np.log(2)


def maximum_of(likelihood: Likelihood, start: Floats | None = None, tolerance: float = EXACT) -> Iterate | None:
    """The maximum of one fit's likelihood. There is none where a plane separates some rows and misplaces none.

    Then the loss levels off while each step still moves some row's log odds by 1 or more. A fit that follows a
    drag from a `start` ends as soon as they hardly move.
    """
    path, losses = list[Floats](), list[float]()
    for point in likelihood.iterates(0, likelihood.starting_point(1e-3, start), tolerance):
        if point.losses[0] < LN_2:  # so every row's own class has more than a half
            return None
        if path and start is not None and _moved(likelihood, point.coefficients - path[-1]) < SETTLED:
            return point
        path.append(point.coefficients)
        losses.append(point.losses[0])
    if len(path) < 2 or _moved(likelihood, path[-1] - path[-2]) >= STRIDE:
        return None
    # Among many rows, rounding stops the last steps short. Those before them crept, as none does near a maximum.
    left = np.array(losses) - losses[-1]
    creeping = np.flatnonzero((left[:-1] < LEVEL * losses[-1]) & (left[1:] > CREEP * left[:-1]))
    return None if sum(_moved(likelihood, path[i + 1] - path[i]) >= STRIDE for i in creeping) >= 3 else point


def _moved(likelihood: Likelihood, step: Floats) -> float:
    """The largest change in a row's log odds of any class against any other."""
    changes = likelihood.logits(step)[0]
    return float((changes.max(axis=0) - changes.min(axis=0)).max())
