import numpy as np
import pytest
from scipy.spatial import cKDTree

from statpr_core.analysis.boundaries import straight_boundary, traced_boundary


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
    exact = along(straight_boundary(values[:, ::40, ::60], 60, 40), 200)
    traced = along(traced_boundary(values, values.argmax(axis=0)), 3)
    assert cKDTree(exact).query(traced)[0].max() < 1
    assert cKDTree(traced).query(exact)[0].max() < 1


def test_classes_that_are_ruled_out_alike_or_out_of_sight_add_no_other_line():
    forms = np.array([[1.0, 0, 0], [-1, 0, 0], [-1, 0, 0], [0, 1, -np.inf], [0, 1, -9], [1, 0, -1]])
    ends = straight_boundary(linear_values(forms)[:, ::40, ::60], 60, 40)
    assert {tuple(end) for end in ends.reshape(-1, 2).tolist()} == {(30, 0), (30, 40)}
    assert straight_boundary(linear_values(forms[[0, 5]])[:, ::40, ::60], 60, 40).shape == (0, 2, 2)
