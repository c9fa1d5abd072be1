from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QInputDialog
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core.edits import class_edits, row_edits, setting_edits
from statpr_core.state.project import project_of
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn
from statpr_core.storage.examples import example
from statpr_gui.editing.unit_dialog import UnitDialog, name_in
from statpr_gui.panels.table.page import RowsPage
from tests.gui.driver import LEFT, PLAIN

pytestmark = pytest.mark.docks()

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def column(panel, heading):
    model = panel.view.model()
    return [model.headerData(c, Qt.Orientation.Horizontal) for c in range(model.columnCount())].index(heading)


def shown(panel, heading):
    model, at = panel.view.model(), column(panel, heading)
    return [model.index(row, at).data() for row in range(len(panel.page.order))]


def names(panel):
    return [panel.view.model().headerData(row, Qt.Orientation.Vertical) for row in range(len(panel.page.order))]


def cell_point(panel, row, heading):
    view = panel.view
    index = view.model().index(row, column(panel, heading))
    view.scrollTo(index)
    return view.viewport().mapTo(view.window(), view.visualRect(index).center())


def click_heading(app, panel, heading):
    header, at = panel.view.horizontalHeader(), column(panel, heading)
    QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(header.sectionViewportPosition(at) + 20, 8))
    app.settle()


def write(app, text):
    """With no pause for the window to catch up between keys."""
    for letter in text:
        QTest.keyClick(app.window.windowHandle(), {"\t": Key.Key_Tab, "\n": Key.Key_Return}.get(letter, letter))
        QApplication.processEvents()
    app.settle()


def parcels():
    ids = TextColumn("id", np.arange(8, dtype=np.int32), ("p10", "p2", "=1+1", "p7", "p1", "p3", "p30", "<b>x"))
    mass = NumberColumn("mass_g", np.array([1500, 1200, 1900, np.nan, 3100, 3500, 2900, 3300.25]))
    size = NumberColumn("size", np.array([1.0, 3, 2, 5, 4, 8, 7, 5]))
    kind = TextColumn("kind", np.repeat([0, 1], 4).astype(np.int32), ("light", "heavy"))
    return project_of(Table("parcels", (ids, mass, size, kind)), Roles(("mass_g", "size"), "kind", "id"))


def test_predictions_and_posteriors_match_scikit_learn(app_on):
    app = app_on(
        setting_edits.with_validation(setting_edits.with_model(example("iris"), name="lda", ddof=0), method="loo")
    )
    panel, data = app.panel("table"), app.project.data
    x, y = np.transpose([data.table[name].values for name in data.features]), np.array(shown(panel, "Class"))
    fit = LinearDiscriminantAnalysis(priors=[1 / 3] * 3, solver="lsqr").fit
    held_out = fit(np.delete(x, 70, 0), np.delete(y, 70)).predict_proba(x[[70]])[0, 2]
    assert float(shown(panel, "P(virginica)")[70]) == pytest.approx(held_out, abs=2e-3)
    assert "leave-one-out" in panel.summary.text

    app.choose(panel.which, "Training rows")
    assert shown(panel, "Predicted") == fit(x, y).predict(x).tolist()
    probabilities = np.array(shown(panel, "P(virginica)"), float)
    assert probabilities == pytest.approx(fit(x, y).predict_proba(x)[:, 2], abs=6e-4)
    app.choose(panel.filter, "Misclassified")
    assert names(panel) == ["71", "84", "134"]
    click_heading(app, panel, "P(virginica)")
    assert names(panel) == ["134", "71", "84"]


def test_sorting_goes_up_down_and_back_with_gaps_last(app_on):
    app = app_on(parcels())
    panel = app.panel("table")
    as_loaded = names(panel)
    click_heading(app, panel, "mass_g")
    assert shown(panel, "mass_g") == ["1200", "1500", "1900", "2900", "3100", "3300.25", "3500", ""]
    click_heading(app, panel, "mass_g")
    assert shown(panel, "mass_g") == ["3500", "3300.25", "3100", "2900", "1900", "1500", "1200", ""]
    click_heading(app, panel, "mass_g")
    assert names(panel) == as_loaded
    click_heading(app, panel, "id")
    assert names(panel)[2:] == ["p1", "p2", "p3", "p7", "p10", "p30"]


def test_excluded_and_incomplete_rows_say_so_and_come_back(app_on):
    app = app_on(parcels())
    panel = app.panel("table")
    app.click(cell_point(panel, 0, "size"))
    assert app.store.marks.probe.tolist() == [1500, 1]
    app.key(Key.Key_Down, Modifier.ShiftModifier)
    app.key(Key.Key_Delete)
    assert shown(panel, "Use")[:2] == ["Excluded"] * 2
    assert len(app.results.dataset.rows) == 5
    app.choose(panel.filter, "Left out")
    assert shown(panel, "Use") == ["Excluded", "Excluded", "Missing value"]
    assert shown(panel, "Predicted") == [""] * 3
    app.key(Key.Key_Insert)
    assert names(panel) == ["p7"]
    assert app.store.history.count() == 2


def test_a_data_set_is_typed_from_nothing(app_on):
    app = app_on(row_edits.blank_project())
    panel = app.panel("table")
    app.click(cell_point(panel, 0, "x1"))
    write(app, "1\t2\tcat\t2\t1.5\t\t0\t0\t\t7\t8\tdog\t9\t8\t\t8\t6\t")
    assert shown(panel, "x2") == ["2", "1.5", "0", "8", "8", "6"]
    assert shown(panel, "Class") == shown(panel, "Predicted") == ["cat"] * 3 + ["dog"] * 3
    app.key(Key.Key_Escape)

    app.command("add-feature")
    QTest.keyClick(app.window.findChild(QInputDialog), Key.Key_Return)
    app.settle()
    assert shown(panel, "x3") == [""] * 6
    assert set(shown(panel, "Use")) == {"Missing value"}


