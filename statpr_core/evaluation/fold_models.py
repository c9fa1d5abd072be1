"""Decisions for every row within one frame of a drag: all folds fitted at once, and the rows scored in float32."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks, thin_product
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.covariance_factor import factored
from statpr_core.maths.moments import Moments
from statpr_core.models.classifiers.forms import QuadraticForm
from statpr_core.models.decision_rule import DecisionRule
from statpr_core.models.procedure import Procedure


@dataclass(frozen=True, eq=False)
class FoldModels:
    """A Gaussian model for each of the rows' fits: score = constant − ½ |whitener (x − mean)|²."""

    whiteners: Floats  # fits × K × r × d, with 1 for K where the classes share one
    means: Floats  # fits × K × d
    constants: Floats  # fits × K
    is_linear: bool
    by_fold: bool  # the fits are the folds', and not the one of the model on show
    key: Hashable  # all that the whiteners depend on, besides the classes' shapes

    @staticmethod
    def of(dataset: Dataset, model: Procedure, *, by_fold: bool) -> "FoldModels | None":
        """Fit every fold, or the model on show, from its moments; None where a fit needs more than those."""
        gaussian = model.classifier.as_quadratic
        if gaussian is None or model.steps or gaussian.blend is None:
            return None
        if (moments := dataset.moments) is None or moments.count.min() < 2:
            return None
        moments, columns = moments[slice(1, None) if by_fold else slice(0, 1)], gaussian.columns
        key = by_fold, gaussian.blend, gaussian.ddof, None if columns is None else columns.tobytes()
        if (found := dataset.once(key, partial(_whiteners, dataset.rows, moments, gaussian, by_fold=by_fold))) is None:
            return None
        return FoldModels(
            found[0], moments.mean, gaussian.log_priors - 0.5 * found[1], gaussian.is_linear, by_fold, key
        )

    def decide(self, dataset: Dataset, rule: DecisionRule) -> Ints:
        """Every row's class under its own fold's model, or under the one on show.

        For a row b of the design, |A b + s|² = |A b|² + 2 sᵀ A b + |s|². Moving a mean changes only s, and
        reshaping a class changes few of the A, so nearly all of the costly first terms carry over between frames.
        """
        rows = dataset.rows
        design, decided = rows.design[1], np.empty(len(rows), np.uint8)
        weights, constants = self._linear_terms(dataset.centres)
        for k, own in enumerate(rows.slices):
            blocks = rows.blocks[k] if self.by_fold else [own]
            linear = np.concatenate([dataset.on_design(k, weights[:, :, k]), constants[:, :, k, None]], axis=-1)
            linear = linear.clip(-1e30, 1e30).astype(np.float32)
            find_squares = partial(self._half_squares, dataset, k, blocks)
            squares = None if self.is_linear else dataset.once((self.key, k), find_squares)
            for span in chunks(own.stop - own.start, linear.shape[1], 1 << 17):
                start, stop = own.start + span.start, own.start + span.stop
                scores = _by_block(linear, design, blocks, start, stop)
                if squares is not None:
                    scores -= squares[:, span]
                decided[start:stop] = rule(scores)
        return decided

    def _linear_terms(self, centres: Floats) -> tuple[Floats, Floats]:
        """Each score's gradient and value at each of these points: fits × K × points × d, and fits × K × points."""
        apart = self.means[:, :, None] - centres
        shape = apart.shape
        white = thin_product(apart.reshape(*self.whiteners.shape[:2], -1, shape[-1]), self.whiteners.swapaxes(-1, -2))
        squares = np.square(white).sum(axis=-1).reshape(shape[:-1])
        return thin_product(white, self.whiteners).reshape(shape), self.constants[..., None] - 0.5 * squares

    def _half_squares(self, dataset: Dataset, k: int, blocks: list[slice]) -> Floats:
        """½ |A b|² of one class's rows for each class's A, computed again only for those A that have changed."""
        rows, turns = dataset.rows, dataset.on_design(k, self.whiteners)
        first, count = blocks[0].start, blocks[-1].stop - blocks[0].start
        before, known = rows.memo.get((k, self.by_fold), (None, None))
        stale = np.ones(turns.shape[1], bool)
        if before is not None and before.shape == turns.shape:
            stale = (before != turns).any(axis=(0, 2, 3))
            if not stale.any():
                return known
        squares = np.empty((len(stale), count), np.float32) if stale.all() else known.copy()
        matrices = (turns[:, stale] * np.sqrt(0.5)).clip(-1e15, 1e15).astype(np.float32)
        matrices = matrices.reshape(len(blocks), -1, turns.shape[-1])
        for span in chunks(count, matrices.shape[1], 1 << 18):
            white = _by_block(matrices, rows.design[1][:-1], blocks, first + span.start, first + span.stop)
            white = white.reshape(-1, turns.shape[2], white.shape[-1])
            squares[stale, span] = np.einsum("kdn,kdn->kn", white, white)
        rows.memo[k, self.by_fold] = turns, squares
        return squares


def _whiteners(
    rows: ArrangedRows, moments: Moments, gaussian: QuadraticForm, *, by_fold: bool
) -> tuple[Floats, Floats] | None:
    """Each fit's whiteners of all the features, and its ln|Σ|; None if a covariance is singular."""
    assert gaussian.blend
    used = moments if gaussian.columns is None else moments.of_columns(gaussian.columns)
    divisors = (used.count - gaussian.ddof)[..., None, None]
    pooled = used.scatter.sum(axis=1, keepdims=True) / divisors.sum(axis=1, keepdims=True)
    covariances = gaussian.blend.covariance(pooled if gaussian.is_linear else used.scatter / divisors, pooled)
    before, found = rows.memo.get(("factors", by_fold), (None, None))
    if before is None or not np.array_equal(before, covariances):
        is_doubtful = by_fold and gaussian.blend.diagonal and _may_use_other_columns(moments, pooled)
        found = None if is_doubtful else factored(covariances)
        rows.memo["factors", by_fold] = covariances, found
    if found is None:
        return None
    return gaussian.widened(found[0], moments.mean.shape[-1]), found[1]


def _may_use_other_columns(moments: Moments, pooled: Floats) -> bool:
    """Whether a fold may differ from the whole in which columns others determine. A blend would hide that."""
    return moments.count.sum(axis=1).min() <= moments.mean.shape[-1] or factored(pooled) is None


def _by_block(matrices: Floats, design: Floats, blocks: list[slice], start: int, stop: int) -> Floats:
    """A run of the design's columns, each multiplied by the matrix of its own block."""
    mapped = np.empty((matrices.shape[1], stop - start), np.float32)
    for matrix, block in zip(matrices, blocks, strict=True):
        first, last = max(block.start, start), min(block.stop, stop)
        if first < last:
            np.matmul(matrix, design[:, first:last], out=mapped[:, first - start : last - start])
    return mapped
