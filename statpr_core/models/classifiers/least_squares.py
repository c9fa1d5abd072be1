"""Least squares: a linear regression on each class's indicator, of which the largest output wins."""

from dataclasses import dataclass, field

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.covariance_factor import cholesky_of_correlation
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.linear import (
    Design,
    LinearClassifier,
    can_fit_together,
    class_weights,
    design_seconds,
    fold_subsets,
    held_out_sums,
    rows_with_a_prior,
    scoring_seconds,
)
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class LeastSquares(LinearClassifier):
    """The regressions on the classes' indicators."""

    priors: Floats = field(kw_only=True)

    def fold_scores(self, dealt: Dealt) -> Floats | None:
        """Exact, since no choice of axes changes a regression that has one solution."""
        sample, folds = dealt.sample, dealt.folds
        if not dealt.is_draft or (subsets := fold_subsets(sample, folds)) is None:
            return None
        rows = Design(sample, 0, turns=False).rows
        # Folds × K × width × width. With the constant first, each holds its rows' count and their sums too.
        by_class = np.stack([subsets[:, None, own] * rows[:, own] @ rows[:, own].T for own in sample.slices], axis=1)
        by_class *= self.priors[:, None, None] / by_class[..., :1, :1]
        if cholesky_of_correlation(products := by_class.sum(axis=1)) is None:
            return None
        coefficients = np.linalg.solve(products, by_class[..., 0].swapaxes(1, 2))
        return held_out_sums(coefficients.swapaxes(1, 2), rows, folds) + self.log_priors[:, None]


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> LeastSquares:
    """It solves the normal equations, in which each class weighs as much as its prior."""
    sample, log_priors = rows_with_a_prior(sample, priors)
    design, weights = Design(sample, settings.ddof, turns=False), class_weights(sample, priors)
    means = np.column_stack([np.ones(len(priors)), design.to_axes(sample.means - sample.mean)])
    sums = means * (weights * sample.counts)[:, None]
    if moments := sample.class_moments:
        products = means.T @ sums
        products[1:, 1:] += design.axes @ (moments.scatter.T @ weights) @ design.axes.T
    else:
        products = design.rows * weights[sample.labels] @ design.rows.T
    shortest = Note(
        "shortest-weights",
        "The rows are no more than the features, so many weights fit equally well. The shortest are taken.",
    )
    # The rows of a class with next to no prior may be the only ones that spread in some direction.
    is_regular = cholesky_of_correlation(products) is not None
    solution = np.linalg.solve(products, sums.T) if is_regular else np.linalg.lstsq(products, sums.T)[0]
    linear = design.classifier(solution.T, log_priors, *[shortest] * design.is_wide)
    return LeastSquares(**vars(linear), priors=priors)


def _cost(size: Size, settings: ModelSettings) -> Cost:
    score = scoring_seconds(size)
    return Cost(1e-4 + design_seconds(size), score, draft_score=score if can_fit_together(size) else None)


LEAST_SQUARES = Family(
    "least-squares",
    phrase("Least squares"),
    _fit,
    ignores_space=True,
    cost=_cost,
    fits_from_moments=True,
    is_linear=True,
    group=model_groups.LINEAR,
    assumes=phrase("Each class's 0 or 1 is roughly linear in the features."),
    prose=phrase("least-squares regression on the class indicators"),
)
