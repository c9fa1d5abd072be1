"""ROC curves, losses, comparisons and error curves."""

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score, roc_auc_score, roc_curve

from statpr_core import Problem, fit
from statpr_core.analysis import error_curves
from statpr_core.analysis.comparison import compare
from statpr_core.analysis.error_curves import ladder, learning_curve, parameter_curve, sweepable
from statpr_core.analysis.roc import OddsAgainstRest, operating_at, operating_point, roc, roc_of
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.edits import setting_edits
from statpr_core.edits.decision_edits import with_loss
from statpr_core.edits.options import with_options
from statpr_core.evaluation.losses import loss_matrix
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.settings import ModelSettings
from statpr_core.storage.examples import example


def results_of(key, **options):
    return Results(with_options(example(key), **options))


@pytest.mark.parametrize("digits", [0, 9])
def test_curves_match_scikit_learn(digits):
    random = np.random.default_rng(0)
    truth = random.random(3000) < 0.3
    odds = (random.normal(size=3000) + truth).round(digits)
    curve, thin = roc_of(odds, truth), roc_of(odds, truth, most=100)
    expected = roc_curve(truth, odds, drop_intermediate=False)[:2]
    np.testing.assert_allclose([curve.false_positive_rate, curve.recall], expected)
    assert thin.auc == pytest.approx(roc_auc_score(truth, odds))
    assert thin.average_precision == pytest.approx(average_precision_score(truth, odds))
    assert len(thin.recall) <= 101
    assert (thin.recall[0], thin.false_positive_rate[-1]) == (0, 1)


def test_auc_comes_from_held_out_scores_and_may_be_undefined():
    results = results_of("coins", model="knn", k=1)
    probabilities = posteriors(results.held_out_scores)[1]
    expected = roc_auc_score(results.dataset.rows.labels == 1, probabilities)
    assert summary(results)["auc"]["Brass"] == pytest.approx(expected)
    assert expected < 1
    assert np.isnan(roc_of(np.arange(3.0), np.zeros(3, bool)).auc)


@pytest.mark.parametrize(("key", "model"), [("nested", "qda"), ("nested", "knn"), ("coins", "lda"), ("coins", "knn")])
def test_the_classifier_operates_at_a_chosen_point(key, model):
    results = results_of(key, model=model, folds=3)
    curve = roc(results, 1)
    for across, up in [(0, 0), (0, 0.7), (0.1, 0.9), (0.3, 1), (1, 1)]:
        at = curve.nearest(across, up)
        point = operating_point(Results(operating_at(results, curve, at)), 1)
        assert point[:2] == pytest.approx((curve.false_positive_rate[at], curve.recall[at]))


def test_losses_and_rejection():
    rows, labels, new = [0, 1, 2, 2, 3, 4], list("aaabbb"), np.linspace(0, 4, 50)
    probabilities = fit(rows, labels).predict_proba(new)
    for losses in ("0,1;5,0", [[0, 1], [5, 0]]):
        assert (
            (fit(rows, labels, losses=losses).predict(new) == "b") == (5 * probabilities[:, 1] > probabilities[:, 0])
        ).all()
    rejected = [label is None for label in fit(rows, labels, reject=0.9).predict(new)]
    assert rejected == (probabilities.max(axis=1) < 0.9).tolist()
    edited = Results(with_loss(results_of("nested"), 0, 1, 3))
    assert loss_matrix(edited).tolist() == [[0, 3], [1, 0]]
    assert not with_loss(edited, 0, 1, 1).decision.losses


@pytest.mark.parametrize(
    "options", [{"losses": t} for t in ("0,1", "0,1;x,0", "0,-1;1,0", "0,nan;1,0")] + [{"reject": 2}]
)
def test_bad_decisions_are_refused(options):
    with pytest.raises(Problem):
        results_of("nested", **options)


def test_a_comparison_matches_each_model_alone():
    procedures = [ModelSettings(name) for name in ("lda", "knn", "poisson")]
    lda, knn, poisson = found = [each.judged for each in compare(results_of("nested"), procedures).entries]
    alone = results_of("nested", model="knn").held_out
    assert (knn.held_out, knn.kappa) == (1 - alone.accuracy, alone.kappa)
    wilson = stats.binomtest(round(knn.held_out * 300), 300).proportion_ci(method="wilson")
    assert knn.interval == pytest.approx(tuple(wilson))
    assert lda.true.value > knn.true.value
    assert poisson.problem.code == "not-counts"
    assert np.isnan(found[2].training)


@pytest.mark.parametrize("name", [name for name, family in FAMILIES.items() if family.parameters])
def test_a_point_of_a_curve_is_the_result_of_setting_it(name, monkeypatch):
    if FAMILIES[name].may_lag or name == "mixture":  # slow to fit, so only the ends and the point that is checked
        monkeypatch.setattr(error_curves, "ladder", lambda *given: np.take(ladder(*given), [0, 1, -1]).tolist())
    results = results_of("iris" if not FAMILIES[name].needs_counts else "calls", model=name, folds=2)
    for parameter in sweepable(results.family):
        curve = parameter_curve(results, parameter)
        picked = Results(setting_edits.with_parameter(results.project, parameter.name, curve.values[1].item()))
        assert curve.held_out[1] == 1 - picked.held_out.accuracy


def test_learning_curves():
    curve = learning_curve(results_of("crossed"))
    assert curve.values[-1] == 1200
    assert curve.true[0] > curve.true[-1]
    results = results_of("iris")
    curve = learning_curve(results)
    assert (curve.values[0], curve.values[-1], curve.true) == (12, 150, None)
    assert curve.held_out[-1] == 1 - results.held_out.accuracy


@pytest.mark.parametrize("work", [learning_curve, lambda results: compare(results, [ModelSettings()])])
def test_the_work_can_be_cancelled(work):
    results, monitor = results_of("nested"), Monitor()
    monitor.cancelled = True
    with monitor.watching(), pytest.raises(Cancelled):
        work(results)


@pytest.mark.parametrize("n_classes", [2, 7])
def test_the_odds_against_the_rest_keep_their_digits_and_ties(n_classes):
    random = np.random.default_rng(0)
    scores = np.hstack([random.normal(size=(n_classes, 200)) * scale for scale in (1, 30, 1000)])
    scores = np.hstack([scores, np.log(random.integers(1, 4, (n_classes, 200)))])
    for k in range(n_classes):
        expected = scores[k] - np.logaddexp.reduce(np.delete(scores, k, axis=0))
        assert np.array_equal(OddsAgainstRest(scores).of(k), expected.round(7))
    scores[0] = -np.inf
    assert (OddsAgainstRest(scores).of(0) < -1e100).all()
