"""A number that is typed or slid. A slide redraws live, and is one undo step."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPointF, QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSlider, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.state.project import Project
from statpr_gui.base.translate import tip
from statpr_gui.widgets.controls import column, row
from statpr_gui.widgets.fields import Field
from statpr_gui.widgets.host import EditHost
from statpr_gui.widgets.labels import Label

HUNDREDTHS = [step / 100 for step in range(101)]


class _Slider(QSlider):
    """A slider whose slide Escape cancels."""

    def __init__(self, cancel: Callable[[], None]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._cancel = cancel

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.cancel_drag() if event.key() == Qt.Key.Key_Escape else super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.cancel_drag()  # the release would never arrive

    def cancel_drag(self) -> None:
        if not self.isSliderDown():
            return
        self._cancel()
        left, none, plain = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        self.mouseReleaseEvent(QMouseEvent(QEvent.Type.MouseButtonRelease, QPointF(), QPointF(), left, none, plain))


class ValueSlider(QWidget):
    """A slider along a list of stops, so that any scale will do, and a field in which any value can be typed."""

    def __init__(
        self,
        panel: EditHost,
        title: str,
        help: str,
        step_title: str,
        with_value: Callable[[Project, float], Project],
        beside: QWidget | None = None,
    ) -> None:
        super().__init__()
        self._panel, self._step_title, self._with_value = panel, step_title, with_value
        self._stops: Sequence[float] = ()
        self.slider, self.field = _Slider(panel.store.cancel_gesture), Field(self._typed)
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 8 + 8)
        self.setToolTip(tip(help))
        for control in (self.slider, self.field):
            control.setAccessibleName(title)
        heading = row(Label(title), None, *([beside] if beside else []))
        self.setLayout(column(heading, row(self.slider, self.field), gap=1))
        self.slider.valueChanged.connect(self._slid)
        self.slider.sliderReleased.connect(self._released)
        panel.store.opened.connect(self.slider.cancel_drag)

    def show_value(self, value: float, stops: Sequence[float], text: str | None = None) -> None:
        plain = str(value) if isinstance(value, int) else f"{value:.4g}"
        self.field.show_text(plain if text is None else text)
        if not self.slider.isSliderDown():
            self._stops = stops
            with QSignalBlocker(self.slider):
                self.slider.setRange(0, len(stops) - 1)
                self.slider.setPageStep(max(len(stops) // 10, 1))
                self.slider.setValue(min(range(len(stops)), key=lambda index: abs(stops[index] - value)))

    def clear(self) -> None:
        """There is no value to show."""
        self.show_value(0, [0], "")
        if not self.slider.isSliderDown():
            self._stops = ()

    def _slid(self, index: int) -> None:
        if not self._stops:
            return
        store, value = self._panel.store, self._stops[index]
        if not self.slider.isSliderDown():
            self._set(lambda project: self._with_value(project, value))
            return
        try:
            store.preview(self._with_value(store.project, value))
        except Problem as problem:
            self._panel.refuse(problem)

    def _released(self) -> None:
        self._panel.store.end_gesture(self._step_title)
        self._panel.invalidate()  # a lab may have refused the slide, and the handle must go back

    def _typed(self, text: str) -> None:
        self._set(lambda project: self._with_value(project, typed_number(text)))

    def _set(self, edit: Callable[[Project], Project]) -> None:
        self._panel.edit(self._step_title, edit)
        self._panel.invalidate()
