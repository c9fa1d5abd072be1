"""Panels choose their layout by their size, and their layout decides their least size. That must come to rest."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from statpr_gui.widgets.controls import scrolling
from statpr_gui.widgets.scroller import DEEPEST, room_of


class Contrary(QWidget):
    """Needs much height when it has little, and little when it has much."""

    def __init__(self, measure):
        super().__init__()
        self.measure, self.resizes = measure, 0

    def minimumSizeHint(self):
        return QSize(10, 300 if self.measure(self).height() < 250 else 100)

    def resizeEvent(self, event):
        self.resizes += 1
        if self.resizes > 50 * DEEPEST:  # fail the test before the stack does
            self.measure = lambda widget: QSize()


def resizes_in_a_scroller(qtbot, measure):
    content = Contrary(measure)
    scroller = scrolling(content)
    qtbot.addWidget(scroller)
    scroller.resize(200, 200)
    scroller.show()
    for _ in range(4):
        QApplication.sendPostedEvents()
    return content.resizes


def test_a_layout_chosen_by_the_room_comes_to_rest(qtbot):
    assert resizes_in_a_scroller(qtbot, room_of) <= 3


def test_content_that_never_comes_to_rest_does_not_overflow_the_stack(qtbot):
    assert DEEPEST <= resizes_in_a_scroller(qtbot, QWidget.size) < 50 * DEEPEST


@pytest.mark.parametrize("least", [50, 900])
def test_the_room_is_the_same_however_far_the_content_has_outgrown_it(qtbot, least):
    content, part = QWidget(), QWidget(minimumHeight=least)
    layout = QVBoxLayout(content)
    layout.setContentsMargins(5, 10, 5, 10)
    layout.addWidget(part)
    scroller = scrolling(content)
    qtbot.addWidget(scroller)
    scroller.resize(200, 200)
    scroller.show()
    assert room_of(part) == QSize(190, 180)
