"""The rows on a plane as a figure: the canonical plot, the biplot, and the window's five plots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from statpr_core.analysis.canonical import axis_shares, canonical_plane
from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Problem, paragraph_of
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.marks import Marks, NewSamples
from statpr_gui.export.graphs import PAPER, Graph, GraphOf, showing
from statpr_gui.export.options import FigureOptions
from statpr_gui.export.scatter_parts import ScatterParts
from statpr_gui.export.styling import Styling, paper_theme
from statpr_gui.panels.plot import PlotPanel
from statpr_gui.panels.regions import agreement_text, held_out_text, misclassified
from statpr_gui.plot.content import Style
from statpr_gui.plot.figure_layers import DottedEntry
from statpr_gui.plot.framing import framed, range_for
from statpr_gui.plot.layers import Entry, Layer
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.line import height_axis
from statpr_gui.plot.new_samples import draw_new_samples, sample_places
from statpr_gui.plot.overlays import Drawing
from statpr_gui.plot.picture import ModelLayers, Picture
from statpr_gui.plot.points import MOST_MARKERS, point_layers
from statpr_gui.plot.ticks import Ticks

DETAIL = 2  # grid nodes to a pixel: the steps of the fill then lie under the boundary line, at any resolution
MOST_SCORES = 20_000_000  # on a grid that is made finer
MARGIN = 1.08


@dataclass(frozen=True, eq=False)
class Scene:
    """What a plot takes from the window, if there is one."""

    name: str = "regions"
    style: Style = field(default_factory=lambda: Style(PAPER, filled=True))
    overlays: Sequence[Callable[[Picture, Marks], Drawing]] = (draw_new_samples,)
    marks: Marks = field(default_factory=Marks)
    framed_samples: NewSamples | None = None  # that the range must hold
    range: list[object] = field(default_factory=list)  # as the user left it, by `saved_range`
    heading: str = ""


def canonical_graph(results: Results, options: FigureOptions, samples: NewSamples | None = None) -> Graph:
    """The rows on two of Fisher's axes, with any new samples."""
    scene = Scene(marks=Marks(new_samples=samples), framed_samples=samples)
    plane = canonical_plane(results, options.axes)
    # Beside a single Fisher axis is a principal one, in other units.
    options = replace(options, equal_scales=options.equal_scales and plane.fisher_axis_count == 2)
    return _ScatterGraph(results, plane, options, scene).graph(plane.names)


def axis_title(name: str, share: float) -> str:
    """A canonical axis's name with its share."""
    return f"{name} ({share:.{0 if share == 1 else 1}%})" if np.isfinite(share) else name


def picture_graph(picture: Picture, heading: str, results: Results, options: FigureOptions) -> Graph:
    """A picture of another model than the one in use, as the Compare dock has."""
    scene, shown = Scene(overlays=(), heading=heading), picture.results.with_view(results.project.view)
    graph = _ScatterGraph(shown, picture.plane, replace(options, equal_scales=False), scene).graph(picture.plane.names)
    is_slice = options.regions and picture.plane.is_slice
    return replace(graph, caption=tr("The boundaries are a slice of the full model through the mean.") * is_slice)


def plot_options(panel: PlotPanel) -> FigureOptions:
    """The options that draw one of the five plots as its panel has it."""
    is_marked = panel.plot_style().filled and panel.option("marks", True)
    return FigureOptions(regions=True, centroids=False, errors=is_marked, legend=panel.option("legend", True))


