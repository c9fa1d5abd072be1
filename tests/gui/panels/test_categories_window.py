import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QInputDialog, QMenu

from statpr_core.api.inputs import project_from
from statpr_core.edits import row_edits
from statpr_core.edits.options import with_options
from statpr_core.working.equations import point_equations
from statpr_gui.widgets.column_model import ROLE
from tests.core.dataset.test_categories import plants
from tests.gui.documents.test_opening import click_column
from tests.gui.driver import LEFT, PLAIN, cells
from tests.gui.panels.test_data_dock import columns_page, listed
from tests.gui.panels.test_table import cell_point, shown, write

FRUIT = (
    "red\tbig\t30\tripe\tred\tsmall\t20\t\tgreen\tbig\t8\t\tgreen\tsmall\t2\t\t"
    "red\tsmall\t5\traw\tgreen\tbig\t10\t\tgreen\tsmall\t25\n"
)


def plant_project(*features, **options):
    frame = plants(options.pop("count", 90))
    return project_from(frame[list(features)], frame["class"], None, **options)


def give(app, columns, name, role):
    click_column(app, columns, name)
    columns.view.customContextMenuRequested.emit(columns.view.rect().center())
    menu = columns.findChildren(QMenu)[-1]
    action = next(action for action in menu.actions() if action.text() == role)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    app.settle()


def type_fruit(app):
    app.load(row_edits.blank_project())
    panel = app.panel("table")
    app.command("add-feature")
    dialog = app.window.findChild(QInputDialog)
    dialog.setTextValue("count")
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    app.settle()
    app.window.activateWindow()
    app.click(cell_point(panel, 0, "x1"))
    write(app, FRUIT)
    return panel


def test_codes_become_a_category_and_a_column_the_counts(app_on):
    app = app_on(plant_project("size", "site"))
    columns = columns_page(app)
    give(app, columns, "site", "Category")
    assert app.results.sample.features == ("size", "site=2", "site=7", "site=10")
    assert listed(columns)[1] == ["site", "Numbers", "", "Category"]
    give(app, columns, "site", "Counts")
    assert app.results.held_out.total == plants()["site"].sum()
    give(app, columns, "site", "Feature")
    assert (app.results.sample.features, app.results.held_out.total) == (("size", "site"), 90)


@pytest.mark.parametrize("count", [90, 6000])
def test_a_drag_leaves_the_jittered_levels_where_they_are(app_on, count):
    app = app_on(plant_project("size", "soil", count=count, model="naive"))
    raw = app.panel("raw")
    before, levels = raw.picture.places, app.results.dataset.values[:, 1]
    assert len(np.unique(before[:, 1])) == count
    assert np.array_equal(before[:, 1].round(), levels)
    assert not raw.picture.has_ellipses
    app.drag(app.handle("raw", 0), 30, 30)
    after, own = raw.picture.places, app.results.dataset.rows.slices[0]
    assert after[:, 1] == pytest.approx(before[:, 1], abs=1e-6)
    assert (after[own, 0] > before[own, 0] + 0.1).all()


def test_a_frequency_table_is_typed_from_nothing(app):
    panel = type_fruit(app)
    assert app.results.held_out.total == 100
    assert shown(panel, "Exact P(ripe)")[:4] == ["1.000", "0.800", "0.444", "0.074"]
    app.click(cell_point(panel, 2, "count"))
    write(app, "30\n")
    assert shown(panel, "Exact P(ripe)")[2] == "0.750"
    assert app.panel("metrics").truth.figures["bayes_error"].value.text == f"{(0 + 5 + 10 + 2) / 122:.2%}"
    panel = app.panel("table")
    app.click(cell_point(panel, 2, "count"))
    write(app, "2.5\n")
    assert "must be 0, 1, 2" in panel.message.text()


@pytest.mark.docks("raw")
def test_the_brush_paints_the_level_under_it(app_on):
    app = app_on(plant_project("size", "soil"))
    view = app.panel("raw").view
    app.command("tool-brush")
    app.drag(app.point(view, np.array([5.0, 1.0])), 30, 0)
    table = app.project.data.table
    assert {table["soil"].cell(row) for row in range(90, len(table))} == {"peat"}


@pytest.mark.docks
def test_the_shares_are_worked_out(app_on):
    app = app_on(plant_project("size", "soil", model="naive"))
    app.store.set_view("working.page", "shares")
    page = app.panel("working").page
    counts = plants().query("soil == 'clay'")["class"].value_counts().reindex(list("abc"), fill_value=0).tolist()
    assert cells(page.table)[0] == [*map(str, counts), *(f"{(count + 1) / 33:.6g}" for count in counts)]
    assert page.shares.equations(0)[1].text().startswith(f"P(soil=clay | b) = ({counts[1]} + 1) / (30 + 3)")


@pytest.mark.docks("regions")
def test_the_probe_takes_a_level_and_its_posterior_is_worked_out(app):
    type_fruit(app)
    app.load(with_options(app.project, model="naive"))
    page = app.panel("working").page
    app.type_cell(page.coordinates, 0, 0, "green")
    app.type_cell(page.coordinates, 1, 0, "0")
    working = page.probed.working
    ripe, raw = 0.6 * 11 / 62 * 39 / 62, 0.4 * 36 / 42 * 11 / 42
    assert working.posteriors == pytest.approx(np.array([ripe, raw]) / (ripe + raw))
    assert working.exact_posteriors == pytest.approx([8 / 18, 10 / 18])
    assert point_equations(working, 0)[1].text().startswith("P(x1=green | ripe) = (10 + 1) / (60 + 2)")
    app.type_cell(page.coordinates, 0, 0, "blue")
    assert "green, red" in page.panel.message.text()
    view = app.panel("regions").view
    app.click(app.point(view, np.array([0.7, 0.25])))
    assert app.store.marks.probe.tolist() == [1, 0]


@pytest.mark.docks
def test_distributions_counts_the_levels_of_a_category(app_on):
    frame = pd.DataFrame({"soil": list("abcabcaacc"), "x": np.arange(10.0) ** 2})
    app = app_on(project_from(frame, list("pppppqqqqq"), None))
    panel = app.panel("distributions")
    assert list(panel.features.result_table.rows) == ["soil", "x"]
    table = panel.chart.result_table
    assert (list(table.rows), table.cells) == (["a", "b", "c"], [[2, 2], [2, 0], [1, 3]])
    QTest.keyClick(panel.features, Qt.Key.Key_Down)
    app.settle()
    assert panel.chart.result_table.title == "x"
    assert panel.chart.result_table.cells[:, 2:].sum() == 10


@pytest.mark.docks("data")
def test_a_click_on_a_role_offers_the_others(app_on):
    app = app_on("iris")
    columns = columns_page(app)
    place = columns.view.visualRect(columns.model.index(0, ROLE)).center()
    QTest.mouseClick(columns.view.viewport(), LEFT, PLAIN, place)
    menu = columns.findChild(QMenu)
    action = next(action for action in menu.actions() if action.text() == "Unused")
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    app.settle()
    assert len(app.project.data.features) == 3
