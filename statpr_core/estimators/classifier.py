"""Any of StatPR's procedures as a scikit-learn classifier."""

from collections.abc import Mapping
from typing import Any, Self, Unpack

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted, check_non_negative, validate_data

from statpr_core.api.fitting import fit
from statpr_core.api.keywords import ArrayLike, Estimator, ProcedureOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.base.arrays import Floats, Ints
from statpr_core.estimators.linear_scores import linear_scores
from statpr_core.estimators.shared import axis_names, coded_labels, names_in, names_out, sample_of
from statpr_core.formats.from_arrays import label_text
from statpr_core.maths.affine import AffineMap
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.classifiers.shrinkage import shrinkage_of
from statpr_core.models.fisher_axes import fisher_axes
from statpr_core.state.table import natural_order

OPTIONS = tuple(ProcedureOptions.__annotations__)
ON_FISHER_AXES = ("lda", "fisher")
BY_DIRECTION = ("subspace", "multinomial")  # they ignore a row's length, so they do badly on blobs in a plane
RULED_OUT = 1000.0  # below the best score, which is a posterior of exactly 0. scikit-learn's metrics refuse −inf


class Classifier(ClassifierMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """One of StatPR's models with its steps, as a scikit-learn classifier. X holds numbers only.

    Parameters
    ----------
    model
    **options

    Attributes
    ----------
    classes_ : ndarray
        The labels, sorted as in scikit-learn. `losses` and a list of `priors` follow this order.
    priors_ : ndarray
    coef_, intercept_ : ndarray
        Where the scores are linear in X: a row for each class, or with two classes one row, for the second.
    parameters_ : dict
        The values in use of the model's and the steps' parameters, the automatic ones included.
    notes_ : list of str
        Whatever was shrunk or assumed.
    n_features_in_ : int
    feature_names_in_ : ndarray of str
        If X had names.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.model_selection import GridSearchCV
    >>> from statpr_core.estimators import Classifier
    >>> X, y = load_iris(return_X_y=True)
    >>> Classifier().fit(X, y).coef_.shape
    (3, 4)
    >>> search = GridSearchCV(Classifier("knn"), {"k": [5, 100]}).fit(X, y)
    >>> search.best_estimator_
    Classifier(k=5, model='knn')
    """

    def __init__(self, model: str | Estimator = "lda", **options: Unpack[ProcedureOptions]) -> None:
        if unknown := options.keys() - OPTIONS:
            raise TypeError(f"Classifier has no parameter {min(unknown)!r}.")
        self.model = model
        for name in OPTIONS:
            setattr(self, name, options.get(name))

    @property
    def _family(self) -> Family | None:
        """None for a scikit-learn model, or for a name that `fit` will refuse."""
        return FAMILIES.get(self.model) if isinstance(self.model, str) else None

    def _has_posteriors(self) -> bool:
        return self._family.has_posteriors if self._family else hasattr(self.model, "predict_proba")

    def _needs_counts(self) -> bool:
        return bool(self._family and self._family.needs_counts)

    def _checked(self, X: ArrayLike, y: Any = "no_validation", *, reset: bool = False) -> Any:
        tags = self.__sklearn_tags__().input_tags
        finite = "allow-nan" if tags.allow_nan else True
        checked = validate_data(self, X, y, reset=reset, dtype=float, ensure_all_finite=finite)
        if tags.positive_only:
            check_non_negative(np.nan_to_num(checked[0] if reset else checked), type(self).__name__)
        return checked

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """Learn the steps and the model. `groups` keeps replicates together while parameters are chosen."""
        rows, labels = self._checked(X, y, reset=True)
        classes, codes = coded_labels(labels)
        names = [label_text(label) for label in classes.tolist()]
        if "" in names:
            raise ValueError("y has an empty label.")
        self._order: Ints = np.array([natural_order(names).index(name) for name in names])  # of each class in the fit
        given = rows
        if hasattr(self, "feature_names_in_"):
            import pandas as pd

            given = pd.DataFrame(rows, columns=self.feature_names_in_)
        self._fitted = fit(given, labels, model=self.model, **self._options(names, groups))
        self.classes_, self.priors_ = classes, self._fitted.priors[self._order]
        self.parameters_, self.notes_ = self._fitted.parameters, self._fitted.notes
        self._linear = linear_scores(self._fitted.procedure, rows.shape[1])
        self._axes, self._names = self._outputs(rows, codes)
        return self

    def _options(self, names: list[str], groups: ArrayLike | None) -> dict[str, Any]:
        """As `fit` takes them. It sorts 2 before 10, which scikit-learn does not do with text."""
        options: dict[str, Any] = {name: getattr(self, name) for name in OPTIONS} | {"group": groups}
        if not isinstance(options["priors"], str | Mapping | None) and np.shape(options["priors"]) == (len(names),):
            options["priors"] = dict(zip(names, options["priors"], strict=True))
        if np.shape(options["losses"]) == (len(names),) * 2:
            back = self._order.argsort()
            options["losses"] = np.asarray(options["losses"])[np.ix_(back, back)]
        if options["positive"] is None and len(names) == 2:
            options["positive"] = names[1]
        return options

    def _outputs(self, rows: Floats, codes: Ints) -> tuple[AffineMap | None, tuple[str, ...]]:
        """The map that `transform` applies after the steps, and the names of what it gives."""
        procedure = self._fitted.procedure
        settings, names = procedure.recipe.settings, procedure.steps[-1].features if procedure.steps else names_in(self)
        if self.model not in ON_FISHER_AXES:
            return None, names
        fisher = fisher_axes(sample_of(procedure.in_space(rows), codes, names), settings.ddof, shrinkage_of(settings))
        return fisher.as_map, axis_names(len(fisher.axes))[: int(self.parameters_.get("axes") or len(fisher.axes))]

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        """Each row's class: the one with the least expected loss."""
        check_is_fitted(self)
        return self.classes_[self._order.argsort()[self._fitted.rule(self._fitted.scores(self._checked(X)).T)]]

    @available_if(_has_posteriors)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: ArrayLike) -> Floats:
        """The posteriors, with a column for each of `classes_`. Some models have none."""
        check_is_fitted(self)
        return self._fitted.predict_proba(self._checked(X))[:, self._order]

    @available_if(lambda self: not self._needs_counts())  # type: ignore[untyped-decorator]
    def decision_function(self, X: ArrayLike) -> Floats:
        """A score for each class, before any losses. With two classes, the second's less the first's.

        Where there are posteriors, these are their logarithms, give or take a constant for each row.
        The models of counts, like scikit-learn's, have only `predict_proba`.
        """
        check_is_fitted(self)
        rows = self._checked(X)
        scores = self._fitted.scores(rows)
        if self._linear:
            scores = self._linear(self._fitted.procedure.completed(rows))
        scores = np.where(np.isneginf(scores), scores.max(axis=1, keepdims=True) - RULED_OUT, scores)[:, self._order]
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    @property
    def coef_(self) -> Floats:
        """The weights of `decision_function`, if that is linear in X."""
        return self._by_class(self._linear_scores.matrix())

    @property
    def intercept_(self) -> Floats:
        """The constants of `decision_function`, if that is linear in X."""
        return self._by_class(self._linear_scores(np.zeros(self.n_features_in_)))

    @property
    def _linear_scores(self) -> AffineMap:
        check_is_fitted(self)
        if self._linear is None:
            raise AttributeError("This model's scores are not linear in X, so it has no coef_ or intercept_.")
        return self._linear

    def _by_class(self, values: Floats) -> Floats:
        values = values[self._order]
        return values[1:] - values[:1] if len(values) == 2 else values

    def transform(self, X: ArrayLike) -> Floats:
        """The rows in the space where the model decides: after its steps, and for lda and fisher on Fisher's axes."""
        check_is_fitted(self)
        rows, procedure = self._checked(X), self._fitted.procedure
        procedure.require_scorable(procedure.completed(rows))
        rows = procedure.in_space(rows)
        return self._axes(rows)[:, : len(self._names)] if self._axes else rows.copy()

    def get_feature_names_out(self, input_features: ArrayLike | None = None) -> NDArray[Any]:
        """The names of the columns of `transform`."""
        check_is_fitted(self)
        return names_out(self, self._names, input_features)

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_names")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = bool(vars(self)["fill_missing"])
        # The nearest that the tags come to saying "counts".
        tags.input_tags.positive_only = tags.input_tags.categorical = self._needs_counts()
        tags.classifier_tags.poor_score = self.model in BY_DIRECTION
        return tags


# scikit-learn finds the parameters in the signature.
Classifier.__init__.__doc__ = Classifier.__doc__
Classifier.__doc__ = spelt_out(Classifier.__init__).__doc__
Classifier.__init__.__doc__ = None
