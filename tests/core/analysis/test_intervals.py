"""Intervals, against scipy, brute force and simulation."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss

from statpr_core import validate
from statpr_core.analysis.calibration import calibration
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.results import Results
from statpr_core.maths.intervals import delong, rate_ratio, wilson
from statpr_core.models.decision_rule import posteriors

RANDOM = np.random.default_rng(0)
Y = np.arange(90) % 3 == 0
X = RANDOM.standard_normal((90, 2)) + Y[:, None]


def scipys(right, trials):
    return tuple(stats.binomtest(int(right), int(trials)).proportion_ci(method="wilson"))


def test_every_rate_has_wilsons_interval():
    result = validate(X, Y)
    (tn, fp), (fn, tp) = result.confusion
    assert result.accuracy_interval == pytest.approx(scipys(tp + tn, 90))
    counts = {"sensitivity": (tp, fn), "specificity": (tn, fp), "ppv": (tp, fp), "npv": (tn, fn)}
    for name, (right, wrong) in counts.items():
        assert result.binary[f"{name}_interval"] == pytest.approx(scipys(right, right + wrong))
    assert result.binary["lr_positive"] == pytest.approx(tp / 30 / (fp / 60))
    assert result.binary["lr_negative"] == pytest.approx(fn / 30 / (tn / 60))


def test_delongs_interval_is_that_of_all_the_pairs():
    scores = X[:, 0].round(1)
    wins = np.sign(scores[Y, None] - scores[~Y]) / 2 + 0.5
    error = np.sqrt(wins.mean(axis=1).var(ddof=1) / 30 + wins.mean(axis=0).var(ddof=1) / 60)
    assert delong(scores, Y) == pytest.approx([wins.mean(), *stats.norm.interval(0.95, wins.mean(), error)])


def test_classes_that_are_apart_do_not_make_the_area_certain():
    assert delong(np.arange(12.0), np.arange(12) >= 7) == pytest.approx((1, *scipys(5, 5)))


def test_the_interval_of_the_area_holds_the_truth_where_groups_hold_both_classes():
    random, groups, held = np.random.default_rng(1), np.repeat(np.arange(40), 6), []
    for _ in range(2000):
        is_positive = random.random(240) < random.random(40)[groups]
        scores = is_positive + 0.8 * random.standard_normal(40)[groups] + 0.6 * random.standard_normal(240)
        _, least, most = delong(scores, is_positive, groups)
        held.append(least <= stats.norm.cdf(2**-0.5) <= most)
    assert 0.91 <= np.mean(held) <= 0.98


@pytest.mark.parametrize(("top", "bottom"), [(0.8, 0.2), (0.5, 0.02)])
def test_the_interval_of_a_ratio_holds_the_truth(top, bottom):
    draws = np.random.default_rng(2).binomial([30, 60], [top, bottom], (2000, 2))
    found = np.array([rate_ratio(wilson(a / 30, 30), wilson(b / 60, 60)) for a, b in draws])
    assert 0.93 <= np.mean((found[:, 1] <= top / bottom) & (top / bottom <= found[:, 2])) <= 0.98


@pytest.mark.parametrize("options", [{}, {"priors": {False: 0.9, True: 0.1}}])
@pytest.mark.parametrize("group", ["specimen", None])
def test_measuring_the_test_specimens_again_narrows_nothing(options, group):
    frame = pd.DataFrame(X, columns=["a", "b"]).assign(kind=Y, **({group: np.arange(90)} if group else {}))
    once, again = (
        validate(frame[:45], label="kind", group=group, test=pd.concat([frame[45:]] * scans), **options)
        for scans in (1, 4)
    )
    assert again.confusion.sum() == 180
    assert again.accuracy_interval == pytest.approx(once.accuracy_interval)
    assert again.balanced_accuracy_interval == pytest.approx(once.balanced_accuracy_interval)
    for ours, theirs in ((again.binary, once.binary), (again.at_priors or {}, once.at_priors)):
        for name in (name for name in ours if name.endswith("_interval")):
            assert ours[name] == pytest.approx(theirs[name]), name


def test_folds_count_groups():
    result = validate(np.repeat(X, 3, axis=0), np.repeat(Y, 3), group=np.repeat(np.arange(90), 3))
    assert result.accuracy_interval == pytest.approx(scipys(round(90 * result.accuracy), 90))


def test_no_false_positive_among_a_few_rows_does_not_make_the_ppv_of_a_rare_class_certain():
    result = validate(X + 4 * Y[:, None], Y, priors={False: 0.999, True: 0.001})
    assert result.at_priors["ppv"] == 1
    assert result.at_priors["ppv_interval"][0] < 0.05


def test_calibration_is_scikit_learns():
    results = Results(project_from(X, Y, None))
    labels, shares = results.dataset.rows.labels, posteriors(results.held_out_scores)[1]
    found, (observed, predicted) = calibration(HeldOutRows(results), 1), calibration_curve(labels, shares, n_bins=5)
    np.testing.assert_allclose([found.observed[:, 0], found.predicted], [observed, predicted])
    assert found.brier == pytest.approx(brier_score_loss(labels, shares))


def test_true_posteriors_are_calibrated_at_typed_priors():
    y = np.arange(6000) % 2
    rows = np.random.default_rng(3).standard_normal((6000, 1)) + 2 * y[:, None]
    found = calibration(HeldOutRows(Results(project_from(rows, y, None, priors={0: 0.8, 1: 0.2}))), 1)
    np.testing.assert_allclose(found.observed[:, 0], found.predicted, atol=0.08)
