"""Fisher by hand, and the evidence that a projection is right."""

import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis as LDA
from sklearn.pipeline import make_pipeline

from statpr_core import fit
from statpr_core.evaluation.planes import fisher_plane, space_plane
from statpr_core.state.settings import SPACES
from statpr_core.working.direction import ClassPair
from statpr_core.working.projection_checks import held_out_views, permutation_test
from statpr_core.working.separation import criterion, loadings, rank_among_random, ranked_pairs, share_kept
from statpr_core.working.turning import turn_to_fisher
from statpr_core.working.whitening_steps import WhiteningSteps, correlations, scree, step_tables
from tests.core.datasets import analysed, awkward, blobs, bundled, scatters


def textbook_j(X, y):
    return np.trace(np.linalg.solve(*scatters(X, y)))


@pytest.mark.parametrize("seed", range(5))
def test_no_direction_beats_fishers(seed):
    X, y = blobs((20, 35), 2, seed)
    results = analysed(X, y)
    pair = ClassPair(results, space_plane(results, "raw"))
    best = pair.at(pair.named["fisher"])
    assert pair.curve(2000)[1].max() == pytest.approx(best.j, rel=1e-12)
    assert best.j * 20 * 35 / 55 == pytest.approx(results.fisher.eigenvalues[0])
    new = np.random.default_rng(seed).normal(size=(500, 2)) * 3
    assert ((new @ best.w < best.threshold) == fit(X, y).predict(new)).all()
    assert abs(pair.at(pair.named["principal"]).w @ PCA(1).fit(X).components_[0]) == pytest.approx(1)


def test_any_direction_matches_the_projected_rows():
    X, y = bundled("iris")
    results = analysed(X, y)
    pair = ClassPair(results, space_plane(results, "raw", (1, 3)), 1, 2)
    along = [X[y == k][:, [1, 3]] @ [np.cos(0.7), np.sin(0.7)] for k in (1, 2)]
    at, (edges, counts) = pair.at(0.7), pair.histograms(0.7, 11)
    assert at.between == pytest.approx((along[0].mean() - along[1].mean()) ** 2)
    assert at.within == pytest.approx(50 * (along[0].var() + along[1].var()))
    assert at.j == pytest.approx(at.between / at.within)
    assert counts.tolist() == [np.histogram(t, 11, (np.min(along), np.max(along)))[0].tolist() for t in along]
    assert (edges[0], edges[-1]) == pytest.approx((np.min(along), np.max(along)))


def test_j_of_any_projection_and_the_ranking_of_pairs():
    X, y = bundled("wine")
    results, W = analysed(X, y), np.random.default_rng(0).normal(size=(2, 13))
    assert criterion(results, W) == pytest.approx(textbook_j(X @ W.T, y))
    assert share_kept(results, results.fisher.axes[:1]) == pytest.approx(9.082 / (9.082 + 4.128), abs=1e-4)
    ranked = ranked_pairs(results, 100)
    assert len(ranked.pairs) == 78
    assert ranked.j == pytest.approx([textbook_j(X[:, pair], y) for pair in ranked.pairs])
    assert (np.diff(ranked.j) <= 0).all()
    assert rank_among_random(results, results.fisher.axes).rank == 1
    assert rank_among_random(results, np.eye(13)[[2, 4]]).rank > 900


def test_held_out_accuracy_refits_each_projection_inside_the_folds():
    X, y = blobs((30, 30, 30, 30), 6, apart=0.6)
    results = analysed(X * [9, 1, 1, 5, 1, 1], y, folds=4, priors="equal")
    X, y, parts = results.dataset.values, results.dataset.rows.labels, results.dataset.rows.parts
    right = dict.fromkeys(("fisher", "full", "pca"), 0)
    for fold in range(4):
        for view, first in {"fisher": [LDA(n_components=2)], "full": [], "pca": [PCA(2)]}.items():
            model = make_pipeline(*first, LDA(priors=[0.25] * 4)).fit(X[parts != fold], y[parts != fold])
            right[view] += (model.predict(X[parts == fold]) == y[parts == fold]).sum() / 120
    assert held_out_views(results).accuracies == pytest.approx(right)


