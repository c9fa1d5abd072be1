"""Sums of kernels on a grid, for drawing. They are right to about a grid step; no reported figure uses them."""

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex
from statpr_core.models.classifiers.plane_distances import PlaneCoordinates

CUTOFF = -340.0  # of an exponent, so that a product of two factors is still a normal float
BINS_PER_BANDWIDTH = 4
MOST_BINS = 500, 2000  # along a side: for few rows, and for so many that summing them one by one is slower still
BINNED_ROWS = 1500
TABLE_BINS = 400


def gaussian_sums(rows: Floats, slices: list[slice], bandwidth: float, grid: Grid) -> Floats:
    """ln Σ exp(−|x − row|² / 2h²) over each class's rows, K × len(v) × len(u).

    In the plane's orthonormal coordinates the kernel is a product of a factor in x and one in y, so the sum is a
    matrix product. A sheared grid has its rows at fixed y, and is interpolated along x.
    """
    flat = PlaneCoordinates.of(grid)
    places, nodes = flat.coordinates(rows) / bandwidth, flat.nodes() / bandwidth
    wanted, y = nodes[..., 0], nodes[:, 0, 1]
    low, extent = wanted.min(), np.ptp(wanted)
    sheared = np.ptp(wanted[:, 0]) > 1e-9 * extent
    x = np.linspace(low, low + extent, int(min(4 * extent + 8, 3 * len(grid.u)))) if sheared else wanted[0]
    heights = -0.5 * places[2] ** 2
    top = heights.max()
    weights = _exp(heights - top, CUTOFF)
    bins = np.ptp(places[:2], axis=1) * BINS_PER_BANDWIDTH + 3
    binned = len(rows) > BINNED_ROWS and bins.max() <= np.clip(5 * np.sqrt(len(rows) / len(slices)), *MOST_BINS)
    sums, log_units = np.zeros((2, len(slices), len(y), len(x)))
    for k, own in enumerate(slices):
        if own.stop > own.start:
            sums[k], log_units[k] = (_binned if binned else _direct)(places[:2, own], weights[own], x, y)
    logs = np.log(np.maximum(sums, 1e-300)) + log_units + top
    # A sum below its floor may have lost its digits, which matters if that class could lead. A bin's error grows with
    # the distance, so there the floor does not fall outside a class.
    floors = log_units * (not binned) + (top + CUTOFF + 30)
    far = floors > np.where(logs < floors, -np.inf, logs).max(axis=0)
    if sheared:
        position = (wanted - low) / extent * (len(x) - 1)
        left = np.minimum(position.astype(np.intp), len(x) - 2)
        share, left = position - left, left + len(x) * np.arange(len(y))[:, None]
        logs, far = logs.reshape(len(logs), -1), far.reshape(len(logs), -1)
        far = far.take(left, axis=1) | far.take(left + 1, axis=1)
        logs = logs.take(left, axis=1) * (1 - share) + logs.take(left + 1, axis=1) * share
    for k, own in enumerate(slices):
        if own.stop > own.start and far[k].any():
            # So far out, a class's nearest row outweighs all its others.
            logs[k, far[k]] = -0.5 * NeighbourIndex(places[:, own].T).nearest(nodes[far[k]], 1)[0][:, 0] ** 2
    return logs


def _exp(exponents: Floats, least: float) -> Floats:
    values = np.exp(np.maximum(exponents, least))
    values *= exponents > least
    return values


def _factors(nodes: Floats, centres: Floats, nearest: Floats, variance: float = 1) -> Floats:
    """The kernel's factors along one axis, as shares of the factor at each node's `nearest` squared distance."""
    exponents = nodes[:, None] - centres
    exponents *= exponents
    exponents -= nearest[:, None]
    exponents *= -0.5 / variance
    return _exp(exponents, CUTOFF)


def _outside(nodes: Floats, centres: Floats) -> Floats:
    """Each node's squared distance from the range of the centres."""
    return np.square(nodes - nodes.clip(centres.min(), centres.max()))


