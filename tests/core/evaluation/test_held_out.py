"""Held-out scores against refitting by brute force."""

import numpy as np
import pytest

from statpr_core import fit, validate
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.settings import SPACES
from tests.core.datasets import GAUSSIAN_MODELS, analysed, blobs, textbook_posteriors


def splits(results):
    rows = results.dataset.rows
    parts = np.arange(len(rows)) if not rows.splitter.has_folds else rows.parts
    return [parts == part for part in np.unique(parts)]


@pytest.mark.parametrize(("divisor", "ddof"), [("n-1", 1), ("n", 0)])
@pytest.mark.parametrize("validation", ["loo", "kfold"])
@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
def test_cross_validation_equals_refitting(model, validation, divisor, ddof):
    X, y = blobs((7, 8, 10))
    for space in SPACES:
        results = analysed(
            X * [1, 5, 0.2], y, model=model, space=space, validation=validation, divisor=divisor, folds=4
        )
        values, labels, found = (
            results.dataset.values,
            results.dataset.rows.labels,
            posteriors(results.held_out_scores).T,
        )
        for held in splits(results):
            rest = values[~held], labels[~held]
            assert np.allclose(
                found[held], textbook_posteriors(*rest, values[held], results.priors, model, space, ddof)
            )


def _with_a_lone_value():
    X, y = blobs((8, 8, 8))
    return np.column_stack([X, np.arange(24) == 5]), y


def _determined_but_for_one_row():
    X, y = blobs((8, 8, 8))
    return np.column_stack([X, X.sum(1) + (np.arange(24) == 5)]), y


@pytest.mark.parametrize("model", ["lda", "qda", "naive"])
@pytest.mark.parametrize(
    "data",
    [blobs((4, 5, 9)), blobs((2, 2, 2)), blobs((4, 4, 4), 9), _with_a_lone_value(), _determined_but_for_one_row()],
    ids=["barely enough", "pairs", "barely pooled", "lone value", "determined"],
)
def test_leave_one_out_is_exact_where_a_row_holds_up_a_covariance(model, data):
    options = {"model": model, "priors": "equal", "shrinkage": None if model == "naive" else 0}
    results = analysed(*data, validation="loo", **options)
    X, y, found = results.dataset.values, results.dataset.rows.labels, posteriors(results.held_out_scores).T
    for held in splits(results):
        refitted = fit(X[~held], y[~held], **options)
        assert np.allclose(found[held], refitted.predict_proba(X[held]), atol=1e-6)


@pytest.mark.parametrize("validation", ["loo", "kfold"])
def test_missing_cells_are_filled_from_each_folds_training_rows(validation):
    X, y = blobs((9, 9, 9))
    X[[0, 4, 11, 20], [0, 1, 1, 2]] = np.nan
    results = analysed(X, y, fill_missing=True, validation=validation, folds=3)
    rows, found = results.dataset.rows, posteriors(results.held_out_scores).T
    X, y = X[rows.positions], y[rows.positions]
    for held in splits(results):
        filled = np.where(np.isnan(X), np.nanmean(X[~held], axis=0), X)
        assert np.allclose(
            found[held], textbook_posteriors(filled[~held], y[~held], filled[held], results.priors, "lda")
        )


def test_folds_are_stratified_and_seeded():
    X, y = blobs()
    rows, other = (analysed(X, y, seed=seed).dataset.rows for seed in (0, 1))
    sizes = np.diff(rows.edges)
    assert np.ptp(sizes, axis=1).max() <= 1
    assert np.ptp(sizes.sum(0)) <= 1
    assert (analysed(X, y).dataset.rows.positions == rows.positions).all()
    assert (other.positions != rows.positions).any()


def test_a_hold_out_and_a_test_set_never_train():
    results = analysed(*blobs(), model="qda", validation="holdout")
    X, y, held = results.dataset.values, results.dataset.rows.labels, results.dataset.rows.parts == 1
    expected = textbook_posteriors(X[~held], y[~held], X[held], np.bincount(y[~held]) / (~held).sum(), "qda")
    assert np.allclose(posteriors(results.held_out_scores).T[held], expected)
    tested = validate(X[~held], y[~held], test=(X[held], y[held]), model="qda")
    assert tested.accuracy == results.held_out.accuracy == (expected.argmax(1) == y[held]).mean()


@pytest.mark.parametrize("validation", ["kfold", "holdout"])
def test_the_names_of_the_classes_do_not_change_the_folds(validation):
    random = np.random.default_rng(0)
    X, y = random.normal(size=(61, 2)), random.integers(3, size=61)
    forwards, backwards = (validate(X, labels, model="qda", validation=validation).confusion for labels in (y, 2 - y))
    assert forwards.tolist() == backwards[::-1, ::-1].tolist()


@pytest.mark.parametrize(
    ("sizes", "typed", "folds"), [((6, 6), None, 6), ((7, 3, 5), None, 7), ((2, 2), None, 4), ((6, 6), 10, 10)]
)
def test_by_default_there_are_no_more_folds_than_the_largest_class_has_rows(sizes, typed, folds):
    X, y = blobs(sizes)
    assert validate(X, y, folds=typed).method == f"Held out ({folds}-fold)"
    scans = validate(np.vstack([X, X + 0.01]), np.tile(y, 2), groups=np.tile(np.arange(len(y)), 2), folds=typed)
    assert scans.method == f"Held out ({folds}-fold)"


@pytest.mark.parametrize("model", ["lda", "qda", "nearest-mean"])
def test_small_classes_of_wide_noise_score_as_chance_does(model):
    tables = np.random.default_rng(0).normal(size=(20, 8, 300))
    assert 0.35 < np.mean([validate(X, np.arange(8) % 2, model=model).accuracy for X in tables]) < 0.65
