"""Array types, and cutting long work into cache-sized chunks."""

from collections.abc import Iterator
from typing import Any, TypeVar

import numpy as np

from statpr_core.base.progress import checkpoint

# Spelled out, because project files are read by these hints, and numpy's own NDArray is opaque in newer releases.
Floats = np.ndarray[tuple[Any, ...], np.dtype[np.floating[Any]]]
Ints = np.ndarray[tuple[Any, ...], np.dtype[np.integer[Any]]]
Mask = np.ndarray[tuple[Any, ...], np.dtype[np.bool_]]


CACHE_CELLS = 1 << 17  # numbers in a temporary that stays in a core's own cache


A = TypeVar("A", Floats, Ints)
ByRow = TypeVar("ByRow", Ints, Mask)


def read_only(array: A) -> A:
    """The same numbers, uncopied, in an array that refuses to be written to. The one given is left as it was."""
    if array.flags.writeable:
        array = array.view()
        array.setflags(write=False)
    return array


def thin_product(rows: Floats, matrix: Floats) -> Floats:
    """The product rows @ matrix. A few rows go one at a time, as BLAS then makes no copy of a large matrix."""
    if matrix.size < CACHE_CELLS // 2 or rows.ndim < 2 or rows.shape[-2] > 4:
        return rows @ matrix
    return (rows[..., None, :] @ matrix[..., None, :, :])[..., 0, :]


def sum_of_squares(values: Floats) -> float:
    """In one call, and with no copy: vdot alone would make two of a matrix that is in column order."""
    flat = values.ravel("K") if values.ndim > 1 else values
    return float(np.vdot(flat, flat))


def gathered(values: Floats, rows: Ints) -> Floats:
    """Some rows, in row order, whatever the order of the array that they come from."""
    if values.flags.c_contiguous:
        return values.take(rows, axis=0)
    # In column order, a row shares its cache lines with its neighbours, so they are fetched together.
    found, places = np.empty((len(rows), values.shape[1]), values.dtype), rows.argsort()
    for part in chunks(*found.shape):
        found[places[part]] = values[rows[places[part]]]
    return found


def rows_at(array: ByRow | None, rows: Mask | Ints) -> ByRow | None:
    """Some rows of an array that may be absent."""
    return None if array is None else array[rows]


def chunks(count: int, cells_each: int = 1, cells: int = CACHE_CELLS) -> Iterator[slice]:
    """Slices that cover range(count), each of about `cells` numbers. The work can be cancelled between them."""
    step = max(cells // max(cells_each, 1), 1)
    for start in range(0, count, step):
        if start:
            checkpoint()
        yield slice(start, min(start + step, count))
