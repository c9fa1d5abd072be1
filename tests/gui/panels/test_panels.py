from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QToolButton
from sklearn import metrics

from statpr_core.edits import data_edits, setting_edits
from statpr_core.storage.examples import EXAMPLES, example
from statpr_gui.base import theme
from statpr_gui.engine import planner
from tests.gui.documents.test_opening import click_column
from tests.gui.driver import LEFT, PLAIN, PLOTS, cells, pixels
from tests.gui.panels.test_data_dock import columns_page


def button(app, dock, name):
    return next(b for b in app.window.docks[dock].findChildren(QToolButton) if name in b.accessibleName())


def untick(app, checklist, text):
    checklist.setCurrentItem(checklist.findItems(text, Qt.MatchFlag.MatchExactly)[0])
    QTest.keyClick(checklist, Qt.Key.Key_Space)
    app.settle()


def test_every_example_opens_with_five_plots_and_metrics(app):
    plots, metrics = [app.panel(name) for name in PLOTS], app.panel("metrics")
    for key in EXAMPLES:
        app.command(key)
        assert app.project.data.name == EXAMPLES[key].title
        assert all(plot.picture.results.project.data is app.project.data for plot in plots), key
        assert not any(plot.message.text() for plot in plots), key
        assert np.sum(metrics.confusion.result_table.cells) == len(app.results.dataset.rows), key


@pytest.mark.docks("raw", "data", "classes")
@pytest.mark.parametrize("data", ["coins", "iris"])
def test_typed_values_move_the_class(app_on, data):
    app = app_on(data)
    panel = app.panel("classes")
    app.type_cell(panel.matrix, 0, 0, "4,75")
    app.type_cell(panel.matrix, 2, 1, "0.5")
    assert app.panel("raw").picture.shapes.means[0, 0] == pytest.approx(4.75)
    assert app.panel("raw").picture.shapes.covariances[0, 1, 1] == pytest.approx(0.5)
    app.choose(panel.form, "Deviations, correlations")
    app.type_cell(panel.matrix, 1, 0, "2")
    app.type_cell(panel.matrix, 2, 1, "0.25")
    np.testing.assert_allclose(app.results.dataset.covariance(0)[0, :2], [4, 0.25 * 2 * 0.5**0.5])
    assert app.store.history.count() == 4


@pytest.mark.docks("classes")
@pytest.mark.parametrize(
    ("row", "text", "reason"), [(1, "9", "between −1 and 1"), (2, "-1", "above zero"), (1, "abc", "not a number")]
)
def test_a_bad_covariance_is_refused_in_place(app, row, text, reason):
    panel = app.panel("classes")
    before, shown = app.project, cells(panel.matrix)
    app.type_cell(panel.matrix, row, 1, text)
    assert reason in panel.message.text()
    assert panel.message.isVisible()
    assert (app.project, cells(panel.matrix)) == (before, shown)


def test_classes_are_added_renamed_recoloured_resized_and_removed(app):
    panel, first = app.panel("classes"), app.project
    app.click(button(app, "classes", "Add"))
    app.type_cell(panel.list, 3, 0, "<b>Gold")
    kept = app.results.dataset.values[app.results.dataset.rows.slices[3]]
    app.type_cell(panel.list, 3, 1, "200")
    app.type_cell(panel.list, 3, 2, "0.7")
    assert cells(panel.list)[3] == ["<b>Gold", "200", "0.7"]
    assert app.results.priors == pytest.approx([0.1, 0.1, 0.1, 0.7])
    assert {*map(tuple, kept.round(9))} < {*map(tuple, app.results.dataset.values.round(9))}

    app.click(button(app, "classes", "colour"))
    dialog = app.window.findChild(QColorDialog)
    dialog.setCurrentColor(QColor("#ff00ff"))
    dialog.accept()
    app.settle()
    assert (pixels(app.panel("whitened").view) == (255, 0, 255)).all(axis=2).any()

    app.click(button(app, "classes", "Remove"))
    assert len(cells(app.panel("metrics").confusion)) == 3
    while app.store.history.canUndo():
        app.command("undo")
    assert app.project == first


@pytest.mark.docks("regions", "classes")
def test_a_shared_covariance_stays_shared(app):
    app.click(app.panel("classes").shared)
    before = app.results.dataset.covariance(0)
    app.drag(app.handle("regions", 1, 2), 15, 15)
    covariances = [app.results.dataset.covariance(k) for k in range(3)]
    np.testing.assert_allclose(covariances, [covariances[1]] * 3)
    assert not np.allclose(covariances[0], before)


def test_generated_classes_take_any_dimension_and_seed(app):
    panel, before = app.panel("data"), app.results.dataset.values
    QTest.keyClick(panel.seed, Qt.Key.Key_Up)
    app.settle()
    assert not np.allclose(app.results.dataset.values, before)
    for key, size in ((Qt.Key.Key_Up, 3), (Qt.Key.Key_Down, 2), (Qt.Key.Key_Down, 1)):
        QTest.keyClick(panel.dimension, key)
        app.settle()
        assert len(cells(app.panel("classes").matrix)[0]) == size
    assert all(app.panel(name).picture.plane.is_line for name in PLOTS)


