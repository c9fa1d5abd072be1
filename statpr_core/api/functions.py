"""The Python interface. Options are the command line's, as keywords."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.api.array_fast_path import direct_sample
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Problem
from statpr_core.dataset.class_members import feature_columns
from statpr_core.edits import data_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results, priors_of
from statpr_core.formats import table_from_arrays
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import DecisionRule, posteriors
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.state.project import Generated, Project, new_class, project_of
from statpr_core.state.settings import ModelSettings
from statpr_core.state.table import Table


class Fitted:
    """A model learnt from all the rows that it was given."""

    def __init__(
        self,
        model: Procedure,
        classes: NDArray[Any],
        features: tuple[str, ...],
        priors: Floats,
        notes: tuple[Note, ...],
        rule: DecisionRule | None = None,
    ) -> None:
        self.classes, self.features, self.priors = classes, features, priors
        self.notes = [str(note) for note in notes]
        self._model, self._rule = model, rule or DecisionRule()

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's class, as `y` gave it; None for a rejected row."""
        labels = np.append(self.classes.astype(object), [None]) if self._rule.reject_below else self.classes
        return labels.take(self._rule(self._scores(X)))

    def predict_proba(self, X: Any) -> Floats:
        """P(k | x), with a column for each of `classes`."""
        return posteriors(self._scores(X)).T

    def _scores(self, X: Any) -> Floats:
        rows = _rows_like(X, self.features)
        rows = self._model.completed(rows)
        if not np.isfinite(np.vdot(rows, rows)):
            row = int((~np.isfinite(rows)).any(axis=1).argmax()) + 1
            raise Problem("unscorable", "Row {row} of X has a missing, infinite or huge value.", row=row)
        self._model.classifier.require_scorable(rows)
        return self._model.scores(rows)


@dataclass(frozen=True, eq=False)
class Validated:
    """Held-out figures. An undefined one is NaN."""

    classes: NDArray[Any]
    confusion: Ints  # rows actual, columns predicted
    accuracy: float
    kappa: float
    per_class: dict[str, Floats]
    notes: list[str]


def fit(X: Any, y: Any = None, *, label: str | None = None, **options: Any) -> Fitted:
    """Learn a model. X is an array or a data frame; the classes are y, or the frame's column `label`."""
    options |= {"validation": "train"}
    if fitted := _fitted_directly(X, y, options):
        return fitted
    results = Results(with_options(project_from(X, y, label), **options))
    classes, rows = _classes_as_given(results, X[label] if y is None else y), results.dataset.rows
    return Fitted(results.procedure, classes, rows.features, results.priors, results.fit_notes, results.rule)


def _fitted_directly(X: Any, y: Any, options: dict[str, Any]) -> Fitted | None:
    """The same model without a table, where the arrays are complete and the order of the rows cannot matter."""
    family = FAMILIES.get(str(options.get("model") or ModelSettings.name))
    if options.get("fill_missing") or family is None or family.needs_counts or not family.parametric:
        return None
    if options.keys() & {"losses", "reject"} or not (direct := direct_sample(X, y)):
        return None
    sample, classes = direct
    specs = tuple(new_class(k, name, name) for k, name in enumerate(sample.classes))
    project = with_options(Project(Generated("X", sample.features), specs), **options)
    priors = priors_of(project.priors, sample.counts, [spec.prior for spec in project.classes])
    model = fit_procedure(sample, priors, project.model, project.seed)
    return Fitted(model, classes, sample.features, priors, model.notes)


def validate(X: Any, y: Any = None, *, label: str | None = None, test: Any = None, **options: Any) -> Validated:
    """Estimate how well a model does. `test` is a pair (X, y), or a frame with the label column."""
    project = project_from(X, y, label)
    if test is not None:
        project = data_edits.with_test(project, _test_table(project, test))
    results = Results(with_options(project, **options))
    held, classes = results.held_out, _classes_as_given(results, X[label] if y is None else y)
    return Validated(classes, held.confusion, held.accuracy, held.kappa, held.per_class, [*map(str, results.notes)])


def project_from(X: Any, y: Any, label: str | None) -> Project:
    if y is None and label is None:
        raise Problem("no-labels-given", "Give the classes as y, or name their column with label.")
    reading = table_from_arrays(X, y, label)
    return project_of(reading.table, reading.roles)


def _test_table(project: Project, test: Any) -> Table:
    data = data_edits.loaded(project)
    X, y = test if isinstance(test, tuple | list) else (test, test[data.roles.label])
    table = table_from_arrays(_rows_like(X, data.features), y).table
    names = (*data.features, str(data.roles.label))
    return Table("test", tuple(replace(column, name=name) for column, name in zip(table.columns, names, strict=True)))


def _rows_like(X: Any, features: tuple[str, ...]) -> Floats:
    """A frame's columns are matched by name, and an array's by position."""
    if hasattr(X, "columns"):
        table = table_from_arrays(X).table
        if features != tuple(f"x{j + 1}" for j in range(len(features))) or set(features) <= set(table.by_name):
            return np.column_stack(feature_columns(table, features))
    try:
        if np.iscomplexobj(X):
            raise TypeError(complex)
        rows = np.ma.filled(X.astype(float), np.nan) if hasattr(X, "filled") else np.asarray(X, float)
    except (TypeError, ValueError) as error:
        raise Problem("not-numbers", "X must hold real numbers, with as many in each row.") from error
    if rows.ndim < 2:
        rows = rows.reshape(-1, 1) if len(features) == 1 else rows.reshape(1, -1)
    if rows.ndim != 2 or rows.shape[1] != len(features):
        raise Problem(
            "wrong-width",
            "The model has {count} features, but the shape of X is {shape}.",
            count=len(features),
            shape=rows.shape,
        )
    return rows


def _classes_as_given(results: Results, y: Any) -> NDArray[Any]:
    """The labels in their own type, each taken from one of its rows."""
    rows = results.dataset.rows
    given = y if isinstance(y, np.ndarray) else np.asarray(y, None if hasattr(y, "dtype") else object)
    labels = given.reshape(-1)[rows.positions[rows.edges[:, 0]]]
    return np.array(labels.tolist()) if len({type(label) for label in labels}) == 1 else labels
