"""Samples in columns, classes written once, and other ways of laying a table out."""

import io

import numpy as np
import openpyxl
import pandas as pd
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableColumn, TableRow

import statpr_core
from statpr_core.base.messages import Problem
from statpr_core.formats import ReadOptions, delimited, preview_pasted, read_matching, read_pasted, read_table

X = np.random.default_rng(4).normal(20, 5, (8, 12)).round(2)
Y = ["ill"] * 4 + ["well"] * 4
GENES = [f"gene{j}" for j in range(12)]
SAMPLES = [f"S{i}" for i in range(8)]


def lines(*rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def by_gene(names=GENES):
    return [[name, *column] for name, column in zip(names, X.T, strict=True)]


def numbers(reading):
    return np.column_stack([reading.table[name].values for name in reading.roles.features])


def labels(reading):
    return [reading.table[reading.roles.label].cell(row) for row in range(len(reading.table))]


IN_COLUMNS = {
    "a named row": lines(["Sample", *SAMPLES], ["Class", *Y], *by_gene()),
    "a row of words": lines(["", *SAMPLES], ["health", *Y], *by_gene()),
    "classes as the header": lines(["gene", *Y], *by_gene()),
    "classes last": lines(["gene", *SAMPLES], *by_gene(), ["class", *Y]),
    "no header": lines(*by_gene(), ["class", *Y]),
    "no corner": lines(SAMPLES, ["class", *Y], *by_gene()),
    "numbered samples": lines(["nm", *range(31, 55, 3)], ["type", *Y], *by_gene(np.arange(12) * 2.5 + 400)),
    "title and remark": lines(["Run 3"], [], ["id", *SAMPLES], ["group", *Y], *by_gene(), ["Measured twice"]),
    "descriptions": lines(
        ["id", "about", *SAMPLES], ["class", "", *Y], *([n, f"{n} protein", *x] for n, *x in by_gene())
    ),
}


@pytest.mark.parametrize("trait", IN_COLUMNS)
def test_samples_in_columns_are_found(trait):
    reading = read_pasted(IN_COLUMNS[trait])
    np.testing.assert_array_equal(numbers(reading), X)
    assert (labels(reading), reading.layout.samples) == (Y, "columns")
    assert "samples-in-columns" in [note.code for note in reading.table.notes]


@pytest.mark.parametrize(
    "top",
    [
        [["id", *GENES], ["", *["cm"] * 6, *["kg"] * 6]],
        [["", *["size"] * 6, *["pose"] * 6], ["id", *GENES]],
        [["class", *GENES]],
    ],
)
def test_units_and_group_headings_are_no_classes(top):
    assert read_pasted(lines(*top, *([s, *x] for s, x in zip(SAMPLES, X, strict=True)))).layout.samples == "rows"


def test_the_option_overrules_the_guess():
    bare = read_pasted(lines(*X.T), ReadOptions(samples="columns"))
    np.testing.assert_array_equal(numbers(bare), X)
    text = IN_COLUMNS["classes as the header"]
    assert len(read_pasted(text, ReadOptions(samples="rows")).table) == 12
    assert preview_pasted(text).names == ("class", *GENES)
    with pytest.raises(Problem, match="Line 14"):
        read_pasted(text + "gene12,1,2,3\n")


def test_a_long_file_in_columns(monkeypatch):
    monkeypatch.setattr(delimited, "FIRST_BLOCK_CHARACTERS", 3_000)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 10_000)
    values = np.random.default_rng(0).normal(size=(900, 8)).round(3)
    reading = read_pasted(lines(["class", *Y], *([f"g{j}", *row] for j, row in enumerate(values))))
    np.testing.assert_array_equal(numbers(reading), values.T)


def test_new_samples_may_lie_either_way(tmp_path):
    training, path = read_pasted(IN_COLUMNS["a named row"]), tmp_path / "new.csv"
    for text in (lines(["gene", "new"], *(row[:2] for row in by_gene())), lines(GENES, X[0])):
        path.write_text(text)
        for options in (ReadOptions(), ReadOptions(samples="columns")):
            np.testing.assert_array_equal(numbers(read_matching(path, training.roles, training.table, options)), X[:1])


def blocks(cells, name="wool", first=True):
    rows = [[cell, *x[:3]] if first else [*x[:3], cell] for cell, x in zip(cells, X, strict=True)]
    return read_pasted(lines([name, "u", "v", "w"] if first else ["u", "v", "w", name], *rows))


