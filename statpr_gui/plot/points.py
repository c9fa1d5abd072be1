"""Every row of the data on a plot: as markers while they can be told apart, and as pixels beyond that."""

import math
from functools import lru_cache

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.dataset.dataset import Dataset
from statpr_core.evaluation.planes import Plane
from statpr_gui.base.marker_shapes import WRONG_SHARE, Look
from statpr_gui.base.theme import Theme, mixed, toned
from statpr_gui.plot.draw_order import BATCH, Uncovered, turns_of
from statpr_gui.plot.jitter import is_jittered, jitter
from statpr_gui.plot.layers import Layer, Raster
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.stamps import Stamps

MOST_MARKERS = 5_000
MOST_CELLS = 15_000_000  # float32 counts exactly up to 2²⁴
RUG = (-0.27, -0.03)  # on a line, the classes' rows lie in lanes between these heights


def lane(k: int, classes: int) -> tuple[float, float]:
    """The middle of a class's lane, and its height."""
    height = (RUG[1] - RUG[0]) / classes
    return RUG[1] - (k + 0.5) * height, height


def _to_places(dataset: Dataset, plane: Plane) -> tuple[Floats, Floats]:
    """Each class's matrix from the columns of a design to the plot's coordinates, and that design."""
    (turns, design), size, classes = dataset.projection(plane.project), len(plane.project), len(dataset.classes)
    matrices = np.zeros((classes, 2, len(design)))
    matrices[:, :size, :-1], matrices[:, :size, -1] = turns, plane(dataset.centres)
    if plane.is_line:
        matrices[:, 1, -1] = [lane(k, classes)[0] for k in range(classes)]
    return matrices, design


def _across_lane(rows: slice, height: float) -> Floats:
    """The rows' heights within their lane: evenly spread, and the same in every frame."""
    return (np.arange(rows.start, rows.stop) * 0.6180339887 % 1 - 0.5) * (0.8 * height)


def places_of(dataset: Dataset, plane: Plane) -> Floats:
    """Where each row is on the plot, N × 2."""
    places = _projected(dataset, plane)
    if plane.shifts is not None:
        places[:, : len(plane.project)] += plane.shifts_of(dataset.rows.positions)
    if is_jittered(dataset, plane):
        places[:, : len(plane.project)] += jitter(dataset, plane, slice(0, len(places)))
    return places


def _projected(dataset: Dataset, plane: Plane) -> Floats:
    if len(dataset.rows) <= MOST_MARKERS and dataset.rows.values.size < 100_000 and not plane.is_line:
        return plane(dataset.values)
    places, (matrices, design) = np.empty((2, len(dataset.rows))), _to_places(dataset, plane)
    for k, (own, matrix) in enumerate(zip(dataset.rows.slices, matrices, strict=True)):
        # Only the centre and the overall size need float64.
        sizes = np.abs(matrix[:, :-1]).max(axis=1, keepdims=True) + 1e-300
        np.multiply((matrix[:, :-1] / sizes).astype(np.float32) @ design[:-1, own], sizes, out=places[:, own])
        places[:, own] += matrix[:, -1:]
        if plane.is_line:
            places[1, own] += _across_lane(own, lane(k, len(dataset.classes))[1])
    return places.T


def point_layers(
    dataset: Dataset, plane: Plane, lens: Lens, theme: Theme, wrong: Mask | None, *, draft: bool = False
) -> list[Layer]:
    """The layers that draw the rows, with rings on those that are `wrong`. A draft may pass over covered rows."""
    rows, classes = dataset.rows, len(dataset.classes)
    if len(rows) > MOST_MARKERS:
        if theme.printed:
            return [Stamps(dataset, places_of(dataset, plane), wrong)]
        return [_as_pixels(dataset, plane, lens, theme, wrong, draft=draft)]
    room = min(lens.width, lens.height) / theme.scale
    size = min(max(round(2 * room**0.5 / len(rows) ** 0.17 * 0.72) / 2, 3.0), 8.0)
    looks: list[Look] = [(c.marker, c.colour, style, size) for style in ("solid", "hollow") for c in dataset.classes]
    which = rows.labels + rows.parts * np.uint8(classes) if rows.has_test_part else rows.labels
    places, order = places_of(dataset, plane), _shuffled(len(rows))
    points = Markers(places.take(order, axis=0), looks, which.take(order))
    if wrong is None:
        return [points]
    return [Markers(places[wrong], [wrong_look(c.colour, size) for c in dataset.classes], rows.labels[wrong]), points]


