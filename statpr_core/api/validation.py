"""`validate`, and the held-out figures that it returns."""

from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from statpr_core.analysis.headline import headline_figures
from statpr_core.api.holding_out import input_rows, project_to_validate
from statpr_core.api.inputs import labels_as_given
from statpr_core.api.keywords import ArrayLike, ValidateOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.caching import lazy
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors


@dataclass(frozen=True, eq=False)
class _Scored:
    """The validation's decisions and scores, in the order in which it made them."""

    places: Ints  # each one's row of the input
    n_rows: int  # of the input
    slices: list[slice]  # the ones that were held out
    decided: Ints
    scores: Floats | None  # None for a model without posteriors

    @lazy
    def sources(self) -> Ints:
        """For each row of the input, its place here; −1 if it was not held out."""
        held = np.concatenate([np.arange(own.start, own.stop) for own in self.slices])
        sources = np.full(self.n_rows, -1)
        sources[self.places[held]] = held
        return sources


@dataclass(frozen=True, eq=False, repr=False)
class Validated:
    """Held-out figures, as `validate` returns them. An undefined one is NaN, and every interval is at 95%.

    Attributes
    ----------
    model, method : str
        The model's name, and how rows were held out.
    classes : ndarray
        The labels as given, in natural order. Every array over classes follows it.
    confusion : ndarray
        Counts; rows actual, columns predicted.
    accuracy, balanced_accuracy, baseline_accuracy, kappa : float
        The baseline is that of always deciding the largest class.
    accuracy_interval, balanced_accuracy_interval : tuple of float
        The least and the most.
    errors : int
        The number of wrong decisions.
    per_class : dict
        For each rate, such as "recall", an array over the classes.
    binary : dict or None
        The positive class, its threshold, and its rates with their intervals.
    at_priors : dict or None
        Figures weighted by the priors, where those are not the class shares.
    expected_loss, permutation_p : float or None
        None without `losses`, and without `permutations`.
    repeats : dict or None
        The accuracy, balanced accuracy and AUC of each repeat.
    selection, stepwise, reduction : dict, list of dict, dict; or None
        What those steps found.
    notes : list of str
        Whatever was dropped, grouped, shrunk or assumed.
    held_out, predicted, posteriors : ndarray
        For each row of X, or of `test` if that was validated on.
    """

    model: str
    method: str
    classes: NDArray[Any]
    confusion: Ints
    accuracy: float
    kappa: float
    per_class: dict[str, Floats]
    notes: list[str]
    errors: int
    accuracy_interval: tuple[float, float]
    baseline_accuracy: float
    balanced_accuracy: float
    balanced_accuracy_interval: tuple[float, float]
    binary: dict[str, Any] | None
    at_priors: dict[str, Any] | None
    expected_loss: float | None
    repeats: dict[str, Floats] | None
    permutation_p: float | None
    selection: dict[str, Any] | None
    stepwise: list[dict[str, Any]] | None
    reduction: dict[str, Any] | None
    _scored: _Scored

    @property
    def held_out(self) -> Mask:
        """Which rows the figures count. The others were dropped, or only trained."""
        return self._scored.sources >= 0

    @lazy
    def predicted(self) -> NDArray[Any]:
        """Each row's held-out class; None for a row that was not held out, or was rejected."""
        decided = np.where(self.held_out, self._scored.decided[self._scored.sources], len(self.classes))
        is_complete = (decided < len(self.classes)).all()
        return (self.classes if is_complete else np.append(self.classes.astype(object), [None])).take(decided)

    @lazy
    def posteriors(self) -> Floats | None:
        """Each row's held-out posteriors, a column for each class; NaN if not held out. None if the model has none."""
        if (scores := self._scored.scores) is None:
            return None
        return np.where(self.held_out[:, None], posteriors(scores[:, self._scored.sources]).T, np.nan)

    def __repr__(self) -> str:
        least, most = self.accuracy_interval
        lines = [
            self.model,
            f"{self.method}: {self.errors:,} of {self.confusion.sum():,} rows wrong",
            f"accuracy {self.accuracy:.3f} (95% interval {least:.3f} to {most:.3f}), "
            f"baseline {self.baseline_accuracy:.3f}",
            f"balanced accuracy {self.balanced_accuracy:.3f}, kappa {self.kappa:.3f}",
        ]
        if self.binary:
            rates = ", ".join(f"{name} {self.binary[name]:.3f}" for name in ("sensitivity", "specificity", "auc"))
            lines.append(f"positive class {self.binary['positive']}: {rates}")
        if self.permutation_p is not None:
            lines.append(f"permutation p {self.permutation_p:.3g}")
        return "Validated: " + "\n  ".join([*lines, *(f"Note: {note}" for note in self.notes)])


@spelt_out
def validate(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    test: Any = None,
    **options: Unpack[ValidateOptions],
) -> Validated:
    """Estimate how well a model does on rows that it has not seen. Every step is learnt again in each fold.

    Parameters
    ----------
    X
    y
    label
    test
    **options

    Returns
    -------
    Validated
        The held-out figures, and each row's held-out class and posteriors.

    Raises
    ------
    Problem
        For bad input. It is a ValueError.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> X, y = load_iris(return_X_y=True)
    >>> result = statpr_core.validate(X, y, validation="loo")
    >>> result.errors, result.accuracy
    (3, 0.98)
    >>> (result.predicted != y).nonzero()[0].tolist()
    [70, 83, 133]

    Your own model, on your own folds:

    >>> from sklearn.model_selection import StratifiedKFold
    >>> from sklearn.svm import SVC
    >>> statpr_core.validate(X, y, model=SVC(), cv=StratifiedKFold(5)).errors
    5
    """
    from statpr_core.analysis.features.reported import step_figures

    results = Results(project_to_validate(X, y, label, test, options))
    held, rows = results.held_out, results.dataset.rows
    classes = labels_as_given(results.project, rows.keys, X, y)
    notes, figures = [*map(str, results.notes)], headline_figures(results) | step_figures(results)
    if figures["binary"]:
        figures["binary"]["positive"] = classes[positive_class(results)]
    places, n_rows = input_rows(results.project, X, test)
    scores = results.held_out_scores if results.family.has_posteriors else None
    return Validated(
        results.family.name,
        str(results.validation_title),
        classes,
        held.confusion,
        held.accuracy,
        held.kappa,
        held.per_class,
        notes,
        **figures,
        _scored=_Scored(places[rows.positions], n_rows, rows.held_out_slices, results.held_out_decided, scores),
    )
