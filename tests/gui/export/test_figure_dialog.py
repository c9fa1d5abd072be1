"""The Export Figure dialog, and the menus that open it."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QScrollArea

from statpr_core.api.inputs import project_from
from statpr_core.edits.row_edits import blank_project
from statpr_core.edits.setting_edits import with_model
from statpr_gui.base.preferences import preferences
from statpr_gui.export.devices import svg
from statpr_gui.export.dialog import FigureDialog
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.roc_chart import OverlaidRocChart
from statpr_gui.plot.thumbnails import Thumbnails
from statpr_gui.widgets.gallery import GalleryView
from statpr_gui.widgets.heat_map import HeatMap
from tests.gui.driver import PLOTS
from tests.gui.export.figures import colours, layers_of, overlapping, texts
from tests.gui.export.test_exporting import open_samples, shown, type_path
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks(*PLOTS)


def opened(app):
    app.command("export-figure")
    return shown(app, FigureDialog)


def opened_from(app, widget):
    target = widget.viewport() if hasattr(widget, "viewport") else widget
    point = target.rect().center()
    QApplication.sendEvent(target, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, target.mapToGlobal(point)))
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == "Export Figure…")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    app.settle()
    return shown(app, FigureDialog)


def previewed(dialog):
    return texts(svg(dialog.preview.figure))


def close(app, dialog):
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    app.settle()


def test_the_preview_follows_each_choice_and_is_what_is_saved_and_remembered(app_on, tmp_path):
    app = app_on(overlapping())
    dialog = opened(app)
    before, first, third = dialog.preview.image, *(dialog.form.axes[0].itemText(axis) for axis in (0, 2))
    app.choose(dialog.form.axes[1], third)
    assert dialog.preview.image != before
    assert dialog.preview.figure.axes[0].graph.titles == (first, third)
    app.choose(dialog.form.axes[0], third)
    assert dialog.preview.figure.axes[0].graph.titles == (third, first)
    app.click(dialog.form.switches["hulls"])
    assert "convex hulls" in dialog.caption.toPlainText()
    assert "hulls" not in " ".join(previewed(dialog))
    app.click(dialog.form.switches["caption"])
    app.click(dialog.form.switches["legend"])
    app.choose(dialog.format, "SVG, for editing")
    seen = previewed(dialog)
    assert "hulls" in " ".join(seen)
    assert "kind 0" not in seen
    app.click(dialog.save)
    assert texts(type_path(app, tmp_path / "a.svg").read_bytes()) == seen
    dialog = opened(app)
    assert (previewed(dialog), dialog.format.currentText()) == (seen, "SVG, for editing")
    app.choose(dialog.figure, "Biplot")
    assert [dialog.form.switches[name].isChecked() for name in ("hulls", "caption")] == [False, True]
    app.choose(dialog.figure, "Canonical plot")
    app.click(dialog.reset)
    assert dialog.preview.image == before
    close(app, dialog)


def test_a_classs_colour_and_shape_hold_for_every_figure_but_not_the_window(app_on):
    app = app_on(overlapping(classes=3))
    classes, dialog = app.project.classes, opened(app)
    app.choose(dialog.looks.which, "kind 1")
    app.click(dialog.looks.colour)
    picker = shown(app, QColorDialog)
    picker.setCurrentColor(QColor("#ff0000"))
    picker.accept()
    QTest.keyClick(dialog.looks.shape, Qt.Key.Key_Down)
    app.settle()
    assert layers_of(dialog.preview.figure, Markers)[0].looks[1][:2] == (2, "#ff0000")
    app.choose(dialog.figure, "ROC curve")
    assert (colours(dialog.preview.figure) == (255, 0, 0)).all(axis=2).any()
    assert app.project.classes == classes
    close(app, dialog)


def test_a_figure_that_cannot_be_drawn_says_why_and_cannot_be_saved(app_on):
    app = app_on(project_from(np.random.default_rng(0).normal(size=(9, 3)), np.zeros(9, int), None))
    preferences().setValue("figures/canonical", '{"width": "wide", "axes": [0], "ellipses": 3')
    dialog = opened(app)
    assert "two classes" in dialog.preview.problem
    assert not dialog.save.isEnabled()
    app.choose(dialog.figure, "Raw")
    assert dialog.save.isEnabled()
    close(app, dialog)


def test_a_table_with_no_rows_has_a_reason_for_every_figure(app_on):
    app = app_on(blank_project())
    dialog = opened(app)
    for index in range(dialog.figure.count()):
        app.choose(dialog.figure, dialog.figure.itemText(index))
        assert dialog.preview.problem
    close(app, dialog)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_dialog_fits_a_small_laptop_without_scrolling(app_on, language):
    app = app_on(overlapping())
    app.command(f"language-{language}")
    dialog = opened(app)
    dialog.resize(1120, 640)
    app.settle()
    scroller = dialog.findChild(QScrollArea)
    assert dialog.size().toTuple() == (1120, 640)
    assert scroller.widget().minimumSizeHint().width() <= scroller.viewport().width()
    assert not scroller.verticalScrollBar().maximum()
    assert dialog.preview.image.width() > 600
    close(app, dialog)


def test_new_samples_have_a_shape_that_no_class_has_and_can_be_left_out(app_on, tmp_path):
    app = app_on(overlapping(classes=12, rows=72, features=3))
    open_samples(app, tmp_path / "new.csv", "x1,x2,x3\n0,0,0\n1,1,9\n")
    dialog = opened(app)
    figure = dialog.preview.figure
    *classes, new = figure.axes[0].graph.entries
    assert new.text == "New samples"
    assert new.marker not in {*(entry.marker for entry in classes), *range(dialog.looks.shape.count())}
    places = layers_of(figure, Markers)[-1].places
    assert len(places) == 2
    assert figure.axes[0].lens.contains(np.sort(places, axis=0))
    app.click(dialog.form.switches["new_samples"])
    assert "New samples" not in previewed(dialog)
    close(app, dialog)


def test_a_gallery_exports_with_its_captions(app_on):
    app = app_on("digits")
    view = next(view for view in app.panel("pictures").findChildren(GalleryView) if view.isVisible())
    dialog = opened_from(app, view)
    assert svg(dialog.preview.figure).count(b"<image") == len(view.gallery.tiles)
    assert {title for title, _ in view.gallery.strips} <= {"", *previewed(dialog)}
    close(app, dialog)


@pytest.mark.docks("metrics")
def test_whatever_is_drawn_exports_from_its_own_menu(app_on):
    app = app_on(with_model(overlapping(classes=3, rows=60, features=3), name="tree"))
    widgets = {
        "Predicted class": lambda: app.panel("metrics").confusion,
        "1 − specificity": lambda: app.panel("decisions").roc,
        "Share that is right": lambda: app.panel("uncertainty").calibration,
        "kind 2": lambda: page_of(app, "assumptions", "Box plots").chart,
        "1.00": lambda: page_of(app, "fisher", "Many features").findChild(HeatMap),
        "n = 60": lambda: page_of(app, "working", "Tree diagram").tree,
        "(1) Quadratic (QDA)": lambda: app.panel("compare").findChild(Thumbnails),
        "AUC (95% CI)": lambda: app.panel("compare").findChild(OverlaidRocChart),
    }
    for text, find in widgets.items():
        dialog = opened_from(app, find())
        app.click(dialog.form.switches["greyscale"])
        assert text in previewed(dialog)
        assert not np.ptp(colours(dialog.preview.figure), axis=2).any(), text
        app.click(dialog.form.switches["greyscale"])
        close(app, dialog)
