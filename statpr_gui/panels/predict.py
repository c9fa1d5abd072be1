"""New samples: a class for each, its posteriors, and whether the training data can speak for it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QFrame, QPushButton

from statpr_core.analysis.prediction import Predictions, Samples, needed_by, predict, read_samples, trained_on_all
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem, listed
from statpr_core.evaluation.results import Results
from statpr_core.export import new_samples_listing
from statpr_core.formats import Layout, ReadOptions, preview
from statpr_core.models.steps.select import SELECTION
from statpr_core.state.table import MISSING
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.documents.unclassified import saved_samples
from statpr_gui.engine.marks import NewSamples
from statpr_gui.engine.planner import Placement
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.predictions_table import PredictionsView, figure_columns, predictions_table
from statpr_gui.plot.new_samples import SHOW_SAMPLES
from statpr_gui.widgets.controls import CheckBox, Choice, column, enable, row
from statpr_gui.widgets.dialogs import choose_file, table_filters
from statpr_gui.widgets.export_requests import ListingExport
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.pager import Pager
from statpr_gui.widgets.table_view import EMPTY

CLASS, RANGE, FIRST_FIGURE = 0, 1, 2  # columns


class _OpenPrompt(QFrame):
    """The prompt to open samples, which stands where the table will be."""

    def __init__(self, choose: Callable[[], None]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setAutoFillBackground(True)
        purpose = Label(tr("Classify new samples by the model on show, learnt from all the training rows."), wrap=True)
        self.columns, self.button = Label("", FAINT, wrap=True), QPushButton(tr("Open Samples…"))
        self.button.clicked.connect(lambda: choose())
        for label in (purpose, self.columns):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, purpose, self.columns, row(None, self.button, None), None, gap=8))

    def name_columns(self, features: tuple[str, ...]) -> None:
        text = tr("Their table needs these columns, in any order: {columns}.")
        self.columns.setText(text.format(columns=listed(features).worded(tr)))


class PredictPanel(Panel):
    """The Predict dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.new_samples_changed)
        self.predictions: Predictions | None = None
        self._predicted_by: Results | None = None
        self._opening: tuple[Path, str | None] | None = None  # a file, and its sheet
        self._rows: Ints = np.zeros(0, int)  # of the samples, that the table shows
        self.open_button, self.export_button = QPushButton(tr("Open Samples…")), QPushButton(tr("Export…"))
        self.close_button = QPushButton(tr("Close Samples"))
        self.open_button.clicked.connect(self.choose)
        self.export_button.clicked.connect(self.export)
        self.close_button.clicked.connect(partial(self._hold, None))
        self.on_plots = CheckBox(tr("Show on the plots"), partial(self.store.set_view, SHOW_SAMPLES))
        which = {"all": tr("All rows"), "flagged": tr("Flagged rows")}
        self.which = Choice(partial(self.set_option, "rows"), which, tr("Flagged: outside the range, or with a note"))
        for widget in (self.open_button, self.export_button, self.close_button, self.which, self.on_plots):
            self.header.addWidget(widget)
        self.hint = _OpenPrompt(self.choose)
        self.sheet = Choice(self._choose_sheet, help=tr("The workbook's sheet"))
        self.sheet.setMinimumContentsLength(14)
        self.summary = Readout()
        help = tr("Show the two likeliest classes, with their posteriors, squared distances and typicality")
        self.casewise = CheckBox(tr("Casewise statistics"), partial(self.set_option, "casewise"), help)
        self._figures: list[tuple[str, str]] = []
        self.page = Pager(partial(self.set_option, "page"))
        self.table = PredictionsView(digits=7, label_width=24)
        self.table.tint, self.table.explain = self._tint, self._explain
        self.table.export = self.export
        self.table.currentCellChanged.connect(self._point_at)
        self.body.addWidget(self.hint, 1)
        self.body.addLayout(row(self.sheet, self.summary, self.casewise, self.page))
        self.body.addWidget(self.table, 1)
        self.store.opened.connect(self._forget)

    def choose(self) -> None:
        choose_file(self, tr("Open Samples"), table_filters(), self.open)

    def open(self, path: Path, sheet: str | None = None) -> None:
        """Read a file of samples. One that cannot be read leaves the earlier samples open."""
        self._opening = path, sheet
        origin = self.store.marks.origin
        learnt = origin.layout.sheet if origin and origin.source == path.absolute() else None
        self.ask_later("reading", partial(_read, path, sheet, learnt=learnt), self._hold, title=tr("Opening"))

    def _choose_sheet(self, sheet: str) -> None:
        if (opened := self.store.marks.new_samples) and isinstance(opened.source, Path):
            self.open(opened.source, sheet)
        self.invalidate()  # the choice shows the old sheet until the new one is open

    def export(self) -> None:
        """Export every row, whichever the table shows, as the model predicts it now."""
        opened, results = self.store.marks.new_samples, self.store.results
        if opened and self.predictions:
            ListingExport("predictions", lambda: new_samples_listing(_predicted(opened.samples, results)[1], tr)).send(
                self
            )

    def _hold(self, opened: NewSamples | None) -> None:
        self._forget()
        self.store.choose_sample(None)
        self.store.set_new_samples(opened)

    def _forget(self) -> None:
        self._opening = None
        self.drop("reading")

    def refresh(self) -> None:
        opened = self.store.marks.new_samples
        results = self.store.results
        if not self.store.in_gesture:
            self.which.show_value(self.option("rows", "all"))
            self.on_plots.setChecked(self.store.view(SHOW_SAMPLES, True))
            self.hint.setVisible(opened is None)
            self._name_columns(is_wanted=opened is None)
            self.table.setVisible(opened is not None)
            self.casewise.setVisible(opened is not None)
            self.casewise.setChecked(self.option("casewise", False))
            layout = opened.samples.layout if opened else Layout()
            self.sheet.show_value(layout.sheet, {name: name for name in layout.sheets})
            self.sheet.setVisible(len(layout.sheets) > 1)
            for widget in (self.close_button, self.which, self.on_plots):
                enable(widget, opened is not None, widget.accessibleName(), tr("Open some samples first."))
        if self._opening and (self, "reading") not in self.scheduler.workers.running:
            self.open(*self._opening)  # the dock went out of sight before the file was read
        is_stale = opened is not None and opened.features != results.project.data.features
        if opened and is_stale:
            self.ask_later("matching", partial(matched_samples, opened), self.store.set_new_samples)
        else:
            self.drop("matching")
        if opened is None or is_stale:
            self.drop("predicting")
            self.clear("predicting")
        elif self.predictions and self._predicted_by is results and self.predictions.samples is opened.samples:
            self._show((results, self.predictions))
        elif self.placement("predicting", self._cost(opened.samples)) is Placement.AFTER_RELEASE:
            self.table.setEnabled(False)
        else:
            compute = partial(_predicted, opened.samples)
            self.ask_later("predicting", compute, self._show, dims=self.table, title=tr("Predicting"))

    def _name_columns(self, *, is_wanted: bool) -> None:
        """Say in the prompt which columns the samples need."""
        if is_wanted and SELECTION.is_on(self.store.project.model):
            self.ask_later(
                "columns", lambda results: needed_by(results.project), self.hint.name_columns, dims=self.hint
            )
        else:
            self.drop("columns")
            self.hint.name_columns(self.store.project.data.encoding.columns)

    def _cost(self, samples: Samples) -> float:
        """Most of it goes on checking the samples and filling the table."""
        return self.costs.scoring(len(samples.values)) + 2e-6 * samples.values.size + self.costs.drawing

    def clear(self, channel: str) -> None:
        if channel == "reading":
            self._opening = None
            return
        if channel == "columns":
            self.hint.name_columns(self.store.project.data.encoding.columns)
            return
        self.predictions = None
        self.table.show_table(EMPTY)
        self.summary.say("")
        self.page.hide()
        enable(self.export_button, False, "", tr("There are no predictions yet."))

    def _show(self, outcome: tuple[Results, Predictions]) -> None:
        self._predicted_by, self.predictions = _, found = outcome
        flagged = found.outside | (found.reason_codes != MISSING)
        rows = np.flatnonzero(flagged) if self.option("rows", "all") == "flagged" else np.arange(len(flagged))
        self._rows = self.page.turn_to(self.option("page", 1), rows)
        self.table.setEnabled(True)
        casewise = self.option("casewise", False)
        self._figures, self.table.classes = figure_columns(found, casewise), found.classes
        self.table.show_table(predictions_table(found, self._rows, casewise))
        enable(self.export_button, True, tr("Every row, as CSV or an Excel workbook"), "")
        text = tr("{name}. Rows: {rows:,}. Not classified: {undecided:,}. Outside the training range: {outside:,}.")
        counts = {"rows": len(flagged), "undecided": (found.decided == MISSING).sum(), "outside": found.outside.sum()}
        notes = [note for note in found.samples.notes if note.code != "sheet"]  # the choice of sheet says as much
        lines = [text.format(name=found.samples.name, **counts), *map(worded, notes)]
        self.summary.say(" ".join(lines))

    def _point_at(self, row: int) -> None:
        self.store.choose_sample(int(self._rows[row]) if 0 <= row < len(self._rows) else None)

    def _tint(self, row: int, column: int) -> QColor | None:
        if not (found := self.predictions) or not self._predicted_by:
            return None
        sample = self._rows[row]
        if column == RANGE and found.outside[sample]:
            return theme.tint("warning", 0.25)
        if column == CLASS and found.decided[sample] != MISSING:
            colours = {spec.name: spec.colour for spec in self._predicted_by.project.classes}
            return theme.tint(colours[found.classes[found.decided[sample]]], 0.25)
        return None

    def _explain(self, row: int, column: int) -> str:
        if column == CLASS:
            return tr("The class of least expected loss. With no losses set, that is the most probable one.")
        if column == RANGE:
            return tr(
                "Outside: for every class, the Mahalanobis distance is beyond both the 99.9% prediction limit and "
                "the farthest training row. The posteriors of such a row are an extrapolation."
            )
        if column == self.table.columnCount() - 1:
            return self.table.text_at(row, column)
        return self._figures[column - FIRST_FIGURE][1]


def _read(path: Path, sheet: str | None, results: Results, learnt: str | None = None) -> NewSamples:
    """Unless a sheet is chosen, a workbook opens at one that has the features.

    `learnt` is its sheet that holds the training rows, if one does. That is the last choice.
    """
    for other in preview(path).layout.sheets if sheet is None and learnt else ():
        if other != learnt:
            with suppress(Problem):
                return _read(path, other, results)
    try:
        samples = read_samples(results.project, path, ReadOptions(sheet=sheet))
    except Problem:
        for other in preview(path).layout.sheets if sheet is None else ():
            with suppress(Problem):
                return _read(path, other, results)
        raise
    return NewSamples(path, results.project.data.features, samples)


def matched_samples(opened: NewSamples, results: Results) -> NewSamples:
    """The same samples, with the features that are now in use."""
    if isinstance(opened.source, Path):
        return _read(opened.source, opened.samples.layout.sheet, results)
    return saved_samples(opened.source, results.project.data.features)


def _predicted(samples: Samples, results: Results) -> tuple[Results, Predictions]:
    return results, predict(trained_on_all(results.project), samples)
