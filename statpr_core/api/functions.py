"""The Python interface. Options are the command line's, as keywords."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.analysis.headline import headline_figures
from statpr_core.api.array_fast_path import direct_sample
from statpr_core.api.inputs import labels_as_given, project_from, rows_like
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.edits import data_edits
from statpr_core.edits.options import with_options
from statpr_core.edits.procedure_edits import named_procedures, take_model_parameters
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results, priors_of
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import DecisionRule, posteriors
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.models.steps.registry import step_parameters
from statpr_core.state.encoding import Encoding
from statpr_core.state.project import Generated, Loaded, Project, new_class
from statpr_core.state.settings import ModelSettings
from statpr_core.state.table import copy_of_column


class Fitted:
    """A model learnt from all the rows that it was given."""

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
        self._encoding, self._read_as = encoding, read_as
        self.notes = [str(note) for note in notes]
        self._model, self._rule = model, rule or DecisionRule()

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's class, as `y` gave it; None for a rejected row."""
        labels = np.append(self.classes.astype(object), [None]) if self._rule.reject_below else self.classes
        return labels.take(self._rule(self._scores(X)))

    def predict_proba(self, X: Any) -> Floats:
        """P(k | x), with a column for each of `classes`."""
        if not self._model.family.has_posteriors:
            raise Problem("no-posteriors", "This model gives no posteriors.")
        return posteriors(self._scores(X)).T

    def _scores(self, X: Any) -> Floats:
        rows = rows_like(X, self._encoding, self._read_as)
        for category in self._encoding.categories:
            if (unseen := category.is_unseen(rows)).any():
                raise Problem(
                    "unseen",
                    "Row {row} of X has a level of “{column}” that no training row has. Its levels are: {levels}.",
                    row=int(unseen.argmax()) + 1,
                    column=category.name,
                    levels=listed([level for at, level in enumerate(category.levels) if at not in category.absent], 20),
                )
        rows = self._model.completed(rows)
        if not np.isfinite(np.vdot(rows, rows)):
            row = int((~np.isfinite(rows)).any(axis=1).argmax()) + 1
            raise Problem("unscorable", "Row {row} of X has a missing, infinite or huge value.", row=row)
        self._model.require_scorable(rows)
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
    errors: int
    accuracy_interval: tuple[float, float]  # at 95%, as every interval is
    baseline_accuracy: float  # of always deciding the largest class
    balanced_accuracy: float
    balanced_accuracy_interval: tuple[float, float]
    binary: dict[str, Any] | None  # positive, threshold, and its rates and their intervals; None with no positive class
    at_priors: dict[str, Any] | None  # accuracy, baseline_accuracy, kappa, precision, ppv, npv; None at class shares
    expected_loss: float | None  # at the priors; None without losses
    repeats: dict[str, Floats] | None  # accuracy, balanced_accuracy and auc in each repeat; None without repeats
    permutation_p: float | None  # None without permutations
    selection: dict[str, Any] | None  # features, and their frequency among the folds; None without a selection step
    stepwise: list[dict[str, Any]] | None  # a dictionary for each step of a stepwise selection
    reduction: dict[str, Any] | None  # features, explained, loadings and vip; None without PCA or PLS


def fit(X: Any, y: Any = None, *, label: str | None = None, **options: Any) -> Fitted:
    """Learn a model. X is an array or a data frame; the classes are y, or the frame's column `label`."""
    options |= {"validation": "train"}
    if fitted := _fitted_directly(X, y, options):
        return fitted
    results = Results(project_from(X, y, label, **options))
    classes, rows = _classes(results, X, y), results.dataset.rows
    encoding = replace(results.project.data.encoding, categories=rows.categories)
    read_as = _without_rows(data_edits.loaded(results.project)) if y is None else None
    return Fitted(results.procedure, classes, encoding, results.priors, results.fit_notes, results.rule, read_as)


def _fitted_directly(X: Any, y: Any, options: dict[str, Any]) -> Fitted | None:
    """The same model without a table, where the arrays are complete and the order of the rows cannot matter."""
    name = options.get("model")
    family = FAMILIES.get(name or ModelSettings.name) if isinstance(name, str | None) else None
    if options.get("fill_missing") or family is None or not family.fits_from_moments:
        return None
    if options.keys() & {"losses", "threshold", "reject", "group", "categorical", "counts", *step_parameters()} or not (
        direct := direct_sample(X, y)
    ):
        return None
    sample, classes = direct
    specs = tuple(new_class(k, name, name) for k, name in enumerate(sample.classes))
    project = with_options(Project(Generated("X", sample.features), specs), **options)
    priors = priors_of(project.priors, sample.counts, [spec.prior for spec in project.classes])
    model = fit_procedure(sample, priors, project.model, project.seed)
    return Fitted(model, classes, project.data.encoding, priors, model.notes)


def validate(X: Any, y: Any = None, *, label: str | None = None, test: Any = None, **options: Any) -> Validated:
    """Estimate how well a model does. `test` is a pair (X, y), or a frame with the label column."""
    from statpr_core.analysis.features.reported import step_figures

    results = Results(project_from(X, y, label, test=test, **options))
    held, classes = results.held_out, _classes(results, X, y)
    notes, figures = [*map(str, results.notes)], headline_figures(results) | step_figures(results)
    if figures["binary"]:
        figures["binary"]["positive"] = classes[positive_class(results)]
    return Validated(classes, held.confusion, held.accuracy, held.kappa, held.per_class, notes, **figures)


def rank_features(X: Any, y: Any = None, *, label: str | None = None, **options: Any) -> dict[str, Any]:
    """Each feature's F, p, q and AUC on the training rows, from the largest F down, ready for a data frame.

    To use the best, pass `select="f"` to `fit` or `validate`. Picking them from this list first flatters the result.
    """
    from statpr_core.analysis.features.reported import ranking_figures

    return ranking_figures(Results(project_from(X, y, label, **options)))


def compare(
    X: Any,
    y: Any = None,
    *,
    models: Sequence[str | Mapping[str, Any]] = (),
    label: str | None = None,
    test: Any = None,
    **options: Any,
) -> list[dict[str, Any]]:
    """Compare procedures on the same folds, and test each against the first.

    Each of `models` is a name, or a dictionary of options such as `{"model": "knn", "select": "f"}`.
    """
    from statpr_core.analysis import comparison
    from statpr_core.export.comparison_table import comparison_records

    parameters = take_model_parameters(options)
    project = project_from(X, y, label, test=test, **options)
    procedures = named_procedures(project, [models] if isinstance(models, str) else models, parameters)
    return comparison_records(comparison.compare(Results(project), procedures))


def _classes(results: Results, X: Any, y: Any) -> NDArray[Any]:
    return labels_as_given(results.project, results.dataset.rows.keys, X, y)


def _without_rows(data: Loaded) -> Loaded:
    """All that is needed to read new rows in the same way."""
    columns = tuple(copy_of_column(column, slice(0)) for column in data.table.columns)
    return Loaded(replace(data.table, columns=columns), data.roles)
