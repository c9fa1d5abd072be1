"""The arithmetic at a point, boundary equations, and metrics worked out."""

import re
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from statpr_core import Problem
from statpr_core.analysis.novelty import outside
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.settings import SPACES, Decision
from statpr_core.storage.examples import gaussian_project
from statpr_core.working.arithmetic import typed_counts, worked_metrics
from statpr_core.working.boundary import boundary_of, fitted_boundary, true_boundary
from statpr_core.working.point import at_point
from tests.core.datasets import GAUSSIAN_MODELS, analysed, awkward, blobs, bundled

DUDA = np.array([(3, 4), (2, 6), (4, 6), (3, 8), (3, 0), (1, -2), (3, -4), (5, -2)], float), np.repeat([0, 1], 4)


def test_duda_hart_and_storks_boundary():
    boundary = fitted_boundary(analysed(*DUDA, model="qda", divisor="n"))
    assert boundary.text() == "x2 = 3.514 − 1.125 x1 + 0.1875 x1²"
    assert boundary.latex() == r"\text{x2} = 3.514 - 1.125\,\text{x1} + 0.1875\,\text{x1}^{2}"
    assert boundary.conic() == "parabola"


def test_the_posterior_and_threshold_in_one_dimension():
    results = analysed(np.array([[4.0], [16], [-6], [6]]), [0, 0, 1, 1], divisor="n", priors={0: 0.8, 1: 0.2})
    sheet = at_point(results, np.array([4.0])).table()
    assert sheet.text(0, sheet.columns.index("Posterior")) == "0.751852"
    assert fitted_boundary(results).text() == "x1 = 0.00934"


@pytest.mark.parametrize("units", [(1, 1), (1e-6, 1e-6), (1e7, 1e-5)])
@pytest.mark.parametrize(
    ("mean", "variances", "name"),
    [
        ((2, 0), (1, 1), "line"),
        ((2, 0), (4, 4), "circle"),
        ((2, 0), (4, 0.25), "hyperbola"),
        ((2, 0), (4, 1), "parallel"),
        ((0, 2), (4, 1), "parabola"),
        ((2, 0), (4, 2), "ellipse"),
        ((0, 0), (4, 0.25), "crossing"),
        ((0, 0), (1, 1), "none"),
    ],
)
def test_conics_are_named_in_any_units(mean, variances, name, units):
    turn = np.array([[0.8, -0.6], [0.6, 0.8]]) * np.array(units)[:, None]
    means = np.array([(0, 0), mean]) @ turn.T + np.multiply(units, 1000)
    boundary = boundary_of(means, [turn @ turn.T, turn @ np.diag(variances) @ turn.T], [0.5, 0.5])
    assert boundary.conic() == ("ellipse" if name == "circle" and units[0] != units[1] else name)


def test_the_tolerance_and_the_true_boundary():
    nearly = boundary_of([(0, 0), (2, 0)], [np.eye(2), np.diag([1.01, 1.02])], [0.5, 0.5])
    assert (nearly.conic(), nearly.conic(0.05)) == ("ellipse", "line")
    classes = [("a", (0, 0), np.eye(2), 30), ("b", (2, 0), 4 * np.eye(2), 30)]
    assert true_boundary(Results(gaussian_project("pair", ("u", "v"), classes))).conic() == "circle"


@pytest.mark.parametrize("model", GAUSSIAN_MODELS)
@pytest.mark.parametrize("name", ["constant", "determined", "flat", "one row", "wide", "one feature", "on a line"])
def test_the_equation_is_the_difference_in_g(model, name):
    X, y = awkward()[name]
    for space in ("raw", "whitened"):
        results = analysed(X, y, model=model, space=space)
        boundary, scores = fitted_boundary(results, 2, 0), results.procedure.scores(X)
        a, b, c = boundary.coefficients
        expanded = X @ b + c + (0 if a is None else (X @ a * X).sum(1))
        np.testing.assert_allclose([boundary(X), expanded], [2 * (scores[0] - scores[2])] * 2, rtol=1e-6, atol=1e-6)
        assert at_point(results, X[3]).winner == scores[:, 3].argmax()


@pytest.mark.parametrize("offset", [0, 5000])
def test_the_printed_equation_decides_as_the_model_does_with_losses(offset):
    X, y = blobs((40, 50))
    project = analysed(X + offset, y, model="qda").project
    results = Results(replace(project, decision=Decision({"0": {"1": 5.0}})))
    side = fitted_boundary(results).text().removesuffix(" = 0").replace("−", "-").replace("²", "**2")
    columns = dict(zip(("x1", "x2", "x3"), results.dataset.values.T, strict=True))
    values = eval(re.sub(r"(?<=\d) (?=x)|·", "*", side), columns)
    assert ((values > 0) == results.decided).all()


