"""Replicates that only their names, or a counter, mark."""

import runpy

import numpy as np
import pandas as pd
import pytest

from statpr_core import validate
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.export.script import export_script


def scans(column, pattern, *, noise=0.1, seed=0):
    """Three scans each of 40 specimens, with no class effect."""
    random, specimens = np.random.default_rng(seed), np.repeat(np.arange(40), 3)
    frame = pd.DataFrame(random.normal(size=(40, 30))[specimens] + noise * random.normal(size=(120, 30)))
    marks = [pattern.format(s=s + 1, r=row % 3 + 1, letter="abc"[row % 3]) for row, s in enumerate(specimens)]
    return frame.add_prefix("m").assign(**{column: marks, "class": np.where(specimens < 20, "a", "b")})


def arranged(frame, **options):
    return Results(project_from(frame, None, "class", **options)).dataset.rows


@pytest.mark.parametrize(
    ("column", "pattern"),
    [
        ("name", "S{s}_{r}"),
        ("sample", "S{s}-rep{r}"),
        ("sample", "S{s}R{r}"),
        ("file", "leaf {s} ({r}).txt"),
        ("ID", "{s}{letter}"),
        ("rep", "{r}"),
        ("Replicate", "R{r}"),
    ],
)
def test_marked_replicates_are_groups(column, pattern):
    rows = arranged(scans(column, pattern))
    assert rows.n_groups == len(set(zip(rows.positions // 3, rows.parts, strict=True))) == 40


def test_noise_scores_as_chance_unless_groups_are_turned_off():
    frame = scans("name", "S{s}_{r}")
    result = validate(frame, label="class", model="knn")
    assert result.accuracy < 0.65
    assert "“name” marks as replicates" in " ".join(result.notes)
    assert validate(frame, label="class", model="knn", group="none").accuracy > 0.95


@pytest.mark.parametrize("seed", range(5))
def test_rows_that_are_no_more_alike_than_others_stand_alone(seed):
    assert arranged(scans("name", "S{s}_{r}", noise=100, seed=seed).assign(constant=0.1)).groups is None


def test_a_dropped_row_does_not_join_two_runs():
    frame = scans("rep", "{r}")
    frame.loc[[1, 2, 3], "m0"] = np.nan
    assert arranged(frame).n_groups == 40


def test_the_exported_script_keeps_them_together(tmp_path):
    project = project_from(scans("name", "S{s}_{r}"), None, "class")
    export_script(tmp_path / "run.py", project)
    assert np.array_equal(
        runpy.run_path(str(tmp_path / "run.py"))["result"].confusion, Results(project).held_out.confusion
    )


def test_test_rows_that_copy_training_rows_are_counted():
    X, y = np.random.default_rng(0).normal(size=(80, 3)), np.arange(80) % 2
    assert validate(X[:50], y[:50], test=(X[50:], y[50:])).notes == []
    assert validate(X[:50], y[:50], test=(X[40:], y[40:])).notes == [
        "Test rows that copy a training row, which flatters the model: 10."
    ]


def test_a_counter_that_seldom_rises_numbers_blocks_and_not_replicates():
    assert arranged(scans("rep", "1").assign(rep=np.resize([1, 1, 1, 1, 1, 2], 120))).groups is None


@pytest.mark.parametrize("prefixes", [("sample", "sample"), ("control", "case")])
def test_serial_names_past_99_are_no_replicates_however_the_rows_drift(prefixes):
    size = 75 if prefixes[0] == prefixes[1] else 120
    labels = np.arange(2 * size) // size
    drift = np.sin(np.arange(2 * size) / 15)[:, None]
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(2 * size, 20)) + drift).add_prefix("m")
    stems = pd.Series(np.take(prefixes, labels))
    names = stems + "_" + (stems.groupby(stems).cumcount() + 1).astype(str)
    assert arranged(frame.assign(name=names, **{"class": np.take(["a", "b"], labels)})).groups is None
