"""Bringing what an earlier format version stored up to date. The readers call these with the file's version.

A project takes today's defaults. A lab keeps the figures that its author saw, so it takes the settings that give them.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import Value
from statpr_core.storage.new_defaults import with_new_defaults

VERSION = 2  # of projects, labs and answer sheets alike

Migration = Callable[[Project], Project]

# The parameters under which every model gives version 1's figures.
VERSION_1_PARAMETERS: Mapping[str, Value] = {"gaussian_shrinkage": 0.0, "ties": "first", "tuning": "version-1"}


def with_version_1_defaults(project: Project) -> Project:
    """The project with the settings that version 1 had no choice about."""
    model = replace(project.model, parameters={**project.model.parameters, **VERSION_1_PARAMETERS})
    return replace(project, model=model, validation=replace(project.validation, group_copies=False))


def with_defaults_of(project: Project, other: Project) -> Project:
    """The project with the other's values of the settings that version 1 had no choice about."""
    taken = {name: value for name, value in other.model.parameters.items() if name in VERSION_1_PARAMETERS}
    model = replace(project.model, parameters={**project.model.parameters, **taken})
    kept = {name: getattr(other.validation, name) for name in ("group_copies", "keeps_ten_folds")}
    return replace(project, model=model, validation=replace(project.validation, **kept))


def with_stored_positive(project: Project) -> Project:
    """Move the positive class into the decision settings.

    Version 1 kept the positive class in view options: a key for Metrics and Decisions, and a place for Working.
    """
    view, keys = dict(project.view), [spec.key for spec in project.included]
    key, place = view.pop("positive", None), view.get("working.positive")
    if key not in keys and view.get("working.rows") != "typed" and type(place) is int and 0 <= place < len(keys):
        key = keys[place]
    return replace(project, view=view, decision=replace(project.decision, positive=key)) if key in keys else project


def with_percent_in_points(project: Project) -> Project:
    """Keep a version 1 project's reading of percentages. Version 1 read 45% as 45, and did not record where."""

    def marked(data: Loaded) -> Loaded:
        source = data.as_loaded and marked(data.as_loaded)
        return replace(data, table=replace(data.table, percent_in_points=True), as_loaded=source)

    return replace(project, data=marked(project.data)) if isinstance(project.data, Loaded) else project


def with_training_scores(project: Project) -> Project:
    """Keep version 1's Fisher plane, with no row drawn held out, since a lab's words may rest on that picture."""
    return replace(project, view={"regions.held_out": False, **project.view})


def with_todays_defaults(project: Project) -> Project:
    return with_new_defaults(project, VERSION_1_PARAMETERS)


# By version, the steps that lead from it to the next, in order.
PROJECT_MIGRATIONS: Mapping[int, Sequence[Migration]] = {
    1: (with_stored_positive, with_percent_in_points, with_todays_defaults)
}
LAB_MIGRATIONS: Mapping[int, Sequence[Migration]] = {
    1: (with_version_1_defaults, with_stored_positive, with_training_scores)
}


def migrated(project: Project, version: int, migrations: Mapping[int, Sequence[Migration]]) -> Project:
    """A checked project from a file of that version, as today's version has it."""
    for each in range(version, VERSION):
        for migration in migrations[each]:
            project = migration(project)
    return project
