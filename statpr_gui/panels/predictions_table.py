"""The Predict dock's table: a row for each new sample."""

from statpr_core.analysis.prediction import Predictions
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.working.casewise_table import POSTERIOR, RANKS, case_cells, case_columns
from statpr_gui.base.translate import tr, worded
from statpr_gui.widgets.table_view import ResultTableView


class PredictionsView(ResultTableView):
    """The table of predictions."""

    classes: tuple[str, ...] = ()

    def _share_width(self) -> None:
        """The notes, in the last column, take the spare room."""
        *widths, _ = self._wanted_widths() or [0]
        advance = self.fontMetrics().horizontalAdvance
        names = min(max(map(advance, self.classes), default=0) + 12, 3 * self._least_width)
        has_names = {tr(title) for title in (phrase("Predicted"), *RANKS)}
        widths = [
            max(width, names * (title in has_names)) for width, title in zip(widths, self._headings, strict=False)
        ]
        for index, width in enumerate([*widths, max(self.viewport().width() - sum(widths), 2 * self._least_width)]):
            self.setColumnWidth(index, width)


def figure_columns(found: Predictions, casewise: bool) -> list[tuple[str, str]]:
    """The title and the explanation of each column between the range and the note."""
    if casewise:
        return [(tr(title), tr(help)) for title, help in case_columns(found.cases)]
    return [] if found.posteriors is None else [(f"P({name})", POSTERIOR[1]) for name in found.classes]


def predictions_table(found: Predictions, rows: Ints, casewise: bool) -> ResultTable:
    ids, titles = found.samples.ids, [title for title, _ in figure_columns(found, casewise)]
    classes, reasons = (*found.classes, ""), (*map(worded, found.reasons), "")  # MISSING picks the last
    inside, outside = tr("Inside"), tr("Outside")
    cells = []
    for sample in rows.tolist():
        is_scored = found.is_scored[sample]
        where = outside if found.outside[sample] else inside if is_scored else ""
        if not is_scored:
            figures = [""] * len(titles)
        elif casewise:
            figures = case_cells(found.cases, sample, found.classes)
        else:
            figures = [] if found.posteriors is None else found.posteriors[sample].tolist()
        cells.append([classes[found.decided[sample]], where, *figures, reasons[found.reason_codes[sample]]])
    names = [(ids and ids.cell(sample)) or str(sample + 1) for sample in rows.tolist()]
    columns = [tr("Predicted"), tr("Training range"), *titles, tr("Note")]
    return ResultTable(tr("Predictions"), names, columns, cells, ids.name if ids else "", number_format=".3f")
