"""Decisions for every row within one frame of a drag: all folds fitted at once, and the rows scored in float32."""

from dataclasses import dataclass

import numpy as np

from statpr_core.arrays import Floats, Ints, chunks
from statpr_core.classifiers.gaussian import GaussianClassifier
from statpr_core.cloud import Cloud
from statpr_core.decision import Rule
from statpr_core.model import Model
from statpr_core.spread import factored

MOST_EXPANDED = 4  # features; up to here a quadratic is quickest as a linear function of their products


@dataclass(frozen=True, eq=False)
class FoldModels:
    """A Gaussian model for each of the rows' fits: score = constant − ½ |whitener (x − mean)|²."""

    whiteners: Floats  # fits × K × r × d
    means: Floats  # fits × K × d
    constants: Floats  # fits × K
    is_linear: bool

    @staticmethod
    def of(cloud: Cloud, model: Model) -> "FoldModels | None":
        """None where a fit needs more than its moments."""
        gaussian, moments = model.classifier, cloud.moments
        if not isinstance(gaussian, GaussianClassifier) or model.into_space or cloud.rows.filled is not None:
            return None
        if gaussian.blend is None or moments is None or moments.count.min() < 2:
            return None
        used = moments if gaussian.columns is None else moments.of_columns(gaussian.columns)
        divisors = (used.count - gaussian.ddof)[..., None, None]
        pooled = used.scatter.sum(axis=1, keepdims=True) / divisors.sum(axis=1, keepdims=True)
        own = pooled if gaussian.is_linear else used.scatter / divisors
        if (found := factored(gaussian.blend.covariance(own, pooled))) is None:
            return None
        whiteners = np.zeros((*used.scatter.shape[:-1], moments.mean.shape[-1]))
        whiteners[..., slice(None) if gaussian.columns is None else gaussian.columns] = found[0]
        return FoldModels(whiteners, moments.mean, gaussian.log_priors - 0.5 * found[1], gaussian.is_linear)

    def decide(self, cloud: Cloud, rule: Rule, *, by_fold: bool) -> Ints:
        """Every row's class under the model on show, or under its own fold's."""
        rows, classes = cloud.rows, len(cloud.classes)
        expanded = not self.is_linear and len(rows.features) <= MOST_EXPANDED and len(rows) > 5000
        design, decided = rows.products if expanded else rows.design[1], np.empty(len(rows), np.uint8)
        for k, own in enumerate(rows.slices):
            maps = self._maps(cloud, k, slice(1, None) if by_fold else slice(0, 1), expanded)
            blocks = rows.blocks[k] if by_fold else [own]
            for span in chunks(own.stop - own.start, maps.shape[1], 1 << 18):
                start, stop = own.start + span.start, own.start + span.stop
                mapped = np.empty((maps.shape[1], stop - start), np.float32)
                for matrix, block in zip(maps, blocks, strict=True):
                    first, last = max(block.start, start), min(block.stop, stop)
                    if first < last:
                        np.matmul(matrix, design[:, first:last], out=mapped[:, first - start : last - start])
                if len(mapped) > classes:
                    white = mapped[classes:].reshape(classes, -1, stop - start)
                    mapped[:classes] -= np.einsum("kdn,kdn->kn", white, white)
                decided[start:stop] = rule(mapped[:classes])
        return decided

    def _maps(self, cloud: Cloud, k: int, fits: slice, expanded: bool) -> Floats:
        """For each fit, the matrix from class k's design columns to K linear terms, then any terms to be squared."""
        white = cloud.on_design(k, self.whiteners[fits], self.means[fits]) * np.sqrt(0.5)
        size = white.shape[-1]
        if expanded:
            upper = np.triu_indices(size)
            linear = -((white.swapaxes(-1, -2) @ white) * (2 - np.eye(size)))[..., upper[0], upper[1]]
        else:
            linear = np.zeros((*white.shape[:2], size))
        linear[..., -1] += np.maximum(self.constants[fits], -1e30)
        if self.is_linear:
            shifts = white[..., -1]
            linear[..., :-1] = -2 * (shifts[:, :, None] @ white[..., :-1])[:, :, 0]
            linear[..., -1] -= np.square(shifts).sum(axis=-1)
        if self.is_linear or expanded:
            return linear.clip(-1e30, 1e30).astype(np.float32)
        squared = white.reshape(len(white), -1, size).clip(-1e15, 1e15)
        return np.concatenate([linear, squared], axis=1, dtype=np.float32)
