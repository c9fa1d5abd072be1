"""Working sliders and typed fields."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyle, QStyleOptionSlider


def knob(slider):
    """Where a slider's handle is in the window."""
    option = QStyleOptionSlider()
    slider.initStyleOption(option)
    box = slider.style().subControlRect(QStyle.ComplexControl.CC_Slider, option, QStyle.SubControl.SC_SliderHandle)
    return slider.mapTo(slider.window(), box.center())


def type_into(app, field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()
