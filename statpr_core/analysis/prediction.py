"""Classifying new samples. Every row gets a class, or the reason why it has none."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from statpr_core.analysis.casewise import CaseMeasurer, Cases
from statpr_core.analysis.model_inputs import columns_needed
from statpr_core.analysis.novelty import outside
from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.limits import LARGEST
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.progress import checkpoint, stage
from statpr_core.dataset.as_table import tabulated
from statpr_core.edits import data_edits, setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.formats import Layout, LoadedTable, ReadOptions, read_matching
from statpr_core.formats.reader import DEFAULTS
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.select import SELECTION
from statpr_core.state.project import Project
from statpr_core.state.table import MISSING, Column, NumberColumn, Table

BLOCK_ROWS = 20_000
REJECTED = Note("rejected", "Rejected: no class is probable enough.")
UNSCORABLE = Note("unscorable", "No class of this model can give these values.")


@dataclass(frozen=True, eq=False)
class Samples:
    """New rows, in file order, with the training features' columns."""

    name: str
    values: Floats  # N × d; as the training data's `Encoding` gives them, with NaN in the gaps
    ids: Column | None = None
    notes: tuple[Note, ...] = ()
    layout: Layout = field(default_factory=Layout)


@dataclass(frozen=True, eq=False)
class Predictions:
    """The class of each new sample, with its posteriors, or the reason why it has none."""

    samples: Samples
    classes: tuple[str, ...]
    decided: Ints  # an index into `classes`, or MISSING
    is_scored: Mask
    posteriors: Floats | None  # N × K, with NaN where the row could not be scored; None if the model gives none
    outside: Mask  # of the range of applicability
    reason_codes: Ints  # an index into `reasons`, or MISSING where there is nothing to say
    reasons: tuple[Note, ...]
    edited: bool  # the training data
    cases: Cases


def trained_on_all(project: Project) -> Results:
    """The project's results with nothing held out, so that new samples are judged by every training row."""
    return Results(setting_edits.with_validation(project, method="train"))


def predict_file(project: Project, path: str | Path, options: ReadOptions = DEFAULTS) -> Predictions:
    with stage(0, 2):
        samples = read_samples(project, path, options)
    with stage(1, 2):
        return predict(trained_on_all(project), samples)


def read_samples(project: Project, path: str | Path, options: ReadOptions = DEFAULTS) -> Samples:
    """Read new samples from a file. Columns are matched by name, and one that the model needs and misses is named."""
    data = data_edits.loaded(tabulated(project))

    def read(features: tuple[str, ...]) -> LoadedTable:
        roles = replace(data.roles, features=features)
        return read_matching(path, roles, data.table, replace(options, text_as_missing=True, every_row=True))

    try:
        reading = read(data.roles.features)
    except Problem as problem:
        if problem.code != "missing-features" or (needed := needed_by(project)) == data.roles.features:
            raise
        # All that the file has is kept, since the model may yet change.
        present = read(needed).table.by_name
        reading = read(tuple(name for name in data.roles.features if name in present))
    table = reading.table
    values = data.encoding.rows(table)
    return Samples(table.name, values, _ids(reading, data.table), table.notes, reading.layout)


def needed_by(project: Project) -> tuple[str, ...]:
    """The columns that new samples must have. With a selection step, it takes a fit to know."""
    encoding = project.data.encoding
    if not SELECTION.is_on(project.model):
        return encoding.columns
    return columns_needed(trained_on_all(project).procedure, encoding)


def _ids(reading: LoadedTable, training: Table) -> Column | None:
    """The training data's ID column, or else the first spare column that tells the rows apart."""
    table, roles = reading.table, reading.roles
    if roles.row_id is not None:
        return table[roles.row_id]
    taken = {roles.label, roles.counts, *roles.features}
    for column in table.columns:
        if column.name in taken:
            continue
        known = column.values[~column.missing]
        is_measured = isinstance(column, NumberColumn) and (column.name in training.by_name or (known % 1).any())
        if not is_measured and 2 * len(known) > len(table) and 2 * len(np.unique(known)) > len(known):
            return column
    return None


