"""The Model dock, the overlays that explain a model, and classes of counts."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from scipy.stats import binom, chi2

from statpr_core.analysis.densities import MASSES, contours
from statpr_core.edits import setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.project import project_of
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn
from statpr_gui.plot.layers import Area, Entry
from statpr_gui.plot.markers import Markers
from tests.gui.driver import cells, pixels
from tests.gui.sliding import knob, type_into

pytestmark = pytest.mark.docks("regions")


def use(app, name, **parameters):
    app.store.apply("", lambda project: setting_edits.with_model(project, name=name, parameters=parameters))
    app.settle()


def drawn(app, kind, colour=None):
    """Of the regions plot's overlays."""
    parts = [part for drawing in app.panel("regions").drawings.values() for part in drawing]
    return [part for part in parts if isinstance(part, kind) and (not colour or part.colour == colour)]


def test_picking_a_model_shows_its_automatic_value_and_a_slide_is_live_and_one_step(app):
    app.choose(app.window.toolbar.model, "k nearest neighbours")
    assert not app.window.docks["model"].visibleRegion().isEmpty()
    panel, view = app.panel("model"), app.panel("regions").view
    k, chosen = panel.sliders["k"], app.results.procedure.classifier.k
    assert (panel.automatic["k"].isChecked(), k.field.text()) == (True, str(chosen))
    before, start = pixels(view), knob(k.slider)
    app.press(start)
    app.move(start - QPoint(300, 0))
    assert (app.store.in_gesture, app.results.procedure.classifier.k, k.field.text()) == (True, 1, "1")
    assert (pixels(view) != before).any(axis=2).sum() > 500
    app.release(start - QPoint(300, 0))
    assert (app.store.history.count(), panel.automatic["k"].isChecked()) == (2, False)
    QTest.keyClick(k.slider, Qt.Key.Key_Right)
    assert app.project.model.parameters["k"] == 2

    k.field.setFocus()
    app.key(Qt.Key.Key_Tab)
    assert panel.space.hasFocus()

    type_into(app, k.field, "2.5")
    assert ("whole number" in panel.message.text(), k.field.text()) == (True, "2")
    app.click(panel.automatic["k"])
    assert k.field.text() == str(chosen)


def test_rda_reaches_qda_and_lda_and_the_dock_says_what_does_not_apply(app):
    panel = app.panel("model")
    assert "same in all four" in panel.remark.text()
    use(app, "rda")
    for name in ("QDA", "LDA"):
        app.click(panel.presets[name])
        plain = Results(setting_edits.with_model(app.project, name=name.lower()))
        np.testing.assert_array_equal(app.results.decided, plain.decided)
    use(app, "histogram", bins=3)
    assert not panel.notes.isVisible()
    type_into(app, panel.sliders["bins"].field, "30")
    assert "30^2 cells for 360 rows" in panel.notes.text()


