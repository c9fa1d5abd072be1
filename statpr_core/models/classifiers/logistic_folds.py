"""Every fold's maximum of the logistic likelihood, found side by side from that of all the rows.

The maximum is one point, whatever the axes and the start. So the folds can share both, and each still ends where its
own rows alone would take it. Only a penalty depends on the axes, so each fold has one of its own.
"""

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import factored
from statpr_core.maths.folds import Folds
from statpr_core.models.classifiers.linear import Design
from statpr_core.models.classifiers.logistic_newton import EXACT, Likelihood, class_coupling

MOST_SHARED = 600  # coefficients; with more, the folds' Hessians cost more than fitting each fold
LEAST_CURVATURE = 0.05  # of all the rows', in any direction. With less, a fold may have no single maximum
PROGRESS = 4  # each step must divide the Newton decrement by this, which it does not on the way to infinity


def fold_log_odds(design: Design, folds: Ints, start: Floats, penalty: float, ddof: int) -> Floats | None:
    """K × N: each row's log odds by the fit that left its fold out. None where a fold needs a fit of its own.

    `start` is 1 × (K − 1) × width. Each fold keeps its Hessian at the start for every step.
    """
    rows, labels = design.rows, design.sample.labels
    n_folds, n_classes = int(folds.max()) + 1, start.shape[1] + 1
    pieces: list[tuple[int, Ints, Likelihood]] = []
    hessians = np.zeros((n_folds, start.size, start.size))
    for fold in range(n_folds):
        held = np.flatnonzero(folds == fold)
        for part in chunks(len(held), n_folds * n_classes):
            checkpoint()
            piece = Likelihood(rows.take(held[part], axis=1), labels[held[part]], n_classes=n_classes)
            hessians[fold] += piece.hessian(piece.at(start), 0)[0]
            pieces.append((fold, held[part], piece))
    others = ~np.eye(n_folds, dtype=bool)
    own = np.tensordot(1.0 * others, hessians, 1)
    if factored(own - LEAST_CURVATURE * hessians.sum(axis=0)) is None:
        return None
    ridges = penalty * _ridges(design, folds, ddof) if penalty else None
    coupling = class_coupling(n_classes)
    if ridges is not None:
        own += np.kron(coupling, ridges)
    inverses, coefficients, decrements = np.linalg.inv(own), np.repeat(start, n_folds, axis=0), np.full(n_folds, np.inf)
    while decrements.max() >= EXACT:
        gradients = np.zeros(coefficients.shape) if ridges is None else -coupling @ coefficients @ ridges
        for fold, _, piece in pieces:
            checkpoint()
            gradients[others[fold]] += piece.gradient_at(coefficients[others[fold]])
        steps = (inverses @ gradients.reshape(n_folds, -1, 1)).reshape(gradients.shape)
        before, decrements = decrements, (steps * gradients).sum(axis=(1, 2))
        if not (decrements < np.maximum(before / PROGRESS, EXACT)).all():
            return None
        coefficients += steps
    log_odds = np.empty((n_classes, len(labels)))
    for fold, own_rows, piece in pieces:
        log_odds[:, own_rows] = piece.logits(coefficients[fold, None])[0]
    return log_odds


def _ridges(design: Design, folds: Ints, ddof: int) -> Floats:
    """Folds × width × width: the R for which cᵀ R c is ‖w‖² on the features as each fold standardizes them."""
    sample, dealt = design.sample, Folds(design.sample, folds)
    trained = map(dealt.without, range(len(dealt.held)))
    variances = np.array([each.total_squares / max(each.n_rows - ddof, 1) for each in trained])
    axes = np.vstack([np.zeros(sample.n_features), design.axes])  # the constant goes free
    return axes * variances[:, None] @ axes.T
