"""Every row of a project by position, as it is on show: its cells, its class, its use and its prediction."""

from dataclasses import dataclass

import numpy as np

from statpr_core.analysis.frequency_table import FrequencyTable
from statpr_core.analysis.scored_rows import mistakes, scored_rows
from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.dataset.as_table import tabulated
from statpr_core.edits import data_edits
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.project import ClassSpec
from statpr_core.state.table import (
    MISSING,
    Column,
    NumberColumn,
    Table,
    TextColumn,
    copy_of_column,
    natural_order,
    stacked_column,
)

USES = (
    phrase("Excluded"),
    phrase("Missing value"),
    phrase("Class not in use"),
    phrase("Not in use"),
    phrase("Training"),
    phrase("Held out"),
)
EXCLUDED, INCOMPLETE, CLASS_ASIDE, UNUSED, TRAINS, HELD_OUT, FIRST_FOLD = range(7)
MOST_NATURAL = 10_000  # distinct texts; Python's sort of more would hold up every other thread

Field = tuple[str, str]  # ("cell", a column), ("posterior" or "exact", a class's key), or another kind with ""


def rows_in_cell(results: Results, actual: int, predicted: int, held_out: bool) -> Ints:
    """The sorted positions of the rows that one cell of a confusion matrix counts."""
    rows, decided = results.dataset.rows, results.held_out_decided if held_out else results.decided
    return np.unique(rows.positions[(rows.labels == actual) & (decided == predicted) & scored_rows(rows, held_out)])


class RowListing:
    """A project's rows by position, in use or not, with the drags applied."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.project = data_edits.with_poses_applied(tabulated(results.project))
        self.data = data_edits.loaded(self.project)
        self.features = frozenset(self.data.roles.features)
        self.needed = self.features | {self.data.roles.counts}  # the columns in which a gap matters
        self.tables = self.data.tables
        self.classes = np.concatenate([self._classes_in(table) for table in self.tables])  # −1 for none
        self.uses = self._uses()

    def __len__(self) -> int:
        return len(self.classes)

    @lazy
    def classes_with_rows(self) -> list[ClassSpec]:
        """The classes that are in use and have rows."""
        sizes = np.bincount(self.classes + 1, minlength=len(self.project.classes) + 1)[1:]
        return [spec for spec, size in zip(self.project.classes, sizes, strict=True) if spec.included and size]

    def _classes_in(self, table: Table) -> Ints:
        label, index = self.data.roles.label, {spec.key: k for k, spec in enumerate(self.project.classes)}
        if label not in table.by_name:
            return np.full(len(table), 0 if label is None else MISSING, np.int8)
        column = table[label].as_text
        return np.array([*(index.get(level, MISSING) for level in column.levels), MISSING], np.int8)[column.values]

    def _uses(self) -> Ints:
        aside = np.array([*(not spec.included for spec in self.project.classes), False])
        uses = np.where(aside[self.classes], CLASS_ASIDE, INCOMPLETE).astype(np.int16)
        uses[len(self.data.table) :] = UNUSED
        if isinstance(counts := self.data.table.by_name.get(self.data.roles.counts or ""), NumberColumn):
            uses[np.flatnonzero(counts.values == 0)] = UNUSED
        uses[np.fromiter(self.data.excluded, int)] = EXCLUDED
        try:
            rows = self.results.dataset.rows
        except Problem as problem:
            is_for_gaps = problem.code in ("no-rows", "one-complete-class")
            return uses if is_for_gaps else np.where(uses == INCOMPLETE, UNUSED, uses)
        uses[rows.positions] = rows.parts.astype(np.int16) + (FIRST_FOLD if rows.splitter.has_folds else TRAINS)
        return uses

    def use_text(self, position: int, translate: Translate = str) -> str:
        use = int(self.uses[position])
        if use >= TRAINS and self.data.roles.counts is not None:
            return translate(phrase("In use"))  # its rows may lie in several parts
        if use < FIRST_FOLD:
            return translate(USES[use])
        return translate(phrase("Fold {number}")).format(number=use - FIRST_FOLD + 1)

    def _place(self, position: int) -> tuple[Table, int]:
        own = len(self.data.table)
        return (self.tables[0], position) if position < own else (self.tables[1], position - own)

    def cell(self, position: int, name: str | None) -> float | str:
        """One cell's value, or empty text where there is none."""
        table, row = self._place(position)
        column = table.by_name.get(name or "")
        if isinstance(column, NumberColumn) and not np.isnan(column.values[row]):
            return float(column.values[row])
        return column.cell(row) if column else ""

    def class_name(self, position: int) -> str:
        k = self.classes[position]
        return self.project.classes[k].name if k >= 0 else str(self.cell(position, self.data.roles.label))

    def point(self, position: int) -> Floats | None:
        """The row's features, if it has them all."""
        table, row = self._place(position)
        cells = Table(table.name, tuple(copy_of_column(table[name], slice(row, row + 1)) for name in self.features))
        point = self.data.encoding.rows(cells)[0] if self.features else None
        is_unseen = point is not None and any(each.is_unseen(point) for each in self.data.encoding.categories)
        return None if point is None or is_unseen or np.isnan(point).any() else point

    def sort_keys(self, field: Field) -> Floats:
        """A number for each row, to sort a field by; NaN where there is no value."""
        kind, name = field
        if kind == "cell":
            return _ranks(stacked_column(name, self.tables))
        return self.uses.astype(float) if kind == "use" else np.where(self.classes < 0, np.nan, self.classes)


