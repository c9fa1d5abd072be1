import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.feature_selection import f_classif
from sklearn.metrics import roc_auc_score

from statpr_core.analysis.features.ranking import fold_choices, ranking, ranking_table, step_choices
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.working.copying import tab_separated
from tests.core.datasets import analysed, blobs, bundled


def test_f_p_q_and_auc_are_scipys_and_scikit_learns():
    X, y = blobs((25, 35), 40, apart=0.4)
    X = X.round()  # for ties
    ranked = ranking(analysed(X, y))
    f, p = f_classif(X, y)
    order = ranked.columns
    assert ranked.f == pytest.approx(np.sort(f)[::-1])
    assert ranked.p == pytest.approx(p[order])
    assert ranked.q == pytest.approx(stats.false_discovery_control(p)[order])
    aucs = np.array([roc_auc_score(y, X[:, j]) for j in order])
    assert 0.5 + ranked.is_higher * (ranked.auc - 0.5) == pytest.approx(aucs)
    assert ranked.auc.min() >= 0.5
    first = ranking(analysed(X, y), 5)
    assert (first.q, first.auc) == (pytest.approx(ranked.q[:5]), pytest.approx(ranked.auc[:5]))


def test_with_more_classes_the_auc_is_of_the_one_that_stands_out():
    X, y = bundled("wine")
    ranked = ranking(analysed(X, y))
    apart = np.array([[roc_auc_score(y == k, X[:, j]) - 0.5 for j in ranked.columns] for k in range(3)])
    assert ranked.auc == pytest.approx(0.5 + np.abs(apart).max(axis=0))
    assert ranked.auc_class.tolist() == np.abs(apart).argmax(axis=0).tolist()


def test_the_ranking_follows_the_preparation():
    X, y = bundled("wine")
    assert ranking(analysed(X, y, prepare="log")).f == pytest.approx(np.sort(f_classif(np.log(X), y)[0])[::-1])


def test_test_rows_have_no_say():
    X, y = blobs((30, 30), 6)
    other = np.random.default_rng(1).normal(size=X.shape) + 50 * y[:, None] * np.arange(6)
    tested, plain = Results(project_from(X, y, None, test=(other, y))), analysed(X, y)
    assert ranking(tested).f == pytest.approx(ranking(plain).f)
    assert ranking(tested).auc == pytest.approx(ranking(plain).auc)
    assert fold_choices(tested, 2).shares == fold_choices(plain, 2).shares


def test_filled_cells_and_constant_columns_are_left_out():
    X, y = blobs((20, 20), 3)
    X[::3, 0], X[:, 2] = np.nan, 7
    ranked, known = ranking(analysed(X, y, fill_missing=True)), ~np.isnan(X[:, 0])
    place, auc = ranked.columns.tolist().index(0), roc_auc_score(y[known], X[known, 0])
    assert ranked.f[place] == pytest.approx(f_classif(X[known, :1], y[known])[0][0])
    assert ranked.auc[place] == pytest.approx(max(auc, 1 - auc))
    assert ranked.columns[-1] == 2
    assert np.isnan(ranked.q[-1])
    assert ranked.q[:2] == pytest.approx(stats.false_discovery_control(ranked.p[:2]))


def test_replicates_of_noise_give_no_discoveries():
    random = np.random.default_rng(0)
    specimens, y = random.normal(size=(20, 500)), np.arange(20) % 2
    X = specimens.repeat(3, axis=0) + 0.1 * random.normal(size=(60, 500))
    frame = pd.DataFrame(X).add_prefix("g").assign(specimen=np.arange(20).repeat(3), kind=y.repeat(3))
    ranked = ranking(Results(project_from(frame, None, "kind", group="specimen")))
    assert ranked.p == pytest.approx(f_classif(X.reshape(20, 3, -1).mean(axis=1), y)[1][ranked.columns])
    assert ranked.discoveries == 0
    assert (stats.false_discovery_control(f_classif(X, y.repeat(3))[1]) < 0.05).sum() > 20


def test_the_folds_choices_are_the_same_whether_the_step_is_tried_or_set():
    X, y = blobs((20, 20), 30, apart=0.3)
    tried, chosen = fold_choices(analysed(X, y), 5), step_choices(analysed(X, y, select="f", keep=5))
    assert tried.shares == chosen.shares
    assert sum(tried.shares.values()) == pytest.approx(5)
    assert len(tried.shares) > 5
    assert list(chosen.kept) == ranking(analysed(X, y)).features[:5]


def test_the_table_sorts_filters_and_copies_every_digit():
    X, y = blobs((20, 20), 12)
    X[:, 3] = 1
    ranked = ranking(analysed(X, y))
    table = ranking_table(ranked, None)
    for descending in (False, True):
        by_p = table.sorted_by(2, descending=descending)
        assert by_p.names[-1] == ranked.features[-1]  # undefined
        assert by_p.names[:-1].tolist() == ranked.features[:-1][:: -1 if descending else 1]
    assert table.containing(ranked.sample.features[11].upper()).names.tolist() == [ranked.sample.features[11]]
    assert repr(float(ranked.f[0])) in tab_separated(table.result_table)
