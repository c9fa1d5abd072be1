"""The canonical plot's axes, loadings and outlines, against scikit-learn, scipy and brute force."""

from itertools import permutations

import numpy as np
import pytest
from scipy import stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core.analysis.canonical import axis_shares, canonical_plane, plane_coefficients, plane_correlations
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.maths.outlines import convex_hull, data_ellipse, mean_ellipse

MIXING = np.array([[2.0, 1.5], [0, 0.5]])


def five_classes(**options):
    rng, y = np.random.default_rng(0), np.arange(400) % 5
    X = np.exp(0.3 * (rng.normal(size=(400, 6)) + rng.normal(size=(5, 6))[y]))
    return Results(project_from(X, y, None, **options))


def squared_distances(points, centre, covariance):
    return np.einsum("ij,jk,ik->i", points - centre, np.linalg.inv(covariance), points - centre)


def is_inside(outline, point):
    edges, to = np.diff(outline, axis=0), point - outline[:-1]
    sides = edges[:, 0] * to[:, 1] - edges[:, 1] * to[:, 0]
    return (sides >= 0).all() or (sides <= 0).all()


@pytest.mark.parametrize("pair", [(0, 1), (2, 0), (1, 3)])
@pytest.mark.parametrize("prepare", [None, "log"])
def test_any_two_axes_and_their_shares_are_scikit_learns(pair, prepare):
    results = five_classes(**({"prepare": prepare} if prepare else {}))
    X, y = results.sample.values, results.sample.labels
    lda = LinearDiscriminantAnalysis().fit(inputs := np.log(X) if prepare else X, y)
    assert list(axis_shares(results).values()) == pytest.approx(lda.explained_variance_ratio_)
    plane = canonical_plane(results, pair)
    assert plane.names == tuple(f"LD{axis + 1}" for axis in pair)
    assert np.abs(plane.of_new_rows(X)) == pytest.approx(np.abs(lda.transform(inputs)[:, pair]), rel=0.01, abs=1e-6)


def test_axes_that_the_data_lacks_give_the_first_two():
    assert canonical_plane(five_classes(), (7, 1)).names == ("LD1", "LD2")


def test_noise_is_held_out_on_every_pair_of_axes():
    y = np.arange(48) % 4
    results = Results(project_from(np.random.default_rng(0).normal(size=(48, 200)), y, None))
    for pair in (0, 1), (2, 0):
        plane, rows = canonical_plane(results, pair), results.dataset.rows
        places = plane(results.dataset.values) + plane.shifts_of(rows.positions)
        assert stats.f_oneway(*(places[own] for own in rows.slices)).statistic.max() < 6


def test_loadings_are_correlations_and_coefficients_in_pooled_deviations():
    results = five_classes()
    X, y, plane = results.sample.values, results.sample.labels, canonical_plane(results, (2, 1))
    assert plane_correlations(results, plane) == pytest.approx(np.corrcoef(X.T, plane(X).T)[:6, 6:])
    pooled = np.sqrt(np.mean([X[y == k].var(axis=0, ddof=1) for k in range(5)], axis=0))
    assert plane_coefficients(results, plane) == pytest.approx(plane(X[0] + np.diag(pooled)) - plane(X[0]))


@pytest.mark.parametrize("units", [(1, 1), (1e-9, 1e6)])
def test_a_data_ellipse_is_the_95_percent_contour(units):
    outline = data_ellipse(np.array([3.0, -1]) * units, MIXING.T @ MIXING * np.outer(units, units)) / units
    assert squared_distances(outline, [3, -1], MIXING.T @ MIXING) == pytest.approx(stats.chi2.ppf(0.95, 2))


@pytest.mark.parametrize("n", [3, 10, 200])
def test_a_means_ellipse_is_where_hotellings_test_gives_five_percent(n):
    points = np.random.default_rng(n).normal(size=(n, 2)) @ MIXING
    t_squared = n * squared_distances(mean_ellipse(points), points.mean(axis=0), np.cov(points.T))
    assert stats.f.sf(t_squared * (n - 2) / (2 * (n - 1)), 2, n - 2) == pytest.approx(0.05)


def test_a_means_ellipse_covers_the_true_mean_despite_replicates():
    rng, groups = np.random.default_rng(0), np.arange(40) // 5
    samples = [(rng.normal(size=(8, 2))[groups] + 0.2 * rng.normal(size=(40, 2))) @ MIXING for _ in range(1000)]
    assert np.mean([is_inside(mean_ellipse(points, groups), 0) for points in samples]) == pytest.approx(0.95, abs=0.02)
    assert np.mean([is_inside(mean_ellipse(points), 0) for points in samples]) < 0.7


def test_two_rows_give_a_mean_no_ellipse():
    assert not len(mean_ellipse(np.eye(2)))


def test_a_hulls_edges_are_those_with_every_point_on_one_side():
    points = np.random.default_rng(0).normal(size=(30, 2)) * (1e-6, 1e5)

    def has_all_on_its_left(a, b):
        return ((b - a)[0] * (points - a)[:, 1] - (b - a)[1] * (points - a)[:, 0] >= 0).all()

    hull = convex_hull(points)
    expected = {(*a, *b) for a, b in permutations(points, 2) if has_all_on_its_left(a, b)}
    assert {tuple(edge) for edge in np.hstack([hull[:-1], hull[1:]])} == expected


@pytest.mark.parametrize("steps", [[0], [1, 1, 1], [2, 0], [1, 3, 0, 2]])
def test_the_hull_of_points_on_a_line_is_its_two_ends(steps):
    hull = convex_hull(np.outer(steps, [1.0, -2]))
    assert set(hull[:, 0]) == {min(steps), max(steps)}
