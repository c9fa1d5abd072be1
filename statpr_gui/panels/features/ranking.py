"""The ranking of the features, and the buttons that keep the best."""

from functools import partial

from PySide6.QtGui import QColor

from statpr_core.analysis.comparison import assess
from statpr_core.analysis.features.ranking import FoldChoices, Ranking, fold_choices, ranking, ranking_table
from statpr_core.analysis.training_folds import on_training_folds, rows_title
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.planner import LONG
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage, honest_text
from statpr_gui.widgets.controls import Number, column, push_button, row
from statpr_gui.widgets.fields import Field
from statpr_gui.widgets.labels import Readout
from statpr_gui.widgets.sorted_table import SortedTableView

USUAL_COUNT, MOST_COUNT = 5, 9999


class RankingPage(StepPage):
    """Each feature's figures, in a table that sorts."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, SELECTION)
        self._ranked: Ranking | None = None
        self._choices: tuple[object, FoldChoices] | None = None
        self._kept = set[str]()
        self.count = Number(self.setter("count"), 1, MOST_COUNT, tr("How many of the best features to keep"))
        self.keep = push_button("", lambda: self.use("f", self._count))
        self.automatic = push_button(tr("Choose Automatically"), lambda: self.use("f"))
        self.keep_all = push_button(tr("Keep All"), lambda: self.use("none"))
        self.table, self.status = SortedTableView(digits=7, label_width=30), Readout()
        self.error = Readout()
        self.table.tint = self._tint
        self.search = Field(self.table.find_rows)
        self.search.textChanged.connect(self.table.find_rows)
        self.search.setPlaceholderText(tr("Find a feature"))
        self.search.setAccessibleName(tr("Find a feature"))
        buttons = row(self.count, self.keep, self.automatic, self.keep_all, None, self.search)
        self.setLayout(column(buttons, row(self.status, self.error), self.table, self.caption))

    @property
    def _count(self) -> int:
        """How many features to keep. Until it is typed: the size in use, or five, or else all but one."""
        usual = self.in_use[1] or min(USUAL_COUNT, len(self.store.project.data.features) - 1)
        return int(self.amount("count", usual, 1, MOST_COUNT))

    def refresh(self) -> None:
        count, costs = self._count, self.panel.costs
        self.count.show_value(count)
        self.keep.setText(tr("Keep the Best {count}").format(count=count))
        help = tr("Select by F as a step of the model. Each fold selects its own, so the held-out figure stays honest.")
        self.offer(self.keep, help, "f", count)
        self.offer(self.automatic, tr("Select by F, and let each fold choose how many to keep."), "f")
        self.offer(self.keep_all, tr("Turn the selection step off."), "none")
        cost = 1e-3 + 2e-7 * costs.size.cells + 3e-6 * costs.size.n_features
        self.ask(ranking, self._show_ranking, cost=cost, part=self.table, channel="ranking")
        is_set = SELECTION.is_on(self.store.project.model)
        cost = costs.held_out_scores if is_set else 3e-3 + 10 * costs.copying
        self.ask(partial(_choices, count=count), self._show_choices, cost=cost, key=count, part=self.status)
        self.ask(_error, self.error.say, cost=LONG, part=self.error, channel="error")

    def _show_ranking(self, ranked: Ranking) -> None:
        self._ranked = ranked
        self._show_table()

    def _show_choices(self, found: tuple[object, FoldChoices]) -> None:
        self._choices, kept = found, found[1].kept
        text = tr("Every feature is in use. What you keep here is selected in each fold.")
        if kept is not None:
            text = tr("Features in use: {count:,}. Each fold selects its own.")
        self.status.say(text.format(count=len(kept or ())))
        self._show_table()

    def _show_table(self) -> None:
        if self._ranked is None:
            return
        # The folds' choices come later, and until then the old ones stay only if they are of the same features.
        data, choices = self._choices or (None, None)
        choices = choices if data is self.store.project.data else None
        table = ranking_table(self._ranked, choices, tr)
        self._kept = set(choices.kept or ()) if choices else set()
        self.table.show_columns(table)
        self.caption.say(f"{table.caption} {tr('Click a heading to sort.')}")

    def _tint(self, index: int, _: int) -> QColor | None:
        return theme.tint("accent", 0.12) if self.table.result_table.rows[index] in self._kept else None

    def clear(self, channel: str) -> None:
        super().clear(channel)
        if channel == "ranking":
            self._ranked = None
            self.caption.say("")
        elif channel == "error":
            self.error.say("")
        else:
            self._choices = None
            self.status.say("")
            self._show_table()


def _error(results: Results) -> str:
    """The held-out error of the model in use, in words. A test file has no say where features are being chosen."""
    folded = on_training_folds(results)
    error = honest_text(tr("{error} error (95% interval {low} to {high})"), assess(folded))
    return f"{worded(rows_title(results, folded))}: {error}"


def _choices(results: Results, count: int) -> tuple[object, FoldChoices]:
    return results.project.data, fold_choices(results, count)
