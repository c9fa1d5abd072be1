"""The grid on which a plot's decision regions are found, and the layers that fill them."""

from functools import lru_cache

import numpy as np
from PySide6.QtGui import QColor

from statpr_core.analysis.boundaries import StraightRegions
from statpr_core.analysis.regions import Regions
from statpr_core.base.arrays import Floats, Ints
from statpr_gui.base.theme import Theme, mixed
from statpr_gui.plot.layers import Patches, Raster
from statpr_gui.plot.lens import Lens

FILL = 0.15
_LEVELS = 48


def nodes(lens: Lens, cell: int) -> tuple[Floats, Floats]:
    """The centres of square cells of this many pixels, with one more all round."""
    return lens.x + _centres(lens.width, cell) * lens.x_step, lens.y - _centres(lens.height, cell) * lens.y_step


@lru_cache(maxsize=32)
def _centres(pixels: int, cell: int) -> Floats:
    return (np.arange(pixels // cell + 3) - 0.5) * cell - pixels / 2


def boundary_ends(segments: Floats, lens: Lens, cell: int) -> Floats:
    """A boundary's segments between `nodes`, in the plot's coordinates."""
    return lens.places((segments - 0.5) * cell)


def region_fill(regions: Regions, colours: tuple[str, ...], theme: Theme, lens: Lens, cell: int) -> Raster:
    """The regions at `nodes`, each in a tint of its class's colour."""
    palette = fill_palette(colours, theme)
    if regions.confidence is None:
        pixels = palette[:, -1].take(regions.labels)
    else:
        chance = 1 / len(colours)
        levels = ((regions.confidence - chance) * (_LEVELS / (1 - chance))).clip(0, _LEVELS - 1).astype(np.intp)
        pixels = palette[regions.labels, levels]
    corners = np.array([[-1, -1], [pixels.shape[1] - 1, pixels.shape[0] - 1]]) * cell
    return Raster(pixels, lens.places(corners), opaque=True)


def polygon_fill(regions: StraightRegions, colours: tuple[str, ...], theme: Theme, lens: Lens, cell: int) -> Patches:
    """As `region_fill`, for regions that are polygons among the `nodes`."""
    polygons, tints = regions.polygons, fill_palette(colours, theme)[:, -1].tolist()
    steps = np.array([vertex[:2] for polygon in polygons.values() for vertex in polygon], float).reshape(-1, 2)
    return Patches(boundary_ends(steps, lens, cell), [(len(polygon), tints[k]) for k, polygon in polygons.items()])


@lru_cache(maxsize=8)
def fill_palette(colours: tuple[str, ...], theme: Theme) -> Ints:
    """The regions' colours. For each class and for rejection: tints from doubt to certainty, then the plain fill."""
    shares = [*np.linspace(0.02, 0.36, _LEVELS).tolist(), FILL]
    tints = [[mixed(colour, theme.paper, share).rgba() for share in shares] for colour in colours]
    return np.array([*tints, [QColor(theme.rule).rgba()] * len(shares)], np.uint32)
