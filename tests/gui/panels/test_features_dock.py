import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.feature_selection import f_classif

from statpr_core.analysis.features import size_curves
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.models.steps.reduce import COMPONENTS, REDUCE
from statpr_core.models.steps.select import KEEP, SELECT
from statpr_gui.widgets.table_view import ResultTableView
from tests.core.datasets import blobs
from tests.gui.driver import cells, pixels, wait_until
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks()


def setting(app, *parameters):
    return tuple(parameter.read(app.project.model) for parameter in parameters)


def column(table, title):
    index = [name.rstrip(" ▾▴") for name in table.result_table.columns].index(title)
    return [table.result_table.cells[row][index] for row in range(len(table.result_table.rows))]


def click_heading(app, table, title):
    header, index = table.horizontalHeader(), [series.title for series in table.whole.series].index(title)
    app.click(header.viewport().mapTo(app.window, QPoint(header.sectionViewportPosition(index) + 20, 5)))


def spectra(width=40):
    y = np.arange(60) % 2
    X = np.random.default_rng(0).normal(size=(60, width))
    X[:, 10:15] += 3 * y[:, None]
    frame = pd.DataFrame(X, columns=[f"{900 + 2 * j} nm" for j in range(width)])
    return project_from(frame.assign(kind=np.array(["a", "b"])[y]), None, "kind")


def test_keep_the_best_five_sets_a_step_that_undo_takes_back(app_on):
    app = app_on("wine")
    page = page_of(app, "features", "Ranking")
    sample, features = app.results.sample, app.project.data.features
    assert column(page.table, "F") == pytest.approx(np.sort(f_classif(sample.values, sample.labels)[0])[::-1])
    tried = column(page.table, "Best 5 in folds")
    assert page.keep.text() == "Keep the Best 5"
    app.click(page.keep)
    assert setting(app, SELECT, KEEP) == ("f", 5)
    assert app.project.data.features == features
    assert column(page.table, "Chosen in folds") == tried
    assert column(page.table, "Kept") == ["Yes"] * 5 + [""] * 8
    assert f"{1 - app.results.held_out.accuracy:.1%} error" in page.error.text
    assert not page.keep.isEnabled()
    app.command("undo")
    assert setting(app, SELECT) == ("none",)
    assert not page.keep_all.isEnabled()


def test_a_long_ranking_sorts_searches_and_copies_whole(app_on):
    app = app_on(spectra(700))
    page = page_of(app, "features", "Ranking")
    table = page.table
    assert table.result_table.rows[-1] == "… +200"
    click_heading(app, table, "AUC")
    assert column(table, "AUC")[:-1] == sorted(table.whole.series[4].values, reverse=True)[:500]
    click_heading(app, table, "AUC")
    assert column(table, "AUC")[0] == table.whole.series[4].values.min()
    QTest.keyClick(table, Qt.Key.Key_C, Qt.KeyboardModifier.ControlModifier)
    assert len(QApplication.clipboard().text().splitlines()) == 701
    QTest.keyClicks(page.search, "2298 N")
    assert table.result_table.rows == ["2298 nm"]


@pytest.mark.docks("regions")
def test_a_drag_moves_the_ranking(app_on):
    app = app_on("iris")
    page = page_of(app, "features", "Ranking")
    before = column(page.table, "F")
    app.drag(app.handle("regions", 0), 40, 0)
    sample = app.results.sample
    assert column(page.table, "F") != before
    assert column(page.table, "F") == pytest.approx(np.sort(f_classif(sample.values, sample.labels)[0])[::-1])


@pytest.mark.parametrize(
    ("title", "parameters", "method"),
    [("Panel size", (SELECT, KEEP), "f"), ("Components", (REDUCE, COMPONENTS), "pls")],
)
def test_a_click_on_a_curve_sets_the_size_and_repeats_nothing(app_on, monkeypatch, title, parameters, method):
    app = app_on("iris")
    page = page_of(app, "features", title)
    assert "optimistic" in page.caption.text()
    for name in ("assess", "assess_all"):
        monkeypatch.setattr(size_curves, name, None)
    app.click(app.point(page.chart, np.array([2, 1.0])))
    assert setting(app, *parameters) == (method, 2)
    assert page.chart.present == 2
    assert column(page.table, "Held out")[1] == pytest.approx(1 - app.results.held_out.accuracy)
    app.click(page.automatic)
    assert setting(app, *parameters) == (method, None)
    assert f"Automatic: {1 - app.results.held_out.accuracy:.1%}" in page.honest.text
    assert page.chart.present == app.results.procedure.chosen[parameters[1].name]


