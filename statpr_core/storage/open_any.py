"""From a file to a project, in the same way for the window and the command line."""

from dataclasses import replace
from pathlib import Path

from statpr_core.base.messages import Problem
from statpr_core.dataset.as_table import tabulated
from statpr_core.edits import data_edits
from statpr_core.edits.new_project import new_project
from statpr_core.formats import ReadOptions, read_matching, read_table
from statpr_core.formats.options import NONE
from statpr_core.formats.roles import column_named
from statpr_core.state.project import Project
from statpr_core.storage import is_project_file, load_project

GUESS = ReadOptions()


def open_project(path: str | Path, options: ReadOptions = GUESS) -> Project:
    """Open a table or a saved project. In a project, the options change only the roles that they name."""
    if is_project_file(path):
        project = _with_given_roles(load_project(path), options)
        if options.categorical:
            kept = data_edits.loaded(project).roles.features
            project = data_edits.with_categorical_option(project, options.categorical)
            if options.features:
                project = data_edits.with_roles(project, replace(data_edits.loaded(project).roles, features=kept))
        if counts := NONE if options.no_counts else options.counts:
            project = data_edits.with_counts_option(project, counts)
        if options.split is not None:
            project = data_edits.with_split(project, options.split)
    else:
        project = new_project(read_table(path, options), options)
    group = NONE if options.no_group else options.group
    return project if group is None else data_edits.with_group_option(project, group)


def _with_given_roles(project: Project, options: ReadOptions) -> Project:
    if not (options.label or options.features or options.row_id or options.ignore):
        return project
    project = tabulated(project)
    data = data_edits.loaded(project)

    def named(names: tuple[str, ...]) -> list[str]:
        return [column_named(data.table, name) for name in names]

    label = column_named(data.table, options.label) if options.label else data.roles.label
    row_id = column_named(data.table, options.row_id) if options.row_id else data.roles.row_id
    unused = {*named(options.ignore), label, row_id}
    features = tuple(name for name in named(options.features or data.roles.features) if name not in unused)
    group = None if data.roles.group in (*features, *named(options.ignore)) else data.roles.group
    counts = None if data.roles.counts in (*features, *named(options.ignore)) else data.roles.counts
    roles = replace(data.roles, features=features, label=label, row_id=row_id, group=group, counts=counts)
    return project if roles == data.roles else data_edits.with_roles(project, roles)


def with_test_file(project: Project, path: str | Path, options: ReadOptions = GUESS) -> Project:
    data = data_edits.loaded(project)
    test = read_matching(path, data.roles, data.table, options)
    if test.roles.label is None:
        raise Problem("test-unlabelled", "The test file {name} has no label column.", name=test.table.name)
    return data_edits.with_test(project, test.table)
