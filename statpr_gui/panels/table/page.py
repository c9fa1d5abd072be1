"""What the table shows: its rows scored, filtered and sorted, and their text. It needs no widget."""

from dataclasses import dataclass, replace

import numpy as np

from statpr_core.analysis.row_predictions import TRAINS, Field, RowListing, RowPredictions, sorted_by
from statpr_core.base.arrays import Ints
from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.result_table import ResultTable, cell_text
from statpr_core.maths.splitters import TRAINING
from statpr_core.state.project import ClassSpec
from statpr_core.state.table import number_text
from statpr_core.working.copying import tab_separated
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.marks import NO_ROWS

CLASS, USE, PREDICTED = ("class", ""), ("use", ""), ("predicted", "")
SCORED = ("predicted", "posterior", "exact")  # the kinds of field that wait for the verdicts
Sort = tuple[Field, bool]  # and whether it descends


@dataclass(frozen=True, eq=False)
class RowsPage:
    """A listing's rows in the order on show, and their text. Any thread may read it."""

    listing: RowListing
    order: Ints
    verdicts: RowPredictions | None
    scored: str  # which rows the verdicts are for, in words
    has_new_row: bool

    def fields(self) -> list[Field]:
        data = self.listing.data
        others = (name for name in data.table.by_name if name not in self.listing.features and name != data.roles.label)
        counts = [] if data.roles.counts is None else [data.roles.counts]
        cells = [("cell", name) for name in dict.fromkeys((*data.roles.features, *counts, *others))]
        present = self.listing.classes_with_rows if counts else self.listing.project.included
        classes = present if self.listing.results.family.has_posteriors else []
        verdict = [PREDICTED, *(("posterior", spec.key) for spec in classes)]
        exact = [("exact", spec.key) for spec in present if counts]
        # What is typed from nothing comes first, in the order of typing, and so do the cells of a frequency table.
        if data.from_nothing or counts:
            return [*cells, CLASS, *exact, USE, *verdict]
        return [CLASS, USE, *verdict, *cells]

    def heading(self, field: Field) -> str:
        kind, name = field
        if kind == "posterior":
            return f"P({self.listing.project.class_of(name).name})"
        if kind == "exact":
            return tr("Exact P({name})").format(name=self.listing.project.class_of(name).name)
        return {"class": tr("Class"), "use": tr("Use"), "predicted": tr("Predicted")}.get(kind, name)

    def help(self, field: Field) -> str:
        return {
            "class": tr("The actual class. Type another name to relabel the row, or to make a new class."),
            "use": tr("The row's part in the validation, or why it is left out."),
            "predicted": tr("The full model's decision: {rows}").format(rows=self.scored),
            "exact": tr("P(k | x) from the counts of this cell and the priors, with no model"),
            "posterior": tr("P(k | x) = P(k) p(x | k) / Σ P(j) p(x | j): {rows}").format(rows=self.scored),
        }.get(*field)

    def spec(self, position: int, field: Field) -> ClassSpec | None:
        """The class that a cell names."""
        if field == CLASS and self.listing.classes[position] >= 0:
            return self.listing.project.classes[self.listing.classes[position]]
        if field == PREDICTED and (verdicts := self.verdicts) and (column := verdicts.columns[position]) >= 0:
            key = (*verdicts.keys, None)[verdicts.decided[column]]
            return next((spec for spec in self.listing.project.classes if spec.key == key), None)
        return None

    def text(self, position: int, field: Field, *, exact: bool = False) -> str:
        (kind, name), listing, verdicts = field, self.listing, self.verdicts
        if kind == "cell":
            cell = listing.cell(position, name)
            return cell if isinstance(cell, str) else number_text(cell) if exact else cell_text(cell, ".6g")
        if kind in ("class", "use"):
            return listing.class_name(position) if kind == "class" else listing.use_text(position, tr)
        if not verdicts or (kind != "exact" and verdicts.columns[position] < 0):
            return ""
        if kind == "predicted":
            return spec.name if (spec := self.spec(position, field)) else tr("Rejected")
        chance = (verdicts.exact_posterior if kind == "exact" else verdicts.posterior)(position, name)
        return "" if chance is None else format(chance, ".15g" if exact else ".3f")

    def name(self, position: int) -> str:
        return row_name(self.listing.project, position, tr)


def with_predictions(page: RowsPage, held_out: bool) -> tuple[RowsPage, Problem | None]:
    """The page with its predictions; without them if there is no model, as the cells are still worth showing."""
    try:
        verdicts = RowPredictions.of(page.listing, held_out)
    except Problem as problem:
        return page, problem
    scored = worded(page.listing.results.validation_title if held_out else TRAINING)
    return replace(page, verdicts=verdicts, scored=scored), None


def arranged(page: RowsPage, kept: str, sort: Sort | None, selection: Ints) -> RowsPage:
    """The page with its rows filtered and sorted."""
    listing, verdicts = page.listing, page.verdicts
    if kept == "wrong":
        order = np.flatnonzero(verdicts.wrong) if verdicts else NO_ROWS
    elif kept == "left-out":
        order = np.flatnonzero(listing.uses < TRAINS)
    else:
        order = selection[selection < len(listing)] if kept == "selected" else np.arange(len(listing))
    if sort and sort[0] in page.fields():
        source = verdicts if sort[0][0] in SCORED else listing
        order = order if source is None else sorted_by(order, source.sort_keys(sort[0]), sort[1])
    return replace(page, order=order)


def as_text(page: RowsPage, order: Ints) -> str:
    """Some of a page's rows as tab-separated text."""
    fields, cells = page.fields(), []
    for done, position in enumerate(order.tolist()):
        checkpoint(done / len(order))
        cells.append([page.text(position, field, exact=True) for field in fields])
    names = [page.name(position) for position in order.tolist()]
    return tab_separated(ResultTable(tr("Table"), names, [*map(page.heading, fields)], cells, tr("Row")), tr)
