"""The figures that the Export Figure dialog offers, each with the options and paper that suit it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.base.translate import tr
from statpr_gui.engine.store import Store
from statpr_gui.export.charts import calibration_graph, chi_squared_graph, compared_roc_graph, roc_graph
from statpr_gui.export.diagrams import gallery_graph, gallery_paper, tree_graph, tree_paper
from statpr_gui.export.figure import Paper
from statpr_gui.export.graphs import GraphOf
from statpr_gui.export.matrices import confusion_graph, correlation_graph
from statpr_gui.export.options import BIPLOT, CANONICAL, FigureOptions
from statpr_gui.export.scatter import canonical_graph, picture_graph, plot_graph, plot_options
from statpr_gui.export.snapshots import chart_graph
from statpr_gui.panels.base import Panel
from statpr_gui.panels.plot import PlotPanel
from statpr_gui.panels.regions import RegionsPanel
from statpr_gui.plot.new_samples import SHOW_SAMPLES
from statpr_gui.plot.roc_chart import OverlaidRocChart
from statpr_gui.plot.thumbnails import Thumbnails
from statpr_gui.plot.view import PlotView
from statpr_gui.widgets.export_requests import figure_name
from statpr_gui.widgets.gallery import GalleryView
from statpr_gui.widgets.heat_map import HeatMap
from statpr_gui.widgets.tree_view import TreeView

FIGURES = {
    "canonical": phrase("Canonical plot"),
    "biplot": phrase("Biplot"),
    "roc": phrase("ROC curve"),
    "confusion": phrase("Confusion matrix"),
    "calibration": phrase("Calibration"),
    "chi-squared": phrase("χ² plot"),
    "regions": phrase("Decision regions"),
    **SPACES,
    "spaces": phrase("The four spaces"),
}
# The options that a figure heeds, beside the caption and the greyscale, which all do.
CLASSES = frozenset({"legend", "looks"})
PLOT = CLASSES | {"regions", "ellipses", "hulls", "centroids", "errors", "row_names", "new_samples"}
FISHER_PLOT = PLOT | {"axes", "loadings", "arrows"}
SQUARE, WIDE = Paper(90, 90), Paper(160, 100)


@dataclass(frozen=True, eq=False)
class FigureSubject:
    """A figure before it is computed. Its choices are remembered under its key."""

    key: str
    graphs: Sequence[GraphOf]
    controls: frozenset[str] = CLASSES
    paper: Paper = field(default_factory=Paper)
    options: FigureOptions = CANONICAL


def named_subject(key: str, store: Store, panel_named: Callable[[str], Panel]) -> FigureSubject:
    """One of FIGURES, or "coefficients": the biplot as the Fisher dock has it."""
    count = sum(spec.included for spec in store.project.classes)
    samples = store.marks.new_samples if store.view(SHOW_SAMPLES, True) else None
    match key:
        case "canonical" | "biplot" | "coefficients":
            options = {"canonical": CANONICAL, "biplot": BIPLOT}.get(key, replace(BIPLOT, loadings=key))
            graph = partial(canonical_graph, samples=samples)
            return FigureSubject(key, [graph], FISHER_PLOT | {"equal_scales"}, options=options)
        case "roc" if count > 2 and store.project.decision.positive is None:
            return FigureSubject("roc-each", [roc_graph], paper=WIDE if count > 4 else Paper(115, 110))
        case "roc":
            return FigureSubject(key, [roc_graph], frozenset({"legend"}), SQUARE)
        case "calibration":
            return FigureSubject(key, [calibration_graph], frozenset(), SQUARE)
        case "chi-squared":
            return FigureSubject(key, [chi_squared_graph], paper=Paper(120, 100))
        case "confusion":
            side = min(70 + 10 * count, 170)
            graph = partial(confusion_graph, training=store.view("metrics.rows", "held") == "training")
            return FigureSubject(key, [graph], frozenset(), Paper(side, side))
    return plots_subject(key, panel_named)


def plots_subject(key: str, panel_named: Callable[[str], Panel]) -> FigureSubject:
    """One of the five plots, or "spaces" for four of them, as their panels have them."""
    headings = {s: f"({letter}) {tr(SPACES[s])}" for letter, s in zip("abcd", SPACES, strict=True)}
    named = [(panel_named(name), heading) for name, heading in (headings if key == "spaces" else {key: ""}).items()]
    panels = [(panel, heading) for panel, heading in named if isinstance(panel, PlotPanel)]
    first = panels[0][0]
    controls = FISHER_PLOT if isinstance(first, RegionsPanel) and first.plane_kind == "fisher" else PLOT
    return FigureSubject(key, [plot_graph(*each) for each in panels], controls, options=plot_options(first))


def figure_of(widget: QWidget) -> str | FigureSubject | None:
    """What a widget shows: the key of a named figure, a figure of its own, or nothing that can be exported."""
    panel = widget.parent()
    if isinstance(panel, PlotPanel) and panel.view is widget:
        return panel.name
    if name := figure_name(widget):
        return name
    match widget:
        case OverlaidRocChart() if widget.compared:
            return FigureSubject(
                "roc-compared", [partial(compared_roc_graph, widget.compared)], frozenset({"legend"}), WIDE
            )
        case PlotView():
            return FigureSubject("chart", [chart_graph(widget)], paper=WIDE)
        case HeatMap() if table := widget.result_table:
            return FigureSubject(
                "correlations", [partial(correlation_graph, table)], frozenset({"legend"}), Paper(170, 150)
            )
        case TreeView() if diagram := widget.diagram:
            return FigureSubject("tree", [partial(tree_graph, diagram)], paper=tree_paper(diagram))
        case GalleryView() if (gallery := widget.gallery) and gallery.tiles:
            return FigureSubject("pictures", [partial(gallery_graph, gallery)], frozenset(), gallery_paper(gallery))
        case Thumbnails() if shown := [(item.picture, item.title) for item in widget.items if item.picture]:
            graphs = [partial(picture_graph, *each) for each in shown]
            options = FigureOptions(regions=True, ellipses="none", centroids=False)
            return FigureSubject("compared", graphs, PLOT - {"new_samples"}, Paper(170, 150), options)
    return None
