"""Something else happens in the middle of a drag, or of typing."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_core.edits import setting_edits
from statpr_core.storage.examples import example
from tests.gui.sliding import knob
from tests.gui.stress.invariants import check, same_work

STEP = QPoint(30, -10)


def test_what_is_half_typed_never_lands_in_another_document(app):
    matrix, iris = app.panel("classes").matrix, example("iris")
    matrix.setCurrentCell(0, 0)
    QTest.keyClick(matrix, Qt.Key.Key_F2)
    QTest.keyClicks(matrix.indexWidget(matrix.currentIndex()), "77")
    app.load(iris)
    assert same_work(app.project, iris)
    check(app.window)


def test_an_edit_between_the_press_and_the_first_move_is_kept(app):
    start, seed = app.handle("whitened", 0), app.project.seed
    app.press(start)
    app.command("resample")
    app.move(start + STEP)
    app.release(start + STEP)
    assert app.project.seed != seed
    assert app.store.history.count() == 1
    check(app.window)


def test_a_dialog_cancels_a_drag(app):
    before, start = app.project, app.handle("whitened", 0)
    app.press(start)
    app.move(start + STEP)
    app.command("about")
    app.release(start + STEP)
    QApplication.activeModalWidget().close()
    app.move(start + 2 * STEP)
    assert same_work(app.project, before)
    check(app.window)


@pytest.mark.docks
def test_escape_cancels_a_slide(app):
    slider, before = app.panel("decisions").reject.slider, app.project
    start = knob(slider)
    app.press(start)
    app.move(start + STEP)
    assert app.project.decision.reject_below > 0
    app.key(Qt.Key.Key_Escape)
    app.move(start + 2 * STEP)
    app.release(start + 2 * STEP)
    assert same_work(app.project, before)
    assert (slider.value(), app.store.history.count()) == (0, 0)


@pytest.mark.docks
def test_a_slide_ends_when_another_document_opens(app):
    app.load(setting_edits.with_model(app.project, name="rda"))
    start = knob(app.panel("model").sliders["pooling"].slider)
    app.press(start)
    app.move(start + QPoint(10, 0))
    app.store.open(setting_edits.with_model(example("line"), name="rda"))
    app.move(start + QPoint(30, 0))
    assert not app.store.in_gesture
    app.release(start)
    assert not app.project.model.parameters
