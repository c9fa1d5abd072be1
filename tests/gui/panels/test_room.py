"""Numbers are whole and in sight at 1366 × 768."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.state.settings import SPACES
from statpr_core.storage.examples import example
from statpr_gui.panels.shape_matrix import ShapeMatrix
from statpr_gui.plot.label_placement import overlaps
from statpr_gui.plot.legend import Legend
from tests.gui.driver import cells
from tests.gui.pages import page_of


@pytest.mark.docks
def test_the_posteriors_at_a_point_need_no_scrolling(app):
    terms = page_of(app, "working", "At a point").terms
    assert terms.result_table.columns[-1] == "True posterior"
    assert terms.horizontalScrollBar().maximum() == 0


@pytest.mark.docks
def test_a_model_of_scores_alone_shows_no_prior(app_on):
    app = app_on(with_options(example("iris"), model="subspace"))
    terms = page_of(app, "working", "At a point").terms
    assert terms.result_table.columns == ["Projection length", "Whole length", "Score"]


def test_a_wide_covariance_matrix_cuts_no_number_short(app_on):
    app = app_on(project_from(np.random.default_rng(0).normal(size=(40, 120)) / 30, ["a", "b"] * 20, None))
    matrix = app.panel("classes").findChild(ShapeMatrix)
    for column in range(3):
        widths = [matrix.fontMetrics().horizontalAdvance(matrix.text_at(row, column)) for row in range(4)]
        assert max(widths) + 6 < matrix.columnWidth(column)


def test_many_classes_are_numbered_so_that_the_confusion_matrix_fits(app):
    for count in (8, 11):
        names = [f"kind of glass {letter}" for letter in "abcdefghijk"[:count]]
        app.load(project_from(np.random.default_rng(0).normal(size=(20 * count, 2)), names * 20, None))
        matrix = app.panel("metrics").confusion
        assert matrix.horizontalScrollBar().maximum() == 0
        assert count > 8 or matrix.verticalScrollBar().maximum() == 0
        assert (matrix.horizontalHeaderItem(7).text(), matrix.verticalHeaderItem(7).text()) == ("8", f"8 {names[7]}")
    app.load("digits")
    assert (matrix.horizontalScrollBar().maximum(), matrix.horizontalHeaderItem(0).text()) == (0, "0")
    app.load("iris")
    assert matrix.horizontalHeaderItem(1).text() == "versicolor"


@pytest.mark.docks
def test_the_best_pairs_show_their_share(app_on):
    app = app_on("iris")
    assert page_of(app, "fisher", "Many features").pairs.horizontalScrollBar().maximum() == 0


@pytest.mark.docks
def test_decisions_give_the_intervals_that_uncertainty_does(app_on):
    app = app_on(with_options(example("iris"), positive="virginica"))
    table = app.panel("uncertainty").intervals.result_table
    ends = {name: row[1:] for name, row in zip(table.rows, table.cells, strict=True)}
    panel = app.panel("decisions")
    assert panel.threshold.intervals["specificity"].text == "{:.1%}–{:.1%}".format(*ends["Specificity"])
    assert "({:.3f}–{:.3f})".format(*ends["AUC"]) in panel.auc.text


def test_the_details_of_the_spaces_take_no_room_from_small_plots(app):
    docks = app.window.docks
    spaces, shown = [docks[name].panel for name in SPACES], docks["transforms"]
    sizes = [panel.view.size() for panel in spaces]
    for panel in spaces[1:]:
        app.click(panel.toggle)
    assert [panel.view.size() for panel in spaces] == sizes
    for name in ("evaluate", "explore"):
        app.command(f"workspace-{name}")
        assert shown.visibleRegion().isEmpty() == (name == "evaluate")
    app.command("reset-workspace")
    assert [each.isVisible() for each in shown.panel.details.values()] == [False, True, True, True]
    shown.close()
    app.settle()
    assert not any(panel.toggle.isChecked() for panel in spaces)
    assert not docks["metrics"].visibleRegion().isEmpty()


def test_a_tall_plot_keeps_its_details_beneath_it(app):
    app.window.docks["standardized"].close()
    app.window.docks["raw"].close()
    app.click((panel := app.panel("whitened")).toggle)
    assert panel.details.isVisible()
    assert cells(panel.details.table) == [["1", "0"], ["0", "1"]]
    assert panel.view.height() > 250
    assert app.window.docks["transforms"].isHidden()


def test_ten_classes_scroll_no_table_sideways_in_a_narrow_window(open_app):
    app = open_app(size=(1280, 680))
    y = np.arange(1500) % 10
    app.load(project_from(np.random.default_rng(0).normal(size=(1500, 2)) + 9 * y[:, None], y, None))
    rates = app.panel("metrics").rates
    assert (rates.horizontalScrollBar().maximum(), rates.verticalHeaderItem(0).text()) == (0, "Held out")
    assert rates.viewport().x() >= rates.verticalHeader().geometry().right()
    panel = app.panel("decisions")
    assert [each.horizontalScrollBar().maximum() for each in (panel.matrix, panel.threshold.confusion)] == [0, 0]
    assert not any(map(app.panel("metrics").rates.isColumnHidden, range(7)))
    app.command("workspace-explain")
    listed = app.panel("classes").list
    assert listed.viewport().height() >= 6 * listed.rowHeight(0)


def test_the_legend_keeps_off_the_rows_of_a_small_plot_and_stays_put_in_a_drag(app_on):
    app = app_on("iris")
    app.command("workspace-features")
    panel = app.panel("regions")

    def box():
        (legend,) = (layer for layer in panel.view.layers if isinstance(layer, Legend))
        layout, *corner = legend.box(panel.view.lens, panel.view.theme, panel.view.font())
        assert not layout.omitted
        return np.array([corner, np.add(corner, layout.size)])

    before, rows = box(), panel.view.lens.pixels(panel.picture.places)
    assert not overlaps(before[None], np.stack([rows - 2, rows + 2], axis=1)).any()
    start = app.handle("regions", 0)
    app.press(start)
    for up in (30, 60):
        app.move(start - QPoint(0, up))
    assert (box() == before).all()
    app.release(start - QPoint(0, 60))
    assert (box() != before).any()


@pytest.mark.docks
def test_the_names_of_the_biplots_arrows_do_not_collide(app_on):
    plot = page_of(app_on("wine"), "fisher", "K classes").plot
    boxes = np.array([each.box for each in plot.layers[-1].labels(plot.lens, plot.font()).placements])
    assert np.array_equal(overlaps(boxes, boxes), np.eye(6))


@pytest.mark.docks
def test_what_does_not_apply_to_the_model_leaves_no_empty_figure(app_on):
    app = app_on(with_options(example("iris"), model="subspace"))
    panel = app.panel("uncertainty")
    assert not panel.calibration.isVisible()
    assert "no posteriors" in panel.caption.text()
    panel = app.panel("working")
    tabs = panel.switch.tabs.pos()
    page = page_of(app, "working", "Odds ratios")
    assert (page.isVisible(), panel.message.isVisible(), panel.switch.tabs.pos()) == (False, True, tabs)
    app.choose(app.window.toolbar.model, "Logistic regression")
    assert (page.isVisible(), panel.message.isVisible()) == (True, False)
    assert app.panel("uncertainty").calibration.isVisible()


@pytest.mark.docks
def test_a_table_of_few_rows_leaves_its_height_to_one_of_many(app_on):
    app = app_on("wine")
    page = page_of(app, "working", "At a point")
    assert [each.verticalScrollBar().maximum() for each in (page.coordinates, page.terms)] == [0, 0]
    page = page_of(app, "working", "Transform, step by step")
    assert [each.verticalScrollBar().maximum() for each in page.tables] == [0, 0]
    page = page_of(app, "fisher", "K classes")
    assert page.eigenvalues.verticalScrollBar().maximum() == 0
    assert page.matrix.height() > 2 * page.eigenvalues.height()


def floated(app, name, width, height):
    panel, dock = app.panel(name), app.window.docks[name]
    dock.setFloating(True)
    dock.resize(width, height)
    app.settle()
    return panel


@pytest.mark.docks
def test_a_low_dock_cuts_no_figure_short(app_on):
    app = app_on("wine")
    findings = page_of(app, "fisher", "How do I know?").findings
    floated(app, "fisher", 1000, 240)
    assert findings.verticalHeader().width() == findings.verticalHeader().sizeHint().width()
    assert findings.columnWidth(0) <= findings.viewport().width()
    for interval in floated(app, "decisions", 1000, 240).threshold.intervals.values():
        assert 0 < interval.fontMetrics().horizontalAdvance(interval.text) <= interval.width()
    page_of(app, "assumptions", "Outlying rows")
    assert floated(app, "assumptions", 1000, 240).height() < 240


@pytest.mark.docks
def test_the_worked_metrics_stay_in_sight_above_their_scroll_bar(app_on):
    app = app_on("wine")
    values = page_of(app, "working", "Metrics, worked out").values
    floated(app, "working", 560, 660)
    assert values.horizontalScrollBar().isVisible()
    assert values.viewport().height() >= values.rowHeight(0)
