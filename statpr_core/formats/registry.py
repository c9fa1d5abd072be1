"""The formats. A new one is a file and a line here."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from statpr_core.formats.delimited import open_delimited
from statpr_core.formats.options import ReadOptions
from statpr_core.formats.source import RowSource
from statpr_core.formats.weka import is_arff, open_arff
from statpr_core.formats.workbook import is_workbook, open_workbook

START_BYTES = 1 << 16


class Format(NamedTuple):
    suffixes: tuple[str, ...]
    recognises: Callable[[bytes], bool]  # by the file's first bytes, since suffixes are often wrong
    open: Callable[[Path, ReadOptions], RowSource]


FORMATS = (
    Format((".xlsx", ".xlsm", ".xls", ".ods"), is_workbook, open_workbook),
    Format((".arff",), is_arff, open_arff),
    Format((".csv", ".tsv", ".txt", ".tab", ".data", ".dat"), lambda start: True, open_delimited),
)

FILE_SUFFIXES = tuple(suffix for format in reversed(FORMATS) for suffix in format.suffixes)


def open_source(path: Path, options: ReadOptions) -> RowSource:
    with path.open("rb") as file:
        start = file.read(START_BYTES)
    return next(format for format in FORMATS if format.recognises(start)).open(path, options)