def test_the_terms_at_a_point():
    X, y = bundled("iris")
    working = at_point(analysed(X, y, model="qda"), X[70])
    distance, log_det, prior, g = list(working.terms.values())[:4]
    for k in range(3):
        mean, covariance = X[y == k].mean(0), np.cov(X[y == k].T)
        assert distance[k] == pytest.approx((X[70] - mean) @ np.linalg.solve(covariance, X[70] - mean))
        assert log_det[k] == pytest.approx(np.linalg.slogdet(covariance)[1])
        assert working.densities[k] == pytest.approx(stats.multivariate_normal(mean, covariance).pdf(X[70]), 1e-9, 0)
    assert prior == pytest.approx([2 * np.log(3)] * 3)
    assert g == pytest.approx(distance + log_det + prior)
    assert working.winner == g.argmin() == 2
    assert list(working.coordinates) == list(SPACES)
    assert working.coordinates["standardized"] == pytest.approx(stats.zscore(X, ddof=1)[70])
    with pytest.raises(Problem, match="4 numbers"):
        at_point(analysed(X, y), np.array([1, 2, np.nan, 4]))


def test_a_far_point_is_flagged_however_sure_the_model_is():
    working = at_point(analysed(*bundled("iris")), np.array([5, 9, 1.5, 0.2]))
    assert working.posteriors.max() > 0.9999
    assert working.is_outside
    assert "far from all" in working.table().caption


@pytest.mark.parametrize(("counts", "width"), [((200, 200), 2), ((16, 16), 5), ((40, 40), 30), ((10, 10), 300)])
def test_new_rows_of_the_same_classes_are_seldom_flagged(counts, width):
    X, y = blobs(np.add(counts, 500), width)
    new = np.concatenate([np.arange(n + 500) >= n for n in counts])
    results = analysed(X[~new], y[~new])
    assert outside(results, X[new]).mean() < 0.02
    assert outside(results, X[new] + 30).all()


@pytest.mark.parametrize("name", awkward())
def test_training_rows_are_never_flagged(name):
    X, y = awkward()[name]
    assert not outside(analysed(X, y), X).any()
    assert outside(analysed(X, y), X * 1e200 + 1e200).all()


def test_metrics_are_worked_out_with_their_cells():
    worked = worked_metrics(typed_counts([["45", 5], [20, 50]]), 0)
    assert worked["recall"].text == "Recall = TP / (TP + FN) = 45 / (45 + 5) = 0.9"
    assert worked["f1"].text.endswith("(2 × 45) / (2 × 45 + 20 + 5) = 0.7826")
    assert worked["chance"].text == "Chance agreement = pₑ = (50 × 65 + 70 × 55) / 120² = 0.4931"
    assert r"\frac{45}{45 + 20}" in worked["precision"].latex
    assert worked["precision"].cells.tolist() == [[True, False], [True, False]]
    expected = {"accuracy": 19 / 24, "precision": 9 / 13, "false_positive_rate": 2 / 7, "kappa": 43 / 73}
    assert {key: worked[key].value for key in expected} == pytest.approx(expected)


def test_worked_metrics_agree_with_the_table_and_never_call_0_over_0_zero():
    metrics = typed_counts([[7, 0, 2], [3, 0, 1], [1, 0, 9]])
    assert worked_metrics(metrics, 2)["kappa"].value == pytest.approx(metrics.per_class["kappa"][2])
    assert worked_metrics(metrics)["accuracy"].text.endswith("(7 + 0 + 9) / 23 = 0.6957")
    assert worked_metrics(metrics, 1)["precision"].text.endswith("0 / (0 + 0) = undefined")
    assert all(each.text.endswith("undefined") for each in worked_metrics(typed_counts([[0, 0], [0, 0]]), 0).values())


@pytest.mark.parametrize(
    "counts", [[[1, -1], [0, 1]], [[1.5, 1], [0, 1]], [[1, 2]], [["a", 1], [0, 1]], [[1e30] * 2] * 2]
)
def test_bad_counts_are_refused(counts):
    with pytest.raises(Problem, match="whole numbers"):
        typed_counts(counts)


@pytest.mark.parametrize("model", FAMILIES)
def test_every_model_shows_its_working(model):
    X, y = np.random.default_rng(0).poisson([[2, 6]] * 20 + [[7, 3]] * 20), np.arange(40) // 20
    results = analysed(X, y, model=model)
    working = at_point(results, results.dataset.values[0])
    assert working.terms
    assert working.winner == results.decided[0]
    assert np.shape(working.table().cells) == (2, len(working.table().columns))
