"""The decision regions, on a feature pair, the PCA plane or the Fisher plane."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from statpr_core.analysis.held_out_plane import (
    HELD_OUT,
    drawn_plane,
    held_out_mistakes,
    needs_refits,
    with_held_out_rows,
)
from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.scored_rows import mistakes
from statpr_core.base.arrays import Mask
from statpr_core.base.messages import Problem
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.planes import PLANES, Plane, plane_kind
from statpr_core.evaluation.results import Results
from statpr_core.models.procedure import has_density
from statpr_core.models.steps.registry import chosen_steps
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import Placement, is_instant
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.panels.plot import PlaneOf, PlotPanel, ScalesRule, WrongOf
from statpr_gui.plot.content import Style
from statpr_gui.plot.framing import Shapes, suits_equal_scales
from statpr_gui.plot.jitter import is_jittered
from statpr_gui.plot.margins import SHOW_MARGINS
from statpr_gui.plot.picture import Picture
from statpr_gui.widgets.controls import CheckBox, Choice, enable
from statpr_gui.widgets.labels import FAINT, Readout

EQUAL = "regions.equal"  # true or false; unset, the plot chooses
NARROW = 52  # digits; in a narrower dock the caption needs another line
REFITTING_FRAME = 0.03  # seconds; a quicker frame fits its folds itself, so that the training picture never flashes by


class RegionsPanel(PlotPanel):
    """The Decision regions dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        planes = {key: tr(title) for key, title in PLANES.items()}
        self.planes = Choice(partial(self.set_option, "plane"), planes, tr("The plane on show"))
        self.header.insertWidget(0, self.planes)
        switches = [
            ("regions.refit", tr("Refit the model on this plane"), False),
            ("regions.shaded", tr("Shade by posterior"), False),
            ("regions.marks", tr("Mark misclassified points"), True),
            ("regions.legend", tr("Legend"), True),
            *((overlay.option, tr(overlay.title), overlay.default) for overlay in self.overlays if overlay.title),
        ]
        self.checks = {key: (CheckBox(title, partial(self.store.set_view, key)), on) for key, title, on in switches}
        self.equal = CheckBox(tr("Equal scales"), partial(self.store.set_view, EQUAL))
        self.held_out = CheckBox(tr("Draw rows held out"), partial(self.store.set_view, HELD_OUT))
        for check in (self.equal, self.held_out, *(check for check, _ in self.checks.values())):
            self.form.addRow(check)
        self.caption = Readout(FAINT, lines=2)
        self.caption.setContentsMargins(8, 0, 6, 0)
        self.body.addWidget(self.caption)
        self._late_marks: tuple[Results, ArrangedRows, Mask | None] | None = None
        self._held_out_marks: tuple[Results, Mask | None] | None = None
        self._scales: tuple[tuple[str, ...], bool] = (), False  # the axes last at rest, and whether they had one scale

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.caption.set_lines(3 if self.width() < NARROW * self.fontMetrics().horizontalAdvance("0") else 2)

    @property
    def plane_kind(self) -> str:
        return plane_kind(self.store.project)

    def plane_maker(self) -> PlaneOf:
        return regions_plane(self.store)

    def quick_plane_maker(self) -> PlaneOf:
        project, picture = self.store.project, self.picture
        lags = self.costs.model_lags and not self.costs.axes_lag  # or else the whole picture follows later
        if lags and chosen_steps(project.model) and picture and picture.has_features_of(project):
            return lambda results: picture.plane  # a new one would follow from the steps, and so wait for the fit
        cost = self.costs.held_out_scores if chosen_steps(project.model) else 0  # each fold learns its own steps
        return partial(drawn_plane, project, refit=self.costs.frame + cost < REFITTING_FRAME)

    def scales_rule(self) -> ScalesRule:
        chosen, (names, before) = self.store.project.view.get(EQUAL), self._scales
        is_moving = self.store.in_gesture
        if self.is_blank and not isinstance(chosen, bool):
            chosen = False  # or a canvas would change its range between two strokes

        def is_equal(plane: Plane, shapes: Shapes) -> bool:
            if isinstance(chosen, bool):
                return chosen and not plane.is_line
            if plane.names == names and is_moving:
                return before
            return suits_equal_scales(plane, shapes, before if plane.names == names else None)

        return is_equal

    def _opened(self) -> None:
        super()._opened()
        self._scales, self._held_out_marks = ((), False), None

    def plot_style(self) -> Style:
        shaded, refit, legend = self.option("shaded", False), self.option("refit", False), self.option("legend", True)
        return Style(self.view.theme, filled=True, shaded=shaded, refit=refit, legend=legend)

    def refresh(self) -> None:
        if not self.store.in_gesture:
            features = self.store.project.data.features
            self.planes.show_value(self.plane_kind)
            self.offer_axes(features, self.plane_kind == "features")
            for key, (check, default) in self.checks.items():
                check.setChecked(self.store.view(key, default))
            why_not = tr("The plane already holds every feature.")
            enable(self.checks["regions.refit"][0], len(features) > 2, "", why_not)
            why_not = tr("The truth is known only for generated classes.")
            enable(self.checks["regions.truth"][0], self.store.project.distribution_family.is_known, "", why_not)
            family = self.store.results.family
            why_not = tr("This model gives no density.")
            why_not = tr("After steps there is no density over the features.") if family.has_density else why_not
            enable(self.checks["regions.density"][0], has_density(self.store.project.model), "", why_not)
            enable(self.checks["regions.shaded"][0], family.has_posteriors, "", tr("This model gives no posteriors."))
            enable(self.checks[SHOW_MARGINS][0], family.has_margin, "", tr("Only a support vector machine has them."))
        super().refresh()

    def wrong_rows(self) -> WrongOf:
        """What finds the rows that the full model misclassifies.

        Rows that are drawn held out are marked after the frame.
        """
        if not self.option("marks", True):
            self.drop("wrong")
            return lambda results, plane: None
        fitted, held = self._fitted_marks(), self._held_out_marks

        def wrong_of(results: Results, plane: Plane) -> Mask | None:
            if plane.shifts is None:
                return fitted(results, plane)
            return held[1] if held and held[0] is results else None

        return wrong_of

    def _fitted_marks(self) -> WrongOf:
        """A model that is slow to score gives its marks after the frame."""
        results, late = self.store.results, self._late_marks
        placement = Placement.AFTER_RELEASE if self.costs.axes_lag else self.placement("wrong", self.costs.deciding)
        if placement in (Placement.FRAME, Placement.AFTER_RELEASE):
            self.drop("wrong")
            return misclassified if placement is Placement.FRAME else lambda results, plane: None
        if not late or late[0] is not results:
            self.ask_later("wrong", lambda r: (r, r.dataset.rows, misclassified(r)), self._show_late_marks)
        return lambda results, plane: late[2] if late and late[1] is results.dataset.rows else None

    def _show_late_marks(self, marks: tuple[Results, ArrangedRows, Mask | None]) -> None:
        self._late_marks, results = marks, marks[0]
        if results is self.store.results and not results.draft:
            self.invalidate()

    def shown(self, picture: Picture) -> None:
        colouring, results, plane = picture.colouring, picture.results, picture.plane
        if not results.draft:
            self._scales = plane.names, self.view.equal_scales
            self._show_switches(plane)
        self._hold_out(picture)
        if plane.shifts is not None and not isinstance(colouring, Problem):
            self.drop("agreement")
            self.caption.say(held_out_text(colouring))
            return
        if isinstance(colouring, Problem) or not picture.plane.is_slice:
            self.drop("agreement")
            hint = tr("Drag a centre to move a class, or a knob on its ellipse to reshape it.")
            if picture.is_of_counts:
                movable = results.project.distribution_family.is_discrete
                hint = tr("Drag a centre to move a class.") if movable else tr("Only whole counts are decided.")
            elif not picture.has_ellipses:
                hint = tr("Drag a centre to move a class.")
            elif picture.shapes.of_components:
                hint = tr("Drag a centre to move a component. Hold Ctrl to move its whole class.")
            hint = "" if self.store.guard else hint  # a lab says for itself what can be dragged
            if is_jittered(results.dataset, plane):
                hint = tr("Rows at one level are drawn apart, so that all can be seen. The level's own place decides.")
            self.caption.say(worded(colouring) if isinstance(colouring, Problem) else hint)
            return
        costs, show = Costs(results), partial(self._show_agreement, colouring)
        cost = 2 * costs.scoring(costs.size.n_rows) + 2 * costs.copying
        if results.draft and not is_instant(cost):
            self.postpone("agreement", self.caption)  # a caption is not worth slowing a drag for
        else:
            self.ask_now("agreement", lambda _: colouring.agreement(results), show, cost=cost, dims=self.caption)

    def _show_switches(self, plane: Plane) -> None:
        """Set the tick boxes for equal scales and held-out rows.

        Until the user sets them, they show what the plot chose.
        """
        self.equal.setChecked(self.view.equal_scales)
        help = tr("A unit is as long across as up, so that a circle is round.")
        enable(self.equal, not plane.is_line, help, tr("A line has only one scale."))
        self.held_out.setChecked(plane.shifts is not None)
        help = tr("Fisher's axes are fitted to the labels, so they part their own rows better than new ones.")
        enable(self.held_out, plane.fisher_axis_count > 0, help, tr("Only the Fisher plane is fitted to the labels."))

    def _hold_out(self, picture: Picture) -> None:
        """Fit the folds that the frame left: those that place the rows, and those that judge them."""
        results, plane, marks = picture.results, picture.plane, self._held_out_marks
        is_unplaced = needs_refits(results, plane, wanted := self.store.project.view.get(HELD_OUT))
        # A worker may have fitted the folds since the frame looked for them.
        placed = with_held_out_rows(results, plane, wanted, refit=False)
        is_unmarked = placed.shifts is not None and not results.draft and not (marks and marks[0] is results)
        if results is not self.store.results or not (is_unplaced or is_unmarked):
            self.drop("held-out")
            return
        plane_of = self.plane_maker()

        def compute(results: Results) -> tuple[Results, Mask | None] | None:
            plane = plane_of(results)
            return None if plane.shifts is None else (results, misclassified(results, plane))

        self.ask_later("held-out", compute, self._show_held_out, dims=self.view if is_unplaced else None)

    def _show_held_out(self, marks: tuple[Results, Mask | None] | None) -> None:
        self._held_out_marks = marks
        if marks:
            self.invalidate()

    def _show_agreement(self, colouring: PlaneModel, share: float) -> None:
        self.caption.say(agreement_text(colouring, share))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel == "agreement" or not self.picture:
            self.caption.say("")
        if not self.picture:
            if channel != "agreement":
                self.drop("agreement")  # only a picture would ask for it again
            if channel != "held-out":
                self.drop("held-out")


