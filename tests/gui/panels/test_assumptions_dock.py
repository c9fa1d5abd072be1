import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from tests.core.datasets import analysed, blobs, bundled
from tests.gui.driver import cells, pixels
from tests.gui.export.test_exporting import export, open_samples, texts, type_path
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks()


def with_a_slip(**options):
    X, y = np.random.default_rng(5).normal(size=(120, 4)), np.repeat([0, 1], 60)
    X[77, 2] = -9
    return analysed(X, y, model="lda", **options).project


def click_cell(app, table, line):
    app.click(table.viewport().mapTo(app.window, table.visualRect(table.model().index(line, 0)).center()))


def test_the_summary_says_what_to_try_and_leads_to_the_details(app_on):
    app = app_on(analysed(*bundled("iris"), model="lda").project)
    summary = page_of(app, "assumptions", "Summary")
    assert "compare LDA with QDA" in summary.findings["covariances"].sentence.text()
    app.click(summary.buttons["covariances"])
    test = app.panel("assumptions").page.tables[0]
    assert [cells(test)[0][place] for place in (0, 4)] == ["146.663", "7.04526"]
    test.setFocus()
    app.key(Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert "77566.75" in QApplication.clipboard().text()
    click_cell(app, page_of(app, "assumptions", "Summary").survey, 0)
    boxes = app.panel("assumptions").page
    assert (boxes.feature.currentText(), cells(boxes.table)[0][3]) == ("x4", "0.2")


@pytest.mark.parametrize("title", ["Box plots", "Q-Q plots"])
def test_the_plots_follow_the_feature_and_the_steps(app_on, title):
    X, y = blobs((60, 60))
    app = app_on(analysed(np.exp(X), y).project)
    page = page_of(app, "assumptions", title)
    before = pixels(page.chart)
    app.choose(page.feature, "x2")
    assert "try the log step" in page.finding.sentence.text()
    assert (pixels(page.chart) != before).any()
    app.store.apply("Log", lambda project: with_options(project, prepare="log"))
    app.settle()
    assert page.table.result_table.cells[0][3] == pytest.approx(np.median(X[y == 0, 1]))
    assert "after: " in page.finding.remark.text()


def test_a_click_on_the_list_or_the_plot_selects_the_row(app_on):
    app = app_on(with_a_slip())
    page = page_of(app, "assumptions", "Outlying rows")
    click_cell(app, page.table, 0)
    assert app.store.marks.selection.tolist() == [77]
    app.key(Qt.Key.Key_Down)
    assert app.store.marks.selection.tolist() == [int(page.table.result_table.rows[1]) - 1]
    app.click(app.point(page.chart, np.array(page.chart.result_table.cells[-1][1:])))
    assert app.store.marks.selection.tolist() == [77]
    assert [index.row() for index in page.table.selectionModel().selectedRows()] == [0]
    app.store.set_selection(np.array([3]))
    app.click(page.select_all)
    assert app.store.marks.selection.tolist() == [77]


def test_wide_data_gets_a_reason_in_place_of_the_plot(app_on):
    app = app_on(analysed(*blobs((10, 10), 50)).project)
    page = page_of(app, "assumptions", "Normality")
    assert "needs 100 rows in a class" in page.finding.sentence.text()
    assert not page.chart.isVisible()
    app.store.apply("Reduce", lambda project: with_options(project, reduce="pca", components=2))
    app.settle()
    assert page.chart.isVisible()


def test_the_casewise_page_filters_selects_and_exports(app_on, tmp_path):
    app = app_on(analysed(*bundled("iris"), model="lda", validation="loo").project)
    page = page_of(app, "statistics", "Casewise statistics")
    app.choose(page.which, "Not likeliest in their class")
    assert page.table.result_table.rows == ["71", "84", "134"]
    held_out = cells(page.table)[0][2]
    app.choose(page.source, "Training")
    assert (held_out, cells(page.table)[0][2]) == ("0.823", "0.747")
    click_cell(app, page.table, 1)
    assert app.store.marks.selection.tolist() == [83]
    app.click(page.export_button)
    type_path(app, tmp_path / "cases.csv")
    rows = list(csv.DictReader((tmp_path / "cases.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 150
    assert float(rows[70]["held_out_first_posterior"]) == pytest.approx(0.823, abs=5e-4)


def test_predict_shows_the_casewise_statistics_on_request(app_on, tmp_path):
    app = app_on(analysed(*bundled("iris"), model="lda").project)
    panel = open_samples(app, tmp_path / "new.csv", "x1,x2,x3,x4\n5.9,3.2,4.8,1.8\n9,9,9,9\n1,,1,1\n")
    app.click(panel.casewise)
    near, far, gap = cells(panel.table)
    assert (near[2:4], near[6:8], far[5]) == (["2", "0.747"], ["1", "0.253"], "0.000")
    assert gap[2:-1] == [""] * 8
    assert "x2" in gap[-1]


@pytest.mark.docks("regions")
def test_the_box_plots_follow_a_drag_and_export(app_on, tmp_path):
    app = app_on(analysed(*bundled("iris"), model="lda").project)
    page = page_of(app, "assumptions", "Box plots")
    before = pixels(page.chart)
    app.drag(app.handle("regions", 1, 1), 15, 15)
    assert (pixels(page.chart) != before).any()
    assert {"x1", "Class"} <= set(texts(export(app, tmp_path / "a.svg", page.chart).read_text("utf-8")))


@pytest.mark.docks
def test_the_box_plots_start_on_a_feature_that_varies(app_on):
    X, y = np.random.default_rng(0).normal(size=(30, 3)) * [0, 1, 1], ["a", "b"] * 15
    assert page_of(app_on(project_from(X, y, None)), "assumptions", "Box plots").feature.currentText() == "x2"
