"""Gaussian scores on a grid. On a plane each is a quadratic in (u, v), and so one (h × 3)(3 × 3)(3 × w) product."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.covariance_factor import CovarianceFactor
from statpr_core.maths.mahalanobis import small_whiteners

# From a 3 × 3 form in (1, u, v) to −½ the coefficients of vⁱ uʲ, both flattened.
_FORM_TO_POWERS = -0.5 * np.eye(9)[[0, 1, 3, 1, 2, 4, 3, 4, 6]]


class QuadraticGrids:
    """Scores constant_k − ½ |W_k (x − μ_k)|² on any grid, in float32, and less a term that all the classes share."""

    def __init__(self, means: Floats, factors: Sequence[CovarianceFactor], constants: Floats) -> None:
        self._factors, self._constants = factors, constants[:, None] * np.eye(1, 9)
        self._origins = means[:, None] * [[1], [0], [0]]  # of a grid's centre and its two steps
        whiteners = small_whiteners(factors)
        self._whiteners = None if whiteners is None else whiteners.swapaxes(1, 2).copy()

    def scores(self, frame: Floats, u: Floats, v: Floats) -> Floats:
        """K × len(v) × len(u). The rows of `frame` are the grid's centre, its step across and its step down."""
        (wide, right), (high, left) = (_powers(np.asarray(each, float).tobytes()) for each in (u, v))
        frames = frame * [[1], [wide], [high]] - self._origins
        if self._whiteners is None:
            white = np.array([factor.whiten(own) for factor, own in zip(self._factors, frames, strict=True)])
        else:
            white = frames @ self._whiteners
        np.maximum(np.minimum(white, 1e140, out=white), -1e140, out=white)
        forms = (white @ white.swapaxes(1, 2)).reshape(-1, 9) @ _FORM_TO_POWERS + self._constants
        # Only differences matter, and taking them first leaves float32 enough digits at any zoom.
        forms = forms - forms[forms[:, 0].argmax()]
        if (sizes := np.abs(forms)).max() > 1e30:
            forms /= np.maximum(sizes.max(axis=1, keepdims=True) / 1e30, 1)  # which keeps each one's sign
        lines = (left.T @ forms.astype(np.float32).reshape(-1, 3, 3)).reshape(-1, 3)
        return (lines @ right).reshape(-1, len(v), len(u))


@lru_cache(maxsize=32)
def _powers(places: bytes) -> tuple[float, Floats]:
    """A unit for a grid's places along one axis, and their powers 0, 1 and 2 in it. A drag seldom changes them.

    Between −1 and 1, the squares fit in float32 whatever the units.
    """
    values = np.frombuffer(places)
    unit = max(abs(values[0]), abs(values[-1])) or 1.0
    return unit, ((values / unit) ** np.arange(3)[:, None]).astype(np.float32)
