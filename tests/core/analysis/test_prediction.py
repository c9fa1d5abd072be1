import csv
import io
import subprocess
import sys
from dataclasses import replace

import numpy as np
import openpyxl
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core.edits import class_edits
from statpr_core.edits.distribution_edits import with_family
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.settings import Decision
from statpr_core.storage import save_project
from statpr_core.storage.examples import example
from statpr_gui.launcher import main

X = np.random.default_rng(0).normal(size=(60, 2)).round(3) + np.repeat([[0, 0], [2, 1]], 30, axis=0)
Y = ["甲"] * 30 + ["乙"] * 30


@pytest.fixture
def run(tmp_path, capsys):
    lines = [f"{a},{b},{y}" for (a, b), y in zip(X, Y, strict=True)]
    (tmp_path / "train.csv").write_text("\n".join(["w,h,class", *lines]), "utf-8")

    def run(text, *options, training="train.csv", code=0):
        (tmp_path / "new.csv").write_text(text, "utf-8")
        assert main(["predict", str(tmp_path / training), str(tmp_path / "new.csv"), *options]) == code
        out, err = capsys.readouterr()
        return err if code else list(csv.DictReader(io.StringIO(out)))

    return run


def test_it_agrees_with_scikit_learn_and_learns_from_every_row(run):
    rows = run("h,name,w\n0.5,p,1.2\n-1,q,0\n40,r,-90\n", "--divisor", "n", "--validation", "holdout")
    oracle, new = LinearDiscriminantAnalysis(solver="lsqr").fit(X, Y), [[1.2, 0.5], [0, -1], [-90, 40]]
    cases = [f"{rank}_{name}" for rank in ("first", "second") for name in ("class", "posterior", "d2", "typicality")]
    assert list(rows[0]) == ["name", "predicted", "p:乙", "p:甲", "outside_range", "reason", *cases]
    assert [row["predicted"] for row in rows] == oracle.predict(new).tolist()
    assert [float(row["p:乙"]) for row in rows] == pytest.approx(oracle.predict_proba(new)[:, 0])
    assert [(row["name"], row["outside_range"]) for row in rows] == [("p", "no"), ("q", "no"), ("r", "yes")]


def test_every_row_comes_out_with_a_class_or_a_reason(run):
    rows = run("id,w,h\na,1,1\nb,,1\nc,1,oops\n,,\n\ne,1e200,1\n#f,,\ng,0,0\nh,,\n")
    assert [row["id"] for row in rows] == ["a", "b", "c", "", "e", "#f", "g", "h"]
    assert [row["reason"].partition("in: ")[2] for row in rows] == ["", "w.", "h.", "w, h.", "w.", "w, h.", "", "w, h."]
    assert all(bool(row["predicted"]) == bool(row["p:甲"]) != bool(row["reason"]) for row in rows)


def test_an_empty_line_is_a_row_when_there_is_one_feature(run):
    assert [bool(row["predicted"]) for row in run("w\n1\n\n2\n\n", "--features", "w")] == [True, False, True]
    assert len(run("w\n" + "1.5\n\n\n\n" * 20_000 + "2\n", "--features", "w")) == 80_001


def test_rows_keep_their_places_in_a_long_file(run):
    rows = run("w,h\n" + "".join(",\n" if n % 9000 == 7 else f"{n % 5}.25,0.5\n" for n in range(45_000)))
    assert [int(row["row"]) for row in rows if row["reason"]] == list(range(8, 45_000, 9000))
    assert len(rows) == 45_000


def test_filling_uses_the_training_mean_and_says_so(run):
    filled, typed, empty = run(f"w,h\n1,\n1,{X[:, 1].mean()}\n?,?\n", "--fill-missing")
    assert float(filled["p:甲"]) == pytest.approx(float(typed["p:甲"]))
    assert ("training mean" in filled["reason"], empty["predicted"]) == (True, "")


def test_a_missing_column_is_named_and_inputs_are_never_overwritten(run, tmp_path):
    assert "training data: h." in run("w,depth\n1,2\n", code=2)
    assert "input files" in run("w,h\n1,2\n", "-o", str(tmp_path / "new.csv"), code=2)


def test_a_project_brings_its_names_and_its_reject_option(run, tmp_path):
    project = replace(class_edits.renamed(example("line"), "1", "low"), decision=Decision(reject_below=0.9))
    save_project(tmp_path / "a.statpr", project)
    run("x\n-1\n1.4\n", "-o", str(tmp_path / "out.xlsx"), training="a.statpr")
    _, low, doubtful = openpyxl.load_workbook(tmp_path / "out.xlsx").active.values
    assert (low[1], doubtful[1], doubtful[5][:8]) == ("low", None, "Rejected")
    assert doubtful[2] + doubtful[3] == pytest.approx(1)


@pytest.mark.parametrize("model", FAMILIES)
def test_one_odd_row_never_stops_a_model(run, tmp_path, model):
    save_project(tmp_path / "a.statpr", with_family(example("blobs"), "poisson"))
    text = "x1,x2,x3,x4\n3,5,3,5\n2.5,5,3,5\n1e99,1,1,1\n1,?,1,1\n"
    rows = run(text, "--model", model, training="a.statpr")
    assert [bool(row["predicted"]) for row in rows[:2]] == [True, not FAMILIES[model].needs_counts]
    assert [bool(row["predicted"]) != bool(row["reason"]) for row in rows] == [True] * 4
    assert rows[2]["outside_range"] == "yes"
    assert run("x1,x2,x3,x4\n1,?,1,1\n", "--model", model, training="a.statpr")[0]["reason"].endswith("x2.")


def test_it_imports_no_qt(run, tmp_path):
    code = "import sys; from statpr_gui.launcher import main; sys.exit(main() or 'PySide6' in sys.modules)"
    path = tmp_path / "train.csv"
    done = subprocess.run([sys.executable, "-c", code, "predict", path, path], capture_output=True)
    assert (done.returncode, done.stdout.count(b"\n")) == (0, 61)


@pytest.mark.parametrize("options", [(), ("--prepare", "log", "--log-offset", "9"), ("--fill-missing",)])
def test_after_a_selection_only_the_kept_columns_are_needed(run, options):
    options = ("--select", "f", "--keep", "1", *options)
    whole = run("w,h\n1.2,0.5\n0,-1\n90,1\n", *options)
    assert [row["outside_range"] for row in whole] == ["no", "no", "yes"]
    assert run("w\n1.2\n0\n90\n", *options) == run("w,h\n1.2,\n0,-500\n90,1\n", *options) == whole
    assert "training data: w." in run("h\n1.2\n", *options, code=2)


def test_a_step_along_the_row_needs_the_columns_that_a_selection_drops(run):
    options = ("--prepare", "clr", "--log-offset", "9", "--select", "f", "--keep", "1")
    assert "training data: h." in run("w\n1.2\n", *options, code=2)
