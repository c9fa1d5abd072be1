"""From a table that has been read to the project that opens, alike for the window, the command line and the API."""

from statpr_core.dataset.gaps import is_dropping_costly
from statpr_core.edits import data_edits
from statpr_core.formats.options import LoadedTable, ReadOptions
from statpr_core.state.project import Project, project_of


def new_project(read: LoadedTable, options: ReadOptions | None) -> Project:
    """The project that a table opens as. `options` is None where nothing was guessed, as with X and y."""
    project = project_of(read.table, read.roles)
    if options is not None and options.split is not None:
        project = data_edits.with_split(project, options.split)
    features_given = options is None or options.features is not None
    is_costly = is_dropping_costly(data_edits.loaded(project), features_given=features_given)
    return data_edits.with_filling(project, fill=is_costly)
