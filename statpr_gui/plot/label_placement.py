"""Places labels beside their anchors so that none covers another, an arrow or another label's leader line.

Everything is in pixels. A box is its two corners, and a line its two ends: … × 2 × 2.
"""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Mask

NEAR, FAR = (3.5, 10.0, 17.0, 26.0), (3.0, 12.0, 19.0, 28.0, 42.0, 60.0, 85.0, 120.0)  # the gaps that are tried
_WAYS = np.exp(2j * np.pi * np.arange(24) / 24).view(float).reshape(-1, 2)
# What each of these costs, as so many pixels of gap.
_TURNING, _COVERING, _LEADER, _CROSSING = 9.0, 7.0, 6.0, 25.0


@dataclass(frozen=True, eq=False)
class LabelPlace:
    """Where a label is."""

    box: Floats
    leader: Floats | None  # from its anchor to its box, where the label could be taken for another anchor's


def overlaps(boxes: Floats, others: Floats) -> Mask:
    """Whether each box overlaps each of the others, as boxes × others."""
    return np.asarray(((boxes[:, None, 0] < others[:, 1]) & (others[:, 0] < boxes[:, None, 1])).all(axis=2))


def cuts(lines: Floats, boxes: Floats) -> Mask:
    """Lines × boxes: whether a line passes through a box."""
    steps = lines[:, 1] - lines[:, 0]
    times = (boxes - lines[:, None, None, 0]) / np.where(steps == 0, 1e-12, steps)[:, None, None]
    return np.asarray(times.min(axis=2).max(axis=2).clip(0) < times.max(axis=2).min(axis=2).clip(None, 1))


def _crossings(lines: Floats, others: Floats) -> Floats:
    """How many of the others each line crosses."""

    def parts(these: Floats, those: Floats) -> Mask:
        step, to = (these[:, 1] - these[:, 0])[:, None, None], those - these[:, None, None, 0]
        return np.asarray((step[..., 0] * to[..., 1] - step[..., 1] * to[..., 0]).prod(axis=2) < -1e-6)

    return np.asarray((parts(lines, others) & parts(others, lines).T).sum(axis=1), float)


def _distances(boxes: Floats, points: Floats) -> Floats:
    """The distance from each box to each point, as boxes × points."""
    return np.asarray(np.linalg.norm(points - points.clip(boxes[:, None, 0], boxes[:, None, 1]), axis=2))


class LabelPlacer:
    """Gives each label in turn the best free place. Earlier labels never move."""

    def __init__(self, size: Floats, points: Floats, reach: float, lines: Floats) -> None:
        """`size` is the frame's. `points` have markers of radius `reach`, and no label may lie on `lines`."""
        self._size, self._reach, self._lines, self._boxes = size, reach, lines, np.zeros((0, 2, 2))
        self._points = points
        counts = np.histogramdd(points, [np.arange(side + 1) for side in size])[0]
        self._summed = np.pad(counts.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))

    def keep_clear(self, centres: Floats, reach: float) -> None:
        """Keep labels off these places, such as the heads of arrows."""
        self._boxes = np.concatenate([self._boxes, np.stack([centres - reach, centres + reach], axis=1)])

    def beside_point(self, anchor: Floats, size: Floats) -> LabelPlace | None:
        """A label near one of the points, which covers none of them; None where there is no room."""
        near = self._points[(np.abs(self._points - anchor) < size + 2 * NEAR[-1]).all(axis=1)]
        gaps = tuple(gap + self._reach - 2 for gap in NEAR)
        return self._place(anchor, size, np.array([0.3, -0.1]), gaps, near, may_cover=False)

    def beyond_arrow(self, arrow: Floats, size: Floats, heads: Floats) -> LabelPlace | None:
        """A label at an arrow's head, in line with it if that is free. It covers as few points as it can."""
        step = arrow[1] - arrow[0]
        return self._place(arrow[1], size, step / (np.linalg.norm(step) or 1), FAR, heads, may_cover=True)

    def _covered(self, boxes: Floats) -> Floats:
        grown = np.rint(boxes + np.array([[-self._reach], [self._reach]])).clip(0, self._size).astype(int)
        (left, top), (right, bottom) = grown.transpose(1, 2, 0)
        summed = self._summed
        return np.asarray(summed[right, bottom] - summed[left, bottom] - summed[right, top] + summed[left, top])

    def _place(
        self, anchor: Floats, size: Floats, way: Floats, gaps: tuple[float, ...], rivals: Floats, *, may_cover: bool
    ) -> LabelPlace | None:
        ways, gap = np.tile(_WAYS, (len(gaps), 1)), np.repeat(gaps, len(_WAYS))
        touching = anchor + ways * gap[:, None]
        centres = touching + size / 2 * ways / np.abs(ways).max(axis=1, keepdims=True)
        boxes = np.stack([centres - size / 2, centres + size / 2], axis=1)
        covered = self._covered(boxes)
        free = (boxes[:, 0] >= 1).all(axis=1) & (boxes[:, 1] <= self._size - 1).all(axis=1)
        free &= may_cover | (covered == 0)
        free[free] = ~overlaps(boxes[free], self._boxes).any(axis=1) & ~cuts(self._lines, boxes[free]).any(axis=0)
        ways, gap, touching, boxes, covered = (each[free] for each in (ways, gap, touching, boxes, covered))
        leaders = np.stack([anchor + ways * min(gaps[0], self._reach), touching], axis=1)
        rivals = rivals[np.linalg.norm(rivals - anchor, axis=1) > 1e-6]
        is_doubtful = (_distances(boxes, rivals) < 2 * gap[:, None] + 1).any(axis=1)
        has_leader = gap > gaps[0]
        # A leader may leave the clear space round its own anchor, but passes through no other.
        others = self._boxes[_distances(self._boxes, anchor[None])[:, 0] > gaps[0] - 1]
        is_blocked = np.where(has_leader, cuts(leaders, others).any(axis=1), is_doubtful)
        if is_blocked.all():
            return None
        costs = gap + _TURNING * (1 - ways @ way) + _COVERING * np.minimum(covered, 8)
        passed = cuts(leaders, np.stack([rivals - self._reach, rivals + self._reach], axis=1)).sum(axis=1)
        beside = (_distances(boxes, rivals) < 2 * gaps[0]).sum(axis=1)
        costs += has_leader * (_LEADER + _CROSSING * (_crossings(leaders, self._lines) + passed) + _COVERING * beside)
        best = int(np.where(is_blocked, np.inf, costs).argmin())
        self._boxes = np.concatenate([self._boxes, boxes[best : best + 1]])
        if has_leader[best]:
            self._lines = np.concatenate([self._lines, leaders[best : best + 1]])
        return LabelPlace(boxes[best], leaders[best] if has_leader[best] else None)
