"""Edits to the data's roles, the classes and the settings. Each returns a new project, or raises a Problem."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from statpr_core.affine import Pose
from statpr_core.arrays import Floats
from statpr_core.cloud import Cloud
from statpr_core.evaluate import Results
from statpr_core.limits import check_classes, check_size
from statpr_core.messages import Problem
from statpr_core.project import Generated, Loaded, Project, classes_in, new_class
from statpr_core.settings import Decision, Value
from statpr_core.spread import smooth_root
from statpr_core.table import Roles, Table


def with_class(project: Project, key: str, **changes: Any) -> Project:
    return replace(project, classes=tuple(replace(c, **changes) if c.key == key else c for c in project.classes))


def with_model(project: Project, **changes: Any) -> Project:
    return replace(project, model=replace(project.model, **changes))


def with_parameter(project: Project, name: str, value: Value) -> Project:
    return with_model(project, parameters={**project.model.parameters, name: value})


def with_validation(project: Project, **changes: Any) -> Project:
    return replace(project, validation=replace(project.validation, **changes))


def loaded(project: Project) -> Loaded:
    if not isinstance(project.data, Loaded):
        raise Problem("not-loaded", "This applies to loaded data, and these classes are generated.")
    return project.data


def generated(project: Project) -> Generated:
    if not isinstance(project.data, Generated):
        raise Problem("not-generated", "This applies to generated classes, and this data is loaded.")
    return project.data


def with_test(project: Project, test: Table | None) -> Project:
    data = loaded(project)
    source = data.as_loaded and replace(data.as_loaded, test=test)
    project = replace(project, data=replace(data, test=test, as_loaded=source))
    if test is not None:
        return with_validation(project, method="test")
    return with_validation(project, method="kfold") if project.validation.method == "test" else project


def with_roles(project: Project, roles: Roles) -> Project:
    """Choose the label and the features. What has been dragged stays where it is."""
    old = loaded(project).roles
    features = tuple(name for name in loaded(project).table.by_name if name in roles.features and name != roles.label)
    project = baked(project)
    data = replace(loaded(project), roles=replace(roles, features=features))
    if roles.label == old.label:
        return replace(project, data=data)
    return replace(project, data=data, classes=classes_in(data), priors="sample", decision=Decision())


def baked(project: Project) -> Project:
    """The same rows, with the drags written into a working copy of the table."""
    data = loaded(project)
    poses = {spec.key: spec.pose for spec in project.classes if spec.pose}
    if not poses:
        return project
    table = _posed_table(data.table, data.roles, poses)
    test = data.test and _posed_table(data.test, data.roles, poses)
    data = replace(data, table=table, test=test, as_loaded=data.as_loaded or data)
    return replace(project, data=data, classes=tuple(replace(spec, pose=None) for spec in project.classes))


def _posed_table(table: Table, roles: Roles, poses: dict[str, Pose]) -> Table:
    values = np.array([table[name].values for name in roles.features], float)
    labels = table[roles.label].as_text if roles.label else None
    for key, pose in poses.items():
        if labels is None or key in labels.levels:
            own = slice(None) if labels is None else labels.values == labels.levels.index(key)
            rows = values[:, own].T
            missing = np.isnan(rows)
            values[:, own] = np.where(missing, np.nan, pose(np.where(missing, pose.origin, rows))).T
    moved: dict[str, Any] = dict(zip(roles.features, values, strict=True))
    return replace(table, columns=tuple(replace(c, values=moved.get(c.name, c.values)) for c in table.columns))


def reset_data(project: Project) -> Project:
    """Back to the values that were loaded, keeping the choice of columns and the classes' names and colours."""
    data = loaded(project)
    source = data.as_loaded or data
    roles = data.roles if set(data.table.by_name) == set(source.table.by_name) else source.roles
    data = replace(source, roles=roles, excluded=frozenset(), fill_missing=data.fill_missing)
    known = {spec.key: replace(spec, pose=None) for spec in project.classes}
    classes = tuple(known.get(spec.key, spec) for spec in classes_in(data))
    return replace(project, data=data, classes=classes, shared_covariance=False)


