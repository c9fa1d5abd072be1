"""Shrinkage with few rows: the rule, the amount, and whether the folds then describe the model on show."""

import numpy as np
import pytest
from scipy import stats
from sklearn.covariance import ledoit_wolf_shrinkage
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split

from statpr_core import fit, validate
from statpr_core.export.json_summary import summary
from statpr_core.maths.covariance_factor import LowRankFactor
from statpr_core.models.classifiers.covariances import SHARP
from statpr_core.models.decision_rule import posteriors
from tests.core.datasets import analysed, blobs, scatters


def shrunk_posteriors(X, y, new, priors, model, amount=None):
    """N × K, from scikit-learn's amount and scipy's densities."""
    classes, logs = np.unique(y), []
    residuals = X - np.array([X[y == k].mean(0) for k in classes])[y]
    for k in classes:
        own = residuals[y == k] if model == "qda" else residuals
        covariance = own.T @ own / (len(own) - (1 if model == "qda" else len(classes)))
        weight = amount or max(ledoit_wolf_shrinkage(own / own.std(0)), 1 / len(own))
        covariance = (1 - weight) * covariance + weight * np.diag(covariance.diagonal())
        logs.append(np.atleast_1d(stats.multivariate_normal(X[y == k].mean(0), covariance).logpdf(new)))
    return posteriors(np.array(logs) + np.log(priors)[:, None]).T


@pytest.mark.parametrize(
    ("model", "counts", "is_on"),
    [
        ("lda", (12, 13), True),  # ν = 23, and 3d − 6 = 24
        ("lda", (13, 13), False),
        ("fisher", (12, 13), True),
        ("qda", (24, 200), True),
        ("qda", (25, 200), False),
        ("qda", (1, 25, 200), False),
    ],
)
def test_the_rule_switches_where_it_should(model, counts, is_on):
    X, y = blobs(counts, 10)
    left_out = np.column_stack([X, np.ones(len(X)), X[:, 0] + X[:, 1]])
    for rows in (X, left_out):
        assert ("shrinkage" in " ".join(fit(rows, y, model=model).notes)) == is_on


@pytest.mark.parametrize("validation", ["kfold", "loo"])
@pytest.mark.parametrize("amount", [None, 0.3])
@pytest.mark.parametrize(
    ("model", "counts"), [("lda", (7, 8, 9)), ("lda", (4, 4)), ("fisher", (9, 9)), ("qda", (6, 14, 60))]
)
def test_every_fold_learns_its_own_amount(model, counts, amount, validation):
    X, y = blobs(counts, 10)
    results = analysed(X * np.logspace(-1, 2, 10), y, model=model, shrinkage=amount, validation=validation)
    X, rows = results.dataset.values, results.dataset.rows
    y, folds = rows.labels, rows.parts if validation == "kfold" else np.arange(len(X))
    assert np.allclose(posteriors(results.scores).T, shrunk_posteriors(X, y, X, results.priors, model, amount))
    for held in (folds == fold for fold in np.unique(folds)):
        expected = shrunk_posteriors(X[~held], y[~held], X[held], results.priors, model, amount)
        assert np.allclose(posteriors(results.held_out_scores).T[held], expected)


def test_folds_do_not_shrink_when_the_model_on_show_does_not():
    X, y = blobs((13, 13), 10)
    assert np.array_equal(analysed(X, y).held_out_scores, analysed(X, y, shrinkage=0).held_out_scores)


def test_a_fold_that_is_singular_on_its_own_is_reported():
    X, y = blobs((30, 30))
    X[y == 0, 0] = np.arange(30) == 4
    assert "shrinkage" not in " ".join(fit(X, y, model="qda").notes)
    assert "model on show has not: 1." in " ".join(validate(X, y, model="qda").notes)


def test_the_tables_stay_unshrunk():
    X, y = blobs((8, 8, 8), 10)
    found, (within, between) = summary(analysed(X, y)), scatters(X, y)
    assert found["parameters"]["shrinkage"] > 0
    assert found["fisher"]["wilks_lambda"] == pytest.approx(np.linalg.det(within) / np.linalg.det(within + between))


def test_the_shrinkage_of_rda_is_its_own():
    results = analysed(*blobs(), model="rda", shrinkage=0.7)
    as_lda = results.with_model(type(results.project.model)("lda", parameters=results.project.model.parameters))
    assert as_lda.procedure.classifier.chosen == {"shrinkage": 0}


@pytest.mark.parametrize("rows", [30, 34, 85, 86])
def test_the_claim_is_what_new_rows_deliver(rows):
    X, y = load_breast_cancer(return_X_y=True)
    draws = []
    for seed in range(15):
        a, b, u, v = train_test_split(X, y, train_size=rows, stratify=y, random_state=seed)
        draws.append([validate(a, u).accuracy, np.mean(fit(a, u).predict(b) == v)])
    claimed, delivered = np.mean(draws, axis=0)
    assert claimed == pytest.approx(delivered, abs=0.03)
    assert delivered > 0.9


@pytest.mark.parametrize("amount", [None, 0.4])
def test_small_classes_of_many_features_take_no_matrix_each(amount):
    random, y = np.random.default_rng(0), np.arange(300) % 4
    X, new = random.normal(size=(300, 210)) + 0.05 * y[:, None], random.normal(size=(20, 210))
    options = {"model": "qda", "shrinkage": amount}
    expected = shrunk_posteriors(X, y, new, [0.25] * 4, "qda", amount)
    assert np.allclose(fit(X, y, **options).predict_proba(new), expected)
    assert all(isinstance(each, LowRankFactor) for each in analysed(X, y, **options).procedure.classifier.factors)


@pytest.mark.parametrize("amount", [None, 0.4])
def test_a_column_that_two_classes_share_as_a_constant_favours_neither(amount):
    """The first class has a full matrix, and the second stays in the span of its rows."""
    random, y = np.random.default_rng(0), np.repeat([0, 1, 2], [150, 60, 60])
    X = np.column_stack([random.normal(size=(270, 210)), y == 2])
    first, second, _ = analysed(X, y, model="qda", shrinkage=amount).procedure.classifier.factors
    step, variance = np.eye(1, 211, 210), (SHARP * X[:, -1].std()) ** 2
    assert [np.square(each.whiten(step)).sum() for each in (first, second)] == pytest.approx([1 / variance] * 2)
