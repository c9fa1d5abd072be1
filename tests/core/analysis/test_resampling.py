"""Repeated k-fold, the permutation test and the paired tests."""

from itertools import product

import numpy as np
import pytest
from scipy import stats

from statpr_core import Problem, compare, validate
from statpr_core.analysis.permutation import permutation_test
from statpr_core.analysis.repeats import repeated
from statpr_core.api.inputs import project_from
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.results import Results
from statpr_core.maths.paired_tests import corrected_t_p, mcnemar_p

Y = np.arange(40) % 2
X = np.random.default_rng(0).standard_normal((40, 3)) + 1.2 * Y[:, None]


def noise(random, specimens, features, scans=1):
    groups = np.repeat(np.arange(specimens), scans)
    rows = random.standard_normal((specimens, features))[groups] + 0.05 * random.standard_normal(
        (len(groups), features)
    )
    return rows, groups % 2, groups


def test_repeats_leave_the_headline_and_its_interval_alone():
    once, often = validate(X, Y, model="knn", k=1), validate(X, Y, model="knn", k=1, repeats=8)
    assert (once.repeats, often.accuracy_interval) == (None, once.accuracy_interval)
    assert (often.repeats["accuracy"][0], often.repeats["auc"][0]) == pytest.approx((once.accuracy, once.binary["auc"]))
    assert len(often.repeats["accuracy"]) == 8
    assert np.ptp(often.repeats["accuracy"]) > 0


def test_each_repeat_keeps_groups_whole_and_is_fitted_without_its_fold():
    rows, y, groups = noise(np.random.default_rng(1), 20, 4, scans=3)
    results = Results(project_from(rows, y, None, group=groups, model="knn", k=1, space="raw", repeats=3, folds=4))
    found, arranged = repeated(results), results.dataset.rows
    assert len({each.tobytes() for each in found.folds}) == 3
    distances = np.linalg.norm(arranged.values[:, None] - arranged.values, axis=2)
    for folds, decided in zip(found.folds, found.decided, strict=True):
        assert len({*zip(arranged.groups, folds, strict=True)}) == 20
        nearest = np.where(folds[:, None] == folds, np.inf, distances).argmin(axis=1)
        np.testing.assert_array_equal(decided, arranged.labels[nearest])


@pytest.mark.parametrize("validation", ["kfold", "loo", "holdout", "train", "test"])
def test_a_clear_effect_beats_every_shuffle(validation):
    rows, test = X + 3 * Y[:, None], (X[::-1] + 3 * Y[::-1, None], Y[::-1]) if validation == "test" else None
    assert validate(rows, Y, test=test, validation=validation, permutations=9).permutation_p == 0.1


@pytest.mark.parametrize(("scans", "options"), [(1, {"select": "f", "keep": 2}), (3, {"model": "knn", "k": 1})])
def test_p_is_uniform_on_noise(scans, options):
    random, p = np.random.default_rng(2), []
    for _ in range(50):
        rows, y, groups = noise(random, 18, 25, scans)
        p.append(validate(rows, y, group=groups, folds=3, permutations=9, **options).permutation_p)
    assert np.mean(np.array(p) <= 0.1) <= 0.18
    assert 0.48 <= np.mean(p) <= 0.72


def test_neither_names_nor_threads_nor_a_threshold_change_the_shuffles(monkeypatch):
    def shuffles(y, **options):
        return permutation_test(Results(project_from(X, y, None, permutations=6, **options))).shuffled.tolist()

    expected = shuffles(Y)
    assert shuffles(1 - Y) == shuffles(Y, threshold=0.1) == expected
    monkeypatch.setattr(Costs, "gains_from_threads", True)
    assert shuffles(Y) == expected


@pytest.mark.parametrize("work", [repeated, permutation_test])
def test_the_work_can_be_cancelled(work):
    results, monitor = Results(project_from(X, Y, None, permutations=5, repeats=5)), Monitor()
    monitor.cancelled = results.held_out.total > 0
    with monitor.watching(), pytest.raises(Cancelled):
        work(results)


@pytest.mark.parametrize("options", [{"repeats": 0}, {"repeats": 1.5}, {"permutations": -1}, {"permutations": "x"}])
def test_bad_counts_are_refused(options):
    with pytest.raises(Problem, match=next(iter(options))):
        validate(X, Y, **options)


def test_mcnemars_test_is_the_binomial_and_with_groups_that_of_every_sign():
    assert mcnemar_p(np.repeat([1.0, -1, 0], [12, 4, 30])) == pytest.approx(stats.binomtest(4, 16).pvalue)
    assert mcnemar_p(np.repeat([3.0, -3, 0], [12, 4, 30])) == pytest.approx(stats.binomtest(4, 16).pvalue)
    assert mcnemar_p(np.zeros(5)) == 1
    differences = np.array([3.0, 1, -2, 2, 1, 4, -1, 3])
    sums = np.array(list(product([-1, 1], repeat=8))) @ differences
    assert mcnemar_p(differences) == pytest.approx(np.mean(np.abs(sums) >= differences.sum()), abs=0.01)


def test_the_corrected_t_widens_the_plain_one():
    differences = np.random.default_rng(3).normal(0.02, 0.05, 50)
    t = stats.ttest_1samp(differences, 0).statistic / np.sqrt(1 + 50 / 9)
    assert corrected_t_p(differences, 10) == pytest.approx(2 * stats.t.sf(abs(t), 49))


@pytest.mark.parametrize(("scans", "repeats"), [(1, 1), (5, 1), (5, 3)])
def test_two_models_seldom_differ_on_noise(scans, repeats):
    random, p = np.random.default_rng(4), []
    for _ in range(80):
        rows, y, groups = noise(random, 40, 4, scans)
        p.append(compare(rows, y, models=["lda", "knn"], k=1, group=groups, folds=5, repeats=repeats)[1]["p"])
    assert np.mean(np.array(p) <= 0.05) <= 0.1


@pytest.mark.parametrize("repeats", [1, 3])
def test_a_real_difference_is_found(repeats):
    y = np.arange(200) % 2
    rows = np.random.default_rng(5).standard_normal((200, 2)) * (1 + 3 * y[:, None])
    lda, qda = compare(rows, y, models=["lda", "qda"], repeats=repeats)
    assert qda["p"] < 0.001
    assert qda["auc"] == pytest.approx(validate(rows, y, model="qda").binary["auc"])
    assert np.isnan(lda["p"])
