"""Filling gaps: a missing cell takes the mean of its column's known training cells, or their commonest level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.messages import Translate, phrase
from statpr_core.maths.categories import at_nearest_levels
from statpr_core.maths.moments import mean_of
from statpr_core.maths.sample import Sample
from statpr_core.models.steps.base import Recipe, Step, StepKind
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class Fill(Step):
    """The step that fills gaps with the training means."""

    features: tuple[str, ...]
    means: Floats
    keeps_complete_rows = is_columnwise = True

    @property
    def title(self) -> str:
        return FILL.title

    def apply(self, rows: Floats) -> Floats:
        return np.where(np.isnan(rows), self.means, rows)

    def transformed(self, sample: Sample) -> Sample:
        assert sample.missing is not None
        filled = np.where(sample.missing, self.means, sample.values)
        # The rows on show are filled already, and then keep their moments.
        return sample if np.array_equal(filled, sample.values) else sample.with_values(filled, self.features)


def known_means(values: Floats, known: Mask) -> Floats:
    """Each column's mean over its known cells; 0 where there are none."""
    return np.array([mean_of(values[known[:, j], j, None])[0] for j in range(values.shape[1])])


def _fit(sample: Sample, recipe: Recipe) -> list[Step]:
    if sample.missing is None:
        return []
    means, gappy = sample.mean.copy(), sample.missing.any(axis=0)
    means[gappy] = known_means(sample.values[:, gappy], ~sample.missing[:, gappy])
    return [Fill(sample.features, at_nearest_levels(means, sample.categories))]


def _describe(steps: Sequence[Step], settings: ModelSettings, tr: Translate) -> Iterator[str]:
    if any(isinstance(step, Fill) for step in steps):
        yield tr(phrase("A missing value was replaced by the training mean, or in a category by the commonest level."))


FILL = StepKind(phrase("Fill gaps"), _fit, describe=_describe)
