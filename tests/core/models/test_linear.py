"""Logistic regression, least squares and the perceptron, against scikit-learn, R and plain loops."""

import numpy as np
import pytest
from scipy.stats import norm
from sklearn.linear_model import LinearRegression, LogisticRegression

from statpr_core import fit, validate
from statpr_core.analysis.true_error import Truth
from statpr_core.edits import shape_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers import logistic_newton, tuning
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.tuning import seeded_order
from statpr_core.models.decision_rule import posteriors
from statpr_core.storage.examples import example
from statpr_core.working.boundary import fitted_boundary
from tests.core.datasets import analysed, awkward, blobs, bundled

MODELS = ("logistic", "least-squares", "perceptron")


def standardized(X):
    return (X - X.mean(0)) / X.std(0, ddof=1)


def codes(results):
    return [note.code for note in results.notes]


@pytest.fixture(params=["direct", "conjugate gradients", "one after the other"])
def each_solver(request, monkeypatch):
    monkeypatch.setattr(logistic_newton, "FEW_COEFFICIENTS", 1000 * (request.param == "direct"))
    monkeypatch.setattr(logistic_newton, "MOST_DIRECT", 1000 * (request.param != "conjugate gradients"))
    monkeypatch.setattr(logistic_newton, "CHEAP_HESSIAN", 0)


@pytest.mark.parametrize(
    ("counts", "width", "penalty"),
    [((60, 45), 3, 0), ((60, 45, 70), 3, 0), ((60, 45), 3, 2.5), ((60, 45, 70), 3, 2.5), ((6, 7, 8), 60, 4)],
)
def test_logistic_equals_scikit_learn(counts, width, penalty, each_solver):
    X, y = blobs(counts, width, apart=0.5)
    theirs = LogisticRegression(C=1 / (penalty or 1e-12), solver="newton-cg", tol=1e-10).fit(standardized(X), y)
    ours = fit(X, y, model="logistic", penalty=penalty or "auto")
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(standardized(X)), atol=1e-6)
    assert not ours.notes


def test_many_classes_have_the_same_hessians_by_either_sum():
    X, y = blobs((20,) * 12, 2, apart=0.3)
    subsets = 1.0 * (np.arange(len(y)) % 3 != np.arange(3)[:, None])
    likelihood = logistic_newton.Likelihood(np.vstack([np.ones(len(y)), X.T]), y, subsets)
    point = likelihood.at(np.random.default_rng(0).normal(size=(3, 11, 3)))
    np.testing.assert_allclose(likelihood._products_by_class(point), likelihood._products_by_pair(point), atol=1e-9)
    theirs = LogisticRegression(C=1e12, solver="newton-cg", tol=1e-10).fit(standardized(X), y)
    ours = fit(X, y, model="logistic", penalty=0)
    np.testing.assert_allclose(ours.predict_proba(X), theirs.predict_proba(standardized(X)), atol=1e-6)


def test_many_rows_reach_the_same_maximum_or_find_that_there_is_none():
    X, y = blobs((2000, 2500, 1500), apart=0.5)
    theirs = LogisticRegression(C=1e12, solver="newton-cg", tol=1e-10).fit(X, y)
    np.testing.assert_allclose(fit(X, y, model="logistic").predict_proba(X), theirs.predict_proba(X), atol=1e-6)
    assert "separable" in fit(np.column_stack([X, np.arange(6000) < 9]), y, model="logistic", penalty=0).notes[0]


def test_priors_shift_the_log_odds():
    X, y = blobs((60, 20), apart=0.5)
    own, equal = (fit(X, y, model="logistic", priors=priors).predict_proba(X) for priors in ("sample", "equal"))
    np.testing.assert_allclose(equal[:, 1] / equal[:, 0], 3 * own[:, 1] / own[:, 0])


@pytest.mark.parametrize("kind", ["wholly", "one class of three", "one level"])
def test_separable_classes_get_a_penalty_and_a_note(kind, each_solver):
    X, y = bundled("iris") if kind == "one class of three" else blobs((50, 50), apart=9 if kind == "wholly" else 0.5)
    if kind == "one level":
        X = np.column_stack([X, np.arange(100) < 4])
    automatic, typed = analysed(X, y, model="logistic"), analysed(X, y, model="logistic", penalty=0)
    assert automatic.procedure.chosen["penalty"] >= 0.01
    assert typed.procedure.chosen["penalty"] == 0
    assert all("separable" in str(each.procedure.notes[0]) for each in (automatic, typed))
    assert np.isfinite(typed.scores).all()


