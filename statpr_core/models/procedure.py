"""A classifier together with the transform into its space: what scores raw rows."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Classifier, Family, Grid
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.fisher_axes import require_two_classes
from statpr_core.models.transforms import Transforms
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class Procedure:
    family: Family
    classifier: Classifier
    into_space: AffineMap | None  # None where the classifier works on the raw features

    def in_space(self, rows: Floats) -> Floats:
        return self.into_space(rows) if self.into_space else rows

    def scores(self, rows: Floats) -> Floats:
        return self.classifier.scores(self.in_space(rows))

    def grid_scores(self, grid: Grid) -> Floats:
        if to := self.into_space:
            grid = replace(grid, centre=to(grid.centre), across=to.linear(grid.across), down=to.linear(grid.down))
        return self.classifier.grid_scores(grid)

    def log_densities(self, rows: Floats) -> Floats | None:
        """ln p(x | k) per unit of the raw features."""
        densities = self.classifier.log_densities(self.in_space(rows))
        return None if densities is None else densities + self.log_stretch

    @property
    def log_stretch(self) -> float:
        """ln of the volume that a raw unit has in the model's space."""
        if self.into_space is None:
            return 0.0
        sizes = [f if f.ndim == 1 else np.linalg.svd(f, compute_uv=False) for f in self.into_space.linear.factors]
        return float(sum(np.log(each).sum() for each in sizes))


def space_of(settings: ModelSettings) -> str:
    family = FAMILIES[settings.name]
    return "raw" if family.needs_counts else settings.space or family.default_space


def fit_procedure(sample: Sample, priors: Floats, settings: ModelSettings) -> Procedure:
    """Learn the transform and the classifier from these rows alone."""
    require_two_classes(sample)
    family, space = FAMILIES[settings.name], space_of(settings)
    if family.ignores_space or space == "raw":
        return Procedure(family, family.fit(sample, priors, settings), None)
    transforms = Transforms(sample, settings)
    mapped = sample.mapped(transforms[space], transforms.names(space))
    return Procedure(family, family.fit(mapped, priors, settings), transforms[space])