@pytest.mark.parametrize("first", [True, False])
def test_a_class_written_once_holds_for_its_block(first):
    assert labels(blocks(["ill", "", "", "", "well", "", "", ""], first=first)) == Y
    assert labels(blocks([1, "", "", 2, "", "", "", ""], "class", first)) == list("11122222")


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("class", ["ill", "", "well", "", "ill", "", "well", ""]),
        ("class", ["ill", "well", "", "", "", "", "", ""]),
        ("class", ["ill", "", "?", "", "well", "", "", ""]),
        ("note", ["torn", "", "", "", "wet", "", "", ""]),
    ],
)
def test_other_gaps_are_not_filled(name, cells):
    assert blocks(cells, name).table[name].missing.sum() == sum(cell in ("", "?") for cell in cells)


def test_a_class_written_once_beside_the_names_of_the_rows():
    rows = [[SAMPLES[at], "" if at % 4 else Y[at], *X[at]] for at in range(8)]
    assert labels(read_pasted(lines(["id", "ward", *GENES], *rows))) == Y


def test_a_frame_with_its_samples_in_columns():
    frame = pd.read_csv(io.StringIO(IN_COLUMNS["a named row"]))
    result = statpr_core.validate(frame, label="Class", samples="columns", model="nearest-mean", folds=2)
    assert (list(result.classes), result.confusion.sum()) == (["ill", "well"], 8)


def test_a_one_off_class_in_the_first_row_makes_it_no_header():
    rows = [[*x[:3], y] for x, y in zip(X, ["target", *Y[1:]], strict=True)]
    reading = read_pasted(lines(["u", "v", "w", "origin"], *rows))
    assert (reading.roles.features, len(reading.table)) == (("u", "v", "w"), 8)


@pytest.mark.parametrize("ids", [["new1", "new2"], [1, 2], [7041, 7042]])
@pytest.mark.parametrize("classes", [Y, [0, 1] * 4])
def test_new_samples_with_an_id_in_front_and_no_header(tmp_path, ids, classes):
    training = read_pasted(lines(["u", "v", "class"], *([*x[:2], y] for x, y in zip(X, classes, strict=True))))
    for rows in ([[i, *x[:2]] for i, x in zip(ids, X, strict=False)], [[*x[:2], classes[0]] for x in X[:2]]):
        (tmp_path / "new.csv").write_text(lines(*rows))
        reading = read_matching(tmp_path / "new.csv", training.roles, training.table)
        np.testing.assert_array_equal(numbers(reading), X[:2, :2])


def hidden(path):
    return {note.code: note.values["places"] for note in read_table(path).table.notes if "hidden" in note.code}


def test_hidden_rows_and_columns_of_a_workbook_are_noted(tmp_path):
    book = openpyxl.Workbook()
    book.active.row_dimensions[2].hidden = True
    sheet = book.create_sheet("Data")
    for row in (GENES, *X.tolist()):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    assert hidden(tmp_path / "a.xlsx") == {}
    for hiding in (sheet.row_dimensions[4], sheet.row_dimensions[40], sheet.column_dimensions["C"]):
        hiding.hidden = True
    book.save(tmp_path / "a.xlsx")
    assert hidden(tmp_path / "a.xlsx") == {"hidden-rows": "4", "hidden-columns": "C"}


def test_hidden_rows_and_columns_of_an_ods_file_are_noted(tmp_path):
    document, table = OpenDocumentSpreadsheet(), Table(name="Data")
    table.addElement(TableColumn())
    table.addElement(TableColumn(visibility="collapse", numbercolumnsrepeated=2))
    for line, values in enumerate(X.tolist(), 1):
        table.addElement(row := TableRow(visibility="filter" if line == 3 else "visible"))
        for value in values:
            row.addElement(TableCell(valuetype="float", value=value))
    document.spreadsheet.addElement(table)
    document.save(str(tmp_path / "a.ods"))
    assert hidden(tmp_path / "a.ods") == {"hidden-rows": "3", "hidden-columns": "B–C"}


@pytest.mark.parametrize("n_genes", [40, 4000])
def test_classes_in_the_last_row_are_found_in_a_file_of_any_length(n_genes, tmp_path):
    values, classes = np.random.default_rng(0).normal(size=(n_genes, 30)).round(4), ["ill", "well"] * 15
    lines = [["gene", *(f"S{i}" for i in range(30))], *([f"g{j}", *row] for j, row in enumerate(values.tolist()))]
    (path := tmp_path / "genes.csv").write_text("\n".join(",".join(map(str, x)) for x in [*lines, ["class", *classes]]))
    reading = read_table(path)
    assert (reading.roles.label, len(reading.roles.features), len(reading.table)) == ("class", n_genes, 30)
    np.testing.assert_array_equal(reading.table["g7"].values, values[7])
