"""A typed table, as every format delivers it and as a project stores it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, read_only
from statpr_core.base.caching import lazy
from statpr_core.base.limits import is_within_limit
from statpr_core.base.messages import Note, Problem, listed

MISSING = -1


@dataclass(frozen=True, eq=False)
class NumberColumn:
    """A column of numbers, which cannot be written to."""

    name: str
    values: Floats  # float64; NaN where missing

    def __post_init__(self) -> None:
        if self.values.flags.writeable:
            object.__setattr__(self, "values", read_only(self.values))

    @property
    def missing(self) -> Mask:
        return np.isnan(self.values)

    def cell(self, row: int) -> str:
        return number_text(float(self.values[row]))

    @lazy
    def as_text(self) -> "TextColumn":
        present = ~self.missing
        distinct, inverse = np.unique(self.values[present], return_inverse=True)
        codes = np.full(len(self.values), MISSING, np.int32)
        codes[present] = inverse
        return TextColumn(self.name, codes, tuple(map(number_text, distinct.tolist())))


@dataclass(frozen=True, eq=False)
class TextColumn:
    """A column of text, as a code for each row, which cannot be written to."""

    name: str
    values: Ints  # int32 indices into levels; MISSING where missing
    levels: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", read_only(self.values))

    @property
    def missing(self) -> Mask:
        return self.values == MISSING

    def cell(self, row: int) -> str:
        return "" if self.values[row] == MISSING else self.levels[self.values[row]]

    @property
    def as_text(self) -> "TextColumn":
        return self

    @property
    def level_counts(self) -> Ints:
        """How many rows have each level."""
        return np.bincount(self.values + 1, minlength=len(self.levels) + 1)[1:]

    @lazy
    def present_levels(self) -> tuple[str, ...]:
        """The levels that some row has."""
        return tuple(self.levels[code] for code in np.flatnonzero(self.level_counts).tolist())


Column = NumberColumn | TextColumn


def with_values(column: Column, values: Any) -> Column:
    """The column with other numbers, or with other codes for the same levels."""
    return replace(column, values=values)


def copy_of_column(column: Column, rows: slice = slice(None)) -> Column:
    """Some of a column's rows, or all, in an array of their own."""
    return with_values(column, column.values[rows].copy())


def recoded(name: str, codes: Ints, texts: Sequence[str]) -> TextColumn:
    """The column whose cells are `texts[code]`. Equal texts become one level, and an empty one is missing."""
    levels = {text: code for code, text in enumerate(dict.fromkeys(filter(None, texts)))}
    new_codes = np.array([*(levels.get(text, MISSING) for text in texts), MISSING], np.int32)
    return TextColumn(name, new_codes[codes], tuple(levels))


@dataclass(frozen=True)
class CellMeanings:
    """How a table's special cells were read, so that those of a test file or of new samples are read alike."""

    missing_codes: tuple[float, ...] | None = None  # None where they were guessed
    nd: str | None = None  # as in ReadOptions
    undetected: tuple[tuple[str, float], ...] = ()  # by column, the value put where nothing was detected


@dataclass(frozen=True, eq=False)
class _MatrixColumns(Sequence[Column]):
    """The columns of a matrix, and then any others. Making thousands takes longer than a fit, so it is put off."""

    names: tuple[str, ...]
    matrix: Floats
    others: tuple[Column, ...] = ()

    @lazy
    def _all(self) -> tuple[Column, ...]:
        return (*map(NumberColumn, self.names, self.matrix.T), *self.others)

    def __len__(self) -> int:
        return len(self.names) + len(self.others)

    def __getitem__(self, at: Any) -> Any:
        return self._all[at]

    def __iter__(self) -> Iterator[Column]:
        return iter(self._all)


