"""The whole state of an analysis, as one frozen value. An edit returns a new one and shares the arrays."""

import colorsys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from statpr_core.base.arrays import Mask
from statpr_core.base.caching import lazy
from statpr_core.base.limits import MAX_ROWS, check_classes
from statpr_core.maths.affine import Pose
from statpr_core.maths.count_distributions import Binomial, Multinomial, Poisson
from statpr_core.maths.distributions import Distribution, DistributionFamily, Gaussian, GaussianFamily
from statpr_core.maths.mixture_distribution import MixtureFamily, MixtureOfGaussians
from statpr_core.state.encoding import Encoding
from statpr_core.state.settings import Decision, ModelSettings, Validation
from statpr_core.state.table import NumberColumn, Roles, Table, natural_order

UNLABELLED = ""  # the key of the one class of a table with no label

# The families of generated classes by their stored names, each made from the number of trials.
DISTRIBUTIONS: dict[str, Callable[[int], DistributionFamily]] = {
    "gaussian": lambda _: GaussianFamily(),
    "binomial": Binomial,
    "multinomial": Multinomial,
    "poisson": Poisson,
}

# Okabe and Ito's colours for colour-blind readers, then some of Paul Tol's.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#999933", "#8866cc", "#aa4455", "#888888")


@dataclass(frozen=True)
class Loaded:
    """Rows from a file, the clipboard or the keyboard."""

    table: Table
    roles: Roles
    test: Table | None = None
    fill_missing: bool = False  # by the mean of the training rows, instead of leaving the row out
    excluded: frozenset[int] = frozenset()  # rows of the table
    as_loaded: "Loaded | None" = None  # set once rows have been edited, so that Reset can restore them
    from_nothing: bool = False  # typed or painted here, so there is no source to differ from

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def tables(self) -> list[Table]:
        """The table, and then the test table if there is one."""
        return [self.table] if self.test is None else [self.table, self.test]

    def subset(self, kept: Mask) -> "Loaded":
        """The data with only these rows of its table. Excluded rows stay excluded, under their new numbers."""
        excluded = np.fromiter(self.excluded, int)
        renumbered = kept.cumsum()[excluded[kept[excluded]]] - 1
        return replace(self, table=self.table.subset(kept), excluded=frozenset(renumbered.tolist()))

    @lazy
    def encoding(self) -> Encoding:
        return Encoding.of(self.table, self.roles)

    @property
    def features(self) -> tuple[str, ...]:
        """The numeric features, with each category as its indicators. `roles.features` has the file's columns."""
        return self.encoding.features

    @lazy
    def starting_pairs(self) -> dict[tuple[str, ...], list[int]]:
        """A cache of the two features that plots start on, by the keys of the classes in use."""
        return {}

    @property
    def is_counted(self) -> bool:
        """Whether counts or weights repeat rows, so that equal rows are no copies."""
        return self.table.counted or self.roles.counts is not None

    @lazy
    def counted_rows(self) -> int:
        """How many rows the table and the test file stand for, up to the limit."""
        columns = [table.by_name.get(self.roles.counts or "") for table in self.tables]
        return sum(
            int(min(np.nansum(column.values.clip(0, MAX_ROWS)), MAX_ROWS))
            if isinstance(column, NumberColumn)
            else len(table)
            for table, column in zip(self.tables, columns, strict=True)
        )


@dataclass(frozen=True)
class Generated:
    """Synthetic classes, each a seeded sample from the distribution that its pose describes."""

    name: str
    features: tuple[str, ...]
    family: str = "gaussian"  # a key of DISTRIBUTIONS
    trials: int = 10  # of the binomial and the multinomial

    @lazy
    def encoding(self) -> Encoding:
        return Encoding(self.features, self.features)


@dataclass(frozen=True)
class ComponentSpec:
    """One Gaussian of a generated class that has several."""

    weight: float  # its share of the class
    pose: Pose


