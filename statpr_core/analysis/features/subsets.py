"""The held-out error of every subset of a few features."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.features.candidates import after_selection, candidate_folds, candidates
from statpr_core.analysis.features.size_curves import cautioned
from statpr_core.analysis.training_folds import on_training_folds, rows_title
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Problem, Translate, phrase
from statpr_core.base.parallel import in_parallel
from statpr_core.base.progress import checkpoint, stage
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.performance import performance_of
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.subset_scores import MOST_FEATURES, Fold, SubsetScorer, over_batches
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.procedure import fit_procedure
from statpr_core.models.steps.registry import chosen_steps
from statpr_core.models.steps.space import space_of

OPTIMISTIC = Note(
    "optimistic-subsets",
    "The best of so many is optimistic, and stays so if you tick those features by hand. "
    "A search inside the folds is not: each fold picks its own subset.",
)


@dataclass(frozen=True, eq=False)
class SubsetErrors:
    """From the least error up, and among equals the smallest first. A subset that cannot be fitted has NaN."""

    features: tuple[str, ...]
    subsets: list[Ints]
    errors: Floats  # at the priors
    rows: Note  # which rows they are of

    @property
    def sizes(self) -> Ints:
        return np.array([len(subset) for subset in self.subsets])


class _Validation:
    """The project's model on some columns of its folds."""

    def __init__(self, results: Results) -> None:
        self.results, self.sample, self.settings = results, candidates(results), after_selection(results.project.model)
        self.folds: list[Fold] = candidate_folds(results)
        self.scorer = SubsetScorer(self.sample.counts, self.folds, results.family, results.priors, self.settings)
        self._members = [np.flatnonzero(self.scorer.labels == k) for k in range(len(self.sample.classes))]
        is_raw = results.family.ignores_space or space_of(self.settings) == "raw"
        self._has_shortcut = is_raw and not chosen_steps(self.settings)

    def from_moments(self, subsets: Ints) -> list[float | None]:
        """The errors, with None for a subset that needs a real fit."""
        if not self._has_shortcut:
            return [None] * len(subsets)
        scores, is_scored = self.scorer.scores(subsets)
        return [self._error(scores[:, s]) if scored else None for s, scored in enumerate(is_scored)]

    def fitted(self, subset: Ints) -> float:
        results, scores = self.results, []
        try:
            whole = fit_procedure(self.sample.of_columns(subset), results.priors, self.settings, results.project.seed)
            for fold in self.folds:
                checkpoint()
                scores.append(whole.refit(fold.training.of_columns(subset)).scores(fold.held[:, subset]))
        except Problem:
            return np.nan
        return self._error(np.hstack(scores))

    def _error(self, scores: Floats) -> float:
        decided = self.results.rule(scores)
        return 1 - performance_of(self.results, [decided[own] for own in self._members]).expected.accuracy


def subset_errors(results: Results) -> SubsetErrors:
    """Each subset's error by k-fold within the training rows, with the subset in the place of any selection step."""
    sample = candidates(results)
    require_two_classes(sample)
    if sample.n_features > MOST_FEATURES:
        raise Problem(
            "too-many-subsets",
            "Every subset can be listed for up to {most} features, and there are {count:,}. "
            "A search inside the folds still works: it tries the {most} with the largest F in each.",
            most=MOST_FEATURES,
            count=sample.n_features,
        )
    folded = on_training_folds(results)
    with stage(0, 100):
        validation = _Validation(folded)
    batches = validation.scorer.batches(MOST_FEATURES)
    subsets = [subset for batch in batches for subset in batch]
    quick = [error for batch in over_batches(validation.from_moments, batches) for error in batch]
    left = [index for index, error in enumerate(quick) if error is None]
    errors = np.array(quick, float)
    errors[left] = in_parallel(
        validation.fitted, [subsets[index] for index in left], threaded=Costs(folded).gains_from_threads
    )
    if np.isnan(errors).all():
        results.procedure  # noqa: B018  (a model that cannot be fitted says why)
    order = np.argsort(errors.round(12), kind="stable")
    return SubsetErrors(sample.features, [subsets[i] for i in order], errors[order], rows_title(results, folded))


def subsets_table(found: SubsetErrors, tr: Translate = str) -> ColumnTable:
    names = texts([", ".join(found.features[j] for j in subset.tolist()) for subset in found.subsets])
    held = phrase("Held-out rows classified wrongly / all held-out rows, on the same folds for each")
    series = [
        Series(tr(phrase("Size")), found.sizes, tr(phrase("How many features the subset has."))),
        Series(tr(phrase("Held out")), found.errors, tr(held), ".1%"),
    ]
    caption = cautioned(found.rows, OPTIMISTIC).worded(tr)
    return ColumnTable(tr(phrase("Every subset")), names, series, tr(phrase("Subset")), caption)
