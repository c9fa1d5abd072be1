"""What a table opens with when it has gaps, or a train/test flag."""

import argparse

import numpy as np
import pandas as pd
import pytest

from statpr_core import Problem, validate
from statpr_core.cli import analyze
from statpr_core.edits import data_edits, row_edits
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions
from statpr_core.storage import load_project, save_project
from statpr_core.storage.open_any import open_project

ROW = np.arange(60)
FULL = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)) + ROW[:, None] // 20, columns=["u", "v", "w"]).assign(
    kind=np.array(["a", "b", "c"])[ROW // 20]
)


def holed(**gaps):
    return FULL.assign(**{name: FULL[name].mask(rows) for name, rows in gaps.items()})


def report(tmp_path, capsys, frame, *arguments):
    frame.to_csv(tmp_path / "a.csv", index=False)
    analyze.configure(parser := argparse.ArgumentParser())
    analyze.run(parser.parse_args([str(tmp_path / "a.csv"), *arguments]))
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("frame", "rows", "complete"),
    [
        (holed(u=ROW % 4 == 0, v=ROW % 4 == 1), 30, 30),
        (holed(u=ROW % 3 == 0, v=ROW % 3 == 1), 60, 20),
        (holed(u=ROW < 10, v=(ROW >= 10) & (ROW < 20)), 60, 40),
    ],
    ids=["half", "over half", "a class"],
)
def test_gaps_are_filled_where_dropping_would_cost_over_half_the_rows_or_a_class(frame, rows, complete):
    result = validate(frame, label="kind")
    assert result.confusion.sum() == validate(frame[["u", "v", "w"]], frame.kind).confusion.sum() == rows
    assert np.array_equal(result.confusion, validate(frame, label="kind", fill_missing=rows == 60).confusion)
    assert validate(frame, label="kind", fill_missing=False).confusion.sum() == complete


def test_the_report_begins_with_notes_that_name_the_columns(tmp_path, capsys):
    frame = holed(u=ROW % 4 == 0, v=ROW % 2 == 1)
    filled, dropped = report(tmp_path, capsys, frame), report(tmp_path, capsys, frame, "--no-fill-missing")
    assert "mean: 45. Gaps: v (30), u (15)." in filled.split("\n\n")[1]
    assert "missing value: 45. Gaps: v (30), u (15)." in dropped.split("\n\n")[1]


@pytest.mark.parametrize(
    ("gaps", "words"), [({"v": ROW >= 20}, "class “a”"), ({"v": ROW > 9, "u": ROW < 40}, "No row")]
)
def test_a_refusal_names_the_columns_at_fault(gaps, words):
    with pytest.raises(Problem, match=rf"{words}.*missing in: v \("):
        validate(holed(**gaps), label="kind", features=["u", "v"])


IS_TEST = ROW % 4 == 0
FLAGS = {
    "is_train": 1 - IS_TEST,
    "Test": IS_TEST,
    "split": IS_TEST * 1,
    "part": np.where(IS_TEST, "Test set", np.where(ROW % 4 == 1, "validation", "training")),
}


@pytest.mark.parametrize("name", FLAGS)
def test_a_flag_is_offered_as_the_test_split(name):
    frame = FULL.assign(**{name: FLAGS[name]})
    assert any(name in note and "--split" in note for note in validate(frame, label="kind").notes)
    expected = validate(FULL[~IS_TEST], label="kind", test=FULL[IS_TEST])
    assert np.array_equal(validate(frame, label="kind", split=name).confusion, expected.confusion)


def test_flagged_rows_are_saved_and_come_back_with_their_edits(tmp_path, capsys):
    assert "45 training rows" in report(tmp_path, capsys, FULL.assign(is_test=IS_TEST), "--split", "is_test")
    with pytest.raises(Problem, match="“u” does not mark"):
        open_project(tmp_path / "a.csv", ReadOptions(split="u"))
    project = row_edits.excluded(open_project(tmp_path / "a.csv"), [6])
    save_project(tmp_path / "a.statpr", data_edits.with_split(project, "is_test"))
    project = load_project(tmp_path / "a.statpr")
    assert [project.data.table["u"].values[row] for row in project.data.excluded] == [pytest.approx(FULL.u[6])]
    project = data_edits.with_test(row_edits.with_cell(project, 45, "kind", "new"), None)
    assert (project.validation.method, len(Results(project).dataset.rows)) == ("kfold", 59)
    assert [project.data.table["kind"].cell(row) for row in (0, 45, 59)] == ["a", "new", "c"]
    assert sorted(data_edits.reset_data(project).data.table["u"].values) == pytest.approx(sorted(FULL.u))
