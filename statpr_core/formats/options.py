"""What a caller may tell the readers, and what they hand back."""

import re
from dataclasses import dataclass

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.base.number_input import typed_number
from statpr_core.state.table import Roles, Table

NO_HEADER = 0
NONE = "none"  # given in place of a column, it turns a guess off
IN_ROWS, IN_COLUMNS = "rows", "columns"
ND_UNDETECTED, ND_MISSING = "undetected", "missing"
NO_ROLES = Roles(())


@dataclass(frozen=True)
class ReadOptions:
    """How to read a table. Whatever is left at its default is worked out from the file."""

    encoding: str | None = None
    delimiter: str | None = None  # one character; " " stands for any run of spaces and tabs
    decimal: str | None = None  # "." or ","
    header_row: int | None = None  # a line or sheet row, from 1; or NO_HEADER
    sheet: str | None = None  # a name, or a number from 1
    samples: str | None = None  # IN_ROWS or IN_COLUMNS
    missing_code: tuple[float, ...] | None = None  # the numbers that stand for a missing value; () for none
    nd: str | None = None  # what "ND" among numbers means: ND_UNDETECTED or ND_MISSING. It is never guessed
    label: str | None = None
    no_label: bool = False
    features: tuple[str, ...] | None = None
    categorical: tuple[str, ...] = ()  # columns of codes; unless `features` is given, they are features too
    counts: str | None = None  # a column that says how many rows each row stands for
    no_counts: bool = False
    row_id: str | None = None
    no_row_id: bool = False
    group: str | None = None
    no_group: bool = False
    split: str | None = None  # a column that marks the test rows
    ignore: tuple[str, ...] = ()
    text_as_missing: bool = False  # stray text in a number column is a missing value, not an error
    every_row: bool = False  # a row of empty cells, or with only a name, is a row all the same

    def __post_init__(self) -> None:
        for name, choices in (("samples", (IN_ROWS, IN_COLUMNS)), ("nd", (ND_UNDETECTED, ND_MISSING))):
            if getattr(self, name) not in (None, *choices):
                raise Problem("bad-choice", "{option} must be one of: {choices}.", option=name, choices=listed(choices))


def codes_in(text: str) -> tuple[float, ...]:
    """Missing codes as a user lists them: "-999, 9999", or "none"."""
    return () if text.strip().lower() == NONE else tuple(map(typed_number, re.split(r"[,;、，\s]+", text.strip())))


@dataclass(frozen=True)
class Layout:
    """How a file was understood. None where the format has no such thing."""

    encoding: str | None = None
    delimiter: str | None = None
    decimal: str = "."
    header_row: int | None = None  # as in ReadOptions
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    samples: str | None = None  # as in ReadOptions


@dataclass(frozen=True, eq=False)
class LoadedTable:
    """A table that has been read, with its columns' roles and how the file was understood."""

    table: Table
    roles: Roles
    layout: Layout = Layout()


@dataclass(frozen=True, eq=False)
class Preview:
    """The first lines of a file, and as much as could be understood of them."""

    rows: tuple[tuple[str, ...], ...] = ()  # as written, title and header included
    lines: tuple[int, ...] = ()  # each row's line or sheet row, from 1
    layout: Layout = Layout()
    names: tuple[str, ...] = ()
    positions: tuple[int, ...] = ()  # where each named column lies in a data row, from 0
    kinds: tuple[str, ...] = ()  # "number" or "text", for each name
    roles: Roles = NO_ROLES
    table: Table | None = None  # the first rows, typed
    notes: tuple[Note, ...] = ()
    problem: Problem | None = None
