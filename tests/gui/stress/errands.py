"""Actions that go somewhere on purpose, where chance alone would seldom lead."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from shiboken6 import isValid

from statpr_core.edits.step_edits import with_step, without_steps
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.settings import ModelSettings
from statpr_core.storage.examples import EXAMPLES
from statpr_gui.panels.step_chain import method_titles
from tests.gui.driver import PLOTS
from tests.gui.stress.hands import Modifier, is_usable

CHANGES = ("open_example", "open_file", "switch_model", "switch_model", "undo", "edit_rows", "work_plot")


class Errands:
    """A part of `User`, whose dice, hands and window it uses."""

    def visit_page(self):
        self._visit(*self.reach.rarest("page", self.dice))

    def visit_dock(self):
        self._visit(self.reach.rarest("twin", self.dice), "")

    def _visit(self, name, page):
        """Something changes under figures that are on show, which is when they go stale."""
        self.log(f"{name} {page}")
        self.window.docks[name].go_to(page)
        self.settle()
        if self.dice.random() < 0.5:
            self.hands.work_any(self.window.docks[name].panel, self.interruption())
        else:
            getattr(self, self.dice.choice(CHANGES))()
        self.verify([name])

    def visit_model(self):
        """A model or a step that has seldom been fitted, for it may need counts, or three features."""
        model, step = (self.reach.rarest(kind, self.dice) for kind in ("model", "step"))
        if self.dice.random() < 0.1:
            self.open_table("counts.csv")  # which every step, and nearly every model, can take
        if self.dice.random() < 0.5:
            self.hands.choose(self.window.toolbar.model, list(FAMILIES).index(model))
        else:
            kind = next(kind for kind in STEPS if kind.parameters and step in method_titles(kind))
            self.log(step)
            self.store.apply("", lambda p: with_step(replace(p, model=without_steps(p.model)), kind, step))
        self.verify()

    def lighten(self):
        """A slow state is tried, but not lingered in: it would take most of the run's time for few of its actions."""
        if self.dice.random() < 0.5:
            self.command(self.dice.choice(list(EXAMPLES)))
        else:
            self.store.apply("", lambda project: replace(project, model=ModelSettings("lda")))

    def follow_note(self):
        lines = [dock.notes for dock in self.window.docks.values() if dock.notes and is_usable(dock.notes)]
        if lines:
            self.reach.note("gesture", "note")
            self.hands.work_any(self.dice.choice(lines))

    def drag_mixture(self):
        """With Ctrl, which moves all of a class's components."""
        if not any(spec.components for spec in self.store.project.included):
            split = self.dock_in_sight(["classes"]).panel.components.split
            self.hands.work(split) if is_usable(split) else self.command("islands")
        self.command("tool-classes")
        self.settle()
        panel = self.dock_in_sight(PLOTS).panel
        self.settle()
        places = list(panel.picture.handles[:, 0]) if isValid(panel) and panel.picture else []
        for place in self.dice.sample(places, len(places)):
            if panel.view.lens.contains(np.array([place, place])):
                before, point = self.store.project.classes, self.app.point(panel.view, place)
                self.hands.drag(panel.window(), point, self.interruption(), Modifier.ControlModifier)
                if any(spec.components and spec not in before for spec in self.store.project.classes):
                    self.reach.note("gesture", "whole mixture")
                return

    def find(self):
        self.command("find")

    def export_figure(self):
        self.command("export-figure")

    def export_report(self):
        if self.reach.rarest("section", self.dice) == "predictions":
            self.open_table()
            self.open_samples()
            self.settle()
        self.command("export-report")
        self.answer()
        if self.dice.random() < 0.5:  # or else it races with what follows
            self.wait(patience=3)

    def open_table(self, name=""):
        self.log(name := name or self.dice.choice(sorted(self.folder.glob("*.csv"))).name)
        self.window.documents.open(self.folder / name)
        self.settle()

    def add_test(self):
        if not self.own_file():
            self.open_table()
        if path := self.own_file():
            self.window.documents.add_test(path)

    def open_samples(self):
        if not self.own_file() and self.dice.random() < 0.3:
            self.open_table()
        if path := self.own_file():
            self.dock_in_sight(["predict"]).panel.open(path)

    def own_file(self):
        """The open table's, since few others have its columns."""
        origin = self.store.marks.origin
        return origin.source if origin and isinstance(origin.source, Path) else None