def _direct(places: Floats, weights: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The sums, and the logarithms of their units. In those, they do not underflow merely by lying far off."""
    sums, across, down = np.zeros((len(y), len(x))), _outside(x, places[0]), _outside(y, places[1])
    for part in chunks(len(weights), len(x) + len(y)):
        checkpoint()
        sums += (_factors(y, places[1, part], down) * weights[part]) @ _factors(x, places[0, part], across).T
    return sums, -0.5 * (down[:, None] + across)


def _binned(places: Floats, weights: Floats, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """As `_direct`, with each row shared among the four corners of its bin."""
    low = places.min(axis=1)
    position = (places - low[:, None]) * BINS_PER_BANDWIDTH
    index = position.astype(np.intp)
    (right, up), (width, height) = position - index, index.max(axis=1) + 2
    cells = (index[1] * width + index[0]) + np.array([[0], [1], [width], [width + 1]])
    shares = (weights * np.array([1 - up, up]))[:, None] * np.array([1 - right, right])
    table = np.bincount(cells.ravel(), shares.ravel(), width * height).reshape(height, width)
    # Sharing a row has already spread it by a variance of step² / 6.
    variance = 1 - 1 / (6 * BINS_PER_BANDWIDTH**2)
    columns, lines = low[0] + np.arange(width) / BINS_PER_BANDWIDTH, low[1] + np.arange(height) / BINS_PER_BANDWIDTH
    across, down = _outside(x, columns), _outside(y, lines)
    sums = _factors(y, lines, down, variance) @ table @ _factors(x, columns, across, variance).T / variance
    return sums, (-0.5 / variance) * (down[:, None] + across)


def box_counts(rows: Floats, half_width: float, grid: Grid) -> Floats:
    """How many rows lie within the half-width of each node in every feature, len(v) × len(u).

    A row's box meets each line of the grid in one interval, so no row is compared with every node.
    """
    order = grid.u.argsort()
    u, v = grid.u[order], grid.v
    reach = np.abs(grid.across) * np.abs(u).max() + np.abs(grid.down) * np.abs(v).max()
    steps = np.zeros((len(v), len(u) + 1))
    for part in chunks(*rows.shape):
        offsets = rows[part] - grid.centre
        offsets = offsets[(np.abs(offsets) - reach <= half_width).all(axis=1)]
        cutting = (np.abs(offsets) + reach > half_width).any(axis=0) & (reach > 0)
        offsets, across, down = offsets[:, cutting], grid.across[cutting], grid.down[cutting]
        # A feature that does not move along a line allows all of it or none, as a very slow one would.
        across = np.where(np.abs(across) > 1e-150, across, 1e-150)
        radii = half_width / np.abs(across)
        for line, height in zip(steps, v, strict=True):
            checkpoint()
            middles = (offsets - height * down) / across
            first = u.searchsorted((middles - radii).max(axis=1, initial=-np.inf))
            last = np.maximum(u.searchsorted((middles + radii).min(axis=1, initial=np.inf), "right"), first)
            line += np.bincount(first, minlength=len(line)) - np.bincount(last, minlength=len(line))
    return steps.cumsum(axis=1)[:, order.argsort()]


class BoxTable:
    """Cumulative counts of rows of two features, from which a box's count is four look-ups."""

    def __init__(self, rows: Floats, slices: list[slice]) -> None:
        self.low = rows.min(axis=0)
        self.step = np.maximum(np.ptp(rows, axis=0), 1e-100) / TABLE_BINS
        index = np.minimum(((rows - self.low) / self.step).astype(np.intp), TABLE_BINS - 1) + 1
        side = TABLE_BINS + 1
        cells = index[:, 0] * side + index[:, 1]
        counts = np.array([np.bincount(cells[own], minlength=side**2) for own in slices], np.int32)
        self.table = counts.reshape(-1, side, side).cumsum(axis=1, dtype=np.int32).cumsum(axis=2, dtype=np.int32)

    def serves(self, grid: Grid) -> bool:
        """Whether its bins are no coarser than the grid."""
        reach = np.abs(grid.across) * np.ptp(grid.u) / len(grid.u) + np.abs(grid.down) * np.ptp(grid.v) / len(grid.v)
        return bool((self.step <= reach).all())

    def counts(self, points: Floats, half_width: float) -> Floats:
        (left, bottom), (right, top) = (
            np.rint((points + side - self.low) / self.step).clip(0, TABLE_BINS).astype(np.intp).T
            for side in (-half_width, half_width)
        )
        at = self.table
        return (at[:, right, top] - at[:, left, top] - at[:, right, bottom] + at[:, left, bottom]).astype(float)
