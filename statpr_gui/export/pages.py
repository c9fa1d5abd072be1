"""A report on A4 pages. Each part is laid out alone, so it stays on one page if it can, and figures stay vectors."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QBuffer, QEventLoop, QRectF, QSizeF, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QImage, QPageSize, QPainter, QPdfWriter, QTextDocument
from shiboken6 import delete

from statpr_core.base.progress import checkpoint
from statpr_core.export.report import STYLE, Part
from statpr_gui.export.devices import PDF_DPI, pdf_writer, written
from statpr_gui.export.figure import PIXELS_PER_INCH, PIXELS_PER_MM, Figure, paper_font
from statpr_gui.export.graphs import PAPER

MARGIN, GAP = 18 * PIXELS_PER_MM, 12
WIDTH, HEIGHT = 210 * PIXELS_PER_MM - 2 * MARGIN, 297 * PIXELS_PER_MM - 2 * MARGIN


def paginated(title: str, parts: Sequence[Part], figures: Mapping[str, Figure]) -> bytes:
    """A report as the bytes of a PDF file."""

    def write(buffer: QBuffer) -> None:
        writer = pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4), title)
        with QPainter(writer) as painter:
            pages = _Pages(writer, painter)
            try:
                for index, part in enumerate(parts):
                    checkpoint(index / len(parts))
                    pages.add(part.html, figures.get(part.figure))
            finally:
                delete(pages.document)  # its timers belong to this thread

    QEventLoop()  # Qt's text layout starts timers, for which a Python thread is not ready until it has had one
    return written(write)


class _Pages:
    """Paints a report's parts one below the other, and starts new pages."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self.writer, self.painter, self.number, self.top = writer, painter, 0, 0.0
        self.font = paper_font()
        self.font.setPixelSize(11)
        self._ruler = QImage(1, 1, QImage.Format.Format_RGB32)  # lengths must not depend on the screen
        self._ruler.setDotsPerMeterX(round(PIXELS_PER_MM * 1000))
        self._ruler.setDotsPerMeterY(self._ruler.dotsPerMeterX())
        self.document = document = QTextDocument()
        document.documentLayout().setPaintDevice(self._ruler)
        document.setDefaultFont(self.font)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(1)
        document.setDefaultStyleSheet(STYLE)
        self._turn()

    def add(self, html: str, figure: Figure | None) -> None:
        document = self.document
        document.setHtml(html)
        document.setTextWidth(WIDTH)
        height = document.size().height()
        self.top += GAP * html.startswith("<h2")
        if self.top + height + (figure.height if figure else 0) > HEIGHT and self.top > GAP:
            self._turn()
        if height > HEIGHT:
            document.setPageSize(QSizeF(WIDTH, HEIGHT))
        for page in range(document.pageCount()):
            if page:
                self._turn()
            self._paint_text(page * HEIGHT)
        self.top += min(height, HEIGHT)
        if figure:
            self.painter.save()
            self.painter.translate(0, self.top)
            figure.paint(self.painter)
            self.painter.restore()
            self.top += figure.height
        self.top += GAP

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
