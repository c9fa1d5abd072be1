import threading

import numpy as np
import pytest
import xlsxwriter
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from statpr_core.base.progress import checkpoint
from statpr_gui.documents.import_dialog import PreviewDialog
from statpr_gui.engine import table_origin
from tests.gui.answers import ROWS, TABLE, answer, edit, name_file, shown, written
from tests.gui.driver import LEFT, PLAIN

CONTROL = Qt.KeyboardModifier.ControlModifier
STRAY = TABLE.replace("5.5,7.0", "5.5,broken")


@pytest.fixture
def clipboard(qapp):
    return QApplication.clipboard()


def drop(app, path):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(path))])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(600, 300), Qt.DropAction.CopyAction, content, LEFT, PLAIN)
        QApplication.sendEvent(app.window, event)
        assert event.isAccepted()
    app.settle()


def preview(app):
    app.click(app.panel("data").preview)
    (dialog,) = shown(app.window, PreviewDialog)
    return dialog


def click_column(app, columns, name, modifiers=PLAIN, x=80):
    """On its name, or with a small x on its tick."""
    index = columns.model.index(columns.model.shown.index(name), 0)
    columns.view.scrollTo(index)
    place = QPoint(x, columns.view.visualRect(index).center().y())
    QTest.mouseClick(columns.view.viewport(), LEFT, modifiers, place)
    app.settle()


def give_role(app, dialog, name, role):
    click_column(app, dialog.roles, name)
    app.click(dialog.roles.buttons[role])


def test_a_file_opens_as_an_argument_by_a_drop_from_the_dialog_and_from_the_recent_list(open_app, tmp_path):
    app = open_app(written(tmp_path), model="qda")
    assert app.project.model.name == "qda"
    assert sorted(map(tuple, app.results.dataset.values)) == sorted(row[:2] for row in ROWS)
    drop(app, written(tmp_path, name="r&d.csv"))
    assert app.window.windowTitle().startswith("r&d.csv")
    app.key(Qt.Key.Key_O, CONTROL)
    name_file(app, written(tmp_path, name="third.csv"))
    assert app.project.data.name == "third.csv"

    menu = app.window.findChild(QMenu, "recent")
    menu.popup(QPoint(0, 0))
    assert [action.text().split()[0] for action in menu.actions()[:3]] == ["third.csv", "r&&d.csv", "seeds.csv"]
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(menu.actions()[2]).center())
    app.settle()
    assert app.project.data.name == "seeds.csv"


@pytest.mark.docks("data")
@pytest.mark.parametrize(
    ("name", "text", "button"),
    [("a.csv", TABLE + '1,"2\n', "Cancel"), ("a.statpr", "PK nonsense", "OK"), ("gone.csv", None, "OK")],
)
def test_a_failed_open_leaves_everything_as_it_was(app, tmp_path, name, text, button):
    edit(app)
    before = app.project
    drop(app, written(tmp_path, text, name) if text else tmp_path / name)
    assert "not saved" not in answer(app, button)
    assert app.project is before
    assert app.store.history.canUndo()
    assert app.window.isWindowModified()


def test_stray_text_can_be_treated_as_missing_and_then_filled(open_app, tmp_path):
    app = open_app(written(tmp_path, STRAY))
    assert "Line 7, column “mass”: “broken”" in answer(app, "Treat as Missing")
    panel = app.panel("data")
    assert panel.size_line.text == "7 rows; 1 incomplete left out"
    assert any("broken" in note for note in app.window.status.notes)
    app.click(panel.fill)
    assert len(app.results.dataset.rows) == 8
    assert dict(app.results.dataset.values)[5.5] == pytest.approx(np.mean([row[1] for row in ROWS if row[1] != 7]))
    app.command("undo")
    assert not panel.fill.isChecked()


@pytest.mark.docks
def test_a_failed_open_offers_the_preview_which_mends_it(open_app, tmp_path):
    app = open_app(written(tmp_path, STRAY))
    answer(app, "Preview…")
    (dialog,) = shown(app.window, PreviewDialog)
    assert "broken" in dialog.problem.text()
    assert not dialog.open_button.isEnabled()
    give_role(app, dialog, "mass", "unused")
    app.click(dialog.open_button)
    assert app.project.data.features == ("length",)
    assert len(app.results.dataset.rows) == 8


