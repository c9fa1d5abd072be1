"""A figure as PNG, SVG or PDF. Each is made in memory, so that the file is written whole or not at all."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QFontInfo, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Problem
from statpr_gui.export.figure import PIXELS_PER_INCH, Figure, paper_font

PDF_DPI = 1152  # of positions in the file; twelve to a pixel
_NOT_XML = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def image_of(figure: Figure) -> QImage:
    """A figure as an image, at its paper's resolution."""
    image = QImage(*figure.paper.pixels, QImage.Format.Format_RGB32)
    if image.isNull():
        raise Problem("no-memory", "There is not enough memory for this.")
    image.fill(0xFFFFFFFF)
    with QPainter(image) as painter:
        painter.scale(*[figure.paper.dpi / PIXELS_PER_INCH] * 2)
        figure.paint(painter)
    image.setDotsPerMeterX(round(figure.paper.dpi / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def written(write: Callable[[QBuffer], object]) -> bytes:
    """The bytes that a function writes to a buffer."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    write(buffer)
    return bytes(buffer.data().data())


def png(figure: Figure) -> bytes:
    """A figure as the bytes of a PNG file."""

    def write(buffer: QBuffer) -> None:
        # Unlike QImageWriter, this lets the window's thread run meanwhile.
        if not image_of(figure).save(buffer, "PNG"):  # type: ignore[call-overload]
            raise Problem("no-memory", "There is not enough memory for this.")

    return written(write)


def svg(figure: Figure) -> bytes:
    """A figure as the bytes of an SVG file."""

    def write(buffer: QBuffer) -> None:
        generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default profile cannot clip
        generator.setOutputDevice(buffer)
        generator.setTitle("StatPR")
        generator.setDescription(figure.caption)
        generator.setResolution(PIXELS_PER_INCH)
        generator.setSize(QSizeF(figure.width, figure.height).toSize())
        generator.setViewBox(QRectF(0, 0, figure.width, figure.height))
        with QPainter(generator) as painter:
            figure.paint(painter)

    # Qt names the font as it was asked for, such as "Sans Serif", which no other program knows.
    family = re.sub(r"[^\w -]", "", QFontInfo(paper_font()).family())
    families = f"font-family=\"'{family}', sans-serif\"".encode()
    return _NOT_XML.sub(b"", re.sub(rb'font-family="[^"]*"', families, written(write)))


def pdf_writer(buffer: QBuffer, size: QPageSize, title: str = "") -> QPdfWriter:
    """A PDF device with pages of this size."""
    writer = QPdfWriter(buffer)
    writer.setCreator("StatPR")
    writer.setTitle(title)
    writer.setResolution(PDF_DPI)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    return writer


def pdf(figure: Figure) -> bytes:
    """A figure as the bytes of a PDF file."""

    def write(buffer: QBuffer) -> None:
        millimetres = QSizeF(figure.paper.width, figure.paper.height)
        writer = pdf_writer(
            buffer, QPageSize(millimetres, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch)
        )
        with QPainter(writer) as painter:
            painter.scale(*[PDF_DPI / PIXELS_PER_INCH] * 2)
            figure.paint(painter)

    return written(write)


FORMATS = {".png": png, ".svg": svg, ".pdf": pdf}


def save_figure(path: Path, figure: Figure) -> None:
    """Write a figure in the format that the file's suffix names."""
    if path.suffix.lower() not in FORMATS:
        raise Problem("figure-format", "The name of a figure must end in .png, .svg or .pdf.")
    content = FORMATS[path.suffix.lower()](figure)
    with replacing(path) as file:
        file.write(content)
