import numpy as np
import pytest
from scipy.spatial import cKDTree

from statpr_core.analysis.boundaries import StraightRegions, traced_boundary


def along(segments, count):
    shares = np.linspace(0, 1, count)[:, None, None]
    return (segments[:, 0] * (1 - shares) + segments[:, 1] * shares).reshape(-1, 2)


def linear_values(forms, width=60, height=40):
    x, y = np.meshgrid(np.linspace(-1, 1, width + 1), np.linspace(-1, 1, height + 1))
    return forms[:, 0, None, None] * x + forms[:, 1, None, None] * y + forms[:, 2, None, None]


@pytest.mark.parametrize("classes", [2, 3, 8, 26])
@pytest.mark.parametrize("unit", [1, 1e-30, 1e25])
def test_a_straight_boundary_is_the_one_that_marching_squares_traces(classes, unit):
    means = np.random.default_rng(classes).uniform(-1, 1, (classes, 2))
    values = linear_values(np.column_stack([means, -0.5 * (means**2).sum(axis=1)]) * unit)
    exact = along(StraightRegions(values[:, ::40, ::60], 60, 40).segments, 200)
    traced = along(traced_boundary(values, values.argmax(axis=0)), 3)
    assert cKDTree(exact).query(traced)[0].max() < 1
    assert cKDTree(traced).query(exact)[0].max() < 1


def test_classes_that_are_ruled_out_alike_or_out_of_sight_add_no_other_line():
    forms = np.array([[1.0, 0, 0], [-1, 0, 0], [-1, 0, 0], [0, 1, -np.inf], [0, 1, -9], [1, 0, -1]])
    ends = StraightRegions(linear_values(forms)[:, ::40, ::60], 60, 40).segments
    assert {tuple(end) for end in ends.reshape(-1, 2).tolist()} == {(30, 0), (30, 40)}
    assert StraightRegions(linear_values(forms[[0, 5]])[:, ::40, ::60], 60, 40).segments.shape == (0, 2, 2)


@pytest.mark.parametrize("seed", range(40))
def test_straight_regions_tile_the_grid_and_each_holds_only_its_winner(seed):
    random = np.random.default_rng(seed)
    # Small whole numbers make ties, twins, and lines through the corners.
    forms = random.integers(-2, 3, (5, 3)) * 1.0 if seed % 2 else random.normal(size=(5, 3))
    regions, area = StraightRegions(linear_values(forms)[:, ::40, ::60], 60, 40), 0
    for k, polygon in regions.polygons.items():
        vertices = np.array(polygon)[:, :2] / (30, 20) - 1
        (x, y), (next_x, next_y) = vertices.T, np.roll(vertices, -1, axis=0).T
        area += (own := (x * next_y - next_x * y).sum() / 2)
        inside = random.dirichlet(np.ones(len(vertices)), 20) @ vertices
        assert own < 1e-9 or ((inside @ forms[:, :2].T + forms[:, 2]).argmax(axis=1) == k).all()
    assert area == pytest.approx(4)
    values = linear_values(forms, 61, 41)
    if len(traced := traced_boundary(values, values.argmax(axis=0)).reshape(-1, 2) * (60 / 61, 40 / 41)):
        traced = traced[((traced > 1) & (traced < (59, 39))).all(axis=1)]
        assert not len(traced) or cKDTree(along(regions.segments, 200)).query(traced)[0].max() < 1.5
