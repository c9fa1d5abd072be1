"""The lines between decision regions, in steps of the grid on which the classes were scored."""

from functools import lru_cache
from itertools import combinations

import numpy as np

from statpr_core.base.arrays import Floats, Ints

RULED_OUT = -1e29  # a class with a lower value has a prior of zero


def straight_boundary(corner_values: Floats, width: int, height: int) -> Floats:
    """The exact boundary of values that are linear, from K × 2 × 2 of them at the corners of so many steps.

    Two classes are level along a line. The part of it that counts is within the grid, and under no third class.
    """
    # Each form (a, b, c) is a x + b y + c on the unit square. For so few numbers, tuples are quicker than arrays.
    forms = [(right - c, below - c, c) for (c, right), (below, _) in corner_values.tolist() if c > RULED_OUT]
    ends = []
    for (a0, b0, c0), (a1, b1, c1) in combinations(forms, 2):
        if not (size := max(abs(a0 - a1), abs(b0 - b1))):
            continue
        dx, dy, level = (b1 - b0) / size, (a0 - a1) / size, (c1 - c0) / size
        x, y = dy * level / (dx * dx + dy * dy), -dx * level / (dx * dx + dy * dy)
        leads = ((a0 - a, b0 - b, c0 - c) for a, b, c in forms if (a, b, c) != (a1, b1, c1))
        low, high = -2.0, 2.0
        for a, b, c in (*_SQUARE, *leads):
            slope, value = a * dx + b * dy, a * x + b * y + c
            if slope > 0:
                low = max(low, -value / slope)
            elif slope < 0:
                high = min(high, -value / slope)
            if low >= high or (not slope and value < 0):
                break
        else:
            ends += [((x + along * dx) * width, (y + along * dy) * height) for along in (low, high)]
    return np.array(ends).reshape(-1, 2, 2)


_SQUARE = ((1, 0, 0), (-1, 0, 1), (0, 1, 0), (0, -1, 1))  # forms that are positive inside it


def traced_boundary(decision_values: Floats, labels: Ints) -> Floats:
    """Marching squares for any number of classes, in one pass, with regions meeting cleanly in threes.

    An edge whose ends have different winners is crossed where their two values are equal. A cell with two
    crossings joins them, and one with more joins each to their centre.
    """
    width, flat = labels.shape[1], labels.ravel()
    corner = flat[: -width - 1]
    mixed = (corner != flat[1:-width]) | (corner != flat[width:-1]) | (corner != flat[width + 1 :])
    mixed[width - 1 :: width] = False
    cells = mixed.nonzero()[0]
    edges = cells[:, None, None] + _sides(width)  # cells × 4 sides × 2 ends
    rivals = flat.take(edges)
    crossed = (rivals[..., 0] != rivals[..., 1]).ravel().nonzero()[0]
    edges, rivals = edges.reshape(-1, 2).take(crossed, axis=0), rivals.reshape(-1, 2).take(crossed, axis=0)
    # Each end's winner at both ends, less the other end's winner there.
    values = decision_values.take((rivals * np.intp(flat.size))[:, :, None] + edges[:, None]).clip(-1e30, None)
    leads = np.abs(values[:, 0] - values[:, 1], dtype=float) + 1e-300
    if leads.max(initial=0) > 1e29:
        leads[leads.max(axis=1) > 1e29] = 1  # a class is ruled out on one side, so the crossing is only known roughly
    down, across = np.divmod(edges, width)
    ends = across + 1j * down
    crossings = ends[:, 0] + (ends[:, 1] - ends[:, 0]) * (leads[:, 0] / (leads[:, 0] + leads[:, 1]))
    if len(crossings) > 2 * len(cells):
        cell = crossed >> 2
        counts = np.bincount(cell)
        many = (counts > 2).take(cell)
        centres = np.add.reduceat(crossings, counts.cumsum() - counts) / counts
        spokes = np.array([crossings[many], centres.take(cell[many])]).T.ravel()
        crossings = np.concatenate([crossings[~many], spokes])
    return crossings.view(float).reshape(-1, 2, 2)


@lru_cache(maxsize=32)
def _sides(width: int) -> Ints:
    """The ends of a cell's four sides, as steps from its first corner."""
    return np.array([[0, 1], [1, width + 1], [width + 1, width], [width, 0]])
