"""Cells that do not mean just the number that they show: percentages, detection limits, and codes for gaps."""

from collections.abc import Collection, Mapping

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.progress import checked
from statpr_core.formats import missing_codes, percent
from statpr_core.formats.columns import NumberBuilder
from statpr_core.formats.count_column import is_named_like_counts
from statpr_core.formats.options import ND_MISSING, ND_UNDETECTED, ReadOptions
from statpr_core.state.table import CellMeanings, Column, NumberColumn, Roles, Table


class SpecialValues:
    """Gives special cells their values in `columns`, in place: most at once, the rest in `finish` once roles are known.

    What the options leave open is done as it was for the `training` table, if there is one.
    """

    def __init__(
        self,
        columns: dict[int, Column],
        builders: Mapping[int, object],
        options: ReadOptions,
        training: tuple[Roles, Table] | None,
    ) -> None:
        self.columns, self.options = columns, options
        self.training = training[1] if training else None
        self._matched = set(training[0].features) if training else set()
        self._builders = {
            at: builder
            for at, column in columns.items()
            if isinstance(column, NumberColumn) and isinstance(builder := builders[at], NumberBuilder)
        }
        before = self.training.meanings if self.training else CellMeanings()
        self._codes = before.missing_codes if options.missing_code is None else options.missing_code
        self._nd = options.nd or before.nd
        self._inherited = dict(before.undetected)
        self._undetected: dict[str, float] = {}
        self._percentages: list[int] = []
        self._mixed: list[str] = []
        self._converted: list[str] = []
        self._found: missing_codes.Found = {}
        self._possible_counts = {
            at: c for at, c in columns.items() if is_named_like_counts(c.name) or c.name == options.counts
        }
        if self._codes != ():
            guessed = missing_codes.guessed_codes([self._column(at) for at in self._builders], self.training)
            allowed = missing_codes.USUAL_CODES if self._codes is None else self._codes
            self._remove({name: [code for code in codes if code in allowed] for name, codes in guessed.items()})
        for at, builder in checked(self._builders.items()):
            self._scale_percentages(at, builder)
            self._fill_undetected(at, builder)

    @property
    def meanings(self) -> CellMeanings:
        return CellMeanings(self._codes, self._nd, tuple(self._undetected.items()))

    def as_written(self) -> dict[int, Column]:
        """The columns on which to judge the roles: doses of 5%, 10% and 20% are whole numbers."""
        points = {at: percent.as_points(self._column(at).values) for at in self._percentages}
        return self.columns | {at: NumberColumn(self.columns[at].name, values) for at, values in points.items()}

    def finish(self, roles: Roles) -> list[Note]:
        """Apply the codes that the user gave, and give the notes.

        A code such as 0 may be a class or an ID, which keep it.
        """
        spared = {roles.label, roles.row_id, roles.group, roles.counts}
        for at, column in self._possible_counts.items():
            if column.name == roles.counts and column.name in self._found:
                del self._found[column.name]
                self.columns[at] = column  # 99 is as good a count as any
        numbers = {at: c for at, c in self.columns.items() if isinstance(c, NumberColumn) and at in self._builders}
        others = [column for column in numbers.values() if column.name not in spared]
        self._remove(missing_codes.given_codes(others, self._codes or ()))
        found = {c.name: self._found[c.name] for c in numbers.values() if c.name in self._found}
        builders = {column.name: self._builders[at] for at, column in numbers.items()}
        is_missing = self._nd == ND_MISSING or (self._nd is None and self.options.text_as_missing)
        notes = [
            Note(
                "below-limit",
                "A value below a stated limit was read as half that limit in: {columns}.",
                columns=listed([name for name, builder in builders.items() if builder.halved]),
            ),
            Note(
                "undetected",
                "What was not detected was read as half the lowest limit or value in: {columns}.",
                columns=listed([name for name in builders if name in self._undetected]),
            ),
            Note(
                "nd-missing",
                "“ND” was read as a missing value in: {columns}.",
                columns=listed([name for name, builder in builders.items() if builder.nd_rows and is_missing]),
            ),
        ]
        said = [note for note in notes if note.values["columns"]]
        return [*missing_codes.note_on(found), *said, *percent.notes_on(self._mixed, self._converted)]

    def problem(self, features: Collection[str | None]) -> Problem | None:
        """The Problem of an "ND" in a feature, until an option says whether it is a low value or a missing one."""
        if self._nd or self.options.text_as_missing:
            return None
        for at, builder in self._builders.items():
            if builder.first_nd and self.columns[at].name in features:
                return Problem(
                    "nd",
                    "Line {line}, column “{column}”: “{cell}” can mean not detected, which is a low value, or not "
                    "determined, which is a missing one. Choose which (--nd undetected, or --nd missing).",
                    line=builder.first_nd.line,
                    column=self.columns[at].name,
                    cell=builder.first_nd.cell,
                )
        return None

    def _column(self, at: int) -> NumberColumn:
        column = self.columns[at]
        assert isinstance(column, NumberColumn)
        return column

    def _remove(self, found: missing_codes.Found) -> None:
        for at, column in self.columns.items() if found else ():
            if (codes := found.get(column.name)) and isinstance(column, NumberColumn):
                self.columns[at] = missing_codes.without_codes(column, codes)
                self._found[column.name] = self._found.get(column.name, []) + codes

    def _scale_percentages(self, at: int, builder: NumberBuilder) -> None:
        column, signed = self._column(at), builder.signed()
        even = self.columns[at] = column if signed is None else percent.on_one_scale(column, signed)
        is_signed = bool(signed is not None and 2 * signed.sum() >= np.count_nonzero(~column.missing))
        if self.training and column.name in self._matched:
            self.columns[at] = percent.scaled_like(even, is_signed, self.training)
        self._percentages += [at] * is_signed
        self._mixed += [column.name] * (even is not column)
        self._converted += [column.name] * (self.columns[at] is not even)

    def _fill_undetected(self, at: int, builder: NumberBuilder) -> None:
        # Until ND has a meaning it counts as a value, so that a column which is full of it is still asked about.
        is_low = self._nd == ND_UNDETECTED or (self._nd is None and not self.options.text_as_missing)
        if not (rows := builder.undetected_rows + builder.nd_rows * is_low):
            return
        column = self._column(at)
        known = self.training.by_name.get(column.name) if self.training else None
        if column.name in self._inherited:
            low = self._inherited[column.name]
        elif builder.halved:
            low = _least(column.values[builder.halved])
        else:
            low = _least((known if isinstance(known, NumberColumn) else column).values) / 2
        values = column.values.copy()
        values[rows] = low
        self.columns[at] = NumberColumn(column.name, values)
        if self._nd or builder.undetected_rows:
            self._undetected[column.name] = low


def _least(values: Floats) -> float:
    """The least value above 0; 0 if there is none."""
    positive = values[values > 0]
    return float(positive.min()) if len(positive) else 0.0
