"""The column of groups: the guess, the option, and its way through edits, files and scripts."""

import runpy
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from statpr_core import Problem, export, validate
from statpr_core.edits import data_edits, row_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions, read_pasted
from statpr_core.state.project import project_of
from statpr_core.storage import save_project
from statpr_core.storage.open_any import open_project, with_test_file

RNG = np.random.default_rng(0)
OF_ROW = np.repeat(np.arange(30), 3)
KINDS = np.array(["oak", "elm"])
SHUFFLED, SORTED = KINDS[RNG.permutation(30) % 2], KINDS[np.arange(30) // 15]
CODES = np.array([f"T{i}" for i in range(30)])
SCANS = pd.DataFrame(RNG.normal(size=(30, 6))[OF_ROW] + RNG.normal(0, 0.05, (90, 6))).add_prefix("m")


def scans(name="vial", values=CODES[OF_ROW], kinds=SHUFFLED[OF_ROW]):
    return SCANS.assign(**{name: values, "class": kinds})


def read(frame, **options):
    return read_pasted(frame.to_csv(index=False), ReadOptions(**options))


GROUPED = {
    "codes within classes": scans(),
    "codes in any order": scans().sample(frac=1, random_state=1),
    "numbers within classes": scans(values=RNG.permutation(30)[OF_ROW] * 7).iloc[1:],
    "serial numbers, sorted by class": scans(values=OF_ROW + 1, kinds=SORTED[OF_ROW]),
    "one slip in the labels": scans(kinds=np.r_[SORTED[-1:], SORTED[OF_ROW][1:]]),
    "subjects in both classes": scans("Subject", OF_ROW % 4, KINDS[np.arange(90) // 45]),
    "named with a number": scans("Sample No.", OF_ROW, KINDS[np.arange(90) % 2]),
    "named in Japanese": scans("患者番号", OF_ROW, KINDS[np.arange(90) % 2]),
}


@pytest.mark.parametrize("kind", GROUPED)
def test_replicates_are_found_and_are_no_feature(kind):
    frame = GROUPED[kind]
    roles = read(frame).roles
    assert (roles.group, roles.label, roles.features) == (frame.columns[6], "class", tuple(SCANS))
    assert read(frame, no_group=True).roles == replace(roles, group=None)


AGES = RNG.integers(20, 50, 90)
FRUIT = RNG.integers(0, 8, 90)
ALONE = {
    "a measurement that decides the class": scans("age", AGES, KINDS[AGES // 35]),
    "the same, sorted": scans("age", AGES, KINDS[AGES // 35]).sort_values("age"),
    "designed doses": scans("dose", OF_ROW // 3 * 5 + 5, SORTED[OF_ROW]),
    "a category within classes": scans("smell", np.array(list("abcdefgh"))[FRUIT], KINDS[FRUIT % 2]),
    "the label recoded": scans("patient", np.arange(90) % 3, np.array(list("abc"))[np.arange(90) % 3]),
    "codes across classes": scans(kinds=KINDS[np.arange(90) % 2]),
    "IDs that never repeat": scans("patient", np.arange(90)),
    "rows entered twice": pd.concat([scans("mass", RNG.integers(1000, 9000, 90))] * 2),
    "a rare class": scans("count", RNG.integers(0, 40, 90), KINDS[(np.arange(90) < 1) * 1]),
}


@pytest.mark.parametrize("kind", ALONE)
def test_other_columns_are_not_taken_for_groups(kind):
    assert read(ALONE[kind]).roles.group is None


def test_the_option_overrules_the_guess_in_a_table_and_in_a_project(tmp_path):
    table, saved = tmp_path / "a.csv", tmp_path / "a.statpr"
    scans().assign(day=OF_ROW % 5).to_csv(table, index=False)
    save_project(saved, open_project(table))
    assert open_project(saved).data.roles.group == "vial"
    for path in (table, saved):
        by_day, alone = open_project(path, ReadOptions(group="DAY")), open_project(path, ReadOptions(no_group=True))
        assert (by_day.data.roles.group, by_day.data.features) == ("day", tuple(SCANS))
        assert (alone.data.roles.group, alone.validation.group_copies) == (None, False)
        with pytest.raises(Problem, match="class"):
            open_project(path, ReadOptions(label="class", group="class"))
    SCANS.assign(day=1, **{"class": "oak"}).to_csv(tmp_path / "test.csv", index=False)
    assert Results(with_test_file(open_project(table), tmp_path / "test.csv")).held_out.confusion.sum() == 90


def test_the_api_takes_a_column_or_a_value_for_each_row():
    frame, y = scans(), SHUFFLED[OF_ROW]
    guessed = validate(frame, label="class", model="knn", k=1)
    assert guessed.accuracy < 0.75
    for X, group in ((frame.drop(columns="class"), "vial"), (SCANS.to_numpy(), OF_ROW)):
        assert np.array_equal(validate(X, y, group=group, model="knn", k=1).confusion, guessed.confusion)
    assert validate(frame, label="class", group="none", model="knn", k=1).accuracy > 0.95
    with pytest.raises(Problem, match="each row"):
        validate(SCANS, y, group=OF_ROW[1:])


@pytest.mark.parametrize("group", ["vial", "none"])
def test_edits_and_the_exported_script_keep_the_group(tmp_path, group):
    reading = read(pd.concat([scans()] * 2))
    project = with_options(project_of(reading.table, reading.roles), group=group, model="knn", k=1)
    project = row_edits.added_rows(row_edits.removed_rows(project, [4]), np.zeros(6), "oak")
    assert data_edits.reset_data(project).data.roles == project.data.roles
    export.export_script(tmp_path / "a.py", project)
    result = runpy.run_path(str(tmp_path / "a.py"))["result"]
    assert np.array_equal(result.confusion, Results(project).held_out.confusion)
    assert (result.accuracy > 0.95) == (group == "none")
