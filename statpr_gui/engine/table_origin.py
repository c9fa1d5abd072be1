"""Where a document was read from, so that it can be read again in another way."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from statpr_core.edits.new_project import new_project
from statpr_core.formats import Layout, Preview, ReadOptions, preview, preview_pasted, read_pasted, read_table
from statpr_core.state.project import Project
from statpr_core.state.table import Roles


@dataclass(frozen=True, eq=False)
class Origin:
    """The file or pasted text that a table came from, and how it is read."""

    name: str
    source: Path | str  # a file, or pasted text
    options: ReadOptions = field(default_factory=ReadOptions)
    layout: Layout = field(default_factory=Layout)  # once it has been read
    roles: Roles | None = None  # likewise

    def with_options(self, **changes: Any) -> "Origin":
        return replace(self, options=replace(self.options, **changes))

    def with_roles(self, roles: Roles) -> "Origin":
        named = {"label": roles.label, "row_id": roles.row_id, "group": roles.group, "counts": roles.counts}
        absent = {f"no_{role}": name is None for role, name in named.items()}
        return self.with_options(features=roles.features, categorical=roles.categorical, **named, **absent)

    def on_sheet(self, sheet: str | None) -> "Origin":
        """Another sheet of the workbook, without the options that were chosen for this one."""
        return replace(self, options=ReadOptions(sheet=sheet))

    def read(self) -> tuple[Project, "Origin"]:
        if isinstance(self.source, Path):
            reading = read_table(self.source, self.options)
        else:
            reading = read_pasted(self.source, self.options, self.name)
        return new_project(reading, self.options), replace(self, layout=reading.layout, roles=reading.roles)

    def preview(self) -> Preview:
        if isinstance(self.source, Path):
            return preview(self.source, self.options)
        return preview_pasted(self.source, self.options)
