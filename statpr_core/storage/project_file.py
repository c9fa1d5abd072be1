"""Saving and opening a project."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from statpr_core.base.messages import Note
from statpr_core.dataset.as_table import generated_table, with_rows_as_table
from statpr_core.evaluation.changed_defaults import OWN_MODEL_LOST
from statpr_core.formats.reader import existing_file
from statpr_core.state.project import Generated, Project
from statpr_core.state.settings import ModelSettings
from statpr_core.state.table import NumberColumn, Table, TextColumn
from statpr_core.storage.archive import DOCUMENT, read_versioned, refusing_unsavable, reporting_damage, write_archive
from statpr_core.storage.codec import require
from statpr_core.storage.consistency import LARGEST, check_project, check_table
from statpr_core.storage.migrations import PROJECT_MIGRATIONS, migrated

SUFFIX = ".statpr"
NAME_OFFSET = 30  # of the first member's name, in a zip


@dataclass(frozen=True)
class Unclassified:
    """The points that the user has put before the model. They are saved with a project, but are no part of it."""

    samples: Table | None = None  # the new samples: their features, and perhaps a column that names them
    sample_id: str | None = None  # that column
    probe: tuple[float, ...] | None = None

    def check(self, project: Project) -> None:
        require(self.probe is None or len(self.probe) == len(project.data.features), "probe")
        require(all(abs(value) <= LARGEST for value in self.probe or ()), "probe")
        if (samples := self.samples) is not None:
            features = [column for column in samples.columns if column.name != self.sample_id]
            require(features and all(isinstance(column, NumberColumn) for column in features), "samples")
            require(samples.columns[0].values.ndim == 1 and self.sample_id in (None, *samples.by_name), "samples")
            check_table(samples)


NO_POINTS = Unclassified()


@dataclass(frozen=True)
class Saved:
    """A project as any archive holds it."""

    project: Project
    drawn: Table | None = None  # the rows of generated classes, in case the seed one day gives others
    unclassified: Unclassified = NO_POINTS

    @staticmethod
    def of(project: Project, unclassified: Unclassified = NO_POINTS) -> "Saved":
        project = _without_own_model(replace(project, changed_defaults=()))
        with refusing_unsavable():
            check_project(project)
            unclassified.check(project)
        return Saved(project, generated_table(project) if isinstance(project.data, Generated) else None, unclassified)

    def restored(self, path: str | Path) -> Project:
        """The project, checked. `path` names the file in a message."""
        project, drawn = self.project, self.drawn
        if OWN_MODEL_LOST in project.view:
            view = {key: value for key, value in project.view.items() if key != OWN_MODEL_LOST}
            project = replace(project, view=view, changed_defaults=(OWN_MODEL_LOST,))
        with reporting_damage(path), np.errstate(all="ignore"):
            check_project(project)
            self.unclassified.check(project)
            if drawn is None:
                return project
            check_table(drawn)
            kinds = [NumberColumn] * len(project.data.features) + [TextColumn]
            require(isinstance(project.data, Generated) and list(map(type, drawn.columns)) == kinds, "drawn")
            require(tuple(drawn.by_name)[:-1] == project.data.features, "drawn")
            require(len(drawn) == sum(spec.count for spec in project.classes), "drawn")
            if _same_numbers(drawn, generated_table(project)):
                return project
        note = Note("redrawn", "The seed gives other rows here, so the saved rows were opened as a table.")
        return with_rows_as_table(project, replace(drawn, notes=(note,)))


def _without_own_model(project: Project) -> Project:
    """A file holds no code. LDA takes the place of the caller's scikit-learn model, and a mark tells of that."""
    model = project.model
    if model.is_own:
        project = replace(project, view={**project.view, OWN_MODEL_LOST: True})
        model = replace(model, name=ModelSettings.name)
    return replace(project, model=model, procedures=tuple(each for each in project.procedures if not each.is_own))


def _same_numbers(saved: Table, fresh: Table) -> bool:
    """Whether two tables are equal apart from the last digits, in which processors differ."""
    return all(
        np.abs(old.values - new.values).max() <= 1e-12 * np.abs(new.values).max()
        for old, new in zip(saved.columns, fresh.columns, strict=True)
    )


def save_project(path: str | Path, project: Project, unclassified: Unclassified = NO_POINTS) -> None:
    write_archive(path, "project", Saved.of(project, unclassified))


def load_project(path: str | Path) -> Project:
    return load_document(path)[0]


def load_document(path: str | Path) -> tuple[Project, Unclassified]:
    """The project, and the new samples and the probe that were saved with it."""
    saved, version = read_versioned(path, "project", Saved)
    return migrated(saved.restored(path), version, PROJECT_MIGRATIONS), saved.unclassified


def is_project_file(path: str | Path) -> bool:
    """Whether a file is a project: by its suffix, or by its first bytes if it was renamed."""
    with existing_file(path) as file, file.open("rb") as stream:
        start = stream.read(NAME_OFFSET + len(DOCUMENT))
    return file.suffix.lower() == SUFFIX or (start[:2] == b"PK" and start[NAME_OFFSET:] == DOCUMENT.encode())
