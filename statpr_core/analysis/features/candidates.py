"""The features as a selection step would see them: filled and prepared, but not yet selected or reduced."""

from statpr_core.base.progress import stage
from statpr_core.edits.step_edits import without_steps
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.subset_scores import Fold
from statpr_core.models.steps.base import Recipe, Step
from statpr_core.models.steps.registry import STEPS
from statpr_core.models.steps.select import SELECTION
from statpr_core.state.settings import ModelSettings


def _prepared(results: Results, sample: Sample) -> tuple[Sample, list[Step]]:
    recipe, steps = Recipe(results.family, results.project.model, results.priors, results.project.seed), []
    for kind in STEPS[: STEPS.index(SELECTION)]:
        for step in kind.fit(sample, recipe) if kind.is_on(recipe.settings) else ():
            steps.append(step)
            sample = step.transformed(sample)
    return sample, steps


def candidates(results: Results) -> Sample:
    """The training rows, filled and prepared, with their record of the filled cells. No classifier is fitted."""
    raw = results.sample
    sample = _prepared(results, raw)[0]
    if sample is not raw and sample.features == raw.features:
        sample.missing = raw.missing
    return sample


def candidate_folds(results: Results) -> list[Fold]:
    """Each fold of results that are by k-fold, with its gaps filled from its own training rows."""
    dataset, folds = results.dataset, []
    for index in range(dataset.rows.part_count):
        with stage(index, dataset.rows.part_count):
            training, steps = _prepared(results, dataset.sample_of(1 + index))
            part = dataset.rows.part(index)
            held = dataset.observed[part]
            for step in steps:
                held = step.apply(held)
            folds.append(Fold(training, held, dataset.rows.labels[part]))
    return folds


def after_selection(settings: ModelSettings) -> ModelSettings:
    """The rest of a procedure, for rows that are prepared and selected already."""
    return without_steps(settings, STEPS[: STEPS.index(SELECTION) + 1])
