"""A project, a lab and answer sheets that version 3 saved open whole, with their figures and marks."""

import shutil
from pathlib import Path

from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.files import read_lab
from statpr_core.labs.grading import grade_folder
from statpr_core.storage import load_project

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_the_project_keeps_its_replicates_together_in_six_folds():
    results = Results(load_project(FIXTURES / "version-3-replicates.statpr"))
    assert (results.dataset.rows.n_groups, results.dataset.rows.part_count) == (12, 6)
    assert results.held_out.confusion.tolist() == [[9, 9], [15, 3]]
    assert "changed-default" not in [note.code for note in results.notes]


def test_the_lab_keeps_its_folds_and_its_sheet_the_marks(tmp_path):
    lab = read_lab(FIXTURES / "version-3.statlab")
    assert [Results(step.start).dataset.rows.part_count for step in lab.steps[:2]] == [6, 10]
    shutil.copy(FIXTURES / "version-3.statsheet", tmp_path)
    (row,) = grade_folder(lab, tmp_path)
    assert (row.marks, row.remarks) == ({"default-folds": 1, "ten-folds": 1, "move": 1}, [])


def test_a_sheet_of_a_built_in_lab_keeps_its_full_marks_with_no_remark(tmp_path):
    shutil.copy(FIXTURES / "version-3-linear.statsheet", tmp_path)
    (row,) = grade_folder(find_lab("linear"), tmp_path)
    assert (list(row.marks.values()), row.remarks) == ([1] * 6, [])
