"""When logistic regression is penalized, and by how much."""

import math

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, phrase
from statpr_core.models.classifiers.base import Parameter, log_of
from statpr_core.models.classifiers.linear import Design, held_out_sums
from statpr_core.models.classifiers.logistic_newton import ROUGH, Likelihood
from statpr_core.models.classifiers.tuning import Tuning, brier_loss, inner_folds

PENALTY = Parameter(
    "penalty",
    phrase("Penalty λ"),
    phrase(
        "Adds ½ λ ‖w‖² on standardized features. "
        "Automatically it is 0, unless the classes are separable or the rows are few for the features."
    ),
    None,
    most=1e12,
    span=(1e-3, 1e4),
    prose=phrase("the ridge penalty λ on the standardized features"),
    rule=phrase("by the least Brier loss in an inner 5-fold cross-validation"),
    when_off=phrase("No penalty was applied."),
)
DECIDED = "penalizes"  # the parameter by which a fold learns what was decided from all the training rows
SLIGHT = 1e-6  # stands in for no penalty where the likelihood has no maximum
ROWS_PER_WEIGHT = 3
SEARCHED_ROWS = 3_000

SEPARABLE = Note("separable", "The classes are separable, wholly or in part")
FEW_ROWS = Note("few-rows", "The rows are few for the features")
WIDE = Note("separable", "With so few rows for the features, any classes are separable")


def has_few_rows(design: Design) -> bool:
    """Whether the rows outside the largest class are fewer than three for each weight."""
    counts, width = design.sample.counts, len(design.columns)
    return bool(width > 1 and counts.sum() - counts.max() < ROWS_PER_WEIGHT * width * (np.count_nonzero(counts) - 1))


def penalty_note(reason: Note, penalty: float) -> Note:
    if penalty == SLIGHT:
        return Note(
            "no-maximum",
            "{reason}, so the likelihood has no maximum. A slight penalty keeps the weights finite, "
            "but the posteriors are too sure.",
            reason=reason,
        )
    return Note(
        "penalty",
        "{reason}, so the model has a penalty of {amount:g}. Each fold chooses its own amount.",
        reason=reason,
        amount=penalty,
    )


def likelihood_of(design: Design, subsets: Floats | None = None) -> Likelihood:
    """Among the classes that have rows."""
    counts = design.sample.counts[design.sample.counts > 0].astype(int)
    return Likelihood(design.rows, np.repeat(np.arange(len(counts)), counts), subsets)


def held_out_scores(likelihood: Likelihood, coefficients: Floats, folds: Ints, priors: Floats) -> Floats:
    """K × N: each row's scores at the priors, under the fit that left its fold out."""
    scores = (log_of(priors) - np.log(likelihood.counts)).T.take(folds, axis=1)
    scores[1:] += held_out_sums(coefficients, likelihood.rows, folds)
    return scores


def best_penalty(design: Design, priors: Floats, ddof: int) -> float:
    """The penalty of least Brier loss in a cross-validation within these rows, going down by half powers of ten."""
    thinned = Tuning(False).thinned(design.sample, SEARCHED_ROWS)
    design = design if thinned is design.sample else Design(thinned, ddof)
    sample, width = design.sample, max(len(design.columns), 1)
    folds, priors = inner_folds(sample), priors[sample.counts > 0]
    is_held = folds == np.arange(folds.max() + 1)[:, None]
    # A class that lies within one fold cannot be held out, so it trains every fit and is not scored.
    is_scored = np.array([len(set(folds[own].tolist())) > 1 for own in sample.slices])[sample.labels]
    if len(set(sample.labels[is_scored].tolist())) < 2 or not priors.any():
        return 1.0
    likelihood, path = likelihood_of(design, 1.0 - (is_held & is_scored)), list[Floats]()
    largest, least = math.ceil(2 * math.log10(10 * width)), round(2 * math.log10(max(width / sample.n_rows, 1))) - 4
    losses: dict[float, float] = {}
    for half_powers in range(largest, least - 1, -1):
        penalty = float(f"{10 ** (half_powers / 2):.0e}")
        # The path is nearly straight in ln λ.
        start = 2 * path[-1] - path[-2] if len(path) > 1 else path[0] if path else None
        path = [*path[-1:], likelihood.solve(penalty, start, ROUGH).coefficients]
        scores = held_out_scores(likelihood, path[-1], folds, priors)
        losses[penalty] = round(brier_loss(scores[:, is_scored], likelihood.labels[is_scored], priors), 7)
        if min(list(losses.values())[-2:]) > min(losses.values()):
            break
    return min(losses, key=losses.__getitem__)
