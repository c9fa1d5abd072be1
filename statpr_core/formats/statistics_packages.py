"""The data files of SPSS, Stata and SAS."""

import re
from pathlib import Path

import numpy as np

from statpr_core.formats.columnar import columnar_source
from statpr_core.formats.isolated import read_isolated
from statpr_core.formats.options import Layout, ReadOptions
from statpr_core.formats.source import Declared, FileStart, RowSource

# By pyreadstat's name for each kind of file: its program, and how it starts.
_KINDS = {
    "sav": ("SPSS", rb"\$FL[23]@\(#\)"),
    "dta": ("Stata", rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01"),
    "sas7bdat": ("SAS", rb"\x00{12}\xc2\xea\x81\x60"),
    "xport": ("SAS", rb"HEADER RECORD\*{7}LIB"),
}


def _kind(raw: bytes) -> str | None:
    return next((kind for kind, (_, start) in _KINDS.items() if re.match(start, raw)), None)


def is_statistics_file(start: FileStart) -> bool:
    return _kind(start.raw) is not None


def open_statistics_file(path: Path, options: ReadOptions) -> RowSource:
    with path.open("rb") as file:
        kind = _kind(file.read(100)) or "sav"
    variables, (values,) = read_isolated(_KINDS[kind][0], kind, path, options.encoding)
    declared = [Declared(variable["name"], variable["labelled"]) for variable in variables]
    columns = [
        column if variable["levels"] is None else np.array(variable["levels"], object)[column.astype(int)]
        for variable, column in zip(variables, values, strict=True)
    ]
    return columnar_source(declared, columns, Layout(decimal=options.decimal or "."))
