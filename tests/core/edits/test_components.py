"""Generated classes of several components: their rows, their truth, and every edit that has to cope with them."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from statpr_core.analysis.true_error import Truth
from statpr_core.base.messages import Problem
from statpr_core.dataset.as_table import tabulated
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import class_edits, shape_edits
from statpr_core.edits.component_edits import removed_component, split_component, with_weight
from statpr_core.edits.distribution_edits import with_family
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.labs.locks import changes
from statpr_core.labs.states import State
from statpr_core.storage import load_project, save_project
from statpr_core.storage.codec import Damaged
from statpr_core.storage.consistency import check_project
from statpr_core.storage.examples import example, gaussian_project
from statpr_core.working.boundary import true_boundary

ISLANDS = example("islands")
PLANE = viewed_plane(ISLANDS, Results(ISLANDS))


def density(distribution, rows):
    unit, parts = np.eye(rows.shape[-1]), zip(distribution.weights, distribution.components, strict=True)
    return sum(weight * stats.multivariate_normal(each.mean, each.covariance(unit)).pdf(rows) for weight, each in parts)


def test_draws_density_and_moments_agree():
    distribution = Dataset(ISLANDS).distributions[1]
    rows = distribution.draw(40_000, np.random.default_rng(0))
    np.testing.assert_allclose(np.exp(distribution.log_density(rows[:50])), density(distribution, rows[:50]))
    np.testing.assert_allclose(rows.mean(axis=0), distribution.mean, atol=0.05)
    np.testing.assert_allclose(np.cov(rows.T), distribution.covariance(np.eye(2)), atol=0.15)
    np.testing.assert_allclose(distribution.draw(5, np.random.default_rng(0)), rows[:5])


def test_the_bayes_error_of_exclusive_or():
    project = gaussian_project("XOR", ["x", "y"], [(name, [0, 0], np.eye(2), 100) for name in "AB"])
    project = split_component(split_component(project, "1"), "2")
    for (k, j), mean in zip(Dataset(project).components, [[-1, -1], [-1, 1], [1, 1], [1, -1]], strict=True):
        project = shape_edits.with_mean(Dataset(project), k, np.array(mean, float), j)
    truth, tail = Truth.of(Results(project)), stats.norm.cdf(-1)
    assert truth.bayes_error.value == pytest.approx(2 * tail * (1 - tail), abs=2e-5)
    assert truth.bayes_error.standard_error is None
    assert truth.bhattacharyya_bound is None
    with pytest.raises(Problem, match="components"):
        true_boundary(truth.results)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_errors_are_those_of_a_fine_grid(size):
    results = Results(class_edits.with_dimension(ISLANDS, size))
    axis, plane = np.linspace(-9, 9, 601), Dataset(class_edits.with_dimension(ISLANDS, min(size, 2)))
    points = np.stack(np.meshgrid(*[axis] * min(size, 2)), axis=-1).reshape(-1, min(size, 2))
    joint = np.array([density(each, points) for each in plane.distributions]) * 0.03 ** min(size, 2) / 2
    truth = Truth.of(results)
    assert truth.bayes_error.value == pytest.approx(joint.min(axis=0).sum(), abs=3e-5 if size < 3 else 2e-3)
    if size == 2:
        wrong = joint[results.procedure.scores(points).argmin(axis=0), np.arange(len(points))].sum()
        assert truth.true_error.value == pytest.approx(wrong, abs=2e-4)
        assert results.procedure.classifier.sizes == [2, 3]


def test_one_component_is_dragged_alone():
    before = Dataset(ISLANDS)
    after = Dataset(shape_edits.moved(before, 0, PLANE, np.array([3.0, 0]), component=1))
    np.testing.assert_allclose([each.mean for each in after.distributions[0].components], [[-2.5, -1.5], [5, 2]])
    steps = (after.values - before.values).round(9)
    assert {tuple(step) for step in steps[before.rows.labels == 0]} == {(0, 0), (3, 0)}
    assert not steps[before.rows.labels == 1].any()


def test_a_covariance_is_a_components_own_unless_it_is_shared():
    before = Dataset(ISLANDS)
    after = Dataset(shape_edits.reshaped(before, 1, PLANE, 2 * np.eye(2), component=2))
    for each in before.components:
        expected = before.component_covariance(*each) * (4 if each == (1, 2) else 1)
        np.testing.assert_allclose(after.component_covariance(*each), expected, atol=1e-12)
        np.testing.assert_allclose(after.component_mean(*each), before.component_mean(*each))
    shared = Dataset(shape_edits.with_shared_covariance(before, True))
    typed = Dataset(shape_edits.with_covariance(shared, 1, np.diag([2.0, 3]), component=2))
    assert shared.component_covariance(0, 1)[0, 0] == pytest.approx((1.105 + 0.728) / 2)
    np.testing.assert_allclose([typed.component_covariance(*each) for each in typed.components], [np.diag([2, 3])] * 5)


def test_a_split_keeps_the_mean_and_the_random_numbers():
    coins = example("coins")
    split = split_component(coins, "2")
    np.testing.assert_allclose(Dataset(split).means, Dataset(coins).means)
    assert [each.weight for each in with_weight(ISLANDS, "2", 2, 0.5).classes[1].components] == [0.25, 0.25, 0.5]
    back = shape_edits.with_mean(Dataset(removed_component(split, "2", 0)), 1, Dataset(coins).means[1])
    assert back.distribution_family.is_gaussian
    np.testing.assert_array_equal(Dataset(back).values, Dataset(coins).values)
    for refused in (lambda: with_weight(split, "2", 0, 1), lambda: split_component(example("calls"), "1")):
        with pytest.raises(Problem, match="component"):
            refused()


def test_units_tables_classes_and_families_cope():
    rows = Dataset(ISLANDS).values
    np.testing.assert_allclose(Dataset(with_unit(ISLANDS, "x1", 10, 3)).values, rows * [10, 1] + [3, 0])
    np.testing.assert_allclose(Dataset(tabulated(ISLANDS)).values, rows)
    np.testing.assert_allclose(
        Dataset(class_edits.added_class(ISLANDS)).covariance(2), Dataset(ISLANDS).component_covariance(1, 0)
    )
    counts = with_family(ISLANDS, "poisson")
    assert counts.distribution_family.is_discrete
    assert (Dataset(counts).values % 1 == 0).all()


def test_it_is_saved_and_a_damaged_weight_is_refused(tmp_path):
    save_project(tmp_path / "a.statpr", ISLANDS)
    np.testing.assert_array_equal(Dataset(load_project(tmp_path / "a.statpr")).values, Dataset(ISLANDS).values)
    wrong = tuple(replace(each, weight=2.0) for each in ISLANDS.classes[0].components)
    with pytest.raises(Damaged, match="components"):
        check_project(class_edits.with_class(ISLANDS, "1", components=wrong))


def test_a_labs_locks_and_states_see_components():
    dataset = Dataset(ISLANDS)
    for project, expected in [
        (shape_edits.moved(dataset, 1, PLANE, np.ones(2), component=2), {"means"}),
        (shape_edits.with_covariance(dataset, 1, np.eye(2), component=2), {"covariances"}),
        (with_weight(ISLANDS, "1", 0, 0.3), {"family"}),
        (split_component(ISLANDS, "1"), {"family", "means", "covariances"}),
        (with_unit(ISLANDS, "x1", 10, 3), {"units"}),
        (class_edits.with_dimension(ISLANDS, 3), {"features"}),
        (with_family(ISLANDS, "poisson"), {"family"}),
    ]:
        assert set(changes(ISLANDS, State.of(project, ISLANDS).on(ISLANDS))) == expected
