"""Outlines of points on a plane: a Gaussian's ellipse, the confidence ellipse of a mean, and the convex hull.

Each is a closed line, n × 2, which is empty where the points cannot give one.
"""

import math

import numpy as np

from statpr_core.base.arrays import Floats, Ints

LEVEL = 0.95
_CIRCLE = np.exp(2j * np.pi * np.arange(121) / 120).view(float).reshape(-1, 2)
_NONE = np.zeros((0, 2))


def _ellipse(centre: Floats, covariance: Floats, squared_radius: float) -> Floats:
    deviations = np.sqrt(np.abs(covariance.diagonal()))
    units = np.where(deviations > 0, deviations, 1)  # the two axes may differ by many powers of ten
    variances, axes = np.linalg.eigh(covariance / units / units[:, None])
    return centre + (_CIRCLE * np.sqrt(squared_radius * np.maximum(variances, 0))) @ axes.T * units


def data_ellipse(mean: Floats, covariance: Floats) -> Floats:
    """The ellipse that holds 95% of a Gaussian: its squared Mahalanobis radius is that quantile of χ²(2)."""
    return _ellipse(mean, covariance, -2 * math.log(1 - LEVEL))


def mean_ellipse(points: Floats, groups: Ints | None = None) -> Floats:
    """Hotelling's 95% confidence region of the mean. A group of replicates counts once, by its own mean."""
    if groups is not None:
        _, group, sizes = np.unique(groups, return_inverse=True, return_counts=True)
        points = np.column_stack([np.bincount(group, each) / sizes for each in points.T])
    if (n := len(points)) < 3:
        return _NONE
    # 2 (n − 1) / (n − 2) × F(2, n − 2), whose quantile has a closed form.
    t_squared = (n - 1) * ((1 - LEVEL) ** (-2 / (n - 2)) - 1)
    return _ellipse(points.mean(axis=0), np.cov(points.T) / n, t_squared)


def convex_hull(points: Floats) -> Floats:
    """The corners of the smallest convex polygon that holds the points."""
    from scipy.spatial import ConvexHull, QhullError

    if not len(points):
        return _NONE
    spans = np.ptp(points, axis=0)
    try:
        corners: Ints = ConvexHull((points - points[0]) / np.where(spans > 0, spans, 1)).vertices
    except QhullError:  # they lie on one line
        corners = np.lexsort(points.T)[[0, -1]]
    return points[np.r_[corners, corners[0]]]
