import csv
import re
import runpy
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from statpr_core.api.inputs import project_from
from statpr_core.edits import data_edits
from statpr_gui.base import theme
from statpr_gui.export.dialog import FigureDialog
from statpr_gui.plot.strokes import path_along
from tests.gui.driver import PLOTS, cells
from tests.gui.export.figures import texts

pytestmark = pytest.mark.docks("regions")

NAMES = ["あやめ", "<b>&x", "=cmd"]


def blobs(rows=90):
    y = np.arange(rows) % 3
    X = np.random.default_rng(0).normal(size=(rows, 2)) + np.array([[0, 0], [6, 0], [0, 6]])[y]
    return project_from(X, np.array(NAMES)[y], None)


def shown(app, kind):
    return next(widget for widget in app.window.findChildren(kind) if widget.isVisible())


def type_path(app, path):
    edit = shown(app, QFileDialog).findChild(QLineEdit, "fileNameEdit")
    edit.setText(str(path))
    QTest.keyClick(edit, Qt.Key.Key_Return)
    app.settle()
    return path


def pick(app, widget, title):
    """From the widget's context menu."""
    point = widget.viewport().rect().center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.viewport().mapToGlobal(point))
    QApplication.sendEvent(widget.viewport(), event)
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == title)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    app.settle()


def export(app, path, view=None, title="Export Figure…", **sizes):
    pick(app, view or app.panel("regions").view, title)
    dialog = shown(app, FigureDialog)
    dialog.format.show_value(path.suffix)
    for name, value in ({"width": 127, "height": 100, "dpi": 100} | sizes).items():
        dialog.numbers[name].setValue(value)
    app.click(dialog.save)
    return type_path(app, path)


def read_csv(path):
    return list(csv.reader(path.read_text("utf-8-sig").splitlines()))


def test_png_has_the_chosen_size_and_resolution(app, tmp_path):
    image = QImage(str(export(app, tmp_path / "a.png", dpi=200)))
    assert image.size().toTuple() == (1000, 787)
    assert round(image.dotsPerMeterX() * 0.0254) == 200
    assert image.pixelColor(0, 0).name() == "#ffffff"
    assert not image.allGray()


def test_a_figure_ignores_the_theme_and_whatever_is_pointed_at(app, tmp_path):
    plain = export(app, tmp_path / "a.png").read_bytes()
    theme.choose_scheme("dark")
    theme.present(True)
    app.settle()
    app.command("select-all")
    app.move(app.handle("regions", 1))
    assert len(app.store.marks.selection)
    assert export(app, tmp_path / "b.png").read_bytes() == plain


def test_svg_is_vectors_with_names_as_text_and_says_when_edited(app_on, tmp_path):
    app = app_on(blobs())
    svg = export(app, tmp_path / "a.svg").read_text("utf-8")
    assert {*NAMES, "x1", "x2"} <= set(texts(svg))
    assert svg.count("<image") == 1  # the fill
    assert svg.count("<path") > 90
    assert "edited" not in svg
    app.drag(app.handle("regions", 0), 20, 0)
    assert "edited" in " ".join(texts(export(app, tmp_path / "b.svg").read_text("utf-8")))


@pytest.mark.docks(*PLOTS)
def test_the_sheet_has_the_four_spaces_even_when_their_docks_are_closed(app, tmp_path):
    app.window.docks["whitened"].close()
    path = export(app, tmp_path / "a.svg", app.panel("raw").view, "Export the Four Spaces…")
    found = texts(path.read_text("utf-8"))
    assert {"(a) Raw", "(b) Standardized", "(c) Decorrelated", "(d) Whitened"} <= set(found)
    assert found.count(app.project.classes[0].name) == 1