@pytest.mark.parametrize("kind", ["far class", "half a class", "neither"])
@pytest.mark.parametrize(("rows", "width"), [(2500, 8), (700, 100)])
def test_partial_separation_is_found_among_many_rows(rows, width, kind):
    X, y = blobs((rows,) * 3, width, apart=0.05)
    if kind == "far class":
        X[y == 0, 0] += 1e4
    if kind == "half a class":
        X[:, 0] = (y == 0) * X[:, 0].clip(0)
    assert ("separable" in " ".join(fit(X, y, model="logistic", penalty=0).notes)) == (kind != "neither")


def test_one_row_on_the_wrong_side_or_far_away_is_no_separation():
    X, y = np.r_[np.linspace(-3, -0.1, 30), 0.2, np.linspace(0.1, 3, 30), 1e4][:, None], np.arange(62) > 30
    assert not fit(X, y, model="logistic").notes


@pytest.mark.parametrize("seed", range(12))
def test_a_far_row_in_a_feature_of_noise_is_no_separation(seed):
    X, y = np.random.default_rng(seed).normal(size=(120, 2)), np.arange(120) % 2
    X[0, 0] = 10.0 ** (3 + seed % 3)
    assert not fit(X, y, model="logistic").notes


def test_the_folds_inherit_the_decision_and_choose_their_own_amount():
    X, y = blobs((15, 15), 6, apart=0.2)
    few = analysed(X, y, model="logistic")
    folds = [few.procedure.refit(few.dataset.sample_of(1 + i)).chosen["penalty"] for i in range(10)]
    assert "few for the features" in str(few.notes[0])
    assert min(folds) > 0
    assert len(set(folds)) > 1
    enough = analysed(*blobs((18, 18), 6, apart=0.2), model="logistic")  # and each fold alone would have too few
    assert {enough.procedure.refit(enough.dataset.sample_of(1 + i)).chosen["penalty"] for i in range(10)} == {0}


def test_the_inner_folds_keep_groups_whole():
    X, y = blobs((10, 10), 8)
    sample = analysed(np.repeat(X, 3, axis=0), np.repeat(y, 3)).sample
    folds = tuning.inner_folds(sample)
    assert len(set(zip(sample.groups, folds, strict=True))) == 20
    assert np.bincount(folds).tolist() == [12] * 5


@pytest.mark.parametrize(("rows", "width", "apart"), [(30, 5, 1.5), (30, 6, 0), (30, 2, 3.6)])
def test_the_held_out_error_is_honest_where_the_rule_switches(rows, width, apart):
    """At the last size with enough rows, the first with too few, and where about half the samples are separable."""
    random, y, gaps = np.random.default_rng(0), np.arange(rows) % 2, []
    for _ in range(20):
        X = random.normal(size=(rows, width)) + np.outer(y, np.eye(width)[0]) * apart
        results = analysed(X, y, model="logistic", folds=5)
        form = results.procedure.classifier.as_linear
        w, b = np.diff(form.weights, axis=0)[0], np.diff(form.constants)[0]
        true = norm.cdf(np.array([-b, b + apart * w[0]]) / np.linalg.norm(w)).mean()
        gaps.append(results.held_out.accuracy - true)
    assert abs(np.mean(gaps)) < 0.05


def test_a_drag_starts_warm_and_leaves_no_trace(monkeypatch):
    X, y = blobs((200, 200, 200), 2)
    rest = analysed(X, y, model="logistic")
    cold, steps, step = rest.held_out_scores, [], logistic_newton.Likelihood._solver
    monkeypatch.setattr(logistic_newton.Likelihood, "_solver", lambda *given: steps.append(1) or step(*given))
    draft = Results(rest.project, draft=True, cache=rest.cache)
    np.testing.assert_allclose(posteriors(draft.held_out_scores), posteriors(cold), atol=2e-3)
    assert len(steps) <= 4  # for the model on show and all ten folds
    assert np.array_equal(Results(rest.project, cache=rest.cache).held_out_scores, cold)


@pytest.mark.parametrize(("counts", "width"), [((14, 19, 23), 3), ((6, 7, 8), 60), ((5, 5, 5), 8)])
@pytest.mark.parametrize("priors", ["sample", "equal"])
def test_least_squares_equals_a_regression_on_indicators(counts, width, priors):
    X, y = blobs(counts, width)
    new, weights = X + np.random.default_rng(1).normal(size=X.shape), 1 / np.bincount(y)[y]
    theirs = LinearRegression().fit(standardized(X), np.eye(3)[y], weights if priors == "equal" else None)
    ours = analysed(X, y, model="least-squares", priors=priors).procedure.scores(new)
    np.testing.assert_allclose(ours.T, theirs.predict((new - X.mean(0)) / X.std(0, ddof=1)), atol=1e-8)


