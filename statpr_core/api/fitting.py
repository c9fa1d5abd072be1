"""`fit`, and the model that it returns."""

from dataclasses import replace
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from statpr_core.analysis.model_inputs import columns_needed
from statpr_core.api.array_fast_path import direct_sample
from statpr_core.api.inputs import labels_as_given, project_from, rows_like
from statpr_core.api.keywords import ArrayLike, FitOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.base.arrays import Floats, sum_of_squares
from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.edits import data_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results, priors_of
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import DecisionRule, posteriors
from statpr_core.models.procedure import Procedure, fit_procedure, parameters_in_force
from statpr_core.models.steps.registry import step_parameters
from statpr_core.state.encoding import Encoding
from statpr_core.state.project import Generated, Loaded, Project, new_class
from statpr_core.state.settings import ModelSettings, Value
from statpr_core.state.table import TextColumn, copy_of_column


class Fitted:
    """A model learnt from all the rows that it was given, as `fit` returns it. It can be pickled.

    Attributes
    ----------
    classes : ndarray
        The labels as given, in natural order: 2 before 10.
    features : tuple of str
        The columns that it learnt from.
    needed : tuple of str
        Those that a frame of new rows must have: after `select`, only the ones that were kept.
    priors : ndarray
        A prior for each class.
    parameters : dict
        The values in use of the model's and the steps' parameters, the automatic ones included.
    notes : list of str
        Whatever was dropped, shrunk or assumed.
    """

    def __init__(
        self,
        model: Procedure,
        classes: NDArray[Any],
        encoding: Encoding,
        priors: Floats,
        notes: tuple[Note, ...],
        rule: DecisionRule | None = None,
        read_as: Loaded | None = None,
    ) -> None:
        self.classes, self.features, self.priors = classes, encoding.columns, priors
        self.needed, self._encoding, self._read_as = columns_needed(model, encoding), encoding, read_as
        self.notes = [str(note) for note in notes]
        self.procedure, self.rule = model, rule or DecisionRule()

    @property
    def parameters(self) -> dict[str, Value]:
        """The values in use of the model's and the steps' parameters."""
        settings = self.procedure.recipe.settings
        return {each.name: each.read(settings) for each in parameters_in_force(settings)} | self.procedure.chosen

    def __repr__(self) -> str:
        lines = [
            ", ".join(
                [self.procedure.family.name, *(f"{key}={_brief(value)}" for key, value in self.parameters.items())]
            ),
            f"{len(self.classes)} classes: {listed(list(map(str, self.classes)))}",
            f"{len(self.features):,} features: {listed(self.features)}",
        ]
        return "Fitted: " + "\n  ".join([*lines, *(f"Note: {note}" for note in self.notes)])

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Classify rows.

        Parameters
        ----------
        X : array or data frame
            A frame's columns are matched by name, and an array's by position.

        Returns
        -------
        ndarray
            Each row's class, as `y` gave it; None for a rejected row.
        """
        labels = np.append(self.classes.astype(object), [None]) if self.rule.reject_below else self.classes
        return labels.take(self.rule(self._scores(X)))

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Give the posteriors P(k | x).

        Parameters
        ----------
        X : array or data frame
            As for `predict`.

        Returns
        -------
        ndarray
            A row for each row of X, and a column for each of `classes`.
        """
        if not self.procedure.family.has_posteriors:
            raise Problem("no-posteriors", "This model gives no posteriors.")
        return posteriors(self._scores(X)).T

    def scores(self, X: ArrayLike) -> Floats:
        """Give each class's score, which every model has. The largest wins, unless there are losses.

        Parameters
        ----------
        X : array or data frame
            As for `predict`.

        Returns
        -------
        ndarray
            A row for each row of X, and a column for each of `classes`.
        """
        return self._scores(X).T

    def _scores(self, X: Any) -> Floats:
        rows = rows_like(X, self._encoding, self.needed, self._read_as)
        for category in self._encoding.categories:
            if (unseen := category.is_unseen(rows)).any():
                raise Problem(
                    "unseen",
                    "Row {row} of X has a level of “{column}” that no training row has. Its levels are: {levels}.",
                    row=int(unseen.argmax()) + 1,
                    column=category.name,
                    levels=listed([level for at, level in enumerate(category.levels) if at not in category.absent], 20),
                )
        rows = self.procedure.completed(rows)
        used = rows if len(self.needed) == len(self.features) else rows[:, self._encoding.comes_from(self.needed)]
        if not np.isfinite(sum_of_squares(used)):
            row = int((np.abs(used) < LARGEST).all(axis=1).argmin()) + 1
            raise Problem("unscorable", "Row {row} of X has a missing, infinite or huge value.", row=row)
        self.procedure.require_scorable(rows)
        return self.procedure.scores(rows)


