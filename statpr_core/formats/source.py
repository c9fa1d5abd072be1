"""What a format delivers: rows of text in blocks, and whatever it declares about its columns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, Protocol

from statpr_core.base.arrays import Floats
from statpr_core.base.limits import MAX_FEATURES, MAX_SHORTER_SIDE, check_size
from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import checked
from statpr_core.formats.options import Layout

BLOCK_CELLS = 100_000
LEAST_BLOCK_ROWS = 50
STRETCH = 1 << 20  # bytes or characters that are read between two checkpoints
OTHER_COLUMNS = 100  # room beyond the limit on features for a label, IDs and remarks
ZIP_START = b"PK\x03\x04"

Cells = Sequence[str] | Floats  # one column of one block: as written, or already numbers


class FileStart(NamedTuple):
    """What a format is recognised by."""

    raw: bytes  # the first bytes
    members: tuple[str, ...] = ()  # if it is a zip


class Row(NamedTuple):
    line: int  # from 1
    cells: list[str]


class Declared(NamedTuple):
    """What a file says about one column. The role is "label", "likely-label", "unused", or empty."""

    name: str
    categorical: bool = False
    role: str = ""


class CellBlock(Protocol):
    """A stretch of a file. The last one is never short, so it holds the whole of any footer."""

    @property
    def done(self) -> float:
        """The share of the file up to its end: 1 for the last block alone."""

    def rows(self) -> list[Row]: ...

    def in_bulk(self, width: int, plain: Sequence[int], decimal: str) -> tuple[Sequence[int], list[Cells]] | None:
        """Lines and columns, with the `plain` columns as numbers; None if the rows need a closer look."""


@dataclass(frozen=True)
class RowSource:
    """An open file: its blocks of rows, which can be gone through more than once, and what it says of itself."""

    blocks: Callable[[], Iterator[CellBlock]]
    layout: Layout
    notes: tuple[Note, ...] = ()
    declared: tuple[Declared, ...] = ()  # if given, every row is data
    count_lines: Callable[[], int] = int  # for refusing a large file early; 0 if unknown
    counted: bool = False  # as in Table


def check_expected_size(rows: int, number_columns: int) -> None:
    """Refuse a table before its roles are known. Columns just past a limit may turn out to be no features."""
    limit = MAX_SHORTER_SIDE if number_columns <= MAX_SHORTER_SIDE + OTHER_COLUMNS else MAX_FEATURES
    check_size(rows, min(number_columns - 2, limit))


def damaged(name: str) -> Problem:
    return Problem("damaged-table", "The {name} file cannot be read: it is damaged, or has a password.", name=name)


def missing_library(program: str, library: str) -> Problem:
    return Problem(
        "no-library",
        "Reading {program} files needs the Python package {library}, which is not installed. "
        "Install it, or save the table as CSV.",
        program=program,
        library=library,
    )


def read_in_columns() -> Note:
    return Note("samples-in-columns", "Each column of the file was read as a sample, and each row as a variable.")


@dataclass(frozen=True)
class RowBlock:
    held: list[Row]
    done: float

    def rows(self) -> list[Row]:
        return self.held

    def in_bulk(self, width: int, plain: Sequence[int], decimal: str) -> None:
        return None


def row_blocks(rows: Iterator[Row], width: int, lines: int) -> Iterator[CellBlock]:
    size = max(BLOCK_CELLS // max(width, 1), LEAST_BLOCK_ROWS)
    rows = checked(rows)
    held = list(islice(rows, size))
    while len(following := list(islice(rows, size))) == size:
        yield RowBlock(held, min(held[-1].line / max(lines, 1), 0.99))
        held = following
    yield RowBlock(held + following, 1.0)