@dataclass(frozen=True)
class ClassSpec:
    """One class: its name, look and prior, and where the edits have put it."""

    key: str  # the label in the table, or a serial number; renaming leaves it alone
    name: str
    colour: str
    marker: int
    included: bool = True
    prior: float = 1.0  # a weight, used when the priors are typed
    count: int = 0  # of a generated class
    pose: Pose | None = None  # None for a loaded class that is where its file has it
    components: tuple[ComponentSpec, ...] = ()  # two or more, in place of the pose, make the class a mixture

    @property
    def poses(self) -> tuple[Pose | None, ...]:
        """Each component's pose, or the class's own."""
        return tuple(each.pose for each in self.components) or (self.pose,)

    def with_pose(self, pose: Pose, component: int = 0) -> "ClassSpec":
        """Replace one of `poses`."""
        if not self.components:
            return replace(self, pose=pose)
        parts = (replace(each, pose=pose) if j == component else each for j, each in enumerate(self.components))
        return replace(self, components=tuple(parts))

    def with_each_pose(self, change: Callable[[Pose], Pose]) -> "ClassSpec":
        components = tuple(replace(each, pose=change(each.pose)) for each in self.components)
        return replace(self, pose=self.pose and change(self.pose), components=components)


@dataclass(frozen=True)
class Project:
    """The data, its classes and every setting."""

    data: Loaded | Generated
    classes: tuple[ClassSpec, ...]
    model: ModelSettings = field(default_factory=ModelSettings)
    validation: Validation = field(default_factory=Validation)
    decision: Decision = field(default_factory=Decision)
    priors: str = "sample"
    shared_covariance: bool = False
    seed: int = 0
    view: Mapping[str, Any] = field(default_factory=dict)  # what the panels show, as JSON values
    procedures: tuple[ModelSettings, ...] = ()  # kept to be compared
    changed_defaults: tuple[str, ...] = ()  # since the format of its file, which notes explain; it is not saved

    def class_of(self, key: str) -> ClassSpec:
        return next(spec for spec in self.classes if spec.key == key)

    @property
    def included(self) -> list[ClassSpec]:
        return [spec for spec in self.classes if spec.included]

    @lazy
    def distribution_family(self) -> DistributionFamily:
        """What is known of the classes' distributions."""
        data = self.data
        if any(spec.components for spec in self.classes if spec.included):
            return MixtureFamily()
        return DISTRIBUTIONS[data.family](data.trials) if isinstance(data, Generated) else DistributionFamily()

    def distributions(self, classes: Iterable[ClassSpec]) -> tuple[Distribution, ...]:
        """The true distribution of each of these classes; empty for loaded data."""
        family, n_features = self.distribution_family, len(self.data.features)
        return tuple(
            MixtureOfGaussians([c.weight for c in spec.components], [Gaussian(c.pose) for c in spec.components])
            if spec.components
            else family.member(spec.pose or Pose.still(n_features))
            for spec in classes
            if family.is_known
        )

    @property
    def own_model(self) -> str | None:
        """The title of the caller's scikit-learn model, if it is in use or kept. No file can hold it."""
        return next((each.own.title for each in (self.model, *self.procedures) if each.is_own), None)

    @property
    def is_edited(self) -> bool:
        """Whether loaded data differs from its source."""
        if isinstance(self.data, Generated):
            return False
        return bool(self.data.as_loaded or self.data.excluded or any(spec.pose for spec in self.classes))

    @property
    def row_count(self) -> int:
        """The number of rows, in use or not, with the test file's. A row with a count is one row."""
        if isinstance(self.data, Generated):
            return sum(spec.count for spec in self.classes)
        return sum(map(len, self.data.tables))

    @property
    def counted_rows(self) -> int:
        """How many rows those stand for."""
        return self.row_count if isinstance(self.data, Generated) else self.data.counted_rows

    @property
    def cells(self) -> int:
        """Roughly how many numbers the data holds."""
        return self.counted_rows * len(self.data.features)


def new_class(index: int, key: str, name: str) -> ClassSpec:
    """A class in the colour and marker of its place."""
    if index < len(PALETTE):
        return ClassSpec(key, name, PALETTE[index], index)
    channels = colorsys.hls_to_rgb(index * 0.381966 % 1, 0.38 + 0.1 * (index % 3), 0.6)
    return ClassSpec(key, name, "#" + bytes(round(255 * c) for c in channels).hex(), index)


def classes_in(data: Loaded) -> tuple[ClassSpec, ...]:
    """A class for each label that some row has, in natural order; a single class if there is no label column."""
    if data.roles.label is None:
        return (new_class(0, UNLABELLED, data.name),)
    present = data.table[data.roles.label].as_text.present_levels
    check_classes(len(present))
    labels = natural_order(present)
    return tuple(new_class(index, label, label) for index, label in enumerate(labels))


def project_of(table: Table, roles: Roles) -> Project:
    data = Loaded(table, roles)
    return Project(data, classes_in(data))
