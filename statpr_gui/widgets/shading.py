"""A matrix of numbers as an image, in the theme's colours."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage

from statpr_core.base.arrays import Floats
from statpr_gui.base import theme

LEVELS = 128  # tints on each side of zero


@lru_cache(maxsize=4)
def _colours(look: theme.Theme, is_signed: bool) -> NDArray[np.uint32]:
    """The colour of each shade from −1 to 1, and then that of NaN."""
    positive, shades = look.accent if is_signed else look.ink, np.linspace(-1, 1, 2 * LEVELS + 1).tolist()
    tints = [theme.mixed(look.warning if each < 0 else positive, look.paper, abs(each)) for each in shades]
    return np.array([each.rgba() for each in (*tints, QColor(look.rule))], np.uint32)


def shaded_image(shades: Floats, *, is_signed: bool = False, look: theme.Theme | None = None) -> QImage:
    """Ink on paper, or for signed shades the two colours of a heat map. A pixel that is NaN is grey."""
    levels = np.where(np.isnan(shades), -1, np.rint((shades + 1) * LEVELS)).astype(int)
    pixels, (height, width) = _colours(look or theme.current(), is_signed)[levels], shades.shape
    return QImage(pixels.tobytes(), width, height, QImage.Format.Format_RGB32).copy()