def predict(results: Results, samples: Samples) -> Predictions:
    """Classify new samples by the model on show in `results`."""
    names, count = results.dataset.names, len(samples.values)
    decided, codes = np.full(count, MISSING, np.int32), np.full(count, MISSING, np.int32)
    probabilities, far = np.full((count, len(names)), np.nan), np.zeros(count, bool)
    reasons = _Reasons(results.project.data.encoding.sources)
    cases = Cases.blank(count, has_posteriors=results.family.has_posteriors)
    measurer = CaseMeasurer(results.procedure, results.sample)
    parts = list(chunks(count, cells=min(BLOCK_ROWS, 2_000_000 // samples.values.shape[1])))
    for index, part in enumerate(parts):
        with stage(index, len(parts)):
            rows, usable = _usable(results, samples.values[part], codes[part], reasons)
            scores = _scores(results, rows)
            far[part][usable] = outside(results, rows)
            scored = np.isfinite(scores.max(axis=0))
            codes[part][usable[~scored]] = reasons.code(UNSCORABLE)
            usable, scores = usable[scored], scores[:, scored]
            if len(usable):
                probabilities[part][usable] = posteriors(scores).T
                cases.put(part.start + usable, scores, measurer.of_new(rows[scored]))
                labels = results.rule(scores).astype(np.int32)
                decided[part][usable] = np.where(labels < len(names), labels, MISSING)
                codes[part][usable[labels == len(names)]] = reasons.code(REJECTED)
    is_scored, given = ~np.isnan(probabilities[:, 0]), probabilities if results.family.has_posteriors else None
    return Predictions(
        samples, names, decided, is_scored, given, far, codes, tuple(reasons.notes), results.project.is_edited, cases
    )


def _scores(results: Results, rows: Floats) -> Floats:
    if not len(rows):
        return np.zeros((len(results.dataset.names), 0))
    with np.errstate(over="ignore", invalid="ignore"):
        return results.procedure.scores(rows)


class _Reasons:
    """Each different reason once, however many rows share it."""

    def __init__(self, columns: tuple[str, ...]) -> None:
        self.columns = columns  # the one that each feature comes from
        self.notes: list[Note] = []
        self._codes: dict[str, int] = {}

    def code(self, note: Note) -> int:
        code = self._codes.setdefault(repr(note), len(self.notes))
        if code == len(self.notes):
            self.notes.append(note)
        return code

    def mark(self, codes: Ints, cells: Mask, about: Note) -> None:
        """Give each row that has any of `cells` a reason that names their columns."""
        rows = np.flatnonzero(cells.any(axis=1))
        packed = np.ascontiguousarray(np.packbits(cells[rows], axis=1))
        _, first, inverse = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), True, True)
        found = []
        for row in rows[first]:
            checkpoint()
            columns = listed(list(dict.fromkeys(self.columns[j] for j in np.flatnonzero(cells[row]))))
            found.append(self.code(Note(about.code, about.template, columns=columns)))
        codes[rows] = np.array(found, int)[inverse]


def _usable(results: Results, rows: Floats, codes: Ints, reasons: _Reasons) -> tuple[Floats, Ints]:
    """The rows that can be scored, and their places. The others' reasons go into `codes`."""
    encoding, is_blank = results.project.data.encoding, np.isnan(rows).all(axis=1, keepdims=True)
    is_needed = encoding.comes_from(columns_needed(results.procedure, encoding))
    rows = np.where(is_needed, rows, np.nan)
    missing, huge = np.isnan(rows) & is_needed, np.abs(rows) > LARGEST
    unseen, is_indicator = np.zeros(rows.shape, bool), results.sample.is_indicator
    for category in results.sample.categories:
        unseen[:, category.columns[0]] = category.is_unseen(rows)
    if results.dataset.rows.filled is not None:
        fillable = missing & ~is_blank
        by_level, by_mean = fillable & is_indicator, fillable & ~is_indicator
        reasons.mark(codes, by_level, Note("filled", "No level, so the commonest was used, in: {columns}."))
        reasons.mark(codes, by_mean, Note("filled", "No number, so the training mean was used, in: {columns}."))
        rows, missing = np.where(fillable, results.procedure.completed(rows), rows), missing & ~fillable
    foreign, undefined = results.procedure.unscorable(rows), results.procedure.out_of_range(rows)
    reasons.mark(codes, undefined, Note("out-of-range", "Outside the range of a preparation step, in: {columns}."))
    reasons.mark(codes, foreign, Note("not-counts", "Not a count that this model allows, in: {columns}."))
    reasons.mark(codes, huge, Note("huge", "A number beyond ±1e100 in: {columns}."))
    reasons.mark(codes, unseen, Note("unseen", "A level that no training row has, in: {columns}."))
    reasons.mark(codes, missing & is_indicator, Note("no-level", "A missing value in: {columns}."))
    reasons.mark(
        codes,
        missing & ~is_indicator,
        Note("no-number", "A missing value, or text that is not a number, in: {columns}."),
    )
    usable = np.flatnonzero(~(missing | huge | foreign | unseen | undefined).any(axis=1))
    return rows[usable], usable