def test_the_stepwise_history_and_any_steps_features(app_on):
    app = app_on("iris")
    page = page_of(app, "features", "Stepwise")
    assert cells(page.history)[1][:7] == ["sepal width (cm)", "", "43.035", "0.03688", "307.105", "4", "292"]
    first = page.history.visualRect(page.history.model().index(0, 0)).center()
    app.click(page.history.viewport().mapTo(app.window, first))
    assert page.inside.result_table.rows == ["petal length (cm)"]
    assert cells(page.outside)[0][1] == "43.035"
    app.click(page.button)
    assert list(app.results.procedure.selected) == column(page.history, "Entered")
    assert f"{1 - app.results.held_out.accuracy:.1%} held-out" in page.honest.text


def test_every_subset_is_listed_and_the_button_searches_inside_the_folds(app_on):
    app = app_on("iris")
    page = page_of(app, "features", "Every subset")
    everything = column(page.table, "Size").index(4)
    assert page.table.rowCount() == 15
    assert column(page.table, "Held out")[everything] == pytest.approx(1 - app.results.held_out.accuracy)
    app.click(page.button)
    assert setting(app, SELECT) == ("subsets",)
    assert f"{1 - app.results.held_out.accuracy:.1%} held-out" in page.honest.text


def test_the_spectra_page_finds_the_band_and_names_the_column_under_the_mouse(app_on):
    app = app_on(spectra())
    page = page_of(app, "features", "Spectra and loadings")
    assert page.weights.titles == ("Number in the column's name (nm)", "F")
    app.click(page.button)
    assert page.finding.text.startswith("VIP above 1, highest first: 920 nm – 928 nm")
    assert page.rows.area.left() == page.weights.area.left()
    app.move(app.point(page.weights, np.array([924, 1.0])))
    assert page.cursor_text.text == "924 nm"
    before = pixels(page.weights)
    app.choose(page.measure, "Loadings of PLS1")
    assert (pixels(page.weights) != before).any()
    assert set(page.table.result_table.rows[:5]) == {f"{nm} nm" for nm in range(920, 930, 2)}


PAGES = ("Ranking", "Panel size", "Stepwise", "Every subset", "Components", "Spectra and loadings")


@pytest.mark.parametrize("title", PAGES)
def test_awkward_data_is_shown_or_explained_and_leaves_nothing_behind(app_on, title):
    X, y = blobs()
    app = app_on(project_from(X, y, None))
    page = page_of(app, "features", title)
    awkward = [(X[:, :1], y), (np.c_[X, y, 0 * y], y), (X[[0, 1, 20]], y[[0, 1, 20]]), (0 * X, y), (X, 0 * y), (X, y)]
    for values, labels in awkward:
        app.store.apply("", lambda _, values=values, labels=labels: project_from(values, labels, None))
        app.settle()
        is_shown = any(table.rowCount() for table in page.findChildren(ResultTableView))
        assert is_shown or page.panel.message.text()
    assert not page.panel.message.text()
    app.store.history.setClean()
    app.command("new-table")
    page = page_of(app, "features", title)
    assert not any(table.rowCount() for table in page.findChildren(ResultTableView))


def test_every_subset_can_be_cancelled(app):
    page = page_of(app, "features", "Every subset")
    app.store.apply("", lambda _: project_from(*blobs((40, 40), 12), None, model="knn"))
    workers, lane = app.window.scheduler.workers, (page.panel, "subsets")
    wait_until(lambda: lane in workers.running)
    workers.cancel_all()
    app.settle()
    assert "Cancelled" in page.panel.message.text()
    assert not page.table.rowCount()


def test_the_dock_says_when_its_errors_are_at_a_threshold(app_on):
    project = project_from(np.arange(40.0).reshape(20, 2) ** 0.5, ["a", "b"] * 10, None)
    app = app_on(project)
    assert not app.panel("features").remark.isVisible()
    app.load(with_options(project, threshold=0.2))
    assert "threshold" in app.panel("features").remark.text()
