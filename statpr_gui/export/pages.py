"""A report on A4 pages. Each part is laid out alone, so it stays on one page if it can, and figures stay vectors."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QBuffer, QEventLoop, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QFontMetricsF,
    QImage,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
)
from shiboken6 import delete

from statpr_core.base.progress import checkpoint
from statpr_core.export.report_layout import BODY_SIZE, PAPER_STYLE, Measure, Part
from statpr_gui.base import language
from statpr_gui.export.devices import PDF_DPI, pdf_writer, written
from statpr_gui.export.figure import PIXELS_PER_INCH, PIXELS_PER_MM, Figure, paper_font
from statpr_gui.export.graphs import PAPER

MARGIN, GAP = 18 * PIXELS_PER_MM, 9
WIDTH, HEIGHT = 210 * PIXELS_PER_MM - 2 * MARGIN, 297 * PIXELS_PER_MM - 2 * MARGIN


def report_font(size: int = BODY_SIZE) -> QFont:
    font = paper_font()
    font.setPixelSize(size)
    font.setFeature(QFont.Tag("liga"), 0)  # so that text copied from a PDF has "fi", and not one character for it
    if language.current() == "ja":
        # With two fonts, a digit would take that of the letter before it.
        font.setFamilies([language.JAPANESE_FAMILY, *font.families()])
    return font


def text_measure() -> Measure:
    """What measures text in the report's font."""
    metrics = QFontMetricsF(report_font(100))
    return lambda text: metrics.horizontalAdvance(text) / 100


def paginated(title: str, parts: Sequence[Part], figures: Mapping[str, Figure]) -> bytes:
    """A report as the bytes of a PDF file."""

    def write(buffer: QBuffer) -> None:
        writer = pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4), title)
        with QPainter(writer) as painter:
            pages = _Pages(writer, painter)
            try:
                for index, part in enumerate(parts):
                    checkpoint(index / len(parts))
                    pages.add(part, [figures[name] for name in part.figures])
            finally:
                delete(pages.document)  # its timers belong to this thread

    QEventLoop()  # Qt's text layout starts timers, for which a Python thread is not ready until it has had one
    return written(write)


class _Pages:
    """Paints a report's parts one below the other, and starts new pages."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self.writer, self.painter, self.number, self.top = writer, painter, 0, 0.0
        self.font = report_font()
        self._ruler = QImage(1, 1, QImage.Format.Format_RGB32)  # lengths must not depend on the screen
        self._ruler.setDotsPerMeterX(round(PIXELS_PER_MM * 1000))
        self._ruler.setDotsPerMeterY(self._ruler.dotsPerMeterX())
        self.document = document = QTextDocument()
        document.documentLayout().setPaintDevice(self._ruler)
        document.setDefaultFont(self.font)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(1)
        document.setDefaultStyleSheet(PAPER_STYLE)
        self._turn()

    def add(self, part: Part, figures: Sequence[Figure]) -> None:
        tallest = max((figure.height for figure in figures), default=0)
        height = self._set(part.below) + tallest + self._set(part.html)
        self.top += GAP * part.html.startswith("<h2")
        if self.top + height > HEIGHT and self.top > GAP:
            self._turn()
        self._write(part.html)
        left = (WIDTH - sum(figure.width for figure in figures)) / 2
        for figure in figures:
            self.painter.save()
            self.painter.translate(left, self.top)
            figure.paint(self.painter)
            self.painter.restore()
            left += figure.width
        self.top += tallest
        self._write(part.below)
        self.top += GAP

    def _set(self, html: str) -> float:
        """Lay out some text, and give its height."""
        self.document.setHtml(html)
        self.document.setTextWidth(WIDTH)
        return self.document.size().height() if html else 0.0

    def _write(self, html: str) -> None:
        if (height := self._set(html)) > HEIGHT:
            self.document.setPageSize(QSizeF(WIDTH, HEIGHT))
        for page in range(self.document.pageCount() if html else 0):
            if page:
                self._turn()
            self._paint_text(page * HEIGHT)
        self.top += min(height, HEIGHT)

    def _paint_text(self, start: float) -> None:
        context, seen = QAbstractTextDocumentLayout.PaintContext(), QRectF(0, start, WIDTH + MARGIN, HEIGHT)
        context.clip = seen
        context.palette.setColor(context.palette.ColorRole.Text, PAPER.ink)
        self.painter.save()
        self.painter.translate(0, self.top - start)
        self.painter.setClipRect(seen)
        self.document.documentLayout().draw(self.painter, context)
        self.painter.restore()

    def _turn(self) -> None:
        if self.number:
            self.writer.newPage()
        self.number, self.top = self.number + 1, 0.0
        self.painter.resetTransform()
        self.painter.scale(*[PDF_DPI / PIXELS_PER_INCH] * 2)
        self.painter.translate(MARGIN, MARGIN)
        self.painter.setFont(self.font)
        self.painter.drawText(QRectF(0, HEIGHT, WIDTH, MARGIN), Qt.AlignmentFlag.AlignCenter, str(self.number))
