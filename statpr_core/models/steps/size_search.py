"""Automatic sizes of steps, such as how many features to keep, by a validation inside the rows that are fitted."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.messages import phrase
from statpr_core.base.progress import checkpoint, stage
from statpr_core.maths.folds import Folds
from statpr_core.maths.sample import Sample
from statpr_core.maths.splitters import KFold
from statpr_core.models.classifiers.base import log_priors_in
from statpr_core.models.cost import Cost
from statpr_core.models.decision_rule import posteriors, winners
from statpr_core.models.steps.base import Recipe, StepKind
from statpr_core.state.settings import ModelSettings, Value

INNER_FOLDS = KFold(5)
ENOUGH_ROWS = 5_000  # further inner folds are not scored once so many rows have been
EQUAL = 0.002  # Brier losses within this of the least are equal, and the simplest of them wins
SEARCHED = phrase(
    "That number is the final model's: it was chosen within each training set, "
    "by the Brier loss in an inner {folds}-fold cross-validation."
)

Sizes = tuple[int, ...]


def best_sizes(kinds: Sequence[StepKind], sample: Sample, recipe: Recipe) -> dict[str, Value]:
    """The automatic sizes with the least prior-weighted Brier loss, which is steadier than a count of errors."""
    searches = {kind: sizes for kind in kinds if (sizes := kind.sizes_to_try(recipe.settings))}
    if not searches:
        return {}
    keys = [kind.size.key for kind in searches if kind.size]
    largest = recipe.with_parameters({key: sizes[-1] for key, sizes in zip(keys, searches.values(), strict=True)})
    losses: dict[Sizes, Floats] = defaultdict(lambda: np.zeros(len(sample.classes)))
    scored = np.zeros(len(sample.classes))
    masks = held_out_masks(sample, recipe.seed)
    for index, (is_held, training) in enumerate(zip(masks, _trainings(sample, masks), strict=True)):
        with stage(index, len(masks)):
            labels = sample.labels[is_held]
            is_right = labels == np.arange(len(scored))[:, None]
            for sizes, shares in _variants(kinds, searches, training, sample.observed(is_held), largest):
                losses[sizes] += np.bincount(labels, np.square(shares - is_right).sum(axis=0), len(scored))
        scored += is_right.sum(axis=1)
        if scored.sum() >= ENOUGH_ROWS and scored.min() >= min(ENOUGH_ROWS / 50, sample.counts.min()):
            break
    totals = {sizes: float(each / np.maximum(scored, 1) @ recipe.priors) for sizes, each in losses.items()}
    least = min(totals.values(), default=0)
    best = min((sizes for sizes, loss in totals.items() if loss <= least + EQUAL), default=(1,) * len(searches))
    return dict(zip(keys, best, strict=True))


def held_out_masks(sample: Sample, seed: int) -> list[Mask]:
    """The rows that each inner fold holds out. There is no fold where the rows are all one group."""
    if sample.groups is not None and not np.ptp(sample.groups):
        return []
    members = [np.arange(own.start, own.stop) for own in sample.slices if own.stop > own.start]
    parts = zip(*INNER_FOLDS.split(members, sample.groups, seed), strict=True)
    return [np.bincount(np.concatenate(fold), minlength=sample.n_rows) > 0 for fold in parts]


def _trainings(sample: Sample, masks: list[Mask]) -> Iterator[Sample]:
    """The rows that each inner fold learns from."""
    if masks:
        yield from map(Folds(sample, np.argmax(masks, axis=0)).without, range(len(masks)))


def _variants(
    kinds: Sequence[StepKind], searches: dict[StepKind, Sizes], sample: Sample, held: Floats, recipe: Recipe
) -> Iterator[tuple[Sizes, Floats]]:
    """The held rows' posteriors under each choice of sizes. A step is fitted once, and its first outputs are tried."""
    if not kinds:
        yield (), _posteriors(sample, held, recipe)
        return
    kind, later = kinds[0], kinds[1:]
    for step in kind.fit(sample, recipe) if sample.can_be_fitted else ():
        sample, held = step.transformed(sample), step.apply(held)
    if kind not in searches:
        yield from _variants(later, searches, sample, held, recipe)
        return
    found: list[tuple[Sizes, Floats]] = []
    sample, available = sample.with_moments(), 0
    for size in searches[kind]:
        if available < sample.n_features:  # or else a larger size has nothing to add
            available = min(size, sample.n_features)
            found = list(
                _variants(later, searches, sample.of_columns(np.arange(available)), held[:, :available], recipe)
            )
        yield from (((size, *sizes), shares) for sizes, shares in found)


def _posteriors(sample: Sample, held: Floats, recipe: Recipe) -> Floats:
    checkpoint()
    if not sample.can_be_fitted:
        return np.repeat(posteriors(log_priors_in(sample, recipe.priors)[:, None]), len(held), axis=1)
    scores = recipe.family.fit(sample, recipe.priors, recipe.settings).scores(held)
    return (
        posteriors(scores)
        if recipe.family.has_posteriors
        else 1.0 * (winners(scores) == np.arange(len(scores))[:, None])
    )


def search_cost(kinds: Sequence[StepKind], settings: ModelSettings, steps: Cost, classifier: Cost) -> float:
    """The seconds that `best_sizes` takes, given what the steps and the classifier take once."""
    counts = [len(sizes) for kind in kinds if (sizes := kind.sizes_to_try(settings))]
    if not counts:
        return 0.0
    return INNER_FOLDS.folds * (
        steps.fit * math.prod(counts[:-1]) + (classifier.fit + classifier.search) * math.prod(counts)
    )
