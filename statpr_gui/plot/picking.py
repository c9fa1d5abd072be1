"""Finding rows on a plot, and marking the selected ones."""

from weakref import WeakKeyDictionary

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from statpr_core.base.arrays import Floats, Ints
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Marks
from statpr_gui.plot.jitter import is_jittered
from statpr_gui.plot.layers import Entry, Layer, Raster, polygon_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picture import Picture

SELECTED = "#e0218a"  # unlike any class's colour, and clear on light and on dark
_TINT = 0xB0 << 24 | int.from_bytes(bytes(part * 0xB0 // 255 for part in bytes.fromhex(SELECTED[1:])))  # premultiplied
MOST_RINGS = 2_000
REACH = 7  # pixels

_known: "WeakKeyDictionary[ArrangedRows, tuple[Ints, Ints]]" = WeakKeyDictionary()
_drawn: "WeakKeyDictionary[Picture, tuple[Ints, list[Layer | Entry]]]" = WeakKeyDictionary()


def _within(picture: Picture, corners: Floats) -> Ints:
    (left, bottom), (right, top) = np.sort(corners, axis=0)
    across, up = picture.places.T
    band = np.flatnonzero((across >= left) & (across <= right))
    return band[(up[band] >= bottom) & (up[band] <= top)]


def nearest_row(picture: Picture, lens: Lens, pixel: Floats) -> int | None:
    """The index in `dataset.rows` of the row under a pixel."""
    reach = REACH * picture.style.theme.scale
    near = _within(picture, lens.places([pixel - reach, pixel + reach]))
    if not len(near):
        return None
    return int(near[np.square(lens.pixels(picture.places[near]) - pixel).sum(axis=1).argmin()])


def rows_inside(picture: Picture, lens: Lens, outline: Floats) -> Ints:
    """The positions of the rows in sight within a polygon of pixels, or within a rectangle given by two corners."""
    corners = np.array([outline.min(axis=0), outline.max(axis=0)]).clip(0, lens.size)
    inside = _within(picture, lens.places(corners))
    if len(outline) > 2:
        # A stencil costs one look-up a row, however long the lasso.
        stencil = QImage(lens.width, lens.height, QImage.Format.Format_RGB32)
        stencil.fill(Qt.GlobalColor.black)
        with QPainter(stencil) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawPolygon(polygon_of(outline), Qt.FillRule.WindingFill)
        painted = np.frombuffer(stencil.constBits(), np.uint32).reshape(lens.height, lens.width) & 1
        x, y = lens.pixels(picture.places[inside]).clip(0, lens.size - 1).astype(np.intp).T
        inside = inside[painted[y, x] > 0]
    return np.unique(picture.results.dataset.rows.positions[inside])


def _indices(rows: ArrangedRows, selection: Ints) -> Ints:
    """Where the selected rows are in `rows`; remembered, as every plot asks in every frame."""
    known = _known.get(rows)
    if known is None or known[0] is not selection:
        chosen = np.zeros(max(selection[-1], rows.positions.max()) + 1, bool)
        chosen[selection] = True
        known = _known[rows] = selection, np.flatnonzero(chosen[rows.positions])
    return known[1]


def _places(picture: Picture, indices: Ints) -> Floats:
    """The places of some rows, at a cost in those rows alone where they are few."""
    dataset, plane = picture.results.dataset, picture.plane
    if (
        plane.is_line
        or plane.shifts is not None
        or is_jittered(dataset, plane)
        or 20 * len(indices) > len(dataset.rows)
    ):
        return picture.places[indices]
    by_class = np.split(indices, np.searchsorted(indices, [own.start for own in dataset.rows.slices[1:]]))
    return np.concatenate(
        [plane(dataset.pose(k)(dataset.rows.values[own])) for k, own in enumerate(by_class) if len(own)]
    )


def selection_marks(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the selected rows. It is cached, as a change in any other mark asks for it again."""
    selection = marks.selection
    if not len(selection):
        return []
    drawn = _drawn.get(picture)
    if drawn is None or drawn[0] is not selection:
        drawn = _drawn[picture] = selection, _marks_on(picture, _indices(picture.results.dataset.rows, selection))
    return drawn[1]


def _marks_on(picture: Picture, indices: Ints) -> list[Layer | Entry]:
    if not len(indices):
        return []
    places, text = _places(picture, indices), tr("Selected: {count:,}").format(count=len(indices))
    if len(places) > MOST_RINGS:
        return [_as_pixels(places, picture.lens), Entry(text, SELECTED, 0)]
    size = 11.0 if picture.style.filled else 8.0
    return [Markers(places, [(1, SELECTED, "ring", size)]), Entry(text, SELECTED, 1, "ring")]


def _as_pixels(places: Floats, lens: Lens, dot: int = 2) -> Raster:
    """Many selected rows as one image. Rows out of sight land on a border that is cut off."""
    size = lens.size // dot + 1
    x, y = (
        ((places[:, j] - lens.centre[j]) * (lens.scale[j] / dot) + (lens.size[j] / 2 / dot + 1)).clip(0, size[j] + 1)
        for j in (0, 1)
    )
    image = np.zeros(size[::-1].astype(int) + 2, np.uint32)
    image[y.astype(np.intp), x.astype(np.intp)] = _TINT
    return Raster(image[1:-1, 1:-1].copy(), lens.places(np.outer((0, dot), size)))
