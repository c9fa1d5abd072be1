"""Preparation, selection and reduction against scikit-learn and brute force, and their honesty by simulation."""

import numpy as np
import pytest
from scipy.signal import savgol_filter
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SelectKBest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from statpr_core import Problem, fit, validate
from statpr_core.edits import shape_edits
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.prepare import suggested_offset
from statpr_core.models.steps.stepwise import stepwise
from tests.core.datasets import analysed, awkward, blobs, bundled, scatters

BY_HAND = {
    "log": np.log,
    "sqrt": np.sqrt,
    "share": lambda X: X / X.sum(1, keepdims=True),
    "clr": lambda X: np.log(X) - np.log(X).mean(1, keepdims=True),
    "snv": lambda X: (X - X.mean(1, keepdims=True)) / X.std(1, ddof=1, keepdims=True),
    "derivative": lambda X: savgol_filter(X, 11, 2, deriv=1),
    "sqrt,share": lambda X: np.sqrt(X) / np.sqrt(X).sum(1, keepdims=True),
}


@pytest.mark.parametrize("prepare", BY_HAND)
def test_a_preparation_equals_doing_it_by_hand(prepare):
    X, y = bundled("wine")
    ours, theirs = fit(X, y, prepare=prepare, model="naive"), fit(BY_HAND[prepare](X), y, model="naive")
    assert np.allclose(ours.predict_proba(X), theirs.predict_proba(BY_HAND[prepare](X)))


def test_a_value_out_of_range_is_refused_with_its_column():
    X, y = bundled("iris")
    X = X.copy()
    model = fit(X, y, prepare=["log"])
    X[7, 2] = 0
    for refused in (lambda: fit(X, y, prepare="log"), lambda: model.predict(X)):
        with pytest.raises(Problem, match="“x3” holds 0"):
            refused()
    assert validate(X, y, prepare="log", log_offset=suggested_offset(X)).accuracy > 0.9
    with pytest.raises(Problem, match="goes with “select”"):
        fit(X, y, keep=2)


class PLS(PLSRegression):
    def fit_transform(self, X, y):
        return self.fit(X, np.eye(y.max() + 1)[y]).transform(X)


@pytest.mark.parametrize("shape", [((20, 25, 30), 8), ((9, 10, 11), 70)], ids=["tall", "wide"])
@pytest.mark.parametrize(
    ("options", "steps"),
    [
        ({"select": "f", "keep": 3}, [SelectKBest(k=3)]),
        ({"reduce": "pca", "components": 3}, [StandardScaler(), PCA(3, svd_solver="full")]),
        ({"reduce": "pca", "components": 2, "scale": False}, [PCA(2, svd_solver="full")]),
        ({"reduce": "pls", "components": 3}, [PLS(3, tol=1e-20, max_iter=5000)]),
        ({"reduce": "pls", "components": 3, "scale": "no"}, [PLS(3, scale=False, tol=1e-20, max_iter=5000)]),
        ({"select": "f", "keep": 6, "reduce": "pca", "components": 2}, [SelectKBest(k=6), StandardScaler(), PCA(2)]),
    ],
    ids=str,
)
def test_every_fold_equals_a_pipeline_of_scikit_learn(options, steps, shape):
    X, y = blobs(*shape, apart=0.4)
    results = analysed(X * np.linspace(1, 9, X.shape[1]) + 50, y, folds=3, divisor="n", **options)
    X, rows = results.dataset.values, results.dataset.rows
    y = rows.labels.astype(int)
    for held in (rows.parts == fold for fold in range(3)):
        peer = make_pipeline(*steps, LinearDiscriminantAnalysis(priors=results.priors))
        peer.fit(X[~held], y[~held])
        reduced = peer[:-1].transform(X)
        expected = fit(reduced[~held], y[~held], divisor="n", priors=dict(enumerate(results.priors)))
        assert np.allclose(
            posteriors(results.held_out_scores).T[held], expected.predict_proba(reduced[held]), atol=1e-5
        )


def test_vip_follows_its_definition():
    X, y = bundled("wine")
    peer = PLSRegression(3, tol=1e-20, max_iter=5000).fit(X, np.eye(3)[y])
    explained = np.square(peer.x_scores_).sum(0) * np.square(peer.y_loadings_).sum(0)
    expected = np.sqrt(13 * np.square(peer.x_weights_) @ explained / explained.sum())
    assert analysed(X, y, reduce="pls", components=3).procedure.steps[0].vip == pytest.approx(expected, rel=1e-5)


