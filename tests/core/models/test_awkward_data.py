"""What the Gaussian models do with data that breaks the textbook formulas."""

import numpy as np
import pytest
from sklearn.covariance import ledoit_wolf_shrinkage

from statpr_core import Problem, fit, validate
from statpr_core.evaluation.planes import fisher_plane, pca_plane, space_plane
from statpr_core.maths.covariance_factor import ledoit_wolf
from statpr_core.state.settings import SPACES
from tests.core.datasets import GAUSSIAN_MODELS, analysed, awkward, blobs, scatters


def covariance_of(factor, width):
    root = factor.projected_root(np.eye(width))
    assert np.allclose(factor.whiten(root.T) @ factor.whiten(root.T).T, np.eye(width))
    assert factor.log_det == pytest.approx(np.linalg.slogdet(root @ root.T)[1])
    return root @ root.T


@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
@pytest.mark.parametrize(("name", "column"), [("constant", "x1"), ("determined", "x3")])
def test_a_column_with_nothing_to_add_is_left_out_and_named(model, name, column):
    (X, y), plain = awkward()[name], blobs()[0]
    fitted = fit(X, y, model=model)
    assert np.allclose(fitted.predict_proba(X), fit(plain, y, model=model).predict_proba(plain))
    assert [note for note in fitted.notes if column in note]
    assert np.allclose(np.cov(analysed(X, y).transforms.whitened(X).T), np.eye(3))


@pytest.mark.parametrize("model", ["lda", "qda", "naive", "fisher"])
def test_a_column_constant_within_each_class_separates_them(model):
    assert validate(*awkward()["sharp"], model=model).accuracy == 1


@pytest.mark.parametrize(
    ("name", "model", "word"),
    [
        ("flat", "qda", "shrinkage"),
        ("small class", "qda", "shrinkage"),
        ("wide", "lda", "shrinkage"),
        ("one row", "qda", "pooled"),
    ],
)
def test_a_note_says_what_was_mended(name, model, word):
    notes = " ".join(fit(*awkward()[name], model=model).notes)
    assert word in notes
    assert name == "wide" or "“0”" in notes


def test_a_class_of_one_row_borrows_the_pooled_covariance():
    X, y = awkward()["one row"]
    factor = analysed(X, y, model="qda").procedure.classifier.factors[0]
    assert np.allclose(covariance_of(factor, 3), scatters(X, y)[0] / 38)


@pytest.mark.parametrize("shape", [(8, 30), (40, 5), (20, 20)])
def test_ledoit_wolf_matches_scikit_learn(shape):
    rows = np.random.default_rng(0).normal(size=shape) * np.arange(1, shape[1] + 1)
    assert ledoit_wolf(rows - rows.mean(0)) == pytest.approx(ledoit_wolf_shrinkage(rows))


def test_wide_data_is_shrunk_towards_the_pooled_variances():
    X, y = awkward()["wide"]
    pooled = scatters(X, y)[0] / 18
    residuals = X - np.array([X[y == k].mean(0) for k in range(3)])[y]
    amount = ledoit_wolf_shrinkage(residuals / np.sqrt(pooled.diagonal()))
    results = analysed(X, y)
    expected = (1 - amount) * pooled + amount * np.diag(pooled.diagonal())
    assert np.allclose(covariance_of(results.procedure.classifier.factors[0], 60), expected)
    assert f"{amount:.3g}" in str(results.notes[0])


@pytest.mark.parametrize("model", ["lda", "qda"])
def test_fifty_rows_of_five_thousand_features(model):
    generator, y = np.random.default_rng(0), np.arange(50) % 2
    noise = generator.normal(size=(50, 5000))
    assert validate(noise, y, model=model, folds=5).accuracy < 0.72
    assert validate(noise + 0.6 * y[:, None], y, model=model, folds=5).accuracy > 0.95


@pytest.mark.parametrize("name", awkward())
def test_every_model_and_plane_copes(name):
    X, y = awkward()[name]
    for model in GAUSSIAN_MODELS:
        for space in ("raw", "whitened") if model in ("naive", "nearest-mean") else ("raw",):
            results = analysed(X, y, model=model, space=space, folds=3)
            assert not np.isnan(results.held_out_scores).any()
            assert results.held_out.total == len(X)
    for plane in (fisher_plane(results), pca_plane(results), *(space_plane(results, space) for space in SPACES)):
        assert np.allclose(plane.project @ plane.embed, np.eye(len(plane.project)), atol=1e-4)


def test_one_class_transforms_but_does_not_classify():
    X, y = blobs((20,))
    assert np.allclose(np.cov(analysed(X, y).transforms.whitened(X).T), np.eye(3))
    with pytest.raises(Problem, match="two classes"):
        fit(X, y)


@pytest.mark.parametrize("repeats", [1, 4])
@pytest.mark.parametrize("wrap", [np.array, list])
def test_a_class_that_is_flat_along_a_rotated_axis_is_seen_to_be_flat(repeats, wrap):
    X, y = np.array([[0.1, 0], [0, 0.1], [0, 0]] * repeats), [0, 0, 1] * repeats
    fitted = fit(X, wrap(y), model="naive", space="whitened")
    assert fitted.predict(X).tolist() == y
    assert any("Constant within each class" in note for note in fitted.notes)
