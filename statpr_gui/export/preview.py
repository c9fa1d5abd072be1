"""A live preview of a figure, which is drawn in the background."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from statpr_core.base.messages import Problem
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.workers import Job, Workers
from statpr_gui.export.devices import image_of
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.widgets.dialogs import report

BORDER = 10  # pixels
MOST_DPI = 170  # on screen, so that a small figure is not blown up


class FigurePreview(QWidget):
    """A figure as it will be exported, or the reason why there is none. It is dimmed while it lags."""

    drawn = Signal()

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self._workers = workers
        self._wanted: tuple[Callable[[Paper], Figure], Paper] | None = None
        self.figure: Figure | None = None
        self.image, self.problem, self._lags = QImage(), "", False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Preview"))

    def minimumSizeHint(self) -> QSize:
        return QSize(320, 240)

    def show_figure(self, make: Callable[[Paper], Figure], paper: Paper) -> None:
        """`make` runs on another thread."""
        self._wanted = make, paper
        self._draw()

    def stop(self) -> None:
        self._wanted = None
        self._workers.abandon(self)

    def _draw(self) -> None:
        if not self._wanted:
            return
        make, paper = self._wanted
        dpi = 25.4 * min((self.width() - 2 * BORDER) / paper.width, (self.height() - 2 * BORDER) / paper.height)
        on_screen = replace(paper, dpi=max(int(min(dpi, MOST_DPI) * self.devicePixelRatioF()), 8))

        def work() -> tuple[Figure, QImage]:
            return (figure := make(on_screen)), image_of(figure)

        self._lags = True
        self.update()
        self._workers.submit(self, Job(work, lambda done: self._show(*done), self._failed), supersede=True)

    def _show(self, figure: Figure | None, image: QImage, problem: str = "") -> None:
        self.figure, self.image, self.problem, self._lags = figure, image, problem, False
        self.update()
        self.drawn.emit()

    def _failed(self, error: Exception) -> None:
        self._show(None, QImage(), worded(error) if isinstance(error, Problem) else "")
        if not isinstance(error, Problem):
            report(self, tr("Export Figure"), error)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, room = theme.current(), QRectF(self.rect()).adjusted(BORDER, BORDER, -BORDER, -BORDER)
        sheet = QRectF(room.topLeft(), QSizeF(self.image.size()) / self.devicePixelRatioF())
        sheet.moveCenter(room.center())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look.rule))
            painter.setOpacity(0.6 if self._lags else 1)
            painter.drawImage(sheet.toRect(), self.image)
            painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.problem)
