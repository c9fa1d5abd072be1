"""A slider with a button that runs it from end to end."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QVariantAnimation
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider, QWidget

from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import row, tool_button

NOTCHES = 100  # to a stage


class Player(QWidget):
    """A slider with a play button. It calls back with a position from 0 to the number of stages."""

    def __init__(self, moved: Callable[[float], object], stages: int, help: str, seconds: float = 2.0) -> None:
        super().__init__()
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, stages * NOTCHES)
        self.slider.setSingleStep(NOTCHES // 20)
        self.slider.setPageStep(NOTCHES)
        self.slider.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * (14 + 4 * stages))
        self.slider.setToolTip(tip(help))
        self.slider.setAccessibleName(help)
        self.slider.valueChanged.connect(lambda value: moved(value / NOTCHES))
        self.animation = QVariantAnimation(self)
        self.animation.setStartValue(0)
        self.animation.setEndValue(stages * NOTCHES)
        self.animation.setDuration(round(1000 * seconds * stages))
        self.animation.valueChanged.connect(self.slider.setValue)
        self.slider.actionTriggered.connect(self.animation.stop)
        self.button = tool_button("play", tr("Play or stop"), self._play)
        self.setLayout(row(self.button, self.slider, gap=2))

    def show_value(self, position: float) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(round(position * NOTCHES))

    def _play(self) -> None:
        if self.animation.state() == QVariantAnimation.State.Running:
            self.animation.stop()
        else:
            share = self.slider.value() / self.slider.maximum() % 1
            self.animation.start()
            self.animation.setCurrentTime(round(share * self.animation.duration()))

    def hideEvent(self, event: QHideEvent) -> None:
        self.animation.stop()
