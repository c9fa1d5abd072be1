"""Edits to a class's mean and covariance, typed or dragged. The same rows move with them."""

from dataclasses import replace
from itertools import compress

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.limits import check_magnitude
from statpr_core.base.messages import Problem
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.class_edits import with_class, with_pose
from statpr_core.evaluation.planes import Plane
from statpr_core.maths.affine import Pose
from statpr_core.maths.covariance_factor import cholesky_of_correlation, smooth_root
from statpr_core.models.classifiers.registry import family_of
from statpr_core.state.project import Project


def categories_stay() -> Problem:
    return Problem("categories-stay", "A category cannot be moved or reshaped. Edit its levels in the table instead.")


def _is_indicator(dataset: Dataset) -> Mask:
    return dataset.project.data.encoding.is_indicator


def _require_movable(dataset: Dataset) -> None:
    if _is_indicator(dataset).all():
        raise categories_stay()
    if family_of(dataset.project.model).needs_counts and not dataset.distributions:
        raise Problem(
            "counts-stay",
            "Moved rows would no longer be counts, which this model needs. Choose another model to move them.",
        )


def with_mean(dataset: Dataset, k: int, mean: Floats, component: int = 0) -> Project:
    """Move a class, or one component of a class that has several, to a new mean. Its categories stay as they are."""
    check_magnitude(mean)
    if dataset.distributions:
        pose = dataset.distributions[k].components[component].with_mean(mean)
        return with_pose(dataset.project, dataset.classes[k].key, pose, component)
    _require_movable(dataset)
    pose = dataset.pose(k)
    target = np.where(_is_indicator(dataset), pose.target, mean + (pose.target - dataset.means[k]))
    return with_class(dataset.project, dataset.classes[k].key, pose=replace(pose, target=target))


def moved(dataset: Dataset, k: int, plane: Plane, step: Floats, component: int = 0) -> Project:
    """Move a class or a component by a step in the plane's coordinates, and not at all across the plane."""
    mean = dataset.component_mean(k, component) + plane.embed_without(_is_indicator(dataset)) @ step
    return with_mean(dataset, k, mean, component)


def moved_whole(dataset: Dataset, k: int, plane: Plane, step: Floats) -> Project:
    """Move every component of a class by the same step."""
    project, key = dataset.project, dataset.classes[k].key
    for j in range(len(dataset.classes[k].poses)):
        if pose := moved(dataset, k, plane, step, j).class_of(key).poses[j]:
            project = with_pose(project, key, pose, j)
    return project


def _require_free_covariance(dataset: Dataset) -> None:
    if not dataset.project.distribution_family.has_free_covariance:
        raise Problem("fixed-covariance", "The covariance of counts follows from their mean. Move the mean instead.")
    _require_movable(dataset)


def _affected(dataset: Dataset, k: int, component: int) -> list[tuple[int, int]]:
    """The classes and components that take a new covariance."""
    return dataset.components if dataset.project.shared_covariance else [(k, component)]


def reshaped(dataset: Dataset, k: int, plane: Plane, change: Floats, component: int = 0) -> Project:
    """Turn a class's or a component's covariance C in the plane into change · C · changeᵀ, about its mean."""
    _require_free_covariance(dataset)
    before = dataset.component_covariance(k, component, plane.project)
    after = change @ before @ change.T
    if cholesky_of_correlation(np.array([before, after])):
        # Of all the maps to that covariance, take the one that typing it would give.
        change = smooth_root(after) @ np.linalg.inv(smooth_root(before))
    left, project = plane.embed_without(_is_indicator(dataset)) @ (change - np.eye(len(change))), dataset.project
    for each, j in _affected(dataset, k, component):
        spec = dataset.classes[each]
        pose = (spec.poses[j] or dataset.pose(each)).reshaped(left, plane.project, dataset.component_mean(each, j))
        project = with_pose(project, spec.key, pose, j)
    return project


def require_positive_definite(covariance: Floats, features: tuple[str, ...]) -> None:
    check_magnitude(covariance)
    variances = covariance.diagonal()
    if variances.min() <= 0:
        name = features[variances.argmin()]
        raise Problem("bad-variance", "Not positive definite: the variance of {name} must be above zero.", name=name)
    correlation = covariance / np.sqrt(variances) / np.sqrt(variances)[:, None]
    apart = np.abs(np.triu(correlation, 1))
    if apart.max() >= 1:
        row, column = divmod(int(apart.argmax()), len(apart))
        raise Problem(
            "bad-correlation",
            "Not positive definite: the correlation of {first} and {second} would be {value:.3g}, "
            "and it must lie between −1 and 1.",
            first=features[row],
            second=features[column],
            value=correlation[row, column],
        )
    if not cholesky_of_correlation(covariance):
        raise Problem(
            "not-positive-definite",
            "Not positive definite: these correlations contradict each other (smallest eigenvalue {value:.3g}).",
            value=np.linalg.eigvalsh(correlation)[0],
        )


def with_covariance(dataset: Dataset, k: int, covariance: Floats, component: int = 0) -> Project:
    """Give a class or a component a typed covariance. The same values give the same rows, whatever was dragged before.

    Only the part between numeric features is taken, since categories stay as they are.
    """
    _require_free_covariance(dataset)
    is_number = ~_is_indicator(dataset)
    numbers = np.ix_(is_number, is_number)
    require_positive_definite(covariance[numbers], tuple(compress(dataset.rows.features, is_number)))
    root, project = smooth_root(covariance[numbers]), dataset.project
    base = Dataset(replace(project, classes=tuple(replace(spec, pose=None) for spec in project.classes)))
    for each, j in _affected(dataset, k, component):
        spec = dataset.classes[each]
        if dataset.distributions:
            pose = dataset.distributions[each].components[j].with_covariance(covariance)
        elif cholesky_of_correlation(own := base.covariance(each)[numbers]):
            matrix = np.eye(len(is_number))
            matrix[numbers] = root @ np.linalg.inv(smooth_root(own))
            pose = Pose(base.means[each] * is_number, dataset.means[each] * is_number, matrix)
        else:
            raise _flat_class(spec.name)
        project = with_pose(project, spec.key, pose, j)
    return project


def _flat_class(name: str) -> Problem:
    return Problem(
        "flat-class",
        "The rows of “{name}” do not spread in every direction, so they cannot take another covariance.",
        name=name,
    )


def with_shared_covariance(dataset: Dataset, shared: bool) -> Project:
    """Turn sharing of one covariance on or off. When it starts, every class and component takes the pooled one."""
    project = replace(dataset.project, shared_covariance=shared)
    if not shared:
        return project
    counts = dataset.sample.counts
    if not dataset.distributions and counts.min() <= np.count_nonzero(~_is_indicator(dataset)):
        raise _flat_class(dataset.names[counts.argmin()])  # known without forming any d × d matrix
    weights = np.maximum(counts - project.model.ddof, 1e-9)
    if dataset.distributions:
        weights = np.array([weights[k] * dataset.distributions[k].weights[j] for k, j in dataset.components])
    pooled = np.average([dataset.component_covariance(*each) for each in dataset.components], axis=0, weights=weights)
    return with_covariance(Dataset(project), 0, pooled)
