"""The confusion matrix and the figures that follow from it, held out and on the training rows."""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from statpr_core.base.messages import Note, Problem
from statpr_core.edits import setting_edits
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.performance import Performance, performances, positive_class
from statpr_core.evaluation.result_table import ResultTable, confusion_table
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import RATES
from statpr_core.maths.splitters import KFold
from statpr_core.state.project import ClassSpec, Project
from statpr_core.state.settings import MAX_FOLDS, VALIDATIONS
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.engine.store import WindowCommand
from statpr_gui.panels.base import Panel
from statpr_gui.panels.headline import Headline, loss_text
from statpr_gui.panels.positive import add_positive_choice, show_positive
from statpr_gui.panels.truth import TruthStrip
from statpr_gui.widgets.class_matrix import ClassMatrixView
from statpr_gui.widgets.controls import Choice, Number, column, row, text_button
from statpr_gui.widgets.export_requests import name_figure
from statpr_gui.widgets.headed_table import HeadedTableView
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.scroller import is_upright
from statpr_gui.widgets.table_view import EMPTY

PATIENCE = 0.7  # seconds; these figures are worth following a drag with, even a few times a second
SPARE_RATES = ("false_positive_rate", "accuracy", "kappa")  # which a narrow table leaves out, in this order


@dataclass(frozen=True, eq=False)
class Scores:
    """The figures that the Metrics dock shows."""

    classes: tuple[ClassSpec, ...]
    positive: int | None
    held_out: Performance | None  # None when only the training rows are scored
    training: Performance
    notes: tuple[Note, ...]  # of folds that were shrunk, which only a validation finds
    trials: float | None  # behind the held-out accuracy; None in a drag, and where the true error is known
    folds: int | None  # as dealt, where the number is left to the size of the classes

    @staticmethod
    def of(results: Results) -> "Scores":
        *held_out, training = performances(results)
        notes = tuple(note for note in (() if results.draft else results.notes) if note.code == "folds-shrunk")
        classes = results.dataset.classes
        is_counted = held_out and not (results.draft or results.project.distribution_family.is_known)
        trials = HeldOutRows(results).trials(np.ones(1)) if is_counted else None
        splitter, leading = results.dataset.rows.splitter, held_out[0] if held_out else None
        folds = splitter.folds if isinstance(splitter, KFold) and _fits_classes(results.project) else None
        return Scores(classes, positive_class(results), leading, training, notes, trials, folds)


def _fits_classes(project: Project) -> bool:
    splitter = project.validation.splitter
    return isinstance(splitter, KFold) and splitter.fits_classes


