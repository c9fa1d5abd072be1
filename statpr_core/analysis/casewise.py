"""The casewise statistics: each row's two likeliest classes, with their posteriors, distances and typicality."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.model_inputs import before_space, model_inputs, steps_in_fold
from statpr_core.analysis.scored_rows import scored_rows
from statpr_core.analysis.typicality import (
    RANKED,
    ClassDistances,
    GaussianDistances,
    Measured,
    class_distances,
    rows_by_group,
)
from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.messages import Note
from statpr_core.base.parallel import in_parallel
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.results import Results
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import sample_without
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.procedure import Procedure
from statpr_core.state.table import MISSING

ATYPICAL = 0.01


@dataclass(frozen=True, eq=False)
class Cases:
    """Every array is 2 × N: the likeliest class, then the next. A row that has no scores has MISSING and NaN."""

    classes: Ints
    posteriors: Floats | None  # None if the model gives none
    squared: Floats  # Mahalanobis distances
    typicality: Floats

    @staticmethod
    def blank(count: int, *, has_posteriors: bool) -> "Cases":
        given, squared, typicality = np.full((3, 2, count), np.nan)
        return Cases(np.full((2, count), MISSING, np.int32), given if has_posteriors else None, squared, typicality)

    def put(self, places: Ints, scores: Floats, measure: Callable[[Ints], Measured]) -> None:
        """Fill in some rows from their scores, K × n. `measure` takes a class for each of them."""
        for part in chunks(len(places), len(scores)):
            left, columns = np.maximum(scores[:, part], -1e300), np.arange(part.stop - part.start)
            probabilities = None if self.posteriors is None else posteriors(scores[:, part])
            for rank in range(2):
                self.classes[rank, places[part]] = classes = left.argmax(axis=0)
                left[classes, columns] = -np.inf
                if self.posteriors is not None and probabilities is not None:
                    self.posteriors[rank, places[part]] = probabilities[classes, columns]
        for rank in range(2):
            self.squared[rank, places], self.typicality[rank, places] = measure(self.classes[rank, places])


def shares_covariance(procedure: Procedure) -> bool:
    """Whether the classifier is Gaussian, with one covariance for all the classes."""
    gaussian = procedure.classifier.as_quadratic
    return gaussian is not None and gaussian.is_linear


class CaseMeasurer:
    """Measures rows of raw features after a procedure's steps, against the rows that it learnt from."""

    def __init__(self, procedure: Procedure, sample: Sample, *, pooled: bool | None = None) -> None:
        self._steps = before_space(procedure)
        pooled = shares_covariance(procedure) if pooled is None else pooled
        self.distances: ClassDistances = class_distances(model_inputs(procedure, sample), pooled=pooled)

    def of_new(self, rows: Floats) -> Callable[[Ints], Measured]:
        """The measure of these rows, for `Cases.put`."""
        with np.errstate(over="ignore", invalid="ignore"):
            inputs = self._steps.in_space(rows)
        return lambda classes: self.distances.of_new(inputs, classes)


def metric_note(results: Results) -> Note:
    """Which covariance the distances are measured by."""
    distances = CaseMeasurer(results.procedure, results.sample).distances
    if not isinstance(distances, GaussianDistances):
        return RANKED
    if distances.is_own.any():
        return Note("own-metric", "D² uses a class's own covariance, where it has rows enough.")
    return Note("pooled-metric", "D² uses the pooled covariance.")


def own_cases(results: Results, *, held_out: bool) -> Cases:
    """The rows that the held-out, or the training, confusion matrix counts, in the order of `dataset.rows`.

    A held-out row's figures all come from the model that was learnt without it.
    """
    dataset, rows, procedure = results.dataset, results.dataset.rows, results.procedure
    cases = Cases.blank(len(rows), has_posteriors=results.family.has_posteriors)
    scores = results.held_out_scores if held_out else results.scores
    places = np.flatnonzero(scored_rows(rows, held_out))
    whole = CaseMeasurer(procedure, results.sample)
    if not (held_out and rows.splitter.holds_out):
        cases.put(places, scores[:, places], whole.distances.of_training)
    elif not rows.splitter.cross_validates:
        cases.put(places, scores[:, places], whole.of_new(dataset.observed[places]))
    elif not (rows.splitter.has_folds or before_space(procedure).steps or rows.groups is not None):
        cases.put(places, scores, whole.distances.of_left_out)
    else:
        _put_folds(cases, results)
    return cases


def _put_folds(cases: Cases, results: Results) -> None:
    dataset, procedure, has_folds = results.dataset, results.procedure, results.dataset.rows.splitter.has_folds
    folds = list(map(dataset.rows.part, range(dataset.rows.part_count))) if has_folds else rows_by_group(results.sample)

    def put(index: int) -> None:
        held = folds[index]
        rest = dataset.sample_of(1 + index) if has_folds else sample_without(results.sample, held)
        fold = steps_in_fold(procedure, rest) if before_space(procedure).steps else procedure
        measurer = CaseMeasurer(fold, rest, pooled=shares_covariance(procedure))
        cases.put(held, results.held_out_scores[:, held], measurer.of_new(dataset.observed[held]))

    in_parallel(put, range(len(folds)), threaded=Costs(results).gains_from_threads)
