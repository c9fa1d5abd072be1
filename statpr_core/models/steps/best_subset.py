"""The subset of a few features that does best in a validation inside the rows that are fitted."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.gaussian import LDA
from statpr_core.models.classifiers.subset_scores import Fold, SubsetScorer, over_batches
from statpr_core.models.classifiers.tuning import row_weights
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.base import Recipe
from statpr_core.models.steps.size_search import ENOUGH_ROWS, EQUAL, held_out_masks


def best_subset(sample: Sample, recipe: Recipe, most: int) -> Ints:
    """The smallest subset whose prior-weighted Brier loss is as good as the least.

    A Gaussian model judges by itself, and any other by LDA. If no subset can be scored, the first column stands.
    """
    folds = []
    for is_held in held_out_masks(sample, recipe.seed):
        scored = np.concatenate([np.flatnonzero(is_held[own])[:ENOUGH_ROWS] + own.start for own in sample.slices])
        if (training := sample.subset(~is_held)).n_rows:
            folds.append(Fold(training, sample.values[scored], sample.labels[scored]))
        if sum(len(fold.labels) for fold in folds) >= ENOUGH_ROWS:
            break
    for family in (recipe.family, LDA) if folds else ():
        if (found := _search(sample, folds, family, recipe, most)) is not None:
            return found
    return np.arange(1)


def _search(sample: Sample, folds: list[Fold], family: Family, recipe: Recipe, most: int) -> Ints | None:
    scorer = SubsetScorer(sample.counts, folds, family, recipe.priors, recipe.settings)
    is_right = scorer.labels == np.arange(len(sample.classes))[:, None]
    weights = row_weights(scorer.labels, recipe.priors)

    def losses_of(subsets: Ints) -> Floats:
        scores, is_scored = scorer.scores(subsets)
        return np.where(is_scored, np.square(posteriors(scores) - is_right[:, None]).sum(axis=0) @ weights, np.inf)

    batches = scorer.batches(most)
    losses = np.concatenate(over_batches(losses_of, batches))
    if not np.isfinite(losses.min()):
        return None
    subsets = [subset for batch in batches for subset in batch]
    equals = np.flatnonzero(losses <= losses.min() + EQUAL).tolist()
    return subsets[min(equals, key=lambda index: (len(subsets[index]), losses[index].round(12)))]
