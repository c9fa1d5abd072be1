"""Data frames: with a label they are read as files are, and with y every column is used."""

import numpy as np
import pandas as pd
import pytest

from statpr_core import Problem, fit, validate
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions, columnar
from statpr_core.storage.open_any import open_project

RNG = np.random.default_rng(0)
Y = np.arange(200) // 100
PLAIN = pd.DataFrame(RNG.normal(size=(200, 2)), columns=["a", "b"])
FLAG = (Y == 1) ^ (np.arange(200) % 40 == 0)
UNTIDY = PLAIN.assign(
    id=np.arange(200),
    flag=FLAG,
    share=[f"{value}%" for value in RNG.integers(0, 100, 200)],
    gaps=pd.array([None, *RNG.integers(0, 9, 199)], "Int64"),
    when=pd.date_range("2020-01-01", periods=200),
    remark=[f"note {i}" for i in range(200)],
    kind=pd.Categorical(np.array(["oak", "elm"])[Y]),
)


@pytest.mark.parametrize("block_cells", [100_000, 500])
def test_with_a_label_a_frame_gives_what_its_file_gives(tmp_path, monkeypatch, block_cells):
    monkeypatch.setattr(columnar, "BLOCK_CELLS", block_cells)
    UNTIDY.to_csv(tmp_path / "a.csv", index=False)
    filed = Results(open_project(tmp_path / "a.csv", ReadOptions(label="kind")))
    result, fitted = validate(UNTIDY, label="kind"), fit(UNTIDY, label="kind")
    assert fitted.features == filed.project.data.features == ("a", "b", "flag", "share", "gaps")
    assert result.notes == [str(note) for note in filed.notes]
    assert np.array_equal(result.confusion, filed.held_out.confusion)
    new = UNTIDY[1:].iloc[:, ::-1]
    assert (fitted.predict(new) == new.kind).sum() == np.trace(filed.training.confusion)
    for test in (new, (new.drop(columns="kind"), new.kind)):
        assert np.array_equal(validate(UNTIDY, label="kind", test=test).confusion, filed.training.confusion)


def test_stray_text_is_refused_or_missing_as_in_a_file():
    frame = PLAIN.assign(b=[*PLAIN.b[:5], "broken", *PLAIN.b[6:]], kind=Y)
    with pytest.raises(Problem, match="Line 7, column “b”: “broken”"):
        fit(frame, label="kind")
    assert validate(frame, label="kind", text_as_missing=True).confusion.sum() == 199
    assert fit(frame, label="kind", ignore="b").features == ("a",)
    with pytest.raises(Problem, match="broken"):
        fit(PLAIN.assign(kind=Y), label="kind").predict(frame)


@pytest.mark.parametrize("kind", [bool, "boolean", object])
def test_with_y_a_bool_column_is_0_and_1(kind):
    frame = PLAIN.assign(flag=pd.Series(FLAG).astype(kind))
    numbers = frame.to_numpy(float)
    assert np.allclose(fit(frame, Y).predict_proba(frame.assign(extra="x")), fit(numbers, Y).predict_proba(numbers))
    assert validate(frame, Y, test=(frame, Y)).accuracy == 0.975


@pytest.mark.parametrize("name", ["share", "when", "remark"])
def test_with_y_a_column_that_cannot_be_used_is_named(name):
    with pytest.raises(Problem, match=name):
        fit(UNTIDY[["a", "id", name]], Y)


@pytest.mark.parametrize("labels", [[True, False], [2.5, 1.0], [7, 10], ["1.0", "2.0"], [" x", "y"]])
def test_a_label_column_comes_back_as_it_was_given(labels):
    frame = PLAIN.assign(a=PLAIN.a + 30 * Y, kind=[labels[k] for k in Y])
    predicted = fit(frame, label="kind").predict(frame).tolist()
    assert (predicted, type(predicted[0])) == (frame.kind.tolist(), type(labels[0]))


@pytest.mark.parametrize("by_label", [False, True])
def test_after_a_selection_a_frame_needs_only_the_kept_columns(by_label):
    random, y = np.random.default_rng(0), np.arange(60) % 2
    X = pd.DataFrame(random.normal(size=(60, 3)) + np.outer(y, [0, 2, 0]), columns=["a", "b", "c"])
    X = X.assign(site=np.where(y ^ (random.random(60) < 0.1), "p", "q"), kind=random.choice(["u", "v"], 60))
    given = {"X": X.assign(y=y), "label": "y", "features": list(X)} if by_label else {"X": X, "y": y}
    model = fit(**given, select="f", keep=2)
    assert model.needed == ("b", "site")
    for new in (X[["site", "b"]], X.assign(a=np.nan, kind="unseen")):
        assert np.array_equal(model.predict_proba(new), model.predict_proba(X))
    assert model.predict(X.loc[3, ["b", "site"]]) == model.predict(X)[3]
    with pytest.raises(ValueError, match="site"):
        model.predict(X[["a", "b"]])


def test_after_a_selection_an_array_may_have_gaps_in_the_other_columns():
    y = np.arange(60) % 2
    X = np.random.default_rng(0).normal(size=(60, 3)) + np.outer(y, [0, 2, 0])
    model = fit(X, y, select="f", keep=1)
    assert np.array_equal(model.predict(X * [np.nan, 1, np.nan]), model.predict(X))
    with pytest.raises(ValueError, match="Row 1 of X has a missing"):
        model.predict(X * [1, np.nan, 1])


def test_arguments_that_are_nearly_right_work_or_say_what_is_wanted():
    X, y = np.random.default_rng(0).normal(size=(20, 2)), np.arange(20) % 2
    assert "leave-one-out" in validate(X, y, cv="loo").method
    assert np.array_equal(fit(X, y, test=(X, y)).scores(X), fit(X, y).scores(X))
    with pytest.raises(ValueError, match="must be a pair"):
        validate(X, y, test=(X, y, y))
    with pytest.raises(ValueError, match="Read a file first"):
        validate("table.csv", label="class")
