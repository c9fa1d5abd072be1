"""Bringing what an earlier format version stored up to date. The readers call these with the file's version.

A project takes today's defaults. A lab keeps the figures that its author saw, so it takes the settings that give them.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from statpr_core.edits.setting_edits import with_validation
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import Value
from statpr_core.storage.new_defaults import with_new_defaults

VERSION = 3  # of projects, labs and answer sheets alike

Migration = Callable[[Project], Project]

# The parameters under which every model gives version 1's figures.
VERSION_1_PARAMETERS: Mapping[str, Value] = {"gaussian_shrinkage": 0.0, "ties": "first", "tuning": "version-1"}


def with_version_1_defaults(project: Project) -> Project:
    """The project with the settings that version 1 had no choice about."""
    model = replace(project.model, parameters={**project.model.parameters, **VERSION_1_PARAMETERS})
    return with_validation(replace(project, model=model), group_copies=False)


def with_its_folds(project: Project) -> Project:
    """Keep the number of folds. Before version 3, ten were never cut down for very small classes."""
    return with_validation(project, folds=project.validation.folds)


def with_replicates_apart(project: Project) -> Project:
    """Before version 3, only a group column kept replicates together."""
    return with_validation(project, group_replicates=False)


def with_replicates_noted(project: Project) -> Project:
    """Have a note say so, if the figures change because replicates are now kept together."""
    return replace(project, changed_defaults=(*project.changed_defaults, "replicates"))


def with_defaults_of(project: Project, other: Project) -> Project:
    """The project with the other's values of the settings that version 1 had no choice about."""
    taken = {name: value for name, value in other.model.parameters.items() if name in VERSION_1_PARAMETERS}
    model = replace(project.model, parameters={**project.model.parameters, **taken})
    return with_validation(replace(project, model=model), group_copies=other.validation.group_copies)


def with_splitting_of(project: Project, start: Project) -> Project:
    """A student's project, with what a lab of version 2 keeps of that version's splits. No control undoes those."""
    kept = with_its_folds(project) if start.validation.keeps_ten_folds else project
    return with_validation(kept, group_replicates=start.validation.group_replicates)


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
    1: (with_stored_positive, with_percent_in_points, with_its_folds, with_todays_defaults),
    2: (with_its_folds, with_replicates_noted),
}
LAB_MIGRATIONS: Mapping[int, Sequence[Migration]] = {
    1: (with_version_1_defaults, with_stored_positive, with_training_scores),
    2: (with_its_folds, with_replicates_apart),
}


def migrated(
    project: Project, version: int, migrations: Mapping[int, Sequence[Migration]], until: int = VERSION
) -> Project:
    """A checked project from a file of that version, as a later version has it: today's, by default."""
    for each in range(version, until):
        for migration in migrations[each]:
            project = migration(project)
    return project
