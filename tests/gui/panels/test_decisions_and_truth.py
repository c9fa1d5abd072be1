"""The Decisions and Compare docks, and the truth in the Metrics dock."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.stats import norm
from sklearn.metrics import average_precision_score, roc_auc_score

import statpr_core
from statpr_core.analysis.true_error import Truth
from statpr_core.edits import setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_gui.plot.layers import Segments
from tests.gui.driver import cells, pixels, wait_until
from tests.gui.pages import turn_to
from tests.gui.sliding import knob, type_into

pytestmark = pytest.mark.docks("regions", "metrics")


def overlay_lines(app):
    return [
        part for drawing in app.panel("regions").drawings.values() for part in drawing if isinstance(part, Segments)
    ]


def test_the_areas_are_scikit_learns_and_dragging_the_point_moves_the_boundary(app_on):
    app = app_on("crossed")
    panel, view = app.panel("decisions"), app.panel("regions").view
    labels, probabilities = app.results.dataset.rows.labels, posteriors(app.results.held_out_scores)[1]
    assert panel.auc.text.startswith(f"AUC {roc_auc_score(labels, probabilities):.3f} (")
    assert panel.auc.text.endswith(") · Held out (10-fold)")
    assert panel.average.text.endswith(f"{average_precision_score(labels, probabilities):.3f}")
    before, target = pixels(view), app.point(panel.roc, [0.05, 0.62])
    app.press(app.point(panel.roc, panel.roc.point))
    app.move(target)
    assert (pixels(view) != before).any(axis=2).sum() > 1000
    app.release(target)
    called = app.results.held_out_decided == 1
    np.testing.assert_allclose(panel.roc.point, [called[labels == 0].mean(), called[labels == 1].mean()])
    np.testing.assert_allclose(panel.roc.point, [0.05, 0.62], atol=0.06)
    assert app.store.history.count() == 1
    QTest.keyClick(panel.roc, Qt.Key.Key_Right)
    app.settle()
    assert (app.results.held_out_decided == 1).sum() == called.sum() + 1
    app.click(panel.reset)
    assert cells(panel.matrix) == [["0", "1"], ["1", "0"]]


@pytest.mark.parametrize("model", ["qda", "knn"])
def test_prior_losses_and_rejection_decide_as_bayes_says(app_on, model):
    app = app_on("crossed")
    app.store.apply("", lambda project: setting_edits.with_model(project, name=model, parameters={"k": 9}))
    panel = app.panel("decisions")
    app.drag(knob(panel.prior.slider), 30, 0)
    assert app.results.priors[1] == pytest.approx(float(panel.prior.field.text()))
    assert app.results.priors[1] > 0.6
    app.type_cell(panel.matrix, 0, 1, "5")
    probabilities = posteriors(app.results.scores)
    np.testing.assert_array_equal(app.results.decided, probabilities[1] > 5 * probabilities[0])
    app.type_cell(panel.matrix, 0, 1, "-1")
    assert (bool(panel.message.text()), cells(panel.matrix)[0][1]) == (True, "5")

    def grey():
        return (pixels(app.panel("regions").view) == (0xD3, 0xD8, 0xDF)).all(axis=2).sum()

    before = grey()
    type_into(app, panel.reject.field, "0.9")
    count = (posteriors(app.results.held_out_scores).max(axis=0) < 0.9).sum()
    assert panel.rejected.text.startswith(f"Rejected {count} of 300 rows")
    assert grey() > before + 3000


def test_the_exact_truth_follows_a_drag(app_on):
    app = app_on("parallel")
    truth, start = app.panel("metrics").truth, app.handle("regions", 1)
    app.press(start)
    app.move(start + QPoint(-40, -25))
    dataset = app.results.dataset
    apart = dataset.means[0] - dataset.means[1]
    square = apart @ np.linalg.solve(dataset.covariance(0), apart)
    assert truth.figures["bayes_error"].value.text == f"{norm.cdf(-np.sqrt(square) / 2):.2%}"
    assert truth.bound.value.text == f"{np.exp(-square / 8) / 2:.2%}"
    app.release(start + QPoint(-40, -25))
    app.load("iris")
    assert not truth.isVisible()


def test_a_sampled_figure_has_its_standard_error_and_waits_dimmed_for_the_release(app):
    app.store.apply("", lambda project: setting_edits.with_model(project, name="knn", parameters={"k": 1}))
    figure, start = app.panel("metrics").truth.figures["true_error"], app.handle("regions", 0)
    text, darkest = figure.value.text, pixels(figure).min()
    assert "±" in text
    assert Truth.of(app.results).true_error.value > Truth.of(app.results).bayes_error.value
    app.press(start)
    app.move(start + QPoint(30, 0))
    assert (figure.value.text, pixels(figure).min() > darkest + 50) == (text, True)
    app.release(start + QPoint(30, 0))
    assert (figure.value.text != text, pixels(figure).min() < darkest + 20) == (True, True)


def test_resampling_changes_the_rows_and_not_the_bayes_boundary(app):
    app.click(app.panel("regions").checks["regions.truth"][0])
    rows, truth = app.results.dataset.values, Truth.of(app.results)
    app.click(app.panel("metrics").resample)
    assert not np.isin(app.results.dataset.values, rows).any()
    (boundary,) = overlay_lines(app)
    probabilities = np.sort(posteriors(truth.model.scores(boundary.ends.reshape(-1, 2))), axis=0)
    assert np.median(probabilities[-1] - probabilities[-2]) < 0.001
    app.load("iris")
    app.click(app.panel("regions").checks["regions.resamples"][0])
    assert len({line.ends.tobytes() for line in overlay_lines(app)}) == 20


def test_compared_models_have_the_errors_of_the_api_and_a_click_picks_one(app_on):
    app = app_on("iris")
    app.store.set_view("compare.models", ["lda", "naive", "poisson", 7])
    panel, dataset = app.panel("compare").sides, app.results.dataset
    table = cells(panel.table)
    for shown, name in zip(table, ["lda", "naive"], strict=False):
        held_out = Results(setting_edits.with_model(app.project, name=name)).held_out
        trained = statpr_core.fit(dataset.values, dataset.rows.labels, model=name).predict(dataset.values)
        training = np.mean(np.asarray(trained).astype(int) != dataset.rows.labels)
        assert shown[:2] + shown[3:4] == [f"{training:.1%}", f"{1 - held_out.accuracy:.1%}", f"{held_out.kappa:.3f}"]
    assert "needs counts" in panel.thumbnails.items[2].instead
    items = panel.thumbnails.items
    app.click(panel.thumbnails.mapTo(app.window, panel.thumbnails.boxes()[1].center()))
    assert (app.project.model.name, panel.thumbnails.items is items) == ("naive", True)


def test_a_click_on_a_curve_sets_the_value(app_on):
    app = app_on("line")
    app.store.set_view("compare.page", "k")
    panel = app.panel("compare")
    chart = panel.chart
    curve = chart.curve
    assert (curve.training[0], curve.true[0] > curve.true[7]) == (0, True)
    app.click(app.point(chart, [np.log10(curve.values[4]), 5]))
    assert (app.project.model.name, app.project.model.parameters["k"]) == ("knn", curve.values[4])
    assert (chart.curve is curve, 1 - app.results.held_out.accuracy) == (True, curve.held_out[4])
    turn_to(app, panel.switch, "Error against n")
    rows = chart.curve.values[3]
    app.click(app.point(chart, [np.log10(rows), 5]))
    assert len(app.results.dataset.rows) == rows


def test_a_comparison_can_be_cancelled(app):
    app.store.set_view("compare.models", ["lda"])
    panel = app.panel("compare")
    app.store.set_view("compare.page", "bandwidth")
    wait_until(lambda: app.window.scheduler.lanes_of(panel))
    app.window.status.cancel.click()
    app.settle()
    assert ("Cancelled" in panel.message.text(), panel.chart.curve) == (True, None)
