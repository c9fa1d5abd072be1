"""What the linear machines share: scores that are weighted sums, and the standardized rows that they learn from."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks, read_only
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.affine import Linear
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Grid, Terms, log_of
from statpr_core.models.classifiers.forms import LinearForm
from statpr_core.models.cost import Size

NEGLIGIBLE = 1e-12  # of the largest variance: an axis of a wide table with less is only rounding error
RESOLVED = 1e-5  # and one with less than this keeps its digits only if it is formed
MOST_TOGETHER = 60_000  # rows × coefficients


@dataclass(frozen=True, eq=False)
class LinearClassifier(Classifier):
    """score_k = weights_k · (x − centre) + offsets_k + log_priors_k."""

    weights: Floats  # K × d
    centre: Floats
    offsets: Floats
    log_priors: Floats  # without posteriors: 0, or −inf for a class that is ruled out
    notes: tuple[Note, ...] = ()

    def scores(self, rows: Floats) -> Floats:
        scores = np.empty((len(self.weights), len(rows)))
        for part in chunks(len(rows), len(self.centre)):
            scores[:, part] = self.weights @ (rows[part] - self.centre).T
        scores += (self.offsets + self.log_priors)[:, None]
        return scores

    def grid_scores(self, grid: Grid) -> Floats:
        centre, across, down = (np.array([grid.centre - self.centre, grid.across, grid.down]) @ self.weights.T)[
            ..., None
        ]
        centre += (self.offsets + self.log_priors)[:, None]
        return (centre + down * grid.v)[:, :, None] + (across * grid.u)[:, None]

    @property
    def as_linear(self) -> LinearForm:
        return LinearForm(self.weights, self.offsets - self.weights @ self.centre, self.log_priors)

    def terms(self, point: Floats) -> Terms:
        return {phrase("Weighted sum"): self.weights @ point, phrase("Constant"): self.as_linear.constants}


class Design:
    """A sample's usable features, standardized and turned to their principal axes, after a constant 1.

    Turning changes no length, so no penalty and no perceptron. It leaves a wide table fewer axes than rows.
    Coefficients on these axes have the constant first.
    """

    def __init__(self, sample: Sample, ddof: int, *, turns: bool = True) -> None:
        """Without `turns` only a wide table is turned. That is quicker, for a model that does not iterate."""
        self.sample, (columns, self.notes) = sample, sample.usable
        self.columns = used = np.arange(sample.n_features) if columns is None else columns
        self.deviations = np.sqrt(sample.total_squares / max(sample.n_rows - ddof, 1))
        self.is_wide, inverse = len(used) >= sample.n_rows, np.zeros(sample.n_features)
        inverse[used] = 1 / self.deviations[used]
        if not self.is_wide:
            axes, units = np.zeros((len(used), sample.n_features)), self.deviations[used]
            if turns:
                total = sample.total if columns is None else sample.of_columns(columns).total
                axes[:, used] = np.linalg.eigh(total / units / units[:, None])[1].T / units
            else:
                axes[range(len(used)), used] = 1 / units
            self.to_axes = Linear((axes,))  # of x − mean
            return
        scaled = sample.centred()
        scaled *= inverse
        checkpoint()
        squares, turn = np.linalg.eigh(scaled @ scaled.T)
        checkpoint()
        real = squares > NEGLIGIBLE * squares[-1]
        sizes, turn = np.sqrt(squares[real])[:, None], turn[:, real].T
        if squares[real][0] > RESOLVED * squares[-1]:
            # The axes are mixtures of the rows, and need not be formed.
            self.to_axes = Linear((inverse, scaled, turn / sizes))
            self.rows = np.vstack([np.ones(sample.n_rows), sizes * turn])
        else:
            self.to_axes = Linear((turn / sizes @ scaled * inverse,))

    @lazy
    def axes(self) -> Floats:
        """The matrix of `to_axes`."""
        *first, last = self.to_axes.factors
        return Linear(tuple(first)).transposed(np.asarray(last))

    @lazy
    def rows(self) -> Floats:
        """(1 + axes) × N, a column for each row."""
        sample, rows = self.sample, np.ones((1 + len(self.axes), self.sample.n_rows))
        for part in chunks(sample.n_rows, min(sample.n_features, 256)):
            rows[1:, part] = self.axes @ (sample.values[part] - sample.mean).T
        return rows

    def classifier(self, coefficients: Floats, log_priors: Floats, *notes: Note) -> LinearClassifier:
        """The classifier of the sample's features that has these coefficients, K × (1 + axes)."""
        weights = self.to_axes.transposed(coefficients[:, 1:])
        return LinearClassifier(weights, self.sample.mean, coefficients[:, 0], log_priors, (*self.notes, *notes))

    def coefficients_of(self, model: LinearClassifier) -> Floats:
        """The nearest coefficients to a classifier's."""
        offsets = model.offsets + model.weights @ (self.sample.mean - model.centre)
        return np.column_stack([offsets, self.to_axes(model.weights * self.deviations**2)])

    def unturned(self, vectors: Floats) -> Floats:
        """Rows or coefficients on the standardized features themselves, with the constant still first."""
        return np.concatenate([vectors[..., :1], vectors[..., 1:] @ self.axes * self.deviations], axis=-1)


