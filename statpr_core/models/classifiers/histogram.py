"""The histogram method: equal bins over the training range of each feature, and a count in each cell."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.base import Family, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.voting import VotingClassifier
from statpr_core.state.settings import ModelSettings, Value

BINS = Parameter("bins", phrase("Bins"), phrase("How many bins each feature's range is cut into."), None, int, 1, 1000)
CANDIDATES = (2, 3, 4, 5, 6, 8, 10, 13, 16, 20)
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
        keys, votes = self._keys(rows), np.zeros((len(self.priors), len(rows)))
        for k, (cells, counts) in enumerate(self._occupied):
            if len(cells):
                at = np.minimum(np.searchsorted(cells, keys), len(cells) - 1)
                votes[k] = counts[at] * (cells[at] == keys)
        return votes

    def scores(self, rows: Floats) -> Floats:
        return self.scores_of(self.votes(rows))

    def log_densities(self, rows: Floats) -> Floats:
        position = (rows - self.low) / self.widths
        inside = ((position >= -ON_EDGE) & (position <= self.bins + ON_EDGE)).all(axis=1)
        shares = self.votes(rows) * inside / np.maximum(self.sample.counts, 1)[:, None]
        return log_of(shares) - np.log(self.widths[self.span > 0]).sum()

    def left_out(self, rows: Ints) -> Floats:
        return self.scores_of(self.less_own_vote(self.votes(self.sample.values[rows]), rows))

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        if self.automatic:
            return None
        refit = sample.counts[sample.labels] < 2
        # Only these rows can move the edges.
        refit[sample.values.argmin(axis=0)] = refit[sample.values.argmax(axis=0)] = True
        return self.left_out(np.arange(sample.n_rows)), refit

    def support(self, point: Floats) -> Support:
        inside = np.flatnonzero(self._keys(self.sample.values) == self._keys(point[None]))
        widths = self.span / self.bins
        low = self.low + self._indices(point) * widths
        low, high = np.minimum(low, point), np.maximum(low + widths, point)
        return Support("bin", (low + high) / 2, np.where(self.span > 0, (high - low) / 2, np.inf), False, inside)

    def terms(self, point: Floats) -> Terms:
        votes = self.votes(point[None])[:, 0]
        return {phrase("Rows in the bin"): votes, phrase("Rows of the class"): self.sample.counts}


def _automatic_bins(model: HistogramClassifier) -> int:
    sample = model.sample
    if not tuning.is_tunable(sample):
        return max(round(sample.n_rows ** (1 / (sample.n_features + 2))), 2)
    probes = tuning.probes_of(sample)
    scores = (replace(model, bins=bins).left_out(probes) for bins in CANDIDATES)
    return tuning.best_of(CANDIDATES, scores, sample.labels[probes], model.priors)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> HistogramClassifier:
    asked, columns = BINS.read(settings), np.ascontiguousarray(sample.values.T)
    low, span = columns.min(axis=1), np.ptp(columns, axis=1)
    model = HistogramClassifier(sample, priors, sample.counts, asked is None, low, span, 1)
    bins, notes = _automatic_bins(model) if asked is None else int(asked), []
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


HISTOGRAM = Family(
    "histogram",
    phrase("Histogram"),
    _fit,
    (BINS,),
    default_space="standardized",
    parametric=False,
    has_posteriors=True,
    has_density=True,
)
