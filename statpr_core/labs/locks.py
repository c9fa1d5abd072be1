"""What a step can lock. The window and the marking both judge a state by what differs from the step's start."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.class_edits import with_dimension
from statpr_core.edits.distribution_edits import with_family, with_trials
from statpr_core.edits.step_edits import chain_of
from statpr_core.edits.unit_edits import with_unit
from statpr_core.labs.lab import MAX_LAB_CELLS, MAX_LAB_FEATURES
from statpr_core.maths.affine import Pose
from statpr_core.models.steps.space import space_of
from statpr_core.state.project import Generated, Loaded, Project
from statpr_core.state.settings import ModelSettings, Value

LOCKS = {
    "means": phrase("Means"),
    "covariances": phrase("Covariances"),
    "sizes": phrase("Class sizes"),
    "classes": phrase("Choice of classes"),
    "features": phrase("Choice of features"),
    "units": phrase("Units"),
    "family": phrase("Distribution and trials"),
    "seed": phrase("Seed"),
    "model": phrase("Model"),
    "parameters": phrase("Model parameters"),
    "space": phrase("Space"),
    "whitening": phrase("Kind of whitening"),
    "priors": phrase("Priors"),
    "losses": phrase("Losses and threshold"),
    "reject": phrase("Rejection"),
    "validation": phrase("Validation"),
}
DATA = "data"  # the table, the label and the classes' names, which no lab lets a student change


def require_lab_size(project: Project) -> None:
    if project.cells > MAX_LAB_CELLS or len(project.data.features) > MAX_LAB_FEATURES:
        raise Problem(
            "lab-too-large",
            "A lab's data can have up to {cells:,} cells and {features} features.",
            cells=MAX_LAB_CELLS,
            features=MAX_LAB_FEATURES,
        )


def require_allowed(start: Project, project: Project, locks: Collection[str]) -> None:
    require_lab_size(project)
    for aspect in changes(start, project):
        if aspect == DATA:
            raise Problem("lab-data", "A lab's rows and class names cannot be changed.")
        if aspect in locks:
            raise Problem("locked", "Locked in this step: {what}.", what=Note("lock", LOCKS[aspect]))


def changes(start: Project, project: Project) -> Iterator[str]:
    """The keys of LOCKS in which a project differs. What a new unit or distribution brings with it is not counted."""
    old, new = start.data, project.data
    if isinstance(old, Loaded) and isinstance(new, Loaded):
        if replace(new, roles=replace(new.roles, features=old.roles.features, group=old.roles.group)) != old:
            yield DATA
            return
        if new.roles.group != old.roles.group:
            yield "validation"
        if new.features != old.features:
            yield "features"
            if any(spec.pose for spec in start.classes):
                yield DATA
                return
    elif isinstance(old, Generated) and isinstance(new, Generated):
        if len(new.features) != len(old.features):
            yield "features"
            start = with_dimension(start, len(new.features))
        if (new.family, new.trials) != (old.family, old.trials):
            yield "family"
            start = with_family(start, new.family)
            start = start if new.trials == old.trials else with_trials(start, new.trials)
        if new.features != start.data.features:
            yield "units"
            start = _in_units_of(start, project)
    else:
        yield DATA
        return
    yield from _changed_settings(start, project)
    yield from _changed_classes(start, project)


def _changed_settings(start: Project, project: Project) -> Iterator[str]:
    old, new = start.model, project.model
    # Steps make another model of other features, so a lab that frees only the parameters does not free them.
    has_other_steps = _steps(new) != _steps(old)
    differs = {
        "seed": project.seed != start.seed,
        "model": new.name != old.name or has_other_steps,
        "features": has_other_steps,
        "parameters": (_set(new), new.ddof) != (_set(old), old.ddof),
        "space": space_of(new) != space_of(replace(new, space=old.space)),
        "whitening": (new.zca, new.whiten_within) != (old.zca, old.whiten_within),
        "priors": project.priors != start.priors,
        "losses": project.decision.losses != start.decision.losses,
        "reject": project.decision.reject_below != start.decision.reject_below,
        "validation": project.validation != start.validation,
        "covariances": project.shared_covariance != start.shared_covariance,
        "classes": [(c.key, c.included) for c in project.classes] != [(c.key, c.included) for c in start.classes],
    }
    return (aspect for aspect, found in differs.items() if found)


def _steps(settings: ModelSettings) -> list[str]:
    return [link.method for link in chain_of(settings)]


def _set(settings: ModelSettings) -> dict[str, Value]:
    return {name: value for name, value in settings.parameters.items() if value is not None}


def _changed_classes(start: Project, project: Project) -> Iterator[str]:
    before, still = {spec.key: spec for spec in start.classes}, Pose.still(len(project.data.features))
    for spec in project.classes:
        if not (old := before.get(spec.key)):
            continue
        if spec.name != old.name:
            yield DATA
        if spec.count != old.count:
            yield "sizes"
        if spec.prior != old.prior and project.priors == "custom":
            yield "priors"
        if [each.weight for each in spec.components] != [each.weight for each in old.components]:
            yield "family"
        if len(spec.poses) != len(old.poses):
            yield from ("means", "covariances")
            continue
        for was, now in zip(old.poses, spec.poses, strict=True):
            if now is not was:
                yield from _changed_pose(project, spec.key, was or still, now or still)


def _changed_pose(project: Project, key: str, was: Pose, now: Pose) -> Iterator[str]:
    n_features = len(project.data.features)
    scales: Floats = np.ones(n_features)
    if isinstance(project.data, Generated):
        centre = was.origin
        if not np.array_equal(now.origin, centre):
            yield DATA  # it would move the rows away from their true mean
    else:
        centre, scales = _loaded_place(project, key)
    matrix = was.premultiplied(np.eye(n_features)) * scales
    slack = 1e-9 * np.linalg.norm(matrix, axis=1)
    if (np.abs(now(centre) - was(centre)) > slack + 1e-13 * np.abs(was(centre))).any():
        yield "means"
    is_reshaped = (np.abs(now.premultiplied(np.eye(n_features)) * scales - matrix) > slack[:, None]).any()
    if is_reshaped and project.distribution_family.has_free_covariance:
        yield "covariances"


def _loaded_place(project: Project, key: str) -> tuple[Floats, Floats]:
    """A class's centre in its table, and the features' sizes there."""
    rows = Dataset(project).rows
    centre = rows.centres[rows.keys.index(key)] if key in rows.keys else rows.centres[0]
    return centre, np.ptp(rows.values[:1000], axis=0) + np.ptp(rows.centres, axis=0)


def _in_units_of(start: Project, project: Project) -> Project:
    """The start, with each renamed feature scaled and shifted as it is in the first class of the project."""
    was, now = start.classes[0].poses[0], project.classes[0].poses[0]
    if not (was and now) or start.distribution_family.is_discrete:
        return start
    unit = np.eye(len(was.target))
    for j, (old, new) in enumerate(zip(start.data.features, project.data.features, strict=True)):
        if old != new:
            before, after = was.premultiplied(unit[j]), now.premultiplied(unit[j])
            factor = float(after @ before / (before @ before or 1))
            start = with_unit(start, old, factor, float(now.target[j] - factor * was.target[j]))
    return start
