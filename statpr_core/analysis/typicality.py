"""A row's squared Mahalanobis distance from a class, and its typicality: the chance that a member lies as far out.

Covariances are unbiased and never shrunk, which is what makes the distances' distributions known.
"""

from abc import ABC, abstractmethod

import numpy as np

from statpr_core.analysis.model_inputs import independent_rows, measured_part
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import CovarianceFactor, LowRankFactor, dense_factor
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample

SPARE_ROWS = 5  # beyond d for the pooled covariance, and beyond 2d for a class's own
RANKED = Note("ranked", "D² uses the pooled variances alone, and the typicality is a rank among the training rows.")

Measured = tuple[Floats, Floats]  # each row's squared distance and typicality


class ClassDistances(ABC):
    """Measures rows against the classes of a sample. `classes` names one class for each row."""

    def __init__(self, columns: Ints, sample: Sample, factors: list[CovarianceFactor], units: Ints) -> None:
        self.columns, self.sample, self.factors = columns, sample, factors  # the sample is of those columns
        self.units = units  # of each class: its groups, or else its rows

    @abstractmethod
    def _typicality_of_new(self, squared: Floats, classes: Ints) -> Floats: ...

    @abstractmethod
    def of_training(self, classes: Ints) -> Measured:
        """The sample's own rows, allowing for their part in the means and covariances."""

    @abstractmethod
    def of_left_out(self, classes: Ints) -> Measured:
        """The rows of a sample without groups, each against the means and covariances of the others."""

    def of_new(self, rows: Floats, classes: Ints) -> Measured:
        """Rows that are not in the sample, with all of its features."""
        squared = self.squared(rows if len(self.columns) == rows.shape[1] else rows[:, self.columns], classes)
        return squared, self._typicality_of_new(squared, classes)

    def squared(self, rows: Floats, classes: Ints, metrics: Ints | None = None) -> Floats:
        """D² of rows of the measured columns, under the covariance of `metrics`, or else of `classes`."""
        squared, metrics = np.full(len(rows), np.nan), classes if metrics is None else metrics
        for part in chunks(len(rows) * bool(len(self.columns)), min(rows.shape[1], 512), 1 << 19):
            checkpoint()
            apart = rows[part] - self.sample.means[classes[part]]
            for k in np.flatnonzero(np.bincount(metrics[part])).tolist():
                own = metrics[part] == k
                with np.errstate(over="ignore", invalid="ignore"):
                    white = self.factors[k].whiten(apart[own])
                    squared[part][own] = np.einsum("ij,ij->i", white, white)
        squared[self.sample.counts[classes] == 0] = np.nan
        return squared


class GaussianDistances(ClassDistances):
    """Distances under full covariances, whose distribution for Gaussian classes is exact: F for a new row, and
    beta for a training row. A class has its own covariance where `is_own`, and the pooled one elsewhere.
    """

    def __init__(
        self, columns: Ints, sample: Sample, pooled: CovarianceFactor, own: dict[int, CovarianceFactor], units: Ints
    ) -> None:
        super().__init__(columns, sample, [own.get(k, pooled) for k in range(len(units))], units)
        self.is_own = np.isin(np.arange(len(units)), list(own))
        self.freedoms = np.where(self.is_own, sample.counts - 1, sample.pooled_divisor(1))

    def _typicality_of_new(self, squared: Floats, classes: Ints) -> Floats:
        # Replicates say less about a covariance than as many independent rows would.
        freedoms = np.where(self.is_own, self.units - 1, self.units.sum() - np.count_nonzero(self.units))
        return self._f_tail(squared, self.units[classes], freedoms[classes])

    def _f_tail(self, squared: Floats, counts: Floats | Ints, freedoms: Floats) -> Floats:
        from scipy.special import fdtrc

        d = len(self.columns)
        left = freedoms - d + 1
        return np.asarray(fdtrc(d, left, squared * (counts / (counts + 1) * left / (freedoms * d))))

    def _greatest(self, classes: Ints | int) -> Floats:
        """The largest D² that a training row can have from its own class."""
        counts = self.sample.counts[classes]
        return self.freedoms[classes] * ratio(np.where(counts > 1, counts - 1, np.nan), counts)

    def member_typicality(self, squared: Floats, classes: Ints) -> Floats:
        """The typicality of training rows in their own classes."""
        from scipy.special import betainc

        d, share = len(self.columns), np.minimum(squared / self._greatest(classes), 1)
        return np.asarray(betainc((self.freedoms[classes] - d) / 2, d / 2, 1 - share))

    def member_distance(self, k: int, typicality: Floats | float) -> Floats:
        """The D² at which a training row of class k has this typicality."""
        from scipy.special import betaincinv

        d = len(self.columns)
        return np.asarray(self._greatest(k) * (1 - betaincinv((self.freedoms[k] - d) / 2, d / 2, typicality)))

    def of_training(self, classes: Ints) -> Measured:
        squared, typicality = self.squared(self.sample.values, classes), np.empty(len(classes))
        for part in chunks(len(classes)):
            own = classes[part] == self.sample.labels[part]
            typicality[part][own] = self.member_typicality(squared[part][own], classes[part][own])
            typicality[part][~own] = self._typicality_of_new(squared[part][~own], classes[part][~own])
        return squared, typicality

    def of_left_out(self, classes: Ints) -> Measured:
        """By Sherman and Morrison's formula: a row with residual r takes r rᵀ n / (n − 1) out of the scatter."""
        sample, labels = self.sample, self.sample.labels
        squared, residual = self.squared(sample.values, classes), self.squared(sample.values, labels, classes)
        means = np.array([self.squared(sample.means, np.full(len(sample.means), k)) for k in range(len(sample.means))])
        product = (squared + residual - means[classes, labels]) / 2  # of the residual and the way from that mean
        counts, is_member = sample.counts[labels], classes == labels
        weight = ratio(counts, counts - 1)
        is_inside = (is_member | ~self.is_own[classes]) & (counts > 1)
        before = self.freedoms[classes]
        after = before - is_inside
        with np.errstate(over="ignore"):
            lifted = squared + weight * product**2 / np.maximum(before - weight * residual, 1e-12)
            squared = np.where(is_inside, lifted * after / before, squared) * np.where(is_member, weight**2, 1)
        return squared, self._f_tail(squared, sample.counts[classes] - is_member, after)