def test_typing_edits_the_row_on_show_and_leaves_the_file_alone(open_app, tmp_path):
    path, text = tmp_path / "few.csv", "a,b,kind\n3.5,1,x\n1.5,2,x\n2.5,4,x\n9.5,3,y\n7.5,1,y\n8.5,7,y\n"
    path.write_text(text)
    app = open_app(path)
    panel = app.panel("table")
    click_heading(app, panel, "a")
    app.click(cell_point(panel, 0, "a"))
    write(app, "20\t30\n")  # the row goes to the end between the two cells
    table = app.project.data.table
    assert (table["a"].values[1], table["b"].values[1]) == (20, 30)
    assert names(panel)[-1] == "2"

    app.click(cell_point(panel, 0, "a"))
    write(app, "heavy\n")
    assert "not a number" in panel.message.text()
    assert app.project.data.table is table
    app.command("undo")
    app.command("undo")
    assert not app.project.is_edited
    assert path.read_text() == text


def test_opening_an_editor_changes_nothing(app):
    panel, before = app.panel("table"), app.project
    app.click(cell_point(panel, 1, before.data.features[0]))
    app.key(Key.Key_F2)
    app.key(Key.Key_Return)
    assert app.project.data is before.data


def test_the_selected_filter_survives_a_click_in_it(app):
    panel = app.panel("table")
    app.store.set_selection(np.array([4, 9, 200]))
    app.choose(panel.filter, "Selected")
    app.click(cell_point(panel, 1, "Use"))
    assert names(panel) == ["5", "10", "201"]
    assert app.store.marks.selection.tolist() == [9]
    dataset = app.results.dataset
    assert app.store.marks.probe == pytest.approx(dataset.values[dataset.rows.positions == 9][0])


def test_copy_has_every_digit_and_no_formula(app_on):
    app = app_on(parcels())
    panel = app.panel("table")
    app.click(cell_point(panel, 2, "size"))
    app.click(cell_point(panel, 7, "size"), Modifier.ControlModifier)
    app.key(Key.Key_C, Modifier.ControlModifier)
    head, first, second = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    assert (first[0], second[0], second[head.index("mass_g")]) == ("'=1+1", "<b>x", "3300.25")


def test_grams_become_kilograms_in_one_step(app_on):
    app = app_on(parcels())
    panel = app.panel("table")
    before = shown(panel, "P(heavy)")
    app.command("change-unit")
    dialog = app.window.findChild(UnitDialog)
    accept = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
    dialog.factor.setText("0")
    app.click(accept)
    assert "other than 0" in dialog.message.text()
    app.choose(dialog.conversion, "g → kg")
    app.click(accept)
    assert shown(panel, "mass_kg")[:2] == ["1.5", "1.2"]
    assert shown(panel, "P(heavy)") == before
    app.command("undo")
    assert shown(panel, "mass_g")[0] == "1500"
    assert [name_in(name, "g", "kg") for name in ("mass (g)", "egg")] == ["mass (kg)", "egg (kg)"]


def test_a_large_table_is_sorted_and_edited_on_a_worker(app_on):
    project = example("iris")
    random, rows = np.random.default_rng(0), 30_000
    columns = [NumberColumn(name, random.normal(size=rows)) for name in project.data.features]
    label = replace(project.data.table["species"], values=random.integers(3, size=rows, dtype=np.int32))
    app = app_on(project_of(Table("many", (*columns, label)), project.data.roles))
    panel = app.panel("table")
    click_heading(app, panel, columns[0].name)
    assert (np.diff(columns[0].values[panel.page.order]) >= 0).all()
    app.click(cell_point(panel, 0, columns[0].name))
    write(app, "99\n")
    assert panel.page.order[-1] == columns[0].values.argmin()
    assert app.store.history.count() == 1


def test_the_edit_menu_relabels_into_a_new_class(app_on):
    app = app_on(parcels())
    panel = app.panel("table")
    app.click(cell_point(panel, 0, "size"))
    app.click(cell_point(panel, 2, "size"), Modifier.ShiftModifier)
    classes = app.window.commands["relabel"].menu()
    classes.popup(QPoint())
    assert [action.text() for action in classes.actions()] == ["heavy", "light", "", "New Class…"]
    classes.actions()[-1].trigger()
    classes.close()
    dialog = app.window.findChild(QInputDialog)
    dialog.setTextValue("tiny")
    QTest.keyClick(dialog, Key.Key_Return)
    app.settle()
    assert shown(panel, "Class")[:4] == ["tiny", "tiny", "tiny", "light"]
    assert app.store.history.count() == 1


def test_a_filter_keeps_the_columns_widths_and_reads_only_the_rows_in_sight(app_on, monkeypatch):
    app = app_on(class_edits.with_count(example("blobs"), example("blobs").classes[0].key, 5000))
    panel, asked = app.panel("table"), set()
    panel.view.setColumnWidth(0, 150)
    app.store.set_selection(np.arange(2000))
    app.settle()
    panel.view.scrollToBottom()
    app.settle()
    monkeypatch.setattr(RowsPage, "name", lambda page, position: asked.add(position) or "")
    app.choose(panel.filter, "Selected")
    assert panel.view.columnWidth(0) == 150
    assert 0 < len(asked) < 300  # Qt also measures the first and last hundred