@dataclass(frozen=True, eq=False)
class RowPredictions:
    """The decisions and scores of the rows that one of the two confusion matrices counts."""

    keys: tuple[str, ...]
    columns: Ints  # for each position, its column of `scores`; −1 if it is not scored
    scores: Floats
    decided: Ints  # K for a rejected row
    wrong: Mask  # by position
    frequencies: FrequencyTable | None

    @staticmethod
    def of(listing: RowListing, held_out: bool) -> "RowPredictions":
        results, rows = listing.results, listing.results.dataset.rows
        scores = results.held_out_scores if held_out else results.scores
        decided = results.held_out_decided if held_out else results.decided
        scored = np.flatnonzero(scored_rows(rows, held_out))
        columns, wrong = np.full(len(listing), -1), np.zeros(len(listing), bool)
        columns[rows.positions[scored]] = scored
        wrong[rows.positions[scored]] = mistakes(rows, decided)[scored]
        return RowPredictions(rows.keys, columns, scores, decided, wrong, FrequencyTable.of(results))

    def exact_posterior(self, position: int, key: str) -> float | None:
        """A row's posterior in the frequency table itself; None for other data."""
        if self.frequencies is None or key not in self.keys:
            return None
        chance = float(self.frequencies.posteriors(int(self.frequencies.cell_of[position]))[self.keys.index(key)])
        return None if np.isnan(chance) else chance

    def posterior(self, position: int, key: str) -> float | None:
        if self.columns[position] < 0 or key not in self.keys:
            return None
        return float(posteriors(self.scores[:, self.columns[position]])[self.keys.index(key)])

    def sort_keys(self, field: Field) -> Floats:
        kind, key = field
        if kind == "exact" and self.frequencies and key in self.keys:
            return self.frequencies.posteriors(self.frequencies.cell_of)[:, self.keys.index(key)]
        values = self.decided.astype(float) if kind == "predicted" else np.full(len(self.decided), np.nan)
        if kind == "posterior" and key in self.keys:
            for part in chunks(len(values), len(self.keys)):
                values[part] = posteriors(self.scores[:, part])[self.keys.index(key)]
        return np.where(self.columns < 0, np.nan, values[self.columns])


def sorted_by(positions: Ints, keys: Floats, descending: bool) -> Ints:
    """Sort positions by their keys. Ties keep the table's order, and rows with no value come last either way."""
    return positions[np.argsort(-keys[positions] if descending else keys[positions], kind="stable")]


def _ranks(column: Column) -> Floats:
    if not isinstance(column, TextColumn):
        return column.values
    levels, ranks = column.levels, np.full(len(column.levels) + 1, np.nan)
    if len(levels) <= MOST_NATURAL:
        index = {level: n for n, level in enumerate(levels)}
        order = np.array([index[level] for level in natural_order(levels)], int)
    else:
        order = _order_of_many(levels)
    ranks[order] = np.arange(len(levels))
    return ranks[column.values]


def _order_of_many(texts: tuple[str, ...], longest: int = 40) -> Ints:
    """By the text before any final number, then by that number, so that S2 still comes before S10."""
    stems, numbers = [], []
    for part in chunks(len(texts), cells=MOST_NATURAL):
        checkpoint(part.start / len(texts))
        heads = [text.rstrip("0123456789") for text in texts[part]]
        stems.append(np.array([head[:longest] for head in heads]))
        numbers.append(
            np.array([float(text[len(head) :] or -1) for text, head in zip(texts[part], heads, strict=True)])
        )
    order = np.argsort(np.concatenate(numbers), kind="stable")
    return order[np.argsort(np.concatenate(stems)[order], kind="stable")]
