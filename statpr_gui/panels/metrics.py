"""The confusion matrix and the figures that follow from it, held out and on the training rows."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.populations import Estimate
from statpr_core.base.messages import Note, Problem
from statpr_core.edits import setting_edits
from statpr_core.evaluation.result_table import ResultTable, cell_text, confusion_table
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import RATES, Metrics
from statpr_core.maths.splitters import TRAINING
from statpr_core.state.project import ClassSpec
from statpr_core.state.settings import MAX_FOLDS, VALIDATIONS
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.scheduler import FRAME, Scheduler
from statpr_gui.panels.base import Panel
from statpr_gui.panels.truth import TruthStrip
from statpr_gui.widgets.controls import Choice, Number, column, row, text_button
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.table_view import EMPTY, ResultTableView


@dataclass(frozen=True, eq=False)
class Scores:
    classes: tuple[ClassSpec, ...]
    title: Note
    held_out: Metrics | None  # None when only the training rows are scored
    training: Metrics

    @staticmethod
    def of(results: Results) -> "Scores":
        held_out = results.held_out if results.dataset.rows.splitter.holds_out else None
        return Scores(results.dataset.classes, results.validation_title, held_out, results.training)


class MetricsPanel(Panel):
    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.scores: Scores | None = None
        methods = {key: tr(title) for key, title in VALIDATIONS.items()}
        self.method = Choice(self._set_method, methods, tr("How the error is estimated"))
        self.folds = Number(lambda n: self._validate(folds=n), 2, MAX_FOLDS, tr("Folds"))
        self.share = Number(lambda n: self._validate(held_out_share=n / 100), 1, 99, tr("Share of rows held out"))
        self.share.setSuffix("%")
        which = {"held": tr("Held out"), "training": tr("Training rows")}
        self.which = Choice(partial(self.set_option, "rows"), which, tr("The rows that the tables count"))
        self.positive = Choice(partial(self.store.set_view, "positive"), help=tr("The class that counts as positive"))
        self.positive.setMinimumContentsLength(10)
        self.resample = text_button(
            tr("Resample"),
            lambda: self.store.requested.emit("resample"),
            tr("Draw a new sample of generated classes, or new folds of loaded data."),
        )
        for widget in (self.resample, self.method, self.folds, self.share, Label(tr("Tables"), FAINT), self.which):
            self.header.addWidget(widget)
        self.header.addWidget(Label(tr("Positive class"), FAINT))
        self.header.addWidget(self.positive)

        self.titles, self.accuracies = [Readout(FAINT), Readout(FAINT)], [Readout(size=2.1), Readout(size=1.35)]
        for readout in self.accuracies:
            readout.help = tr("Accuracy: rows classified rightly / all rows")
        headline = QWidget()
        headline.setLayout(column(self.titles[0], self.accuracies[0], self.titles[1], self.accuracies[1], None, gap=1))
        headline.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("Held out (leave-one-out)")) + 4)
        self.confusion, self.rates = (
            ResultTableView(digits=5, label_width=12),
            ResultTableView(digits=6, label_width=22),
        )
        self.confusion.tint, self.confusion.explain = self._confusion_tint, self._explain_count
        self.rates.tint, self.rates.explain = self._rate_tint, self._explain_rate
        self.confusion.cellClicked.connect(self._cell_chosen)
        self.confusion_title, self.rates_title = Readout(FAINT), Readout(FAINT)
        self.truth = TruthStrip(self)
        counts, tables = row(headline, column(self.confusion_title, self.confusion, gap=1), gap=10), row(gap=10)
        tables.addLayout(column(counts, self.truth, gap=2), 15 if theme.current().scale > 1 else 8)
        tables.addLayout(column(self.rates_title, self.rates, gap=1), 10)
        self.body.addLayout(tables)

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
            self.folds.show_value(validation.folds)
            self.folds.setVisible(validation.splitter.has_folds)
            self.share.show_value(round(validation.held_out_share * 100))
            self.share.setVisible(validation.method == "holdout")
            self.which.show_value("training" if validation.method == "train" else self.option("rows", "held"))
            names = {None: tr("Each in turn")} | {spec.key: spec.name for spec in project.included}
            self.positive.show_value(self.store.view("positive", None), names)
        self.truth.refresh()
        # Leave-one-out may have to refit once for every row.
        has_shortcut = self.store.results.family.ignores_space and len(project.data.features) <= 40
        if self.store.results.family.parametric and (validation.method != "loo" or has_shortcut):
            self.drop("slow")
            self.ask(Scores.of, self._show)
        elif self.store.results.scores_after_release:
            self.postpone("slow", self)
        else:
            self.drop(FRAME)
            self.ask_later("slow", Scores.of, self._show, dims=self, title=tr("Validating"))

    def clear(self, channel: str) -> None:
        if channel not in (FRAME, "slow"):
            self.truth.clear(channel)
            return
        self.scores = None
        self.truth.held_out.show_error(None)
        for table in (self.confusion, self.rates):
            table.show_sheet(EMPTY)
        for readout in (*self.titles, *self.accuracies, self.confusion_title, self.rates_title):
            readout.say("")

    def _tabled(self, scores: Scores) -> tuple[Note, Metrics]:
        if scores.held_out and self.option("rows", "held") == "held":
            return scores.title, scores.held_out
        return TRAINING, scores.training

    def _show(self, scores: Scores) -> None:
        self.scores, names = scores, [spec.name for spec in scores.classes]
        named = [(tr("Training"), tr("Training accuracy"), scores.training)]
        if scores.held_out:
            named.insert(0, (tr("Held out"), tr("Held-out accuracy"), scores.held_out))
        for index, (heading, readout) in enumerate(zip(self.titles, self.accuracies, strict=True)):
            heading.say(named[index][1] if index < len(named) else "")
            readout.say(cell_text(named[index][2].accuracy, ".1%", tr) if index < len(named) else "")
        self.truth.held_out.show_error(Estimate(1 - scores.held_out.accuracy) if scores.held_out else None)
        title, metrics = self._tabled(scores)
        self._counts = metrics.confusion.tolist()
        self.confusion.show_sheet(confusion_table(title, metrics, names, tr))
        self.confusion_title.say(tr("Rows actual, columns predicted"))

        keys, positive = [spec.key for spec in scores.classes], self.store.view("positive", None)
        self._positive = k = keys.index(positive) if positive in keys else None
        self._summaries = len(named)
        summaries = [m.overall.values() if k is None else [r[k] for r in m.per_class.values()] for _, _, m in named]
        per_class = zip(*(rate.tolist() for rate in metrics.per_class.values()), strict=True)
        subject = tr("Overall") if k is None else names[k]
        rows = [f"{subject} · {short}" for short, _, _ in named] + names
        columns = [tr("FP rate") if key == "false_positive_rate" else tr(name) for key, (name, _) in RATES.items()]
        cells = [*map(list, summaries), *per_class]
        self.rates.show_sheet(replace(ResultTable(worded(title), rows, columns, cells), number_format=".3f"))
        self.rates_title.say(tr("Matrix and classes: {rows}").format(rows=worded(title)))

    def _confusion_tint(self, actual: int, predicted: int) -> QColor | None:
        counts = self._counts[actual]
        if not self.scores or predicted >= len(counts) or not counts[predicted]:
            return None
        colour = self.scores.classes[actual].colour if actual == predicted else theme.current().warning
        return _tint(colour, theme.current().paper, round(8 * counts[predicted] / sum(counts)))

    def _rate_tint(self, row: int, column: int) -> QColor | None:
        return _tint(theme.current().faint, theme.current().paper, 0) if row < self._summaries else None

    def _explain_count(self, actual: int, predicted: int) -> str:
        sheet = self.confusion.sheet
        text = tr("Rows of {actual} decided as {predicted}").format(
            actual=sheet.rows[actual], predicted=sheet.columns[predicted]
        )
        if self._positive is None or predicted >= len(sheet.rows):
            return text
        return f"{text} ({[['TN', 'FP'], ['FN', 'TP']][actual == self._positive][predicted == self._positive]})"

    def _explain_rate(self, row: int, column: int) -> str:
        key, (name, formula) = list(RATES.items())[column]
        text = f"{tr(name)} = {formula}"
        if row >= self._summaries or self._positive is not None or key == "kappa":
            return text
        if key == "accuracy":
            return tr("Accuracy: rows classified rightly / all rows")
        return text + "\n" + tr("The plain mean over the classes.")

    def _cell_chosen(self, actual: int, predicted: int) -> None:
        """Marks the cell, as (actual, predicted, whether it counts held-out rows)."""
        if self.scores:
            self.store.mark("cell", (actual, predicted, self._tabled(self.scores)[1] is self.scores.held_out))


@lru_cache(maxsize=1024)
def _tint(colour: str, paper: str, eighths: int) -> QColor:
    return theme.mixed(colour, paper, 0.1 + 0.03 * eighths)
