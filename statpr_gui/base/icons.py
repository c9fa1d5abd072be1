"""Line icons in the theme's ink, each a few strokes on a 16 × 16 grid."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

from statpr_gui.base import theme
from statpr_gui.base.image_cache import image_cache

STROKES = {
    "close": "4,4 12,12|12,4 4,12",
    "float": "3,6 10,6 10,13 3,13 3,6|6,6 6,3 13,3 13,10 10,10",
    "fit": "2,6 2,2 6,2|10,2 14,2 14,6|14,10 14,14 10,14|6,14 2,14 2,10",
    "options": "2,4 14,4|2,8 14,8|2,12 14,12|5,2.5 5,5.5|11,6.5 11,9.5|7,10.5 7,13.5",
    "formula": "12,4.5 12,3 4,3 8.5,8 4,13 12,13 12,11.5",
    "add": "8,3 8,13|3,8 13,8",
    "up": "4,10 8,6 12,10",
    "down": "4,6 8,10 12,6",
    "remove": "3,8 13,8",
    "open": "2,13 2,3 6,3 7.5,5 13,5 13,7|2,13 4,7 15,7 13,13 2,13",
    "tool-classes": "4,2 4,12.5 6.8,10 8.6,14 10.4,13.2 8.6,9.3 12.2,9 4,2",
    "tool-select": "2,6 2,3 4,3|7,3 9,3|12,3 14,3 14,6|14,10 14,13 12,13|9,13 7,13|4,13 2,13 2,10",
    "tool-lasso": "5,10 2.5,8.5 2,6 4,3.5 8,2.5 12,3.2 14,5.5 13,8.3 9,10 5,10 4.5,12 6.5,14",
    "tool-brush": "14,2 6,8 8,10 14,2|6,8 4,9.5 3.5,12 2,14 5.5,13.5 7.5,12 8,10",
    "tool-move": "8,2 8,14|2,8 14,8|6,4 8,2 10,4|6,12 8,14 10,12|4,6 2,8 4,10|12,6 14,8 12,10",
    "play": "5,3 13,8 5,13 5,3",
    "pause": "5.5,3 5.5,13|10.5,3 10.5,13",
    "back": "4,3 4,13|12,3 6,8 12,13",
    "step": "12,3 12,13|4,3 10,8 4,13",
    "undo": "6,3 3,6 6,9|3,6 10,6 12,7 13,9 12,11.5 10,12.5 6,12.5",
    "redo": "10,3 13,6 10,9|13,6 6,6 4,7 3,9 4,11.5 6,12.5 10,12.5",
}


def icon(name: str) -> QIcon:
    """The icon of this name in STROKES."""
    return _drawn(name, theme.current().faint)


@image_cache(128)
def _drawn(name: str, colour: str) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(4, 4)
        pen = QPen(QColor(colour), 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for stroke in STROKES[name].split("|"):
            painter.drawPolyline([QPointF(*map(float, point.split(","))) for point in stroke.split()])
    drawn, dimmed = QIcon(pixmap), QPixmap(pixmap.size())
    dimmed.fill(Qt.GlobalColor.transparent)
    with QPainter(dimmed) as painter:  # Qt's own greying leaves an icon as bright as ever in the dark theme
        painter.setOpacity(0.4)
        painter.drawPixmap(0, 0, pixmap)
    drawn.addPixmap(dimmed, QIcon.Mode.Disabled)
    return drawn