def renamed(project: Project, key: str, name: str) -> Project:
    name = name.strip()
    if not name or any(spec.name == name and spec.key != key for spec in project.classes):
        raise Problem("bad-class-name", "Each class needs a name of its own.")
    return with_class(project, key, name=name)


def with_count(project: Project, key: str, rows: int) -> Project:
    """Set a generated class's n."""
    others = sum(spec.count for spec in project.classes if spec.key != key)
    check_size(others + rows, len(project.data.features))
    return with_class(project, key, count=rows)


def with_prior(project: Project, key: str, prior: float) -> Project:
    """Set one prior; the others share the rest in their present proportions."""
    if not 0 <= prior <= 1:
        raise Problem("bad-prior", "A prior lies between 0 and 1.")
    results = Results(project)
    keys = results.cloud.rows.keys
    others = np.array([other != key for other in keys])
    rest = results.priors * others if (results.priors * others).any() else others * 1.0
    priors = np.where(others, (1 - prior) * rest / (rest.sum() or 1), prior if others.any() else 1)
    return with_priors(project, dict(zip(keys, priors.tolist(), strict=True)))


def with_priors(project: Project, by_key: dict[str, float]) -> Project:
    share = 1 / len(by_key)
    classes = tuple(replace(spec, prior=by_key.get(spec.key, share)) for spec in project.classes)
    return replace(project, classes=classes, priors="custom")


def with_present_priors(results: Results) -> Project:
    """As typed ones, which no longer follow the classes' sizes."""
    return with_priors(results.project, dict(zip(results.cloud.rows.keys, results.priors.tolist(), strict=True)))


def _unused(candidates: Iterable[str], taken: Iterable[str]) -> str:
    known = set(taken)
    return next(candidate for candidate in candidates if candidate not in known)


def added_class(project: Project) -> Project:
    """A generated class like the last one beside the others, or an empty class of loaded data."""
    check_classes(len(project.classes) + 1)
    taken = [text for spec in project.classes for text in (spec.key, spec.name)]
    name = _unused((chr(65 + n) if n < 26 else f"C{n + 1}" for n in count(len(project.classes))), taken)
    place = next(n for n in count() if all(spec.marker != n for spec in project.classes))
    share = float(np.mean([spec.prior for spec in project.classes] or [1]))
    spec = replace(new_class(place, name, name), prior=share)
    if isinstance(project.data, Generated):
        cloud = Cloud(project)
        last = cloud.pose(len(cloud.classes) - 1)
        reach = np.sqrt(cloud.sample.total_squares / cloud.sample.size)
        turn = np.cos(2.4 * place + np.pi / 2 * np.arange(len(reach)))
        spec = replace(spec, pose=replace(last, target=cloud.sample.mean + 2 * reach * turn))
        return with_count(replace(project, classes=(*project.classes, spec)), name, cloud.classes[-1].count)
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
    check_size(sum(spec.count for spec in project.classes), size)
    features = list(project.data.features[:size])
    while len(features) < size:
        features.append(_unused((f"x{n}" for n in count(len(features) + 1)), features))
    classes = tuple(replace(spec, pose=spec.pose and _resized(spec.pose, size)) for spec in project.classes)
    return replace(project, data=replace(generated(project), features=tuple(features)), classes=classes)


def _resized(pose: Pose, size: int) -> Pose:
    kept = min(size, len(pose.target))
    factor = pose.pulled(np.eye(kept, len(pose.target)))
    mean: Floats = np.zeros(size)
    matrix = np.eye(size)
    mean[:kept], matrix[:kept, :kept] = pose.target[:kept], smooth_root(factor @ factor.T)
    return Pose(np.zeros(size), mean, matrix)
