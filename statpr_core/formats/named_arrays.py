"""NumPy's and MATLAB's files: a matrix of measurements, and the vectors that go with it."""

import math
import sys
import warnings
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from statpr_core.base.limits import MAX_CELLS, MAX_CLASSES, check_size, too_many_cells
from statpr_core.base.messages import Note, Problem, listed
from statpr_core.formats import names
from statpr_core.formats.columnar import Array, columnar_source
from statpr_core.formats.isolated import read_isolated
from statpr_core.formats.options import IN_COLUMNS, IN_ROWS, Layout, ReadOptions
from statpr_core.formats.packed import check_unpacked_size, chosen_part
from statpr_core.formats.rows import commonest
from statpr_core.formats.source import OTHER_COLUMNS, Declared, FileStart, RowSource, damaged, read_in_columns

CLASS_NAMES = names.ANY_LABEL | {"y", "t", "gnd", "targets", "groups"}


def is_numpy(start: FileStart) -> bool:
    is_npz = bool(start.members) and all(name.endswith(".npy") for name in start.members)
    return is_npz or start.raw.startswith(b"\x93NUMPY")


def is_matlab(start: FileStart) -> bool:
    """Versions 5 to 7, by the version number and byte-order mark that close the header."""
    return start.raw[124:128] in (b"\x00\x01IM", b"\x01\x00MI")


def open_numpy(path: Path, options: ReadOptions) -> RowSource:
    try:
        check_unpacked_size(path)
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            loaded = np.load(file, allow_pickle=False)
            arrays = {"x": loaded} if isinstance(loaded, np.ndarray) else {k: np.asarray(loaded[k]) for k in loaded}
    except Problem:
        raise
    except Exception as error:  # a damaged header can raise nearly anything
        if "allow_pickle" not in str(error):
            raise damaged("NumPy") from error
        raise Problem(
            "pickled-array",
            "The file holds an array of Python objects, which could run code if it were opened. "
            "Save each array as numbers, or as text with astype(str).",
        ) from error
    for name, array in list(arrays.items()):
        if fields := array.dtype.names:
            del arrays[name]
            arrays |= {field: array[field] for field in fields}
    return _source(arrays, options)


def open_matlab(path: Path, options: ReadOptions) -> RowSource:
    found, arrays = read_isolated("MATLAB", "mat", path)
    return _source(dict(zip(found, arrays, strict=True)), options)


def _source(held: Mapping[str, Array], options: ReadOptions) -> RowSource:
    if any(array.size > MAX_CELLS for array in held.values()):
        raise too_many_cells(MAX_CELLS)
    arrays = {name: _plain(a) for name, a in held.items() if a.size > 1 and a.dtype.kind in "biufSU"}
    matrices = {name: a for name, a in arrays.items() if a.ndim == 2 and a.dtype.kind == "f"}
    vectors = {name: a for name, a in arrays.items() if a.ndim == 1}
    layout = Layout(decimal=options.decimal or ".")
    if not matrices:
        if not vectors:
            raise Problem("no-arrays", "The file holds no matrix or vector that can be read. Save the table as CSV.")
        count = commonest(map(len, vectors.values()))
        kept = {name: vector for name, vector in vectors.items() if len(vector) == count}
        return columnar_source([*map(Declared, kept)], [*kept.values()], layout, _left_out(held, set(kept)))
    largest = max(matrices, key=lambda name: matrices[name].size)
    chosen = chosen_part(options.sheet, list(matrices), largest)
    matrix = matrices[chosen]
    vectors |= {name: _classes(a) for name, a in matrices.items() if name != chosen and _is_one_hot(a)}
    samples = options.samples or _orientation(matrix, vectors)
    matrix = matrix.T if samples == IN_COLUMNS else matrix
    check_size(len(matrix), matrix.shape[1] - OTHER_COLUMNS)
    beside = {name: vector for name, vector in vectors.items() if len(vector) == len(matrix)}
    label = _label(beside, chosen)
    titled = [name for name, v in vectors.items() if name != label and _could_name(v, matrix.shape[1])][:1]
    beside = {name: vector for name, vector in beside.items() if name not in titled}
    # A bare matrix is a table with no header, so one of its own columns may be the class.
    titles = [f"x{at + 1}" if beside else "" for at in range(matrix.shape[1])]
    declared = [Declared(title) for title in (vectors[titled[0]].tolist() if titled else titles)]
    declared += [Declared(name, role="label" if name == label else "unused" if label else "") for name in beside]
    notes = _left_out(held, {chosen, *beside, *titled}) + [read_in_columns()] * (samples == IN_COLUMNS)
    sheets = tuple(matrices) if len(matrices) > 1 else ()
    layout = Layout(decimal=layout.decimal, sheet=chosen if sheets else None, sheets=sheets, samples=samples)
    return columnar_source(declared, [*matrix.T, *beside.values()], layout, notes)


def _plain(array: Array) -> Array:
    """A vector or a matrix, of float64 or of text. A stack of images has one in each row."""
    array = array.squeeze()
    array = array.reshape(len(array), -1) if array.ndim > 2 else array
    if array.dtype.kind == "S":
        return np.strings.strip(np.strings.decode(array, "utf_8", "replace"))
    if array.dtype.kind == "U":
        letters = np.frombuffer(array.tobytes(), array.dtype.str[0] + "u4")
        if ((letters > sys.maxunicode) | (letters >> 11 == 0xD800 >> 11)).any():  # no characters, or surrogates
            raise damaged("NumPy")
        return np.strings.strip(array)
    with np.errstate(all="ignore"):
        return array.astype(float, copy=False)


def _class_axis(matrix: Array) -> int:
    return int(matrix.shape[1] < matrix.shape[0])


def _is_one_hot(matrix: Array) -> bool:
    return bool(np.isin(matrix, (0, 1)).all() and (matrix.sum(axis=_class_axis(matrix)) == 1).all())


def _classes(one_hot: Array) -> Array:
    return one_hot.argmax(axis=_class_axis(one_hot)) + 1.0


def _repeats(vector: Array) -> bool:
    return len(np.unique(vector)) <= min(MAX_CLASSES, math.ceil(len(vector) / 2))


def _could_name(vector: Array, count: int) -> bool:
    return vector.dtype.kind == "U" and len(vector) == count == len(np.unique(vector))


def _orientation(matrix: Array, vectors: Mapping[str, Array]) -> str:
    """The samples lie along the side that is as long as a vector of classes."""
    lengths = {len(vector) for vector in vectors.values() if _repeats(vector)}
    return IN_COLUMNS if matrix.shape[1] in lengths and len(matrix) not in lengths else IN_ROWS


def _label(vectors: Mapping[str, Array], matrix: str) -> str | None:
    """The label's name: of the vectors of few values, one named as classes are. `y_test` goes with `X_test`."""

    def score(name: str) -> tuple[bool, int]:
        words = set(names.tokens(name))
        return bool(words & CLASS_NAMES), len(words.intersection(names.tokens(matrix)))

    return max((name for name, vector in vectors.items() if _repeats(vector)), key=score, default=None)


def _left_out(held: Mapping[str, Array], used: set[str]) -> list[Note]:
    others = [name for name, array in held.items() if name not in used and array.size > 1]
    note = Note("arrays-left-out", "These arrays of the file were not read: {names}.", names=listed(others))
    return [note] if others else []