def class_weights(sample: Sample, priors: Floats) -> Floats:
    """What a row of each class weighs, so that the class counts as much as its prior. It is 1 at the sample's own."""
    present = np.where(sample.counts > 0, priors, 0)
    return present / (present.sum() or 1) * sample.n_rows / np.maximum(sample.counts, 1)


def rows_with_a_prior(sample: Sample, priors: Floats) -> tuple[Sample, Floats]:
    """The sample without the classes of zero prior, and the `log_priors` of a model that has no posteriors."""
    counts: Mask = sample.counts * priors > 0
    if counts.any() and sample.counts[~counts].any():
        sample = sample.subset(counts[sample.labels])
    return sample, log_of(1.0 * counts)


def fold_subsets(sample: Sample, folds: Ints) -> Floats | None:
    """Folds × N, with 1 for the rows that each fold learns from; None unless they can be fitted side by side."""
    if not can_fit_together(Size(sample.n_rows, sample.n_features, len(sample.classes))):
        return None
    return _subsets(folds.astype(np.uint8).tobytes(), sample.counts.astype(float).tobytes())


@lru_cache(maxsize=2)
def _subsets(folds: bytes, counts: bytes) -> Floats | None:
    """They are the same in every frame of a drag."""
    parts, ends = np.frombuffer(folds, np.uint8), np.frombuffer(counts).cumsum().astype(int)
    subsets = read_only(1.0 * (parts != np.arange(int(parts.max()) + 1)[:, None]))
    return subsets if all(own.any(axis=1).all() for own in np.split(subsets, ends[:-1], axis=1)) else None


def held_out_sums(coefficients: Floats, rows: Floats, folds: Ints) -> Floats:
    """K × N: each row's weighted sums, by the coefficients of the fit that left it out. Those are folds × K × width."""
    every = (coefficients.swapaxes(0, 1) @ rows).reshape(coefficients.shape[1], -1)
    return every.take(folds.astype(np.intp) * len(folds) + np.arange(len(folds)), axis=1)


def can_fit_together(size: Size) -> bool:
    """Whether a drag's folds are small enough to be fitted side by side."""
    count = (size.n_classes - 1) * (size.n_features + 1)
    return size.n_features < size.n_rows and count * size.n_rows <= MOST_TOGETHER


def design_seconds(size: Size) -> float:
    """What a Design's axes take, given the moments."""
    rank = min(size.n_rows, size.n_features)
    return 1e-4 + 2e-8 * size.n_features * rank + 4e-10 * size.n_features * rank**2


def scoring_seconds(size: Size) -> float:
    return 3e-9 * size.n_classes + size.n_features * (2e-9 + 1e-10 * size.n_classes)
