"""Training, step by step: a player for any model that declares its steps."""

from functools import partial

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import captioned
from statpr_core.edits import setting_edits
from statpr_core.evaluation.planes import viewed_plane
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.working.training import TrainingRun, TrainingStep
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page, shared
from statpr_gui.plot.framing import Shapes, suits_equal_scales
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.points import places_of
from statpr_gui.plot.sketch import Scatter, Sketch
from statpr_gui.plot.training import StepLayer, bounds_of
from statpr_gui.widgets.controls import column, push_button, row
from statpr_gui.widgets.labels import FAINT, Label, Message, Readout
from statpr_gui.widgets.live_formula import LiveFormula
from statpr_gui.widgets.player import StepPlayer
from statpr_gui.widgets.scroller import is_upright

FITS = 4  # that recording the steps costs, with the model's own
PLANE_OPTIONS = ("regions.plane", "regions.axes")
UPRIGHT = 0.8  # the least height of an upright page, as a share of its width


class TrainingPage(Page):
    """The player, the plot of one step, its arithmetic and the curve of the objective."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.run: TrainingRun | None = None
        self.step: TrainingStep | None = None
        self._rows: tuple[Scatter, Floats] | None = None
        self._is_equal = False  # whether both axes have one scale
        self._key = ""  # the plane that the run is on
        self.player = StepPlayer(self.setter("step"))
        self.title, self.caption = Readout(lines=2), Message(FAINT)
        self.plot = Sketch(tr("The model after this step, on the plane of the regions plot."), has_numbers=False)
        self.curve = Sketch(tr("What training tries to improve, after each step."))
        self.formula = LiveFormula(tr("This step's update, with its numbers in."), lines=5)
        self.curve.set_whole_ticks(True, up=False)
        update = column(self.title)
        update.addWidget(self.formula, 1)
        self._side = shared((update, 5), (self.curve, 4))
        self._halves = shared((self.plot, 1), (self._side, 1))
        layout = column(self.player)
        layout.addLayout(self._halves, 1)
        layout.addWidget(self.caption)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In an upright dock the plot goes on top, where it would otherwise be a narrow strip."""
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        is_stacked = is_upright(self, UPRIGHT)
        self._halves.setDirection(down if is_stacked else across)
        self._halves.setStretch(0, 3 if is_stacked else 2)
        self._halves.setStretch(1, 2)
        self._side.setDirection(across if is_stacked else down)

    def refresh(self) -> None:
        project = self.store.project
        key = repr([project.view.get(option) for option in PLANE_OPTIONS])

        def compute(results: Results) -> tuple[TrainingRun, Floats]:
            plane = viewed_plane(project, results)
            plane = plane.facing(before.plane) if results.draft and before else plane
            return TrainingRun(results, plane), places_of(results.dataset, plane)

        before = self.run
        if before and before.results is self.store.results and key == self._key:
            self.leave()  # so that a run on a plane that was asked for in between never arrives
            self._show_step()
        else:
            self.ask(compute, partial(self._show_run, key), cost=FITS * self.panel.costs.fit, key=key)

    def _show_run(self, key: str, found: tuple[TrainingRun, Floats]) -> None:
        (run, places), self._key = found, key
        self.run, self._rows = run, (Scatter(run.results.dataset, run.plane), places)
        self.curve.result_table = run.table(tr)
        self.plot.name_axes(run.plane.names)
        if not self.store.in_gesture:
            self._is_equal = suits_equal_scales(run.plane, Shapes.of(run.results, run.plane))
        self._show_caption(captioned(run.notes(tr), tr))
        self._show_step()

    def _show_caption(self, text: str) -> None:
        """A drag changes it only where its height stays, or the plots would jump."""
        caption = self.caption
        before, height = caption.text(), caption.heightForWidth(caption.width())
        caption.say(text)
        if self.store.in_gesture and caption.heightForWidth(caption.width()) != height:
            caption.say(before)

    def _show_step(self) -> None:
        assert self.run is not None
        assert self._rows is not None
        run, (scatter, places), dataset = self.run, self._rows, self.run.results.dataset
        index = int(self.amount("step", 0, 0, run.last))
        step = self.step = run.step(index)
        self.player.show_position(index, run.last)
        self.title.say(worded(step.title))
        self.formula.show_equations(step.equations)
        entries = [Entry(spec.name, spec.colour, spec.marker) for spec in dataset.classes]
        entries += [Entry(tr("Before this step"), "faint")] * (step.before is not None)
        layers: list[Layer] = [StepLayer(step, dataset, scatter, places), Legend(entries)]
        self.plot.draw_steadily(layers, bounds_of(places, run.plane), steady=run.results.draft, equal=self._is_equal)
        self._show_curve(run, index)

    def _show_curve(self, run: TrainingRun, index: int) -> None:
        values, name = run.training.objectives, tr(run.training.objective)
        points = np.column_stack([np.arange(len(values)), values])
        layers: list[Layer] = [Curve(points, "faint", 1.0), Curve(points[: index + 1], "accent", 1.8)]
        layers.append(Markers(points[[index]], [(0, "accent", "solid", 8.0)]))
        corner = "top right" if values[0] >= values[-1] else "bottom right"
        layers.append(Legend([Entry(f"{values[index]:.6g}", "accent", 0)], corner))
        self.curve.set_titles(tr("Training step"), name)
        self.curve.draw(layers, ((0, values.min()), (max(run.last, 1), values.max())))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.run = self.step = None
        self.player.show_position(0, 0)
        self.caption.say("")


class TrainingPanel(Panel):
    """The Training dock. Under a model that has no steps, it offers those that have."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.page, self.offer = TrainingPage(self), QWidget()
        self.buttons = {
            key: push_button(tr(family.title), partial(self._choose, key), tr("Make this the model"))
            for key, family in FAMILIES.items()
            if family.training
        }
        hint = Label(tr("This model has no steps of training to show. These have:"), FAINT)
        self.offer.setLayout(column(None, row(None, hint, None), row(None, *self.buttons.values(), None), None, gap=10))
        self.header.addWidget(self.page.controls)
        self.body.addWidget(self.offer)
        self.body.addWidget(self.page)
        self.watch_options(*PLANE_OPTIONS)

    def shows_formulas(self) -> bool:
        return True

    def refresh(self) -> None:
        has_steps = self.store.project.model.name in self.buttons
        self.offer.setVisible(not has_steps)
        self.page.setVisible(has_steps)
        if has_steps:
            self.page.refresh()
        else:
            self.page.leave()

    def clear(self, channel: str) -> None:
        self.page.clear(channel)

    def _choose(self, name: str) -> None:
        self.edit(tr("Change model"), lambda project: setting_edits.with_model(project, name=name))