def plot_graph(panel: PlotPanel, heading: str = "") -> GraphOf:
    """The graph of one of the five plots with its plane, range and overlays, whether or not it is in sight."""
    plane_of, is_equal, store = panel.plane_maker(), panel.scales_rule(), panel.store
    # These say what is drawn: the new samples, and whose density. The other marks only point at things.
    marks = Marks(class_key=store.marks.class_key, new_samples=store.marks.new_samples)
    overlays, saved = [overlay.draw for overlay in panel.overlays_on()], panel.option("range", [])
    scene = Scene(panel.name, panel.plot_style(), overlays, marks, panel.framed_samples(), saved, heading)

    def graph_of(results: Results, options: FigureOptions) -> Graph:
        plane = plane_of(results)
        if plane.fisher_axis_count and options.axes != (0, 1):
            plane = canonical_plane(results, options.axes)
        options = replace(options, equal_scales=is_equal(plane, ScatterParts(results, plane, options, None).shapes))
        return _ScatterGraph(results, plane, options, scene).graph(panel.axis_titles(plane))

    return graph_of


class _ScatterGraph:
    """Puts together the graph of the rows on a plane."""

    def __init__(self, results: Results, plane: Plane, options: FigureOptions, scene: Scene) -> None:
        self._plain, self._plane, self._scene = results, plane, scene
        wrong = misclassified(results, plane) if options.errors or options.row_names == "errors" else None
        if options.regions and plane.is_slice and scene.style.filled:
            misclassified(results)  # the caption needs the decisions, and a styled copy would not keep them
        styled = Styling(results, options).results(results)
        style = replace(scene.style, theme=paper_theme(options))
        shapes, marked = ScatterParts(styled, plane, options, None).shapes, wrong if options.errors else None
        self._picture = _PaperPicture(
            scene.name, styled, plane, Lens(120, 90), shapes, style, results.project.view, marked
        )
        if not self._picture.has_ellipses:
            options = replace(options, ellipses="none")
        if plane.is_line:
            options = replace(options, regions=True, ellipses="none", hulls=False, loadings="none", centroids=False)
        self._options, self._parts = options, ScatterParts(styled, plane, options, wrong)
        self._marks = scene.marks if options.new_samples else replace(scene.marks, new_samples=None)
        self._picture = replace(self._picture, lens=self._lens(120, 90))

    def graph(self, names: tuple[str, ...]) -> Graph:
        plane, parts = self._plane, self._parts
        shares = axis_shares(self._plain) if plane.fisher_axis_count else {}
        titles = [self._title(name, shares) for name in names]
        up, heights = height_axis(self._plain) if plane.is_line else (titles[1], ())
        ticks = Ticks(bool(heights) or not plane.is_line, self._picture.has_whole_ticks(names[0]), named_up=heights)
        across, tall = np.ptp(parts.bounds, axis=0).tolist()
        aspect = across / tall if self._options.equal_scales and across and tall else 0
        graph = Graph((titles[0], up), self._lens, self._layers, self._entries(), ticks, self._scene.heading)
        return replace(graph, caption=self._caption(), aspect=aspect)

    def _title(self, name: str, shares: dict[str, float]) -> str:
        if name not in shares:
            return name
        title = axis_title(name, shares[name])
        return title if self._plane.shifts is None else tr("{axis}, held out").format(axis=title)

    @lazy
    def _samples(self) -> Floats | None:
        return sample_places(self._marks.new_samples, self._plain, self._plane)

    @property
    def _has_own_markers(self) -> bool:
        """Whether the figure draws the rows itself.

        If they are too many or coincide, they are drawn as in the window.
        """
        return len(self._plain.dataset.rows) <= MOST_MARKERS and self._picture.stacks is None

    def _lens(self, width: int, height: int) -> Lens:
        equal, also = self._options.equal_scales, self._samples if self._scene.framed_samples else None
        if (chosen := range_for(self._plane, self._scene.range)) is not None:
            return showing(chosen, equal=equal)(width, height)
        if self._plane.is_line:
            lens = Lens(width, height)
            return framed(self._plain, self._plane, self._parts.shapes, lens, equal=False, afresh=True, also=also)
        every = self._parts.bounds if also is None else np.vstack([self._parts.bounds, also])
        return showing((every.min(axis=0), every.max(axis=0)), equal=equal, margin=MARGIN)(width, height)

    def _overlaid(self, picture: Picture) -> list[Layer | Entry]:
        return [part for draw in self._scene.overlays for part in draw(picture, self._marks)]

    def _layers(self, lens: Lens) -> list[Layer]:
        picture, parts = replace(self._picture, lens=lens), self._parts
        below, above = picture.sharp_model_layers if self._options.regions else ([], [])
        if self._has_own_markers:
            rows = parts.row_layers(lens)
        else:
            rows = picture.stacks or point_layers(picture.results.dataset, self._plane, lens, PAPER, picture.wrong)
        overlaid = [parts.in_proportion(part, lens) for part in self._overlaid(picture) if not isinstance(part, Entry)]
        layers = [*below, *parts.outline_layers(), *above, *picture.guides, *rows, *parts.summary_layers(), *overlaid]
        return [*layers, *parts.label_layers(lens, self._samples)]

    def _entries(self) -> list[Entry]:
        picture, options = self._picture, self._options
        extra = [part for part in self._overlaid(picture) if isinstance(part, Entry)]
        own = {}
        if self._has_own_markers:
            own = {text: Entry(text, "faint", 0, "hollow") for text in (tr("Misclassified"), tr("Held-out errors"))}
            own[tr("Held out")] = DottedEntry(tr("Held out"), "faint", 0)
        entries = [own.get(e.text, e) if e.colour[0] != "#" else e for e in picture.legend(extra).entries]
        return [entry for entry in entries if options.regions or entry.colour != "rule"]

    def _caption(self) -> str:
        options, plane, said = self._options, self._plane, []
        if plane.fisher_axis_count:
            said.append(tr("Scores on the canonical axes, each with its share of the between-class variance."))
        if "PC1′" in plane.names:
            said.append(tr("PC1′ is the first principal axis of what LD1 leaves."))
        if options.ellipses == "data":
            said.append(tr("Each ellipse holds 95% of a Gaussian with its class's mean and covariance."))
        if options.ellipses == "mean":
            said.append(tr("Ellipses are 95% confidence regions of the class means."))
        said += [tr("Polygons are convex hulls.")] * options.hulls
        said += [tr("Large outlined symbols are the class means.")] * options.centroids
        if options.errors and self._has_own_markers:
            said.append(tr("Open symbols are misclassified rows."))
        if options.loadings != "none":
            features, _, factor = self._parts.loadings
            text = tr("Arrows are the standardized coefficients × {factor:g}, for {count:,} of {total:,} features.")
            if options.loadings == "correlations":
                text = tr(
                    "Arrows are the correlations with the axes × {factor:g}, for {count:,} of {total:,} features."
                )
            said.append(text.format(factor=factor, count=len(features), total=len(plane.origin)))
        said += [tr("Rows are named where there is room.")] * (options.row_names != "none")
        return paragraph_of([*said, self._model_text()])

    def _model_text(self) -> str:
        picture = self._picture
        if not self._options.regions:
            return "" if self._plane.shifts is None else tr("Each row is placed by a model fitted without it.")
        if isinstance(colouring := picture.colouring, Problem):
            return worded(colouring)
        if self._plane.shifts is not None:
            return held_out_text(colouring)
        if not self._plane.is_slice:
            return ""
        if picture.style.filled:
            return agreement_text(colouring, colouring.agreement(picture.results))
        return tr("The boundaries are a slice of the full model through the mean.")


class _PaperPicture(Picture):
    """A picture whose layers a figure takes one by one."""

    @property
    def sharp_model_layers(self) -> ModelLayers:
        lens = self.lens
        detail = DETAIL if lens.width * lens.height * len(self.shapes.means) * DETAIL**2 < MOST_SCORES else 1
        return replace(self, lens=lens.resized(lens.width * detail, lens.height * detail, equal=False)).model_layers

    @property
    def guides(self) -> list[Layer]:
        """The principal axes, which the plots of the four spaces have."""
        return [] if self.style.filled or self.plane.is_line or not self.has_ellipses else self._principal_axes()
