"""Decisions for every row within one frame of a drag: all folds fitted at once, and the rows scored in float32."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.covariance_factor import factored
from statpr_core.models.decision_rule import DecisionRule
from statpr_core.models.procedure import Procedure


@dataclass(frozen=True, eq=False)
class FoldModels:
    """A Gaussian model for each of the rows' fits: score = constant − ½ |whitener (x − mean)|²."""

    whiteners: Floats  # fits × K × r × d, with 1 for K where the classes share one
    means: Floats  # fits × K × d
    constants: Floats  # fits × K
    is_linear: bool

    @staticmethod
    def of(dataset: Dataset, model: Procedure) -> "FoldModels | None":
        """Fit every fold from its moments; None where a fit needs more than those."""
        gaussian, moments = model.classifier.as_quadratic, dataset.moments
        if gaussian is None or model.steps:
            return None
        if gaussian.blend is None or moments is None or moments.count.min() < 2:
            return None
        used = moments if gaussian.columns is None else moments.of_columns(gaussian.columns)
        divisors = (used.count - gaussian.ddof)[..., None, None]
        pooled = used.scatter.sum(axis=1, keepdims=True) / divisors.sum(axis=1, keepdims=True)
        own = pooled if gaussian.is_linear else used.scatter / divisors
        covariances = gaussian.blend.covariance(own, pooled)
        before, found = dataset.rows.memo.get("factors", (None, None))
        if before is None or not np.array_equal(before, covariances):
            found = factored(covariances)
            dataset.rows.memo["factors"] = covariances, found
        if found is None:
            return None
        whiteners = np.zeros((*covariances.shape[:-1], moments.mean.shape[-1]))
        whiteners[..., slice(None) if gaussian.columns is None else gaussian.columns] = found[0]
        return FoldModels(whiteners, moments.mean, gaussian.log_priors - 0.5 * found[1], gaussian.is_linear)

    def decide(self, dataset: Dataset, rule: DecisionRule, *, by_fold: bool) -> Ints:
        """Every row's class under the model on show, or under its own fold's.

        For a row b of the design, |A b + s|² = |A b|² + 2 sᵀ A b + |s|². Moving a mean changes only s, and
        reshaping a class changes few of the A, so nearly all of the costly first terms carry over between frames.
        """
        rows, fits = dataset.rows, slice(1, None) if by_fold else slice(0, 1)
        design, decided = rows.design[1], np.empty(len(rows), np.uint8)
        for k, own in enumerate(rows.slices):
            blocks = rows.blocks[k] if by_fold else [own]
            turns = dataset.on_design(k, self.whiteners[fits])
            shifts = self.whiteners[fits] @ (dataset.centres[k] - self.means[fits])[..., None]
            linear = np.empty((*shifts.shape[:2], len(design)))
            linear[..., :-1] = -(shifts.swapaxes(-1, -2) @ turns)[:, :, 0]
            linear[..., -1] = self.constants[fits] - 0.5 * np.square(shifts).sum(axis=(-1, -2))
            linear = linear.clip(-1e30, 1e30).astype(np.float32)
            squares = None if self.is_linear else _half_squares(rows, (k, by_fold), turns, blocks)
            for span in chunks(own.stop - own.start, linear.shape[1], 1 << 17):
                start, stop = own.start + span.start, own.start + span.stop
                scores = _by_block(linear, design, blocks, start, stop)
                if squares is not None:
                    scores -= squares[:, span]
                decided[start:stop] = rule(scores)
        return decided


def _by_block(matrices: Floats, design: Floats, blocks: list[slice], start: int, stop: int) -> Floats:
    """A run of the design's columns, each multiplied by the matrix of its own block."""
    mapped = np.empty((matrices.shape[1], stop - start), np.float32)
    for matrix, block in zip(matrices, blocks, strict=True):
        first, last = max(block.start, start), min(block.stop, stop)
        if first < last:
            np.matmul(matrix, design[:, first:last], out=mapped[:, first - start : last - start])
    return mapped


def _half_squares(rows: ArrangedRows, key: tuple[int, bool], turns: Floats, blocks: list[slice]) -> Floats:
    """½ |A b|² of one class's rows for each class's A, computed again only for those A that have changed."""
    first, count = blocks[0].start, blocks[-1].stop - blocks[0].start
    before, known = rows.memo.get(key, (None, None))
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
    rows.memo[key] = turns, squares
    return squares