@dataclass(frozen=True, eq=False)
class Table:
    """Columns of one length, with distinct names, in file order."""

    name: str
    columns: Sequence[Column]
    notes: tuple[Note, ...] = ()  # what the reader skipped or assumed
    counted: bool = False  # rows were repeated as a count or a weight asked, so equal rows are no copies
    percent_in_points: bool = False  # it was read when 45% gave 45, so what is added to it must follow suit
    meanings: CellMeanings = CellMeanings()

    @staticmethod
    def of_matrix(name: str, names: tuple[str, ...], matrix: Floats) -> "Table":
        """Columns that are views of one matrix, which can then be checked and gathered as a whole."""
        return Table(name, _MatrixColumns(names, read_only(matrix)))

    def matrix_of(self, names: tuple[str, ...]) -> Floats | None:
        """These columns as the matrix that they are views of, if they are. It is not stored, and an edit forgets it."""
        own = self.columns
        return own.matrix if isinstance(own, _MatrixColumns) and own.names == names else None

    def extended(self, *columns: Column) -> "Table":
        """The table with further columns, of new names, at the end."""
        if isinstance(own := self.columns, _MatrixColumns):
            return replace(self, columns=replace(own, others=(*own.others, *columns)))
        return replace(self, columns=(*own, *columns))

    def __len__(self) -> int:
        if isinstance(own := self.columns, _MatrixColumns):
            return len(own.matrix)
        return len(own[0].values) if own else 0

    @property
    def names(self) -> tuple[str, ...]:
        own = self.columns
        return (*(own.names if isinstance(own, _MatrixColumns) else ()), *self._outside_matrix)

    def names_besides(self, features: tuple[str, ...]) -> set[str]:
        """The names of the other columns."""
        return set(self._outside_matrix if self.matrix_of(features) is not None else self.by_name.keys() - features)

    @lazy
    def _outside_matrix(self) -> dict[str, Column]:
        return {c.name: c for c in self.columns.others} if isinstance(self.columns, _MatrixColumns) else self.by_name

    @lazy
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @lazy
    def doubtful(self) -> dict[str, Column]:
        """The columns that a quick screen cannot clear of text, gaps and numbers beyond the limit."""
        own = self.columns
        rest = own.others if isinstance(own, _MatrixColumns) and is_within_limit(own.matrix) else own
        return {c.name: c for c in rest if isinstance(c, TextColumn) or not is_within_limit(c.values)}

    @lazy
    def incomplete(self) -> frozenset[str]:
        """The names of the columns that have a missing value."""
        return frozenset(name for name, column in self.doubtful.items() if column.missing.any())

    def with_columns(self, *columns: Column) -> "Table":
        """The table with these columns, each in the place of the one with its name, or else at the end."""
        return replace(self, columns=tuple((self.by_name | {c.name: c for c in columns}).values()))

    def subset(self, rows: Mask | Ints) -> "Table":
        """The table with only these rows."""
        return replace(self, columns=tuple(with_values(column, column.values[rows]) for column in self.columns))

    def __getitem__(self, name: str) -> Column:
        if name in self._outside_matrix:
            return self._outside_matrix[name]
        if name not in self.by_name:
            raise Problem(
                "no-such-column",
                "{table} has no column “{column}”. Its columns are: {columns}.",
                table=self.name,
                column=name,
                columns=listed(list(self.by_name), 20),
            )
        return self.by_name[name]


def stacked_column(name: str, tables: Sequence[Table]) -> Column:
    """A column's rows in one table after another, empty where a table lacks it. It is text if any part is."""
    parts = [table.by_name.get(name) or NumberColumn(name, np.full(len(table), np.nan)) for table in tables]
    if len(parts) == 1:
        return parts[0]
    if all(isinstance(part, NumberColumn) for part in parts):
        return with_values(parts[0], np.concatenate([part.values for part in parts]))
    codes, texts = [], list[str]()
    for part in parts:
        codes.append(np.where(part.missing, MISSING, part.as_text.values + len(texts)))
        texts += part.as_text.levels
    return recoded(name, np.concatenate(codes), texts)


@dataclass(frozen=True)
class Roles:
    """What the columns are for. Any other column is carried along unused."""

    features: tuple[str, ...]  # in file order; one that holds text is a category
    label: str | None = None
    row_id: str | None = None
    group: str | None = None  # rows with one value here are replicates, and stay on one side of every split
    split: str | None = None  # a train/test flag, whose test rows have been moved to the test table
    categorical: tuple[str, ...] = ()  # columns of numbers that are codes, and so categories if they are features
    counts: str | None = None  # each row stands for this many rows

    @lazy
    def categorical_set(self) -> frozenset[str]:
        return frozenset(self.categorical)

    def renamed(self, new_name: Callable[[str], str]) -> "Roles":
        """The same roles, after columns have been renamed."""
        single = {role: new_name(name) for role, name in vars(self).items() if isinstance(name, str)}
        features, categorical = (tuple(map(new_name, names)) for names in (self.features, self.categorical))
        return Roles(features, categorical=categorical, **single)


def unused_name(name: str, taken: Collection[str]) -> str:
    """The name, with underscores added until it is not among those taken."""
    while name in taken:
        name += "_"
    return name


def number_text(value: float) -> str:
    """A number as a cell spells it, with every digit: 2.0 is "2", and NaN is empty."""
    if value != value:
        return ""
    return str(int(value)) if value.is_integer() and abs(value) < 1e16 else repr(value)


def natural_order(labels: "list[str] | tuple[str, ...]") -> list[str]:
    """Sort labels so that 2 comes before 10, and otherwise by code point."""
    if all(re.fullmatch(r"[-+]?[0-9]*\.?[0-9]+", label) for label in labels):
        return sorted(labels, key=lambda label: (float(label), label))

    def padded(label: str) -> tuple[str, str]:
        return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(40), label), label

    return sorted(labels, key=padded)
