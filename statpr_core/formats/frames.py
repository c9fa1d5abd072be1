"""A data frame as a source of rows, so that it is understood exactly as the same table in a file is."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from statpr_core.base.arrays import Ints
from statpr_core.formats.body import Body
from statpr_core.formats.columnar import columnar_source
from statpr_core.formats.from_arrays import column_names
from statpr_core.formats.header import declared_header
from statpr_core.formats.options import Layout
from statpr_core.formats.source import Declared, RowSource

FIRST_LINE = 2  # in a file the names would take line 1


def frame_source(frame: Any) -> RowSource:
    columns = [_values(series) for _, series in frame.items()]
    kinds = zip(column_names(frame), frame.dtypes, strict=True)
    declared = [Declared(name, categorical=dtype.name == "category") for name, dtype in kinds]
    return columnar_source(declared, columns, Layout(), first_line=FIRST_LINE)


def rows_read(frame: Any) -> Ints:
    """The rows that reading keeps, from 0: not the blank ones, the remarks or the totals."""
    source = frame_source(frame)
    body = Body(declared_header(source.declared))
    return np.array(
        [row.line - FIRST_LINE for each in source.blocks() for row in body.data(each.rows(), each.done == 1)]
    )


def _values(series: Any) -> NDArray[Any]:
    kind = series.dtype.kind
    is_exact = kind == "f" or (kind in "iu" and not (series.abs() >= 2**53).any())
    values: NDArray[Any] = series.to_numpy(dtype=float if is_exact else object, na_value=np.nan if is_exact else None)
    return values
