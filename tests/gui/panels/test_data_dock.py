"""The Data dock's choice of what the columns are for."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from statpr_core.api.inputs import project_from
from tests.gui.documents.test_opening import click_column, give_role, preview
from tests.gui.driver import LEFT, PLAIN

pytestmark = pytest.mark.docks("data")


def columns_page(app):
    panel = app.panel("data")
    QTest.mouseClick(panel.tabs, LEFT, PLAIN, panel.tabs.tabRect(1).center())
    app.settle()
    return panel.roles.columns


def listed(columns):
    model = columns.model
    return [[model.index(row, at).data() for at in range(4)] for row in range(model.rowCount())]


def survey(tmp_path):
    rng, row = np.random.default_rng(0), np.arange(40)
    frame = pd.DataFrame({"id": row + 1, "soil": rng.choice(["clay", "sand", "peat"], 40)})
    frame[["a1", "a2", "b1", "b2"]] = rng.normal(size=(40, 4))
    frame.loc[:2, "a2"] = np.nan
    frame.assign(is_test=row % 4 // 3, flowered=np.array(["no", "yes"])[row % 3 // 2]).to_csv(
        tmp_path / "survey.csv", index=False
    )
    return tmp_path / "survey.csv"


def scans(tmp_path):
    rng, of_row = np.random.default_rng(0), np.repeat(np.arange(20), 3)
    frame = pd.DataFrame(rng.normal(size=(60, 2)), columns=["a", "b"])
    frame.assign(patient=of_row, day=np.arange(60) % 6, kind=np.array(["x", "y"])[of_row % 2]).to_csv(
        tmp_path / "scans.csv", index=False
    )
    return tmp_path / "scans.csv"


def test_each_column_shows_its_kind_gaps_and_role(open_app, tmp_path):
    rows = listed(columns_page(open_app(survey(tmp_path))))
    assert rows[:2] == [["id", "Numbers", "", "Row name"], ["soil", "Levels", "", "Unused"]]
    assert (rows[3], rows[-1]) == (["a2", "Numbers", "3", "Feature"], ["flowered", "Levels", "", "Label"])


def test_all_none_and_invert_act_on_what_the_filter_lists(open_app, tmp_path):
    app = open_app(survey(tmp_path))
    columns = columns_page(app)
    app.click(columns.none)
    assert app.project.data.features == ()
    QTest.keyClicks(columns.filter, "B")
    app.click(columns.all)
    assert app.project.data.features == ("b1", "b2") == tuple(row[0] for row in listed(columns))
    QTest.keyClick(columns.filter, Qt.Key.Key_Backspace)
    app.click(columns.invert)
    assert app.project.data.roles.features == ("soil", "a1", "a2")
    app.command("undo")
    assert [row[0] for row in listed(columns) if row[3] == "Feature"] == ["b1", "b2"]


def test_a_selection_is_ticked_together_and_given_a_role(open_app, tmp_path):
    app = open_app(survey(tmp_path))
    columns = columns_page(app)
    click_column(app, columns, "soil")
    click_column(app, columns, "a2", Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClick(columns.view, Qt.Key.Key_Space)
    app.settle()
    assert app.project.data.roles.features == ("soil", "a1", "a2", "b1", "b2")
    click_column(app, columns, "a1", x=10)
    assert app.project.data.features == ("b1", "b2")
    click_column(app, columns, "soil")
    columns.view.customContextMenuRequested.emit(columns.view.rect().center())
    menu = columns.findChild(QMenu)
    *_, group, _, counts, _ = menu.actions()
    assert not counts.isEnabled()
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(group).center())
    app.settle()
    assert app.project.data.roles.group == "soil"


def test_a_close_rival_of_the_label_and_a_test_flag_are_offered(open_app, tmp_path):
    app = open_app(survey(tmp_path))
    roles = app.panel("data").roles
    assert [button.text() for button in roles.rivals if button.isVisible()] == ["soil"]
    app.click(roles.rivals[0])
    assert (app.project.data.roles.label, roles.rivals[0].isVisible()) == ("soil", False)
    app.click(roles.use_flag)
    assert (app.results.held_out.confusion.sum(), roles.test_name.text) == (10, "Rows marked by is_test")
    app.click(roles.remove_test)
    assert (app.results.held_out.confusion.sum(), roles.use_flag.isVisible()) == (37, True)


def test_five_of_many_features_are_kept_without_reopening(app_on):
    app = app_on(project_from(np.random.default_rng(0).normal(size=(12, 1200)), np.arange(12) % 2, None))
    columns = columns_page(app)
    app.click(columns.none)
    QTest.keyClicks(columns.filter, "x119")
    click_column(app, columns, "x1190")
    click_column(app, columns, "x1194", Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClick(columns.view, Qt.Key.Key_Space)
    app.settle()
    assert app.project.data.features == tuple(f"x{at}" for at in range(1190, 1195))
    assert app.panel("data").roles.label.currentText() == "class"


def test_the_group_is_guessed_and_can_be_changed_or_turned_off(open_app, tmp_path):
    app = open_app(scans(tmp_path))
    choice = app.panel("data").roles.group
    assert (choice.currentText(), app.results.dataset.rows.n_groups) == ("patient", 20)
    app.choose(choice, "day")
    assert (app.project.data.features, app.results.dataset.rows.n_groups) == (("a", "b"), 6)
    app.choose(choice, "(none)")
    assert (app.project.data.roles.group, app.project.validation.group_copies) == (None, False)
    app.command("undo")
    assert choice.currentText() == "day"


def test_the_preview_and_the_keyword_set_the_group(open_app, tmp_path):
    app = open_app(scans(tmp_path), group="none")
    assert app.panel("data").roles.group.currentText() == "(none)"
    dialog = preview(app)
    give_role(app, dialog, "day", "group")
    app.click(dialog.open_button)
    assert (app.project.data.roles.group, app.project.data.features) == ("day", ("a", "b"))


def test_ticking_columns_that_would_cost_most_rows_fills_the_gaps(open_app):
    app, row = open_app(), np.arange(60)
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 4)), columns=list("abcd"))
    frame.loc[row % 3 == 0, "b"] = frame.loc[row % 3 == 1, "c"] = np.nan
    app.load(project_from(frame.assign(kind=row % 2), None, "kind", features=["a", "b"]))
    columns, fill = columns_page(app), app.panel("data").fill
    assert (app.results.own_row_count, fill.isVisible(), fill.isChecked()) == (40, True, False)
    click_column(app, columns, "c", x=10)
    app.settle()
    assert (app.results.own_row_count, fill.isChecked()) == (60, True)
    app.click(fill)
    click_column(app, columns, "d", x=10)
    app.settle()
    assert (len(app.project.data.features), app.results.own_row_count) == (4, 20)
