"""The tables that have a line for each sample: the misclassified rows, and the new samples' predictions."""

import numpy as np

from statpr_core.analysis.prediction import Predictions
from statpr_core.base.messages import Translate, paragraph_of, phrase
from statpr_core.base.progress import checked
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.table import MISSING


def misclassified_table(results: Results, tr: Translate = str, most: int | None = None) -> ResultTable:
    """The held-out rows that the confusion matrix counts as errors, the least likely in their own class first."""
    rows, names = HeldOutRows(results), texts(results.dataset.names)
    wrong = np.flatnonzero((rows.decided != rows.labels) & (rows.decided < len(names)))
    sentences = [tr(phrase("Errors: {count:,} of {rows:,}.")).format(count=len(wrong), rows=results.held_out.total)]
    positions = results.dataset.rows.positions[rows.places]
    # A row that a count repeats comes once for each class that it was taken for.
    wrong = wrong[np.unique(positions[wrong] * len(names) + rows.decided[wrong], return_index=True)[1]]
    actual, decided = rows.labels[wrong], rows.decided[wrong]
    series = [Series(tr(phrase("Actual")), names[actual]), Series(tr(phrase("Predicted")), names[decided])]
    order = np.arange(len(wrong))
    if results.family.has_posteriors and len(wrong):
        own, other = posteriors(rows.scores[:, wrong])[[actual, decided], order]
        series += [
            Series(tr(phrase("P(actual)")), own, "", ".3f"),
            Series(tr(phrase("P(predicted)")), other, "", ".3f"),
        ]
        order = own.argsort(kind="stable")
        sentences.append(
            tr(phrase("P is the posterior probability. The rows least likely in their own class come first."))
        )
    if most is not None and len(order) > most:
        sentences.append(tr(phrase("The first {n:,} are listed.")).format(n=most))
    shown = order[:most]
    return ColumnTable(
        tr(phrase("Misclassified rows: {rows}")).format(rows=results.validation_title.worded(tr)),
        texts([row_name(results.project, position, tr) for position in checked(positions[wrong[shown]].tolist())]),
        [Series(each.title, each.values[shown], "", each.number_format) for each in series],
        tr(phrase("Row")),
        paragraph_of(sentences),
    ).result_table


def predicted_counts_table(found: Predictions, tr: Translate = str) -> ResultTable:
    """How many new samples each class got, and how many of those lie outside the training range."""
    names = [*found.classes, tr(phrase("No class"))]
    decided = np.where(found.decided == MISSING, len(found.classes), found.decided)
    counts = [np.bincount(each, minlength=len(names)) for each in (decided, decided[found.outside])]
    caption = phrase("The model was learnt from all the training rows. Outside their range, it extrapolates.")
    return ResultTable(
        tr(phrase("Predicted classes")),
        names,
        [tr(phrase("Rows")), tr(phrase("Outside"))],
        np.column_stack(counts).tolist(),
        caption=tr(caption),
    )


def new_samples_table(found: Predictions, tr: Translate, most: int) -> ResultTable:
    """The first new samples. A note is a mark in the table, and is spelt out in the caption."""
    ids, shown = found.samples.ids, range(min(most, len(found.decided)))
    classes, cells = (*found.classes, "–"), []  # MISSING picks the last
    marks: dict[int, str] = {}
    for row in shown:
        code, k = int(found.reason_codes[row]), found.decided[row]
        mark = "" if code == MISSING else marks.setdefault(code, f"*{len(marks) + 1}")
        where = tr(phrase("Outside")) if found.outside[row] else tr(phrase("Inside")) * bool(found.is_scored[row])
        posterior = [] if found.posteriors is None else ["" if k == MISSING else found.posteriors[row, k]]
        cells.append([classes[k], *posterior, where, mark])
    columns = [phrase("Predicted"), *[phrase("Posterior")] * (found.posteriors is not None), phrase("Training range")]
    sentences = [f"{mark} {found.reasons[code].worded(tr)}" for code, mark in marks.items()]
    if len(found.decided) > most:
        sentences.append(tr(phrase("The first {n:,} are listed.")).format(n=most))
    return ResultTable(
        found.samples.name,
        [(ids and ids.cell(row)) or str(row + 1) for row in shown],
        [*map(tr, columns), *[tr(phrase("Note"))] * bool(marks)],
        cells,
        ids.name if ids else tr(phrase("Row")),
        paragraph_of([*sentences, *(note.worded(tr) for note in found.samples.notes)]),
        ".3f",
    )
