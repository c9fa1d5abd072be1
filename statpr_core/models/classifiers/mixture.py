"""The Gaussian mixture classifier. A class with one Gaussian has QDA's, and EM fits the others."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from statpr_core.base.arrays import Floats, Mask, rows_at
from statpr_core.base.messages import Note, listed, phrase
from statpr_core.maths.mixture_em import m_step
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Grid, Parameter, Terms
from statpr_core.models.classifiers.class_mixture import MOST_ROWS, ClassMixture, ClassRows, FloorUnits
from statpr_core.models.classifiers.covariances import Blend
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.em_steps import em_training, sum_of
from statpr_core.models.classifiers.forms import MOST_GAUSSIANS, QuadraticForm
from statpr_core.models.classifiers.gaussian import GaussianClassifier, fit_gaussian, gaussian_cost
from statpr_core.models.classifiers.gaussian_sums import GaussianSums
from statpr_core.models.classifiers.shrinkage import SHRINKAGE, shrinkage_of
from statpr_core.models.classifiers.training import Training
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

GAUSSIANS = Parameter(
    "gaussians",
    phrase("Gaussians"),
    phrase("How many Gaussians make up each class. One is QDA. Automatically, BIC chooses for each class."),
    None,
    int,
    least=1,
    most=MOST_GAUSSIANS,
    prose=phrase("the largest number of Gaussians in a class"),
    rule=phrase("by BIC"),
)
FOUND = "gaussians_found"  # the parameter by which a later fit is given each class's number, and saves the search
MOST_DRAFT_CELLS = 50_000  # in a larger table, all the folds at once would fill the memory


class MixtureClassifier(GaussianSums):
    """A mixture for each class that has one, and QDA's Gaussian for the others."""

    def __init__(
        self, qda: GaussianClassifier, mixtures: Sequence[ClassMixture | None], sample: Sample, typed: int | None
    ) -> None:
        sums = [sum_of(qda, k, mixture) for k, mixture in enumerate(mixtures)]
        super().__init__(sums, qda.log_priors, qda.columns)
        self.qda, self.mixtures, self.typed = qda, mixtures, typed
        self.is_shrunk, self.notes = qda.is_shrunk, (*qda.notes, *self._notes(sample))

    def _notes(self, sample: Sample) -> list[Note]:
        present = np.flatnonzero(sample.counts).tolist()
        sizes = {k: f"{sample.classes[k]} {self.sizes[k]}" for k in present}
        notes = []
        if self.typed is None:
            notes.append(
                Note("auto-gaussians", "Gaussians chosen by BIC: {sizes}.", sizes=listed(list(sizes.values())))
            )
        elif fewer := [sizes[k] for k in present if self.sizes[k] < self.typed]:
            notes.append(Note("fewer-gaussians", "Fewer Gaussians, for want of rows: {sizes}.", sizes=listed(fewer)))
        if any(each and count > MOST_ROWS for each, count in zip(self.mixtures, sample.counts, strict=True)):
            notes.append(Note("em-rows", "EM learns from {count:,} evenly spread rows of a class.", count=MOST_ROWS))
        return notes

    @property
    def chosen(self) -> dict[str, Value]:
        return {GAUSSIANS.name: max(self.sizes), **self.qda.chosen}

    @property
    def searched(self) -> dict[str, Value]:
        return {FOUND: " ".join(map(str, self.sizes))} if self.typed is None else {}

    @property
    def inherited(self) -> dict[str, Value]:
        return self.qda.inherited

    @property
    def as_quadratic(self) -> QuadraticForm | None:
        return None if any(self.mixtures) else self.qda

    def scores(self, rows: Floats) -> Floats:
        return super().scores(rows) if any(self.mixtures) else self.qda.scores(rows)

    def grid_scores(self, grid: Grid) -> Floats:
        return super().grid_scores(grid) if any(self.mixtures) else self.qda.grid_scores(grid)

    def terms(self, point: Floats) -> Terms:
        return super().terms(point) if any(self.mixtures) else self.qda.terms(point)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        return self.qda.leave_one_out(sample) if self.typed == 1 else None

    def fold_scores(self, dealt: Dealt) -> Floats | None:
        """In a drag, each fold takes two M steps on its own rows, from the whole fit's responsibilities."""
        if not dealt.is_draft:
            return None
        sample, folds = dealt.sample, dealt.folds
        if self.is_shrunk or self.qda.blend is None or sample.n_rows * sample.n_features > MOST_DRAFT_CELLS:
            return None
        rows, kept = self.qda.used(sample.values), folds != np.arange(int(folds.max()) + 1)[:, None]
        if min(kept[:, own].sum(axis=1).min() for own in sample.slices) < rows.shape[1] + 2:
            return None
        scores, each_row = np.empty((len(self.sums), sample.n_rows)), np.arange(len(rows))
        for k, (own, mixture) in enumerate(zip(sample.slices, self.mixtures, strict=True)):
            if mixture:
                units, components = mixture.units, mixture.refitted(kept[:, own])
            else:
                covariance = self.qda.factors[k].submatrix(np.arange(rows.shape[1]))
                units = FloorUnits(self.qda.means[k], 1e-3 * np.linalg.cholesky(covariance))
                components = m_step(1.0 * kept[:, None, own], units.design(rows[own]), self.qda.ddof)
            terms = components.log_terms(units.design(rows)).swapaxes(0, 1)[:, folds, each_row]
            scores[k] = reduce(np.logaddexp, terms) + (self.log_priors[k] - units.log_volume)
        return scores


