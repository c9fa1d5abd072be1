"""A fitted procedure's scores as one affine map of the raw features, where they are that."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.affine import AffineMap, Linear
from statpr_core.models.procedure import Procedure


def linear_scores(procedure: Procedure, n_features: int) -> AffineMap | None:
    """A score for each class. Gaussian classes are measured from their mean under the priors, as in scikit-learn."""
    if not procedure.is_affine:
        return None
    to, form, gaussian = procedure.into_space, procedure.classifier.as_linear, procedure.classifier.as_quadratic
    size = to.size if to else n_features
    centre: Floats
    if form is not None:
        weights, centre, constants = form.weights, np.zeros(size), form.constants + form.log_priors
    elif gaussian is not None and gaussian.is_linear:
        mean, factor = np.exp(gaussian.log_priors) @ gaussian.means, gaussian.factors[0]
        white = factor.whiten(gaussian.means - mean)
        weights, centre = gaussian.widened(factor.transposed(white), size), gaussian.widened(mean, size)
        constants = gaussian.log_priors - 0.5 * np.square(white).sum(axis=1)
    else:
        return None
    if not np.isfinite(weights).all():
        return None
    scores = AffineMap(Linear((weights,)), Linear(), centre, constants)
    return to.then(scores) if to else scores
