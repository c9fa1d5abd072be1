"""The closed forms that a classifier's scores may have. They give boundary equations and exact errors."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.maths.categories import Category
from statpr_core.maths.covariance_factor import CovarianceFactor
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.covariances import Blend

MOST_GAUSSIANS = 12  # in a class of a mixture
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True, eq=False)
class LinearForm:
    """Scores that are linear in the features: score_k = weights_k · x + constants_k + ln P_k."""

    weights: Floats  # K × d
    constants: Floats
    log_priors: Floats


@dataclass(frozen=True, eq=False)
class LogOdds:
    """The log odds of each class against the first, at the sample's own shares: the constant, then each feature."""

    classes: Ints  # those that have rows
    coefficients: Floats  # (K − 1) × (1 + d)
    standard_errors: Floats | None  # NaN for a feature that was left out; None under a penalty, or for too many
    deviance: float
    null_deviance: float  # with the constants alone
    penalty: float


@dataclass(frozen=True, eq=False)
class TreeForm:
    """A binary tree's nodes, the root first. A row goes left if its feature is at most the threshold."""

    children: Ints  # nodes × (left, right); −1 at a leaf
    features: Ints
    thresholds: Floats
    counts: Floats  # nodes × K, of the training rows
    scores: Floats  # nodes × K: the log posteriors of a row that ends there


@dataclass(frozen=True, eq=False)
class ShareTable:
    """A category's levels in each class: P(level | k) = (count + 1) / (n_k + the number of levels)."""

    category: Category
    counts: Floats  # K × levels

    @staticmethod
    def of(sample: Sample, category: Category) -> "ShareTable":
        """The mean of an indicator is its level's share, so the rows are not needed."""
        return ShareTable(category, np.rint(category.memberships(sample.means) * sample.counts[:, None]) + 0.0)

    @property
    def divisors(self) -> Floats:
        return self.counts.sum(axis=1) + (self.counts.shape[1] - len(self.category.absent))

    @property
    def shares(self) -> Floats:
        return (self.counts + 1) / self.divisors[:, None]

    def share_at(self, point: Floats) -> Floats:
        """That of the point's level in each class. Between levels, the logarithms are blended."""
        return np.exp(np.log(self.shares) @ self.category.memberships(point))

    def heading_at(self, point: Floats) -> str:
        category, level = self.category, self.category.level_at(point)
        return f"P({category.name})" if level is None else f"P({category.name}={category.levels[level]})"


class QuadraticForm(Protocol):
    """Scores that are quadratic in the features in use: ln P_k − ½ ln|Σ_k| − ½ |whiten_k(x − μ_k)|²."""

    @property
    def columns(self) -> Ints | None:
        """The features in use; None for all."""

    @property
    def means(self) -> Floats: ...

    @property
    def factors(self) -> list[CovarianceFactor]: ...

    @property
    def log_dets(self) -> Floats: ...

    @property
    def log_priors(self) -> Floats: ...

    @property
    def is_linear(self) -> bool:
        """Whether the classes share one factor, so that the quadratic terms cancel."""

    @property
    def blend(self) -> Blend | None:
        """How the covariances follow from the moments, so that a fold needs no rows; None where they do not."""

    @property
    def ddof(self) -> int: ...

    def used(self, rows: Floats) -> Floats:
        """The rows' features in use."""

    def widened(self, weights: Floats, n_features: int) -> Floats:
        """Weights on the features in use, with zeros for the others."""


def term_heading(number: int) -> str:
    """That of a component's weighted density, counting from 1."""
    return f"w{number} p{number}(x)".translate(_SUBSCRIPTS)
