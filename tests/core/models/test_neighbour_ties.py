"""Tied distances in k nearest neighbours, against brute force in whole numbers."""

import tracemalloc

import numpy as np
import pytest

from statpr_core import fit
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Grid
from statpr_core.models.classifiers.knn import KNN
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.settings import ModelSettings


def answers(count, width, chance=0.3, seed=0):
    random = np.random.default_rng(seed)
    return (random.random((count, width)) < chance).astype(int), np.sort(random.integers(3, size=count))


def shares(rows, point, k):
    squares = np.square(rows - point).sum(axis=1)
    kth = np.sort(squares)[k - 1]
    return (squares < kth) + (squares == kth) * (k - np.sum(squares < kth)) / np.sum(squares == kth)


def expected(rows, labels, points, k):
    return np.array([np.bincount(labels, shares(rows, point, k), 3) / k for point in points])


def classifier(rows, labels, **parameters):
    sample = Sample.of(rows * 1.0, labels, tuple(map(str, range(rows.shape[1]))), ("a", "b", "c"))
    return KNN.fit(sample, sample.counts / sample.n_rows, ModelSettings("knn", parameters=parameters))


@pytest.mark.parametrize("width", [2, 8, 30])
@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (0.1, 0.7), (1e-9, 0), (0.1, 1.7e9)])
@pytest.mark.parametrize("k", [1, 6, 150])
def test_rows_at_the_kth_distance_share_the_remaining_votes(width, unit, offset, k):
    (rows, labels), points = answers(150, width), answers(20, width, seed=1)[0]
    points, offsets = np.vstack([points, rows[:10]]), offset * np.linspace(1, 2, width)
    model = fit(rows * unit + offsets, labels, model="knn", k=k, space="raw")
    found = model.predict_proba(points * unit + offsets)
    np.testing.assert_allclose(found, expected(rows, labels, points, k), atol=1e-8)


@pytest.mark.parametrize("width", [6, 30])
def test_standardizing_does_not_hide_a_tie(width):
    rows, labels = answers(200, width)
    rows = np.random.default_rng(0).permuted(np.repeat(rows[:, :1], width, axis=1), axis=0)  # equal deviations
    values = rows * np.geomspace(0.1, 37, width) + 1000.3
    found = fit(values, labels, model="knn", k=5).predict_proba(values)
    np.testing.assert_allclose(found, expected(rows, labels, rows, 5), atol=1e-8)


def test_tight_clusters_far_apart_keep_their_ties():
    rows, labels = answers(120, 20)
    rows[::2] += 10**8
    rows[:8] += 10**7
    found = fit(rows, labels, model="knn", k=3, space="raw").predict_proba(rows)
    np.testing.assert_allclose(found, expected(rows, labels, rows, 3), atol=1e-8)


@pytest.mark.parametrize("width", [3, 20])
def test_leave_one_out_terms_and_support_share_ties(width):
    rows, labels = answers(90, width)
    model = classifier(rows, labels, k=4)
    left_out = posteriors(model.without_each(np.arange(model.sample.n_rows), {}, None)[0]).T
    for row, point in enumerate(rows):
        others = np.arange(90) != row
        np.testing.assert_allclose(left_out[[row]], expected(rows[others], labels[others], [point], 4), atol=1e-8)
        votes = shares(rows, point, 4)
        np.testing.assert_allclose(model.terms(point * 1.0)["Votes"], np.bincount(labels, votes, 3))
        assert sorted(model.support(point * 1.0).rows) == np.flatnonzero(votes).tolist()


@pytest.mark.parametrize("width", [2, 6])
def test_a_grid_shares_ties(width):
    rows, labels = answers(200, width)
    axis = np.arange(-2, 5) / 2
    grid = Grid(np.full(width, 0.5), *np.eye(width)[:2], axis, axis)
    found = posteriors(classifier(rows, labels, k=5).grid_scores(grid)).reshape(3, -1).T
    np.testing.assert_allclose(found, expected(rows, labels, grid.points(), 5), atol=1e-8)


@pytest.mark.parametrize("names", ["ab", "ba"])
def test_a_tied_vote_goes_to_the_nearer_neighbour_and_then_to_the_lower_mean(names):
    low, high = names
    model = fit([0, 1, 3, 4], [low, low, high, high], model="knn", k=2)
    assert model.predict([1.9, 2.0, 2.1]).tolist() == [low, low, high]


def test_a_far_point_still_has_a_nearest_row():
    assert fit([0, 1, 5, 6], list("aabb"), model="knn", k=1).predict([-1e10, 1e10]).tolist() == ["a", "b"]


@pytest.mark.parametrize("rows", [answers(100_000, 3)[0], np.eye(400, dtype=int)], ids=["copies", "equidistant"])
def test_massive_ties_take_little_memory(rows):
    labels = np.arange(len(rows)) * 3 // len(rows)
    model = classifier(rows, labels, k=9)
    model.scores(rows[:5] * 1.0)
    tracemalloc.start()
    scores = model.scores(rows * 1.0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 60e6
    np.testing.assert_allclose(posteriors(scores[:, :5]).T, expected(rows, labels, rows[:5], 9), atol=1e-8)


def test_the_first_rows_can_take_ties_as_in_version_1():
    rows, labels = answers(200, 3)
    votes = fit(rows, labels, model="knn", k=5, ties="first").predict_proba(rows) * 5
    np.testing.assert_allclose(votes, votes.round(), atol=1e-7)
