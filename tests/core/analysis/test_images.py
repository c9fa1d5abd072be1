"""Features as pixels: the layout, the galleries, reconstruction and drawings."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core import Problem
from statpr_core.analysis.images import galleries
from statpr_core.analysis.images.drawing import Handwriting, classify_drawing
from statpr_core.analysis.images.layout import image_layout
from statpr_core.analysis.images.reconstruction import Reconstruction
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results

X, Y = (each[:400] for each in load_digits(return_X_y=True))
SEVEN = [np.array([(0.25, 0.15), (0.75, 0.15), (0.42, 0.9)])]


def opened(rows=X, names=None, **options):
    results = Results(project_from(pd.DataFrame(rows, columns=names), Y, None, **options))
    return results, image_layout(results.dataset.rows)


def test_names_place_the_pixels_in_any_order_and_with_some_left_out():
    kept = np.random.default_rng(0).permutation(40)[:37]
    expected = np.where(np.isin(np.arange(40), kept), X[0, :40], np.nan).reshape(5, 8)
    for pattern in ("pixel_{0}_{1}", "{0}x{1}", "x{1}y{0}"):
        _, layout = opened(X[:, kept], [pattern.format(*divmod(j, 8)) for j in kept])
        np.testing.assert_array_equal(layout.image(X[0, kept]), expected)


@pytest.mark.parametrize("rows", [X[:, :63], X[:, 20:29], X * np.geomspace(1, 1e4, 64)], ids=["63", "9", "scales"])
def test_other_features_are_an_image_only_with_a_width(rows):
    arranged = Results(project_from(rows, Y, None)).dataset.rows
    with pytest.raises(Problem, match="do not form an image"):
        image_layout(arranged)
    np.testing.assert_array_equal(image_layout(arranged, 5).image(rows[0])[1, :4], rows[0, 5:9])


def test_means_and_axes_are_those_of_scikit_learn():
    results, layout = opened()
    (_, means), _, (_, axes) = galleries.means_gallery(results, layout).strips
    np.testing.assert_allclose(means[3].shades(layout), X[Y == 3].mean(axis=0).reshape(8, 8) / 16)
    expected = LinearDiscriminantAnalysis().fit(X, Y).scalings_[:, 0] * (X - results.sample.means[Y]).std(axis=0)
    assert abs(np.corrcoef(axes[0].values, expected)[0, 1]) == pytest.approx(1)
    assert not axes[0].values[np.ptp(X, axis=0) == 0].any()
    strips = galleries.eigenvector_gallery(results, layout).strips
    for (_, tiles), rows in ((strips[0], X), (strips[8], X[Y == 7])):
        pca = PCA(3, svd_solver="full").fit(rows)
        assert abs(tiles[2].values @ pca.components_[2]) == pytest.approx(1)
        assert tiles[2].caption == f"{pca.explained_variance_ratio_[2]:.0%}"


def test_reconstruction_is_that_of_scikit_learn_and_ends_at_the_row():
    found, pca = Reconstruction(*opened()), PCA(5, svd_solver="full").fit(X)
    _, (_, again), (_, in_classes) = found.gallery(5, np.array([17])).strips
    np.testing.assert_allclose(again[0].values, pca.inverse_transform(pca.transform(X[[17]]))[0], atol=1e-9)
    assert found.share(5) == pytest.approx(pca.explained_variance_ratio_.sum())
    assert [tile.is_marked for tile in in_classes] == [k == Y[17] for k in range(10)]
    np.testing.assert_allclose(found.gallery(64, np.array([17])).strips[1][1][0].values, X[17], atol=1e-8)


def test_every_subspace_that_holds_the_whole_row_is_marked():
    rows = np.random.default_rng(0).normal(size=(len(Y), 4))
    results = Results(project_from(rows, Y, None))
    _, _, (_, in_classes) = (
        Reconstruction(results, image_layout(results.dataset.rows, 2)).gallery(4, np.array([0])).strips
    )
    assert [tile.is_marked for tile in in_classes] == [True] * 10


@pytest.mark.parametrize("validation", ["kfold", "holdout"])
def test_the_mistakes_are_the_held_out_ones(validation):
    results, layout = opened(model="nearest-mean", validation=validation)
    tiles, confusion = galleries.mistakes_gallery(results, layout).tiles, np.diag(results.held_out.confusion.diagonal())
    for tile in tiles:
        actual, decided = map(int, tile.caption.split(" → "))
        confusion[actual, decided] += 1
        assert (actual, tile.values.tolist()) == (Y[tile.position], X[tile.position].tolist())
    assert tiles
    np.testing.assert_array_equal(confusion, results.held_out.confusion)


def test_a_drawing_is_made_like_the_rows_wherever_and_however_large_it_is():
    _, layout = opened()
    hand = Handwriting.of(X, layout)
    row = hand.row(SEVEN)
    assert set(row) <= set(range(17))
    assert row.sum() == pytest.approx(np.median(X.sum(axis=1)), abs=4)
    assert row.reshape(8, 8).any(axis=1).all()
    np.testing.assert_array_equal(hand.row([0.25 * SEVEN[0] + [0.5, 0.1]]), row)
    for odd in ([[0.5, 0.5]], [[0.1, 0.5], [0.9, 0.5]]):
        assert np.isfinite(hand.row([np.array(odd)])).all()


def test_a_drawing_follows_dark_ink_on_another_scale():
    found = classify_drawing(*opened(1 - X / 16, model="knn", space="raw"), SEVEN)
    assert (found.decided, found.row[0], found.values.sum()) == ("7", 1, pytest.approx(1))
