"""One Excel workbook with every table of an analysis, at full precision."""

from functools import partial
from pathlib import Path

from statpr_core.analysis.prediction import Predictions
from statpr_core.base.atomic_write import replacing
from statpr_core.base.messages import Translate, captioned, paragraph_of, phrase
from statpr_core.base.progress import stage
from statpr_core.evaluation.results import Results
from statpr_core.export.listings import new_samples_listing
from statpr_core.export.methods import methods_paragraph
from statpr_core.export.named_tables import named_tables
from statpr_core.export.writing import EXCEL_ROWS, fill_sheet, put_cell, sheet_name, workbook

FIRST_LISTED = 3  # the row of the contents sheet under which the other sheets are listed


def export_workbook(
    path: str | Path, results: Results, tr: Translate = str, predictions: Predictions | None = None
) -> None:
    """Write a sheet for each table, under the table's name. The first sheet has the methods, titles and captions."""
    tables = named_tables(results, tr)
    makers = {name: partial(tables.__getitem__, name) for name in tables}
    if predictions:
        makers["new_samples"] = partial(new_samples_listing, predictions, tr)
    with replacing(path) as file, workbook(file) as book:
        contents, taken = book.add_worksheet("contents"), {"contents"}
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        for column, width in enumerate((30, 50, 120)):
            contents.set_column(column, column, width, wrapped)
        opening = [
            (tr(phrase("Data")), results.project.data.name, captioned(results.notes, tr)),
            (tr(phrase("Methods")), tr(results.family.title), methods_paragraph(results, tr)),
        ]
        for row, cells in enumerate(opening):
            for column, text in enumerate(cells):
                put_cell(contents, row, column, text)
        for index, name in enumerate(makers):
            with stage(index, len(makers)):
                listing, row = makers[name](), FIRST_LISTED + index
                remarks = paragraph_of(listing.remarks)
                if len(listing) < EXCEL_ROWS:
                    sheet = fill_sheet(book, sheet_name(name, taken), listing)
                    contents.write_url(row, 0, f"internal:'{sheet.name}'!A1", string=sheet.name)
                else:
                    remarks = tr(phrase("It has too many rows for a sheet. Export it by itself, as CSV."))
                put_cell(contents, row, 1, listing.title)
                put_cell(contents, row, 2, remarks)
