"""All the folds of kNN from one search, against fitting each fold and against scikit-learn."""

import pickle
import tracemalloc

import numpy as np
import pytest
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core import fit, validate
from statpr_core.models.classifiers import product_search
from statpr_core.models.classifiers.knn import NeighbourClassifier

RANDOM = np.random.default_rng(0)
LABELS = np.arange(420) % 7 % 3
PLAIN = RANDOM.standard_normal((420, 14)) + 0.3 * LABELS[:, None]
WIDE = RANDOM.standard_normal((60, 300)) + 0.1 * LABELS[:60, None]
TABLES = {
    "plain": PLAIN,
    "offset": PLAIN.round(1) + 1e9,
    "mixed units": PLAIN * np.logspace(-8, 8, 14),
    "constant columns": np.column_stack([PLAIN, np.full(420, 0.1), np.arange(420) == 5]),
    "heavy tails": PLAIN**5,
    "far clusters": PLAIN * 1e-3 + 1e4 * (np.arange(420) % 2)[:, None],
    "copies": PLAIN[RANDOM.integers(40, size=420)],
    "a few copies": np.vstack([PLAIN[:417], PLAIN[4:7]]),
    "yes and no": 1.0 * (PLAIN > 0.8),
    "one level each": np.eye(140)[np.arange(420) // 3],
    "wide": WIDE,
    "wide copies": WIDE[np.arange(60) // 4],
}


def both_ways(monkeypatch, X, **options):
    """The held-out posteriors as they are found, those of real fits, and whether the shortcut was taken."""
    shortcut, taken, y = NeighbourClassifier.fold_scores, [], LABELS[: len(X)]
    monkeypatch.setattr(NeighbourClassifier, "fold_scores", lambda *given: taken.append(shortcut(*given)) or taken[0])
    found = validate(X, y, model="knn", **options)
    monkeypatch.setattr(NeighbourClassifier, "fold_scores", lambda *given: None)
    refitted = validate(X, y, model="knn", **options)
    np.testing.assert_allclose(found.posteriors, refitted.posteriors, rtol=0, atol=1e-12)
    np.testing.assert_array_equal(found.predicted, refitted.predicted)
    return taken[0] is not None


@pytest.mark.parametrize("options", [{"k": 4}, {"k": 1, "space": "raw"}, {"k": 30, "priors": "equal", "folds": 3}])
@pytest.mark.parametrize("name", TABLES)
def test_one_search_gives_what_fitting_each_fold_does(monkeypatch, name, options):
    assert both_ways(monkeypatch, TABLES[name], group="none", **options)


def test_groups_are_held_out_whole(monkeypatch):
    assert both_ways(monkeypatch, TABLES["copies"] + 0.01 * PLAIN, k=5, groups=np.arange(420) // 9)


def test_small_tiles_and_threads_change_nothing(monkeypatch):
    for name, value in {"TILE_ROWS": 50, "FEW_POINTS": 8, "THREADED": 0}.items():
        monkeypatch.setattr(product_search, name, value)
    assert both_ways(monkeypatch, TABLES["yes and no"], k=3)


@pytest.mark.parametrize(
    ("X", "k"), [(np.vstack([PLAIN[1:], np.full(14, 1e12)]), 5), (WIDE, 57), (np.eye(60, 20, -59), 3), (PLAIN, None)]
)
def test_folds_that_differ_too_much_are_fitted(monkeypatch, X, k):
    assert not both_ways(monkeypatch, X, k=k, group="none")


@pytest.mark.parametrize("options", [{"cv": KFold(5)}, {"validation": "loo"}])
def test_a_far_row_in_raw_units_still_has_one_nearest_neighbour(options):
    X, y = PLAIN[:30].copy(), LABELS[:30]
    X[[5, 6], 0] = 1e10, 5.0
    found = validate(X, y, model="knn", k=1, space="raw", **options)
    np.testing.assert_allclose(found.posteriors[5], np.eye(3)[y[6]], atol=1e-6)


@pytest.mark.parametrize("X", [PLAIN, WIDE])
def test_the_votes_are_those_of_scikit_learn(X):
    y, folds = LABELS[: len(X)], np.arange(len(X)) % 5
    splits = [(np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)) for fold in range(5)]
    found = validate(X, y, model="knn", k=7, cv=splits).posteriors
    for train, test in splits:
        peer = make_pipeline(StandardScaler(), KNeighborsClassifier(7)).fit(X[train], y[train])
        np.testing.assert_allclose(found[test], peer.predict_proba(X[test]), atol=1e-8)


def test_a_model_of_many_features_holds_one_copy_of_its_rows():
    X, y = RANDOM.standard_normal((900, 300)), np.arange(900) % 2
    fit(X, y, model="knn", k=1).predict(X[:50])  # which loads the modules
    tracemalloc.start()
    model = fit(X, y, model="knn", k=1)
    is_right = model.predict(X[:50]) == y[:50]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert is_right.all()
    assert held < 1.4 * X.nbytes
    stored = pickle.dumps(model)
    assert len(stored) < 1.2 * X.nbytes
    np.testing.assert_array_equal(pickle.loads(stored).predict(X[:50]), y[:50])
