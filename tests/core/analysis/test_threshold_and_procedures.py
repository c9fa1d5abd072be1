"""The threshold, and kept procedures, through the API, the command line, projects, the report and the script."""

import json
import runpy
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_curve

from statpr_core import Problem, compare, fit, validate
from statpr_core.analysis.roc import operating_at, operating_point, roc
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.edits.procedure_edits import with_procedure_kept
from statpr_core.evaluation.results import Results
from statpr_core.export import export_script
from statpr_core.export.curve_listing import roc_listing
from statpr_core.export.report import report_parts
from statpr_core.models.decision_rule import posteriors
from statpr_core.storage.project_file import save_project
from statpr_gui.launcher import main

Y = np.arange(120) % 2
X = np.random.default_rng(0).standard_normal((120, 3)) + 0.8 * Y[:, None]


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("threshold", [0, 0.001, 0.2, 0.3, 0.7, 0.99, 1])
@pytest.mark.parametrize("options", [{}, {"model": "knn", "k": 10}])
def test_the_positive_class_is_decided_from_the_threshold_up(classes, threshold, options):
    y, options = np.arange(120) % classes, options | {"positive": 1, "threshold": threshold}
    model = fit(X, y, **options)
    np.testing.assert_array_equal(model.predict(X) == 1, model.predict_proba(X)[:, 1].round(7) >= threshold)
    assert validate(X, y, folds=2, **options).binary["threshold"] == pytest.approx(threshold, abs=1e-15)


def test_the_threshold_is_read_from_any_losses_that_have_one():
    def threshold(y, **options):
        return validate(X, y, **options).binary["threshold"]

    assert [threshold(Y), threshold(Y, losses="0,1;4,0"), threshold(Y, losses="1,2;5,1", positive=0)] == [0.5, 0.2, 0.8]
    assert np.isnan(threshold(np.arange(120) % 3, positive=1))
    assert np.isnan(threshold(Y, losses="1,0;0,1"))


@pytest.mark.parametrize(
    ("y", "options"),
    [(Y, {"threshold": 1.5}), (Y, {"threshold": 0.3, "losses": "0,1;2,0"}), (np.arange(120) % 3, {"threshold": 0.3})],
)
def test_a_bad_threshold_is_refused(y, options):
    with pytest.raises(Problem, match="threshold"):
        fit(X, y, **options)


def test_youdens_point_and_a_target_are_the_best_of_scikit_learns_points():
    results = Results(project_from(X, Y, None))
    curve, shares = roc(results, 1), posteriors(results.held_out_scores)[1]
    false, true, _ = roc_curve(results.dataset.rows.labels, shares)
    alarms, recall, _ = operating_point(Results(operating_at(results, curve, curve.youden())), 1)
    assert recall - alarms == pytest.approx((true - false).max())
    alarms, recall, _ = operating_point(Results(operating_at(results, curve, curve.reaching(0.8))), 1)
    assert (recall >= 0.8, alarms) == (True, pytest.approx(false[true >= 0.8].min()))
    points = {column.name: np.array(column.values) for column in roc_listing(results, 1).columns}
    called = shares[results.dataset.rows.labels == 1] >= points["threshold"][:, None]
    np.testing.assert_allclose(called.mean(axis=1), points["sensitivity"])


def test_the_command_line_compares_as_the_api_does(tmp_path, capsys):
    pd.DataFrame(X, columns=list("abc")).assign(kind=np.where(Y, "ill", "well")).to_csv(tmp_path / "t.csv", index=False)
    command = ["compare", str(tmp_path / "t.csv"), "--models", "lda,knn", "--k", "3"]
    assert main([*command, "--procedure", "qda select=f keep=1", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    models = [{"model": "lda"}, {"model": "knn", "k": 3}, {"model": "qda", "select": "f", "keep": 1}]
    assert [each["error"] for each in found] == [1 - validate(X, Y, **each).accuracy for each in models]
    assert [each["p"] for each in found[1:]] == [each["p"] for each in compare(X, Y, models=models)[1:]]
    assert main(command) == 0
    assert "k nearest neighbours, k = 3 · Standardized" in capsys.readouterr().out
    for wrong in (["--bins", "4"], ["--procedure", "lda seed=3"], ["--procedure", "ida"]):
        assert main(command + wrong) == 2


def test_kept_procedures_reach_the_file_the_report_and_the_script(tmp_path, capsys):
    kept = with_procedure_kept(project_from(X, Y, None, model="qda", reduce="pca", components=1))
    project = with_options(replace(kept, model=type(kept.model)()), threshold=0.3, repeats=2, permutations=4)
    save_project(tmp_path / "p.statpr", project)
    assert main(["compare", str(tmp_path / "p.statpr"), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [each["procedure"] for each in found] == [
        "Linear (LDA) · Raw",
        "Quadratic (QDA) · PCA, components = 1 → Raw",
    ]
    report = "".join(part.html for part in report_parts(Results(project), []))
    for text in ("★ Quadratic", "Threshold: 0.3.", "Over 2 repeats", "Permutation test", "Lower 95%", "Brier"):
        assert text in report
    export_script(tmp_path / "s.py", project)
    script, expected = runpy.run_path(str(tmp_path / "s.py")), validate(X, Y, threshold=0.3, permutations=4)
    assert script["compared"][1]["p"] == pytest.approx(found[1]["p"])
    assert script["result"].binary["threshold"] == 0.3
    assert script["result"].permutation_p == expected.permutation_p


def test_the_curve_of_no_held_out_rows_is_listed():
    project = project_from(X[:2], Y[:2], None, model="nearest-mean", validation="holdout")
    assert Results(project).held_out.total == 0
    assert roc(Results(project), 1).thresholds.shape == (1,)
    assert roc_listing(Results(project), 1)
