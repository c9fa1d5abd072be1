"""The margins of a support vector machine on a plane."""

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats


def margin_lines(shown: PlaneModel, u: Floats, v: Floats) -> list[Floats]:
    """The lines on which the best score is 1, in the plane's coordinates."""
    from contourpy import contour_generator

    best = shown.procedure.grid_scores(shown.grid(u, v)).max(axis=0)
    return [np.asarray(line) for line in contour_generator(u, v, best).lines(1.0)]