def regions_plane(store: Store) -> PlaneOf:
    """The plane that the regions plot shows."""
    return partial(drawn_plane, store.project)


def agreement_text(colouring: PlaneModel, share: float) -> str:
    """The caption that says how far the regions agree with the full model."""
    if colouring.refitted:
        text = tr("Refitted on this plane. The colour agrees with the full model for {share} of the points.")
    else:
        text = tr("A slice of the full model. The colour agrees with it for {share} of the points.")
    # Rounding must not turn a few disagreements into 100%.
    return text.format(share="100%" if share == 1 else f"{min(share, 0.999):.1%}")


def held_out_text(colouring: PlaneModel) -> str:
    """The caption of a plot that draws each row where a model that did not see it puts it."""
    if colouring.refitted:
        return tr("Each row is placed by a model fitted without it. The colours are refitted on this plane.")
    return tr("Each row is placed by a model fitted without it. The colours are a slice of the full model.")


def misclassified(results: Results, plane: Plane | None = None) -> Mask | None:
    """The rows to mark: by the model on show, or by the folds' models if the plane draws its rows held out."""
    try:
        if plane and plane.shifts is not None:
            return held_out_mistakes(results)
        return mistakes(results.dataset.rows, results.decided)
    except Problem:
        return None  # the caption or the Metrics panel gives the reason