def wrong_look(colour: str, size: float) -> Look:
    """The ring round a misclassified row. It is a shade of the row's colour, and goes under all the rows."""
    return (0, colour, "wrong", size + 5.5)


@lru_cache(maxsize=4)
def _shuffled(count: int) -> Ints:
    """The order in which the rows are drawn. Class after class would hide the early ones."""
    return np.random.default_rng(0).permutation(count)


def _as_pixels(dataset: Dataset, plane: Plane, lens: Lens, theme: Theme, wrong: Mask | None, *, draft: bool) -> Raster:
    rows, classes, (matrices, design) = dataset.rows, len(dataset.classes), _to_places(dataset, plane)
    # Fewer rows get larger dots. Rows out of sight land on a border that is never shown.
    dot = round((2 if len(rows) < 150_000 else 1) * theme.scale)
    dot = max(dot, math.ceil((lens.width * lens.height / MOST_CELLS) ** 0.5))
    width, height = -(-lens.width // dot) + 2, -(-lens.height // dot) + 2
    matrices[..., -1] -= lens.centre
    matrices *= lens.scale[:, None] / dot
    matrices[..., -1] += lens.size / (2 * dot) + 1
    matrices = matrices.clip(-1e18, 1e18).astype(np.float32)
    pixels = np.empty((2, min(len(rows), BATCH)), np.float32)
    turns, labels = turns_of(tuple((own.start, own.stop) for own in rows.slices)), rows.labels
    is_plain = len(rows.features) == 2 and not (
        plane.is_line or plane.shifts is not None or is_jittered(dataset, plane)
    )
    if draft and is_plain and (uncovered := Uncovered.of(rows, turns, matrices)):
        design, turns = uncovered.design, uncovered.turns
        if wrong is not None:
            labels, wrong = labels.take(uncovered.indices), wrong.take(uncovered.indices)

    def cells_of(k: int, batch: slice) -> Ints:
        both = np.matmul(matrices[k], design[:, batch], out=pixels[:, : batch.stop - batch.start])
        across, down = both
        if plane.shifts is not None:
            size = len(plane.project)
            both[:size] += (plane.shifts_of(rows.positions[batch]) * (lens.scale[:size] / dot)).T
        if is_jittered(dataset, plane):
            size = len(plane.project)
            both[:size] += (jitter(dataset, plane, batch) * (lens.scale[:size] / dot)).T
        if plane.is_line:
            down += _across_lane(batch, lane(k, classes)[1]) * (lens.scale[1] / dot)
        across.clip(0, width - 1, out=across)
        down.clip(0, height - 1, out=down)
        np.floor(both, out=both)
        down *= width
        down += across
        return down.astype(np.intp)

    marks = labels if wrong is None else wrong.view(np.uint8) * np.uint8(classes) + labels + np.uint8(1)
    shades = np.zeros(height * width, np.uint8)
    projected: dict[int, tuple[slice, Ints]] = {}  # each class's latest batch
    for k, batch, part in turns:
        if k not in projected or projected[k][0] != batch:
            projected[k] = batch, cells_of(k, batch)
        shades[projected[k][1][part]] = k + 1 if wrong is None else marks[batch][part]
    palette = _palette(tuple(spec.colour for spec in dataset.classes), theme)
    corners = lens.places(np.array([[-1, -1], [width - 1, height - 1]]) * dot)
    image = shades.reshape(height, width)
    image[0] = image[-1] = image[:, 0] = image[:, -1] = 0
    return Raster(palette.take(image, mode="clip"), corners)


@lru_cache(maxsize=8)
def _palette(colours: tuple[str, ...], theme: Theme) -> Ints:
    """Nothing, each class's colour, then each one's mark for a misclassified row."""
    shades = [mixed(toned(colour, theme), theme.ink, share).rgba() for share in (1, WRONG_SHARE) for colour in colours]
    return np.array([0, *shades], np.uint32)
