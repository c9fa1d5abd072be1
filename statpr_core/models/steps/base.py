"""What every step declares and offers."""

from collections.abc import Callable
from dataclasses import dataclass

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Family
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings


@dataclass(frozen=True, eq=False)
class Recipe:
    """All that a fit is given besides its rows. The model on show and every fold are given the same."""

    family: Family
    settings: ModelSettings
    priors: Floats
    seed: int = 0


class Step:
    """A fitted change of features. An affine one sets `affine`; any other overrides `apply`."""

    features: tuple[str, ...]  # the names of its outputs
    affine: AffineMap | None = None  # with it, moments are mapped in closed form, and a drag never touches the rows
    keeps_complete_rows: bool = False  # it changes only rows that have gaps
    notes: tuple[Note, ...] = ()

    def apply(self, rows: Floats) -> Floats:
        assert self.affine is not None
        return self.affine(rows)

    def transformed(self, sample: Sample) -> Sample:
        """The training rows after this step."""
        if self.affine is not None:
            return sample.mapped(self.affine, self.features)
        return sample.with_values(self.apply(sample.values), self.features)


# Learns a step from the rows as the earlier steps left them. It gives None where the recipe does not ask for the step.
StepFitter = Callable[[Sample, Recipe], Step | None]
# What fitting and applying a step take, or None where the settings do not ask for it.
StepCost = Callable[[Size, ModelSettings], Cost | None]