@pytest.mark.parametrize("model", ["logistic", "least-squares"])
def test_a_drags_folds_side_by_side_equal_those_one_by_one(model):
    rest = analysed(*blobs((40, 55, 70), apart=0.5), model=model, priors="equal")
    together = rest.procedure.classifier.fold_scores(Dealt(rest.sample, rest.dataset.rows.parts, is_draft=True))
    np.testing.assert_allclose(posteriors(together), posteriors(rest.held_out_scores), atol=2e-3)


@pytest.mark.parametrize("seed", range(10))
def test_a_drags_held_out_decisions_are_within_a_row_of_those_on_release(seed):
    random = np.random.default_rng(seed)
    y = np.repeat(np.arange(2 + seed % 3), random.integers(40, 150, 2 + seed % 3))
    results = analysed(random.normal(size=(len(y), 2)) + random.normal(size=(4, 2))[y], y, model="logistic")
    frames, step = [results.held_out_scores], random.normal(size=2) / 10
    for _ in range(3):
        moved = shape_edits.with_mean(results.dataset, 0, results.dataset.means[0] + step)
        results = Results(moved, draft=True, cache=results.cache)
        frames.append(results.held_out_scores)
    released = Results(results.project).held_out_scores
    assert (frames[-1].argmax(axis=0) != released.argmax(axis=0)).sum() <= 1


def test_far_off_rows_drag_the_least_squares_boundary_and_not_the_logistic_one():
    random, y = np.random.default_rng(0), np.repeat([0, 1, 1], [100, 100, 30])
    X = random.normal(size=(230, 2)) + np.repeat([[0, 0], [3, 0], [25, 0]], [100, 100, 30], axis=0)

    def crossing(model, rows):
        _, b, c = fitted_boundary(analysed(X[:rows], y[:rows], model=model)).coefficients
        return -c / b[0]

    assert crossing("logistic", 230) == pytest.approx(crossing("logistic", 200), abs=1e-6)
    assert abs(crossing("least-squares", 230) - crossing("least-squares", 200)) > 0.3


def test_least_squares_masks_the_middle_of_three_classes_in_a_row():
    y = np.arange(600) % 3
    X = np.random.default_rng(0).normal(size=(600, 2)) + 4 * y[:, None]
    recalls = {model: validate(X, y, model=model, folds=3).confusion[1, 1] / 200 for model in MODELS}
    assert recalls["least-squares"] < 0.4
    assert min(recalls["logistic"], recalls["perceptron"]) > 0.95


def test_the_perceptron_is_the_mean_of_the_textbook_loop():
    results = analysed(*blobs((30, 40), apart=0.6), model="perceptron", epochs=7)
    sample, w, total = results.sample, np.zeros(4), np.zeros(4)
    rows, signs = np.column_stack([np.ones(70), standardized(sample.values)]), 2 * sample.labels - 1
    for i in np.tile(seeded_order(sample), 7):
        w = w + signs[i] * rows[i] * (signs[i] * rows[i] @ w <= 0)
        total += w
    np.testing.assert_allclose(np.diff(results.procedure.scores(sample.values), axis=0)[0], rows @ total / 490)


@pytest.mark.parametrize("model", MODELS)
def test_units_and_columns_with_nothing_to_add_change_nothing(model):
    plain = analysed(*blobs(), model=model)
    for name in ("constant", "determined", "offset"):
        results = analysed(*awkward()[name], model=model)
        np.testing.assert_allclose(posteriors(results.scores), posteriors(plain.scores), atol=1e-4)
        assert name in codes(results) or name == "offset"


@pytest.mark.parametrize("model", MODELS)
def test_awkward_tables(model):
    for X, y in awkward().values():
        results = analysed(X, y, model=model, folds=3)
        assert not np.isnan(results.held_out_scores).any()
        assert results.held_out.total == len(X)


@pytest.mark.parametrize("model", MODELS)
def test_the_true_error_is_integrated(model):
    results = Results(with_options(example("crossed"), model=model))
    random, wrong = np.random.default_rng(0), []
    for k, distribution in enumerate(results.dataset.distributions):
        wrong.append(np.mean(results.procedure.scores(distribution.draw(100_000, random)).argmax(axis=0) != k))
    error = Truth.of(results).true_error
    assert error.standard_error is None
    assert error.value == pytest.approx(results.priors @ wrong, abs=0.004)


def test_least_squares_fits_where_only_a_class_of_next_to_no_prior_spreads():
    X, y = np.array([[0.0], [0], [2], [2]]), [0, 0, 1, 1]
    assert fit(X, y, model="least-squares", priors={0: 1, 1: 1e-300}).predict(X[:2]).tolist() == [0, 0]
