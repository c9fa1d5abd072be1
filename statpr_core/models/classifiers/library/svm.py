"""The support vector machine: scikit-learn's SVC, with one machine for each pair of classes."""

import math
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Parameter, Terms, log_of
from statpr_core.models.classifiers.forms import LinearForm
from statpr_core.models.classifiers.library.adapter import EstimatorClassifier, fit_quietly, fit_rows
from statpr_core.models.classifiers.library.calling import import_seconds, quietly, sklearn
from statpr_core.models.classifiers.library.rows import Scaling, TrainingRows, rounded, total_variance
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

KERNEL = Parameter(
    "kernel",
    phrase("Kernel"),
    phrase("The kind of boundary: any smooth one, a straight one, or a cubic."),
    "rbf",
    str,
    choices=("rbf", "linear", "poly"),
    stored_as="svm_kernel",
    prose=phrase("the kernel"),
)
COST = Parameter(
    "cost",
    phrase("Cost C"),
    phrase("What a row inside the margin costs. A larger cost narrows the margin."),
    1.0,
    least=1e-3,
    most=1e6,
    prose=phrase("the cost C"),
)
GAMMA = Parameter(
    "gamma",
    phrase("Kernel scale γ"),
    phrase("A larger γ narrows the kernel, and the boundary bends more. The linear kernel has none."),
    None,
    least=1e-250,
    most=1e250,
    is_inverse_square=True,
    prose=phrase("the kernel scale γ"),
    rule=phrase("as the reciprocal of the features' total variance"),
    idle_with=(KERNEL.name, "linear"),
)
# The solver cannot be interrupted, so these two hold a fit to a few seconds.
KERNEL_WORK = 2e9  # rows² × (features + 40)
SOLVER_WORK = 5e8  # iterations × rows, over all the pairs


@dataclass(frozen=True, eq=False)
class SupportVectorMachine(EstimatorClassifier):
    """A class's score is its least decision value against any other class, so the margins are where the best is 1.

    Where no class beats all the others, the votes decide, and the scores only settle their ties.
    """

    positions: Ints = field(kw_only=True)  # of the support vectors, in the sample

    @property
    def support_vectors(self) -> Ints:
        return self.positions

    @property
    def cells_per_row(self) -> int:
        return (len(self.positions) + len(self.classes) ** 2) // 2

    def _decision_values(self, inputs: Floats) -> Floats:
        """K × K × N: each class against each other. It equals `decision_function`, which has no matrix products."""
        svc, count = self.estimator, len(self.classes)
        shape = {"gamma": svc.gamma, "degree": svc.degree, "coef0": svc.coef0, "filter_params": True}
        kernel = sklearn("metrics.pairwise").pairwise_kernels(svc.support_vectors_, inputs, svc.kernel, **shape)
        ends = svc.n_support_.cumsum()[:-1]
        sums = [a @ k for a, k in zip(np.hsplit(svc.dual_coef_, ends), np.vsplit(kernel, ends), strict=True)]
        own, intercepts, is_own = np.zeros((count, count, len(inputs))), np.zeros((count, count)), np.eye(count) > 0
        own[~is_own], intercepts[np.triu_indices(count, 1)] = np.concatenate(sums), svc.intercept_
        values = own + own.swapaxes(0, 1)
        values += (intercepts + intercepts.T)[..., None]
        # A value favours the first of its pair, but the second where there are only two classes.
        values *= np.where(np.tri(count, dtype=bool) == (count == 2), 1.0, -1.0)[..., None]
        values[is_own] = np.inf
        return values

    def outputs(self, inputs: Floats) -> Floats:
        values = self._decision_values(inputs)
        least, votes = values.min(axis=1), (values > 0).sum(axis=1)
        behind = (votes < votes.max(axis=0)) & (least.max(axis=0) < 0)
        return (least + behind * least.min(axis=0)).T

    def terms(self, point: Floats) -> Terms:
        with quietly():
            votes = (self._decision_values(self.inputs(point[None])) > 0).sum(axis=1)[:, 0] - 1
        counts = self.by_class(self.estimator.n_support_)
        return {phrase("Support vectors"): counts, phrase("Pairs won"): self.by_class(votes)}

    @property
    def searched(self) -> dict[str, Value]:
        return {}

    @lazy
    def _linear_form(self) -> LinearForm | None:
        if self.estimator.kernel != "linear" or len(self.classes) > 2 or self.scaling is None:
            return None
        weights, signs = self.estimator.coef_[0] / self.scaling.unit, self.by_class(np.array([-1.0, 1.0]))
        constant = self.estimator.intercept_[0] - weights @ self.scaling.centre
        return LinearForm(np.outer(signs, weights), signs * constant, log_of(np.abs(signs)))

    @property
    def as_linear(self) -> LinearForm | None:
        return self._linear_form


def _most_rows(n_features: int) -> int:
    return int(round(math.sqrt(KERNEL_WORK / (n_features + 40)), -2))


def _fit_machine(settings: ModelSettings, rows: TrainingRows) -> SupportVectorMachine:
    """The rows are scaled to a total variance of 1, and γ or C is scaled so that the machine stays the same."""
    kernel, variance = KERNEL.read(settings), total_variance(rows.values)
    gamma, cost = float(GAMMA.read(settings) or 1 / variance), float(COST.read(settings) or 1)
    scaling = Scaling(rows.values.mean(axis=0), math.sqrt(variance))
    svc = sklearn("svm").SVC(
        C=min(max(cost * variance, 1e-30), 1e30) if kernel == "linear" else cost,
        kernel=kernel,
        gamma=min(max(gamma * variance, 1e-30), 1e30),
        coef0=1.0,
        max_iter=int(max(SOLVER_WORK / (len(rows.classes) - 1) / max(len(rows.labels), 500), 2 * rows.counts.max())),
    )
    fit_quietly(svc, rounded(scaling(rows.values)), rows.labels, sample_weight=rows.weights)
    stopped = Note("not-converged", "The solver was stopped before it converged. Lower the cost C, or standardize.")
    return SupportVectorMachine(
        svc,
        rows.classes,
        rows.n_classes,
        np.zeros(len(rows.classes)),
        scaling,
        (*rows.notes, *[stopped] * bool(svc.fit_status_)),
        {GAMMA.name: gamma},
        positions=np.sort(rows.positions[svc.support_]),
    )


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> Classifier:
    return fit_rows(partial(_fit_machine, settings), sample, priors, _most_rows(sample.n_features))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    n_rows, slowing = min(size.n_rows, _most_rows(size.n_features)), max(float(COST.read(settings) or 1) / 10, 1) ** 0.5
    solving = min(slowing * 5e-10 * n_rows**2 * (size.n_features + 40), 5)
    scoring = n_rows * (5e-9 + 1e-10 * size.n_features) + 1e-8 * (size.n_features + size.n_classes**2)
    return Cost(import_seconds() + 3e-3 + 2e-7 * size.n_rows + 2e-8 * size.cells + solving, scoring)


SVM = Family(
    "svm",
    phrase("Support vector machine"),
    _fit,
    (KERNEL, COST, GAMMA),
    default_space="standardized",
    keeps_rows=True,
    may_lag=True,
    cost=_cost,
    has_margin=True,
    group=model_groups.FLEXIBLE,
    assumes=phrase("A wide margin parts most rows of the classes."),
    prose=phrase("a support vector machine for each pair of classes (scikit-learn)"),
)
