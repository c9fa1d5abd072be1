"""One pair of axes of an exported figure, and what is drawn between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from numpy.typing import ArrayLike

from statpr_core.evaluation.results import Results
from statpr_gui.base.theme import LIGHT
from statpr_gui.export.options import FigureOptions
from statpr_gui.plot.layers import Entry, Layer
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.ticks import Ticks

PAPER = replace(LIGHT, ink="#000000", faint="#666666", rule="#cccccc", chrome="#f2f2f2", printed=1.0)

LensOf = Callable[[int, int], Lens]  # for a plotting area of this width and height


@dataclass(frozen=True, eq=False)
class Graph:
    """One pair of axes. Sizes are in pixels of 1/96 inch."""

    titles: tuple[str, str]
    lens: LensOf
    layers: Callable[[Lens], Sequence[Layer]]
    entries: Sequence[Entry] = ()
    ticks: Ticks = field(default_factory=Ticks)
    heading: str = ""
    caption: str = ""
    aspect: float = 0.0  # the width over the height that its content needs; 0 if it stretches to any
    keeps_aspect: bool = False  # its frame has that shape too
    has_free_corner: bool = False  # the bottom right, which can hold a short legend
    has_axes: bool = True


GraphOf = Callable[[Results, FigureOptions], Graph]  # made on the GUI thread, and called on any


def fixed(make: GraphOf, options: FigureOptions) -> GraphOf:
    """A graph with options of its own. Only the greyscale follows the figure's."""
    return lambda results, given: make(results, replace(options, greyscale=given.greyscale))


def showing(bounds: ArrayLike, *, equal: bool = False, margin: float = 1.0) -> LensOf:
    """The lenses that show everything between a lowest and a highest place."""
    return lambda width, height: Lens(width, height).fitted(bounds, equal=equal, margin=margin)
