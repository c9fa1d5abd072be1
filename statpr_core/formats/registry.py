"""The formats. A new one is a file and a line here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import packed
from statpr_core.formats.delimited import open_delimited
from statpr_core.formats.foreign import refuse_foreign
from statpr_core.formats.named_arrays import is_matlab, is_numpy, open_matlab, open_numpy
from statpr_core.formats.options import ReadOptions
from statpr_core.formats.source import ZIP_START, FileStart, RowSource
from statpr_core.formats.statistics_packages import is_statistics_file, open_statistics_file
from statpr_core.formats.weka import is_arff, open_arff
from statpr_core.formats.workbook import is_workbook, open_workbook

START_BYTES = 1 << 16


class Format(NamedTuple):
    suffixes: tuple[str, ...]
    recognises: Callable[[FileStart], bool]  # by content, since suffixes are often wrong
    open: Callable[[Path, ReadOptions], RowSource]


FORMATS = (
    Format((".xlsx", ".xlsm", ".xls", ".ods"), is_workbook, open_workbook),
    Format((".arff",), is_arff, open_arff),
    Format((".sav", ".zsav", ".dta", ".sas7bdat", ".xpt"), is_statistics_file, open_statistics_file),
    Format((".mat",), is_matlab, open_matlab),
    Format((".npz", ".npy"), is_numpy, open_numpy),
    Format(
        (".csv", ".tsv", ".txt", ".tab", ".data", ".dat"), lambda start: not packed.is_packed(start), open_delimited
    ),
)

TABLE_SUFFIXES = tuple(suffix for format in (FORMATS[-1], *FORMATS[:-1]) for suffix in format.suffixes)
FILE_SUFFIXES = (*TABLE_SUFFIXES, *packed.SUFFIXES)


@contextmanager
def open_source(path: Path, options: ReadOptions) -> Iterator[RowSource]:
    start = _start_of(path)
    if format := _format_of(start):
        yield format.open(path, options)
        return
    with packed.unpacked(path, start, options.sheet, TABLE_SUFFIXES) as inner:
        if not (format := _format_of(_start_of(inner.path))):
            raise Problem("packed-twice", "The file holds another packed file. Unpack it, and open the table in it.")
        if len(inner.members) < 2:
            yield format.open(inner.path, options)
            return
        source = format.open(inner.path, replace(options, sheet=None))
        values = {"name": inner.member, "names": listed(inner.members)}
        notes = [Note("sheet", "“{name}” was read. The file holds: {names}.", **values)] * (options.sheet is None)
        layout = replace(source.layout, sheet=inner.member, sheets=inner.members)
        yield replace(source, layout=layout, notes=(*notes, *source.notes))


def _start_of(path: Path) -> FileStart:
    with path.open("rb") as file:
        raw = file.read(START_BYTES)
    return FileStart(raw, packed.zip_members(path) if raw.startswith(ZIP_START) else ())


def _format_of(start: FileStart) -> Format | None:
    """The format that a file is in; None for a packed file."""
    refuse_foreign(start)
    return next((format for format in FORMATS if format.recognises(start)), None)
