"""What every step declares and offers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.messages import Note, Translate
from statpr_core.maths.affine import AffineMap
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Family, Parameter
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value


@dataclass(frozen=True, eq=False)
class Recipe:
    """All that a fit is given besides its rows. The model on show and every fold are given the same."""

    family: Family
    settings: ModelSettings
    priors: Floats
    seed: int = 0

    def with_parameters(self, values: Mapping[str, Value]) -> "Recipe":
        if not values:
            return self
        return replace(self, settings=replace(self.settings, parameters={**self.settings.parameters, **values}))


class Step:
    """A fitted change of features. An affine one sets `affine`; any other overrides `apply`."""

    features: tuple[str, ...]  # the names of its outputs
    affine: AffineMap | None = None  # with it, moments are mapped in closed form, and a drag never touches the rows
    keeps_complete_rows: bool = False  # it changes only rows that have gaps
    is_columnwise: bool = False  # each output comes from the input in its own place alone
    keeps_density: bool = True  # it is affine and loses nothing, so a density after it gives one before it
    notes: tuple[Note, ...] = ()

    @property
    def title(self) -> str:
        """A phrase for where the data after this step is shown."""
        return type(self).__name__

    @property
    def chosen(self) -> dict[str, Value]:
        """The values in use of the parameters that can be automatic."""
        return {}

    @property
    def selected(self) -> tuple[str, ...] | None:
        """The features that it keeps as they are, if it selects."""
        return None

    def apply(self, rows: Floats) -> Floats:
        """It never raises, for it is also given the places of a plot."""
        assert self.affine is not None
        return self.affine(rows)

    def transformed(self, sample: Sample) -> Sample:
        """The training rows after this step."""
        if self.affine is not None:
            return sample.mapped(self.affine, self.features)
        self.require_in_range(sample.values)
        return sample.with_values(self.apply(sample.values), self.features)

    def out_of_range(self, rows: Floats) -> Mask:
        """The cells that the step is not defined for."""
        return np.zeros(rows.shape, bool)

    def require_in_range(self, rows: Floats) -> None:
        """Raise a Problem that names such a cell's column."""


def _free(size: Size, settings: ModelSettings) -> Cost | None:
    return None


class Member(Protocol):
    """One of the steps that a kind such as Prepare lists."""

    @property
    def title(self) -> str: ...

    @property
    def parameters(self) -> tuple[Parameter, ...]: ...


@dataclass(frozen=True, eq=False)
class StepKind:
    """A kind of step, as the registry lists it. Its options, its form and its place in a project follow from this."""

    title: str
    fit: Callable[[Sample, Recipe], Sequence[Step]]  # from the rows as the earlier steps left them
    parameters: tuple[Parameter, ...] = ()  # the first turns the step on, by differing from its default
    cost: Callable[[Size, ModelSettings], Cost | None] = _free
    size: Parameter | None = None  # the number of outputs, for a step whose first outputs do not depend on it
    sizes: Callable[[ModelSettings], tuple[int, ...]] = lambda settings: ()  # to try, when `size` is automatic
    members: Mapping[str, Member] = field(default_factory=dict)  # if the first parameter lists any of these, in order
    # Its sentences in a methods paragraph, given every fitted step. Without it, its title and parameters are named.
    describe: Callable[[Sequence[Step], ModelSettings, Translate], Iterable[str]] | None = None

    def methods_on(self, settings: ModelSettings) -> list[str]:
        """What the first parameter names."""
        return str(self.parameters[0].read(settings)).split(",") if self.is_on(settings) else []

    def used_by(self, method: str) -> tuple[Parameter, ...]:
        """The further parameters that make a difference to one method."""
        return self.members[method].parameters if self.members else self.parameters[1:]

    def in_force(self, settings: ModelSettings) -> list[Parameter]:
        """The first parameter, and those that the methods which it names use."""
        used = {parameter for method in self.methods_on(settings) for parameter in self.used_by(method)}
        return [self.parameters[0], *(parameter for parameter in self.parameters if parameter in used)]

    def is_on(self, settings: ModelSettings) -> bool:
        """A step without parameters decides for itself, when it is fitted."""
        return not self.parameters or self.parameters[0].read(settings) != self.parameters[0].default

    def sizes_to_try(self, settings: ModelSettings) -> tuple[int, ...]:
        is_open = self.size is not None and self.is_on(settings) and self.size.read(settings) is None
        return self.sizes(settings) if is_open else ()
