"""How much of a Gaussian class in one or two dimensions falls outside its own region, without sampling.

In a class's whitened coordinates z, each rival's lead in score is a quadratic. Along a ray from the mean it has at
most two roots, and the mass between two radii is known, so only the angle is integrated numerically. That integral
is cut wherever roots appear or rush past the mean, and its panels are halved until they agree.
"""

import math

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint

TOLERANCE = 3e-7  # of each panel, as a share of the class
MOST_HALVINGS = 20
SAME = 1e-9  # scores that differ by less than this everywhere are tied

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(10)
# A panel's nodes on (0, 1), then those of its two halves.
_PLACES = np.array([(_NODES + 1) / 2, (_NODES + 1) / 4, (_NODES + 3) / 4])
_SHARES = _WEIGHTS * np.array([[0.5], [0.25], [0.25]])


def misses(frames: Floats, constants: Floats) -> Floats:
    """Each class's error rate, where on class t the score of j is constants[j] − ½ |(1, z) frames[t, j]|²."""
    classes, size = len(constants), frames.shape[2]
    forms, frames = np.zeros((classes, classes, 3, 3)), frames.clip(-1e140, 1e140)  # so that squares stay finite
    forms[..., :size, :size] = -0.5 * frames @ frames.swapaxes(-1, -2)
    return _misses(forms, constants, size)


def linear_misses(slopes: Floats, constants: Floats) -> Floats:
    """Each class's error rate, where on class t the score of j is constants[j] + (1, z) · slopes[t, j]."""
    classes, size = slopes.shape[1:]
    forms = np.zeros((classes, classes, 3, 3))
    forms[..., 0, :size] = slopes / 2
    return _misses(forms + forms.swapaxes(-1, -2), constants, size)


def _misses(forms: Floats, constants: Floats, size: int) -> Floats:
    """On class t the score of j is constants[j] + (1, z) forms[t, j] (1, z)ᵀ."""
    if (classes := len(constants)) < 2:
        return np.zeros(classes)
    forms[..., 0, 0] += np.maximum(constants, -1e100)
    own, other = np.nonzero(~np.eye(classes, dtype=bool))
    leads = forms[own, other] - forms[own, own]
    tied = np.abs(leads).max(axis=(1, 2)) < SAME
    leads[tied] = 0
    leads[tied, 0, 0] = np.sign(own - other)[tied]  # the first class wins a tie
    leads = (leads / np.abs(leads).max(axis=(1, 2), keepdims=True)).reshape(classes, classes - 1, 3, 3)
    if size == 2:
        return _lost(leads, np.tile([0, np.pi], (classes, 1)), on_line=True).mean(axis=1)
    return _around(leads)


def _lost(leads: Floats, angles: Floats, *, on_line: bool = False) -> Floats:
    """The share of each ray (panels × nodes) on which some rival (panels × rivals × 3 × 3) leads."""
    cos, sin = np.cos(angles), np.sin(angles)
    form = leads.transpose(2, 3, 1, 0)[..., None]
    a = form[1, 1] * (cos * cos) + form[1, 2] * (2 * cos * sin) + form[2, 2] * (sin * sin)
    b, c = form[0, 1] * cos + form[0, 2] * sin, form[0, 0]
    a[np.abs(a) < 1e-140] = -1e-140
    square = b * b - a * c
    real = square > 0
    pivot = np.where(real, -b - np.copysign(np.sqrt(np.abs(square)), b), 1)
    radii = (np.array([pivot / a, c / pivot]) * real).clip(0, 9)
    mass = np.vectorize(math.erf, [float])(radii / 2**0.5) if on_line else 1 - np.exp(-0.5 * radii * radii)
    inner, outer, opens = np.minimum(*mass), np.maximum(*mass), a > 0
    if len(a) == 1:
        return np.where(opens, 1 - (outer - inner), outer - inner)[0]
    # A rival that opens upwards leaves only what is between its roots; any other takes that away.
    start, stop = (inner * opens).max(axis=0), np.where(opens, outer, 1).min(axis=0)
    stop = np.maximum(start, stop)
    # The union of intervals keeps its length when their two ends are sorted separately.
    begins, ends = (np.sort(np.clip(each * ~opens, start, stop), axis=0) for each in (inner, outer))
    begins[1:] = np.maximum(begins[1:], ends[:-1])
    return 1 - (stop - start) + (ends - begins).sum(axis=0)


def _cuts(leads: Floats) -> Floats:
    """For each class, the sorted angles at which a ray touches a boundary, or its linear term changes sign."""
    b = leads[..., 0, 1:]
    square = b[..., None] * b[..., None, :] - leads[..., :1, :1] * leads[..., 1:, 1:]
    level, swing = (square[..., 0, 0] + square[..., 1, 1]) / 2, (square[..., 0, 0] - square[..., 1, 1]) / 2
    size = np.maximum(np.hypot(swing, square[..., 0, 1]), 1e-300)
    middle, reach = np.arctan2(square[..., 0, 1], swing) / 2, np.arccos(-level.clip(-size, size) / size) / 2
    even = np.tile([0, np.pi / 2], (len(leads), 1))
    half = np.sort(np.hstack([middle - reach, middle + reach, np.arctan2(b[..., 0], -b[..., 1]), even]) % np.pi)
    return np.hstack([half, half + np.pi, half[:, :1] + 2 * np.pi])


def _around(leads: Floats) -> Floats:
    cuts = _cuts(leads)
    owner: Ints
    owner, index = np.nonzero(np.diff(cuts) > 1e-10)
    # Each panel is its arc's first angle and width, and its own start within the arc.
    panels = np.column_stack([cuts[owner, index], np.diff(cuts)[owner, index], np.zeros(len(owner))])
    total = np.zeros(len(leads))
    for depth in range(MOST_HALVINGS):
        length, sums = 0.5**depth, np.empty((len(panels), 3))
        for part in chunks(len(panels), leads.shape[1] * _PLACES.size):
            checkpoint()
            first, width, start = panels[part].T[..., None]
            # Crowding the nodes towards an arc's ends takes the square root out of a tangent.
            t = start + length * _PLACES.ravel()
            values = _lost(leads[owner[part]], first + width * t * t * (3 - 2 * t)) * (6 * width * t * (1 - t))
            sums[part] = (values.reshape(-1, *_PLACES.shape) * _SHARES).sum(axis=2) * (length / (2 * np.pi))
        halves = sums[:, 1] + sums[:, 2]
        again = (np.abs(halves - sums[:, 0]) > TOLERANCE) & (depth + 1 < MOST_HALVINGS)
        total += np.bincount(owner, halves * ~again, len(leads))
        if not again.any():
            break
        panels, owner = np.vstack([panels[again], panels[again] + (0, 0, length / 2)]), np.tile(owner[again], 2)
    return total.clip(0, 1)
