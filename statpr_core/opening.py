"""From a file to a project, in the same way for the window and the command line."""

from pathlib import Path

from statpr_core import edits
from statpr_core.formats import ReadOptions, read_matching, read_table
from statpr_core.messages import Problem
from statpr_core.project import Project, project_of

GUESS = ReadOptions()


def open_project(path: str | Path, options: ReadOptions = GUESS) -> Project:
    reading = read_table(path, options)
    return project_of(reading.table, reading.roles)


def with_test_file(project: Project, path: str | Path, options: ReadOptions = GUESS) -> Project:
    data = edits.loaded(project)
    test = read_matching(path, data.roles, data.table, options)
    if test.roles.label is None:
        raise Problem("test-unlabelled", "The test file {name} has no label column.", name=test.table.name)
    return edits.with_test(project, test.table)
