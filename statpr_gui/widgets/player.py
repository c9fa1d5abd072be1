"""Sliders with a button that runs them from end to end: smoothly, or a step at a time."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSlider, QWidget

from statpr_gui.base.icons import icon
from statpr_gui.base.translate import tip, tr
from statpr_gui.widgets.controls import enable, row, tool_button
from statpr_gui.widgets.labels import Label

NOTCHES = 100  # to a stage
WHOLE_MS, STEP_MS = 15_000, (100, 900)  # playing takes about this long, at between these times a step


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


class StepPlayer(QWidget):
    """Back, play and step buttons, and a slider over whole steps. It calls back with the step that is wanted."""

    def __init__(self, moved: Callable[[int], object]) -> None:
        super().__init__()
        self.slider, self.position, self.timer = QSlider(Qt.Orientation.Horizontal), Label(), QTimer(self)
        self.slider.setAccessibleName(tr("The step on show"))
        self.slider.setToolTip(tip(tr("The step on show")))
        self.slider.valueChanged.connect(moved)
        self.slider.actionTriggered.connect(self.stop)
        self.timer.timeout.connect(self._advance)
        self.back = tool_button("back", tr("One step back"), lambda: self._move_by(-1))
        self.play = tool_button("play", tr("Play or stop"), self._play)
        self.step = tool_button("step", tr("One step on"), lambda: self._move_by(1))
        self._wording = tr("Step {step} of {last}")
        self.position.setFixedWidth(self.fontMetrics().horizontalAdvance(self._wording.format(step=9999, last=9999)))
        self.setLayout(row(self.back, self.play, self.step, self.slider, self.position, gap=4))

    def show_position(self, step: int, last: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, last)
            self.slider.setValue(step)
        self.position.setText(self._wording.format(step=step, last=last))
        enable(self.back, step > 0, tr("One step back"), tr("This is the start."))
        enable(self.step, step < last, tr("One step on"), tr("This is the last step."))

    def stop(self) -> None:
        self.timer.stop()
        self.play.setIcon(icon("play"))

    def _move_by(self, steps: int) -> None:
        self.stop()
        self.slider.setValue(self.slider.value() + steps)

    def _play(self) -> None:
        if self.timer.isActive() or not (last := self.slider.maximum()):
            self.stop()
            return
        self.play.setIcon(icon("pause"))
        self.timer.start(min(max(WHOLE_MS // last, STEP_MS[0]), STEP_MS[1]))
        if self.slider.value() == last:
            self.slider.setValue(0)
        else:
            self._advance()

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self.stop()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()
