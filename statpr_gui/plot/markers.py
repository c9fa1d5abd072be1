"""The layer that draws markers: stamped from cached sprites on screen and drawn as vectors on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QPaintEngine, QPainter

from statpr_core.base.arrays import Floats, Ints
from statpr_gui.base.marker_shapes import Look, paint_marker, sprite_atlas
from statpr_gui.base.theme import Theme
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.primitives import Primitives


def density_of(painter: QPainter) -> float | None:
    """A painter's device pixel ratio; None when it paints vectors."""
    return painter.deviceTransform().m11() if painter.paintEngine().type() == _RASTER else None


_RASTER = QPaintEngine.Type.Raster
_fragments = Primitives(QPainter.PixmapFragment, 10)


@dataclass(frozen=True, eq=False)
class Markers:
    """A layer with a marker at each place."""

    places: Floats
    looks: Sequence[Look]
    which: Ints | None = None  # each place's look; None for the first

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        pixels = np.ascontiguousarray(lens.pixels(self.places))
        which = np.zeros(len(pixels), int) if self.which is None else self.which
        if theme.printed or (density := density_of(painter)) is None:
            seen = (np.abs(pixels - lens.size / 2) < lens.size / 2 + 10).all(axis=1)
            for (x, y), look in zip(pixels[seen].tolist(), which[seen].tolist(), strict=True):
                paint_marker(painter, x, y, self.looks[look], theme)
        elif len(pixels):
            # Whole device pixels and no scaling make each stamp a plain copy.
            pixmap, fragments = sprite_atlas(tuple(self.looks), theme, density)
            stamps = _fragments.rows(len(pixels))
            fragments.take(which, axis=0, out=stamps, mode="clip")
            places = np.maximum(np.minimum(pixels, 30000, out=pixels), -100, out=pixels)
            # As complex numbers, the pairs are copied in one pass.
            stamps.view(complex)[:, 0] = np.rint(places if density == 1 else places * density).view(complex)[:, 0]
            if density != 1:
                painter.save()
                painter.scale(1 / density, 1 / density)
            painter.drawPixmapFragments(_fragments.at(0), len(pixels), pixmap)
            if density != 1:
                painter.restore()
