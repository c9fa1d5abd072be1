"""The histogram method: equal bins over the training range of each feature, and a count in each cell."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import POINT_CELLS, Family, Grid, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.tuning import TUNING, Tuning, best_of, past_the_best
from statpr_core.models.classifiers.voting import TIES, TieRule, VotingClassifier
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

BINS = Parameter(
    "bins",
    phrase("Bins"),
    phrase("How many bins each feature's range is cut into."),
    None,
    int,
    1,
    1000,
    prose=phrase("the number of bins for each feature"),
    rule=phrase("by the least Brier loss on left-out training samples"),
)
CANDIDATES = (2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 26, 32, 45, 64, 90, 128, 180, 256)
FEW = 20  # bins that are tried at any size
TUNED_ROWS = 100_000  # a larger sample is thinned for the choice
PROBES = 5000  # a probe is only a look-up here
SCREENED = 30  # features that are enough to show most cells of a wide histogram empty
# Rounded data often lies on an edge; this keeps it in the upper bin whatever the units.
ON_EDGE = 1e-9


@dataclass(frozen=True, eq=False)
class HistogramClassifier(VotingClassifier):
    """p(x | k) = (rows in x's cell) / (n_k · volume). For decisions, the outermost bins have no outer edge."""

    low: Floats
    span: Floats  # zero for a constant column, which has one bin
    bins: int
    notes: tuple[Note, ...] = ()

    @property
    def chosen(self) -> dict[str, Value]:
        return {BINS.name: self.bins}

    @lazy
    def widths(self) -> Floats:
        return np.where(self.span > 0, self.span / self.bins, np.inf)

    def _indices(self, rows: Floats) -> Ints:
        return ((rows - self.low) / self.widths + ON_EDGE).clip(0, self.bins - 1).astype(np.uint16, order="C")

    def _keys(self, rows: Floats) -> NDArray[Any]:
        """One sortable value for each row's cell: a number where that fits, and otherwise the indices' bytes."""
        n_features = self.sample.n_features
        indices = np.empty(rows.shape, np.uint16)
        for part in chunks(*rows.shape):
            checkpoint()
            indices[part] = self._indices(rows[part])
        if n_features * math.log2(self.bins) < 62:
            return indices @ self.bins ** np.arange(n_features)
        return indices.view(f"V{2 * n_features}")[:, 0]

    @lazy
    def _occupied(self) -> list[tuple[NDArray[Any], Ints]]:
        """Each class's cells and counts. Empty cells are not stored, so any number of features fits."""
        keys = self._keys(self.sample.values)
        return [np.unique(keys[own], return_counts=True) for own in self.sample.slices]

    def votes(self, rows: Floats) -> Floats:
        votes = np.zeros((len(self.priors), len(rows)))
        for part in chunks(len(rows), rows.shape[1], POINT_CELLS):
            keys = self._keys(rows[part])
            for k, (cells, counts) in enumerate(self._occupied):
                if len(cells):
                    at = np.minimum(np.searchsorted(cells, keys), len(cells) - 1)
                    votes[k, part] = counts[at] * (cells[at] == keys)
        return votes

    def grid_scores(self, grid: Grid) -> Floats:
        """With many features, only the nodes whose cell holds a row in a few of them are looked up in all."""
        if self.sample.n_features <= 2 * SCREENED:
            return super().grid_scores(grid)
        few = np.linspace(0, self.sample.n_features - 1, SCREENED).astype(np.intp)
        coarse = replace(self, sample=self.sample.of_columns(few), low=self.low[few], span=self.span[few])
        votes = coarse.votes(Grid(grid.centre[few], grid.across[few], grid.down[few], grid.u, grid.v).points())
        nodes = np.flatnonzero(votes.any(axis=0))
        for part in chunks(len(nodes), self.sample.n_features):
            votes[:, nodes[part]] = self.votes(grid.points_at(nodes[part]))
        return self.scores_of(votes).reshape(-1, len(grid.v), len(grid.u))

    def scores(self, rows: Floats) -> Floats:
        return self.scores_of(self.votes(rows))

    def log_densities(self, rows: Floats) -> Floats:
        position = (rows - self.low) / self.widths
        inside = ((position >= -ON_EDGE) & (position <= self.bins + ON_EDGE)).all(axis=1)
        shares = self.votes(rows) * inside / np.maximum(self.sample.counts, 1)[:, None]
        return log_of(shares) - np.log(self.widths[self.span > 0]).sum()

    def left_out_votes(self, rows: Ints, groups: Ints | None = None) -> Floats:
        """The votes at some training rows without themselves, or without their groups."""
        votes = self.votes(self.sample.values[rows])
        if groups is None:
            return self.less_own_vote(votes, rows)
        cells = np.unique(self._keys(self.sample.values), return_inverse=True)[1]
        pairs = groups.astype(np.int64) * len(cells) + cells
        for k, own in enumerate(self.sample.slices):
            members = np.sort(pairs[own])
            votes[k] -= members.searchsorted(pairs[rows], "right") - members.searchsorted(pairs[rows])
        return votes

    def without_each(self, rows: Ints, chosen: Mapping[str, Value], scales: Floats | None) -> tuple[Floats, Mask]:
        """The bins span each feature's range, so no scale changes them."""
        model, values = replace(self, bins=int(chosen.get(BINS.name) or self.bins)), self.sample.values
        moves_an_edge = np.isin(rows, [values.argmin(axis=0), values.argmax(axis=0)])
        return self.scores_of(model.left_out_votes(rows)), moves_an_edge

    def support(self, point: Floats) -> Support:
        inside = np.flatnonzero(self._keys(self.sample.values) == self._keys(point[None]))
        widths = self.span / self.bins
        low = self.low + self._indices(point) * widths
        low, high = np.minimum(low, point), np.maximum(low + widths, point)
        return Support("bin", (low + high) / 2, np.where(self.span > 0, (high - low) / 2, np.inf), False, inside)

    def terms(self, point: Floats) -> Terms:
        votes = self.votes(point[None])[:, 0]
        return {phrase("Rows in the bin"): votes, phrase("Rows of the class"): self.sample.counts}


def _automatic_bins(model: HistogramClassifier, tuning: Tuning) -> int:
    if not tuning.applies_to(model.sample):
        return max(round(model.sample.n_rows ** (1 / (model.sample.n_features + 2))), 2)
    some = tuning.thinned(model.sample, TUNED_ROWS)
    most = FEW if tuning.as_version_1 else max(FEW, some.n_rows**0.5)
    probes, scores = tuning.probes_of(some, 0 if tuning.as_version_1 else PROBES), []
    for bins in (each for each in CANDIDATES if each <= most):
        votes = replace(model, sample=some, bins=bins).left_out_votes(probes, tuning.groups_of(some))
        scores.append(replace(model, sample=some, sizes=some.counts).scores_of(votes))
        if not (votes.any() or tuning.as_version_1):
            break  # every probe is alone in its cell already
    labels, priors = some.labels[probes], model.priors
    if tuning.as_version_1:
        return best_of(CANDIDATES, scores, labels, priors)
    # The Brier loss alone prefers empty cells, which give the priors, to thin ones, which are too sure but often right.
    return best_of(CANDIDATES, scores, labels, priors, np.where(past_the_best(scores, some, probes, priors), np.inf, 0))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> HistogramClassifier:
    asked, columns = BINS.read(settings), np.ascontiguousarray(sample.values.T)
    low, span = columns.min(axis=1), np.ptp(columns, axis=1)
    model = HistogramClassifier(sample, priors, sample.counts, TieRule.of(sample, priors, settings), low, span, 1)
    bins, notes = _automatic_bins(model, Tuning.of(settings)) if asked is None else int(asked), []
    if asked is None:
        notes.append(Note("auto-bins", "{bins} bins were chosen automatically; each fold chooses its own.", bins=bins))
    if bins ** (features := int(np.count_nonzero(span))) > sample.n_rows:
        notes.append(
            Note(
                "too-many-bins",
                "The histogram has too many cells for the data: {bins}^{features} cells for {rows:,} rows. "
                "In an empty cell the priors decide. Use fewer bins or fewer features.",
                bins=bins,
                features=features,
                rows=sample.n_rows,
            )
        )
    return replace(model, bins=bins, notes=tuple(notes))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    fit, score = 3e-4 + 1e-7 * size.n_rows + 1e-8 * size.cells, 1e-7 * size.n_classes + 1e-8 * size.n_features
    search = 0 if BINS.read(settings) else 10 * (fit + min(size.n_rows, PROBES) * score)
    return Cost(fit, score, search)


HISTOGRAM = Family(
    "histogram",
    phrase("Histogram"),
    _fit,
    (BINS, TIES, TUNING),
    default_space="standardized",
    keeps_rows=True,
    has_posteriors=True,
    has_density=True,
    cost=_cost,
    group=model_groups.LOCAL,
    assumes=phrase("The features are few, so that each cell holds enough rows."),
    prose=phrase("Bayes' rule on histogram density estimates"),
)
