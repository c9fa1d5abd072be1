"""Bayes errors, true errors and generated counts."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import special, stats

from statpr_core import Problem, bayes_error
from statpr_core.analysis.true_error import Truth, resampled, resampled_models
from statpr_core.edits import class_edits, shape_edits
from statpr_core.edits.distribution_edits import with_family, with_trials
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.state.project import DISTRIBUTIONS
from statpr_core.storage.examples import example, gaussian_project

EYE = np.eye(2)
DUDA = [[3, 6], [3, -2]], [np.diag([0.5, 2]), 2 * EYE]


def truth_of(project):
    return Truth.of(Results(project))


def by_slices(means, covariances, priors, count=20_000):
    """Another method: for each x₁, normal CDFs between the roots in x₂. Each class has its own outer nodes."""
    precisions, error = np.linalg.inv(covariances), 0
    constants = np.log(priors) - 0.5 * np.linalg.slogdet(covariances)[1]
    z = np.linspace(-6.5, 6.5, count)
    for mean, covariance, k in zip(means, covariances, range(len(priors)), strict=True):
        x, slope = mean[0] + z * covariance[0, 0] ** 0.5, covariance[0, 1] / covariance[0, 0]
        apart, p, m = x - means[:, :1], precisions[..., None], means[:, 1:]
        a, b = -0.5 * p[:, 1, 1] + 0 * apart, p[:, 1, 1] * m - p[:, 0, 1] * apart
        c = constants[:, None] - 0.5 * (p[:, 0, 0] * apart**2 - 2 * p[:, 0, 1] * apart * m + p[:, 1, 1] * m**2)
        a, b, c = (np.delete(each - each[k], k, axis=0) for each in (a, b, c))
        root = np.sqrt(np.maximum(b * b - 4 * a * c, 0))
        ends = np.sort(np.vstack([(-b - root) / (2 * a), (-b + root) / (2 * a), z * 0 - 1e9, z * 0 + 1e9]), axis=0)
        y = ((ends[1:] + ends[:-1]) / 2)[:, None]
        deviation = np.sqrt(covariance[1, 1] - slope * covariance[0, 1])
        mass = np.diff(special.ndtr((ends - mean[1] - slope * (x - mean[0])) / deviation), axis=0)
        lost = (mass * (a * y * y + b * y + c > 0).any(axis=1)).sum(axis=0)
        error += priors[k] * np.trapezoid(lost * stats.norm.pdf(z), z)
    return error


def test_duda_hart_and_stork():
    assert bayes_error(*DUDA, [0.5, 0.5]) == pytest.approx(0.00207316, abs=1e-8)
    truth = truth_of(gaussian_project("", ["a", "b"], [(str(m), m, c, 10) for m, c in zip(*DUDA, strict=True)]))
    assert truth.bhattacharyya_bound == pytest.approx(0.00819100, abs=1e-8)
    assert truth.bayes_error.standard_error is None


def test_three_coins():
    assert truth_of(example("tosses")).bayes_error.value == pytest.approx(0.222592, abs=5e-7)


def test_a_threshold_on_a_line():
    expected = 0.8 * stats.norm.cdf(0.009340, 10, 6) + 0.2 * stats.norm.sf(0.009340, 0, 6)
    assert bayes_error([10, 0], [36, 36], [0.8, 0.2]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("apart", [0, 1e-12, 1e-6, 1e-4, 1e-2, 2, 30])
@pytest.mark.parametrize("angle", [0, 0.7, np.pi / 2])
def test_a_straight_boundary(apart, angle):
    means = [[0, 0], apart * np.array([np.cos(angle), np.sin(angle)])]
    assert bayes_error(means, [EYE, EYE]) == pytest.approx(stats.norm.sf(apart / 2), abs=1e-6)


@pytest.mark.parametrize("variance", [1e-12, 1e-4, 1.0001, 4, 1e8])
@pytest.mark.parametrize("apart", [0, 2])
def test_a_circle(variance, apart):
    small, large = sorted([1, variance])
    centre = apart * small / (large - small)
    radius = centre**2 + (apart**2 + 2 * large * np.log(large / small)) * small / (large - small)
    outside = stats.ncx2.sf(radius / small, 2, centre**2 / small)
    inside = stats.ncx2.cdf(radius / large, 2, (centre + apart) ** 2 / large)
    got = bayes_error([[0, 0], [apart, 0]], [EYE, variance * EYE])
    assert got == pytest.approx((outside + inside) / 2, abs=1e-6)


@pytest.mark.parametrize("variance", [4, 1e-4, 1e-8, 1e-12])
def test_parallel_boundaries_and_flat_classes_reduce_to_a_line(variance):
    turn = np.array([[0.8, -0.6], [0.6, 0.8]])
    got = bayes_error([[0, 0], turn @ [2, 0]], [EYE, turn @ np.diag([variance, 1]) @ turn.T])
    assert got == pytest.approx(bayes_error([0, 2], [1, variance]), abs=1e-6)


def test_identical_classes_lose_all_but_the_largest_prior():
    assert bayes_error([[1, 2]] * 3, [EYE] * 3) == pytest.approx(2 / 3)
    assert bayes_error([[1, 2]] * 3, [EYE] * 3, [0.3, 0.7, 0]) == pytest.approx(0.3)


@pytest.mark.parametrize("seed", range(12))
def test_general_classes_agree_with_integration_by_slices(seed):
    random, classes = np.random.default_rng(seed), 2 + seed % 4
    roots = random.normal(size=(classes, 2, 2))
    means, covariances = random.normal(size=(classes, 2)), roots @ roots.swapaxes(1, 2) + 0.01 * EYE
    priors = random.dirichlet([3] * classes)
    expected = by_slices(means, covariances, priors)
    assert bayes_error(means, covariances, priors) == pytest.approx(expected, abs=5e-6)
    units = np.array([1e6, 1e-6])
    assert bayes_error(means * units, covariances * units * units[:, None], priors) == pytest.approx(expected, abs=5e-6)


@pytest.mark.parametrize(
    "given",
    [([0, 1], [1], None), ([0, 1], [1, -1], None), ([0, np.nan], [1, 1], None), ([0, 1], [1, 1], [0, 0]), ([], [], [])],
)
def test_bad_classes_are_refused(given):
    with pytest.raises(Problem):
        bayes_error(*given)


def test_more_dimensions_are_sampled_with_a_standard_error():
    classes = [("A", [0, 0, 0], np.eye(3), 50), ("B", [1, 1, 1], np.diag([4, 1, 1]), 50)]
    project = gaussian_project("", "xyz", classes)
    found = truth_of(project).bayes_error
    assert found == truth_of(project).bayes_error
    assert 0 < found.standard_error < 0.001
    assert abs(found.value - bayes_error([[0, 0], [1, 2**0.5]], [EYE, np.diag([4, 1])])) < 4 * found.standard_error


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("coins", {"model": "lda"}),
        ("coins", {"model": "nearest-mean", "space": "whitened"}),
        ("coins", {"model": "fisher", "axes": 1}),
        ("coins", {"model": "knn"}),
        ("nested", {"losses": "0,1;5,0"}),
        ("nested", {"reject": 0.8}),
        ("line", {}),
        ("urns", {}),
        ("calls", {"model": "qda"}),
        ("tosses", {"reject": 0.6}),
    ],
)
def test_the_true_error_is_that_on_a_large_new_sample(key, options):
    project = with_options(example(key), **options)
    results = Results(project)
    large = Results(replace(project, seed=9, classes=tuple(replace(c, count=c.count * 150) for c in project.classes)))
    decided = results.rule(results.procedure.scores(large.dataset.values))
    kept = decided < len(project.classes)
    expected = np.mean((decided != large.dataset.rows.labels)[kept])
    assert Truth.of(results).true_error.value == pytest.approx(expected, abs=0.008)


@pytest.mark.parametrize("key", ["tosses", "urns", "calls"])
def test_generated_counts_have_their_moments_and_keep_their_rows(key):
    small = Results(example(key)).dataset
    large = Results(class_edits.with_count(small.project, "1", 40_000)).dataset
    own = large.sample.rows_of(0)
    np.testing.assert_allclose(own.mean(axis=0), large.means[0], atol=0.05)
    np.testing.assert_allclose(np.cov(own.T), large.covariance(0), atol=0.2)

    def in_order(dataset):
        return dataset.values[dataset.rows.positions.argsort()][: small.classes[0].count]

    assert (in_order(small) == in_order(large)).all()
    nudged = Results(shape_edits.with_mean(small, 0, small.means[0] + 0.1 * np.eye(own.shape[1])[0])).dataset
    assert np.abs(in_order(nudged) - in_order(small)).max() == 1


@pytest.mark.parametrize("key", ["tosses", "urns", "calls"])
def test_edits_keep_counts_valid(key):
    results = Results(example(key))
    plane = space_plane(results, "raw")
    edited = [shape_edits.moved(results.dataset, 0, plane, np.full(len(plane.names), step)) for step in (-1e9, 1e9)]
    edited += [class_edits.added_class(results.project), class_edits.with_dimension(results.project, 4)]
    for project in [*edited, with_trials(results.project, 1), with_trials(results.project, 1000)]:
        after = Results(project)
        assert after.dataset.means.min() > 0
        assert after.held_out.total == len(after.dataset.rows)
        if key == "urns":
            assert (after.dataset.values.sum(axis=1) == project.data.trials).all()
    with pytest.raises(Problem, match="follows from their mean"):
        shape_edits.with_covariance(results.dataset, 0, np.eye(results.sample.n_features))


@pytest.mark.parametrize("first", DISTRIBUTIONS)
@pytest.mark.parametrize("second", DISTRIBUTIONS)
def test_switching_family_keeps_the_classes_apart(first, second):
    truth = truth_of(with_family(with_family(example("parallel"), first), second))
    assert truth.bayes_error.value <= truth.true_error.value + 1e-12 < 0.3


@pytest.mark.parametrize("key", ["nested", "calls", "iris"])
def test_resampled_models_differ_and_repeat(key):
    results = Results(example(key))
    plane = space_plane(results, "raw")
    place = plane(results.dataset.means[:1])
    first, again = ([m.scores(place)[0, 0] for m in resampled_models(results, plane)] for _ in range(2))
    assert first == again
    assert len(set(first)) == 20
    assert (Truth.of(results) is None) == (key == "iris")
    assert not np.array_equal(Results(resampled(results.project)).dataset.values, results.dataset.values)
