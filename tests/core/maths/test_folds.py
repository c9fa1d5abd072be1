"""A fold's moments are summed from its parts', and are those of its own rows."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB, MultinomialNB
from sklearn.preprocessing import StandardScaler

from statpr_core import fit, validate
from statpr_core.api.inputs import project_from
from statpr_core.base.arrays import gathered
from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_core.maths import folds as folds_module
from statpr_core.maths.covariance_factor import dense_factor
from statpr_core.maths.folds import Folds
from statpr_core.maths.sample import Sample
from statpr_core.maths.splitters import permuted_labels
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.fisher_axes import RelabelledAxes, fisher_axes


def table(n_rows, n_features, n_classes=3):
    random = np.random.default_rng([n_rows, n_features])
    y = np.sort(np.arange(n_rows) % n_classes)
    return random.normal(size=(n_rows, n_features)) + random.normal(size=(n_classes, n_features))[
        y
    ] / n_features**0.5, y


def sample_of(X, y):
    return Sample.of(X, y, tuple(f"x{j + 1}" for j in range(X.shape[1])), tuple(map(str, range(y.max() + 1))))


def results_of(X, y, **options):
    return Results(project_from(X, y, None, **options))


def refitted(results):
    """The held-out scores from a plain copy of each fold's rows."""
    parts, sample = results.dataset.rows.parts, results.sample
    scores = np.empty((len(sample.classes), sample.n_rows))
    for part in np.unique(parts):
        scores[:, parts == part] = results.procedure.refit(sample.subset(parts != part)).scores(
            sample.values[parts == part]
        )
    return scores


@pytest.mark.parametrize("shape", [(90, 5), (400, 70), (30, 100)])
@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1, 1e8), (1e-90, 0)])
@pytest.mark.parametrize("room", [20_000_000, 2000, 0])
def test_a_fold_has_the_moments_of_its_rows(shape, unit, offset, room, monkeypatch):
    monkeypatch.setattr(folds_module, "MOMENT_CELLS", room)
    X, y = table(*shape)
    X, parts = X * unit + offset, np.arange(len(X)) % 4 * 2
    X[:, 1] = np.where(parts == 2, X[:, 1], 0.1 * unit)
    fold, rows, labels = Folds(sample_of(X, y), parts).without(1), X[parts != 2], y[parts != 2]
    shifted = (rows - rows[0]) / unit
    scatters = np.array([np.cov(shifted[labels == k].T, ddof=0) * (labels == k).sum() for k in range(3)])
    assert fold.means == pytest.approx(
        np.array([rows[labels == k].mean(axis=0) for k in range(3)]), 1e-12, 1e-12 * unit
    )
    np.testing.assert_allclose(fold.squares / unit**2, scatters.diagonal(0, 1, 2), atol=1e-5)
    np.testing.assert_allclose(fold.within / unit**2, scatters.sum(axis=0), atol=1e-5)
    np.testing.assert_allclose(fold.scatter(2) / unit**2, scatters[2], atol=1e-5)
    assert fold.total_squares[1] == 0
    assert 1 not in fold.usable[0]
    assert np.array_equal(fold.values, rows)
    assert np.array_equal(fold.of_columns(np.array([3, 0])).values, rows[:, [3, 0]])


@pytest.mark.parametrize("shape", [(90, 5), (2400, 70), (30, 100)])
def test_held_out_rows_leave_no_trace_even_in_the_rounding(shape):
    X, y = table(*shape)
    parts = np.arange(len(X)) % 5
    one, other = (Folds(sample_of(rows, y), parts).without(0) for rows in (X, X + 1e30 * (parts == 0)[:, None]))
    for name in ("means", "squares", "within"):
        assert np.array_equal(getattr(one, name), getattr(other, name))


def test_a_column_that_is_determined_in_one_fold_is_left_out_of_that_one():
    X, y = table(1000, 70)
    parts = np.arange(len(X)) % 5
    X[:, 9] = X[:, 0] - X[:, 1] + (parts == 0) * X[:, 9]
    folds = Folds(sample_of(X, y), parts)
    assert folds.without(0).usable[0].tolist() == [j for j in range(70) if j != 9]
    assert [folds.without(fold).usable[0] for fold in range(1, 5)] == [None] * 4


