"""Edits to the family that generated classes are drawn from."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.checks import bounded, chosen
from statpr_core.base.messages import Problem
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.data_edits import generated
from statpr_core.edits.setting_edits import with_model, with_parameter
from statpr_core.edits.shape_edits import with_mean
from statpr_core.maths.affine import Pose
from statpr_core.maths.count_distributions import MAX_TRIALS
from statpr_core.models.classifiers.registry import family_of
from statpr_core.state.project import DISTRIBUTIONS, Project


def with_family(project: Project, family: str) -> Project:
    """Draw the classes from another family, keeping their layout. A count model follows the change.

    A class with components becomes one of their mean.
    """
    data = generated(project)
    if chosen("family", family, DISTRIBUTIONS) == data.family:
        return project
    plain = tuple(replace(spec, components=()) for spec in project.classes)
    changed = replace(project, data=replace(data, family=family), classes=plain, shared_covariance=False)
    old, new, means = project.distribution_family, changed.distribution_family, _means(project)
    if len(data.features) < new.least_features:
        raise Problem("one-category", "A multinomial needs at least two features.")
    if family_of(project.model).needs_counts:
        changed = with_model(changed, name=new.classifier)
    if new.has_free_covariance and not old.has_free_covariance:
        unit = np.eye(len(data.features))
        variances = [each.covariance(unit).diagonal() for each in project.distributions(project.classes)]
        return _with_means(changed, means, [np.diag(np.sqrt(each)) for each in variances])
    if not np.allclose(_means(_with_means(changed, means)), means):
        # Clamping alone could put every class in the same corner.
        spans = np.ptp(means, axis=0)
        means = data.trials * (0.5 + 0.4 * (means - means.min(axis=0) - spans / 2) / np.where(spans > 0, spans, 1))
    return _with_model_trials(_with_means(changed, means))


def with_trials(project: Project, trials: int) -> Project:
    """Change the number of trials, keeping each class's probabilities."""
    data = generated(project)
    changed = replace(project, data=replace(data, trials=int(bounded("trials", trials, int, 1, MAX_TRIALS))))
    if not project.distribution_family.has_trials:
        return changed
    return _with_model_trials(_with_means(changed, _means(project) * trials / data.trials))


def with_class_parameter(dataset: Dataset, k: int, feature: int, value: float) -> Project:
    """Set one feature's probability or rate, in a family whose parameters are not the mean and covariance."""
    return with_mean(dataset, k, dataset.project.distribution_family.with_parameter(dataset.means[k], feature, value))


def _means(project: Project) -> Floats:
    return np.array([each.mean for each in project.distributions(project.classes)])


def _with_means(project: Project, means: Floats, roots: list[Floats] | None = None) -> Project:
    poses = (Pose(np.zeros(len(mean)), mean, roots[k] if roots else None) for k, mean in enumerate(means))
    return replace(project, classes=tuple(replace(c, pose=p) for c, p in zip(project.classes, poses, strict=True)))


def _with_model_trials(project: Project) -> Project:
    data = generated(project)
    return with_parameter(project, "trials", data.trials if project.distribution_family.has_trials else None)
