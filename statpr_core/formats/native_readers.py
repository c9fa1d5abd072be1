"""The calls of pyreadstat and scipy.io, which `isolated` runs in a process of their own.

Each reader returns a description that JSON can hold, and a list of arrays. Any error but a Problem means damage.
"""

import json
import math
import struct
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from statpr_core.base.limits import MAX_CELLS, MAX_ROWS, check_size, too_many_cells
from statpr_core.base.messages import Problem
from statpr_core.formats.columnar import Array
from statpr_core.formats.isolated import ANSWER, ARRAYS, REQUEST
from statpr_core.formats.packed import check_unpacked_bytes
from statpr_core.formats.source import STRETCH, check_expected_size

MAT_HEADER_BYTES, MAT_COMPRESSED = 128, 15


def serve(folder: str) -> None:
    """Answers the request that lies in the folder."""
    kind, path, encoding = json.loads(Path(folder, REQUEST).read_text())
    answer: dict[str, Any]
    try:
        about, arrays = _matlab(path) if kind == "mat" else _statistics_file(kind, path, encoding)
        np.savez(Path(folder, ARRAYS), *arrays, allow_pickle=False)
        answer = {"about": about}
    except Problem as problem:
        answer = {"problem": [problem.code, problem.template, problem.values]}
    except ImportError as error:
        answer = {"library": error.name or ("scipy" if kind == "mat" else "pyreadstat")}
    Path(folder, ANSWER).write_text(json.dumps(answer))


def _statistics_file(kind: str, path: str, encoding: str | None) -> tuple[Any, list[Array]]:
    """One matrix, with a variable in each row. Text is held as places in the variable's levels."""
    import pyreadstat

    def read(**options: Any) -> Any:
        with open(path, "rb") as file:
            return getattr(pyreadstat, f"read_{kind}")(file, encoding=encoding, output_format="dict", **options)

    _, stated = read(metadataonly=True)
    check_expected_size(stated.number_rows or 0, stated.number_columns)
    most = min(MAX_ROWS, MAX_CELLS // max(stated.number_columns - 2, 1))
    # Not every file states its rows. One more than the most shows that it has too many.
    columns, about = read(row_limit=0 if 0 < (stated.number_rows or 0) <= most else most + 1)
    if max(map(len, columns.values())) > most:
        check_size(most + 1, 0)
        raise too_many_cells(MAX_CELLS)
    variables, values = [], []
    for name, cells in columns.items():
        cells = [None if cell != cell else cell for cell in cells]
        present, labels = set(cells) - {None}, about.variable_value_labels.get(name, {})
        # A scale with labels at only some of its points, such as the two ends, stays numbers.
        labelled = bool(present) and len({labels.get(cell) for cell in present} - {None, ""}) == len(present)
        levels = None
        if labelled or not all(isinstance(cell, int | float) for cell in present):
            places = {cell: place for place, cell in enumerate([None, *present])}
            levels = ["", *(str(labels[cell] if labelled else cell) for cell in present)]
            cells = [places[cell] for cell in cells]
        variables.append({"name": name, "labelled": labelled, "levels": levels})
        values.append(np.array(cells, float))
    return variables, [np.array(values)]


def _matlab(path: str) -> tuple[Any, list[Array]]:
    from scipy.io import loadmat, whosmat

    _check_matlab_size(path)
    if any(math.prod(shape) > MAX_CELLS for _, shape, _ in whosmat(path, appendmat=False)):
        raise too_many_cells(MAX_CELLS)
    found = dict(_arrays_in(loadmat(path, appendmat=False, simplify_cells=True)))
    return list(found), list(found.values())


def _check_matlab_size(path: str) -> None:
    """Each variable is compressed by itself, behind a tag of its type and length."""
    with open(path, "rb") as file:
        order, unpacked = "<" if file.read(MAT_HEADER_BYTES).endswith(b"IM") else ">", 0
        while len(tag := file.read(8)) == 8:
            kind, length = struct.unpack(order + "II", tag)
            end, stream = file.tell() + length, zlib.decompressobj()
            while kind == MAT_COMPRESSED and (packed := file.read(min(STRETCH // 64, end - file.tell()))):
                unpacked += len(stream.decompress(packed))
                check_unpacked_bytes(unpacked)
            file.seek(end)


def _arrays_in(variables: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Array]]:
    """The fields of a struct are variables too, and a cell array of text is a vector."""
    for name, value in variables.items():
        if name.startswith("__"):
            continue
        if isinstance(value, dict):
            yield from _arrays_in(value, f"{prefix}{name}.")
            continue
        if hasattr(value, "toarray"):
            if value.shape[0] * value.shape[1] > MAX_CELLS:
                raise too_many_cells(MAX_CELLS)
            value = value.toarray()
        if isinstance(value, np.ndarray) and value.dtype.kind == "O" and value.ndim == 1:
            cells = [cell if np.size(cell) else "" for cell in value]
            value = np.array(cells, str) if all(isinstance(cell, str | int | float) for cell in cells) else None
        if isinstance(value, np.ndarray) and value.dtype.kind in "biufU":
            yield prefix + name, value
