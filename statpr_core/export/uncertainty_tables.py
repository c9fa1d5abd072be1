"""The tables of how sure the held-out figures are, as the window and the reports share them."""

from collections.abc import Iterator
from typing import NamedTuple

from statpr_core.analysis.calibration import Calibration
from statpr_core.analysis.permutation import PermutationTest
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.repeats import Repeats
from statpr_core.base.messages import Translate, paragraph_of, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.performance import at_the_priors, positive_class
from statpr_core.evaluation.result_table import Formatted, ResultTable, cell_text
from statpr_core.maths.intervals import IntervalEstimate
from statpr_core.maths.metrics import BINARY_RATES, LIKELIHOOD_RATIOS, RATES

BALANCED = phrase("Balanced accuracy")
BOUNDS = (phrase("Lower 95%"), phrase("Upper 95%"))
WEIGHTED = phrase("At the priors: each class counts as much as its prior, whatever its number of rows.")
_WILSON = phrase("Wilson's interval")


class Line(NamedTuple):
    """A row of the table of intervals, in the reader's language."""

    title: str
    figure: IntervalEstimate
    help: str
    number_format: str = ".3f"


def interval_lines(rates: RateIntervals, tr: Translate = str) -> Iterator[Line]:
    """The accuracy, and then the positive class's rates, or without one each class's recall and AUC."""
    k, names, wilson = positive_class(rates.results), rates.results.dataset.names, tr(_WILSON)
    area = tr(phrase("The area under the ROC curve: the chance that a positive row outscores another row"))
    area += "\n" + tr(phrase("DeLong's interval"))
    yield Line(tr(RATES["accuracy"][0]), rates.accuracy, f"{RATES['accuracy'][1]}\n{wilson}")
    mean = tr(phrase("Balanced: the mean of the classes' recalls."))
    yield Line(tr(BALANCED), rates.balanced_accuracy, f"{mean}\n{wilson}")
    ratios = tr(phrase("An interval from the Wilson intervals of the sensitivity and the specificity"))
    if k is None:
        title, formula = RATES["recall"]
        for own, name in enumerate(names):
            checkpoint()
            yield Line(f"{tr(title)}: {name}", rates.binary(own)["sensitivity"], f"{formula}\n{wilson}")
        for own, name in enumerate(names):
            checkpoint()
            yield Line(f"AUC: {name}", rates.auc(own), area)
    else:
        for key, figure in rates.binary(k).items():
            title, formula = (BINARY_RATES | LIKELIHOOD_RATIOS)[key]
            method, number_format = (wilson, ".3f") if key in BINARY_RATES else (ratios, ".4g")
            yield Line(tr(title), figure, f"{formula}\n{method}", number_format)
        yield Line("AUC", rates.auc(k), area)
    if rates.performance.at_priors:
        weighted = {"accuracy": rates.expected_accuracy} | ({} if k is None else rates.predictive_at_priors(k))
        for key, figure in weighted.items():
            title = at_the_priors(tr((RATES | BINARY_RATES)[key][0])).worded(tr)
            yield Line(title, figure, f"{tr(WEIGHTED)}\n{wilson if key == 'accuracy' else ratios}")


def intervals_table(rates: RateIntervals, lines: list[Line], tr: Translate = str) -> ResultTable:
    """The table of `interval_lines`, with a caption on what the intervals count."""
    results, rows = rates.results, rates.rows
    counted = phrase("The intervals count {rows:,} rows.")
    if rows.n_groups is not None:
        counted = phrase("The intervals count {groups:,} groups, not {rows:,} rows.")
    sentences = [tr(counted).format(rows=int(rows.sizes.sum()), groups=rows.n_groups)]
    if not results.dataset.rows.splitter.holds_out:
        sentences.append(tr(phrase("These rows trained the model, so every figure is optimistic.")))
    if rates.performance.at_priors:
        sentences.append(tr(phrase("A line that does not say “at the priors” is of the rows as they are mixed here.")))
    title = tr(phrase("Intervals: {rows}")).format(rows=results.validation_title.worded(tr))
    columns = [tr(each) for each in (phrase("Estimate"), *BOUNDS)]
    cells = [[Formatted(each, line.number_format) for each in line.figure] for line in lines]
    return ResultTable(title, [line.title for line in lines], columns, cells, "", paragraph_of(sentences), ".3f")


def repeats_table(repeats: Repeats, *, at_priors: bool, tr: Translate = str) -> ResultTable:
    """The mean and spread of each figure over the repeats of a k-fold validation."""
    accuracy = tr(phrase("Accuracy at the priors") if at_priors else RATES["accuracy"][0])
    cells = [[each.mean(), each.std(ddof=1), each.min(), each.max()] for each in repeats.figures.values()]
    caption = phrase("The spread comes from the folds alone. The rows are the same, so the intervals do not narrow.")
    return ResultTable(
        tr(phrase("Over {count} repeats")).format(count=len(repeats.folds)),
        [accuracy, tr(BALANCED), "AUC"],
        [tr(each) for each in (phrase("Mean"), phrase("SD"), phrase("Least"), phrase("Most"))],
        cells,
        "",
        tr(caption),
        ".3f",
    )


def permutation_table(test: PermutationTest, tr: Translate = str) -> ResultTable:
    """The accuracy with the true labels and with shuffled ones, and the p value."""
    columns = (phrase("True labels"), phrase("Mean of shuffles"), phrase("Shuffles"), phrase("As good"), "p")
    cells = [[test.observed, test.shuffled.mean(), len(test.shuffled), test.as_good, test.p]]
    caption = phrase(
        "p = (1 + shuffles that score at least as well) / (1 + shuffles). Each shuffle learns every step again, "
        "and each row gets its likeliest class."
    )
    return ResultTable(
        tr(phrase("Permutation test")), [tr(RATES["accuracy"][0])], [*map(tr, columns)], cells, "", tr(caption)
    )


def calibration_table(found: Calibration, tr: Translate = str) -> ResultTable:
    """For each bin of posteriors: its rows, their mean posterior, and the share that came true."""
    columns = (phrase("Rows"), phrase("Mean posterior"), phrase("Observed share"), *BOUNDS)
    cells = [[n, mean, *seen] for n, mean, seen in zip(found.counts, found.predicted, found.observed, strict=True)]
    rows = [f"{low:.1f}–{high:.1f}" for low, high in found.edges]
    corner = phrase("Largest posterior") if found.positive is None else phrase("Posterior")
    return ResultTable(
        tr(phrase("Calibration")), rows, [*map(tr, columns)], cells, tr(corner), brier_text(found, tr), ".3f"
    )


def brier_text(found: Calibration, tr: Translate = str) -> str:
    return tr(phrase("Brier score {value}")).format(value=cell_text(found.brier, ".3f", tr))
