"""The names in the data that comes with the program, in the reader's language."""

from dataclasses import replace

from statpr_core.base.messages import Translate
from statpr_core.state.project import Generated, Project


def translated_project(project: Project, say: Translate) -> Project:
    """A project with its names translated.

    The classes keep their keys and their order, so every number stays the same.
    """
    data = project.data
    if isinstance(data, Generated):
        data = replace(data, name=say(data.name), features=tuple(map(say, data.features)))
    else:
        columns = tuple(replace(column, name=say(column.name)) for column in data.table.columns)
        roles = data.roles.renamed(say)
        data = replace(data, table=replace(data.table, name=say(data.name), columns=columns), roles=roles)
    return replace(project, data=data, classes=tuple(replace(spec, name=say(spec.name)) for spec in project.classes))