@pytest.mark.parametrize("model", ["knn", "parzen", "histogram"])
def test_hovering_rings_the_rows_that_decide(app, model):
    use(app, model, k=5, bandwidth=0.3, kernel="box", bins=6)
    view, rows = app.panel("regions").view, app.results.dataset.values
    app.move(app.point(view, [4.8, 2.3]))
    place = app.store.marks.cursor.place
    apart = (rows - place) / rows.std(axis=0, ddof=1)
    low, width = rows.min(axis=0), np.ptp(rows, axis=0) / 6
    expected = {
        "knn": np.argsort(np.linalg.norm(apart, axis=1))[:5],
        "parzen": np.abs(apart).max(axis=1) <= 0.3,
        "histogram": ((rows - low) // width == (place - low) // width).all(axis=1),
    }[model]
    (ringed,) = (layer.places for layer in drawn(app, Markers) if len(layer.places))
    np.testing.assert_allclose(np.sort(ringed, axis=0), np.sort(rows[expected], axis=0))
    app.move(QPoint(5, 400))
    assert not drawn(app, Area, "accent")


def test_contours_of_a_gaussian_are_its_chi_square_ellipses_and_follow_the_current_class(app):
    app.click(app.panel("regions").checks["regions.density"][0])
    picture, dataset = app.panel("regions").picture, app.results.dataset
    lines = contours(picture.true_colouring, 0, np.linspace(2.5, 6, 200), np.linspace(1.8, 2.6, 200))
    for line, mass in zip(lines, MASSES[::-1], strict=True):
        apart = line - dataset.means[0]
        squares = (apart @ np.linalg.inv(dataset.covariance(0)) * apart).sum(axis=1)
        np.testing.assert_allclose(squares, chi2.ppf(mass, 2), rtol=0.02)
    app.click(app.handle("regions", 2))
    assert {"True density", "Density: Silver"} <= {entry.text for entry in drawn(app, Entry)}


@pytest.mark.docks("classes", "metrics")
def test_binomial_classes_are_typed_dragged_and_decided_only_at_whole_counts(app_on):
    app = app_on("tosses")
    classes, regions = app.panel("classes"), app.panel("regions")
    app.type_cell(classes.matrix, 1, 0, "0.9")
    assert cells(classes.matrix) == [["9"], ["0.9"], ["0.9"]]
    joint = binom.pmf(np.arange(11), 10, [[0.9], [0.6], [0.3]]) * np.array([[0.1], [0.4], [0.5]])
    assert app.panel("metrics").truth.figures["bayes_error"].value.text == f"{1 - joint.max(axis=0).sum():.2%}"
    u = np.linspace(0, 10, 1001)
    crossings = u[0] + 0.01 * regions.picture.colouring.regions(u, np.arange(2.0)).segments[..., 0]
    np.testing.assert_allclose(crossings % 1, 0.5, atol=0.011)
    app.drag(app.handle("regions", 0), -60, 0)
    assert float(cells(classes.matrix)[1][0]) < 0.8
    assert (app.results.dataset.values % 1 == 0).all()
    app.type_cell(classes.matrix, 1, 0, "1.5")
    assert "from 0 to 1" in classes.message.text()


@pytest.mark.docks("classes")
def test_any_generated_classes_become_counts_and_coinciding_rows_are_larger(app):
    classes = app.panel("classes")
    app.choose(classes.family, "Multinomial")
    app.type_cell(classes.matrix, 1, 0, "0.25")
    assert cells(classes.matrix)[1] == ["0.25", "0.75"]
    app.choose(classes.family, "Binomial")
    type_into(app, classes.trials, "3")
    dataset = app.results.dataset
    assert set(dataset.values.ravel()) == {0, 1, 2, 3}
    stacks = app.panel("regions").picture.stacks[-1]
    counts = np.unique(np.column_stack([dataset.values, dataset.rows.labels]), axis=0, return_counts=True)[1]
    sizes = [stacks.looks[look][3] for look in stacks.which]
    assert len(sizes) == len(counts)
    assert sizes == sorted(sizes, reverse=True)
    assert sizes[0] > 3 * sizes[-1]


def test_loaded_counts_are_not_dragged_off_the_lattice(app_on):
    x, y = np.random.default_rng(0).poisson(np.repeat([[3, 9], [8, 4]], 30, axis=0)).T.astype(float)
    labels = TextColumn("c", np.repeat(np.arange(2, dtype=np.int32), 30), ("a", "b"))
    project = project_of(Table("t", (NumberColumn("x", x), NumberColumn("y", y), labels)), Roles(("x", "y"), "c"))
    app = app_on(replace(project, model=replace(project.model, name="poisson")))
    app.drag(app.handle("regions", 0), 30, 10)
    assert "no longer be counts" in app.panel("regions").message.text()
    assert not app.project.is_edited


def test_options_for_version_1_show_only_while_they_are_set(app):
    use(app, "knn")
    panel = app.panel("model")
    assert not panel.choices
    use(app, "knn", ties="first")
    assert {name: choice.currentText() for name, choice in panel.choices.items()} == {"ties": "To the first"}
    app.choose(panel.choices["ties"], "Shared equally")
    assert (app.project.model.parameters["ties"], panel.choices) == ("shared", {})