@pytest.mark.docks
@pytest.mark.parametrize(("button", "rows"), [("Treat as Not Detected", 8), ("Treat as Missing", 7)])
def test_nd_is_asked_about(open_app, tmp_path, button, rows):
    app = open_app(written(tmp_path, STRAY.replace("broken", "ND")))
    assert "not determined" in answer(app, button)
    assert len(app.results.dataset.rows) == rows


@pytest.mark.docks
def test_the_preview_sets_missing_codes_and_the_meaning_of_nd(open_app, tmp_path):
    app = open_app(written(tmp_path, STRAY.replace("broken", "ND")))
    answer(app, "Preview…")
    (dialog,) = shown(app.window, PreviewDialog)
    app.choose(dialog.nd, "Missing")
    for typed, is_good in (("x", False), (str(ROWS[0][0]), True)):
        dialog.codes.setFocus()
        dialog.codes.selectAll()
        QTest.keyClicks(dialog.codes, typed)
        QTest.keyClick(dialog.codes, Qt.Key.Key_Return)
        app.settle()
        assert (dialog.isVisible(), dialog.open_button.isEnabled()) == (True, is_good)
    app.click(dialog.open_button)
    assert len(app.results.dataset.rows) == 6


@pytest.mark.docks("data")
def test_the_preview_turns_a_table_whose_samples_are_in_columns(open_app, tmp_path):
    columns = zip(*(line.split(",") for line in TABLE.splitlines()), strict=True)
    app = open_app(written(tmp_path, "".join(",".join(cells) + "\n" for cells in columns)))
    assert sorted(map(tuple, app.results.dataset.values)) == sorted(row[:2] for row in ROWS)
    dialog = preview(app)
    assert dialog.choices["samples"].currentText() == "In columns (automatic)"
    app.choose(dialog.choices["samples"], "In rows")
    assert len(dialog.understood.result_table.rows) < 4
    app.choose(dialog.choices["samples"], "In columns")
    assert dialog.understood.result_table.columns == ("length", "mass", "kind")


@pytest.mark.docks("data")
def test_the_preview_overrules_each_guess(open_app, tmp_path):
    text = TABLE.replace(",", ";").replace(".", ",").replace("length", "délka ř")
    app = open_app(written(tmp_path, "Seeds\n" + text, encoding="cp1250"), model="qda")
    dialog = preview(app)
    said = [dialog.choices[name].currentText() for name in ("delimiter", "decimal", "header_row")]
    assert said == ["Semicolon (automatic)", "Comma (automatic)", "Line 2 (automatic)"]
    app.choose(dialog.choices["encoding"], "Windows-1250")
    assert dialog.understood.result_table.columns == ("délka ř", "mass", "kind")
    assert dialog.understood.item(0, 1).text() == "2.5"
    app.choose(dialog.choices["delimiter"], "Tab")
    assert len(dialog.written.result_table.columns) == 1
    app.choose(dialog.choices["delimiter"], "Semicolon")
    app.choose(dialog.choices["header_row"], "Line 3")
    assert len(dialog.understood.result_table.rows) == 7
    app.choose(dialog.choices["header_row"], "Line 2")
    give_role(app, dialog, "mass", "row-id")
    app.click(dialog.open_button)
    roles = app.project.data.roles
    assert (roles.features, roles.label, roles.row_id) == (("délka ř",), "kind", "mass")
    assert app.project.model.name == "qda"


@pytest.mark.docks("data")
def test_a_pasted_table_is_unsaved_work_and_has_a_preview(app, clipboard):
    clipboard.setText("a\tb\tkind\n" + "".join(f"1,{n}00\t{n * n}\t{'xy'[n % 2]}\n" for n in range(1, 9)))
    app.key(Qt.Key.Key_V, CONTROL)
    assert app.window.isWindowModified()
    for mark, first in (("Comma", 1.1), ("Point", 1100)):
        dialog = preview(app)
        assert not dialog.choices["encoding"].isVisible()
        app.choose(dialog.choices["decimal"], mark)
        app.click(dialog.open_button)
        assert app.project.data.table["a"].values[0] == first
    assert app.window.isWindowModified()


