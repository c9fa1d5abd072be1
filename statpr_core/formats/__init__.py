"""Reading tables. A format delivers rows of text; one layout step and one typing step serve them all."""

from statpr_core.formats.from_arrays import table_from_arrays
from statpr_core.formats.options import NO_HEADER, Layout, LoadedTable, Preview, ReadOptions
from statpr_core.formats.reader import preview, preview_pasted, read_matching, read_pasted, read_table
from statpr_core.formats.registry import FILE_SUFFIXES

__all__ = [
    "FILE_SUFFIXES",
    "NO_HEADER",
    "Layout",
    "LoadedTable",
    "Preview",
    "ReadOptions",
    "preview",
    "preview_pasted",
    "read_matching",
    "read_pasted",
    "read_table",
    "table_from_arrays",
]
