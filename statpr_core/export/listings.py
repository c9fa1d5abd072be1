"""What each export holds. Headers that a program would look for, such as `predicted`, are not translated."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from statpr_core.analysis.casewise import Cases, own_cases
from statpr_core.analysis.held_out_plane import with_held_out_rows
from statpr_core.analysis.prediction import Predictions
from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.base.progress import checked
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.planes import fisher_plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.project import Loaded
from statpr_core.state.settings import SPACES
from statpr_core.state.table import MISSING, Column, NumberColumn, TextColumn, unused_name

PROJECTIONS = {"fisher": phrase("Fisher projection"), "pca": phrase("Principal components")}


@dataclass(frozen=True, eq=False)
class MixedColumn:
    """A column whose cells may be numbers or text."""

    name: str
    values: Sequence[Any]  # numbers and text


Field = Column | MixedColumn


@dataclass(frozen=True, eq=False)
class Listing:
    """Columns of one length, to be written out."""

    title: str
    columns: tuple[Field, ...]
    remarks: tuple[str, ...] = ()  # a workbook has them on a second table

    def __len__(self) -> int:
        return len(self.columns[0].values)


def table_listing(table: ResultTable, *, edited: bool) -> Listing:
    """A result table as a listing. `edited` is the project's `is_edited`."""
    rows = [table.cells[r] for r in checked(range(len(table.rows)))]
    columns = [MixedColumn(name, [row[c] for row in rows]) for c, name in checked(enumerate(table.columns))]
    remarks = [table.caption] if table.caption else []
    return _listing(table.title, [MixedColumn(table.corner, list(table.rows)), *columns], remarks, edited)


def space_listing(results: Results, space: str, translate: Translate = str) -> Listing:
    """The rows in one of the four spaces. Raw rows have their categories' levels."""
    if space == "raw":
        columns = results.project.data.encoding.decoded(results.dataset.values)
    else:
        columns = _numbers(results.transforms.names(space), results.transforms[space](results.dataset.values))
    return _of_rows(results, translate(SPACES[space]), columns, translate)


def projection_listing(results: Results, projection: str, translate: Translate = str) -> Listing:
    """Scores on every Fisher axis or every principal axis, about the training mean.

    Where held-out Fisher scores part from those, they follow, as the regions plot draws them.
    """
    values = results.dataset.values
    if projection == "fisher":
        letters, scores = "LD", results.fisher(values)
    else:
        letters, scores = "PC", (values - results.sample.mean) @ results.transforms.principal.axes.T
    names = [f"{letters}{j + 1}" for j in range(scores.shape[1])]
    columns = _numbers(names, scores)
    if projection == "fisher" and (plane := with_held_out_rows(results, fisher_plane(results))).shifts is not None:
        places, count = plane(values) + plane.shifts_of(results.dataset.rows.positions), plane.fisher_axis_count
        columns += _numbers([f"held_out_{name}" for name in plane.names[:count]], places[:, :count])
    return _of_rows(results, translate(PROJECTIONS[projection]), columns, translate)


def fitted_listing(results: Results, translate: Translate = str) -> Listing:
    """The project's own rows under the model on show, and under cross-validation if there is any."""
    names = results.dataset.names
    labels = (*names, translate(phrase("Rejected")))
    columns: list[Column] = [TextColumn("predicted", results.decided, labels)]
    has_posteriors = results.family.has_posteriors
    columns += _posteriors("p", names, posteriors(results.scores).T if has_posteriors else None)
    if results.dataset.rows.splitter.cross_validates:
        columns.append(TextColumn("held_out_predicted", results.held_out_decided, labels))
        columns += _posteriors("held_out_p", names, posteriors(results.held_out_scores).T if has_posteriors else None)
    return _of_rows(results, translate(phrase("Predictions")), columns, translate)


def casewise_listing(results: Results, translate: Translate = str) -> Listing:
    """Each row's two likeliest classes under the model on show, and then held out, if any rows are."""
    columns = _case_columns(own_cases(results, held_out=False), results.dataset.names)
    if results.dataset.rows.splitter.holds_out:
        columns += _case_columns(own_cases(results, held_out=True), results.dataset.names, "held_out_")
    return _of_rows(results, translate(phrase("Casewise statistics")), columns, translate)


