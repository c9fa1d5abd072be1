"""Edits to the family that generated classes are drawn from."""

from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.checks import bounded, chosen
from statpr_core.base.messages import Problem, phrase
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.data_edits import generated
from statpr_core.edits.setting_edits import with_model, with_parameter
from statpr_core.edits.shape_edits import with_mean
from statpr_core.maths.affine import Pose
from statpr_core.maths.count_distributions import MAX_RATE, MAX_TRIALS
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.project import Project

DISTRIBUTIONS = {
    "gaussian": phrase("Gaussian"),
    "binomial": phrase("Binomial"),
    "multinomial": phrase("Multinomial"),
    "poisson": phrase("Poisson"),
}


def with_family(project: Project, family: str) -> Project:
    """Draw the classes from another family, keeping their layout. A count model follows the change."""
    data = generated(project)
    if chosen("family", family, DISTRIBUTIONS) == data.family:
        return project
    if family == "multinomial" and len(data.features) < 2:
        raise Problem("one-category", "A multinomial needs at least two features.")
    means = _means(project)
    changed = replace(project, data=replace(data, family=family), shared_covariance=False)
    if FAMILIES[project.model.name].needs_counts:
        changed = with_model(changed, name=family if changed.law else "qda")
    if project.law and not changed.law:
        return _posed(changed, means, [np.diag(np.sqrt(project.law.covariance(m).diagonal())) for m in means])
    if changed.law and not np.allclose([changed.law.clamped(mean) for mean in means], means):
        # Clamping alone could put every class in the same corner.
        spans = np.ptp(means, axis=0)
        means = data.trials * (0.5 + 0.4 * (means - means.min(axis=0) - spans / 2) / np.where(spans > 0, spans, 1))
    return _told_of_trials(_posed(changed, means))


def with_trials(project: Project, trials: int) -> Project:
    """Change the number of trials, keeping each class's probabilities."""
    data = generated(project)
    changed = replace(project, data=replace(data, trials=int(bounded("trials", trials, int, 1, MAX_TRIALS))))
    if data.family not in ("binomial", "multinomial"):
        return changed
    return _told_of_trials(_posed(changed, _means(project) * trials / data.trials))


def with_law_parameter(dataset: Dataset, k: int, feature: int, value: float) -> Project:
    """Set one probability or rate of a class of counts. A multinomial's others share the rest in proportion."""
    data, mean = generated(dataset.project), dataset.means[k].copy()
    if data.family == "poisson":
        mean[feature] = bounded("rate", value, float, 0, MAX_RATE)
        return with_mean(dataset, k, mean)
    count = data.trials * bounded("probability", value, float, 0, 1)
    if data.family == "multinomial":
        mean *= (data.trials - count) / (data.trials - mean[feature])
    mean[feature] = count
    return with_mean(dataset, k, mean)


def _means(project: Project) -> Floats:
    means = [spec.pose.target for spec in project.classes if spec.pose]
    return np.array([project.law.clamped(mean) for mean in means] if project.law else means)


def _posed(project: Project, means: Floats, roots: list[Floats] | None = None) -> Project:
    poses = (Pose(np.zeros(len(mean)), mean, roots[k] if roots else None) for k, mean in enumerate(means))
    return replace(project, classes=tuple(replace(c, pose=p) for c, p in zip(project.classes, poses, strict=True)))


def _told_of_trials(project: Project) -> Project:
    data = generated(project)
    return with_parameter(project, "trials", None if data.family == "poisson" else data.trials)
