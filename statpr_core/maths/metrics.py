"""Figures from a confusion matrix. 0/0 is NaN, which is shown as undefined and never as 0."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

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


def ratio(top: ArrayLike, bottom: ArrayLike) -> Floats:
    return np.divide(top, np.where(bottom, bottom, np.nan))


@dataclass(frozen=True, eq=False)
class Metrics:
    confusion: Ints  # rows actual, columns predicted
    rejected: Ints | None = None  # for each actual class; these rows are not in the matrix

    @staticmethod
    def count(decided_by_class: list[Ints], rejecting: bool = False) -> "Metrics":
        """From the decisions on each class's rows."""
        classes = len(decided_by_class)
        counts = np.array([_tally(decided, classes + 1) for decided in decided_by_class])
        return Metrics(counts[:, :classes], counts[:, classes] if rejecting else None)

    @lazy
    def total(self) -> int:
        return int(self.confusion.sum())

    @property
    def rejected_total(self) -> int:
        return 0 if self.rejected is None else int(self.rejected.sum())

    @lazy
    def accuracy(self) -> float:
        return int(self.confusion.trace()) / self.total if self.total else np.nan

    @lazy
    def chance(self) -> float:
        """pₑ: the agreement expected from the margins alone."""
        return int(self.confusion.sum(axis=0) @ self.confusion.sum(axis=1)) / self.total**2 if self.total else np.nan

    @property
    def kappa(self) -> float:
        return (self.accuracy - self.chance) / (1 - self.chance) if self.chance < 1 else np.nan

    @lazy
    def outcomes(self) -> tuple[Floats, Floats, Floats, Floats]:
        """TP, FN, FP and TN, with each class in turn as the positive one."""
        tp = self.confusion.diagonal().astype(float)
        fn, fp = self.confusion.sum(axis=1) - tp, self.confusion.sum(axis=0) - tp
        return tp, fn, fp, self.total - tp - fn - fp

    @lazy
    def per_class(self) -> dict[str, Floats]:
        tp, fn, fp, tn = self.outcomes
        actual, called, others = tp + fn, tp + fp, fp + tn
        tops = [tp, tp, fp, tn, 2 * tp, tp + tn, 2 * (tp * tn - fn * fp)]
        bottoms = [actual, called, others, others, actual + called, actual + others]
        bottoms.append(called * others + actual * (fn + tn))
        return dict(zip(RATES, ratio(np.array(tops), np.array(bottoms)), strict=True))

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
