"""QDA, LDA, naive Bayes and nearest mean: one classifier with four choices of covariance."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from statpr_core.base.arrays import CACHE_CELLS, Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checked
from statpr_core.maths.covariance_factor import CovarianceFactor
from statpr_core.maths.mahalanobis import DiagonalDistances, StackedDistances
from statpr_core.maths.moved_sample import MovedSample
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import downdate, model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Grid, Terms, log_priors_in
from statpr_core.models.classifiers.covariances import Blend, Covariances, usable_part
from statpr_core.models.classifiers.downdate_groups import without_each_group
from statpr_core.models.classifiers.quadratic_grid import QuadraticGrids
from statpr_core.models.classifiers.shrinkage import (
    AUTOMATIC,
    DECIDED,
    LEDOIT_WOLF,
    SHRINKAGE,
    Shrinkage,
    few_rows_reason,
    shrinkage_note,
    shrinkage_of,
    singular_reason,
)
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value


@dataclass(frozen=True, eq=False)
class GaussianClassifier(Classifier):
    """A Gaussian for each class.

    g_k(x) = (x − μ_k)ᵀ Σ_k⁻¹ (x − μ_k) + ln|Σ_k| − 2 ln P_k, and the score is −g_k / 2.
    """

    columns: Ints | None  # the features in use; None for all
    means: Floats
    factors: list[CovarianceFactor]
    log_priors: Floats
    blend: Blend | None  # None where the covariances were regularized, which rules out every shortcut
    ddof: int
    notes: tuple[Note, ...]
    is_shrunk: bool = False
    shrinkage: float | None = None  # the largest amount in use; None for a model that has no such parameter
    learnt_from: Blend | None = None  # where Ledoit and Wolf's shrinkage is all that was done to this blend

    @property
    def chosen(self) -> dict[str, Value]:
        return {} if self.shrinkage is None else {SHRINKAGE.name: self.shrinkage}

    @property
    def searched(self) -> dict[str, Value]:
        return {}

    @property
    def inherited(self) -> dict[str, Value]:
        return {DECIDED: int(self.is_shrunk)}

    @property
    def as_quadratic(self) -> "GaussianClassifier":
        return self

    def used(self, rows: Floats) -> Floats:
        return rows if self.columns is None else rows[..., self.columns]

    def widened(self, weights: Floats, n_features: int) -> Floats:
        """Weights on the features in use, with zeros for the others."""
        full = np.zeros((*weights.shape[:-1], n_features))
        full[..., slice(None) if self.columns is None else self.columns] = weights
        return full

    @lazy
    def log_dets(self) -> Floats:
        return np.array([factor.log_det for factor in self.factors])

    @property
    def is_linear(self) -> bool:
        return all(factor is self.factors[0] for factor in self.factors)

    def squared_distances(self, rows: Floats) -> Floats:
        """The squared Mahalanobis distances (x − μ_k)ᵀ Σ_k⁻¹ (x − μ_k), K × N."""
        is_many = len(rows) > 1000 or rows.size * len(self.means) > CACHE_CELLS
        if is_many and self._at_once:
            return self._at_once(rows, slice(None) if self.columns is None else self.columns)
        distances = np.empty((len(self.means), len(rows)))
        for part in chunks(len(rows), min(rows.shape[1], 64), 1 << 16):
            used = self.used(rows[part])
            for k, factor in enumerate(checked(self.factors)):
                white = factor.whiten(used - self.means[k])
                np.einsum("ij,ij->i", white, white, out=distances[k, part])
        return distances

    @lazy
    def _at_once(self) -> StackedDistances | DiagonalDistances | None:
        return StackedDistances.of(self.means, self.factors) or DiagonalDistances.of(self.means, self.factors)

    def terms(self, point: Floats) -> Terms:
        distances, prior_terms = self.squared_distances(point[None])[:, 0], -2 * self.log_priors
        g = distances + self.log_dets + prior_terms
        return {phrase("Mahalanobis²"): distances, "ln|Σ|": self.log_dets, "−2 ln P": prior_terms, "g": g}

    def log_densities(self, rows: Floats) -> Floats | None:
        constants = self.log_dets + self.means.shape[1] * np.log(2 * np.pi)
        return -0.5 * (self.squared_distances(rows) + constants[:, None])

    @lazy
    def linear_form(self) -> tuple[Floats, Floats, Floats]:
        """With one shared Σ, the score is weights · (x − centre) + constant."""
        centre = self.means[self.log_priors.argmax()]
        white = self.factors[0].whiten(self.means - centre)
        return centre, self.factors[0].transposed(white), self.log_priors - 0.5 * np.square(white).sum(axis=1)

    def scores(self, rows: Floats) -> Floats:
        if not self.is_linear:
            scores = self.squared_distances(rows)
            scores *= -0.5
            scores += (self.log_priors - 0.5 * self.log_dets)[:, None]
            return scores
        centre, weights, constants = self.linear_form
        scores = np.empty((len(weights), len(rows)))
        if rows.size > CACHE_CELLS and (np.abs(weights) @ np.abs(centre)).max() < 1e3:
            # The origin is so near that centring, which is most of the work, would save no digit that matters.
            widened, constants = self.widened(weights, rows.shape[1]), constants - weights @ centre
            for part in chunks(len(rows), rows.shape[1] + len(weights), 1 << 22):
                np.matmul(widened, rows[part].T, out=scores[:, part])
                scores[:, part] += constants[:, None]
            return scores
        for part in chunks(len(rows), rows.shape[1], 1 << 16):
            np.add(weights @ (self.used(rows[part]) - centre).T, constants[:, None], out=scores[:, part])
        return scores

    def grid_scores(self, grid: Grid) -> Floats:
        return self._grids.scores(self.used(np.array([grid.centre, grid.across, grid.down])), grid.u, grid.v)

    @lazy
    def _grids(self) -> QuadraticGrids:
        return QuadraticGrids(self.means, self.factors, np.maximum(self.log_priors, -1e290) - 0.5 * self.log_dets)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        # With one row more than columns, leaving one out changes which columns count as determined.
        blend = self.blend or self.learnt_from
        if blend is None or sample.n_rows == np.count_nonzero(sample.total_squares) + 1:
            return None
        used = sample if self.columns is None else sample.of_columns(self.columns)
        found = downdate.without_each_row(used, blend, self.factors, self.ddof, learns_amount=self.is_shrunk)
        return found and (self.log_priors[:, None] - 0.5 * found[0], found[1])

    def leave_groups_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        used = sample if self.columns is None else sample.of_columns(self.columns)
        found = without_each_group(used, self.blend, self.ddof) if self.blend else None
        return found and (self.log_priors[:, None] - 0.5 * found[0], found[1])


def fit_gaussian(
    sample: Sample, priors: Floats, blend: Blend, ddof: int, shrinkage: Shrinkage | None = None
) -> GaussianClassifier:
    """Fit a Gaussian to each class.

    `shrinkage` takes the place of the blend's weight on the diagonal. A singular covariance shrinks in any case.
    """
    fit = partial(_fit_covariances, sample, priors, blend, ddof, shrinkage)
    if not isinstance(sample, MovedSample):
        return fit()
    earlier = sample.covariances_once((blend, ddof, shrinkage), fit)
    return replace(earlier, means=earlier.used(sample.means), log_priors=log_priors_in(sample, priors))


def _fit_covariances(
    sample: Sample, priors: Floats, blend: Blend, ddof: int, shrinkage: Shrinkage | None
) -> GaussianClassifier:
    if blend.pooling < 1 and blend.diagonal < 1:
        sample = sample.with_moments()
    used = usable_part(sample)
    columns, left_out = sample.usable
    if isinstance(shrinkage, int | float):
        blend = replace(blend, diagonal=shrinkage)
    reason = few_rows_reason(sample, pooled=blend.pooling == 1) if shrinkage == AUTOMATIC else None
    covariances = Covariances(used, blend, ddof, shrink=reason is not None or shrinkage == LEDOIT_WOLF)
    factors = covariances.factors()
    if shrinkage == AUTOMATIC and covariances.amounts and not covariances.shrink:
        reason = singular_reason(sample, next(iter(covariances.amounts)))
        covariances = Covariances(used, blend, ddof, shrink=True)
        factors = covariances.factors()
    amounts, notes = list(covariances.amounts.values()), (*left_out, *covariances.notes)
    if reason and amounts:
        notes = (*(note for note in notes if not note.code.startswith("shrunk")), shrinkage_note(reason, amounts))
    return GaussianClassifier(
        columns,
        used.means,
        factors,
        log_priors_in(sample, priors),
        None if covariances.notes or amounts else blend,
        ddof,
        notes,
        is_shrunk=bool(amounts),
        shrinkage=None if shrinkage is None else max(amounts, default=blend.diagonal),
        learnt_from=blend if covariances.shrink and not covariances.notes else None,
    )


def _fit_full(sample: Sample, priors: Floats, settings: ModelSettings, *, blend: Blend) -> GaussianClassifier:
    return fit_gaussian(sample, priors, blend, settings.ddof, shrinkage_of(settings))


def _fit_nearest_mean(sample: Sample, priors: Floats, settings: ModelSettings) -> GaussianClassifier:
    """It goes by distance alone, so the priors are equal."""
    equal = np.full(len(priors), 1 / len(priors))
    return fit_gaussian(sample, equal, Blend(pooling=1, diagonal=1, spherical=True), settings.ddof)


def gaussian_cost(size: Size, settings: ModelSettings, *, full_covariances: int | None = None) -> Cost:
    """From the moments, which the rows keep; with more features than rows, in the span of the rows.

    `full_covariances` is the number that are factored, where that is not one for each class.
    """
    n_features, rank = size.n_features, min(size.n_rows, size.n_features)
    factored = size.n_classes if full_covariances is None else full_covariances
    fit = 3e-4 + n_features * rank * (4e-9 + 1e-10 * rank * factored)
    whitening = 5e-11 * rank * factored if factored > 1 else 0
    score = n_features * (1e-9 * size.n_classes + whitening) + 4e-9 * size.n_classes
    return Cost(fit, score, draft_score=size.n_classes * (1e-9 + 1e-10 * n_features))


pooled_cost = partial(gaussian_cost, full_covariances=1)
diagonal_cost = partial(gaussian_cost, full_covariances=0)

gaussian_family = partial(Family, has_posteriors=True, has_density=True, fits_from_moments=True)

QDA = gaussian_family(
    "qda",
    phrase("Quadratic (QDA)"),
    partial(_fit_full, blend=Blend()),
    (SHRINKAGE,),
    ignores_space=True,
    cost=gaussian_cost,
    group=model_groups.GAUSSIAN,
    assumes=phrase("Each class is Gaussian, with its own covariance."),
    prose=phrase("quadratic discriminant analysis (QDA), with a covariance matrix for each class"),
)
LDA = gaussian_family(
    "lda",
    phrase("Linear (LDA)"),
    partial(_fit_full, blend=Blend(pooling=1)),
    (SHRINKAGE,),
    ignores_space=True,
    cost=pooled_cost,
    group=model_groups.GAUSSIAN,
    assumes=phrase("The classes are Gaussian, and share one covariance."),
    prose=phrase("linear discriminant analysis (LDA), with a pooled covariance matrix"),
)
NEAREST_MEAN = gaussian_family(
    "nearest-mean",
    phrase("Nearest mean"),
    _fit_nearest_mean,
    cost=diagonal_cost,
    group=model_groups.GAUSSIAN,
    assumes=phrase("The classes are round, and equally wide."),
    prose=phrase("the nearest class mean, by Euclidean distance"),
    uses_priors=False,
)
