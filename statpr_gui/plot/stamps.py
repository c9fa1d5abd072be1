"""Rows too many for vector markers, on paper: an image at its resolution, still with a shape for each class."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from statpr_core.base.arrays import Floats, Mask, chunks
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.dataset import Dataset
from statpr_gui.base.marker_shapes import WRONG_SHARE, Look, paint_marker
from statpr_gui.base.theme import Theme, mixed
from statpr_gui.plot.layers import Raster
from statpr_gui.plot.lens import Lens

FORMAT = QImage.Format.Format_ARGB32_Premultiplied


@dataclass(frozen=True, eq=False)
class Stamps:
    """A layer of many markers, painted into one image."""

    dataset: Dataset
    places: Floats
    wrong: Mask | None

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        rows, classes, density = self.dataset.rows, self.dataset.classes, theme.printed
        size = min(max(16 / len(rows) ** 0.18, 1.5), 3.0)
        looks = [(c.marker, mixed(c.colour, theme.ink, share).name()) for share in (1, WRONG_SHARE) for c in classes]
        sprites = [_sprite((marker, colour, "solid", size), theme) for marker, colour in looks]
        which = rows.labels.astype(int) + (0 if self.wrong is None else self.wrong * len(classes))
        corners = np.rint(lens.pixels(self.places).clip(-50, 1e5) * density - sprites[0].width() / 2)
        stamps = np.random.default_rng(0).permutation(np.column_stack([corners.astype(int), which]))
        pixels = np.zeros((math.ceil(lens.height * density), math.ceil(lens.width * density)), np.uint32)
        image = QImage(pixels.data, pixels.shape[1], pixels.shape[0], FORMAT)
        with QPainter(image) as stamper:
            for part in chunks(len(stamps), cells=5000):
                checkpoint(part.start / len(stamps))
                for x, y, look in stamps[part].tolist():
                    stamper.drawImage(x, y, sprites[look])
        Raster(pixels, lens.places(np.array([[0, 0], pixels.shape[::-1]]) / density)).paint(painter, lens, theme)


def _sprite(look: Look, theme: Theme) -> QImage:
    side = math.ceil(look[3] * 1.6 * theme.printed) + 2
    image = QImage(side, side, FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(theme.printed, theme.printed)
        paint_marker(painter, 0, 0, look, theme)
    return image
