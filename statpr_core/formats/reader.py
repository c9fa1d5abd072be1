"""From a file to a typed table with roles."""

import csv
from pathlib import Path

import numpy as np

from statpr_core.formats.options import Layout, Preview, Reading, ReadOptions
from statpr_core.table import Column, NumberColumn, Roles, Table, TextColumn

FILE_SUFFIXES = (".csv",)
DEFAULTS = ReadOptions()


def read_pasted(text: str, options: ReadOptions = DEFAULTS, name: str = "Clipboard") -> Reading:
    header, *rows = filter(None, csv.reader(text.splitlines(), delimiter=options.delimiter or ","))
    columns: list[Column] = []
    for title, cells in zip(header, zip(*rows, strict=True), strict=True):
        try:
            columns.append(NumberColumn(title, np.array(cells, float)))
        except ValueError:
            levels, codes = np.unique(cells, return_inverse=True)
            columns.append(TextColumn(title, codes.astype(np.int32), tuple(levels.tolist())))
    label = options.label or header[-1]
    features = options.features or tuple(c.name for c in columns if isinstance(c, NumberColumn) and c.name != label)
    return Reading(Table(name, tuple(columns)), Roles(features, label), Layout("utf_8", ",", ".", 1))


def read_table(path: str | Path, options: ReadOptions = DEFAULTS) -> Reading:
    return read_pasted(Path(path).read_text("utf-8"), options, Path(path).name)


def read_matching(path: str | Path, roles: Roles, like: Table, options: ReadOptions = DEFAULTS) -> Reading:
    table = read_table(path, options).table
    return Reading(table, Roles(roles.features, roles.label if roles.label in table.by_name else None))


def preview(path: str | Path, options: ReadOptions = DEFAULTS) -> Preview:
    reading = read_table(path, options)
    return Preview(layout=reading.layout, names=tuple(reading.table.by_name), roles=reading.roles)