class MetricsPanel(Panel):
    """The Metrics dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.scores: Scores | None = None
        self._trials: float | None = None  # kept through a drag, which moves rows but adds none
        methods = {key: tr(title) for key, title in VALIDATIONS.items()}
        self.method = Choice(self._set_method, methods, tr("How the error is estimated"))
        self.folds = Number(lambda n: self._validate(folds=n), 2, MAX_FOLDS, tr("Folds"))
        self.share = Number(lambda n: self._validate(held_out_share=n / 100), 1, 99, tr("Share of rows held out"))
        self.share.setSuffix("%")
        which = {"held": tr("Held out"), "training": tr("Training rows")}
        self.which = Choice(partial(self.set_option, "rows"), which, tr("The rows that the tables count"))
        help = tr("Draw a new sample of generated classes, or new folds of loaded data.")
        self.resample = text_button(tr("Resample"), lambda: self.store.request(WindowCommand.RESAMPLE), help)
        self.command_buttons[WindowCommand.RESAMPLE] = self.resample
        for widget in (self.resample, self.method, self.folds, self.share, Label(tr("Tables"), FAINT), self.which):
            self.header.addWidget(widget)
        self.positive = add_positive_choice(self)

        self.headline, self.loss = Headline(), Readout()
        self.loss.help = tr("Σ P(k) P(j | k) L(k, j): the mean loss of a decision, at the priors")
        self.loss.setFixedWidth(self.fontMetrics().horizontalAdvance(loss_text(0.0008888)))
        self.loss.hide()
        self._columns = [tr("FP rate") if key == "false_positive_rate" else tr(RATES[key][0]) for key in RATES]
        spare = [list(RATES).index(key) for key in SPARE_RATES]
        self.confusion, self.rates = ClassMatrixView(), HeadedTableView(digits=5, spare_columns=spare)
        self.confusion.tint, self.confusion.explain = self._confusion_tint, self._explain_count
        self.rates.tint, self.rates.explain = self._rate_tint, self._explain_rate
        name_figure(self.confusion, "confusion")
        self.confusion.cellClicked.connect(self._cell_chosen)
        self.confusion_title, self.rates_title = Readout(FAINT), Readout(FAINT)
        self.truth = TruthStrip(self)
        counts = row(self.headline, column(self.confusion_title, self.confusion, gap=1), gap=10)
        self._tables = row(column(counts, self.truth, gap=2), gap=10)
        self._tables.addLayout(column(row(self.rates_title, self.loss), self.rates, gap=1), 10)
        self.body.addLayout(self._tables)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Side by side in a strip, and one above the other in a tall dock, where long names have room."""
        is_stacked, directions = is_upright(self, 0.4), QBoxLayout.Direction
        self._tables.setDirection(directions.TopToBottom if is_stacked else directions.LeftToRight)
        self._tables.setStretch(0, 10 if is_stacked else 15 if theme.current().scale > 1 else 8)
        self.confusion.set_label_width(36 if is_stacked else 12)
        self.rates.set_label_width(48 if is_stacked else 19)

    def _validate(self, **changes: object) -> None:
        self.edit(tr("Change validation"), lambda project: setting_edits.with_validation(project, **changes))

    def _set_method(self, method: str) -> None:
        if method == "test" and getattr(self.store.project.data, "test", None) is None:
            self.refuse(Problem("add-test-file", "Add a test file in the Data panel first."))
            self.invalidate()
        else:
            self._validate(method=method)

    def refresh(self) -> None:
        project = self.store.project
        validation = project.validation
        if not self.store.in_gesture:
            self.method.show_value(validation.method)
            self._show_folds()
            self.folds.setVisible(validation.splitter.has_folds)
            self.share.show_value(round(validation.held_out_share * 100))
            self.share.setVisible(validation.method == "holdout")
            self.which.show_value("training" if validation.method == "train" else self.option("rows", "held"))
        self.truth.refresh()
        self.ask(Scores.of, self._show, cost=self.costs.validation, patience=PATIENCE, title=tr("Validating"))

    def _show_folds(self) -> None:
        project = self.store.project
        dealt = self.scores.folds if self.scores and _fits_classes(project) else None
        self.folds.show_value(dealt or project.validation.folds)

    def clear(self, channel: str) -> None:
        if channel != FRAME:
            self.truth.clear(channel)
            return
        self.scores = None
        self._show_folds()
        self.truth.show_held_out(None)
        for table in (self.confusion, self.rates):
            table.show_table(EMPTY)
        self.headline.clear()
        self.positive.show_value(None, {})
        for readout in (self.loss, self.confusion_title, self.rates_title):
            readout.say("")

    def _tabled(self, scores: Scores) -> Performance:
        return scores.held_out if scores.held_out and self.option("rows", "held") == "held" else scores.training

    def _show(self, scores: Scores) -> None:
        self.scores, names = scores, [spec.name for spec in scores.classes]
        held, tabled = scores.held_out, self._tabled(scores)
        self.truth.show_held_out(held)
        self._counts = tabled.counted.confusion.tolist()
        self.confusion.show_table(confusion_table(tabled.title, tabled.counted, names, tr))
        self.confusion_title.say(tr("Rows actual, columns predicted"))
        self._show_rates(scores, tabled, names)
        # These can resize the tables, which then fill themselves, and so must be up to date.
        self.headline.show_figures(held or scores.training, scores.training.counted if held else None)
        if not self.store.in_gesture:
            self._trials = scores.trials
            self._show_folds()
        self.headline.show_interval((held or scores.training).counted.accuracy, self._trials)
        if self.loss.isHidden() != (tabled.expected_loss is None):
            self.loss.setHidden(tabled.expected_loss is None)
        self.loss.say(loss_text(tabled.expected_loss))
        if not self.store.in_gesture:
            show_positive(self.positive, scores.classes, scores.positive)

    def _show_rates(self, scores: Scores, tabled: Performance, names: list[str]) -> None:
        """The positive class, or the whole, in each set of rows; and then every class in the tabled rows."""
        named = [(tr("Held out"), scores.held_out.counted)] if scores.held_out else []
        named.append((tr("Training"), scores.training.counted))
        self._weighted_row = None
        if weighted := (scores.held_out or scores.training).at_priors:
            self._weighted_row = 1
            named.insert(1, (tr("At priors"), weighted))
        self._positive = k = scores.positive
        self._summaries, title = len(named), worded(tabled.title)
        summaries = [list(m.overall.values()) if k is None else m.rates(k) for _, m in named]
        subject = tr("Overall") if k is None else names[k]
        rows, cells = [f"{subject} · {short}" for short, _ in named] + names, summaries + tabled.counted.class_rates
        self.rates.show_table(ResultTable(title, rows, self._columns, cells, number_format=".3f"))
        if not self.store.in_gesture:
            remarks = [tr("some folds shrunk")] * bool(scores.notes)
            self.rates_title.say(" · ".join([tr("Matrix and classes: {rows}").format(rows=title), *remarks]))
            self.rates_title.help = "\n".join(map(worded, scores.notes))

    def _confusion_tint(self, actual: int, predicted: int) -> QColor | None:
        counts = self._counts[actual]
        if not self.scores or predicted >= len(counts) or not counts[predicted]:
            return None
        colour = self.scores.classes[actual].colour if actual == predicted else theme.current().warning
        return _tint(colour, theme.current().paper, round(8 * counts[predicted] / sum(counts)))

    def _rate_tint(self, row: int, column: int) -> QColor | None:
        return _tint(theme.current().faint, theme.current().paper, 0) if row < self._summaries else None

    def _explain_count(self, actual: int, predicted: int) -> str:
        result_table = self.confusion.result_table
        text = tr("Rows of {actual} decided as {predicted}").format(
            actual=result_table.rows[actual], predicted=result_table.columns[predicted]
        )
        if self._positive is None or predicted >= len(result_table.rows):
            return text
        return f"{text} ({[['TN', 'FP'], ['FN', 'TP']][actual == self._positive][predicted == self._positive]})"

    def _explain_rate(self, row: int, column: int) -> str:
        key, (name, formula) = list(RATES.items())[column]
        text = f"{tr(name)} = {formula}"
        if key == "recall":
            text = f"{tr('Sensitivity')} = {text}"
        if row == self._weighted_row:
            text += "\n" + tr("At the priors: each class counts as much as its prior, whatever its number of rows.")
        if row >= self._summaries or self._positive is not None or key == "kappa":
            return text
        if key == "accuracy":
            return text if row == self._weighted_row else tr("Accuracy: rows classified rightly / all rows")
        return text + "\n" + tr("The plain mean over the classes.")

    def _cell_chosen(self, actual: int, predicted: int) -> None:
        """Has the cell's rows selected."""
        if self.scores:
            self.store.confusion_cell_chosen.emit(actual, predicted, self._tabled(self.scores) is self.scores.held_out)


@lru_cache(maxsize=1024)
def _tint(colour: str, paper: str, eighths: int) -> QColor:
    return theme.mixed(colour, paper, 0.1 + 0.03 * eighths)
