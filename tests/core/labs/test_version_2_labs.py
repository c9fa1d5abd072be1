"""A lab and answer sheets that version 2 wrote open whole, and keep their marks."""

import shutil
from pathlib import Path

import pytest

from resources.lab_sources.reworded import REWORDED_EDITIONS
from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.checks import faults
from statpr_core.labs.files import editions_of, read_lab, read_sheet, write_lab, write_sheet
from statpr_core.labs.grading import grade_folder

FIXTURES = Path(__file__).parents[1] / "fixtures"
LAB, SHEET = FIXTURES / "version-2.statlab", FIXTURES / "version-2.statsheet"
MARKS = {"steps": 1, "mixture": 1, "reach": 1, "choose": 0.5}


def test_the_lab_is_whole_and_can_be_solved():
    lab = read_lab(LAB)
    assert [step.check.kind for step in lab.steps] == ["number", "number", "state", "choice", "sentence"]
    first = lab.steps[0]
    assert (first.locks, first.prediction.choices) == (("means",), ("Yes", "No"))
    assert (first.start.data.roles.group, first.start.model.parameters["reduce"]) == ("specimen", "pca")
    assert faults(lab, "s03") == []


def test_the_sheet_keeps_its_answers_and_marks(tmp_path):
    answers = [response.attempts[-1].answer for response in read_sheet(SHEET).responses.values()]
    assert answers == ["70.5%", "91.7%", "", 0, "It has two peaks."]
    shutil.copy(SHEET, tmp_path)
    (row,) = grade_folder(read_lab(LAB), tmp_path)
    assert (row.marks, row.remarks) == (MARKS, [])


def test_saving_both_again_changes_nothing(tmp_path):
    write_lab(tmp_path / "a.statlab", read_lab(LAB))
    write_sheet(tmp_path / "a.statsheet", read_sheet(SHEET))
    (row,) = grade_folder(read_lab(tmp_path / "a.statlab"), tmp_path)
    assert (row.marks, row.remarks) == (MARKS, [])


def test_a_sheet_of_a_built_in_lab_keeps_its_full_marks_with_no_remark(tmp_path):
    shutil.copy(FIXTURES / "version-2-fooling.statsheet", tmp_path)
    (row,) = grade_folder(find_lab("fooling"), tmp_path)
    assert (list(row.marks.values()), row.remarks) == ([1] * 6, [])


@pytest.mark.parametrize(("key", "editions"), REWORDED_EDITIONS.items())
def test_a_reworded_lab_stands_for_its_released_editions(key, editions):
    assert set(editions) < editions_of(find_lab(key))


def test_a_lab_keeps_its_folds_and_groups_and_its_sheet_the_marks(tmp_path):
    write_lab(tmp_path / "a.statlab", read_lab(FIXTURES / "version-2-splits.statlab"))
    shutil.copy(FIXTURES / "version-2-splits.statsheet", tmp_path)
    for lab in (read_lab(FIXTURES / "version-2-splits.statlab"), read_lab(tmp_path / "a.statlab")):
        small, scans = (Results(step.start).dataset.rows for step in lab.steps)
        assert (small.part_count, scans.groups) == (10, None)
        (row,) = grade_folder(lab, tmp_path)
        assert (row.marks, row.remarks) == ({"small": 1, "scans": 1}, [])


def test_a_version_1_lab_stands_for_the_edition_that_version_2_made_of_it():
    assert "97da81fc5c88b41b" in editions_of(read_lab(FIXTURES / "version-1.statlab"))
