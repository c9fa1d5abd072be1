"""Typeset formulas."""

import warnings
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from PySide6.QtCore import QByteArray, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from statpr_gui.base import theme
from statpr_gui.base.translate import tr
from statpr_gui.widgets.copying import offer_copy


@cache
def _ziamath() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # about how it finds its own font, in Python 3.11
        import ziamath
        from ziamath.config import config

    config.svg2 = False  # QtSvg does not know SVG 2's symbols
    return ziamath


def is_loaded() -> bool:
    """Whether the typesetter has been loaded."""
    return typeset.cache_info().currsize > 0


def load() -> None:
    """Load the typesetter. That takes a fifth of a second, which a panel can spend on a worker."""
    typeset("x", 12.0, "#000000")


@cache
def maths_family() -> str:
    """The font that formulas are typeset in, for text that should match them."""
    data = files(_ziamath()).joinpath("fonts").joinpath("STIXTwoMath-Regular.ttf").read_bytes()
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(data))[0]


@lru_cache(maxsize=256)
def typeset(latex: str, pixels: float, colour: str, margin: float = 1.0) -> bytes:
    """LaTeX as SVG."""
    return _ziamath().Latex(latex, size=pixels, color=colour, margin=margin).svg().encode()


class Formula(QWidget):
    """A widget that shows a formula, shrunk to fit its width. It is typeset only once it is on show."""

    def __init__(self, *, lines: float) -> None:
        super().__init__()
        self.latex, self._lines = "", lines
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        offer_copy(self, {tr("Copy as LaTeX"): lambda: self.latex})

    def show_latex(self, latex: str) -> None:
        if latex != self.latex:
            self.latex = latex
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round(self.fontMetrics().height() * self._lines))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.latex:
            return
        svg = QSvgRenderer(QByteArray(typeset(self.latex, self.fontInfo().pixelSize() * 1.25, theme.current().ink)))
        size = svg.viewBoxF().size()
        size = size.scaled(size.boundedTo(QSizeF(self.size())), Qt.AspectRatioMode.KeepAspectRatio)
        with QPainter(self) as painter:
            svg.render(painter, QRectF(0, (self.height() - size.height()) / 2, size.width(), size.height()))
