"""Labs and answer sheets that the first release wrote keep their numbers, their locks and their marks."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from resources.lab_sources.version_1 import FORMER_TASKS, VERSION_1_EDITIONS
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.checks import Exercise
from statpr_core.labs.files import editions_of, read_lab, read_sheet, write_lab, write_sheet
from statpr_core.labs.grading import grade_folder, marks_table
from statpr_core.labs.locks import changes
from statpr_core.labs.states import State

FIXTURES = Path(__file__).parents[1] / "fixtures"
LAB = read_lab(FIXTURES / "version-1.statlab")
STEPS = {step.key: step for step in LAB.steps}
SEEN = {key: step.check.value for key, step in STEPS.items() if step.check.kind == "number" and not step.check.reading}


def graded_alone(lab, sheet, folder):
    shutil.copy(FIXTURES / sheet, folder)
    (row,) = grade_folder(lab, folder)
    return row


@pytest.mark.parametrize("key", SEEN)
def test_a_step_shows_the_accuracy_that_its_author_saw(key):
    assert Results(STEPS[key].start).held_out.accuracy == pytest.approx(SEEN[key], abs=1e-12)


@pytest.mark.parametrize(
    ("key", "model", "twin"),
    [("automatic-knn-300", model, f"automatic-{model}-300") for model in ("parzen", "histogram")]
    + [("few-rows-lda", "fisher", "few-rows-fisher")],
)
def test_another_model_shows_what_it_showed_in_version_1(key, model, twin):
    switched = with_options(STEPS[key].start, model=model)
    assert Results(switched).held_out.accuracy == pytest.approx(SEEN[twin], abs=1e-12)


@pytest.mark.parametrize(
    ("lab", "sheet"), [(LAB, "version-1.statsheet"), (find_lab("smoothing"), "version-1-smoothing.statsheet")]
)
def test_a_sheet_keeps_its_full_marks_with_no_remark(lab, sheet, tmp_path):
    row = graded_alone(lab, sheet, tmp_path)
    assert row.marks == {step.key: 1.0 for step in lab.steps if step.is_marked}
    assert row.remarks == []


def test_answers_to_rewritten_steps_are_shown_and_marked_as_they_were(tmp_path):
    """Version 1 gave this sheet 6 of 7: step 2 is wrong, and the other numbers were right at the second try."""
    lab = find_lab("bayes")
    row = graded_alone(lab, "version-1-bayes.statsheet", tmp_path)
    assert (list(row.marks.values()), row.remarks) == ([1, 0, 1, 1, 1, 1, 1], [])
    table = marks_table(lab, [row])
    given = dict(zip(table.columns, table.cells[0], strict=True))
    assert (given["Answer 2"], given["Answer 6"], given["Attempts 6"]) == ("-77", "4", 2)
    assert given["Steps answered as version 1 asked them"] == "1, 2, 3, 5, 6"


def test_every_former_task_belongs_to_a_step():
    for key, tasks in FORMER_TASKS.items():
        assert {step.key for step in find_lab(key).steps if step.former} == tasks.keys()


def test_saving_both_in_the_new_format_changes_nothing(tmp_path):
    write_lab(tmp_path / "a.statlab", LAB)
    write_sheet(tmp_path / "a.statsheet", read_sheet(FIXTURES / "version-1.statsheet"))
    (row,) = grade_folder(read_lab(tmp_path / "a.statlab"), tmp_path)
    assert set(row.marks.values()) == {1.0}
    assert row.remarks == []


@pytest.mark.parametrize(("key", "edition"), VERSION_1_EDITIONS.items())
def test_a_built_in_lab_stands_for_its_released_edition(key, edition):
    assert edition in editions_of(find_lab(key))


def test_an_edited_lab_is_another_edition(tmp_path):
    row = graded_alone(replace(LAB, steps=LAB.steps[-4:]), "version-1.statsheet", tmp_path)
    assert [note.code for note in row.remarks] == ["other-edition"]


@pytest.mark.parametrize(
    ("lab", "sheet"), [(LAB, "version-1.statsheet"), (find_lab("smoothing"), "version-1-smoothing.statsheet")]
)
def test_a_saved_state_resumes_with_only_the_students_own_changes(lab, sheet):
    sheet = read_sheet(FIXTURES / sheet)
    states = [(step, sheet.responses[step.key].attempts[-1].state) for step in lab.steps if step.solution]
    assert states
    for step, state in states:
        exercise = Exercise(lab, step, sheet.student)
        resumed = exercise.project_of(state)
        assert set(changes(exercise.start, resumed)) == set(changes(step.start, step.solution))
        assert not State.of(resumed, exercise.start).version_1
