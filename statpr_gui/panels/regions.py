"""The decision regions, on a feature pair, the PCA plane or the Fisher plane."""

from collections.abc import Callable
from functools import partial

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Mask
from statpr_core.base.messages import Problem
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.evaluation.costs import Costs
from statpr_core.evaluation.planes import PLANES, Plane, plane_kind, viewed_plane
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import Placement, is_instant
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.engine.store import Store
from statpr_gui.panels.plot import PlaneOf, PlotPanel
from statpr_gui.plot.content import Style
from statpr_gui.plot.picture import Picture
from statpr_gui.widgets.controls import CheckBox, Choice, enable
from statpr_gui.widgets.labels import FAINT, Readout


class RegionsPanel(PlotPanel):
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
        for check, _ in self.checks.values():
            self.form.addRow(check)
        self.caption = Readout(FAINT, lines=2)
        self.caption.setContentsMargins(8, 0, 6, 0)
        self.body.addWidget(self.caption)
        self._late_marks: tuple[Results, ArrangedRows, Mask] | None = None

    @property
    def plane_kind(self) -> str:
        return plane_kind(self.store.project)

    def plane_maker(self) -> PlaneOf:
        return regions_plane(self.store)

    def wants_equal_scales(self, plane: Plane) -> bool:
        return plane.names in (("LD1", "LD2"), ("PC1", "PC2"))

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
            enable(self.checks["regions.density"][0], family.has_density, "", tr("This model gives no density."))
            enable(self.checks["regions.shaded"][0], family.has_posteriors, "", tr("This model gives no posteriors."))
        super().refresh()

    def wrong_rows(self) -> Callable[[Results], Mask | None]:
        """Always by the full model. A model that is slow to score gives its marks after the frame."""
        results, late = self.store.results, self._late_marks
        placement = self.placement("wrong", self.costs.deciding)
        if placement is Placement.FRAME or not self.option("marks", True):
            self.drop("wrong")
            return misclassified if self.option("marks", True) else lambda _: None
        if placement is Placement.AFTER_RELEASE:
            self.drop("wrong")
            return lambda _: None
        if not late or late[0] is not results:
            self.ask_later("wrong", lambda r: (r, r.dataset.rows, misclassified(r)), self._show_late_marks)
        return lambda results: late[2] if late and late[1] is results.dataset.rows else None

    def _show_late_marks(self, marks: tuple[Results, ArrangedRows, Mask | None]) -> None:
        results, rows, wrong = marks
        self._late_marks = None if wrong is None else (results, rows, wrong)
        if wrong is not None and results is self.store.results and not results.draft:
            self.invalidate()

    def shown(self, picture: Picture) -> None:
        colouring, results = picture.colouring, picture.results
        if isinstance(colouring, Problem) or not picture.plane.is_slice:
            self.drop("agreement")
            hint = tr("Drag a centre to move a class, or a knob on its ellipse to reshape it.")
            if picture.is_of_counts:
                movable = results.project.distribution_family.is_discrete
                hint = tr("Drag a centre to move a class.") if movable else tr("Only whole counts are decided.")
            hint = "" if self.store.guard else hint  # a lab says for itself what can be dragged
            self.caption.say(worded(colouring) if isinstance(colouring, Problem) else hint)
            return
        costs, show = Costs(results), partial(self._show_agreement, colouring)
        cost = 2 * costs.scoring(costs.size.n_rows) + 2 * costs.copying
        if results.draft and not is_instant(cost):
            self.postpone("agreement", self.caption)  # a caption is not worth slowing a drag for
        else:
            self.ask_now("agreement", lambda _: colouring.agreement(results), show, cost=cost, dims=self.caption)

    def _show_agreement(self, colouring: PlaneModel, share: float) -> None:
        self.caption.say(agreement_text(colouring, share))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if not self.picture:
            self.caption.say("")
            if channel != "agreement":
                self.drop("agreement")  # only a picture would ask for it again


def regions_plane(store: Store) -> PlaneOf:
    """The plane that the regions plot shows."""
    return partial(viewed_plane, store.project)


def agreement_text(colouring: PlaneModel, share: float) -> str:
    if colouring.refitted:
        text = tr("Refitted on this plane. The colour agrees with the full model for {share} of the points.")
    else:
        text = tr("A slice of the full model. The colour agrees with it for {share} of the points.")
    # Rounding must not turn a few disagreements into 100%.
    return text.format(share="100%" if share == 1 else f"{min(share, 0.999):.1%}")


def misclassified(results: Results) -> Mask | None:
    try:
        decided = results.decided
    except Problem:
        return None  # the caption gives the reason
    return (decided != results.dataset.rows.labels) & (decided < len(results.dataset.classes))