class RankedDistances(ClassDistances):
    """For rows too few for a covariance: distances under the pooled variances alone. The typicality is the share of
    the training rows that lie as far from their own class, when each is left out with its group.
    """

    def __init__(self, columns: Ints, sample: Sample, units: Ints) -> None:
        if len(columns) and not (varies := sample.squares.any(axis=0)).all():
            columns, sample = columns[varies], sample.of_columns(np.flatnonzero(varies))
        variances = sample.pooled_variances(1) if len(columns) else np.zeros(0)
        super().__init__(columns, sample, [LowRankFactor(variances)] * len(units), units)

    @lazy
    def _reference(self) -> Floats:
        scaled = self._without_own_group(self.sample.labels)[1]
        return np.sort(scaled[~np.isnan(scaled)])

    def _ranked(self, scaled: Floats) -> Floats:
        count = len(self._reference)
        farther = count - np.searchsorted(self._reference, scaled * (1 - 1e-12))
        return np.where(np.isnan(scaled) | (not count), np.nan, (1 + farther) / (1 + count))

    def _typicality_of_new(self, squared: Floats, classes: Ints) -> Floats:
        return self._ranked(squared * (self.units / (self.units + 1))[classes])

    def of_training(self, classes: Ints) -> Measured:
        return self.squared(self.sample.values, classes), self.of_left_out(classes)[1]

    def of_left_out(self, classes: Ints) -> Measured:
        squared, scaled = self._without_own_group(classes)
        return squared, self._ranked(scaled)

    def _without_own_group(self, classes: Ints) -> tuple[Floats, Floats]:
        """D², and D² n / (n + 1), which allows for the error of a mean of n."""
        sample = self.sample
        squared, scaled = np.full((2, sample.n_rows), np.nan)
        if not len(self.columns):
            return squared, scaled
        within = sample.squares.sum(axis=0)
        for held in rows_by_group(sample):
            checkpoint()
            labels, residuals = sample.labels[held], sample.residuals[held]
            counts, units, means = sample.counts.copy(), self.units.copy(), sample.means.copy()
            squares = within - np.square(residuals).sum(axis=0)
            for k in set(labels.tolist()):
                own = residuals[labels == k]
                counts[k], units[k] = counts[k] - len(own), units[k] - 1
                shift = own.sum(axis=0) / max(counts[k], 1)
                means[k] -= shift
                squares -= counts[k] * np.square(shift)
            variances = np.maximum(squares, 1e-12 * within) / max(counts.sum() - np.count_nonzero(counts), 1)
            wanted = classes[held]
            found = (np.square(sample.values[held] - means[wanted]) / variances).sum(axis=1)
            squared[held] = np.where(counts[wanted] > 0, found, np.nan)
            scaled[held] = squared[held] * (units / (units + 1))[wanted]
        return squared, scaled


def rows_by_group(sample: Sample) -> list[Ints]:
    """The rows of each group; without groups, each row alone."""
    groups = np.arange(sample.n_rows) if sample.groups is None else sample.groups
    order = np.argsort(groups, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(groups[order])) + 1)


def class_distances(inputs: Sample, *, pooled: bool) -> ClassDistances:
    """The fullest measure that there are rows for. Unless `pooled`, a class with enough has its own covariance."""
    (columns, sample), n_classes = measured_part(inputs), len(inputs.classes)
    d, units = len(columns), np.bincount(inputs.labels[independent_rows(inputs)], minlength=n_classes)
    has_rows = d and units.sum() - np.count_nonzero(units) >= d + SPARE_ROWS
    if not has_rows or (shared := dense_factor(sample.within / sample.pooled_divisor(1))) is None:
        return RankedDistances(columns, sample, units)
    large = [] if pooled else np.flatnonzero(units > 2 * d + SPARE_ROWS).tolist()
    factors = {k: dense_factor(sample.scatter(k) / (sample.counts[k] - 1)) for k in large}
    return GaussianDistances(columns, sample, shared, {k: own for k, own in factors.items() if own}, units)
