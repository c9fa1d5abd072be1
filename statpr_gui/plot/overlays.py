"""The lists of the five plots' overlays, which draw, and of their tools, which take the mouse."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from statpr_core.base.messages import phrase
from statpr_gui.engine.marks import Marks
from statpr_gui.plot import evidence, lattice
from statpr_gui.plot.editing import MoveTool
from statpr_gui.plot.host import PlotHost
from statpr_gui.plot.layers import Area, Entry, Layer, Patches, Raster, Segments
from statpr_gui.plot.margins import SHOW_MARGINS, draw_margins
from statpr_gui.plot.new_samples import SHOW_SAMPLES, draw_new_samples
from statpr_gui.plot.painting import Brush
from statpr_gui.plot.picking import selection_marks
from statpr_gui.plot.picture import ModelLayers, Picture
from statpr_gui.plot.probe import ProbeTool, draw_probe
from statpr_gui.plot.selecting import RowNameTool, SelectionTool
from statpr_gui.plot.tool import Tool

Drawing = Sequence[Layer | Entry]  # an Entry goes into the legend


@dataclass(frozen=True, eq=False)
class Overlay:
    """Something that is drawn over a plot, and the option that switches it."""

    draw: Callable[[Picture, Marks], Drawing]  # from the picture and the store's marks, on any thread
    option: str = ""  # the view option that switches it, as in "regions.truth"; empty for always on
    title: str = ""  # of its tick box in the regions plot's options
    default: bool = False
    uses_marks: bool = False  # it is drawn again when they change
    slow: bool = False  # computed in the background, after the frame
    everywhere: bool = False  # in all five plots, and not the regions plot alone


def faded(drawing: Drawing) -> Drawing:
    """A fainter copy of a slow overlay's drawing, for while it lags behind the picture."""
    return [replace(part, opacity=part.opacity / 3) if isinstance(part, Segments) else part for part in drawing]


def dimmed(layers: ModelLayers) -> ModelLayers:
    """Fainter regions and boundaries, for while a slow model lags behind a drag."""
    fills = [layer for layer in layers[0] if isinstance(layer, Raster | Patches)]
    veils = [Area(fill.corners[[[0, 0], [1, 0], [1, 1], [0, 1]], [0, 1]], "paper", 0.45) for fill in fills]
    return [*fills, *veils], [replace(layer, opacity=0.4) for layer in layers[1] if isinstance(layer, Segments)]


def density_scale(picture: Picture, marks: Marks) -> Drawing:
    """The overlay of the second scale of a plot of one feature."""
    return picture.line[1] if picture.plane.is_line else ()


OVERLAYS: list[Overlay] = [
    Overlay(selection_marks, uses_marks=True, everywhere=True),
    Overlay(lattice.lattice),
    Overlay(density_scale),
    Overlay(draw_new_samples, SHOW_SAMPLES, default=True, uses_marks=True, everywhere=True),
    Overlay(evidence.density_contours, "regions.density", phrase("Density of the current class"), uses_marks=True),
    Overlay(evidence.bayes_boundary, "regions.truth", phrase("Bayes boundary")),
    Overlay(evidence.resampled_boundaries, "regions.resamples", phrase("Boundaries from 20 other samples"), slow=True),
    Overlay(draw_margins, SHOW_MARGINS, phrase("Support vectors and margins"), default=True, everywhere=True),
    Overlay(evidence.deciding_rows, uses_marks=True, everywhere=True),
    Overlay(draw_probe, uses_marks=True, everywhere=True),
]

# These are offered the mouse before the class handles.
TOOLS: list[Callable[[PlotHost], Tool]] = [ProbeTool, RowNameTool, SelectionTool, Brush, MoveTool]
