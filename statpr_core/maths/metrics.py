"""Figures from a confusion matrix. 0/0 is NaN, which is shown as undefined and never as 0."""

from dataclasses import dataclass
from operator import mul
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
LIKELIHOOD_RATIOS = {
    "lr_positive": (phrase("Likelihood ratio +"), "(TP / (TP + FN)) / (FP / (FP + TN))"),
    "lr_negative": (phrase("Likelihood ratio −"), "(FN / (TP + FN)) / (TN / (FP + TN))"),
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
    def _margins(self) -> tuple[list[float], list[float], list[float]]:
        """Each class's right, actual and predicted rows. For so few numbers, lists are quicker than arrays."""
        matrix = self.confusion
        return matrix.diagonal().tolist(), matrix.sum(axis=1).tolist(), matrix.sum(axis=0).tolist()

    @property
    def _sum(self) -> float:
        return sum(self._margins[1])

    @property
    def total(self) -> int:
        """The rows that were decided."""
        return int(self._sum)

    @property
    def errors(self) -> int:
        return int(self._sum - sum(self._margins[0]))

    @property
    def rejected_total(self) -> int:
        return 0 if self.rejected is None else int(self.rejected.sum())

    @property
    def class_sizes(self) -> Ints:
        """The rows of each actual class, with the rejected ones."""
        return self.confusion.sum(axis=1) + (0 if self.rejected is None else self.rejected)

    @property
    def accuracy(self) -> float:
        return _share(sum(self._margins[0]), self._sum)

    @property
    def baseline_accuracy(self) -> float:
        """The accuracy of always deciding the largest class."""
        return _share(max(self._margins[1]), self._sum)

    @property
    def balanced_accuracy(self) -> float:
        """The mean recall of the classes that have rows."""
        recalls = self.per_class["recall"][self.confusion.any(axis=1)]
        return float(recalls.mean()) if len(recalls) else np.nan

    def mean_loss(self, losses: Floats) -> float:
        """The mean loss of a decided row, for a matrix of losses that is laid out as this one."""
        return _share(float((self.confusion * losses).sum()), self._sum)

    @property
    def chance(self) -> float:
        """pₑ: the agreement expected from the margins alone."""
        return _share(sum(map(mul, *self._margins[1:])), self._sum**2)

    @property
    def kappa(self) -> float:
        """Cohen's kappa: (accuracy − pₑ) / (1 − pₑ)."""
        chance = self.chance
        return (self.accuracy - chance) / (1 - chance) if chance < 1 else np.nan

    def outcomes(self, positive: int) -> tuple[float, float, float, float]:
        """TP, FN, FP and TN, for one class against the rest."""
        tp, actual, called = (margin[positive] for margin in self._margins)
        return tp, actual - tp, called - tp, self._sum - actual - called + tp

    def rates(self, positive: int) -> list[float]:
        """In the order of RATES, for one class against the rest."""
        tp, fn, fp, tn = self.outcomes(positive)
        actual, called, others = tp + fn, tp + fp, fp + tn
        tops = [tp, tp, fp, tn, 2 * tp, tp + tn, 2 * (tp * tn - fn * fp)]
        bottoms = [actual, called, others, others, actual + called, actual + others]
        return list(map(_share, tops, [*bottoms, called * others + actual * (fn + tn)]))

    def binary(self, positive: int) -> dict[str, float]:
        """The keys of BINARY_RATES, for one class against the rest."""
        tp, fn, fp, tn = self.outcomes(positive)
        return dict(zip(BINARY_RATES, map(_share, [tp, tn, tp, tn], [tp + fn, fp + tn, tp + fp, tn + fn]), strict=True))

    @lazy
    def class_rates(self) -> list[list[float]]:
        """The `rates` of each class in turn."""
        return [self.rates(k) for k in range(len(self.confusion))]

    @lazy
    def per_class(self) -> dict[str, Floats]:
        """Each of RATES, as an array over the classes."""
        return dict(zip(RATES, np.transpose(self.class_rates), strict=True))

    @property
    def overall(self) -> dict[str, float]:
        """Accuracy and kappa of the whole matrix, and the plain mean over classes of the others."""
        means = [sum(rate) / len(rate) for rate in zip(*self.class_rates, strict=True)]
        return dict(zip(RATES, means, strict=True)) | {"accuracy": self.accuracy, "kappa": self.kappa}


def _share(top: float, bottom: float) -> float:
    return top / bottom if bottom else np.nan


def _tally(decided: Ints, size: int) -> Ints:
    if size > 10 or len(decided) < 5000:
        return np.bincount(decided, minlength=size)
    # Comparing bytes is several times quicker than bincount, which widens them first.
    return np.array([np.count_nonzero(decided == k) for k in range(size)])
