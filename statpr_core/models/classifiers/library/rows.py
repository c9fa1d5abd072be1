"""A sample as an estimator is given it: in an order, and with labels, that no class's name and no file decides."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, rows_at
from statpr_core.base.messages import Note
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.linear import rows_with_a_prior
from statpr_core.models.classifiers.tuning import seeded_order

FARTHEST = 1e30  # scikit-learn's trees work in float32
GRAIN = 2.0**-24  # of the unit


@dataclass(frozen=True, eq=False)
class Scaling:
    """(x − centre) / unit, which keeps a table in any units within the range that an estimator works in."""

    centre: Floats
    unit: Floats | float

    def __call__(self, rows: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return ((rows - self.centre) / self.unit).clip(-FARTHEST, FARTHEST)


def rounded(values: Floats) -> Floats:
    """Scaled values without their last digits, which the order of a sum decides and an optimizer would magnify."""
    return np.rint(values / GRAIN) * GRAIN


def total_variance(values: Floats) -> float:
    """The sum of the features' variances, to seven digits; 1 if there is none."""
    return float(f"{values.var(axis=0).sum():.7g}") or 1.0


@dataclass(frozen=True, eq=False)
class TrainingRows:
    """The rows that an estimator learns from. Its labels count from 0, over the classes that have rows and a prior."""

    values: Floats
    labels: Ints
    groups: Ints | None
    positions: Ints  # in the sample
    classes: Ints  # the sample's class for each label
    priors: Floats  # of each label
    n_classes: int  # of the sample
    notes: tuple[Note, ...]

    @staticmethod
    def of(sample: Sample, priors: Floats, most_rows: float = np.inf) -> "TrainingRows":
        """Beyond `most_rows`, each class gives a seeded choice of its rows."""
        used = rows_with_a_prior(sample, priors)[0]
        order, notes = seeded_order(used), list[Note]()
        if used.n_rows > most_rows:
            order = order[_places_in_class(used, order) < _quotas(used.counts, most_rows)[used.labels[order]]]
            notes.append(
                Note(
                    "fewer-rows",
                    "To keep a fit to seconds, this model learns from a seeded choice of {count:,} of the {total:,} "
                    "rows. So does each fold.",
                    count=len(order),
                    total=used.n_rows,
                )
            )
        present, first, labels = np.unique(used.labels[order], return_index=True, return_inverse=True)
        classes, wanted = present[first.argsort()], priors[present[first.argsort()]]
        return TrainingRows(
            used.values[order],
            first.argsort().argsort()[labels],
            rows_at(used.groups, order),
            np.flatnonzero(used.counts[sample.labels] > 0)[order],
            classes,
            wanted / wanted.sum() if wanted.any() else np.full(len(classes), 1 / len(classes)),
            len(priors),
            tuple(notes),
        )

    @property
    def counts(self) -> Ints:
        return np.bincount(self.labels)

    @property
    def shares(self) -> Floats:
        return self.counts / len(self.labels)

    @property
    def class_weights(self) -> Floats:
        """What a row of each label weighs, so that its class counts as much as its prior. Rounded, as the rows are."""
        return np.maximum(self.priors / self.shares, 1e-30).astype(np.float32).astype(float)

    @property
    def weights(self) -> Floats:
        return self.class_weights[self.labels]


def _places_in_class(sample: Sample, order: Ints) -> Ints:
    """For each row in this order, how many of its class come before it."""
    starts = np.repeat([own.start for own in sample.slices], sample.counts.astype(int))
    places = np.empty(len(order), int)
    places[sample.labels[order].argsort(kind="stable")] = np.arange(len(order)) - starts
    return places


def _quotas(counts: Floats, total: float) -> Floats:
    """The rows that each class may give: in proportion, with a tenth of the total set aside for the rare ones."""
    return np.maximum(np.floor(counts * total / counts.sum()), np.ceil(total / 10 / len(counts)))
