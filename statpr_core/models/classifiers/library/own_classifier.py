"""Fits a copy of the caller's own scikit-learn classifier, on labels and columns as the caller gave them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checkpoint
from statpr_core.maths.categories import Category
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier
from statpr_core.models.classifiers.library.adapter import EstimatorClassifier, fit_rows
from statpr_core.models.classifiers.library.calling import quietly, sklearn
from statpr_core.models.classifiers.library.rows import TrainingRows
from statpr_core.models.classifiers.library.timed_cost import TimedCost
from statpr_core.state.settings import ModelSettings, Value

AS_TRAINED = "as-trained"  # the priors are the class shares, so no fold is moved to them


@dataclass(frozen=True, eq=False)
class Own:
    """The caller's estimator, and the form in which the data was given: its settings may name labels and columns."""

    estimator: Any
    has_posteriors: bool
    cost: TimedCost
    labels: Mapping[str, Any]  # by the class's name
    levels: Mapping[str, Any] | None  # of a data frame: each category's values, as a series indexed by text


@dataclass(frozen=True, eq=False)
class _Frame:
    """Makes a data frame of rows. Each of `categories` becomes one column of levels again."""

    features: tuple[str, ...]
    categories: tuple[Category, ...]
    levels: Mapping[str, Any]

    def __call__(self, rows: Floats) -> Any:
        import pandas as pd

        frame = pd.DataFrame(rows, columns=list(self.features))
        for category in sorted(self.categories, key=lambda each: -each.columns[0]):
            names, values = list(category.levels), self.levels.get(category.name)
            values = values.loc[names] if values is not None and set(names) <= set(values.index) else pd.Series(names)
            frame = frame.drop(columns=[self.features[j] for j in category.columns])
            cells = values.take(category.nearest_levels(rows)).set_axis(frame.index)
            frame.insert(category.columns[0], category.name, cells)
        return frame


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnClassifier(EstimatorClassifier):
    """A fitted copy of the caller's estimator."""

    own: Own
    frame: _Frame | None
    is_as_trained: bool

    def scores(self, rows: Floats) -> Floats:
        began = perf_counter()
        scores = super().scores(rows)
        self.own.cost.note_scores(len(rows), perf_counter() - began)
        return scores

    def inputs(self, rows: Floats) -> Any:
        return self.frame(rows) if self.frame else rows

    def outputs(self, inputs: Floats) -> Floats:
        with _reporting_failure():
            if self.own.has_posteriors:
                return super().outputs(inputs)
            decided = self._places(self.estimator.predict(inputs))
            if not any(hasattr(self.estimator, name) for name in ("predict_proba", "decision_function")):
                return np.eye(len(self.classes))[decided]
            scores = np.array(super().outputs(inputs), float)
        # Its own prediction wins, also where votes or a threshold overrule its scores.
        overruled = np.flatnonzero(scores.argmax(axis=1) != decided)
        best, own = scores[overruled].max(axis=1), scores[overruled, decided[overruled]]
        scores[overruled, decided[overruled]] = best + 1e-6 / (1 + best - own)
        return scores

    def _places(self, labels: Any) -> Ints:
        return np.equal.outer(np.ravel(labels), self.estimator.classes_).argmax(axis=1)

    @property
    def inherited(self) -> dict[str, Value]:
        return {AS_TRAINED: int(self.is_as_trained)}


def kinds_in(estimator: Any) -> set[str]:
    """The names of the classes of an estimator and of all its parts."""
    return {type(part).__name__ for part in (estimator, *estimator.get_params().values())}


@contextmanager
def _reporting_failure() -> Iterator[None]:
    """The caller's code may raise anything."""
    try:
        yield
    except Exception as error:
        reason = f"{type(error).__name__}: {error}"
        raise Problem("estimator", "The scikit-learn model failed. {reason}", reason=reason) from error


def fit_own(own: Own, sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    began = perf_counter()
    fitted = fit_rows(partial(_fit_copy, own, settings.parameters.get(AS_TRAINED), sample), sample, priors)
    own.cost.note_fit(sample.n_rows * sample.n_features, perf_counter() - began)
    return fitted


def _fit_copy(own: Own, inherited: Value, sample: Sample, rows: TrainingRows) -> OwnClassifier:
    """Priors move probabilities after the fit. Without probabilities they weigh the rows, if the estimator can."""
    copy, kinds, keywords, notes = sklearn("base").clone(own.estimator), kinds_in(own.estimator), {}, rows.notes
    is_as_trained = bool(inherited) or np.allclose(rows.priors, rows.shares, rtol=1e-9, atol=0)
    if not (is_as_trained or own.has_posteriors):
        if sklearn("utils.validation").has_fit_parameter(copy, "sample_weight"):
            keywords["sample_weight"] = rows.weights
        else:
            notes += (Note("priors-ignored", "This model has no probabilities or weights, so it ignores the priors."),)
    frame = None
    if own.levels is not None:
        frame = _Frame(sample.features, sample.categories if "ColumnTransformer" in kinds else (), own.levels)
    names = [sample.classes[k] for k in rows.classes]
    labels = np.array([own.labels[name] for name in names] if own.labels.keys() >= set(names) else names)
    checkpoint()
    with _reporting_failure(), quietly() as warned:
        copy.fit(frame(rows.values) if frame else rows.values, labels[rows.labels], **keywords)
        order = [labels.tolist().index(label) for label in np.asarray(copy.classes_).tolist()]
    if "ConvergenceWarning" in warned:
        notes += (Note("not-converged", "scikit-learn warned that this model's fit did not converge."),)
    if "FrozenEstimator" in kinds:
        notes += (Note("frozen", "A frozen estimator is not refitted. If it learnt from these rows, figures flatter."),)
    is_moved = own.has_posteriors and not is_as_trained
    return OwnClassifier(
        copy,
        rows.classes[order],
        rows.n_classes,
        np.log(rows.priors / rows.shares)[order] if is_moved else np.zeros(len(order)),
        notes=notes,
        frame=frame,
        own=own,
        is_as_trained=is_as_trained,
    )
