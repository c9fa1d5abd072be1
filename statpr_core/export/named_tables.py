"""Every table of an analysis, by name. The workbook, the report and the Python API take theirs from here."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from statpr_core.analysis.calibration import calibration
from statpr_core.analysis.comparison import compare
from statpr_core.analysis.features.ranking import ranking, ranking_table, step_choices
from statpr_core.analysis.features.spectra import loadings, loadings_table
from statpr_core.analysis.features.stepwise_tables import History, history, history_table, is_stepwise, step_tables
from statpr_core.analysis.permutation import PermutationTest, permutation_test
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import repeat_count, repeated
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.edits.procedure_edits import distinct
from statpr_core.evaluation.losses import loss_table
from statpr_core.evaluation.performance import performances, positive_class
from statpr_core.evaluation.result_table import ResultTable, confusion_table, rates_table
from statpr_core.evaluation.results import Results
from statpr_core.export.comparison_table import comparison_table
from statpr_core.export.curve_listing import roc_listing
from statpr_core.export.listings import Listing, casewise_listing, fitted_listing, table_listing
from statpr_core.export.performance_tables import accuracy_table, auc_table, binary_table
from statpr_core.export.row_tables import misclassified_table
from statpr_core.export.uncertainty_tables import (
    calibration_table,
    interval_lines,
    intervals_table,
    permutation_table,
    repeats_table,
)
from statpr_core.working.assumptions.checks import Assumptions
from statpr_core.working.log_odds import Coefficients
from statpr_core.working.tables import TABLES, table

T = TypeVar("T")
Makers = Iterator[tuple[str, Callable[[], ResultTable]]]


class OnDemand(Mapping[str, T], Generic[T]):
    """A mapping whose values are computed when they are first asked for."""

    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        self._makers = makers
        self._made: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._made:
            checkpoint()
            self._made[name] = self._makers[name]()
        return self._made[name]

    def __contains__(self, name: object) -> bool:
        return name in self._makers

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


def named_tables(results: Results, tr: Translate = str) -> Mapping[str, Listing]:
    """Every table that applies to this analysis, at full precision. The first column of each names its rows.

    The names are the same in every language. That of a table for one class ends in a colon and the class.
    """
    tables, positive = AnalysisTables(results, tr), positive_class(results)

    def listing(name: str) -> Listing:
        return table_listing(tables[name], edited=results.project.is_edited)

    makers: dict[str, Callable[[], Listing]] = {name: partial(listing, name) for name in tables}
    if positive is not None:
        makers["roc"] = partial(roc_listing, results, positive, tr)
    makers["predictions"] = partial(fitted_listing, results, tr)
    makers["casewise"] = partial(casewise_listing, results, tr)
    return OnDemand(makers)


class AnalysisTables(OnDemand[ResultTable]):
    """The tables of `named_tables` that do not have a line for each row of the data.

    `most` is for print: it caps the features and the misclassified rows, and lets two numbers share a cell.
    """

    def __init__(self, results: Results, tr: Translate = str, most: int | None = None) -> None:
        self.results, self.tr, self.most = results, tr, most
        parts = (self._rates(), self._uncertainty(), self._features(), self._discriminant(), self._checks())
        super().__init__({name: make for part in parts for name, make in part})

    @lazy
    def rates(self) -> RateIntervals:
        return RateIntervals(self.results)

    @lazy
    def permutation(self) -> PermutationTest | None:
        return permutation_test(self.results)

    @lazy
    def assumptions(self) -> Assumptions:
        return Assumptions(self.results)

    def _rates(self) -> Makers:
        results, tr = self.results, self.tr
        scored, positive, names = performances(results), positive_class(results), results.dataset.names
        yield "classes", self._classes
        yield "accuracy", partial(accuracy_table, scored, tr, counts_apart=not self.most)
        yield "intervals", lambda: intervals_table(self.rates, list(interval_lines(self.rates, tr)), tr)
        if positive is not None:
            yield "binary", partial(binary_table, results, scored, positive, tr)
        yield "auc", partial(auc_table, results, tr)
        for prefix, each in zip(("", "training_"), scored, strict=False):
            title = tr(phrase("Confusion matrix: {rows}")).format(rows=each.title.worded(tr))
            yield f"{prefix}confusion", partial(_titled, confusion_table(each.title, each.counted, names, tr), title)
            for suffix, (rows, metrics) in zip(("", "_at_priors"), each.titled, strict=False):
                title = tr(phrase("Rates of each class: {rows}")).format(rows=rows.worded(tr))
                yield f"{prefix}rates{suffix}", partial(rates_table, title, metrics, names, positive, tr)
        yield "misclassified", partial(misclassified_table, results, tr, self.most)
        if results.rule.losses is not None:
            yield "losses", partial(loss_table, results, tr)

    def _classes(self) -> ResultTable:
        results, tr = self.results, self.tr
        counts = [own.stop - own.start for own in results.dataset.rows.slices]
        cells = list(zip(counts, map(int, results.sample.counts), results.priors.tolist(), strict=True))
        columns = [tr(phrase("Rows")), tr(phrase("Training rows")), tr(phrase("Prior"))]
        return ResultTable(tr(phrase("Classes")), results.dataset.names, columns, cells, number_format=".3f")

    def _uncertainty(self) -> Makers:
        results, tr, project = self.results, self.tr, self.results.project
        if repeat_count(results) > 1:
            yield "repeats", self._repeats
        if project.validation.permutations:
            yield "permutation", self._permutation
        if results.family.has_posteriors:
            yield "calibration", lambda: calibration_table(calibration(self.rates.rows, positive_class(results)), tr)
        if project.procedures:
            compared = distinct([project.model, *project.procedures])
            yield "comparison", lambda: comparison_table(compare(results, compared), 0, tr, bounds_apart=not self.most)

    def _repeats(self) -> ResultTable:
        repeats = repeated(self.results)
        assert repeats is not None
        return repeats_table(repeats, at_priors=bool(self.rates.performance.at_priors), tr=self.tr)

    def _permutation(self) -> ResultTable:
        assert self.permutation is not None
        return permutation_table(self.permutation, self.tr)

    @lazy
    def _history(self) -> History:
        return history(self.results)

    def _features(self) -> Makers:
        results, tr = self.results, self.tr
        yield "ranking", self._ranking
        if is_stepwise(results):
            yield "stepwise", lambda: history_table(self._history, tr).result_table
            yield "stepwise_in", partial(self._after_last_step, 0)
            yield "stepwise_out", partial(self._after_last_step, 1)
        if components := loadings(results):
            yield "loadings", lambda: loadings_table(components, tr).taken(slice(self.most)).result_table
        if odds := Coefficients.of(results):
            for index, k in enumerate(odds.odds.classes[1:].tolist()):
                yield f"log_odds:{odds.inputs.classes[k]}", partial(odds.table, index, tr, self.most)

    def _ranking(self) -> ResultTable:
        choices = step_choices(self.results)
        most = self.most and max(self.most, min(len(choices.kept or ()), 100) if choices else 0)
        return ranking_table(ranking(self.results, most), choices, self.tr).result_table

    def _after_last_step(self, side: int) -> ResultTable:
        return step_tables(self._history, len(self._history.moves), self.tr)[side].result_table

    def _discriminant(self) -> Makers:
        for key, kind in TABLES.items():
            names = [f"{key}:{name}" for name in self.results.dataset.names] if kind.per_class else [key]
            for k, name in enumerate(names):
                yield name, partial(table, self.results, key, self.tr, group=k, most=self.most)

    def _checks(self) -> Makers:
        yield "mardia", lambda: self.assumptions.normality.tables(self.tr)[0]
        yield "box_m_of_inputs", lambda: self.assumptions.covariances.tables(self.tr)[0]
        yield "spreads", lambda: self.assumptions.covariances.tables(self.tr)[1]
        yield "outliers", lambda: self.assumptions.outliers.tables(self.tr)[0]


def _titled(result: ResultTable, title: str) -> ResultTable:
    return replace(result, title=title)
