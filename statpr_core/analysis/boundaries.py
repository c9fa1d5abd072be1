"""The lines between decision regions, in steps of the grid on which the classes were scored."""

from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats, Ints

RULED_OUT = -1e29  # a class with a lower value has a prior of zero

Vertex = tuple[float, float, int]  # x, y, and the class beyond the edge that starts there; −1 at the grid's edge


class StraightRegions:
    """The exact regions of values that are linear, from K × 2 × 2 of them at the corners of so many steps.

    A class's region is what is left of the grid when each rival has cut off the side on which it leads.
    """

    def __init__(self, corner_values: Floats, width: int, height: int) -> None:
        # Each form (a, b, c) is a x + b y + c. For so few numbers, tuples are quicker than arrays.
        forms = [
            (k, (right - c) / width, (below - c) / height, c)
            for k, ((c, right), (below, _)) in enumerate(corner_values.tolist())
            if c > RULED_OUT
        ]
        self.polygons: dict[int, list[Vertex]] = {}  # of the classes in sight
        for k, a, b, c in forms:
            polygon: list[Vertex] = [(0, 0, -1), (width, 0, -1), (width, height, -1), (0, height, -1)]
            for rival, rival_a, rival_b, rival_c in forms:
                if rival != k and polygon:
                    polygon = _clipped(polygon, a - rival_a, b - rival_b, c - rival_c, rival, wins_ties=k < rival)
            if polygon:
                self.polygons[k] = polygon

    @property
    def segments(self) -> Floats:
        """The edges between the regions, each once."""
        ends: list[float] = []
        for k, polygon in self.polygons.items():
            x, y, rival = polygon[-1]
            for next_x, next_y, next_rival in polygon:
                if rival > k or (rival >= 0 and rival not in self.polygons):
                    ends += x, y, next_x, next_y
                x, y, rival = next_x, next_y, next_rival
        return np.array(ends, float).reshape(-1, 2, 2)


def _clipped(polygon: list[Vertex], a: float, b: float, c: float, rival: int, *, wins_ties: bool) -> list[Vertex]:
    """The part of a convex polygon in which the lead a x + b y + c over a rival is positive."""
    kept: list[Vertex] = []
    x, y, beyond = polygon[-1]
    lead = a * x + b * y + c
    is_in = lead > 0 or (wins_ties and lead == 0)
    for vertex in polygon:
        next_x, next_y, next_beyond = vertex
        next_lead = a * next_x + b * next_y + c
        if is_in != (is_in := next_lead > 0 or (wins_ties and next_lead == 0)):
            share = lead / (lead - next_lead)
            kept.append((x + share * (next_x - x), y + share * (next_y - y), beyond if is_in else rival))
        if is_in:
            kept.append(vertex)
        x, y, beyond, lead = next_x, next_y, next_beyond, next_lead
    return kept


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
