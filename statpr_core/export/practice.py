"""The workbook that a tutorial starts from: the wine example, laid out as a researcher's own spreadsheet."""

from pathlib import Path

import numpy as np

from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Translate, phrase
from statpr_core.edits.data_edits import loaded
from statpr_core.export.listings import Listing
from statpr_core.export.writing import fill_sheet, workbook
from statpr_core.state.table import NumberColumn, TextColumn, with_values
from statpr_core.storage.examples import example

NEW_ROWS = slice(23, None, 30)  # two of each cultivar
GAP_COLUMN, GAP_ROWS = 4, [4, 70, 140]  # magnesium


def export_practice_workbook(path: str | Path, tr: Translate = str) -> None:
    """Write a sheet of labelled wines with three cells left empty, and a sheet of six others without their labels."""
    *features, cultivars = loaded(example("wine", tr)).table.columns
    label = TextColumn(cultivars.name, cultivars.as_text.values, tuple(map(tr, cultivars.as_text.levels)))
    rows = np.arange(len(label.values), dtype=np.int32)
    ids = TextColumn("ID", rows, tuple(f"W{row + 1:03}" for row in rows))
    whole = features[GAP_COLUMN]
    features[GAP_COLUMN] = NumberColumn(whole.name, np.where(np.isin(rows, GAP_ROWS), np.nan, whole.values))
    is_new = np.isin(rows, rows[NEW_ROWS])
    sheets = {phrase("Wine"): ([ids, *features, label], ~is_new), phrase("New samples"): ([ids, *features], is_new)}
    with replacing(path) as file, workbook(file) as book:
        for name, (columns, kept) in sheets.items():
            fill_sheet(book, tr(name), Listing(name, tuple(with_values(each, each.values[kept]) for each in columns)))