@pytest.mark.parametrize("shape", [(2100, 70), (40, 300)])
@pytest.mark.parametrize(
    "options",
    [
        *({"model": name} for name in ("lda", "qda", "naive", "nearest-mean", "least-squares")),
        {"select": "f", "keep": 5},
        {"select": "stepwise", "keep": 3},
        {"reduce": "pca", "components": 4},
        {"reduce": "pls", "components": 3},
    ],
    ids=str,
)
def test_validation_gives_the_scores_of_plain_refits(shape, options):
    results = results_of(*table(*shape), folds=3, **options)
    np.testing.assert_allclose(results.held_out_scores, refitted(results), rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize(("unit", "offset", "apart"), [(1, 0, 0), (1e-80, 0, 0), (1, 1e7, 0), (1, 0, 1e7)])
def test_naive_bayes_on_many_cells_agrees_with_scikit_learn(unit, offset, apart):
    X, y = table(1500, 70)
    X[y == 2] += apart
    expected = GaussianNB(var_smoothing=0).fit(X, y).predict_proba(X)
    X = X * unit + offset
    np.testing.assert_allclose(fit(X, y, model="naive", divisor="n").predict_proba(X), expected, atol=1e-6)


def test_counts_are_summed_exactly_and_checked_in_the_training_rows_alone():
    X, y = table(300, 80)
    X = np.rint(np.abs(X) * 1000)
    model = results_of(X, y, model="multinomial").procedure.classifier
    np.testing.assert_allclose(np.log(model.parameters), MultinomialNB().fit(X, y).feature_log_prob_, rtol=1e-13)
    spoilt = X + 0.5 * (np.arange(80) == 7)
    assert results_of(X, y, test=(spoilt, y), model="multinomial").procedure.classifier.parameters.shape == (3, 80)
    with pytest.raises(Problem, match="x8"):
        validate(spoilt, y, model="multinomial")


@pytest.mark.parametrize("shape", [(700, 320), (40, 300)])
def test_a_few_principal_components_agree_with_scikit_learn(shape):
    X, y = table(*shape)
    step = results_of(X, y, reduce="pca", components=4).procedure.steps[0]
    expected = PCA(4, svd_solver="full").fit(StandardScaler().fit_transform(X))
    np.testing.assert_allclose(step.loadings, expected.components_, atol=1e-9)
    assert step.explained == pytest.approx(expected.explained_variance_ratio_)


def test_a_large_covariance_is_whitened():
    covariance = np.cov(table(300, 101)[0].T)
    whitener = dense_factor(covariance).whitener
    np.testing.assert_allclose(whitener @ covariance @ whitener.T, np.eye(101), atol=1e-12)


def test_logistic_folds_side_by_side_reach_their_own_maxima():
    results = results_of(*table(600, 4), model="logistic")
    sample, parts = results.sample, results.dataset.rows.parts
    assert results.procedure.classifier.fold_scores(Dealt(sample, parts)) is not None
    np.testing.assert_allclose(results.held_out_scores, refitted(results), atol=1e-6)
    peer = LogisticRegression(C=np.inf, solver="newton-cholesky", tol=1e-12)
    peer.fit(sample.values[parts != 3], sample.labels[parts != 3])
    expected = peer.predict_proba(sample.values[parts == 3])
    np.testing.assert_allclose(posteriors(results.held_out_scores[:, parts == 3]).T, expected, atol=1e-6)


@pytest.mark.parametrize("kind", ["separable", "constant"])
def test_a_logistic_fold_with_no_single_maximum_is_fitted_alone(kind):
    X, y = table(400, 3, 2)
    rows = results_of(X, y).dataset.rows
    X[:, 2] = 0
    for k in range(2):
        X[rows.positions[(rows.parts == 0) & (rows.labels == k)][: 3 + k], 2] = 1
    if kind == "separable":
        X[rows.positions[(rows.parts > 0) & (rows.labels == 0)][:4], 2] = 1
    results = results_of(X, y, model="logistic")
    assert results.procedure.chosen["penalty"] == 0
    assert results.procedure.classifier.fold_scores(Dealt(results.sample, rows.parts)) is None
    np.testing.assert_allclose(results.held_out_scores, refitted(results), atol=1e-4)


@pytest.mark.parametrize("shape", [(200, 6), (9, 7), (20, 50)])
def test_fishers_eigenvalues_for_other_labels_are_those_of_a_refit(shape):
    X, y = table(*shape)
    sample = sample_of(np.column_stack([X + 1e6, np.ones(len(X))]), y)
    relabelled, random = RelabelledAxes(sample, 1), np.random.default_rng(0)
    for labels in (y, *(permuted_labels(y, None, random) for _ in range(3))):
        assert relabelled.eigenvalues(labels) == pytest.approx(
            fisher_axes(sample.with_labels(labels)).eigenvalues, 1e-6
        )


def test_rows_are_gathered_from_an_array_in_any_order():
    X, rows = table(3000, 60)[0], np.random.default_rng(0).integers(3000, size=4000)
    for laid_out in (X, np.asfortranarray(X), np.repeat(X, 2, axis=1)[:, ::2]):
        assert np.array_equal(gathered(laid_out, rows), X[rows])


def test_a_frame_of_numbers_is_fitted_and_classified_as_its_array():
    X, y = table(2500, 70)
    frame, names = pd.DataFrame(X).add_prefix("m"), np.array(["b", "a", "c"], object)[y]
    model = fit(frame, names, divisor="n")
    expected = LinearDiscriminantAnalysis(solver="lsqr").fit(X, names)
    np.testing.assert_allclose(model.predict_proba(frame), expected.predict_proba(X), atol=1e-9)
    assert model.predict(frame.iloc[:, ::-1]).tolist() == expected.predict(X).tolist()


def test_copies_in_an_array_shrink_the_fitted_model_as_they_do_the_validated_one():
    X, y = (np.repeat(each, 5, axis=0) for each in table(24, 10, 2))
    validated = results_of(X, y).procedure.chosen["shrinkage"]
    assert validated > 0
    assert fit(X, y).parameters["shrinkage"] == pytest.approx(validated)


@pytest.mark.parametrize("options", [{}, {"model": "naive"}, {"reduce": "pca", "components": 3}], ids=str)
def test_validation_copies_the_rows_only_once(options):
    X, y = table(30_000, 80)
    validate(X[::100], y[::100], **options)
    tracemalloc.start()
    try:
        validate(X, y, **options)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 1.5 * X.nbytes


@pytest.mark.parametrize("model", ["lda", "qda", "naive", "nearest-mean", "rda"])
@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1, 1e6), (1e-90, 0)])
def test_groups_are_left_out_side_by_side_as_by_refits(model, unit, offset):
    X, y = table(150, 4)
    groups = np.random.default_rng(0).integers(50, size=150)  # of many sizes, and most hold several classes
    X[groups == groups[0], 1] *= 1e5
    X[:, 3] = X[:, 0] - X[:, 2] + X[:, 3] * ((groups == groups[1]) | (model == "qda"))
    results = results_of(X * unit + offset, y, group=groups, model=model, validation="loo")
    sample = results.sample
    refit = results.procedure.classifier.leave_groups_out(sample)[1]
    assert 0 < refit.mean() < 0.25
    for group in np.unique(sample.groups):
        own = sample.groups == group
        expected = posteriors(results.procedure.refit(sample.subset(~own)).scores(sample.values[own]))
        np.testing.assert_allclose(posteriors(results.held_out_scores[:, own]), expected, atol=1e-6)


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize(("penalty", "divisor"), [(0.3, "n-1"), (40, "n-1"), (40, "n")])
def test_penalized_logistic_folds_side_by_side_have_their_own_standardization(n_classes, penalty, divisor):
    X, y = table(400, 4, n_classes)
    X = np.column_stack([X * [1e-6, 1, 1, 1e5] + [0, 1e6, 0, 0], np.ones(len(X))])
    results = results_of(X, y, model="logistic", penalty=penalty, divisor=divisor, folds=5)
    at_once = results.procedure.classifier.fold_scores(Dealt(results.sample, results.dataset.rows.parts))
    np.testing.assert_allclose(posteriors(at_once), posteriors(refitted(results)), atol=1e-6)
