"""Every subset's held-out error, beside the error of searching for the best one inside the folds."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.comparison import Assessment
from statpr_core.analysis.features.size_curves import step_error
from statpr_core.analysis.features.subsets import SubsetErrors, subset_errors, subsets_table
from statpr_core.evaluation.column_table import ColumnTable
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.subset_scores import MOST_FEATURES
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage, honest_text
from statpr_gui.panels.paged import shared
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.sketch import Sketch
from statpr_gui.widgets.controls import column, push_button, row
from statpr_gui.widgets.labels import Readout
from statpr_gui.widgets.sorted_table import SortedTableView

METHOD = "subsets"


class SubsetsPage(StepPage):
    """The page of every subset's error.

    A row cannot be clicked into use, as that is choosing after seeing the errors.
    """

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, SELECTION)
        self._found: SubsetErrors | None = None
        self._is_refused = False
        self._honest: Assessment | None = None
        self.button, self.honest = push_button(tr("Search Inside the Folds"), lambda: self.use(METHOD)), Readout()
        self.chart = Sketch(tr("A dot for each subset: its held-out error, against how many features it has."))
        self.chart.set_titles(tr("Features kept"), tr("Error (%)"))
        self.chart.set_whole_ticks(True)
        self.table = SortedTableView(digits=7, label_width=48)
        self._figures = QWidget()
        self._figures.setLayout(shared((self.chart, 2), (self.table, 3)))
        self.setLayout(layout := column(row(self.button, self.honest), self._figures, self.caption))
        layout.setStretch(1, 1)

    def refresh(self) -> None:
        help = tr("Make the search for the best subset a step of the model, so that each fold finds its own.")
        self.offer(self.button, help, METHOD)
        self._is_refused = len(self.store.project.data.features) > MOST_FEATURES
        self.ask_once("subsets", METHOD, _listed, self._show_subsets, self._figures)
        if self._found or self._is_refused:  # the list comes first, and has both cores
            honest = partial(step_error, kind=SELECTION, method=METHOD)
            self.ask_once("automatic", METHOD, honest, self._show_honest, self.honest)

    def _show_subsets(self, found: tuple[SubsetErrors, ColumnTable]) -> None:
        self._found, table = found
        self.table.show_columns(table)
        self.chart.result_table = table.result_table
        self.caption.say(table.caption)
        self._draw()
        self.panel.invalidate()

    def _show_honest(self, found: Assessment) -> None:
        self._honest = found
        self.honest.say(honest_text(tr("That search: {error} held-out error (95% interval {low} to {high})"), found))
        self._draw()

    def _draw(self) -> None:
        if self._found is None:
            return
        self.chart.show()
        self.table.show()
        places = np.column_stack([self._found.sizes, 100 * self._found.errors])[np.isfinite(self._found.errors)]
        best = places[np.unique(places[:, 0], return_index=True)[1]]
        most, top = len(self._found.features), places[:, 1].max(initial=1)
        places[:, 0] += np.random.default_rng(0).uniform(-0.25, 0.25, len(places)) * (most > 5)
        layers: list[Layer] = [
            Markers(places, [(0, "faint", "solid", 3.0 if most > 5 else 6.0)]),
            Curve(best, "accent"),
        ]
        entries = [Entry(tr("Best (optimistic)"), "accent")]
        if self._honest and np.isfinite(level := 100 * self._honest.held_out):
            layers.append(Curve(np.array([[0.5, level], [most + 0.5, level]]), "ink", dashed=True))
            entries.append(Entry(tr("Inside the folds"), "ink", style="dashed"))
            top = max(top, level)
        self.chart.draw([*layers, Legend(entries, "top right")], ((0.5, 0), (most + 0.5, 1.1 * top)))

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel == "subsets":
            self._found = None
            self.chart.hide()
            self.table.hide()
            self.caption.say("")
            if self._is_refused:
                return
            self.panel.drop("automatic")
            super().clear("automatic")
        self._honest = None
        self.honest.say("")
        self._draw()


def _listed(results: Results) -> tuple[SubsetErrors, ColumnTable]:
    found = subset_errors(results)
    return found, subsets_table(found, tr)
