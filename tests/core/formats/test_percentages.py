"""45% is 0.45, and whatever is added to a table is on that table's scale."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from statpr_core.analysis.prediction import read_samples
from statpr_core.edits.row_edits import with_cell
from statpr_core.formats import read_pasted
from statpr_core.state.project import project_of
from statpr_core.storage import load_project, save_project
from statpr_core.storage.open_any import with_test_file

FIXTURES = Path(__file__).parents[1] / "fixtures"


def table_of(shares):
    return "share;size;class\n" + "".join(f"{cell};{at}.5;{'ab'[at % 2]}\n" for at, cell in enumerate(shares))


def project_with(shares, old=False):
    reading = read_pasted(table_of(shares))
    return project_of(replace(reading.table, percent_in_points=old), reading.roles)


def new_shares(project, path, shares):
    path.write_text(table_of(shares), "utf-8")
    return read_samples(project, path).values[:, 0].tolist()


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["45%", "7 %", "-1.1%", "(5%)", "１２％", "1e2%", "0"], [0.45, 0.07, -0.011, -0.05, 0.12, 1, 0]),
        (["45,5%", "0,07%", "1.200,5%"], [0.455, 0.0007, 12.005]),
        (["45%", "0.5", "30%"], [0.45, 0.5, 0.3]),
        (["45%", "50", "30%"], [0.45, 0.5, 0.3]),
        (["45", "7%", "30"], [45, 7, 30]),
    ],
)
def test_percentages_in_a_table(cells, values):
    assert read_pasted(table_of(cells)).table["share"].values.tolist() == values


def test_a_typed_percentage():
    project = with_cell(project_with(["40", "50", "60"]), 0, "share", "45%")
    assert project.data.table["share"].values[0] == 0.45


def test_new_percentages_follow_the_training_column(tmp_path):
    path = tmp_path / "new.csv"
    assert new_shares(project_with(["40%", "50%", "60%"]), path, ["45%", "0.5%"]) == [0.45, 0.005]
    assert new_shares(project_with(["40", "50", "60"]), path, ["45%", "7%"]) == [45, 7]
    assert new_shares(project_with(["0.4", "0.5", "0.6"], old=True), path, ["45%"]) == [0.45]
    assert new_shares(project_with(["0.4", "0.5", "0.6"], old=True), path, ["0.45%"]) == [0.45]


def test_a_version_1_project_reads_percentages_as_it_holds_them(tmp_path):
    save_project(tmp_path / "again.statpr", load_project(FIXTURES / "version-1-percent.statpr"))
    project, path = load_project(tmp_path / "again.statpr"), tmp_path / "new.csv"
    assert project.data.table["share"].values.min() > 2
    assert new_shares(project, path, ["45", "57"]) == [45, 57]
    assert new_shares(project, path, ["45%", "57%"]) == [45, 57]
    test = with_test_file(project, path).data.test
    assert (test["share"].values.tolist(), test.notes[-1].code) == ([45, 57], "percent-points")
    edited = with_cell(with_cell(project, 0, "share", "57%"), 1, "share", "1%")
    assert edited.data.table["share"].values[:2].tolist() == [57, 1]
    book = openpyxl.Workbook()
    for row in (["share", "size"], [0.45, 3.5], [0.57, 4.5]):
        book.active.append(row)
    book.save(tmp_path / "new.xlsx")
    np.testing.assert_array_equal(read_samples(project, tmp_path / "new.xlsx").values, [[45, 3.5], [57, 4.5]])
