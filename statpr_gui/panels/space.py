"""The data in one of the four spaces, with the formula, the matrix and the covariance that results."""

from functools import partial

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent

from statpr_core.edits import setting_edits
from statpr_core.evaluation.planes import Plane, space_plane, viewed_axes
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.plot import PlaneOf, PlotPanel, ScalesRule
from statpr_gui.panels.transforms import TransformDetails
from statpr_gui.plot.picture import Picture
from statpr_gui.widgets.controls import CheckBox, tool_button
from statpr_gui.widgets.table_view import EMPTY

ROOMY = 24  # lines; a lower plot has no room to share with its details


class SpacePanel(PlotPanel):
    """The dock of one of the four spaces."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.toggle = tool_button("formula", tr("Show the formula, the matrix and the resulting covariance"))
        self.toggle.setCheckable(True)
        self.toggle.clicked.connect(lambda: self.set_option("details", self.toggle.isChecked()))
        self.header.insertWidget(0, self.toggle)
        self.details: TransformDetails | None = None
        self.checks: dict[str, CheckBox] = {}
        if name == "whitened":
            titles = {"zca": tr("ZCA: turn back to the features' axes"), "whiten_within": tr("Whiten within classes")}
            self.checks = {key: CheckBox(title, partial(self._set_whitening, key)) for key, title in titles.items()}
        for check in self.checks.values():
            self.form.addRow(check)

    def _set_whitening(self, key: str, on: bool) -> None:
        self.edit(tr("Change whitening"), lambda project: setting_edits.with_model(project, **{key: on}))

    def shows_formulas(self) -> bool:
        return self.option("details", False)

    @property
    def axes(self) -> list[int]:
        model = self.store.project.model
        is_principal = self.name == "decorrelated" or (self.name == "whitened" and not model.zca)
        return viewed_axes(self.store.project, f"{self.name}.axes", [0, 1] if is_principal else None)

    def plane_maker(self) -> PlaneOf:
        return partial(space_plane, space=self.name, axes=self.axes)

    def scales_rule(self) -> ScalesRule:
        return lambda plane, shapes: self.name != "raw" and not plane.is_line

    def axis_titles(self, plane: Plane) -> tuple[str, ...]:
        return tuple(f"z: {name}" for name in plane.names) if self.name == "standardized" else plane.names

    def shown(self, picture: Picture) -> None:
        if not picture.results.draft:
            self.offer_axes(picture.results.transforms.names(self.name))

    def refresh(self) -> None:
        super().refresh()
        settings, wanted = self.store.project.model, self.option("details", False)
        if self.store.in_gesture and not wanted:
            return
        for key, check in self.checks.items():
            check.setChecked(getattr(settings, key))
        self.toggle.setChecked(wanted)
        if self._place_details() and self.details:
            self.details.refresh()

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel == self.name and self.details:
            self.details.table.show_table(EMPTY)

    def _place_details(self) -> bool:
        """Put the details under the plot, or send them to the Transforms dock. Returns whether they are here."""
        wanted = self.option("details", False) and self.isVisible()
        is_here = wanted and (self.parentWidget() or self).height() >= ROOMY * self.fontMetrics().height()
        self.store.set_details_apart(self.name, apart=wanted and not is_here)
        if is_here and not self.details:
            self.details = TransformDetails(self, self.name)
            self.body.addWidget(self.details)
        if self.details:
            self.details.setVisible(is_here)
        if not is_here:
            self.drop(self.name)
        return is_here

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.option("details", False):
            self.invalidate()

    def showEvent(self, event: QShowEvent) -> None:
        self.invalidate()  # a new layout hides and shows it, unknown to the scheduler

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.store.set_details_apart(self.name, apart=False)
