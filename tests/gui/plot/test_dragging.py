import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsObject
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.metrics import confusion_matrix

from statpr_core.evaluation.results import Results
from tests.gui.driver import PLOTS, cells, pixels

CONTROL = Qt.KeyboardModifier.ControlModifier


def anchor(view, name):
    return next(i for i in view.scene().items() if isinstance(i, QGraphicsObject) and i.objectName() == name)


@pytest.mark.parametrize("data", ["coins", "iris"])
@pytest.mark.parametrize("plot", PLOTS)
def test_a_mean_follows_the_mouse_and_every_plot_follows_the_mean(app_on, data, plot):
    app = app_on(data)
    panel, start = app.panel(plot), app.handle(plot, 1)
    plane, lens, before = panel.picture.plane, panel.view.lens, app.results.dataset
    pictures = {name: pixels(app.panel(name).view) for name in PLOTS}
    app.press(start)
    app.move(start + QPoint(-25, 12))
    assert (app.handle(plot, 1) - start - QPoint(-25, 12)).manhattanLength() <= 1
    for name in PLOTS:
        assert (pixels(app.panel(name).view) != pictures[name]).any(axis=2).sum() > 200
    app.release(start + QPoint(-25, 12))

    after = app.results.dataset
    moved = lens.pixels(plane(after.values)) - lens.pixels(plane(before.values))
    own = after.rows.labels == 1
    np.testing.assert_allclose(moved[own], np.tile([-25, 12], (own.sum(), 1)), atol=1e-6)
    assert not moved[~own].any()
    assert app.store.history.count() == 1


@pytest.mark.parametrize("data", ["coins", "iris"])
@pytest.mark.parametrize("plot", PLOTS)
def test_a_knob_stretches_and_turns_the_ellipse_about_its_mean(app_on, data, plot):
    app = app_on(data)
    panel, start, before = app.panel(plot), app.handle(plot, 2, 2), app.results.dataset
    plane, lens = panel.picture.plane, panel.view.lens
    reach = lens.pixels(panel.handles.places(panel.picture)[2, 2]) - lens.pixels(plane(before.means[2]))
    app.drag(start, 14, -16)
    after, end = app.results.dataset, reach + np.array([14, -16])
    on_screen = after.covariance(2, plane.project) * np.outer(lens.scale, lens.scale)
    np.testing.assert_allclose(on_screen @ end, end * (end @ end) / 4, rtol=1e-6)
    np.testing.assert_allclose(after.means, before.means, rtol=1e-12)
    np.testing.assert_array_equal(after.covariance(0), before.covariance(0))


@pytest.mark.docks("regions", "raw", "classes", "metrics")
def test_the_numbers_follow_during_the_drag(app):
    start = app.handle("regions", 0)
    app.press(start)
    app.move(start + QPoint(80, -20))
    dataset = app.results.dataset
    assert [float(text) for text in cells(app.panel("classes").matrix)[0]] == pytest.approx(dataset.means[0], rel=1e-3)
    assert anchor(app.panel("raw").view, "mean:Copper").pos().toTuple() == pytest.approx(tuple(dataset.means[0]))
    live = cells(app.panel("metrics").confusion)
    assert live == Results(app.project).held_out.confusion.astype(str).tolist()
    app.release(start + QPoint(80, -20))

    app.choose(app.panel("model").divisor, "n, as in scikit-learn")
    app.choose(app.panel("metrics").which, "Training rows")
    decided = QuadraticDiscriminantAnalysis(tol=0).fit(dataset.values, dataset.rows.labels).predict(dataset.values)
    assert cells(app.panel("metrics").confusion) == confusion_matrix(dataset.rows.labels, decided).astype(str).tolist()


@pytest.mark.docks("regions")
def test_escape_cancels(app):
    before, picture, start = app.project, pixels(app.panel("regions").view), app.handle("regions", 0)
    app.press(start)
    app.move(start + QPoint(30, 30))
    app.key(Qt.Key.Key_Escape)
    app.move(start + QPoint(60, 30))
    app.release(start + QPoint(60, 30))
    app.move(QPoint(1, 1))
    assert app.project == before
    assert app.store.history.count() == 0
    np.testing.assert_array_equal(pixels(app.panel("regions").view), picture)


@pytest.mark.docks("raw")
def test_arrows_nudge_and_each_step_is_undone_and_redone(app):
    first, step = app.project, app.panel("raw").view.lens.x_step
    mean = app.results.dataset.means[2]
    app.click(app.handle("raw", 2))
    app.key(Qt.Key.Key_Left)
    app.key(Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    np.testing.assert_allclose(app.results.dataset.means[2] - mean, [-11 * step, 0], atol=1e-12)
    last = app.project
    for _ in range(2):
        app.key(Qt.Key.Key_Z, CONTROL)
    assert app.project == first
    for _ in range(2):
        app.command("redo")
    assert app.project == last


def test_loaded_data_says_that_it_is_edited_and_can_be_reset(app_on):
    app = app_on("iris")
    loaded, banner = app.results.dataset.values.copy(), app.window.toolbar.banner[0]
    assert not banner.isVisible()
    app.drag(app.handle("whitened", 0), 20, 0)
    assert banner.isVisible()
    app.command("reset-data")
    assert not banner.isVisible()
    np.testing.assert_array_equal(app.results.dataset.values, loaded)


@pytest.mark.docks("raw", "whitened")
def test_axes_never_mirror_between_frames(app):
    centre, previous = app.point(app.panel("raw").view, app.results.sample.mean), app.panel("whitened").picture.plane
    app.press(app.handle("raw", 0))
    for angle in np.linspace(np.pi, 3 * np.pi, 40):
        app.move(centre + QPoint(round(60 * np.cos(angle)), round(60 * np.sin(angle))))
        plane = app.panel("whitened").picture.plane
        assert ((plane.project @ previous.embed).diagonal() > 0).all()
        previous = plane
    app.release(centre)


@pytest.mark.docks("regions")
def test_pan_zoom_and_fit(app):
    view = app.panel("regions").view
    fitted, project = view.lens, app.project
    corner = view.viewport().mapTo(app.window, view.area.bottomRight() - QPoint(50, 30))
    app.drag(corner, -40, 0)
    assert view.lens.x == pytest.approx(fitted.x + 40 * fitted.x_step)
    at, modifier = QPointF(view.area.center()), Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 480), Qt.MouseButton.NoButton, modifier, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(view.viewport(), wheel)
    app.settle()
    assert view.lens.x_step < 0.6 * fitted.x_step
    app.key(Qt.Key.Key_Home)
    np.testing.assert_allclose(view.lens.bounds, fitted.bounds)
    assert app.project.classes == project.classes


def test_one_feature_is_dragged_along_its_line(app_on):
    app = app_on("line")
    step = app.panel("regions").view.lens.x_step
    app.drag(app.handle("regions", 1), 20, 15)
    assert app.results.dataset.means[1, 0] == pytest.approx(3 + 20 * step)
    step = app.panel("regions").view.lens.x_step
    knob = max((app.handle("regions", 0, part) for part in range(1, 5)), key=QPoint.x)
    app.drag(knob, 30, 0)
    assert app.results.dataset.covariance(0)[0, 0] == pytest.approx((1 + 15 * step) ** 2)
