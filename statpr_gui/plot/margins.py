"""The overlay of a support vector machine's margins and support vectors."""

import numpy as np

from statpr_core.analysis.margins import margin_lines
from statpr_core.analysis.regions import PlaneModel
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Marks
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.points import MOST_MARKERS
from statpr_gui.plot.region_grid import nodes

SHOW_MARGINS = "margins"  # the view option
SQUARE = 1  # the marker, since a circle marks a mistake


def draw_margins(picture: Picture, marks: Marks) -> list[Layer | Entry]:
    """Support vectors are marked on all five plots, and the margins are dashed on the regions."""
    if not (picture.results.family.has_margin and isinstance(shown := picture.colouring, PlaneModel)):
        return []
    if (support := shown.procedure.classifier.support_vectors) is None:
        return []
    rows, drawing = picture.results.dataset.rows, list[Layer | Entry]()
    if picture.style.filled:
        lines = margin_lines(shown, *nodes(picture.lens, max(picture.cell, 4)))
        drawing += [Curve(line, "ink", 1.0, 0.8, dashed=True) for line in lines]
        drawing.append(Entry(tr("Margin"), "ink", style="dashed"))
    if len(rows) <= MOST_MARKERS and not picture.plane.is_line:
        boxed, size = np.flatnonzero(rows.fits[0][rows.parts])[support], 12.0 if picture.style.filled else 8.0
        # In the rows' own colours, since nearly every row may be one.
        looks = [(SQUARE, spec.colour, "ring", size) for spec in picture.results.dataset.classes]
        drawing.append(Markers(picture.places[boxed], looks, rows.labels[boxed]))
        drawing.append(Entry(tr("Support vectors: {count:,}").format(count=len(support)), "faint", SQUARE, "ring"))
    return drawing