@pytest.mark.docks("regions", "data", "metrics")
def test_iris_petals_give_the_published_training_errors(app_on):
    app = app_on("iris")
    for feature in ("sepal length (cm)", "sepal width (cm)"):
        click_column(app, columns_page(app), feature, x=10)
    app.choose(app.panel("metrics").method, "Training rows only")
    for model, space, errors in [
        ("Quadratic (QDA)", "Raw", 3),
        ("Linear (LDA)", "Raw", 6),
        ("Nearest mean", "Raw", 6),
        ("Nearest mean", "Whitened", 21),
    ]:
        app.choose(app.window.toolbar.model, model)
        app.choose(app.panel("model").space, space)
        assert np.array(cells(app.panel("metrics").confusion), int).trace() == 150 - errors
        assert app.panel("regions").picture.wrong.sum() == errors


def test_one_class_keeps_its_transforms_and_says_what_is_lacking(app):
    for name in ("Brass", "Silver"):
        untick(app, app.panel("data").classes, name)
    assert all(app.panel(name).picture for name in PLOTS)
    assert "two classes" in app.panel("metrics").message.text()
    assert "two classes" in app.panel("regions").caption.text


@pytest.mark.docks("metrics")
def test_the_positive_class_has_held_out_and_training_figures(app):
    panel = app.panel("metrics")
    app.choose(panel.positive, "Brass")
    assert panel.rates.result_table.rows[:2] == ["Brass · Held out", "Brass · Training"]
    actual = app.results.dataset.rows.labels == 1
    for row, decided in enumerate((app.results.held_out_decided == 1, app.results.decided == 1)):
        specificity = metrics.recall_score(~actual, ~decided)
        scorers = (metrics.f1_score, metrics.accuracy_score, metrics.cohen_kappa_score)
        wanted = [metrics.recall_score(actual, decided), metrics.precision_score(actual, decided)]
        wanted += [1 - specificity, specificity, *(scorer(actual, decided) for scorer in scorers)]
        assert [panel.rates.text_at(row, column) for column in range(7)] == [f"{value:.3f}" for value in wanted]


@pytest.mark.docks("metrics")
def test_a_table_is_copied_with_its_headings(app):
    table = app.panel("metrics").confusion
    QTest.mouseClick(table.viewport(), LEFT, PLAIN)
    QTest.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    lines = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert lines[0][1:] == ["Copper", "Brass", "Silver"]
    assert [line[1:] for line in lines[1:]] == cells(table)


@pytest.mark.docks("whitened")
def test_whitening_shows_its_covariance_and_options(app):
    panel = app.panel("whitened")
    app.click(panel.toggle)
    details = app.window.docks["transforms"].panel.details["whitened"]
    assert cells(details.table) == [["1", "0"], ["0", "1"]]
    app.click(panel.checks["zca"])
    app.choose(details.kinds, "Matrix")
    values, axes = np.linalg.eigh(np.cov(app.results.dataset.values.T))
    np.testing.assert_allclose(details.table.result_table.cells, axes / np.sqrt(values) @ axes.T)
    app.click(panel.checks["whiten_within"])
    white = app.results.transforms.whitened(app.results.dataset.values)
    np.testing.assert_allclose(np.mean([np.cov(part.T) for part in np.split(white, 3)], axis=0), np.eye(2), atol=1e-9)


def test_a_closed_dock_asks_for_nothing_and_catches_up_when_it_returns(app):
    panel = app.panel("whitened")
    app.click(button(app, "whitened", "Close"))
    old = panel.picture
    app.drag(app.handle("regions", 0), 20, 0)
    assert panel.picture is old
    app.command("layout-default")
    assert panel.picture.results is app.results


def test_the_dark_theme_keeps_the_work(app):
    app.drag(app.handle("regions", 0), 20, 0)
    before = app.project
    app.command("dark")
    assert tuple(pixels(app.panel("raw").view)[0, 0]) == QColor(theme.DARK.paper).getRgb()[:3]
    assert app.project == before
    app.command("undo")
    assert app.project != before


@pytest.mark.docks("data")
def test_a_refused_label_leaves_the_old_one_on_show(app_on):
    app = app_on("wine")
    panel = app.panel("data")
    app.choose(panel.roles.label, "color intensity")
    assert "limit is 100 classes" in panel.message.text()
    assert panel.roles.label.currentText() == "cultivar"


@pytest.mark.docks("regions")
def test_a_caption_that_waited_for_the_release_is_not_left_dimmed_by_a_problem(app, monkeypatch):
    monkeypatch.setattr(planner, "INSTANT_SECONDS", 0)  # as on a table too large to score in a drag
    app.load(setting_edits.with_model(example("iris"), name="knn"))
    app.store.preview(app.project)
    app.settle()
    assert app.panel("regions")._dims
    app.store.apply("", lambda project: data_edits.with_roles(project, replace(project.data.roles, features=())))
    app.settle()
    assert not app.panel("regions")._dims
