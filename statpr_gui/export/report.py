"""The report, as one HTML file or as a PDF with vector figures."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QImage,
    QPageSize,
    QPainter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from statpr_core.atomic import replacing
from statpr_core.evaluate import Results
from statpr_core.export.report import STYLE, report_body, report_page, report_title
from statpr_core.messages import Problem
from statpr_core.progress import checkpoint, stage
from statpr_gui.export.devices import PDF_DPI, pdf_writer, svg, written
from statpr_gui.export.figure import PIXELS_PER_INCH, PIXELS_PER_MM, Figure, Paper, paper_font
from statpr_gui.export.graphs import GraphOf
from statpr_gui.text import tr

SUFFIXES = (".html", ".htm", ".pdf")
MARGIN = 18 * PIXELS_PER_MM
PAGE = QSizeF(210 * PIXELS_PER_MM - 2 * MARGIN, 297 * PIXELS_PER_MM - 2 * MARGIN)  # of A4, inside the margins
BREAK_BEFORE = QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore


@dataclass(frozen=True, eq=False)
class Illustration:
    title: str
    graphs: Sequence[GraphOf]

    @property
    def paper(self) -> Paper:
        return Paper(168, 100 if len(self.graphs) == 1 else 130)


def check_report_name(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise Problem("report-format", "The name of a report must end in .html or .pdf.")


def save_report(path: Path, results: Results, illustrations: Sequence[Illustration], language: str) -> None:
    check_report_name(path)
    with stage(0, 2):
        results.held_out  # noqa: B018  (a model that cannot be validated fails before anything is drawn)
    with stage(1, 2):
        figures = {each.title: Figure(each.graphs, results, each.paper) for each in illustrations}
    content = _pdf(results, figures) if path.suffix.lower() == ".pdf" else _html(results, figures, language)
    with replacing(path) as file:
        file.write(content)


def _image(title: str, figure: Figure, source: str) -> tuple[str, str]:
    size = f'width="{figure.width:.0f}" height="{figure.height:.0f}"'
    return title, f'<img alt="{escape(title)}" {size} src="{source}">'


def _html(results: Results, figures: Mapping[str, Figure], language: str) -> bytes:
    images = [_image(t, f, f"data:image/svg+xml;base64,{b64encode(svg(f)).decode()}") for t, f in figures.items()]
    return report_page(results, report_body(results, images, tr), language, tr).encode(errors="replace")


def _pdf(results: Results, figures: Mapping[str, Figure]) -> bytes:
    """Qt would turn a figure into pixels, so the text only keeps its place, and it is painted there afterwards."""
    blank = QImage(1, 1, QImage.Format.Format_RGB32)
    blank.fill(Qt.GlobalColor.white)
    blank.setDotsPerMeterX(round(PIXELS_PER_MM * 1000))
    blank.setDotsPerMeterY(blank.dotsPerMeterX())
    document, font = QTextDocument(), paper_font()
    font.setPixelSize(11)
    document.documentLayout().setPaintDevice(blank)  # lengths in the page must not depend on the screen
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    document.setUndoRedoEnabled(False)
    document.setDocumentMargin(1)
    document.setDefaultStyleSheet(STYLE)
    document.setHtml(report_body(results, [_image(title, f, "blank") for title, f in figures.items()], tr))
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl("blank"), blank)
    document.setPageSize(PAGE)
    _keep_headings_with_text(document)
    holders = [block for block in _blocks(document) if any(f.format.isImageFormat() for f in block.textFormats())]
    tops = [_top(block) for block in holders]

    def write(buffer: QBuffer) -> None:
        writer, count = (
            pdf_writer(buffer, QPageSize(QPageSize.PageSizeId.A4), report_title(results, tr)),
            document.pageCount(),
        )
        with QPainter(writer) as painter:
            for page in range(count):
                checkpoint()
                if page:
                    writer.newPage()
                painter.resetTransform()
                painter.scale(*[PDF_DPI / PIXELS_PER_INCH] * 2)
                painter.translate(MARGIN, MARGIN)
                painter.setFont(font)
                foot = QRectF(0, PAGE.height(), PAGE.width(), MARGIN)
                painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, f"{page + 1} / {count}")
                _paint_page(painter, document, page, list(zip(tops, figures.values(), strict=True)))

    return written(write)


def _paint_page(painter: QPainter, document: QTextDocument, page: int, figures: list[tuple[float, Figure]]) -> None:
    top = page * PAGE.height()
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = QRectF(0, top, PAGE.width(), PAGE.height())  # type: ignore[attr-defined]
    context.palette.setColor(context.palette.ColorRole.Text, "#1f2733")  # type: ignore[attr-defined]
    painter.save()
    painter.translate(0, -top)
    painter.setClipRect(context.clip)  # type: ignore[attr-defined]
    document.documentLayout().draw(painter, context)
    painter.restore()
    for place, figure in figures:
        if top <= place < top + PAGE.height():
            painter.save()
            painter.translate(0, place - top)
            figure.paint(painter)
            painter.restore()


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _top(block: QTextBlock) -> float:
    """Of its first line, which a page break may have moved down within the block."""
    layout = block.document().documentLayout()
    layout.pageCount()  # Qt lays a document out lazily, and this makes it finish
    return layout.blockBoundingRect(block).top() + (block.layout().lineAt(0).y() if block.layout().lineCount() else 0)


def _keep_headings_with_text(document: QTextDocument) -> None:
    for block in _blocks(document):
        if not block.blockFormat().headingLevel():
            continue
        checkpoint()
        below = block.next()
        while below.blockFormat().headingLevel():
            below = below.next()
        top = _top(block)
        if (_top(below) + 70) // PAGE.height() > top // PAGE.height() and top % PAGE.height() > 100:
            form = block.blockFormat()
            form.setPageBreakPolicy(BREAK_BEFORE)
            QTextCursor(block).setBlockFormat(form)
