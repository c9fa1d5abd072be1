"""A version 1 project takes today's defaults, and a note names what restores each figure that moved."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.labs.files import read_lab
from statpr_core.state.project import project_of
from statpr_core.state.settings import Validation
from statpr_core.state.table import NumberColumn, Roles
from statpr_core.storage import load_project, new_defaults, save_project
from statpr_core.storage.migrations import PROJECT_MIGRATIONS, VERSION_1_PARAMETERS, migrated

FIXTURES = Path(__file__).parents[1] / "fixtures"
STEPS = {step.key: step for step in read_lab(FIXTURES / "version-1.statlab").steps}


def named_options(project):
    notes = [str(note) for note in Results(project).notes if note.code == "changed-default"]
    return dict(re.search(r"\(--(\w+) ([\w-]+)", note).groups() for note in notes)


def as_project(step):
    """A lab's step, had it been saved as a project."""
    model = step.start.model
    own = {name: value for name, value in model.parameters.items() if name not in VERSION_1_PARAMETERS}
    return migrated(
        replace(step.start, model=replace(model, parameters=own), validation=Validation(keeps_ten_folds=True)),
        1,
        PROJECT_MIGRATIONS,
    )


def assert_restored_by_its_notes(project, old_accuracy):
    options = named_options(project)
    restored = with_options(project, **options)
    assert Results(restored).held_out.accuracy == pytest.approx(old_accuracy, abs=1e-12)
    assert not named_options(restored)
    return options


@pytest.mark.parametrize(
    ("name", "old", "options"),
    [("few-rows-lda", 19 / 24, {"shrinkage": "0"}), ("replicates", 59 / 60, {"group": "none"})],
)
def test_a_saved_project_changes_and_its_note_restores_it(name, old, options, tmp_path):
    project = load_project(FIXTURES / f"version-1-{name}.statpr")
    assert not np.array_equal(
        Results(project).held_out_scores, Results(with_options(project, **options)).held_out_scores
    )
    assert assert_restored_by_its_notes(project, old) == options
    save_project(tmp_path / "new.statpr", project)
    assert not named_options(load_project(tmp_path / "new.statpr"))


@pytest.mark.parametrize(
    "key", ["few-rows-qda", "singular-qda", "copies", "ties", "automatic-knn-300", "automatic-histogram-1800"]
)
def test_the_named_options_are_enough(key):
    assert_restored_by_its_notes(as_project(STEPS[key]), STEPS[key].check.value)


@pytest.mark.parametrize("name", ["loaded", "generated", "percent"])
def test_a_project_whose_figures_stay_has_no_note(name):
    assert not named_options(load_project(FIXTURES / f"version-1-{name}.statpr"))


def test_a_numbered_specimen_stops_being_a_feature_and_the_note_says_so():
    table = STEPS["replicates"].start.data.table
    (name,) = table.by_name.keys() - {"u", "v", "class"}
    table = table.with_columns(NumberColumn(name, table[name].values + 1.0))
    project = migrated(project_of(table, Roles((name, "u", "v"), "class")), 1, PROJECT_MIGRATIONS)
    assert (project.data.roles.group, project.data.features) == (name, ("u", "v"))
    assert any("--group none --features" in str(note) for note in Results(project).notes)


def test_a_large_project_is_not_validated_on_opening(monkeypatch):
    monkeypatch.setattr(new_defaults.Results, "with_model", None)
    assert "tuning" in as_project(STEPS["automatic-knn-1800"]).changed_defaults
