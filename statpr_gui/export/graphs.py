"""What an exported figure shows: the plots' own layers, made again for the size of the paper."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace

from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_gui.base.theme import LIGHT
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.marks import Marks
from statpr_gui.panels.plot import PlotPanel
from statpr_gui.panels.regions import agreement_text, held_out_text, misclassified
from statpr_gui.plot.framing import Shapes, framed, range_for
from statpr_gui.plot.layers import Entry, Layer, Legend
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.line import height_title
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.new_samples import sample_places
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.sketch import Scatter
from statpr_gui.plot.ticks import Ticks
from statpr_gui.plot.view import PlotView

PAPER = replace(LIGHT, printed=1.0)
DETAIL = 2  # grid nodes to a pixel: the steps of the fill then lie under the boundary line, at any resolution
MOST_SCORES = 20_000_000  # on a grid that is made finer


@dataclass(frozen=True, eq=False)
class Graph:
    """One pair of axes. Sizes are in pixels of 1/96 inch."""

    titles: tuple[str, str]
    lens: Callable[[int, int], Lens]  # for a plotting area of this width and height
    layers: Callable[[Lens], Sequence[Layer]]
    entries: Sequence[Entry] = ()
    ticks: Ticks = field(default_factory=Ticks)
    heading: str = ""
    caption: str = ""


GraphOf = Callable[[Results], Graph]  # made on the GUI thread, and called on any


def chart_graph(view: PlotView) -> GraphOf:
    """The graph of any view as it stands, without what its tools draw."""
    layers = [_still(layer) for layer in view.layers if not isinstance(layer, Legend)]
    entries = [entry for layer in view.layers if isinstance(layer, Legend) for entry in layer.entries]
    bounds, equal = view.lens.bounds, view.equal_scales

    def lens(width: int, height: int) -> Lens:
        return Lens(width, height).fitted(bounds, equal=equal, margin=1)

    graph = Graph(view.titles, lens, lambda _: layers, entries, view.ticks)
    return lambda results: graph if entries else replace(graph, entries=_classes_among(layers, results))


def _still(layer: Layer) -> Layer:
    """What can be dragged becomes a plain marker. Any other layer is copied, as it may keep a cache."""
    if not isinstance(layer, Markers):
        return copy(layer)
    styles = {"handle": "solid", "knob": "hollow"}
    return replace(
        layer, looks=[(shape, ink, styles.get(style, style), size) for shape, ink, style, size in layer.looks]
    )


def _classes_among(layers: Sequence[Layer], results: Results) -> list[Entry]:
    """On screen the Classes dock is a chart's legend, but a figure stands alone."""
    colours = {getattr(layer, "colour", "") for layer in layers}
    colours |= {look[1] for layer in layers if isinstance(layer, Markers) for look in layer.looks}
    has_rows = any(isinstance(layer, Scatter) for layer in layers)
    classes = [spec for spec in results.dataset.classes if spec.colour in colours]
    classes = classes or list(results.dataset.classes) * has_rows
    return [Entry(spec.name, spec.colour, spec.marker if has_rows else None) for spec in classes]


def plot_graph(panel: PlotPanel, heading: str = "") -> GraphOf:
    """The graph of one of the five plots with its view options, whether or not it is in sight."""
    store, name, plane_of = panel.store, panel.name, panel.plane_maker()
    style, options, saved = replace(panel.plot_style(), theme=PAPER), store.project.view, panel.option("range", [])
    overlays = panel.overlays_on()
    is_marked = style.filled and panel.option("marks", True)
    # These say what is drawn: the new samples, and whose density. The other marks only point at things.
    marks = Marks(class_key=store.marks.class_key, new_samples=store.marks.new_samples)
    samples, is_equal = panel.framed_samples(), panel.scales_rule()

    def graph_of(results: Results) -> Graph:
        plane = plane_of(results)
        shapes, chosen = Shapes.of(results, plane), range_for(plane, saved)
        equal = is_equal(plane, shapes)
        wrong, also = misclassified(results, plane) if is_marked else None, sample_places(samples, results, plane)

        def lens(width: int, height: int) -> Lens:
            if chosen is not None:
                return Lens(width, height).fitted(chosen, equal=equal, margin=1)
            return framed(results, plane, shapes, Lens(width, height), equal=equal, afresh=True, also=also)

        def overlaid(picture: Picture) -> list[Layer | Entry]:
            return [part for overlay in overlays for part in overlay.draw(picture, marks)]

        def layers(seen: Lens) -> list[Layer]:
            picture = replace(small, lens=seen)
            return [*_sharp_layers(picture), *(p for p in overlaid(picture) if not isinstance(p, Entry))]

        small = Picture(name, results, plane, lens(120, 90), shapes, style, options, wrong)
        entries = small.legend([part for part in overlaid(small) if isinstance(part, Entry)]).entries
        across, *rest = panel.axis_titles(plane)
        titles = (across, height_title(results) if plane.is_line else rest[0])
        ticks = Ticks(not plane.is_line, small.has_whole_ticks(across))
        return Graph(titles, lens, layers, entries, ticks, heading, _caption(small))

    return graph_of


def _caption(picture: Picture) -> str:
    colouring = picture.colouring
    if isinstance(colouring, Problem):
        return worded(colouring)
    if picture.plane.shifts is not None:
        return held_out_text(colouring)
    if not picture.plane.is_slice:
        return ""
    if picture.style.filled:
        return agreement_text(colouring, colouring.agreement(picture.results))
    return tr("The boundaries are a slice of the full model through the mean.")


def _sharp_layers(picture: Picture) -> list[Layer]:
    lens = picture.lens
    detail = DETAIL if lens.width * lens.height * len(picture.shapes.means) * DETAIL**2 < MOST_SCORES else 1
    style = replace(picture.style, theme=replace(PAPER, scale=detail))
    return replace(
        picture, lens=lens.resized(lens.width * detail, lens.height * detail, equal=False), style=style
    ).layers
