"""The tables of accuracy and rates, as the text report and the HTML and PDF reports share them."""

from collections.abc import Iterator

from statpr_core.analysis.roc import roc
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.performance import Performance, performances, positive_class
from statpr_core.evaluation.result_table import ResultTable, confusion_table, rates_table
from statpr_core.evaluation.results import Results
from statpr_core.maths.metrics import BINARY_RATES, RATES


def performance_tables(results: Results, tr: Translate = str) -> Iterator[ResultTable]:
    """The tables of a report, with the summaries first. A table with no title goes with the one before it."""
    scored, positive, names = performances(results), positive_class(results), results.dataset.names
    yield _accuracy_table(scored, tr)
    if positive is not None:
        yield _binary_table(scored, positive, names[positive], roc(results, positive, None).auc, tr)
    for each in scored:
        yield confusion_table(each.title, each.counted, names, tr)
        for title, metrics in each.titled:
            yield rates_table("" if metrics is each.counted else title.worded(tr), metrics, names, positive, tr)


def _accuracy_table(scored: list[Performance], tr: Translate) -> ResultTable:
    has_losses, rows, cells = scored[0].expected_loss is not None, [], []
    for each in scored:
        for title, metrics in each.titled:
            errors = f"{metrics.errors:,} / {metrics.total:,}" if metrics is each.counted else ""
            loss = [each.expected_loss if metrics is each.expected else ""] * has_losses
            rows.append(title.worded(tr))
            cells.append(
                [metrics.accuracy, metrics.baseline_accuracy, errors, metrics.balanced_accuracy, metrics.kappa, *loss]
            )
    columns = [RATES["accuracy"][0], phrase("Baseline"), phrase("Errors"), phrase("Balanced"), RATES["kappa"][0]]
    columns += [phrase("Expected loss")] * has_losses
    sentences = [
        phrase("Baseline: the accuracy of always deciding the largest class."),
        phrase("Balanced: the mean of the classes' recalls."),
    ]
    if any(each.at_priors for each in scored):
        sentences.append(phrase("At the priors: each class counts as much as its prior, whatever its number of rows."))
    return ResultTable("", rows, [*map(tr, columns)], cells, "", " ".join(map(tr, sentences)), ".4f")


def _binary_table(scored: list[Performance], positive: int, name: str, auc: float, tr: Translate) -> ResultTable:
    titled = [pair for each in scored for pair in each.titled]
    cells = [[*metrics.binary(positive).values(), auc if metrics is scored[0].counted else ""] for _, metrics in titled]
    return ResultTable(
        tr(phrase("Positive class: {name}")).format(name=name),
        [title.worded(tr) for title, _ in titled],
        [*(tr(title) for title, _ in BINARY_RATES.values()), "AUC"],
        cells,
        number_format=".4f",
    )
