"""The tables of accuracy and rates."""

import math
from collections.abc import Iterator
from dataclasses import replace

from statpr_core.analysis.calibration import calibration
from statpr_core.analysis.comparison import compare
from statpr_core.analysis.permutation import permutation_test
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import repeated
from statpr_core.analysis.roc import aucs, roc
from statpr_core.base.messages import Translate, paragraph_of, phrase
from statpr_core.edits.procedure_edits import distinct
from statpr_core.evaluation.losses import threshold_of
from statpr_core.evaluation.performance import Performance, performances, positive_class
from statpr_core.evaluation.result_table import ResultTable, confusion_table, rates_table
from statpr_core.evaluation.results import Results
from statpr_core.export.comparison_table import comparison_table
from statpr_core.export.uncertainty_tables import (
    WEIGHTED,
    calibration_table,
    interval_lines,
    intervals_table,
    permutation_table,
    repeats_table,
)
from statpr_core.maths.metrics import BINARY_RATES, RATES

OPTIMISTIC = phrase("A threshold that is picked on these same rows makes their rates a little optimistic.")


def performance_tables(results: Results, tr: Translate = str) -> Iterator[ResultTable]:
    """The tables of the text report, with the summaries first. A table with no title goes with the one before it."""
    scored, positive, names = performances(results), positive_class(results), results.dataset.names
    yield replace(accuracy_table(scored, tr), title="")
    if positive is not None:
        yield binary_table(results, scored, positive, tr)
    yield from _uncertainty_tables(results, tr)
    if kept := results.project.procedures:
        yield comparison_table(compare(results, distinct([results.project.model, *kept])), 0, tr)
    for each in scored:
        yield confusion_table(each.title, each.counted, names, tr)
        for title, metrics in each.titled:
            yield rates_table("" if metrics is each.counted else title.worded(tr), metrics, names, positive, tr)


def _uncertainty_tables(results: Results, tr: Translate) -> Iterator[ResultTable]:
    rates = RateIntervals(results)
    yield intervals_table(rates, list(interval_lines(rates, tr)), tr)
    if repeats := repeated(results):
        yield repeats_table(repeats, at_priors=bool(rates.performance.at_priors), tr=tr)
    if test := permutation_test(results):
        yield permutation_table(test, tr)
    if results.family.has_posteriors:
        yield calibration_table(calibration(rates.rows, positive_class(results)), tr)


def accuracy_table(scored: list[Performance], tr: Translate, *, counts_apart: bool = False) -> ResultTable:
    """The accuracy of each set of rows.

    With `counts_apart`, the errors and the rows are two numbers, and not "3 / 150".
    """
    has_losses, rows, cells = scored[0].expected_loss is not None, [], []
    for each in scored:
        for title, metrics in each.titled:
            counts = [metrics.errors, metrics.total] if counts_apart else [f"{metrics.errors:,} / {metrics.total:,}"]
            errors = counts if metrics is each.counted else [""] * len(counts)
            loss = [each.expected_loss if metrics is each.expected else ""] * has_losses
            rows.append(title.worded(tr))
            cells.append(
                [metrics.accuracy, metrics.baseline_accuracy, *errors, metrics.balanced_accuracy, metrics.kappa, *loss]
            )
    columns = [RATES["accuracy"][0], phrase("Baseline"), phrase("Errors"), *[phrase("Rows")] * counts_apart]
    columns += [phrase("Balanced"), RATES["kappa"][0]] + [phrase("Expected loss")] * has_losses
    sentences = [
        phrase("Baseline: the accuracy of always deciding the largest class."),
        phrase("Balanced: the mean of the classes' recalls."),
    ]
    if any(each.at_priors for each in scored):
        sentences.append(WEIGHTED)
    caption = paragraph_of(map(tr, sentences))
    return ResultTable(tr(RATES["accuracy"][0]), rows, [*map(tr, columns)], cells, "", caption, ".4f")


def auc_table(results: Results, tr: Translate) -> ResultTable:
    """Each class's held-out area under the ROC curve."""
    areas = aucs(results)
    title = tr(phrase("Area under the ROC curve: {rows}")).format(rows=results.validation_title.worded(tr))
    return ResultTable(title, list(areas), ["AUC"], [[area] for area in areas.values()], number_format=".4f")


def binary_table(results: Results, scored: list[Performance], positive: int, tr: Translate) -> ResultTable:
    """The positive class's rates in each set of rows, and its AUC."""
    name, auc, caption = results.dataset.names[positive], roc(results, positive, None).auc, ""
    if results.rule.losses is not None and not math.isnan(threshold := threshold_of(results, positive)):
        caption = f"{tr(phrase('Threshold: {value:.7g}.')).format(value=threshold)} {tr(OPTIMISTIC)}"
    titled = [pair for each in scored for pair in each.titled]
    cells = [[*metrics.binary(positive).values(), auc if metrics is scored[0].counted else ""] for _, metrics in titled]
    return ResultTable(
        tr(phrase("Positive class: {name}")).format(name=name),
        [title.worded(tr) for title, _ in titled],
        [*(tr(title) for title, _ in BINARY_RATES.values()), "AUC"],
        cells,
        caption=caption,
        number_format=".4f",
    )
