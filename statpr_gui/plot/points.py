"""Every row of the data on a plot: as markers while they can be told apart, and as pixels beyond that."""

from functools import lru_cache

import numpy as np

from statpr_core.arrays import Floats, Ints, Mask, chunks
from statpr_core.cloud import Cloud
from statpr_core.planes import Plane
from statpr_gui.plot.layers import Layer, Raster
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Look, Markers
from statpr_gui.theme import Theme, mixed

MOST_MARKERS = 5_000
RUG = (-0.27, -0.03)  # on a line, the classes' rows lie in lanes between these heights


def lane(k: int, classes: int) -> tuple[float, float]:
    """The middle of a class's lane, and its height."""
    height = (RUG[1] - RUG[0]) / classes
    return RUG[1] - (k + 0.5) * height, height


def _to_pixels(cloud: Cloud, k: int, plane: Plane, lens: Lens) -> Floats:
    """The matrix from class k's design columns to pixels."""
    size = len(plane.project)
    matrix = np.zeros((2, len(plane.origin) + 1))
    matrix[:size] = cloud.on_design(k, plane.project, plane.origin)
    matrix[:, -1] += (plane.offset[0], lane(k, len(cloud.classes))[0]) if size == 1 else plane.offset
    matrix[:, -1] -= lens.centre
    matrix *= lens.scale[:, None]
    matrix[:, -1] += lens.size / 2
    return matrix


def _jitter(rows: slice, height: float) -> Floats:
    """Evenly spread, and the same in every frame."""
    return (np.arange(rows.start, rows.stop) * 0.6180339887 % 1 - 0.5) * (0.8 * height)


def places_of(cloud: Cloud, plane: Plane) -> Floats:
    """Where each row is on the plot, N × 2."""
    places, design = np.empty((2, len(cloud.rows))), cloud.rows.design[1]
    for k, own in enumerate(cloud.rows.slices):
        matrix = cloud.on_design(k, plane.project, plane.origin)
        for part in chunks(own.stop - own.start, len(design)):
            span = slice(own.start + part.start, own.start + part.stop)
            places[: len(matrix), span] = matrix @ design[:, span] + plane.offset[:, None]
        if plane.is_line:
            middle, height = lane(k, len(cloud.classes))
            places[1, own] = middle + _jitter(own, height)
    return places.T


def point_layers(cloud: Cloud, plane: Plane, lens: Lens, theme: Theme, wrong: Mask | None) -> list[Layer]:
    """The rows, with marks on those that are `wrong`."""
    rows, classes = cloud.rows, len(cloud.classes)
    if len(rows) > MOST_MARKERS:
        return [_as_pixels(cloud, plane, lens, theme, wrong)]
    room = min(lens.width, lens.height) / theme.scale
    size = min(max(round(2 * room**0.5 / len(rows) ** 0.17 * 0.72) / 2, 3.0), 8.0)
    looks: list[Look] = [(c.marker, c.colour, style, size) for style in ("solid", "hollow") for c in cloud.classes]
    which = rows.labels + rows.parts * np.uint8(classes) if rows.has_test_part else rows.labels
    places, order = places_of(cloud, plane), _shuffled(len(rows))
    layers: list[Layer] = [Markers(places[order], looks, which[order])]
    if wrong is not None:
        layers.append(Markers(places[wrong], [wrong_look(size)]))
    return layers


def wrong_look(size: float) -> Look:
    return (0, "ink", "ring", size + 5)


@lru_cache(maxsize=4)
def _shuffled(count: int) -> Ints:
    """Drawing class after class would hide the early ones."""
    return np.random.default_rng(0).permutation(count)


@lru_cache(maxsize=4)
def _turns(ends: tuple[tuple[int, int], ...]) -> list[tuple[int, slice]]:
    """The same for pixels, without moving the rows: classes take turns, with ever smaller shares of their rows.

    The denser a place, the later the turn that decides its colour, so each class shows about in proportion.
    """
    largest = max(stop - start for start, stop in ends)
    left = [*(0.6 ** np.arange(max(int(np.log(largest / 100) / -np.log(0.6)), 1))), 0]
    turns = []
    for turn in range(len(left) - 1):
        for k in np.roll(np.arange(len(ends)), turn).tolist():
            start, stop = ends[k]
            turns.append((k, slice(*(stop - round((stop - start) * share) for share in left[turn : turn + 2]))))
    return turns


def _as_pixels(cloud: Cloud, plane: Plane, lens: Lens, theme: Theme, wrong: Mask | None) -> Raster:
    rows, design, classes = cloud.rows, cloud.rows.design[1], len(cloud.classes)
    # Fewer rows get larger dots. Rows out of sight land on a border that is never shown.
    dot = round((2 if len(rows) < 150_000 else 1) * theme.scale)
    width, height = -(-lens.width // dot) + 2, -(-lens.height // dot) + 2
    limits, strides = np.array([[width - 1], [height - 1]], np.float32), np.array([1, width], np.float32)
    if width * height > 1 << 24:
        strides = strides.astype(float)
    cells = np.empty(len(rows), np.int32)
    for k, own in enumerate(rows.slices):
        matrix = _to_pixels(cloud, k, plane, lens) / dot
        matrix[:, -1] += 1
        matrix = matrix.clip(-1e18, 1e18).astype(np.float32)
        for part in chunks(own.stop - own.start, 1, 1 << 15):
            span = slice(own.start + part.start, own.start + part.stop)
            pixels = matrix @ design[:, span]
            if plane.is_line:
                pixels[1] += _jitter(span, lane(k, classes)[1]) * (lens.scale[1] / dot)
            pixels[0].clip(0, limits[0, 0], out=pixels[0])
            pixels[1].clip(0, limits[1, 0], out=pixels[1])
            cells[span] = strides @ np.floor(pixels, out=pixels)
    shades = np.zeros(height * width, np.uint8)
    for k, span in _turns(tuple((own.start, own.stop) for own in rows.slices)):
        shade = k + 1 if wrong is None else wrong[span].view(np.uint8) * np.uint8(classes) + np.uint8(k + 1)
        shades[cells[span].astype(np.intp)] = shade
    palette = _palette(tuple(spec.colour for spec in cloud.classes), theme)
    corners = lens.places(np.array([[-1, -1], [width - 1, height - 1]]) * dot)
    image = shades.reshape(height, width)
    image[0] = image[-1] = image[:, 0] = image[:, -1] = 0
    return Raster(palette.take(image, mode="clip"), corners)


@lru_cache(maxsize=8)
def _palette(colours: tuple[str, ...], theme: Theme) -> Ints:
    """Nothing, each class's colour, then each one's mark for a misclassified row."""
    shades = [mixed(colour, theme.ink, share).rgba() for share in (1, 0.45) for colour in colours]
    return np.array([0, *shades], np.uint32)
