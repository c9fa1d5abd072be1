"""Counts on a plot: the lattice of whole numbers, its edges, and rows that coincide."""

from itertools import product

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_gui.base.marker_shapes import Look
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Marks
from statpr_gui.plot.content import PlotContent
from statpr_gui.plot.layers import Area, Entry, Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.points import MOST_MARKERS, wrong_look

MOST_DOTS = 1500
FINENESS, FAR = 8, 1 << 18  # rows coincide within an eighth of a pixel, up to this many eighths from the centre
SIZES = 10  # of the markers for coinciding rows


def _reach(picture: PlotContent) -> Floats:
    """The least and the greatest value in sight of each feature, on a plane that holds them all."""
    corners = np.array(list(product(*picture.lens.bounds.T)))[:, : len(picture.plane.project)]
    points = picture.plane.point_at(corners)
    return np.array([points.min(axis=0), points.max(axis=0)])


def _most(picture: PlotContent) -> float:
    return picture.colouring.largest_count if isinstance(picture.colouring, PlaneModel) else np.inf


def lattice_in_sight(picture: PlotContent, most: int) -> Floats | None:
    """The places of the possible counts; None if there are too many."""
    low, high = _reach(picture)
    low, high = np.maximum(np.floor(low), 0), np.minimum(np.ceil(high), _most(picture))
    if (high < low).any() or (high - low + 1).prod() > most:
        return None
    return picture.plane(np.array(list(product(*map(np.arange, low, high + 1)))))


def lattice(picture: PlotContent, marks: Marks) -> list[Layer | Entry]:
    """The overlay of dots at the possible counts. Beyond them a model of counts decides nothing, so it is blank."""
    plane, drawing = picture.plane, list[Layer | Entry]()
    if not picture.is_of_counts:
        return drawing
    if not plane.is_line:
        drawing.append(Entry(tr("Larger: more rows"), "faint", 0))
    if plane.is_slice:
        return drawing
    if not plane.is_line and (dots := lattice_in_sight(picture, MOST_DOTS)) is not None:
        drawing.append(Markers(dots, [(0, "faint", "solid", 1.5)]))
    low, high = _reach(picture)
    for j in range(len(low)) if picture.results.family.needs_counts else ():
        for outer, inner in ((low[j], -0.5), (_most(picture) + 0.5, high[j])):
            if outer < inner:
                drawing.append(Area(_band(picture, j, outer, inner), "chrome", 1.0))
    return drawing


def _band(picture: PlotContent, feature: int, start: float, stop: float) -> Floats:
    """The polygon in sight within which one feature lies between two values."""
    corners, box = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]), _reach(picture)
    box[:, feature] = start, stop
    if picture.plane.is_line:
        return np.column_stack([picture.plane(box)[corners[:, 0], 0], picture.lens.bounds[corners[:, 1], 1]])
    return picture.plane(box[corners, [0, 1]])


def stacked_rows(picture: PlotContent) -> list[Layer] | None:
    """One marker for a class's rows at a place, growing with their number; None if the places are too many."""
    dataset, lens, wrong = picture.results.dataset, picture.lens, picture.wrong
    # One whole number for each row's class and place, since sorting those is many times quicker than sorting rows.
    fine, shape = lens.scale * FINENESS, (len(dataset.classes), 2 * FAR + 1, 2 * FAR + 1)
    across, up = (np.rint((picture.places[:, j] - lens.centre[j]) * fine[j]).clip(-FAR, FAR) + FAR for j in (0, 1))
    keys = np.ravel_multi_index((dataset.rows.labels, across.astype(int), up.astype(int)), shape)
    stacks, counts = np.unique(keys, return_counts=True)
    if len(stacks) > MOST_MARKERS:
        return None
    labels, *steps = np.unravel_index(stacks, shape)
    # The smaller lie on top, and the largest about fills a step of the lattice.
    step = np.linalg.norm(picture.plane.project.T * lens.scale, axis=1).max() / picture.style.theme.scale
    room = min(lens.width, lens.height) / picture.style.theme.scale
    sizes = np.linspace(3.5 if room > 250 else 2.5, np.clip(0.7 * step, 5, max(room / 20, 5)), SIZES).round(0).tolist()
    levels = np.rint((np.sqrt(counts) - 1) / max(np.sqrt(counts.max()) - 1, 2) * (SIZES - 1)).astype(int)
    order, places = np.argsort(-counts, kind="stable"), (np.column_stack(steps) - FAR) / fine + lens.centre
    looks: list[Look] = [(spec.marker, spec.colour, "solid", size) for spec in dataset.classes for size in sizes]
    which = labels * SIZES + levels
    layers: list[Layer] = [Markers(places[order], looks, which[order])]
    if wrong is not None:
        marked = np.isin(stacks, keys[wrong])
        layers.insert(0, Markers(places[marked], [wrong_look(look[1], look[3]) for look in looks], which[marked]))
    return layers