def test_pdf_has_the_chosen_page_and_embeds_its_font(app, tmp_path):
    pdf = export(app, tmp_path / "a.pdf").read_bytes()
    box = re.search(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [float(side) for side in box.groups()] == pytest.approx([360, 283.5], abs=1)
    assert b"/FontFile" in pdf


def test_a_dense_cloud_has_the_resolution_of_the_paper(app_on, tmp_path):
    app = app_on(blobs(6000))
    svg = export(app, tmp_path / "a.svg", dpi=300).read_text("utf-8")
    images = [QImage.fromData(b64decode(data)) for data in re.findall(r'base64,([^"]+)"', svg)]
    assert 950 < images[-1].height() < 1181  # 100 mm, less the axes
    assert svg.count("<path") < 100


def test_a_chart_exports_with_its_titles(app, tmp_path):
    chart = app.panel("decisions").precision
    assert set(chart.titles) <= set(texts(export(app, tmp_path / "a.svg", chart).read_text("utf-8")))


def test_the_points_of_the_roc_curve_are_exported(app, tmp_path):
    panel = app.panel("decisions")
    app.click(panel.export)
    type_path(app, tmp_path / "roc.csv")
    header, *points = read_csv(tmp_path / "roc.csv")
    assert header[1:4] == ["threshold", "sensitivity", "specificity"]
    assert [float(point[2]) for point in points] == pytest.approx(panel.roc.curve.recall)


@pytest.mark.docks("raw")
def test_copy_puts_an_image_on_the_clipboard(app):
    pick(app, app.panel("raw").view, "Copy Figure")
    assert QApplication.clipboard().image().size().toTuple() == (1890, 1417)


def test_too_large_a_figure_is_refused_and_nothing_is_written(app, tmp_path):
    path = export(app, tmp_path / "a.png", width=500, height=500, dpi=1200)
    assert "100 million" in shown(app, QMessageBox).text()
    assert not path.exists()


def test_a_failed_write_says_so(app, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("statpr_core.base.atomic_write.os.fsync", full)
    (tmp_path / "out").mkdir()
    export(app, tmp_path / "out" / "a.png")
    assert "No space left" in shown(app, QMessageBox).text()
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.docks("metrics")
def test_a_table_exports_from_its_menu_and_formulas_stay_text(app_on, tmp_path):
    app = app_on(blobs())
    table = app.panel("metrics").confusion
    pick(app, table, "Export Table…")
    header, *rows = read_csv(type_path(app, tmp_path / "表.csv"))
    assert header[1:] == ["<b>&x", "'=cmd", "あやめ"]
    assert [row[1:] for row in rows] == cells(table)


def test_whitened_data_exports_with_identity_covariance(app, tmp_path):
    app.command("export-whitened")
    values = np.array([row[-2:] for row in read_csv(type_path(app, tmp_path / "u.csv"))[1:]], float)
    assert np.cov(values.T) == pytest.approx(np.eye(2))


@pytest.mark.docks("metrics")
def test_the_script_gives_the_matrix_on_show(app, tmp_path):
    app.command("export-script")
    result = runpy.run_path(str(type_path(app, tmp_path / "analysis.py")))["result"]
    assert result.confusion.astype(str).tolist() == cells(app.panel("metrics").confusion)


def test_segments_in_any_order_become_one_line():
    points = np.column_stack([np.arange(9.0), np.arange(9.0) ** 2])
    ends = np.random.default_rng(0).permutation(np.stack([points[:-1], points[1:]], axis=1))
    (line,) = path_along(ends).toSubpathPolygons()
    assert sorted(point.x() for point in line) == list(range(9))


def open_samples(app, path, text):
    path.write_text(text, "utf-8")
    panel = app.panel("predict")
    app.click(panel.open_button)
    type_path(app, path)
    return panel


NEW = "id,x2,x1\nfirst,0,6\n二,6,0\ngap,,1\nfar,40,-3\n"


def test_predict_gives_every_row_a_class_or_a_reason(app_on, tmp_path):
    app = app_on(blobs())
    panel = open_samples(app, tmp_path / "new.csv", NEW)
    rows = cells(panel.table)
    assert list(panel.table.result_table.rows) == ["first", "二", "gap", "far"]
    assert [row[:2] for row in rows] == [["<b>&x", "Inside"], ["=cmd", "Inside"], ["", ""], ["=cmd", "Outside"]]
    assert "x2" in rows[2][-1]
    app.choose(panel.which, "Flagged rows")
    assert list(panel.table.result_table.rows) == ["gap", "far"]
    app.click(panel.export_button)
    assert [row[0] for row in read_csv(type_path(app, tmp_path / "p.csv"))] == ["id", "first", "二", "gap", "far"]


def test_predict_names_a_missing_column_and_keeps_the_earlier_samples(app_on, tmp_path):
    app = app_on(blobs())
    open_samples(app, tmp_path / "new.csv", NEW)
    panel = open_samples(app, tmp_path / "bad.csv", "id,x1,other\na,1,2\nb,3,4\n")
    assert "x2" in panel.message.text()
    assert panel.table.rowCount() == 4


@pytest.mark.docks("raw", "metrics")
def test_new_samples_show_on_the_plots_and_follow_a_drag(app_on, tmp_path):
    app = app_on(blobs())
    app.window.docks["metrics"].close()
    app.add_panels("predict")
    view = app.panel("raw").view
    near = view.point_of(np.array([5.0, 5.0]))

    def patch():
        return view.grab().toImage().copy(near.x() - 6, near.y() - 6, 12, 12)

    before = patch()
    panel = open_samples(app, tmp_path / "new.csv", "x1,x2\n5,5\n2,0\n")
    assert patch() != before
    app.click(panel.on_plots)
    assert patch() == before
    assert cells(panel.table)[1][0] == "あやめ"
    start = app.handle("regions", 0)
    shift: QPoint = app.point(app.panel("regions").view, np.array([2.0, 0])) - start
    app.drag(start, shift.x(), shift.y())
    assert cells(panel.table)[1][0] == "<b>&x"


def test_predict_follows_the_choice_of_features(app_on, tmp_path):
    app = app_on(data_edits.with_roles(project := blobs(), replace(project.data.roles, features=("x1",))))
    panel = open_samples(app, tmp_path / "new.csv", "id,x1\na,6\nb,7\n")
    app.store.apply("both", lambda now: data_edits.with_roles(now, project.data.roles))
    app.settle()
    assert "x2" in panel.message.text()
    assert not panel.export_button.isEnabled()
    app.command("undo")
    assert not panel.message.text()
    assert [row[0] for row in cells(panel.table)] == ["<b>&x"] * 2


def test_predict_pages_a_long_file(app_on, tmp_path):
    app = app_on(blobs())
    panel = open_samples(app, tmp_path / "new.csv", "x1,x2\n" + "0.5,1\n" * 2500)
    QTest.keyClick(panel.page, Qt.Key.Key_PageUp)
    app.settle()
    assert (panel.table.result_table.rows[0], panel.table.rowCount()) == ("2001", 500)
