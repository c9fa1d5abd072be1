"""Layers for curves along many columns, thinned to what a plot can show."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.maths.sample import Sample
from statpr_core.state.project import ClassSpec
from statpr_gui.plot.layers import Curve, Layer, Segments, joined

MOST_POINTS = 600  # on a curve
MOST_SEGMENTS = 12_000  # of all the rows' curves, which Qt paints in a few frames' time
MOST_ROWS = 300


def thinned(places: Floats, curves: Floats) -> Floats:
    """Points of curves (… × d) as … × n × 2. A long one keeps the least and greatest of each run, and so every peak."""
    if len(places) <= MOST_POINTS:
        return np.stack(np.broadcast_arrays(places, curves), axis=-1)
    run = -(-2 * len(places) // MOST_POINTS)
    columns = np.minimum(np.arange(-(-len(places) // run) * run), len(places) - 1).reshape(-1, run)
    runs = curves[..., columns]
    ends = np.sort(np.stack([runs.argmin(axis=-1), runs.argmax(axis=-1)], axis=-1), axis=-1)
    kept = (columns[:, :1] + ends).reshape(*curves.shape[:-1], -1)
    return np.stack([places[kept], np.take_along_axis(curves, kept, axis=-1)], axis=-1)


def row_curves(
    sample: Sample, classes: tuple[ClassSpec, ...], places: Floats, centre: Floats, units: Floats
) -> tuple[list[Layer], Floats, int]:
    """Some rows of each class, and over them the class means. Also their least and greatest value, and their count."""
    most = min(MOST_SEGMENTS // min(len(places), MOST_POINTS), MOST_ROWS)
    # Each class's rows are in a shuffled order, so the first are a fair part.
    each = max(most // len(classes), 1) if sample.n_rows > most else most
    rows = [thinned(places, (sample.rows_of(k)[:each] - centre) / units) for k in range(len(classes))]
    means = thinned(places, (sample.means - centre) / units)
    layers: list[Layer] = [
        Segments(joined(own).reshape(-1, 2, 2), spec.colour, 1.0, 0.25) for own, spec in zip(rows, classes, strict=True)
    ]
    width = 2.5 if len(places) <= MOST_POINTS else 1.0
    layers += [Curve(mean, spec.colour, width) for mean, spec in zip(means, classes, strict=True)]
    heights = np.concatenate([*rows, means])[..., 1]
    return layers, np.array([heights.min(), heights.max()]), sum(map(len, rows))
