"""Least squares: a linear regression on each class's indicator, of which the largest output wins."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.linear import (
    Design,
    LinearClassifier,
    class_weights,
    design_seconds,
    rows_with_a_prior,
    scoring_seconds,
)
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> LinearClassifier:
    """It solves the normal equations, in which each class weighs as much as its prior."""
    sample, log_priors = rows_with_a_prior(sample, priors)
    design, weights = Design(sample, settings.ddof), class_weights(sample, priors)
    means = np.column_stack([np.ones(len(priors)), (sample.means - sample.mean) @ design.axes.T])
    sums = means * (weights * sample.counts)[:, None]
    if sample.moments:
        products = means.T @ sums
        products[1:, 1:] += design.axes @ (sample.moments.scatter.T @ weights) @ design.axes.T
    else:
        products = design.rows * weights[sample.labels] @ design.rows.T
    shortest = Note(
        "shortest-weights",
        "The rows are no more than the features, so many weights fit equally well. The shortest are taken.",
    )
    return design.classifier(np.linalg.solve(products, sums.T).T, log_priors, *[shortest] * design.is_wide)


def _cost(size: Size, settings: ModelSettings) -> Cost:
    return Cost(1e-4 + design_seconds(size), scoring_seconds(size))


LEAST_SQUARES = Family(
    "least-squares",
    phrase("Least squares"),
    _fit,
    ignores_space=True,
    cost=_cost,
    fits_from_moments=True,
    is_linear=True,
)