@pytest.mark.docks("data")
def test_an_editor_keeps_paste_for_itself_and_an_empty_clipboard_is_explained(app, clipboard):
    app.command("paste")
    assert "no table" in answer(app, "OK")
    clipboard.setText("42")
    seed = app.panel("data").seed
    seed.setFocus()
    seed.selectAll()
    app.key(Qt.Key.Key_V, CONTROL)
    app.key(Qt.Key.Key_Return)
    assert (app.project.seed, app.project.data.name) == (42, "Worn coins")


@pytest.mark.docks("data")
def test_a_workbook_offers_its_sheets(open_app, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        for name, factor in (("spring", 1), ("autumn", 10)):
            sheet = book.add_worksheet(name)
            for at, row in enumerate([("length", "mass", "kind"), *((a * factor, b, c) for a, b, c in ROWS)]):
                sheet.write_row(at, 0, row)
    app = open_app(tmp_path / "book.xlsx")
    panel = app.panel("data")
    app.choose(panel.sheet, "autumn")
    assert app.results.dataset.values[:, 0].max() == 55
    edit(app)
    app.choose(panel.sheet, "spring")
    answer(app, "Cancel")
    assert panel.sheet.currentText() == "autumn"
    app.load("iris")
    assert not panel.sheet.isVisible()


def test_a_file_with_no_label_opens_for_the_transforms(open_app, tmp_path):
    app = open_app(written(tmp_path, "length,mass\n" + "".join(f"{a},{b}\n" for a, b, _ in ROWS)))
    assert app.panel("data").roles.hint.isVisible()
    picture = app.panel("whitened").picture
    np.testing.assert_allclose(np.cov(picture.plane(app.results.dataset.values).T), np.eye(2), atol=1e-9)


def test_a_test_file_is_added_named_and_removed(open_app, tmp_path):
    app = open_app(written(tmp_path))
    panel = app.panel("data")
    app.click(panel.roles.add_test)
    name_file(app, written(tmp_path, STRAY, "later.csv"))
    answer(app, "Treat as Missing")
    assert (panel.roles.test_name.text, app.project.validation.method) == ("later.csv", "test")
    assert len(app.project.data.test) == 8
    app.click(panel.roles.remove_test)
    assert app.project.data.test is None


@pytest.mark.docks
def test_a_slow_open_shows_progress_and_can_be_cancelled(app, tmp_path, monkeypatch, qtbot):
    def endless(*_):
        while not threading.Event().wait(0.005):
            checkpoint(0.4)

    monkeypatch.setattr(table_origin, "read_table", endless)
    before, status = app.project, app.window.status
    app.window.documents.open(written(tmp_path))
    qtbot.waitUntil(status.cancel.isVisible)
    assert status.progress.value() == 40
    assert not app.window.is_current()
    app.click(status.cancel)
    assert app.project is before
    assert not shown(app.window)


@pytest.mark.docks
def test_another_kind_of_file_goes_to_its_handler(app, tmp_path):
    handed = []
    app.window.documents.handlers[".other"] = handed.append
    drop(app, tmp_path / "a.OTHER")
    assert handed == [tmp_path / "a.OTHER"]


def test_a_new_table_is_empty_and_in_sight(app):
    app.key(Qt.Key.Key_N, CONTROL)
    assert len(app.project.data.table) == 0
    assert not app.window.isWindowModified()
    assert app.window.docks["table"].panel.isVisible()


@pytest.mark.docks
def test_the_group_that_is_given_is_not_guessed_to_be_the_label(open_app, tmp_path):
    lines = (f"{row**0.5:.3f},{row**0.3:.3f},{'uv'[row % 2]},{'wxyz'[row // 10]}" for row in range(40))
    path = written(tmp_path, "\n".join(["a,b,result,class", *lines]))
    assert open_app(path).project.data.roles.label == "class"
    roles = open_app(path, group="class").project.data.roles
    assert (roles.label, roles.group) == ("result", "class")