def new_samples_listing(predictions: Predictions, translate: Translate = str) -> Listing:
    """Each new sample's predicted class, posteriors, flags and casewise statistics."""
    samples = predictions.samples
    unjudged = ~predictions.is_scored & ~predictions.outside
    columns: list[Column] = [
        TextColumn("predicted", predictions.decided, predictions.classes),
        *_posteriors("p", predictions.classes, predictions.posteriors),
        TextColumn("outside_range", np.where(unjudged, MISSING, predictions.outside), ("no", "yes")),
        TextColumn("reason", predictions.reason_codes, tuple(_worded(predictions.reasons, translate))),
        *_case_columns(predictions.cases, predictions.classes),
    ]
    ids = samples.ids or NumberColumn("row", np.arange(1.0, len(samples.values) + 1))
    remarks = _worded(samples.notes, translate)
    return _listing(translate(phrase("Predictions")), [_apart(ids, columns), *columns], remarks, predictions.edited)


def held_out_rows(results: Results) -> Mask:
    """Which rows belong to a hold-out or a test file, in the order of `dataset.rows`."""
    rows = results.dataset.rows
    return (rows.parts == 1) & rows.has_test_part


def _case_columns(cases: Cases, classes: tuple[str, ...], prefix: str = "") -> list[Column]:
    columns: list[Column] = []
    figures = {"posterior": cases.posteriors, "d2": cases.squared, "typicality": cases.typicality}
    for rank, start in enumerate((f"{prefix}first_", f"{prefix}second_")):
        columns.append(TextColumn(f"{start}class", cases.classes[rank], classes))
        columns += [NumberColumn(start + name, values[rank]) for name, values in figures.items() if values is not None]
    return columns


def _posteriors(prefix: str, classes: tuple[str, ...], values: Floats | None) -> list[Column]:
    return [] if values is None else _numbers([f"{prefix}:{name}" for name in classes], values)


def _numbers(names: Sequence[str], values: Floats) -> list[Column]:
    return [NumberColumn(name, column) for name, column in zip(names, values.T, strict=True)]


def _worded(notes: Iterable[Note], translate: Translate) -> list[str]:
    return [note.worded(translate) for note in notes]


def _taken(column: Column, rows: Ints | slice, name: str) -> Column:
    if isinstance(column, TextColumn):
        return TextColumn(name, column.values[rows], column.levels)
    return NumberColumn(name, column.values[rows])


def _apart(column: Column, others: Sequence[Field]) -> Column:
    return _taken(column, slice(None), unused_name(column.name, {other.name for other in others}))


def _listing(title: str, columns: list[Field], remarks: list[str], edited: bool) -> Listing:
    if edited:
        # A column stays with the rows when they are copied, and a comment line would trip other readers.
        flag = TextColumn("data_edited", np.zeros(len(columns[0].values), np.int8), ("yes",))
        columns = [*columns, _apart(flag, columns)]
    return Listing(title, tuple(columns), tuple(remarks))


def _of_rows(results: Results, title: str, columns: list[Column], translate: Translate) -> Listing:
    """A listing of the data's rows in file order, with their IDs and classes before the given columns."""
    rows, data = results.dataset.rows, results.project.data
    order = np.argsort(rows.positions)
    label = data.roles.label if isinstance(data, Loaded) else "class"
    leading: list[Column] = [] if label is None else [TextColumn(label, rows.labels, results.dataset.names)]
    if rows.has_test_part:
        leading.append(TextColumn("part", held_out_rows(results).astype(np.int8), ("train", "test")))
    fields: list[Field] = [_taken(column, order, column.name) for column in checked(columns)]
    for column in reversed(leading):
        fields.insert(0, _apart(_taken(column, order, column.name), fields))
    fields.insert(0, _apart(_ids(results, rows.positions[order], translate), fields))
    return _listing(title, fields, _worded(rows.notes, translate), results.project.is_edited)


def _ids(results: Results, positions: Ints, translate: Translate) -> Column:
    data = results.project.data
    name = data.roles.row_id if isinstance(data, Loaded) else None
    if isinstance(data, Loaded) and positions[-1] >= len(data.table):
        names = tuple(row_name(results.project, position, translate) for position in checked(positions.tolist()))
        return TextColumn(name or "row", np.arange(len(names)), names)
    if isinstance(data, Loaded) and name is not None:
        return _taken(data.table[name], positions, name)
    return NumberColumn("row", positions + 1.0)
