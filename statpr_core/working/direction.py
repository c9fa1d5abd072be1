"""Fisher's criterion for two classes and any direction in a plane. An angle is in radians, from the first axis."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.messages import phrase
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.models.fisher_axes import require_two_classes

NAMED_DIRECTIONS = {
    "fisher": phrase("Fisher's direction"),
    "principal": phrase("First principal axis"),
    "means": phrase("Line between the means"),
}


@dataclass(frozen=True, eq=False)
class Projected:
    """Two classes on the line t = w · p, where p is a place in the plane."""

    w: Floats  # of unit length
    means: Floats  # m₁, m₂
    scatters: Floats  # s₁², s₂²: sums of squares, with no divisor
    between: float  # (m₁ − m₂)²
    within: float  # s₁² + s₂²
    j: float  # between / within
    threshold: float  # the t of equal posteriors under the pooled variance; NaN if there is none


def unit_vectors(angles: Floats | float) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


class ClassPair:
    """Two classes' training rows in a plane. Keep it while w turns: only `histograms` touches the rows."""

    def __init__(self, results: Results, plane: Plane, first: int = 0, second: int = 1) -> None:
        require_two_classes(results.sample)
        self.classes = [first, second]
        self._flat = results.sample.mapped(plane.as_map, plane.names)
        self._padding = np.eye(len(plane.project), 2)  # a line lies along the first axis
        self.counts, self.priors = self._flat.counts[self.classes], results.priors[self.classes]
        self.means = self._flat.means[self.classes] @ self._padding
        self.scatters = self._padding.T @ np.array([self._flat.scatter(k) for k in self.classes]) @ self._padding
        self.within, self.apart = self.scatters.sum(axis=0), self.means[0] - self.means[1]
        self._divisor = max(self.counts.sum() - 2 * results.project.model.ddof, 1)

    def j(self, angles: Floats | float) -> Floats:
        """Fisher's criterion J(w) = (wᵀ(μ₁ − μ₂))² / (wᵀ S_W w)."""
        w = unit_vectors(angles)
        between, within = np.square(w @ self.apart), np.maximum(((w @ self.within) * w).sum(axis=-1), 0)
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.where(between > 0, between / within, 0.0)

    def curve(self, count: int = 181) -> tuple[Floats, Floats]:
        """Angles from 0 to π, with Fisher's among them so that a narrow peak is not missed, and J at each."""
        angles = np.sort(np.append(np.linspace(0, np.pi, count), self.named["fisher"] % np.pi))
        return angles, self.j(angles)

    @lazy
    def named(self) -> dict[str, float]:
        """The angle of each of NAMED_DIRECTIONS, pointing towards the first class."""
        total = self.within + np.outer(self.apart, self.apart) * self.counts.prod() / self.counts.sum()
        units = np.sqrt(np.where(total.diagonal() > 0, total.diagonal(), 1))
        # The tiny ridge picks the direction of no spread when S_W is singular.
        fisher = np.linalg.solve(self.within / units / units[:, None] + 1e-14 * np.eye(2), self.apart / units) / units
        principal = np.linalg.eigh(total)[1][:, -1]
        directions = (fisher, -principal if principal @ self.apart < 0 else principal, self.apart)
        return {name: float(np.arctan2(w[1], w[0])) for name, w in zip(NAMED_DIRECTIONS, directions, strict=True)}

    def at(self, angle: float) -> Projected:
        w = unit_vectors(angle)
        means, scatters = self.means @ w, np.maximum(self.scatters @ w @ w, 0)
        gap, within, threshold = float(w @ self.apart), float(scatters.sum()), np.nan
        if gap and self.priors.all():
            threshold = means.mean() - within / self._divisor * np.log(self.priors[0] / self.priors[1]) / gap
        return Projected(w, means, scatters, gap**2, within, float(self.j(angle)), float(threshold))

    @lazy
    def places(self) -> list[Floats]:
        """Each class's rows in the plane."""
        return [self._flat.rows_of(k) @ self._padding for k in self.classes]

    def histograms(self, angle: float, bins: int = 40) -> tuple[Floats, Ints]:
        """Edges in t, and each class's counts (2 × bins), which hold every row."""
        along = [places @ unit_vectors(angle) for places in self.places]
        low, high = min(t.min() for t in along), max(t.max() for t in along)
        if high == low:
            low, high = low - max(abs(low), 1) / 2, high + max(abs(low), 1) / 2
        cells = [np.minimum(((t - low) * (bins / (high - low))).astype(np.intp), bins - 1) for t in along]
        return np.linspace(low, high, bins + 1), np.array([np.bincount(each, minlength=bins) for each in cells])
