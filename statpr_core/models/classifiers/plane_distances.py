"""A grid seen from its own plane. However many features there are, a row's distance to a node needs three numbers."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.models.classifiers.base import Grid


@dataclass(frozen=True, eq=False)
class PlaneCoordinates:
    """Orthonormal coordinates, in which node (u, v) is at x = u·along + v·shear and y = v·rise."""

    grid: Grid
    axes: Floats  # 2 × d; the second is zero on a line
    along: float
    shear: float
    rise: float

    @staticmethod
    def of(grid: Grid) -> "PlaneCoordinates":
        along = float(np.linalg.norm(grid.across))
        first = grid.across / (along or 1)
        shear = float(grid.down @ first)
        rest = grid.down - shear * first
        rise = float(np.linalg.norm(rest))
        if rise <= 1e-12 * abs(shear):
            rest, rise = np.zeros_like(rest), 0.0
        return PlaneCoordinates(grid, np.array([first, rest / (rise or 1)]), along, shear, rise)

    def coordinates(self, rows: Floats) -> Floats:
        """3 × N: each row's x, y and distance from the plane."""
        found = np.zeros((3, len(rows)))
        is_slice = rows.shape[1] > (self.along > 0) + (self.rise > 0)
        for part in chunks(*rows.shape):
            centred = rows[part].T - self.grid.centre[:, None]
            found[:2, part] = self.axes @ centred
            if is_slice:
                found[2, part] = np.linalg.norm(centred - self.axes.T @ found[:2, part], axis=0)
        return found

    def nodes(self) -> Floats:
        """len(v) × len(u) × 3, in the same coordinates."""
        u, v = self.grid.u, self.grid.v[:, None]
        nodes = np.zeros((len(v), len(u), 3))
        nodes[..., 0], nodes[..., 1] = u * self.along + v * self.shear, v * self.rise
        return nodes
