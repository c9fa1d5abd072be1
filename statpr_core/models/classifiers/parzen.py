"""Parzen windows: p(x | k) is the mean of a kernel placed on each of the class's rows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint, stage
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Grid, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.kernel_grid import BINNED_ROWS, BoxTable, box_counts, gaussian_sums
from statpr_core.models.classifiers.neighbour_search import TREE_WIDTH, NeighbourIndex
from statpr_core.models.classifiers.tuning import TUNING, Tuning, best_of, left_out_with, probe_count
from statpr_core.models.classifiers.voting import TIES, TieRule, VotingClassifier
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

BANDWIDTH = Parameter(
    "bandwidth",
    phrase("Bandwidth h"),
    phrase("The Gaussian kernel's standard deviation, or half the side of the box, in the model's space."),
    None,
    float,
    1e-30,
    1e30,
    prose=phrase("the bandwidth h"),
    rule=phrase("by the least Brier loss on left-out training samples"),
)
KERNEL = Parameter(
    "kernel",
    phrase("Kernel"),
    phrase("The shape of the window."),
    "gaussian",
    str,
    choices=("gaussian", "box"),
    prose=phrase("the kernel"),
)
MULTIPLES = 2.0 ** np.array([0, 0.5, -0.5, 1, -1, 1.5, -1.5, -2.25])  # of the rule of thumb, which wins a tie
FINER = ((2.0**-3, 3000), (2.0**-3.75, 9000))  # further multiples, each with the rows from which it is tried
TUNED_ROWS = 12_000  # each probe meets every row, so a larger sample is thinned for the choice
ON_EDGE = 1 + 1e-9  # rounded data often lies on a box's edge; this keeps it inside whatever the units


@dataclass(frozen=True, eq=False)
class GaussianWindows(Classifier):
    """p(x | k) = Σ exp(−|x − row|² / 2h²) / (n_k (2π h²)^(d/2)), summed in logs so that no point is too far."""

    sample: Sample
    priors: Floats
    bandwidth: float
    notes: tuple[Note, ...] = ()

    scores_are_joint = True

    @property
    def chosen(self) -> dict[str, Value]:
        return {BANDWIDTH.name: self.bandwidth}

    def log_sums(
        self,
        points: Floats,
        bandwidths: list[float],
        without: Ints | None = None,
        groups: Ints | None = None,
        scales: Floats | None = None,
    ) -> Floats:
        """For each bandwidth, K × N. `without` names a training row to leave out for each point, with its group."""
        sums = np.full((len(bandwidths), len(self.priors), len(points)), -np.inf)
        for k in np.flatnonzero(self.sample.counts).tolist():
            own = self.sample.slices[k]
            with stage(k, len(self.priors)):
                for part, squares in NeighbourIndex(self.sample.values[own]).squared_distances(points, scales):
                    if without is not None:
                        squares[left_out_with(without[part], own, groups)] = np.inf
                    least = np.minimum(squares.min(axis=1), 1e200)
                    squares -= least[:, None]
                    for each, bandwidth in zip(sums, bandwidths, strict=True):
                        rate = -0.5 / bandwidth**2
                        # Smaller terms are lost beside the nearest row's 1, and underflow is slow.
                        terms = np.minimum(squares, -60 / rate)
                        terms *= rate
                        each[k, part] = np.log(np.exp(terms, out=terms).sum(axis=1)) + rate * least
        return sums

    def left_out(
        self, rows: Ints, bandwidths: list[float], groups: Ints | None = None, scales: Floats | None = None
    ) -> Floats:
        """For each bandwidth, the scores of some training rows without themselves, or without their groups."""
        gone = self.sample.labels[rows] == np.arange(len(self.priors))[:, None]
        if groups is not None:
            gone = np.array([left_out_with(rows, own, groups).sum(axis=1) for own in self.sample.slices])
        sizes = self.sample.counts[:, None] - gone
        weights = log_of(self.priors[:, None] * (sizes > 0) / np.maximum(sizes, 1))
        return self.log_sums(self.sample.values[rows], bandwidths, rows, groups, scales) + weights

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

    def without_each(self, rows: Ints, chosen: Mapping[str, Value], scales: Floats | None) -> tuple[Floats, Mask]:
        bandwidth = float(chosen.get(BANDWIDTH.name) or self.bandwidth)
        return self.left_out(rows, [bandwidth], scales=scales)[0], np.zeros(len(rows), bool)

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

    @property
    def _edge(self) -> float:
        return 1 if self.ties.by_position else ON_EDGE

    def votes(self, points: Floats, scales: Floats | None = None) -> Floats:
        half_widths = self.bandwidth * self._edge / (np.ones(1) if scales is None else scales)
        return np.array([index.count_in_box(points, half_widths) for index in self.index])

    def left_out(self, rows: Ints, bandwidths: list[float], groups: Ints | None = None) -> Floats:
        """As for Gaussian windows. One pass over the distances serves every bandwidth."""
        from scipy.spatial.distance import cdist

        votes = np.zeros((len(bandwidths), len(self.priors), len(rows)))
        for k, own in enumerate(self.sample.slices):
            for part in chunks(len(rows), own.stop - own.start):
                checkpoint()
                distances = cdist(self.sample.values[rows[part]], self.sample.values[own], "chebyshev")
                distances[left_out_with(rows[part], own, groups)] = np.inf
                votes[:, k, part] = [np.count_nonzero(distances <= h * self._edge, axis=1) for h in bandwidths]
        return np.array([self.scores_of(each) for each in votes])

    def scores(self, rows: Floats) -> Floats:
        return self.scores_of(self.votes(rows))

    def log_densities(self, rows: Floats) -> Floats:
        shares = self.votes(rows) / np.maximum(self.sample.counts, 1)[:, None]
        return log_of(shares) - self.sample.n_features * np.log(2 * self.bandwidth)

    @lazy
    def _table(self) -> BoxTable:
        return BoxTable(self.sample.values, self.sample.slices)

    def grid_scores(self, grid: Grid) -> Floats:
        sample = self.sample
        if sample.n_features > TREE_WIDTH:
            votes = np.array(
                [box_counts(sample.values[own], self.bandwidth * self._edge, grid).ravel() for own in sample.slices]
            )
        elif sample.n_features == 2 and sample.n_rows > BINNED_ROWS and self._table.serves(grid):
            votes = self._table.counts(grid.points(), self.bandwidth)
        else:
            return super().grid_scores(grid)
        return self.scores_of(votes).reshape(-1, len(grid.v), len(grid.u))

    def without_each(self, rows: Ints, chosen: Mapping[str, Value], scales: Floats | None) -> tuple[Floats, Mask]:
        model = replace(self, bandwidth=float(chosen.get(BANDWIDTH.name) or self.bandwidth))
        votes = model.votes(self.sample.values[rows], scales)
        return self.scores_of(self.less_own_vote(votes, rows)), np.zeros(len(rows), bool)

    def support(self, point: Floats) -> Support:
        inside = np.flatnonzero(np.abs(self.sample.values - point).max(axis=1) <= self.bandwidth * self._edge)
        return Support("window", point, np.full(len(point), self.bandwidth), False, inside)

    def terms(self, point: Floats) -> Terms:
        votes = self.votes(point[None])[:, 0]
        return {phrase("Rows in the window"): votes, phrase("Rows of the class"): self.sample.counts}


def _dimensions(sample: Sample) -> int:
    return int(np.count_nonzero(sample.total_squares)) or 1  # a constant column is no dimension


def _rule_of_thumb(sample: Sample) -> float:
    """Scott's σ n^(−1/(d + 4)), with the within-class deviation and the mean class size."""
    n_features = _dimensions(sample)
    variance = (sample.squares.sum() or sample.total_squares.sum()) / (sample.n_rows * n_features)
    rows = sample.n_rows / np.count_nonzero(sample.counts)
    return float(np.sqrt(variance or 1) * rows ** (-1 / (n_features + 4)))