def _brief(value: Value) -> str:
    return "auto" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)


@spelt_out
def fit(X: ArrayLike, y: ArrayLike | None = None, *, label: str | None = None, **options: Unpack[FitOptions]) -> Fitted:
    """Learn a model from all the rows. `validate`, with the same options, says how well it does.

    Parameters
    ----------
    X
    y
    label
    **options

    Returns
    -------
    Fitted
        It has `predict` and `predict_proba`, and can be pickled.

    Raises
    ------
    Problem
        For bad input. It is a ValueError.

    Examples
    --------
    >>> import statpr_core
    >>> X, y = [[1, 2], [2, 1], [2, 3], [6, 5], [7, 7], [8, 6]], ["a", "a", "a", "b", "b", "b"]
    >>> model = statpr_core.fit(X, y, model="knn", k=3)
    >>> model.predict([[0, 0], [9, 9]]).tolist()
    ['a', 'b']
    >>> model
    Fitted: knn, k=3
      2 classes: a, b
      2 features: x1, x2
    """
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for name in ("validation", "cv", "test"):
        given.pop(name, None)  # so that `validate` and `fit` can be given the same options
    if label is None and (fitted := _fitted_directly(X, y, given)):
        return fitted
    results = Results(project_from(X, y, label, validation="train", **given))
    rows = results.dataset.rows
    classes = labels_as_given(results.project, rows.keys, X, y)
    encoding = replace(results.project.data.encoding, categories=rows.categories)
    read_as = _without_rows(data_edits.loaded(results.project)) if y is None else None
    return Fitted(results.procedure, classes, encoding, results.priors, results.fit_notes, results.rule, read_as)


def _fitted_directly(X: Any, y: Any, options: dict[str, Any]) -> Fitted | None:
    """The same model without a table, where the arrays are complete and the order of the rows cannot matter."""
    name = options.get("model")
    family = FAMILIES.get(name or ModelSettings.name) if isinstance(name, str | None) else None
    if options.get("fill_missing") or family is None or not family.fits_from_moments:
        return None
    if options.keys() & {
        "losses",
        "threshold",
        "reject",
        "group",
        "groups",
        "categorical",
        "counts",
        *step_parameters(),
    } or not (direct := direct_sample(X, y)):
        return None
    sample, classes = direct
    specs = tuple(new_class(k, name, name) for k, name in enumerate(sample.classes))
    project = with_options(Project(Generated("X", sample.features), specs), **options)
    priors = priors_of(project.priors, sample.counts, [spec.prior for spec in project.classes])
    model = fit_procedure(sample, priors, project.model, project.seed)
    return Fitted(model, classes, project.data.encoding, priors, model.notes)


def _without_rows(data: Loaded) -> Loaded:
    """All that is needed to read new rows in the same way. The rows' names and groups are left behind."""
    columns = [copy_of_column(column, slice(0)) for column in data.table.columns]
    used = {*data.roles.features, data.roles.label}
    bare = (replace(c, levels=()) if isinstance(c, TextColumn) and c.name not in used else c for c in columns)
    return Loaded(replace(data.table, columns=tuple(bare)), data.roles)
