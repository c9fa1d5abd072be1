"""The positive class, the baseline, and the figures at the priors."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn import metrics

from statpr_core.base.messages import Problem
from statpr_core.edits.options import with_options
from statpr_core.evaluation.performance import held_out_performance, positive_class
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.export.report import report_parts
from statpr_core.export.text_report import readable
from statpr_core.maths.metrics import Metrics
from statpr_core.storage.examples import example, gaussian_project
from statpr_core.storage.migrations import LAB_MIGRATIONS, PROJECT_MIGRATIONS, migrated
from statpr_core.storage.project_file import load_project, save_project

RARE = gaussian_project("Screening", ["x"], [("well", [0], [[1]], 400), ("ill", [1.2], [[1]], 60)], "lda")
PUMPS = gaussian_project("Pumps", ["x"], [("Sound", [4], [[2.25]], 600), ("Faulty", [7], [[2.25]], 600)], "lda")


@pytest.mark.parametrize(("given", "k"), [(None, 1), ("well", 0)])
def test_the_json_has_the_positive_class_errors_and_baseline(given, k):
    results = Results(with_options(RARE, positive=given))
    found = json.loads(json.dumps(summary(results), allow_nan=False))
    actual, decided = results.dataset.rows.labels == k, results.held_out_decided == k
    scores = results.held_out_scores
    rates = ("positive", "sensitivity", "specificity", "ppv", "npv", "auc")
    assert {name: found["binary"][name] for name in rates} == pytest.approx(
        {
            "positive": results.dataset.names[k],
            "sensitivity": metrics.recall_score(actual, decided),
            "specificity": metrics.recall_score(~actual, ~decided),
            "ppv": metrics.precision_score(actual, decided),
            "npv": metrics.precision_score(~actual, ~decided),
            "auc": metrics.roc_auc_score(actual, scores[k] - scores[1 - k]),
        }
    )
    assert found["errors"] == np.count_nonzero(actual != decided)
    assert found["baseline_accuracy"] == pytest.approx(400 / 460)
    assert found["balanced_accuracy"] == pytest.approx(metrics.balanced_accuracy_score(actual, decided))
    assert found["at_priors"] is found["expected_loss"] is None


def test_more_classes_have_a_positive_one_only_when_it_is_named():
    iris = example("iris")
    assert summary(Results(iris))["binary"] is None
    assert summary(Results(with_options(iris, positive="setosa")))["binary"]["sensitivity"] == 1
    with pytest.raises(Problem, match="setosa, versicolor, virginica"):
        with_options(iris, positive="rose")


def test_figures_at_the_priors_are_those_of_weighted_rows():
    results = Results(with_options(PUMPS, priors="Sound=0.9,Faulty=0.1", losses="0,1;5,0"))
    actual, decided, found = results.dataset.rows.labels, results.held_out_decided, summary(results)
    weights = np.array([0.9, 0.1])[actual]
    weighted = found["at_priors"]
    assert weighted["accuracy"] == pytest.approx(metrics.accuracy_score(actual, decided, sample_weight=weights))
    assert weighted["kappa"] == pytest.approx(metrics.cohen_kappa_score(actual, decided, sample_weight=weights))
    precision = metrics.precision_score(actual, decided, average=None, sample_weight=weights)
    assert weighted["precision"] == pytest.approx(precision)
    assert [weighted["npv"], weighted["ppv"]] == pytest.approx(precision)
    assert weighted["baseline_accuracy"] == pytest.approx(0.9)
    assert found["expected_loss"] == pytest.approx(
        np.average(np.array([[0, 1], [5, 0]])[actual, decided], None, weights)
    )
    assert found["accuracy"] == pytest.approx(np.mean(actual == decided))


def test_the_right_prior_raises_the_accuracy_at_the_priors():
    even, rare = (Results(with_options(PUMPS, priors=priors)) for priors in ("equal", "Sound=0.9,Faulty=0.1"))
    assert held_out_performance(even).at_priors is None
    assert rare.held_out.accuracy < even.held_out.accuracy < 0.9 < held_out_performance(rare).at_priors.accuracy


def test_rejected_and_absent_classes_at_the_priors():
    rejecting = Metrics(np.array([[8, 2], [1, 4]]), np.array([0, 5])).at_priors(np.array([0.5, 0.5]))
    assert rejecting.accuracy == pytest.approx((0.8 + 0.4) / (1 + 0.5))
    absent = Metrics(np.array([[8, 2], [0, 0]]))
    assert np.isnan(absent.at_priors(np.array([0.5, 0.5])).accuracy)
    assert absent.at_priors(np.array([1.0, 0.0])).accuracy == pytest.approx(0.8)
    assert absent.balanced_accuracy == 0.8


def test_both_reports_lead_with_the_positive_class_and_give_the_priors_figures():
    results = Results(with_options(RARE, priors="equal", losses="0,1;2,0"))
    held = held_out_performance(results)
    for report in (readable(results), "".join(part.html for part in report_parts(results, []))):
        assert report.index("Positive class: ill") < report.index("Recall")
        assert "Overall" not in report
        for figure in (held.at_priors.accuracy, held.expected_loss, held.counted.per_class["recall"][1], 400 / 460):
            assert f"{figure:.4f}" in report
        assert f"{held.counted.errors} / 460" in report


def test_the_positive_class_is_saved(tmp_path):
    save_project(tmp_path / "a.statpr", with_options(RARE, positive="well"))
    assert positive_class(Results(load_project(tmp_path / "a.statpr"))) == 0


@pytest.mark.parametrize("migrations", [PROJECT_MIGRATIONS, LAB_MIGRATIONS])
@pytest.mark.parametrize(
    ("view", "k"),
    [
        ({"positive": "1"}, 0),
        ({"working.positive": 0}, 0),
        ({"working.positive": 0, "working.rows": "typed"}, 1),
        ({"working.positive": -1, "positive": ["damaged"]}, 1),
    ],
)
def test_version_1_keeps_the_positive_class_of_its_view(migrations, view, k):
    assert positive_class(Results(migrated(replace(RARE, view=view), 1, migrations))) == k
