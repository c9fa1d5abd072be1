"""Figures from a confusion matrix. 0/0 is NaN, which is shown as undefined and never as 0."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.messages import phrase

RATES = {
    "recall": (phrase("Recall"), "TP / (TP + FN)"),
    "precision": (phrase("Precision"), "TP / (TP + FP)"),
    "false_positive_rate": (phrase("False-positive rate"), "FP / (FP + TN)"),
    "specificity": (phrase("Specificity"), "TN / (FP + TN)"),
    "f1": (phrase("F1"), "2 TP / (2 TP + FP + FN)"),
    "accuracy": (phrase("Accuracy"), "(TP + TN) / N"),
    "kappa": (phrase("Kappa"), "(pₒ − pₑ) / (1 − pₑ)"),
}
BINARY_RATES = {
    "sensitivity": (phrase("Sensitivity"), RATES["recall"][1]),
    "specificity": RATES["specificity"],
    "ppv": (phrase("PPV"), RATES["precision"][1]),
    "npv": (phrase("NPV"), "TN / (TN + FN)"),
}


def ratio(top: ArrayLike, bottom: ArrayLike) -> Floats:
    return np.divide(top, np.where(bottom, bottom, np.nan))


@dataclass(frozen=True, eq=False)
class Metrics:
    """A confusion matrix and its figures. It holds counts, or after `at_priors` shares of all rows."""

    confusion: NDArray[Any]  # rows actual, columns predicted
    rejected: Ints | None = None  # for each actual class; these rows are not in the matrix

    @staticmethod
    def count(decided_by_class: list[Ints], rejecting: bool = False) -> "Metrics":
        """Count a confusion matrix from the decisions on each class's rows."""
        classes = len(decided_by_class)
        counts = np.array([_tally(decided, classes + 1) for decided in decided_by_class])
        return Metrics(counts[:, :classes], counts[:, classes] if rejecting else None)

    def at_priors(self, priors: Floats) -> "Metrics":
        """The figures to expect at other priors.

        With each class weighted by its prior: accuracy is Σ P_k recall_k, and precision follows Bayes' rule.
        If a class with a prior has no rows, every figure is undefined.
        """
        weights = np.where(priors > 0, ratio(priors, self.class_sizes), 0)
        # On a binary grid, sums of the cells are exact, so that a margin of nothing stays 0.
        return Metrics(np.rint(self.confusion * weights[:, None] * 2.0**52) / 2.0**52)

    @lazy
    def _sum(self) -> float:
        total: float = self.confusion.sum().item()
        return total

    @property
    def total(self) -> int:
        """The number of rows that were decided."""
        return int(self._sum)

    @property
    def errors(self) -> int:
        return self.total - int(self.confusion.trace())

    @property
    def rejected_total(self) -> int:
        return 0 if self.rejected is None else int(self.rejected.sum())

    @property
    def class_sizes(self) -> Ints:
        """The rows of each actual class, with the rejected ones."""
        return self.confusion.sum(axis=1) + (0 if self.rejected is None else self.rejected)

    @lazy
    def accuracy(self) -> float:
        return float(self.confusion.trace()) / self._sum if self._sum else np.nan

    @property
    def baseline_accuracy(self) -> float:
        """The accuracy of always deciding the largest class."""
        return float(self.confusion.sum(axis=1).max()) / self._sum if self._sum else np.nan

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that have rows."""
        recalls = self.per_class["recall"][self.confusion.any(axis=1)]
        return float(recalls.mean()) if len(recalls) else np.nan

    def mean_loss(self, losses: Floats) -> float:
        """The mean loss of a decided row, for a matrix of losses that is laid out as this one."""
        return float((self.confusion * losses).sum()) / self._sum if self._sum else np.nan

    @lazy
    def chance(self) -> float:
        """pₑ: the agreement expected from the margins alone."""
        agreed: float = (self.confusion.sum(axis=0) @ self.confusion.sum(axis=1)).item()
        return agreed / self._sum**2 if self._sum else np.nan

    @property
    def kappa(self) -> float:
        return (self.accuracy - self.chance) / (1 - self.chance) if self.chance < 1 else np.nan

    @lazy
    def outcomes(self) -> tuple[Floats, Floats, Floats, Floats]:
        """TP, FN, FP and TN, with each class in turn as the positive one."""
        tp = self.confusion.diagonal().astype(float)
        fn, fp = self.confusion.sum(axis=1) - tp, self.confusion.sum(axis=0) - tp
        return tp, fn, fp, self._sum - tp - fn - fp

    @lazy
    def per_class(self) -> dict[str, Floats]:
        tp, fn, fp, tn = self.outcomes
        actual, called, others = tp + fn, tp + fp, fp + tn
        tops = [tp, tp, fp, tn, 2 * tp, tp + tn, 2 * (tp * tn - fn * fp)]
        bottoms = [actual, called, others, others, actual + called, actual + others]
        bottoms.append(called * others + actual * (fn + tn))
        return dict(zip(RATES, ratio(np.array(tops), np.array(bottoms)), strict=True))

    def binary(self, positive: int) -> dict[str, float]:
        """The keys of BINARY_RATES, for one class against the rest."""
        tp, fn, fp, tn = (each[positive] for each in self.outcomes)
        rates = ratio([tp, tn, tp, tn], [tp + fn, fp + tn, tp + fp, tn + fn])
        return dict(zip(BINARY_RATES, rates.tolist(), strict=True))

    @lazy
    def overall(self) -> dict[str, float]:
        """Accuracy and kappa of the whole matrix, and the plain mean over classes of the others."""
        means = np.mean(list(self.per_class.values()), axis=1).tolist()
        return dict(zip(RATES, means, strict=True)) | {"accuracy": self.accuracy, "kappa": self.kappa}


def _tally(decided: Ints, size: int) -> Ints:
    if size > 10 or len(decided) < 5000:
        return np.bincount(decided, minlength=size)
    # Comparing bytes is several times quicker than bincount, which widens them first.
    return np.array([np.count_nonzero(decided == k) for k in range(size)])
