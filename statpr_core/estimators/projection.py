"""Fisher's projection and the three transformed spaces, as a scikit-learn transformer."""

from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from statpr_core.api.keywords import ArrayLike, Auto
from statpr_core.base.arrays import Floats
from statpr_core.base.checks import bounded, chosen
from statpr_core.estimators.shared import axis_names, coded_labels, names_in, names_out, sample_of
from statpr_core.models.classifiers.shrinkage import SHRINKAGE, shrinkage_of
from statpr_core.models.fisher_axes import fisher_axes
from statpr_core.models.transforms import Transforms
from statpr_core.state.settings import DIVISORS, ModelSettings

SPACES = ("fisher", "standardized", "decorrelated", "whitened")


class Projection(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Project rows onto Fisher's axes, or standardize, decorrelate or whiten them.

    Parameters
    ----------
    space : {"fisher", "standardized", "decorrelated", "whitened"}, default="fisher"
        Fisher's scores have unit pooled variance within the classes, so they need y.
        Decorrelating turns the rows onto their principal axes, and does not centre them.
    n_components : int, optional
        How many of the leading axes to keep. The default is all. Standardizing and ZCA keep all.
    divisor : {"n-1", "n"}, default="n-1"
        Of covariances. scikit-learn's LDA and StandardScaler divide by n.
    shrinkage : float or "auto", default="auto"
        For "fisher": from the full pooled covariance (0) to its diagonal (1). Automatically it is as in LDA.
    zca : bool, default=False
        For "whitened": turn the result back onto the features' own axes.
    whiten_within : bool, default=False
        For "whitened": use the pooled within-class covariance, which needs y.

    Attributes
    ----------
    components_ : ndarray of shape (n_outputs, n_features)
        The weights of each output.
    mean_ : ndarray of shape (n_features,)
        Of the training rows.
    eigenvalues_ : ndarray of shape (n_outputs,)
        Fisher's ratios, or the variances along the principal axes. Not for "standardized".
    n_features_in_ : int
    feature_names_in_ : ndarray of str
        If X had names.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from statpr_core.estimators import Projection
    >>> X, y = load_iris(return_X_y=True, as_frame=True)
    >>> Projection().set_output(transform="pandas").fit_transform(X, y).head(2).round(2)
       fisher1  fisher2
    0    -8.06     0.30
    1    -7.13    -0.79
    """

    def __init__(
        self,
        space: Literal["fisher", "standardized", "decorrelated", "whitened"] = "fisher",
        *,
        n_components: int | None = None,
        divisor: Literal["n-1", "n"] = "n-1",
        shrinkage: float | Auto = "auto",
        zca: bool = False,
        whiten_within: bool = False,
    ) -> None:
        self.space, self.n_components, self.divisor = space, n_components, divisor
        self.shrinkage, self.zca, self.whiten_within = shrinkage, zca, whiten_within

    @property
    def _needs_classes(self) -> bool:
        return self.space == "fisher" or (self.space == "whitened" and bool(self.whiten_within))

    def fit(self, X: ArrayLike, y: ArrayLike | None = None) -> Self:
        """Learn the projection from X, and from the classes y where it needs them."""
        space, ddof = chosen("space", self.space, SPACES), DIVISORS[chosen("divisor", self.divisor, DIVISORS)]
        if self._needs_classes:
            rows, labels = validate_data(self, X, y, dtype=float, ensure_min_samples=2)
            codes = coded_labels(labels)[1]
        else:
            rows = validate_data(self, X, dtype=float, ensure_min_samples=2)
            codes = np.zeros(len(rows), int)
        sample, parameters = sample_of(rows, codes, names_in(self)), {SHRINKAGE.key: SHRINKAGE.checked(self.shrinkage)}
        settings = ModelSettings(ddof=ddof, zca=self.zca, whiten_within=self.whiten_within, parameters=parameters)
        if space == "fisher":
            fisher = fisher_axes(sample, ddof, shrinkage_of(settings))
            self._map, self._names, eigenvalues = fisher.as_map, axis_names(len(fisher.axes)), fisher.eigenvalues
        else:
            transforms = Transforms(sample, settings)
            self._map, self._names = transforms[space], transforms.names(space)
            if space != "standardized":
                eigenvalues = (transforms.whitening_axes if space == "whitened" else transforms.principal).variances
        if self.n_components is not None and space != "standardized" and not (space == "whitened" and self.zca):
            self._names = self._names[: int(bounded("n_components", self.n_components, int, 1, len(self._names)))]
        if space != "standardized":
            self.eigenvalues_ = eigenvalues[: len(self._names)]
        self.mean_ = sample.mean
        return self

    @property
    def components_(self) -> Floats:
        """The weights of each output."""
        check_is_fitted(self)
        return self._map.matrix()[: len(self._names)]

    def transform(self, X: ArrayLike) -> Floats:
        """The rows in the space."""
        check_is_fitted(self)
        return self._map(validate_data(self, X, dtype=float, reset=False))[:, : len(self._names)]

    def get_feature_names_out(self, input_features: ArrayLike | None = None) -> NDArray[Any]:
        """The outputs' names: fisher1, y1 or u1 and so on, as in the window. Standardized columns keep theirs."""
        check_is_fitted(self)
        return (
            names_out(self, self._names, input_features)
            if self.space == "standardized"
            else np.array(self._names, object)
        )

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = self._needs_classes
        return tags
