"""What must hold between a project's parts, beyond their types."""

import re

import numpy as np

from statpr_core.base.limits import MAX_CLASSES, MAX_COMPONENTS, MAX_SEED, check_generated_size, check_size
from statpr_core.base.messages import Problem
from statpr_core.maths.affine import Pose
from statpr_core.maths.count_distributions import MAX_TRIALS
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.project import DISTRIBUTIONS, Generated, Loaded, Project
from statpr_core.state.settings import (
    DIVISORS,
    MAX_FOLDS,
    MAX_PERMUTATIONS,
    MAX_PROCEDURES,
    MAX_REPEATS,
    PRIOR_RULES,
    SPACES,
    VALIDATIONS,
)
from statpr_core.state.table import MISSING, Table, TextColumn
from statpr_core.storage.codec import require

LARGEST = 1e150  # beyond anything that edits reach, and still finite when squared


def check_project(project: Project) -> None:
    if isinstance(project.data, Loaded):
        _check_loaded(project.data)
    for names in (project.data.encoding.columns, project.data.features):
        require(len(set(names)) == len(names), "features")
    _check_classes(project)
    _check_settings(project)


def check_table(table: Table) -> None:
    require(len(table.by_name) == len(table.columns), "columns")
    for column in table.columns:
        values = column.values
        require(values.shape == (len(table),), "columns")
        if isinstance(column, TextColumn):
            require(values.dtype.kind == "i" and len(set(column.levels)) == len(column.levels), "levels")
            require(values.min(initial=0) >= MISSING and values.max(initial=MISSING) < len(column.levels), "levels")
        else:
            require(values.dtype == np.float64, "columns")


def _check_loaded(data: Loaded) -> None:
    roles = data.roles
    for table in data.tables:
        require(table.columns and table.columns[0].values.ndim == 1, "columns")
        check_size(len(table), len(roles.features))
        check_table(table)
    require(
        {*roles.features, roles.label, roles.row_id, roles.group, roles.split, roles.counts, *roles.categorical}
        <= {*data.table.by_name, None},
        "roles",
    )
    require(roles.label not in roles.features, "roles")
    require(roles.counts is None or roles.counts not in (*roles.features, roles.label, roles.group), "roles")
    require(roles.group is None or roles.group not in (*roles.features, roles.label), "roles")
    require(min(data.excluded, default=0) >= 0 and max(data.excluded, default=-1) < len(data.table), "excluded")
    if data.as_loaded:
        require(data.as_loaded.as_loaded is None, "as_loaded")
        _check_loaded(data.as_loaded)


def _check_classes(project: Project) -> None:
    classes, n_features = project.classes, len(project.data.features)
    require(len({spec.key for spec in classes}) == len(classes) <= MAX_CLASSES, "classes")
    for spec in classes:
        require(re.fullmatch("#[0-9a-fA-F]{6}", spec.colour), "colour")
        require(0 <= spec.marker <= MAX_SEED, "marker")
        require(0 <= spec.prior < LARGEST, "prior")
        require(spec.count >= 0, "count")
        for pose in filter(None, spec.poses):
            _check_pose(pose, n_features)
        if weights := [each.weight for each in spec.components]:
            require(isinstance(project.data, Generated) and project.data.family == "gaussian", "components")
            require(spec.pose is None and 2 <= len(weights) <= MAX_COMPONENTS, "components")
            require(min(weights) > 0 and abs(sum(weights) - 1) < 1e-6, "components")
    if isinstance(project.data, Generated):
        require(n_features and classes and all(spec.count for spec in classes), "classes")
        require(
            project.data.family in DISTRIBUTIONS and 1 <= project.data.trials <= MAX_TRIALS,
            "family",
        )
        require(not project.distribution_family.is_discrete or all(spec.pose for spec in classes), "pose")
        check_generated_size(sum(spec.count for spec in classes), n_features)


def _check_pose(pose: Pose, n_features: int) -> None:
    require(pose.origin.shape == pose.target.shape == (n_features,), "pose")
    require(pose.matrix is None or pose.matrix.shape == (n_features, n_features), "pose")
    require((pose.left is None) == (pose.right is None), "pose")
    if pose.left is not None and pose.right is not None:
        require(pose.right.shape[1:] == (n_features,) and pose.left.shape == pose.right.shape[::-1], "pose")
    for array in (pose.origin, pose.target, pose.matrix, pose.left, pose.right):
        require(array is None or (np.abs(array, dtype=float) < LARGEST).all(), "pose")


def _check_settings(project: Project) -> None:
    validation, decision = project.validation, project.decision
    require(len(project.procedures) <= MAX_PROCEDURES, "procedures")
    for model in (project.model, *project.procedures):
        if model.name not in FAMILIES:
            raise Problem(
                "unknown-model",
                "The project uses the model “{model}”, which this StatPR does not have.",
                model=model.name[:40],
            )
        require(model.space in (None, *SPACES) and model.ddof in DIVISORS.values(), "model")
    require(1 <= validation.repeats <= MAX_REPEATS and 0 <= validation.permutations <= MAX_PERMUTATIONS, "validation")
    require(validation.method in VALIDATIONS and 2 <= validation.folds <= MAX_FOLDS, "validation")
    require(0 < validation.held_out_share < 1, "validation")
    require(0 <= decision.reject_below <= 1, "reject_below")
    require(all(abs(loss) < LARGEST for row in decision.losses.values() for loss in row.values()), "losses")
    require(project.priors in PRIOR_RULES, "priors")
    require(0 <= project.seed <= MAX_SEED, "seed")
