"""Edits to the components of a generated Gaussian class: splitting one in two, removing one, and their weights."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from statpr_core.base.limits import MAX_COMPONENTS, check_magnitude
from statpr_core.base.messages import Problem
from statpr_core.edits.class_edits import with_class
from statpr_core.maths.affine import Pose
from statpr_core.state.project import ComponentSpec, Project

APART = 1.5  # deviations from the old mean to each half of a split
LEAST_WEIGHT = 0.001


def split_component(project: Project, key: str, index: int = 0) -> Project:
    """Replace a component, or a plain class, by two of its shape side by side. The second is the class's last."""
    if not project.distribution_family.has_components:
        raise Problem("no-components", "Only a generated Gaussian class can have components.")
    spec, n_features = project.class_of(key), len(project.data.features)
    components = list(spec.components or [ComponentSpec(1.0, spec.pose or Pose.still(n_features))])
    if len(components) >= MAX_COMPONENTS:
        raise Problem("many-components", "A class can have up to {limit} components.", limit=MAX_COMPONENTS)
    old = components[index]
    # Across and up in turn, so that the components do not all fall on one line.
    step = old.pose.linear(APART * (np.arange(n_features) == (len(components) - 1) % min(n_features, 2)))
    targets = old.pose.target + np.array([-step, step])
    check_magnitude(targets)
    components[index], second = (ComponentSpec(old.weight / 2, replace(old.pose, target=each)) for each in targets)
    return _with_components(project, key, [*components, second])


def removed_component(project: Project, key: str, index: int) -> Project:
    """Remove a component, whose weight the others share. A last one becomes a plain Gaussian class."""
    components = _components(project, key)
    return _with_components(project, key, [*components[:index], *components[index + 1 :]])


def with_weight(project: Project, key: str, index: int, weight: float) -> Project:
    """Set one component's weight; the others share the rest in their present proportions."""
    components = _components(project, key)
    if not LEAST_WEIGHT <= weight <= 1 - LEAST_WEIGHT:
        raise Problem("bad-weight", "A component's weight lies between 0.001 and 0.999.")
    scale = (1 - weight) / sum(each.weight for j, each in enumerate(components) if j != index)
    changed = [replace(each, weight=weight if j == index else each.weight * scale) for j, each in enumerate(components)]
    return _with_components(project, key, changed)


def _components(project: Project, key: str) -> tuple[ComponentSpec, ...]:
    if not (components := project.class_of(key).components):
        raise Problem("one-component", "This class has only one component.")
    return components


def _with_components(project: Project, key: str, components: Sequence[ComponentSpec]) -> Project:
    if len(components) == 1:
        return with_class(project, key, pose=components[0].pose, components=())
    total = sum(each.weight for each in components)
    return with_class(
        project, key, pose=None, components=tuple(replace(each, weight=each.weight / total) for each in components)
    )