def _typed(settings: ModelSettings) -> int | None:
    return None if (count := GAUSSIANS.read(settings)) is None else int(count)


def _qda(sample: Sample, priors: Floats, settings: ModelSettings) -> GaussianClassifier:
    return fit_gaussian(sample, priors, Blend(), settings.ddof, shrinkage_of(settings))


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> MixtureClassifier:
    qda, typed = _qda(sample, priors, settings), _typed(settings)
    found = str(settings.parameters.get(FOUND)).split()
    is_known = typed is None and len(found) == len(sample.classes) and all(map(str.isdecimal, found))
    mixtures: list[ClassMixture | None] = []
    for k, own in enumerate(sample.slices):
        count = min(int(found[k]), MOST_GAUSSIANS) if is_known else typed
        if count == 1 or sample.counts[k] < 2 * (qda.means.shape[1] + 1):
            mixtures.append(None)
            continue
        groups = rows_at(sample.groups, np.arange(own.start, own.stop))
        rows = ClassRows.of(qda.used(sample.values[own]), qda.factors[k], groups)
        mixtures.append(rows.best_by_bic() if count is None else rows.fitted(count))
    return MixtureClassifier(qda, mixtures, sample, typed)


def _warm_fit(sample: Sample, priors: Floats, settings: ModelSettings, previous: Classifier) -> MixtureClassifier:
    qda = _qda(sample, priors, settings)
    if not isinstance(previous, MixtureClassifier) or previous.qda.means.shape != qda.means.shape:
        return _fit(sample, priors, settings)
    mixtures = [
        each and each.followed(qda.used(sample.rows_of(k)), qda.factors[k]) for k, each in enumerate(previous.mixtures)
    ]
    return MixtureClassifier(qda, mixtures, sample, _typed(settings))


def _training(sample: Sample, priors: Floats, settings: ModelSettings) -> Training[Classifier]:
    fitted = _fit(sample, priors, settings)
    return em_training(sample, fitted.qda, fitted.mixtures)


def _cost(size: Size, settings: ModelSettings) -> Cost:
    """A drag's frame takes a few iterations from the last fit, so the full run of EM counts as the search."""
    one, typed = gaussian_cost(size, settings), _typed(settings)
    if typed == 1 or size.n_rows < 2 * (size.n_features + 1):
        return one
    count, n_rows = typed or 3, min(size.n_rows, MOST_ROWS * size.n_classes)
    iteration = 6e-5 * size.n_classes + count * n_rows * (2e-8 + size.n_features * (4e-9 + 1e-10 * size.n_features))
    search = (60 if typed else 200) * iteration + 3e-7 * size.cells
    cost = Cost(one.fit + 2 * iteration, count * one.score + 1e-8 * count * size.n_classes, search)
    return replace(cost, draft_score=5 * cost.score) if size.cells <= MOST_DRAFT_CELLS else cost


MIXTURE = Family(
    "mixture",
    phrase("Gaussian mixture"),
    _fit,
    (GAUSSIANS, SHRINKAGE),
    ignores_space=True,
    cost=_cost,
    has_posteriors=True,
    has_density=True,
    warm_fit=_warm_fit,
    training=_training,
    group=model_groups.GAUSSIAN,
    assumes=phrase("Each class is made of a few Gaussian clusters."),
    prose=phrase("a Gaussian mixture for each class, fitted by the EM algorithm"),
)
