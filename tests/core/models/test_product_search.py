import numpy as np
import pytest
from scipy.spatial.distance import cdist

from statpr_core.models.classifiers import product_search
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex
from statpr_core.models.classifiers.product_search import Views

RANDOM = np.random.default_rng(0)
PLAIN = RANDOM.standard_normal((1301, 16))
TABLES = {
    "plain": PLAIN,
    "offset": PLAIN + 1e9,
    "tiny": PLAIN * 1e-60,
    "huge": PLAIN * 1e60,
    "mixed units": PLAIN * np.logspace(-8, 8, 16),
    "an outlier": np.vstack([PLAIN[1:], np.full(16, 1e12)]),
    "far clusters": PLAIN * 1e-3 + 1e4 * (np.arange(1301) % 2)[:, None],
    "near copies": np.repeat(PLAIN[:101], 13, axis=0)[:1301] + 1e-9 * PLAIN,
    "yes and no": 1.0 * (PLAIN > 0),
    "constant": np.ones((1301, 16)),
    "wide": RANDOM.standard_normal((500, 1500)) + 3,
}


@pytest.mark.parametrize("count", [1, 10, 200, 500])
@pytest.mark.parametrize("name", TABLES)
def test_the_lists_are_those_of_comparing_every_row(name, count):
    rows = TABLES[name]
    points = np.vstack([rows[:20], (rows[20:40] + rows[40:60]) / 2, rows[:1] * 1e15])
    distances, near = NeighbourIndex(rows).nearest_exactly(points, count)
    every = cdist(points, rows)
    np.testing.assert_allclose(distances, np.sort(every, axis=1)[:, :count], rtol=1e-9)
    np.testing.assert_allclose(np.take_along_axis(every, near, 1), distances, rtol=1e-9)
    assert all(len(set(each)) == count for each in near.tolist())


@pytest.mark.parametrize("name", TABLES)
def test_each_view_has_its_own_scales_and_rows(name):
    rows, random = TABLES[name], np.random.default_rng(1)
    scales, hidden = random.uniform(0.2, 5, (3, rows.shape[1])), random.random((3, len(rows))) < 0.3
    views = Views(scales, hidden, np.arange(30) // 10)
    distances, near = NeighbourIndex(rows).nearest_exactly(rows[:30], 8, views, slack=0)
    for point, view in enumerate(views.of_points):
        every = np.where(hidden[view], np.inf, np.linalg.norm((rows - rows[point]) * scales[view], axis=1))
        np.testing.assert_allclose(every[near[point]], np.sort(every)[:8], rtol=1e-9)
        np.testing.assert_allclose(distances[point], every[near[point]], atol=1e-3 * np.median(every))


def test_threads_give_the_same_lists(monkeypatch):
    alone = NeighbourIndex(PLAIN).nearest_exactly(PLAIN, 5)
    monkeypatch.setattr(product_search, "THREADED", 10)
    np.testing.assert_array_equal(NeighbourIndex(PLAIN).nearest_exactly(PLAIN, 5), alone)
