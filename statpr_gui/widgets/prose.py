"""A lab's text, with its formulas typeset. It is built span by span, so no HTML is ever parsed."""

import math

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextListFormat,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from statpr_core.labs.markup import Span, parsed
from statpr_gui.base import theme
from statpr_gui.base.image_cache import image_cache
from statpr_gui.widgets.formula import typeset

LARGEST_PIXELS = 3000


class Prose(QWidget):
    """A widget that shows a lab's text. It is as tall as the text needs, and hidden while it has none."""

    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text, self.document, self._built_for = "", QTextDocument(self), -1
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text, self._built_for = text, -1
            self.setAccessibleName(text)
            self.updateGeometry()
            self.update()
        self.setHidden(not text)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self._laid_out(width).size().height())

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = self.palette()
        with QPainter(self) as painter:
            self._laid_out(self.width()).documentLayout().draw(painter, context)

    def _laid_out(self, width: int) -> QTextDocument:
        document = self.document
        if width != self._built_for:
            self._built_for = width
            document.clear()
            document.setDefaultFont(self.font())
            document.setDocumentMargin(0)
            document.setIndentWidth(self.fontMetrics().height())
            document.setTextWidth(width)
            self._write(QTextCursor(document), width)
        return document

    def _write(self, cursor: QTextCursor, width: int) -> None:
        for index, block in enumerate(parsed(self.text)):
            form = QTextBlockFormat()
            form.setTopMargin(self.fontMetrics().height() * (0.2 if block.is_item else 0.45) if index else 0)
            if any(span.style == "displayed" for span in block.spans):
                form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            if _is_japanese(self.text):  # its characters fill the whole height of a line
                form.setLineHeight(4, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
            cursor.insertBlock(form) if index else cursor.setBlockFormat(form)
            if block.is_item:
                cursor.createList(QTextListFormat.Style.ListDisc)
            for span in _punctuated(block.spans):
                if span.style not in ("formula", "displayed") or not self._draw(cursor, span, width):
                    style = QTextCharFormat()
                    style.setFontWeight(QFont.Weight.Bold if span.style == "bold" else QFont.Weight.Normal)
                    style.setFontItalic(span.style == "italic")
                    if span.style == "bold" and _is_japanese(span.text):  # the bundled font has no bold
                        style.setForeground(theme.mixed(theme.current().accent, theme.current().ink, 0.75))
                    cursor.insertText(span.text, style)

    def _draw(self, cursor: QTextCursor, span: Span, width: int) -> bool:
        ratio, pixels = self.devicePixelRatioF(), self.fontInfo().pixelSize() * 1.2
        image = _rendered(span, pixels, theme.current().ink, self.fontMetrics().xHeight() / 4, ratio, max(width, 50))
        if image is None:
            return False
        name, form = f"formula:{cursor.position()}", QTextImageFormat()
        self.document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        form.setName(name)
        form.setWidth(image.width() / ratio)
        form.setHeight(image.height() / ratio)
        form.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(form)
        return True


def _is_japanese(text: str) -> bool:
    return any("ぁ" <= letter <= "鿿" for letter in text)


def _punctuated(spans: tuple[Span, ...]) -> list[Span]:
    """Qt may break a line after any picture, so a comma or a full stop goes into the formula before it."""
    found: list[Span] = []
    for span in spans:
        if found and found[-1].style == "formula" and span.style == "plain" and span.text[0] in ",.?":
            found[-1:] = [Span("formula", rf"{found[-1].text}\text{{{span.text[0]}}}"), Span("plain", span.text[1:])]
        else:
            found.append(span)
    return found


@image_cache(512)
def _rendered(span: Span, pixels: float, colour: str, middle: float, ratio: float, width: int) -> QImage | None:
    """A formula as an image whose centre is `middle` above the baseline, where Qt puts it. None for invalid LaTeX."""
    try:
        svg = QSvgRenderer(QByteArray(typeset(span.text, pixels, colour)))
    except Exception:  # the typesetter's errors have no common class
        return None
    box = svg.viewBoxF()
    if box.isEmpty() or box.height() > LARGEST_PIXELS:
        return None
    scale = min(1, (width - 2) / box.width())
    half = math.ceil(max(-box.top() * scale - middle, box.bottom() * scale + middle))
    size = QSize(math.ceil(box.width() * scale * ratio), round(2 * half * ratio))
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        svg.render(painter, QRectF(0, half + middle + box.top() * scale, box.width() * scale, box.height() * scale))
    return image