def _rounded(bandwidth: float) -> float:
    return float(f"{min(max(bandwidth, BANDWIDTH.least), BANDWIDTH.most):.3g}")


def _by_rule_of_thumb(sample: Sample, priors: Floats, settings: ModelSettings) -> GaussianWindows | BoxWindows:
    bandwidth = _rule_of_thumb(sample)
    if KERNEL.read(settings) == "gaussian":
        return GaussianWindows(sample, priors, bandwidth)
    index = [NeighbourIndex(sample.values[own]) for own in sample.slices]
    # A box of half-width √3 σ has the deviation σ.
    return BoxWindows(sample, priors, sample.counts, TieRule.of(sample, priors, settings), index, 3**0.5 * bandwidth)


def _automatic_bandwidth(sample: Sample, priors: Floats, settings: ModelSettings) -> float:
    tuning = Tuning.of(settings)
    if not tuning.applies_to(sample):
        return _rounded(_by_rule_of_thumb(sample, priors, settings).bandwidth)
    some = tuning.thinned(sample, TUNED_ROWS)
    model, probes = _by_rule_of_thumb(some, priors, settings), tuning.probes_of(some)
    finer = [multiple for multiple, rows in FINER if some.n_rows >= rows and not tuning.as_version_1]
    candidates = [_rounded(model.bandwidth * multiple) for multiple in (*MULTIPLES, *finer)]
    best = best_of(candidates, model.left_out(probes, candidates, tuning.groups_of(some)), some.labels[probes], priors)
    # Scott's rate carries the choice to all the rows, but only as far as the class that gains the fewest allows.
    kept = (some.counts / np.maximum(sample.counts, 1))[priors > 0].max()
    return _rounded(best * (kept or 1) ** (1 / (_dimensions(sample) + 4)))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    model = _by_rule_of_thumb(sample, priors, settings)
    if (asked := BANDWIDTH.read(settings)) is not None:
        return replace(model, bandwidth=float(asked))
    best = _automatic_bandwidth(sample, priors, settings)
    note = Note("auto-bandwidth", "The bandwidth {h:.3g} was chosen automatically; each fold chooses its own.", h=best)
    return replace(model, bandwidth=best, notes=(note,))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    score = 2e-6 + size.n_rows * (8e-9 + 5e-11 * size.n_features)
    tuned = min(size.n_rows, TUNED_ROWS)
    search = 0 if BANDWIDTH.read(settings) else probe_count(tuned) * tuned * (6e-8 + 5e-11 * size.n_features)
    return Cost(3e-4 + 2e-7 * size.n_rows + 1e-8 * size.cells, score, search)


PARZEN = Family(
    "parzen",
    phrase("Parzen windows"),
    _fit,
    (BANDWIDTH, KERNEL, TIES, TUNING),
    default_space="standardized",
    keeps_rows=True,
    has_posteriors=True,
    has_density=True,
    cost=_cost,
    group=model_groups.LOCAL,
    assumes=phrase("Each class's density is smooth, of any shape."),
    prose=phrase("Bayes' rule on Parzen-window (kernel) density estimates"),
)