def test_noise_that_looks_separated_is_exposed():
    noise = analysed(np.random.default_rng(1).normal(size=(40, 35)), np.arange(40) % 2, validation="train", shrinkage=0)
    assert noise.training.accuracy == 1
    assert held_out_views(noise).accuracies["fisher"] < 0.7
    assert permutation_test(noise, count=99).p > 0.05
    assert permutation_test(analysed(*bundled("iris")), count=99).p == 0.01


@pytest.mark.parametrize(("width", "seed"), [(2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (3, 2), (6, 0), (6, 1)])
def test_the_turn_and_the_steps_are_smooth_and_end_where_they_should(width, seed):
    X, y = blobs(width=width, seed=seed)
    X = X * np.arange(1, width + 1) + 4
    results = analysed(X, y)
    turn, steps = turn_to_fisher(results, (1, 0)), WhiteningSteps(results, (1, 0))
    for path, last in ((turn, 1), (steps, 3)):
        planes = [path(share) for share in np.linspace(0, last, 100 * last + 1)]
        pictures = np.array([plane(X) for plane in planes])
        assert np.abs(np.diff(pictures, axis=0)).max() < 0.06 * np.abs(pictures).max()
        assert np.allclose([plane.project @ plane.embed for plane in planes], np.eye(2))
    assert np.allclose(np.abs(turn(1)(X)), np.abs(fisher_plane(results)(X)))
    assert np.allclose(steps(0)(X), X[:, [1, 0]])
    assert np.allclose(steps(1)(X), (X - X.mean(0))[:, [1, 0]])
    assert np.allclose(steps(1.4).project @ steps(1.4).project.T, np.eye(2))
    assert np.allclose(np.cov(steps(2)(X).T), np.diag(PCA(2).fit(X).explained_variance_))
    assert np.allclose(np.abs(steps(3)(X)), np.abs(results.transforms.whitened(X)[:, :2]))


def test_scree_correlations_and_the_sheets_of_the_transform():
    X, y = bundled("iris")
    results = analysed(X, y)
    assert scree(results)[1] == pytest.approx(PCA().fit(X).explained_variance_ratio_)
    assert np.allclose(correlations(results, "raw")[1], np.corrcoef(X.T))
    assert np.allclose(correlations(results, "decorrelated")[1], np.eye(4))
    shown = {key: sheet.cells for key, sheet in step_tables(results).items()}
    assert np.allclose(shown["covariance"] @ shown["eigenvectors"], shown["eigenvectors"] * shown["eigenvalues"])
    assert np.allclose(np.cov(shown["whitener"] @ (X - shown["mean"]).T), shown["whitened"])


@pytest.mark.parametrize("name", awkward())
def test_awkward_data_still_gives_answers(name):
    X, y = awkward()[name]
    results = analysed(X, y, folds=3)
    axes = results.fisher.axes
    if name != "same means":
        assert share_kept(results, axes) == pytest.approx(1)
    assert rank_among_random(results, axes, 50).rank == 1
    assert (ranked_pairs(results).j <= results.fisher.eigenvalues.sum() * (1 + 1e-6)).all()
    assert np.isfinite(loadings(results)).all()
    assert all(0 <= each <= 1 for each in held_out_views(results).accuracies.values())
    assert 0 < permutation_test(results, count=5).p <= 1
    for plane in (space_plane(results, "raw"), fisher_plane(results)):
        pair = ClassPair(results, plane)
        for angle in (*pair.named.values(), np.pi / 2):
            assert not np.isnan(pair.at(angle).j)
            assert pair.histograms(angle)[1].sum() == (y < 2).sum()
    for plane in (turn_to_fisher(results)(0.5), *map(WhiteningSteps(results), (0.5, 1.5, 2.5))):
        assert np.isfinite(plane(X)).all()
    for space in SPACES:
        names, matrix = correlations(results, space)
        assert matrix.shape == (len(names), len(names))
    for sheet in step_tables(results, most=10).values():
        assert sheet.cells.shape == (len(sheet.rows), len(sheet.columns))
