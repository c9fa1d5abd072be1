"""What a caller may tell the readers, and what they hand back."""

from dataclasses import dataclass

from statpr_core.base.messages import Note, Problem
from statpr_core.state.table import Roles, Table

NO_HEADER = 0
NONE = "none"  # given in place of a column, it turns a guess off
NO_ROLES = Roles(())


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left at its default is worked out from the file."""

    encoding: str | None = None
    delimiter: str | None = None  # one character; " " stands for any run of spaces and tabs
    decimal: str | None = None  # "." or ","
    header_row: int | None = None  # a line or sheet row, from 1; or NO_HEADER
    sheet: str | None = None  # a name, or a number from 1
    label: str | None = None
    no_label: bool = False
    features: tuple[str, ...] | None = None
    row_id: str | None = None
    no_row_id: bool = False
    group: str | None = None
    no_group: bool = False
    split: str | None = None  # a column that marks the test rows
    ignore: tuple[str, ...] = ()
    text_as_missing: bool = False  # stray text in a number column is a missing value, not an error
    every_row: bool = False  # a row of empty cells, or with only a name, is a row all the same


@dataclass(frozen=True)
class Layout:
    """How a file was understood. None where the format has no such thing."""

    encoding: str | None = None
    delimiter: str | None = None
    decimal: str = "."
    header_row: int | None = None  # as in ReadOptions
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class LoadedTable:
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
