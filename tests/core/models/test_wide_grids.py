"""Drawing a model of very many features."""

import tracemalloc

import numpy as np
import pytest

from statpr_core.analysis.densities import contours
from statpr_core.analysis.regions import PlaneModel
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.base import Grid

ROWS, LABELS = np.random.default_rng(0).normal(size=(12, 2000)), np.repeat([0, 1], 6)


@pytest.mark.parametrize(
    "options",
    [{"model": "knn"}, {"model": "parzen"}, {"model": "parzen", "kernel": "box"}, {"model": "histogram"}],
    ids=str,
)
def test_regions_and_contours_never_hold_all_the_points(options):
    results = Results(with_options(project_from(ROWS, LABELS, None), **options))
    shown, axis = PlaneModel.of(results, space_plane(results, "raw")), np.linspace(-3, 3, 100)
    tracemalloc.start()
    shown.regions(axis, axis)
    contours(shown, 0, axis, axis)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(axis) ** 2 * ROWS[0].nbytes


def test_a_wide_histogram_draws_its_occupied_cells():
    model = Results(with_options(project_from(ROWS, LABELS, None), model="histogram", bins=2)).procedure
    axis = np.linspace(-1, 1, 21)
    grid = Grid(ROWS[0], ROWS[7] - ROWS[0], np.eye(2000)[1] * 5, axis, axis[2:])
    drawn = model.grid_scores(grid).reshape(2, -1)
    np.testing.assert_array_equal(drawn, model.scores(grid.points()))
    assert np.isinf(drawn).any(axis=1).all()


@pytest.mark.parametrize("moving", [1, 2, 20])
def test_wide_box_windows_draw_what_they_score(moving):
    rows = np.random.default_rng(1).normal(size=(80, 20))
    options = {"model": "parzen", "kernel": "box", "bandwidth": 2.2, "space": "raw"}
    model = Results(with_options(project_from(rows, np.arange(80) % 2, None), **options)).procedure
    steps = np.eye(20)[:2] if moving == 2 else rows[:2] * (np.arange(20) < moving)
    grid = Grid(rows.mean(axis=0), *steps, np.linspace(3, -3, 31), np.linspace(-2, 3, 23))
    scores = model.scores(grid.points())
    np.testing.assert_allclose(model.grid_scores(grid).reshape(2, -1), scores)
    assert len(np.unique(scores)) > 10
