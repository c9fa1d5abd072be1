"""The samples that are open in the Predict dock, on all five plots."""

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import LARGEST
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_gui.base.marker_shapes import HOURGLASS
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Marks, NewSamples
from statpr_gui.plot.layers import Entry, Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picture import Picture

SHOW_SAMPLES = "new-samples"  # the view option
MOST_LARGE, MOST_DRAWN = 60, 1000  # more would bury the training data


def _step(values: Floats) -> int:
    return max(-(-len(values) // MOST_DRAWN), 1)


def _places(values: Floats, results: Results, plane: Plane) -> Floats:
    """The places of the samples that have one: a gap or an unseen level has none."""
    has_place = (np.abs(values) <= LARGEST).all(axis=1)
    for category in results.dataset.rows.categories:
        has_place &= ~category.is_unseen(values)
    complete = values[has_place]
    places = np.zeros((len(complete), 2))
    places[:, : len(plane.names)] = plane.of_new_rows(complete)
    return places[~np.isnan(places).any(axis=1)]


def sample_places(opened: NewSamples | None, results: Results, plane: Plane) -> Floats | None:
    """The places on a plane of those new samples that are drawn."""
    if opened is None or opened.features != results.dataset.rows.features:
        return None
    values = opened.samples.values
    return _places(values[:: _step(values)], results, plane)


def draw_new_samples(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """The overlay of the new samples.

    They are in ink and not in a class's colour: the region under each one shows what a drag does to it.
    """
    opened = marks.new_samples
    if opened is None or opened.features != picture.results.dataset.rows.features:
        return []
    values, chosen = opened.samples.values, marks.chosen_sample
    step = _step(values)
    style, size = ("knob", 9.0) if len(values) <= MOST_LARGE else ("solid", 3.5)

    def markers(rows: slice, marker: int, colour: str, style: str, size: float) -> Markers:
        return Markers(_places(values[rows], picture.results, picture.plane), [(marker, colour, style, size)])

    title = tr("New samples") if step == 1 else tr("New samples (one in {step:,})").format(step=step)
    drawing: list[Layer | Entry] = [markers(slice(None, None, step), HOURGLASS, "ink", style, size)]
    if chosen is not None:
        drawing.append(markers(slice(chosen, chosen + 1), HOURGLASS, "accent", "handle", 12.0))
    return [*drawing, Entry(title, "ink", HOURGLASS, style)]
