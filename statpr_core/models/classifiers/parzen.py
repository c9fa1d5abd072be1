"""Parzen windows: p(x | k) is the mean of a kernel placed on each of the class's rows."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import stage
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.base import Classifier, Family, Grid, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.kernel_grid import BINNED_ROWS, BoxTable, gaussian_sums
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex
from statpr_core.models.classifiers.voting import VotingClassifier
from statpr_core.state.settings import ModelSettings, Value

BANDWIDTH = Parameter(
    "bandwidth",
    phrase("Bandwidth h"),
    phrase("The Gaussian kernel's standard deviation, or half the side of the box, in the model's space."),
    None,
    float,
    1e-30,
    1e30,
)
KERNEL = Parameter(
    "kernel", phrase("Kernel"), phrase("The shape of the window."), "gaussian", str, choices=("gaussian", "box")
)
MULTIPLES = 2.0 ** np.array([0, 0.5, -0.5, 1, -1, 1.5, -1.5, -2.25])  # of the rule of thumb, which wins a tie


@dataclass(frozen=True, eq=False)
class GaussianWindows(Classifier):
    """p(x | k) = Σ exp(−|x − row|² / 2h²) / (n_k (2π h²)^(d/2)), summed in logs so that no point is too far."""

    sample: Sample
    priors: Floats
    automatic: bool
    bandwidth: float
    notes: tuple[Note, ...] = ()

    scores_are_joint = True

    @property
    def chosen(self) -> dict[str, Value]:
        return {BANDWIDTH.name: self.bandwidth}

    def log_sums(self, points: Floats, bandwidths: list[float], without: Ints | None = None) -> Floats:
        """For each bandwidth, K × N. `without` names a training row to leave out for each point."""
        sums = np.full((len(bandwidths), len(self.priors), len(points)), -np.inf)
        for k in np.flatnonzero(self.sample.counts).tolist():
            own = self.sample.slices[k]
            with stage(k, len(self.priors)):
                for part, squares in NeighbourIndex(self.sample.values[own]).squared_distances(points):
                    if without is not None:
                        mine = np.flatnonzero(self.sample.labels[without[part]] == k)
                        squares[mine, without[part][mine] - own.start] = np.inf
                    least = np.minimum(squares.min(axis=1), 1e200)
                    squares -= least[:, None]
                    for each, bandwidth in zip(sums, bandwidths, strict=True):
                        rate = -0.5 / bandwidth**2
                        # Smaller terms are lost beside the nearest row's 1, and underflow is slow.
                        terms = np.minimum(squares, -60 / rate)
                        terms *= rate
                        each[k, part] = np.log(np.exp(terms, out=terms).sum(axis=1)) + rate * least
        return sums

    def left_out(self, rows: Ints, bandwidths: list[float]) -> Floats:
        """For each bandwidth, the scores of some training rows without themselves."""
        sizes = self.sample.counts[:, None] - (self.sample.labels[rows] == np.arange(len(self.priors))[:, None])
        weights = log_of(self.priors[:, None] * (sizes > 0) / np.maximum(sizes, 1))
        return self.log_sums(self.sample.values[rows], bandwidths, rows) + weights

    @property
    def _log_scales(self) -> Floats:
        volume = self.sample.n_features * np.log(np.sqrt(2 * np.pi) * self.bandwidth)
        return log_of((self.sample.counts > 0) / np.maximum(self.sample.counts, 1)) - volume

    def log_densities(self, rows: Floats) -> Floats:
        return self.log_sums(rows, [self.bandwidth])[0] + self._log_scales[:, None]

    def scores(self, rows: Floats) -> Floats:
        return self.log_densities(rows) + log_of(self.priors)[:, None]

    def grid_scores(self, grid: Grid) -> Floats:
        sums = gaussian_sums(self.sample.values, self.sample.slices, self.bandwidth, grid)
        return sums + (self._log_scales + log_of(self.priors))[:, None, None]

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        if self.automatic:
            return None
        return self.left_out(np.arange(sample.n_rows), [self.bandwidth])[0], sample.counts[sample.labels] < 2

    def support(self, point: Floats) -> Support:
        """Out to two standard deviations."""
        inside = np.flatnonzero(np.linalg.norm(self.sample.values - point, axis=1) <= 2 * self.bandwidth)
        return Support("window", point, np.full(len(point), 2 * self.bandwidth), True, inside)

    def terms(self, point: Floats) -> Terms:
        sums = np.exp(self.log_sums(point[None], [self.bandwidth])[0, :, 0])
        return {phrase("Kernel sum"): sums, phrase("Rows of the class"): self.sample.counts}


@dataclass(frozen=True, eq=False)
class BoxWindows(VotingClassifier):
    """p(x | k) = (rows within h of x in every coordinate) / (n_k (2h)^d)."""

    index: list[NeighbourIndex]
    bandwidth: float
    notes: tuple[Note, ...] = ()

    @property
    def chosen(self) -> dict[str, Value]:
        return {BANDWIDTH.name: self.bandwidth}

    def votes(self, points: Floats, bandwidth: float) -> Floats:
        return np.array([index.count_in_box(points, bandwidth) for index in self.index])

    def left_out(self, rows: Ints, bandwidths: list[float]) -> Floats:
        points = self.sample.values[rows]
        return np.array([self.scores_of(self.less_own_vote(self.votes(points, h), rows)) for h in bandwidths])

    def scores(self, rows: Floats) -> Floats:
        return self.scores_of(self.votes(rows, self.bandwidth))

    def log_densities(self, rows: Floats) -> Floats:
        shares = self.votes(rows, self.bandwidth) / np.maximum(self.sample.counts, 1)[:, None]
        return log_of(shares) - self.sample.n_features * np.log(2 * self.bandwidth)

    @lazy
    def _table(self) -> BoxTable:
        return BoxTable(self.sample.values, self.sample.slices)

    def grid_scores(self, grid: Grid) -> Floats:
        if self.sample.n_features != 2 or self.sample.n_rows <= BINNED_ROWS or not self._table.serves(grid):
            return super().grid_scores(grid)
        votes = self._table.counts(grid.points(), self.bandwidth)
        return self.scores_of(votes).reshape(-1, len(grid.v), len(grid.u))

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        if self.automatic:
            return None
        return self.left_out(np.arange(sample.n_rows), [self.bandwidth])[0], sample.counts[sample.labels] < 2

    def support(self, point: Floats) -> Support:
        inside = np.flatnonzero(np.abs(self.sample.values - point).max(axis=1) <= self.bandwidth)
        return Support("window", point, np.full(len(point), self.bandwidth), False, inside)

    def terms(self, point: Floats) -> Terms:
        votes = self.votes(point[None], self.bandwidth)[:, 0]
        return {phrase("Rows in the window"): votes, phrase("Rows of the class"): self.sample.counts}


def _rule_of_thumb(sample: Sample) -> float:
    """Scott's σ n^(−1/(d + 4)), with the within-class deviation and the mean class size."""
    n_features = int(np.count_nonzero(sample.total_squares)) or 1  # a constant column is no dimension
    variance = (sample.squares.sum() or sample.total_squares.sum()) / (sample.n_rows * n_features)
    rows = sample.n_rows / np.count_nonzero(sample.counts)
    return float(np.sqrt(variance or 1) * rows ** (-1 / (n_features + 4)))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    asked = BANDWIDTH.read(settings)
    model: GaussianWindows | BoxWindows
    if KERNEL.read(settings) == "box":
        index = [NeighbourIndex(sample.values[own]) for own in sample.slices]
        # A box of half-width √3 σ has the deviation σ.
        model = BoxWindows(sample, priors, sample.counts, asked is None, index, 3**0.5 * _rule_of_thumb(sample))
    else:
        model = GaussianWindows(sample, priors, asked is None, _rule_of_thumb(sample))
    if asked is not None:
        return replace(model, bandwidth=float(asked))
    candidates = [float(f"{h:.3g}") for h in (model.bandwidth * MULTIPLES).clip(BANDWIDTH.least, BANDWIDTH.most)]
    best = candidates[0]
    if tuning.is_tunable(sample):
        probes = tuning.probes_of(sample)
        best = tuning.best_of(candidates, model.left_out(probes, candidates), sample.labels[probes], priors)
    note = Note("auto-bandwidth", "The bandwidth {h:.3g} was chosen automatically; each fold chooses its own.", h=best)
    return replace(model, bandwidth=best, notes=(note,))


PARZEN = Family(
    "parzen",
    phrase("Parzen windows"),
    _fit,
    (BANDWIDTH, KERNEL),
    default_space="standardized",
    parametric=False,
    has_posteriors=True,
    has_density=True,
)
