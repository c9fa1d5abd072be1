"""Logistic regression's table, and the linear models' working at a point."""

import numpy as np
import pytest
from scipy.stats import norm

from statpr_core.export.json_summary import summary
from statpr_core.export.report import report_parts
from statpr_core.export.text_report import readable
from statpr_core.working.boundary import fitted_boundary
from statpr_core.working.equations import point_equations
from statpr_core.working.log_odds import Coefficients
from statpr_core.working.point import at_point
from tests.core.datasets import analysed, awkward, blobs

COUNTS = np.array([[30, 12, 9], [10, 25, 14]])  # of three classes, where the one feature is 0 and where it is 1


def crossed(scale=1.0, **options):
    x, y = (np.repeat(each.ravel(), COUNTS.ravel()) for each in np.indices(COUNTS.shape))
    return analysed(scale * x[:, None], y, model="logistic", **options)


@pytest.mark.parametrize("scale", [1, 1e-30, 1e30])
def test_a_table_of_counts_has_the_odds_ratios_and_errors_of_woolf(scale):
    found, logs = summary(crossed(scale))["logistic"], np.log(COUNTS[:, 1:] / COUNTS[:, :1])
    variances = 1 / COUNTS[:, 1:] + 1 / COUNTS[:, :1]
    np.testing.assert_allclose(found["coefficients"], np.column_stack([logs[0], (logs[1] - logs[0]) / scale]))
    errors = np.sqrt(np.column_stack([variances[0], variances.sum(axis=0) / scale**2]))
    np.testing.assert_allclose(found["standard_errors"], errors)
    assert found["deviance"] == pytest.approx(-2 * (COUNTS * np.log(COUNTS / COUNTS.sum(1, keepdims=True))).sum())
    assert found["null_deviance"] == pytest.approx(-2 * COUNTS.sum(0) @ np.log(COUNTS.sum(0) / 100))


def test_the_table_is_in_both_reports_whatever_the_priors():
    results = crossed(priors="equal")
    table = Coefficients.of(results).table(0)
    b, error = np.log(25 * 30 / 120), np.sqrt(1 / 30 + 1 / 12 + 1 / 10 + 1 / 25)
    interval = np.exp(norm.interval(0.95, b, error))
    np.testing.assert_allclose(table.cells[1], [b, error, b / error, 2 * norm.sf(b / error), 6.25, *interval])
    assert table.cells[0, 0] == pytest.approx(np.log(12 / 30))
    assert "sample's shares" in table.caption
    for text in (readable(results), "".join(part.html for part in report_parts(results, []))):
        assert "Log odds of “2” against “0”" in text
        assert "6.25" in text


def test_a_penalty_or_a_column_left_out_has_no_standard_error():
    penalized = crossed(penalty=1)
    assert summary(penalized)["logistic"]["standard_errors"] is None
    assert Coefficients.of(penalized).table(0).columns == ["Coefficient", "Odds ratio"]
    found = summary(analysed(*awkward()["determined"], model="logistic", penalty=0))["logistic"]
    assert [error is None for error in found["standard_errors"][0]] == [False, False, False, True, False]
    assert summary(analysed(*blobs(), model="least-squares"))["logistic"] is None


def test_after_steps_the_table_is_of_what_they_hand_on():
    results = analysed(*blobs((40, 40), 5, apart=0.4), model="logistic", select="f", keep=2)
    table = Coefficients.of(results).table(0)
    assert table.rows[1:] == list(results.procedure.selected)
    assert "ignore what the steps learnt" in table.caption


@pytest.mark.parametrize("model", ["logistic", "least-squares", "perceptron"])
def test_the_weighted_sum_on_show_adds_up(model):
    working = at_point(analysed(*blobs(), model=model, priors="equal"), np.array([1.5, -2, 0.25]))
    *_, terms, score = point_equations(working, 1)[1].text().replace("−", "-").split(" = ")
    assert eval(terms.replace("×", "*")) == pytest.approx(float(score), abs=0.01)
    assert sum(column[1] for column in working.terms.values()) == pytest.approx(working.scores[1])


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1e3, 0), (1e15, 0), (1e-15, 0), (1, 1e6)])
def test_a_linear_boundary_is_the_same_line_in_any_units(scale, offset):
    X, y = blobs((20, 25), 2)
    plain, moved = (fitted_boundary(analysed(each, y, model="logistic")) for each in (X, scale * X + offset))
    assert moved.conic() == moved.conic(0.08) == "line"
    np.testing.assert_allclose(moved(scale * X + offset), plain(X), atol=1e-5)
    constant, sign, slope = moved.text().replace("−", "-").removeprefix("x2 = ").split()[:3]
    x1 = scale * X[0, 0] + offset
    assert abs(moved(np.array([x1, float(constant) + float(sign + slope) * x1]))) < 0.05
