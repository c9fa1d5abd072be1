"""A student's own data, and the part of a project that a student can change."""

import hashlib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from statpr_core.base.limits import MAX_SEED
from statpr_core.state.project import ClassSpec, Generated, Loaded, Project
from statpr_core.state.settings import Decision, ModelSettings, Validation
from statpr_core.storage.codec import require
from statpr_core.storage.migrations import with_defaults_of, with_splitting_of, with_stored_positive

LEFT_OUT = 10  # of a table, each student loses one row in so many


def student_key(student: str) -> str:
    """A student's ID in one form, so that s01, S01 and their full-width forms are one student."""
    return " ".join(unicodedata.normalize("NFKC", student).casefold().split())


def for_student(project: Project, student: str) -> Project:
    """Another sample of generated classes, or nine tenths of each class of a table in other folds."""
    if not (key := student_key(student)):
        return project
    digest = hashlib.sha256(key.encode(errors="replace")).digest()
    project = replace(project, seed=(project.seed + int.from_bytes(digest[:8])) % (MAX_SEED + 1))
    data = project.data
    return replace(project, data=_thinned(data, digest)) if isinstance(data, Loaded) and varies(project) else project


def varies(project: Project) -> bool:
    """Whether a student's ID changes the data. A frequency table stays whole, since each line is a cell of it."""
    return not (isinstance(project.data, Loaded) and project.data.roles.counts)


def _thinned(data: Loaded, digest: bytes) -> Loaded:
    table = data.table
    # A hash and not numpy's generator: the teacher's machine must drop the same rows.
    lots = np.frombuffer(hashlib.shake_128(digest).digest(8 * len(table)), "<u8")
    labels = table[data.roles.label].as_text.values if data.roles.label else np.zeros(len(table), int)
    kept = np.ones(len(table), bool)
    for label in np.unique(labels):
        own = np.flatnonzero(labels == label)
        kept[own[np.argsort(lots[own], kind="stable")[: len(own) // LEFT_OUT]]] = False
    return replace(data.subset(kept), as_loaded=None)


@dataclass(frozen=True)
class State:
    """A project without its table, which always comes from the lab. It reads the same in any language."""

    classes: tuple[ClassSpec, ...]
    features: tuple[int | str, ...]  # a place among the start's columns, or a generated feature's new name
    family: str = "gaussian"
    trials: int = 10
    model: ModelSettings = field(default_factory=ModelSettings)
    validation: Validation = field(default_factory=Validation)
    decision: Decision = field(default_factory=Decision)
    priors: str = "sample"
    shared_covariance: bool = False
    seed: int = 0
    view: Mapping[str, Any] = field(default_factory=dict)
    version_1: bool = False  # it takes the settings that version 1 lacked from the step's start
    group: tuple[int, ...] | None = None  # the group column's place, or empty for no group; None as at the start

    @staticmethod
    def of(project: Project, start: Project) -> "State":
        """The part of a project that a sheet keeps, relative to the step's start."""
        data, columns = project.data, _columns(start)
        features = tuple(columns.index(name) if name in columns else name for name in data.encoding.columns)
        of_data: dict[str, Any] = {"family": data.family, "trials": data.trials} if isinstance(data, Generated) else {}
        if isinstance(data, Loaded) and isinstance(start.data, Loaded) and data.roles.group != start.data.roles.group:
            of_data["group"] = () if data.roles.group is None else (columns.index(data.roles.group),)
        return State(project.classes, features, **of_data, **{name: getattr(project, name) for name in _SETTINGS})

    def on(self, start: Project) -> Project:
        """The project that this state gives on the data of a step's start."""
        data, columns = start.data, _columns(start)
        require(all(isinstance(each, str) or 0 <= each < len(columns) for each in self.features), "features")
        features = tuple(each if isinstance(each, str) else columns[each] for each in self.features)
        if isinstance(data, Generated):
            data = replace(data, features=features, family=self.family, trials=self.trials)
        elif features != data.roles.features:
            data = replace(data, roles=replace(data.roles, features=features))
        if isinstance(data, Loaded) and self.group is not None:
            require(len(self.group) <= 1 and all(0 <= each < len(columns) for each in self.group), "group")
            data = replace(data, roles=replace(data.roles, group=columns[self.group[0]] if self.group else None))
        names = {spec.key: spec.name for spec in start.classes}
        classes = tuple(replace(spec, name=names.get(spec.key, spec.name)) for spec in self.classes)
        project = with_splitting_of(Project(data, classes, **{name: getattr(self, name) for name in _SETTINGS}), start)
        return with_stored_positive(with_defaults_of(project, start)) if self.version_1 else project


_SETTINGS = ("model", "validation", "decision", "priors", "shared_covariance", "seed", "view")


def _columns(project: Project) -> list[str]:
    return list(project.data.features if isinstance(project.data, Generated) else project.data.table.by_name)