def plain_stepwise(X, y):
    within, between = scatters(X, y)
    n, k, chosen, history = len(X), y.max() + 1, [], []

    def wilks(columns):
        at = np.ix_(columns, columns)
        return np.linalg.det(within[at]) / np.linalg.det((within + between)[at]) if columns else 1

    def f(others, j):
        return (n - k - len(others)) / (k - 1) * (wilks(others) / wilks([*others, j]) - 1)

    while True:
        out = {j: f([i for i in chosen if i != j], j) for j in chosen}
        into = {j: f(chosen, j) for j in range(X.shape[1]) if j not in chosen}
        if len(out) > 1 and min(out.values()) < 2.71:
            chosen.remove(j := min(out, key=out.get))
            history.append((j, out[j], wilks(chosen)))
        elif into and max(into.values()) >= 3.84:
            chosen.append(j := max(into, key=into.get))
            history.append((j, into[j], wilks(chosen)))
        else:
            return chosen, history


@pytest.mark.parametrize("name", ["iris", "wine", "breast_cancer"])
def test_stepwise_equals_determinants(name):
    X, y = bundled(name)
    expected, moves = plain_stepwise(X / X.std(0), y)
    sample = analysed(X, y).sample
    for each in (sample, sample.subset(np.ones(len(X), bool))):  # from moments, and from rows
        chosen, history = stepwise(each, 99)
        assert chosen == expected
        assert np.allclose([(move.column, move.f, move.wilks_lambda) for move in history], moves, rtol=1e-6)
    assert name != "iris" or chosen == [2, 1, 3, 0]
    assert name != "breast_cancer" or not all(move.entered for move in history)


def test_the_summary_says_what_was_selected_and_how_often():
    found = summary(analysed(*bundled("iris"), select="f", keep=2))
    assert found["selection"] == {"features": ["x3", "x4"], "frequency": [1, 1]}
    assert found["parameters"] == {"select": "f", "keep": 2, "shrinkage": 0}


@pytest.mark.parametrize("options", [{"select": "f"}, {"select": "stepwise"}, {"reduce": "pls"}], ids=str)
def test_noise_scores_as_chance_does(options):
    tables = np.random.default_rng(0).normal(size=(8, 30, 200))
    assert np.mean([validate(X, np.arange(30) % 2, folds=5, **options).accuracy for X in tables]) < 0.6


def test_an_automatic_panel_finds_the_useful_features_and_a_drag_keeps_its_size():
    y = np.arange(300) % 2
    X = np.random.default_rng(0).normal(size=(300, 200)) + y[:, None] * (np.arange(200) < 5)
    results = analysed(X, y, select="f")
    assert sorted(results.procedure.selected) == ["x1", "x2", "x3", "x4", "x5"]
    far = shape_edits.with_mean(results.dataset, 0, results.dataset.means[0] - 50 * (np.arange(200) == 9))
    assert len(Results(far, draft=True, cache=results.cache).procedure.selected) == 5
    assert Results(far, cache=results.cache).procedure.selected == ("x10",)


@pytest.mark.parametrize("model", ["qda", "knn"])
@pytest.mark.parametrize("options", [{"select": "f", "reduce": "pls"}, {"prepare": "log", "select": "f"}], ids=str)
def test_a_grid_agrees_with_the_rows(options, model):
    X, y = bundled("wine")
    procedure = analysed(X, y, model=model, **options).procedure
    grid = Grid(X.mean(0), X[0] - X[70], X[170] - X[70], *[np.linspace(-0.3, 0.3, 5)] * 2)
    assert (procedure.grid_scores(grid).argmax(0).ravel() == procedure.scores(grid.points()).argmax(0)).all()


@pytest.mark.parametrize(
    "options", [{"select": "f"}, {"select": "stepwise"}, {"reduce": "pls"}, {"reduce": "pca"}], ids=str
)
@pytest.mark.parametrize("name", list(awkward()))
def test_awkward_data_gives_figures_or_a_reason(name, options):
    try:
        assert 0 <= validate(*awkward()[name], folds=2, **options).accuracy <= 1
    except Problem as problem:
        assert (name, problem.code) == ("same means", "no-pls")  # noqa: PT017


@pytest.mark.parametrize("distance", [1e6, 1e8, 1e9, 1e12])
def test_stepwise_on_classes_that_are_far_apart(distance):
    labels = np.arange(90) % 3
    for seed in range(15):
        random = np.random.default_rng(seed)
        values = random.standard_normal((90, 4)) + distance * random.uniform(1, 2, (3, 4))[labels]
        sample = Sample.of(values, labels, tuple("abcd"), tuple("xyz"))
        chosen, history = stepwise(sample, 4)
        assert chosen
        assert all(0 < move.wilks_lambda < 1e-9 for move in history)
