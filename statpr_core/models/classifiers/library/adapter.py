"""The adapter: any scikit-learn classifier as a `Classifier`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Grid, Terms
from statpr_core.models.classifiers.library.calling import quietly, sklearn
from statpr_core.models.classifiers.library.rows import Scaling, TrainingRows
from statpr_core.state.settings import Value

SEED = 0
LEAST_PROBABILITY = 1e-16  # an estimator's 0 is rounding, and rules no class out
NUDGE = 1e-11  # settles a tie by the estimator's order of the classes, in which their names have no say
SCORED_CELLS = 1 << 18  # between two checkpoints


@dataclass(frozen=True, eq=False)
class EstimatorClassifier(Classifier):
    """A fitted scikit-learn classifier. Its probabilities are moved to the priors by Bayes' rule."""

    estimator: Any
    classes: Ints  # the sample's class for each of the estimator's
    n_classes: int
    log_ratios: Floats  # ln(prior / the share that it learnt); 0 where the rows were weighted instead
    scaling: Scaling | None = None
    notes: tuple[Note, ...] = ()
    automatic: dict[str, Value] = field(default_factory=dict)

    def outputs(self, inputs: Floats) -> Floats:
        """N × the estimator's classes: the logarithms of its probabilities, or failing those its own scores."""
        if hasattr(self.estimator, "predict_proba"):
            return np.log(np.fmax(self.probabilities(inputs), LEAST_PROBABILITY))
        values = self.estimator.decision_function(inputs)
        return np.column_stack([-values, values]) if values.ndim == 1 else values

    def probabilities(self, inputs: Floats) -> Floats:
        return self.estimator.predict_proba(inputs)

    def inputs(self, rows: Floats) -> Floats:
        return self.scaling(rows) if self.scaling else rows

    @property
    def cells_per_row(self) -> int:
        """How many numbers it takes to score one row, besides the row's own."""
        return 8 * len(self.classes)

    def scores(self, rows: Floats) -> Floats:
        scores = np.empty((self.n_classes, len(rows)))
        with quietly():
            for part in chunks(len(rows), rows.shape[1] + self.cells_per_row, SCORED_CELLS):
                checkpoint()
                scores[:, part] = self.scores_from(self.outputs(self.inputs(rows[part])))
        return scores

    def scores_from(self, outputs: Floats) -> Floats:
        """A class that the estimator never saw is ruled out."""
        scores = np.full((self.n_classes, len(outputs)), -np.inf)
        scores[self.classes] = (np.nan_to_num(outputs) + (self.log_ratios - NUDGE * np.arange(len(self.classes)))).T
        return scores

    def grid_scores(self, grid: Grid) -> Floats:
        return grid.interpolated(self.scores)

    @property
    def chosen(self) -> dict[str, Value]:
        return self.automatic

    def by_class(self, values: Floats) -> Floats:
        """Values for the estimator's classes, along the last axis, as those of the sample's. The rest get 0."""
        spread = np.zeros((*values.shape[:-1], self.n_classes))
        spread[..., self.classes] = values
        return spread

    def terms(self, point: Floats) -> Terms:
        if not hasattr(self.estimator, "predict_proba"):
            return {}
        with quietly():
            learnt = self.probabilities(self.inputs(point[None]))[0]
        ratios = {phrase("Prior / share"): self.by_class(np.exp(self.log_ratios))}
        return {phrase("Output"): self.by_class(learnt)} | ratios


def fit_quietly(estimator: Any, inputs: Floats, labels: Ints, **keywords: Any) -> Any:
    """Fit an estimator without a warning. Its refusal of the data becomes a Problem."""
    checkpoint()
    try:
        with quietly():
            return estimator.fit(inputs, labels, **keywords)
    except ValueError as error:
        raise Problem("estimator", "scikit-learn could not fit this model: {reason}", reason=str(error)) from error


def fit_rows(
    fit: Callable[[TrainingRows], Classifier], sample: Sample, priors: Floats, most_rows: float = np.inf
) -> Classifier:
    """Fit to a sample's training rows. An estimator needs two classes, so one that is left alone always wins."""
    rows = TrainingRows.of(sample, priors, most_rows)
    if len(rows.classes) > 1:
        return fit(rows)
    only = fit_quietly(sklearn("dummy").DummyClassifier(), rows.values, rows.labels)
    return EstimatorClassifier(only, rows.classes, rows.n_classes, np.zeros(1))
