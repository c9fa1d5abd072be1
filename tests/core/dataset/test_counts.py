"""A frequency table gives what its rows would, written out one by one."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import statpr_core
from statpr_core.analysis.error_curves import learning_curve
from statpr_core.analysis.frequency_table import FrequencyTable
from statpr_core.base.messages import Problem
from statpr_core.dataset.counts import without_rows
from statpr_core.edits import row_edits
from statpr_core.edits.options import with_options
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions
from statpr_core.storage import load_project, save_project
from statpr_core.storage.open_any import open_project, with_test_file

ROWS = [
    ("red", "big", "ripe", 30),
    ("red", "small", "ripe", 20),
    ("green", "big", "ripe", 8),
    ("green", "small", "ripe", 2),
    ("red", "big", "raw", 0),
    ("red", "small", "raw", 5),
    ("green", "big", "raw", 10),
    ("green", "small", "raw", 25),
]
FRUIT = pd.DataFrame(ROWS, columns=["colour", "size", "class", "Freq"])


@pytest.fixture
def opened(tmp_path):
    def open_frame(frame, **options):
        frame.to_csv(tmp_path / "fruit.csv", index=False)
        return open_project(tmp_path / "fruit.csv", ReadOptions(**options))

    return open_frame


@pytest.mark.parametrize("validation", ["kfold", "loo", "holdout"])
@pytest.mark.parametrize("model", ["naive", "lda", "rda", "knn"])
def test_counts_stand_for_rows(opened, model, validation):
    results = Results(with_options(opened(FRUIT), model=model, validation=validation))
    rows = FRUIT.loc[FRUIT.index.repeat(FRUIT["Freq"])]
    options = {"model": model, "validation": validation, "group": "none"}
    expected = statpr_core.validate(rows[["colour", "size"]], rows["class"], **options).confusion
    assert results.dataset.rows.groups is None
    assert np.array_equal(results.held_out.confusion, expected)
    by_name = statpr_core.validate(FRUIT.drop(columns="class"), FRUIT["class"], counts="Freq", **options)
    assert np.array_equal(by_name.confusion, expected)
    assert np.array_equal(statpr_core.validate(FRUIT, label="class", **options).confusion, expected)


def test_what_is_taken_for_counts(opened):
    named = FRUIT.rename(columns={"Freq": "count"})
    assert opened(named).data.roles.counts == "count"
    assert opened(named.assign(size=[1, 2] * 4)).data.roles.features == ("colour", "size")
    assert opened(named, no_counts=True).data.roles.features == ("count",)
    assert opened(FRUIT.rename(columns={"Freq": "seen"}), counts="seen").data.roles.features == ("colour", "size")
    # Measured on each row: the combinations repeat, or there are other measurements, or no categories.
    for measured in (pd.concat([named, named]), named.assign(size=np.arange(8) / 3), named[["class", "count"]]):
        roles = opened(measured).data.roles
        assert roles.counts is None
        assert "count" in roles.features


@pytest.mark.parametrize(("count", "words"), [(-1, "must be 0, 1, 2"), (2.5, "“2.5” is not"), (10**30, "limit")])
def test_a_bad_count_is_refused(opened, count, words):
    project = opened(FRUIT.assign(Freq=[float(count), *FRUIT["Freq"][1:]]), counts="Freq")
    with pytest.raises(Problem, match=words):
        Results(project).held_out  # noqa: B018


def test_a_count_of_nines_is_no_missing_code(opened):
    assert Results(opened(FRUIT.assign(Freq=[999, *FRUIT["Freq"][1:]]))).held_out.total == 1069


def test_a_test_file_and_a_saved_project_keep_their_counts(opened, tmp_path):
    save_project(tmp_path / "a.statpr", with_test_file(opened(FRUIT), tmp_path / "fruit.csv"))
    assert Results(load_project(tmp_path / "a.statpr")).held_out.total == 100
    assert Results(open_project(tmp_path / "a.statpr", ReadOptions(no_counts=True))).held_out.total == 8


def test_the_exact_posteriors_and_bayes_error_are_those_worked_by_hand(opened):
    table = FrequencyTable.of(Results(with_options(opened(FRUIT), validation="holdout")))
    assert table.bayes_error == pytest.approx((0 + 5 + 8 + 2) / 100)
    assert table.posteriors(table.cell_of[:4])[:, 1] == pytest.approx([1, 20 / 25, 8 / 18, 2 / 27])
    equal = FrequencyTable.of(Results(with_options(opened(FRUIT), priors="equal")))
    assert equal.bayes_error == pytest.approx((5 / 40 + 8 / 60 + 2 / 60) / 2)
    assert FrequencyTable.of(Results(opened(FRUIT, no_counts=True))) is None


def test_fewer_rows_are_had_by_lowering_the_counts(opened):
    project = opened(FRUIT)
    assert Results(replace(project, data=without_rows(project.data, np.array([0, 0, 3])))).held_out.total == 97
    curve = learning_curve(Results(project))
    assert len(curve.values) > 5
    assert max(curve.values) == 100


def test_a_table_typed_from_nothing_is_the_same_table(opened):
    project = row_edits.added_feature(with_unit(row_edits.blank_project(), "x1", 1, name="colour"), "count")
    for at, row in enumerate(ROWS):
        project = row_edits.added_blank_row(project)
        for column, cell in zip(("colour", "x2", "class", "count"), row, strict=True):
            project = row_edits.with_cell(project, at, column, str(cell))
    assert Results(project).held_out.accuracy == Results(opened(FRUIT)).held_out.accuracy
    assert Results(row_edits.with_cell(project, 4, "count", "7")).held_out.total == 107
    with pytest.raises(Problem, match="must be 0, 1, 2"):
        row_edits.with_cell(project, 4, "count", "many")
