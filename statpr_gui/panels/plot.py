"""The base class of the five plots' panels."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats, Mask
from statpr_core.evaluation.planes import Plane, valid_axes, viewed_axes
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import Cursor, Marks, NewSamples
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.plot.content import Style
from statpr_gui.plot.framing import Shapes, framed, range_for, saved_range
from statpr_gui.plot.handles import Handles
from statpr_gui.plot.layers import Entry
from statpr_gui.plot.line import height_axis
from statpr_gui.plot.new_samples import SHOW_SAMPLES, sample_places
from statpr_gui.plot.overlays import OVERLAYS, TOOLS, Drawing, Overlay, dimmed, faded
from statpr_gui.plot.picture import ModelLayers, Picture
from statpr_gui.plot.view import PlotView
from statpr_gui.widgets.controls import popup_button, tool_button
from statpr_gui.widgets.pair_choice import PairChoice

PlaneOf = Callable[[Results], Plane]
ScalesRule = Callable[[Plane, Shapes], bool]  # whether both axes have one scale
Framing = tuple[tuple[str, ...], bool, bool]  # the axes, whether rows are drawn as fitted, and whether scales are equal
WrongOf = Callable[[Results, Plane], Mask | None]


class PlotPanel(Panel):
    """A panel with one plot of the data, and its overlays and tools.

    The plot under the mouse holds its plane and ranges until the release; the others follow live.
    """

    frames_without_model = True

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.class_chosen, self.store.selection_changed, self.store.cursor_moved)
        self.watch(self.store.probe_changed, self.store.new_samples_changed, self.store.sample_chosen)
        self.view = PlotView()
        self.handles = Handles(self.view, self.store, self.refuse)
        self.picture: Picture | None = None
        self.overlays = [overlay for overlay in OVERLAYS if overlay.everywhere or name == "regions"]
        self.drawings: dict[Overlay, Drawing] = {}
        self._switched: tuple[object, list[Overlay]] = None, []  # view options, and the overlays that they have on
        self.view.tools = [*(make(self) for make in TOOLS), self.handles]
        self.view.lens_changed.connect(self._lens_changed)
        self.view.fit_wanted.connect(self.fit)
        self.view.hovered.connect(self._hovered)
        self.view.let_go.connect(self._let_go)
        self._late_model: ModelLayers = [], []  # the latest that were fitted, dimmed, while a slow model lags
        self._was_held = False  # in the latest frame
        self._slow_results: Results | None = None  # that the slow overlays were drawn from
        self._fitted_samples: NewSamples | None = None  # that were open at the latest Fit
        self.store.opened.connect(self._opened)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.body.addWidget(self.view, 1)
        self._framing: Framing | None = None  # what the lens was last fitted for
        self._documents = 0  # how many have been opened: a late frame of an earlier one must not set the lens
        options, self.form = popup_button(tr("Axes and options"))
        self._axis_pair = PairChoice(partial(self.set_option, "axes"), 18)
        self.axis_choices = self._axis_pair.choices
        for title, choice in zip(self._axis_pair.titles, self.axis_choices, strict=True):
            self.form.addRow(title, choice)
        self.header.addWidget(options)
        self.header.addWidget(tool_button("fit", tr("Fit to view (double-click, or Home)"), self.fit))

    def plane_maker(self) -> PlaneOf:
        raise NotImplementedError

    def plot_style(self) -> Style:
        return Style(self.view.theme)

    def quick_plane_maker(self) -> PlaneOf:
        """As `plane_maker`, but quick enough for a frame. It may leave fitting the folds until after it."""
        return self.plane_maker()

    def scales_rule(self) -> ScalesRule:
        return lambda plane, shapes: False

    def axis_titles(self, plane: Plane) -> tuple[str, ...]:
        return plane.names

    def wrong_rows(self) -> WrongOf:
        return lambda results, plane: None

    def shown(self, picture: Picture) -> None:
        """Called when a new picture is on show."""

    @property
    def axes(self) -> list[int]:
        return viewed_axes(self.store.project, f"{self.name}.axes")

    def offer_axes(self, names: tuple[str, ...], enabled: bool = True) -> None:
        if not self.store.in_gesture:
            pair, why_not = valid_axes(self.axes, len(names)), tr("This plane has no other axes to choose from.")
            self._axis_pair.show_pair(pair, dict(enumerate(names)), why_not, enabled=enabled)

    def fit(self) -> None:
        self._framing, self.view.is_new_subject = None, True
        self._fitted_samples = self.store.marks.new_samples
        self.set_option("range", None)
        self.set_option("frame", None)
        self.invalidate()

    def framed_samples(self) -> NewSamples | None:
        """The new samples that the plot's range includes.

        They widen it only on a Fit, or one mistyped value would shrink the data to a dot.
        """
        opened = self._fitted_samples
        return opened if opened is self.store.marks.new_samples and self.store.view(SHOW_SAMPLES, True) else None

    def saved_options(self) -> dict[str, Any]:
        picture = self.picture
        if not (picture and picture.results is self.store.results):
            return {"frame": None}
        return {"frame": saved_range(picture.plane, self.view.lens)}

    def _chosen_range(self) -> list[Any]:
        """The range that the user chose; or, until the first edit, the one that the plot had when it was saved."""
        untouched = not (self.store.in_gesture or self.store.history.count())
        return self.option("range", []) or (self.option("frame", []) if untouched else [])

    def _opened(self) -> None:
        self.view.cancel_drag()
        self._documents += 1
        self._framing, self.view.is_new_subject = None, True
        self.drawings.clear()

    def _let_go(self) -> None:
        """A drag that an undo cut short ends with no edit, and so with no frame to free the plane."""
        if self._was_held:
            self.invalidate()

    def _lens_changed(self, by_user: bool) -> None:
        if by_user and self.picture:
            self.set_option("range", saved_range(self.picture.plane, self.view.lens))
        elif not self.store.in_gesture:
            self._framing = None
        self.invalidate()

    def refresh(self) -> None:
        lens, framing, style, previous = self.view.lens, self._framing, self.plot_style(), self.picture
        if previous and not previous.has_features_of(self.store.project):
            previous = None
        if self.store.in_gesture and previous and style.legend:
            style = replace(style, crowd=previous.crowd)
        held = self.store.marks.held_plot == self.name or self.handles.grip is not None
        self._was_held, document = held, self._documents
        plane_of, wrong_of, options = self.quick_plane_maker(), self.wrong_rows(), self.store.project.view
        chosen_range, marks, overlays = self._chosen_range(), self.store.marks, self._switched_on(slow=False)
        samples, is_equal, axes_lag = self.framed_samples(), self.scales_rule(), self.costs.axes_lag
        follows_later = axes_lag and not held  # with its plane and its model, so that the picture is whole
        lags = self.costs.model_lags and not follows_later
        style = replace(style, principal_axes=False) if axes_lag and held else style

        def compute(results: Results) -> tuple[Picture, Framing, dict[Overlay, Drawing]]:
            plane = previous.plane if held and previous else plane_of(results)
            if results.draft and previous:
                plane = plane.facing(previous.plane)
            shapes = Shapes.of(results, plane)
            equal = is_equal(plane, shapes)
            wanted, seen = (plane.names, plane.shifts is None, equal), lens
            if (bounds := range_for(plane, chosen_range)) is not None:
                seen = lens if wanted == framing else lens.fitted(bounds, equal=equal, margin=1)
            elif not held:
                also = None if results.draft else sample_places(samples, results, plane)
                seen = framed(results, plane, shapes, lens, equal=equal, afresh=wanted != framing, also=also)
            picture = Picture(self.name, results, plane, seen, shapes, style, options, wrong_of(results, plane), lags)
            picture.layers  # noqa: B018  (computed here, off the GUI thread)
            return picture, wanted, _drawn(overlays, picture, marks)

        def show(outcome: tuple[Picture, Framing, dict[Overlay, Drawing]]) -> None:
            picture, wanted, drawings = outcome
            self._follow_model(picture)
            self.picture = picture
            if self.view.lens is lens and document == self._documents:  # otherwise another frame is on its way
                self._framing, self.view.equal_scales = wanted, wanted[-1]
                self.view.set_lens(picture.lens)
            self._show(picture, drawings)

        if follows_later:
            self.ask_later(FRAME, compute, show, dims=self.view)
        else:
            self.ask(compute, show)

    def _follow_model(self, picture: Picture) -> None:
        """While a slow model lags, the last regions stay on show, and the regions plot fits new ones meanwhile."""
        if not picture.model_lags:
            self.drop("model")
            return
        if self.picture and not self.picture.model_lags:
            self._late_model = dimmed(self.picture.model_layers)
        if picture.style.filled:
            self.ask_later("model", lambda _: replace(picture, model_lags=False).model_layers, self._show_late_model)

    def _show_late_model(self, layers: ModelLayers) -> None:
        self._late_model = dimmed(layers)
        self._overlay({})

    def refresh_marks(self) -> None:
        if not (picture := self.picture):
            return
        self.view.redraw()
        if overlays := [overlay for overlay in self._switched_on(slow=False) if overlay.uses_marks]:
            marks = self.store.marks
            self.ask(lambda _: _drawn(overlays, picture, marks), self._overlay, "marks")

    def overlays_on(self) -> list[Overlay]:
        """The overlays that the view options switch on. A drag changes none of those."""
        if (options := self.store.project.view) is not self._switched[0]:
            self._switched = options, [o for o in self.overlays if not o.option or self.store.view(o.option, o.default)]
        return self._switched[1]

    def _switched_on(self, *, slow: bool) -> list[Overlay]:
        return [overlay for overlay in self.overlays_on() if overlay.slow == slow]

    def _show(self, picture: Picture, drawings: dict[Overlay, Drawing]) -> None:
        line, titles = picture.plane.is_line, self.axis_titles(picture.plane)
        self.view.free_axes[1] = not line
        up, heights = height_axis(picture.results) if line else (titles[1], ())
        self.view.set_titles(titles[0], up, y_ticks=bool(heights) or not line)
        self.view.name_heights(heights)
        self.view.set_whole_ticks(picture.has_whole_ticks(titles[0]))
        self.handles.show(picture)
        self._overlay(drawings)
        if slow := self._switched_on(slow=True):
            marks = self.store.marks
            self.ask_later("overlays", lambda _: _drawn(slow, picture, marks), partial(self._slow_overlay, picture))
        else:
            self.drop("overlays")
        self.shown(picture)
        if not picture.results.draft:
            self.view.fit_margin()

    def _slow_overlay(self, picture: Picture, drawings: dict[Overlay, Drawing]) -> None:
        self._slow_results = picture.results
        self._overlay(drawings)

    def _overlay(self, drawings: dict[Overlay, Drawing]) -> None:
        drawings = self.drawings | drawings
        shown = self.drawings = {overlay: drawings[overlay] for overlay in self.overlays_on() if overlay in drawings}
        if self.picture:
            if self._slow_results is not self.picture.results:
                shown = {o: faded(drawing) if o.slow else drawing for o, drawing in shown.items() if drawing}
            below, above = self._late_model if self.picture.model_lags else ([], [])
            self.view.show_layers([*below, *above, *composed(self.picture, shown)])

    def blank_hint(self) -> str:
        return ""  # the brush shows one

    def clear(self, channel: str) -> None:
        if channel == FRAME:
            self.picture = None
            self.handles.show(None)
            self.view.show_layers(())

    def _hovered(self, pixel: Floats | None) -> None:
        picture = self.picture
        if pixel is None or picture is None:
            self.store.move_cursor(None)
            return
        model = picture.colouring if isinstance(picture.colouring, PlaneModel) else None
        self.store.move_cursor(Cursor(self.name, self.view.lens.places(pixel), picture.results, picture.plane, model))


def composed(picture: Picture, drawings: Mapping[Overlay, Drawing]) -> list[Any]:
    """A picture's layers, then its overlays', then the legend."""
    parts = [part for drawing in drawings.values() for part in drawing]
    layers = [*picture.layers, *(part for part in parts if not isinstance(part, Entry))]
    if picture.style.legend:
        layers.append(picture.legend([part for part in parts if isinstance(part, Entry)]))
    return layers


def _drawn(overlays: list[Overlay], picture: Picture, marks: Marks) -> dict[Overlay, Drawing]:
    return {overlay: overlay.draw(picture, marks) for overlay in overlays}
