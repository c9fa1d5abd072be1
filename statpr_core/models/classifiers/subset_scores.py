"""Held-out scores of a Gaussian model on many subsets of a few features at once, from each fold's moments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.parallel import in_parallel
from statpr_core.base.progress import checkpoint
from statpr_core.maths.covariance_factor import cholesky_of_correlation, factored, ledoit_wolf_from_sums
from statpr_core.maths.moments import diagonal_of
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.covariances import towards_diagonal, with_floor
from statpr_core.models.classifiers.gaussian import GaussianClassifier
from statpr_core.state.settings import ModelSettings

T = TypeVar("T")

MOST_FEATURES = 13  # of which there are 8,191 subsets
BATCH_CELLS = 1 << 20
MANY_SUBSETS = 500  # fewer are not worth a second core


@dataclass(frozen=True, eq=False)
class Fold:
    """The rows that one fit learns from, and those that it scores."""

    training: Sample
    held: Floats
    labels: Ints  # of the held rows

    @lazy
    def scatters(self) -> Floats:
        return np.array([self.training.scatter(k) for k in range(len(self.training.classes))])

    @lazy
    def is_regular(self) -> bool:
        """Whether no column is constant or determined, so that none is in any subset."""
        return cholesky_of_correlation(self.training.within) is not None

    @lazy
    def fourth_moments(self) -> Floats:
        """For each class, Σ r_i² r_j² over its residuals, which Ledoit and Wolf's amount needs."""
        squares = np.square(self.training.residuals)
        return np.array([squares[own].T @ squares[own] for own in self.training.slices])


class SubsetScorer:
    """Scores the held rows as the family's own fit would, for each subset whose covariances need no repair."""

    def __init__(
        self, counts: Floats, folds: Sequence[Fold], family: Family, priors: Floats, settings: ModelSettings
    ) -> None:
        """`counts` are the class sizes of all the training rows, from which a model decides whether to shrink."""
        self.counts, self.folds, self.family, self.priors, self.settings = counts, folds, family, priors, settings
        self.labels = np.concatenate([fold.labels for fold in folds])
        self._models: dict[int, GaussianClassifier | None] = {}

    def batches(self, most: int) -> list[Ints]:
        """Every subset of up to so many columns, smallest first. A batch has a row for each subset of one size."""
        n_features, found = self.folds[0].training.n_features, []
        for size in range(1, min(most, n_features) + 1):
            subsets = np.array(list(combinations(range(n_features), size)))
            cells = len(self.counts) * size * (len(self.labels) + size * len(self.folds))
            found += [subsets[part] for part in chunks(len(subsets), cells, BATCH_CELLS)]
        return found

    def scores(self, subsets: Ints) -> tuple[Floats, Mask]:
        """K × subsets × held rows, and which subsets were scored. The others have zeros, and need a real fit."""
        checkpoint()
        model = self._model(subsets.shape[1])
        if model and (scores := self._all_or_none(model, subsets)) is not None:
            return scores, np.ones(len(subsets), bool)
        if not model or len(subsets) == 1:
            return np.zeros((len(self.counts), len(subsets), len(self.labels))), np.zeros(len(subsets), bool)
        first, second = map(self.scores, np.array_split(subsets, 2))
        return np.concatenate([first[0], second[0]], axis=1), np.r_[first[1], second[1]]

    def _model(self, size: int) -> GaussianClassifier | None:
        """The family's fit to regular rows of this shape, which tells its blend and whether it shrinks."""
        has_tables = self.family.takes_categories and self.folds[0].training.categories
        if size not in self._models and self.family.fits_from_moments and not has_tables:
            rows = np.random.default_rng(0).normal(size=(int(self.counts.sum()), size))
            sample = Sample(("",) * size, self.folds[0].training.classes, self.counts, lambda: rows)
            model = self.family.fit(sample, self.priors, self.settings)
            # This stands in for `fit_gaussian` alone, and not for any model whose scores are quadratic.
            self._models[size] = (
                model if isinstance(model, GaussianClassifier) and (model.blend or model.learnt_from) else None
            )
        return self._models.get(size)

    def _all_or_none(self, model: GaussianClassifier, subsets: Ints) -> Floats | None:
        found = []
        for fold in self.folds:
            covariances = _covariances(model, fold, subsets)
            if covariances is None or (factors := factored(covariances)) is None:
                return None
            whiteners, log_dets = factors
            apart = (fold.held.T - fold.training.means[..., None])[:, subsets]  # K × subsets × size × rows
            white = whiteners @ apart
            log_priors = np.where(fold.training.counts > 0, model.log_priors, -np.inf)[:, None, None]
            found.append(log_priors - 0.5 * (log_dets[..., None] + np.einsum("ksdn,ksdn->ksn", white, white)))
        return np.concatenate(found, axis=2)


def _covariances(model: GaussianClassifier, fold: Fold, subsets: Ints) -> Floats | None:
    """K × subsets × size × size, with 1 for K where the classes share one. None if a column would be left out."""
    blend, counts = model.blend or model.learnt_from, fold.training.counts
    assert blend is not None
    cells = (slice(None), subsets[:, :, None], subsets[:, None, :])
    within, is_pooled = fold.training.within[None][cells], blend.pooling == 1
    if not (fold.is_regular or cholesky_of_correlation(within)) or not (is_pooled or counts.min() > 1):
        return None
    pooled = within / fold.training.pooled_divisor(model.ddof)
    scatters = within if is_pooled else fold.scatters[cells]
    if not diagonal_of(scatters).all():
        return None
    own = pooled if is_pooled else scatters / (counts - model.ddof)[:, None, None, None]
    if model.blend:
        return blend.covariance(own, pooled)
    fourth = fold.fourth_moments.sum(axis=0, keepdims=True) if is_pooled else fold.fourth_moments
    amounts = _amounts(scatters, fourth[cells], counts.sum(keepdims=True) if is_pooled else counts)
    return towards_diagonal(own, diagonal_of(own), amounts)


def _amounts(scatters: Floats, fourth: Floats, counts: Floats) -> Floats:
    """Ledoit and Wolf's shrinkage of each scatter, as `Covariances` takes it: in units of the deviations."""
    squares, size = diagonal_of(scatters), scatters.shape[-1]
    units = squares[..., None] * squares[..., None, :]
    sums = zip(counts, (scatters**2 / units).sum(axis=(-1, -2)), (fourth / units).sum(axis=(-1, -2)), strict=True)
    return np.array([with_floor(ledoit_wolf_from_sums(n, size, norm, size, rows), n) for n, norm, rows in sums])


def over_batches(function: Callable[[Ints], T], batches: list[Ints]) -> list[T]:
    """The function of each batch, on every core if there is enough to share."""
    return in_parallel(function, batches, threaded=sum(map(len, batches)) > MANY_SUBSETS)


def subsets_cost(n_features: int, n_classes: int, n_folds: int, n_scored: int) -> float:
    """The seconds that scoring every subset takes."""
    each = n_classes * n_features * (4e-7 * n_folds + 4e-9 * n_scored)
    return n_features * (4e-4 + 2e-4 * n_folds) + 2.0**n_features * each
