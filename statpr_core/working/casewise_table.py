"""The casewise statistics as a table to be read."""

from typing import Any

import numpy as np

from statpr_core.analysis.casewise import ATYPICAL, Cases, metric_note, own_cases
from statpr_core.analysis.scored_rows import in_table_order
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Note, Translate, captioned, phrase
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.result_table import Formatted, ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.table import MISSING

FILTERS = {"all": phrase("All rows"), "wrong": phrase("Not likeliest in their class"), "atypical": phrase("Atypical")}

RANKS = (phrase("Likeliest"), phrase("Second"))
POSTERIOR = (phrase("Posterior"), "P(k | x) = P_k p(x | k) / Σ_j P_j p(x | j)")
_FIGURES = (
    ("D²", phrase("The squared Mahalanobis distance from the class's mean, after the steps: (x − μ)ᵀ Σ⁻¹ (x − μ).")),
    (
        phrase("Typicality"),
        phrase("The chance that a member of the class lies at least this far out. Under 0.01, the row fits it badly."),
    ),
)


def case_columns(cases: Cases) -> list[tuple[str, str]]:
    """The title and the explanation of each column that `case_cells` gives, as phrases."""
    helps = (phrase("The class with the highest score."), phrase("The class with the next highest score."))
    figures = _FIGURES if cases.posteriors is None else (POSTERIOR, *_FIGURES)
    return [column for first in zip(RANKS, helps, strict=True) for column in (first, *figures)]


def case_cells(cases: Cases, row: int, names: tuple[str, ...]) -> list[Any]:
    """The cells of a row that has scores."""
    cells: list[Any] = []
    for rank, k in enumerate(cases.classes[:, row].tolist()):
        posterior = [] if cases.posteriors is None else [cases.posteriors[rank, row]]
        cells += [names[k], *posterior, Formatted(cases.squared[rank, row], ".4g"), cases.typicality[rank, row]]
    return cells


class CasewiseTable:
    """The casewise statistics of a project's own rows, of which a few at a time are put into a table."""

    def __init__(self, results: Results, *, held_out: bool) -> None:
        self.results, self.rows = results, results.dataset.rows
        self.is_held_out = held_out and self.rows.splitter.holds_out
        self.cases = own_cases(results, held_out=held_out)
        self._metric = metric_note(results)
        self.filtered = self._filtered()
        self.columns = [
            (phrase("Actual"), phrase("The class that the data gives the row.")),
            *case_columns(self.cases),
        ]

    def _filtered(self) -> dict[str, Ints]:
        """For each of FILTERS, its rows in the table's order. One that a count repeats comes once."""
        order = in_table_order(self.rows, np.flatnonzero(self.cases.classes[0] != MISSING))
        is_wrong, is_atypical = self.cases.classes[0] != self.rows.labels, self.cases.typicality[0] < ATYPICAL
        return {"all": order, "wrong": order[is_wrong[order]], "atypical": order[is_atypical[order]]}

    def table(self, rows: Ints, translate: Translate = str) -> ResultTable:
        names, project = self.results.dataset.names, self.results.project
        cells = [[names[self.rows.labels[row]], *case_cells(self.cases, row, names)] for row in rows.tolist()]
        if self.is_held_out:
            source = Note("cases-held-out", "Each row's figures come from a model that was learnt without it.")
        else:
            source = Note("cases-training", "The model has learnt from these rows, so the posteriors flatter it.")
        reading = Note("read-cases", "A low typicality means that a row is unlike even its likeliest class.")
        return ResultTable(
            translate(phrase("Casewise statistics")),
            [row_name(project, position, translate) for position in self.rows.positions[rows].tolist()],
            [translate(title) for title, _ in self.columns],
            cells,
            caption=captioned([source, self._metric, reading], translate),
            number_format=".3f",
        )
