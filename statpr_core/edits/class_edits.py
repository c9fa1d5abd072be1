"""Edits to the classes: their names, sizes, priors and number of features."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import check_classes, check_generated_size
from statpr_core.base.messages import Problem
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits.data_edits import generated
from statpr_core.evaluation.results import Results
from statpr_core.maths.affine import Pose
from statpr_core.maths.covariance_factor import smooth_root
from statpr_core.state.project import Generated, Loaded, Project, new_class


def with_class(project: Project, key: str, **changes: Any) -> Project:
    """Change fields of one class."""
    return replace(project, classes=tuple(replace(c, **changes) if c.key == key else c for c in project.classes))


def with_pose(project: Project, key: str, pose: Pose, component: int = 0) -> Project:
    """Put a class, or one of its components, in a new pose."""
    return replace(project, classes=tuple(c.with_pose(pose, component) if c.key == key else c for c in project.classes))


def bad_class_name() -> Problem:
    return Problem("bad-class-name", "Each class needs a name of its own.")


def renamed(project: Project, key: str, name: str) -> Project:
    name = name.strip()
    if not name or any(spec.name == name and spec.key != key for spec in project.classes):
        raise bad_class_name()
    return with_class(project, key, name=name)


def with_count(project: Project, key: str, rows: int) -> Project:
    """Set a generated class's n."""
    others = sum(spec.count for spec in project.classes if spec.key != key)
    check_generated_size(others + rows, len(project.data.features))
    return with_class(project, key, count=rows)


def with_prior(project: Project, key: str, prior: float) -> Project:
    """Set one prior; the others share the rest in their present proportions."""
    if not 0 <= prior <= 1:
        raise Problem("bad-prior", "A prior lies between 0 and 1.")
    results = Results(project)
    keys = results.dataset.rows.keys
    others = np.array([other != key for other in keys])
    rest = results.priors * others if (results.priors * others).any() else others * 1.0
    priors = np.where(others, (1 - prior) * rest / (rest.sum() or 1), prior if others.any() else 1)
    return with_priors(project, dict(zip(keys, priors.tolist(), strict=True)))


def with_priors(project: Project, by_key: dict[str, float]) -> Project:
    share = 1 / len(by_key)
    classes = tuple(replace(spec, prior=by_key.get(spec.key, share)) for spec in project.classes)
    return replace(project, classes=classes, priors="custom")


def with_present_priors(results: Results) -> Project:
    """Fix the priors at their present values, so that they no longer follow the classes' sizes."""
    return with_priors(results.project, dict(zip(results.dataset.rows.keys, results.priors.tolist(), strict=True)))


def _unused(candidates: Iterable[str], taken: Iterable[str]) -> str:
    known = set(taken)
    return next(candidate for candidate in candidates if candidate not in known)


def added_class(project: Project) -> Project:
    """Add a generated class like the last one beside the others, or an empty class of loaded data."""
    check_classes(len(project.classes) + 1)
    taken = [text for spec in project.classes for text in (spec.key, spec.name)]
    name = _unused((chr(65 + n) if n < 26 else f"C{n + 1}" for n in count(len(project.classes))), taken)
    place = next(n for n in count() if all(spec.marker != n for spec in project.classes))
    share = float(np.mean([spec.prior for spec in project.classes] or [1]))
    spec = replace(new_class(place, name, name), prior=share)
    if isinstance(project.data, Generated):
        dataset = Dataset(project)
        last = dataset.classes[-1].poses[0] or dataset.pose(len(dataset.classes) - 1)
        reach = np.sqrt(dataset.sample.total_squares / dataset.sample.n_rows)
        turn = np.cos(2.4 * place + np.pi / 2 * np.arange(len(reach)))
        spec = replace(spec, pose=replace(last, target=dataset.sample.mean + 2 * reach * turn))
        return with_count(replace(project, classes=(*project.classes, spec)), name, dataset.classes[-1].count)
    return replace(project, classes=(*project.classes, spec))


def removed_class(project: Project, key: str) -> Project:
    """Delete a generated class, or set a loaded one aside."""
    if not any(spec.included and spec.key != key for spec in project.classes):
        raise Problem("last-class", "The last class cannot be removed.")
    if isinstance(project.data, Loaded):
        return with_class(project, key, included=False)
    return replace(project, classes=tuple(spec for spec in project.classes if spec.key != key))


def with_dimension(project: Project, size: int) -> Project:
    """Give generated classes more or fewer features. New ones are independent standard normals."""
    check_generated_size(sum(spec.count for spec in project.classes), size)
    features = list(project.data.features[:size])
    while len(features) < size:
        features.append(_unused((f"x{n}" for n in count(len(features) + 1)), features))
    classes = tuple(spec.with_each_pose(lambda pose: _resized(pose, size)) for spec in project.classes)
    return replace(project, data=replace(generated(project), features=tuple(features)), classes=classes)


def _resized(pose: Pose, size: int) -> Pose:
    kept = min(size, len(pose.target))
    factor = pose.premultiplied(np.eye(kept, len(pose.target)))
    mean: Floats = np.zeros(size)
    matrix = np.eye(size)
    mean[:kept], matrix[:kept, :kept] = pose.target[:kept], smooth_root(factor @ factor.T)
    return Pose(np.zeros(size), mean, matrix)
