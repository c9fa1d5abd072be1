"""Workbooks, ARFF, large files, limits, previews, matching files and arrays."""

import argparse
import random
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt

from statpr_core.base import limits
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.cli.reading import add_reading_options, reading_options
from statpr_core.formats import (
    ReadOptions,
    delimited,
    packed,
    preview,
    read_matching,
    read_pasted,
    read_table,
    table_from_arrays,
)

X = np.random.default_rng(1).normal(size=(10, 2)).round(6)
ROWS = [[*x, 1 + i % 2] for i, x in enumerate(X.tolist())]
ARFF = """% a, comment
@RELATION\tthings
@ATTRIBUTE\t'leaf len'\tREAL
@attribute count integer
@attribute seen date "yyyy-MM-dd"
@attribute flag {0,1}
@attribute sort { 'red, dark', blue }

@DATA
1.5,2.5,2024-01-01,1,'red, dark'
% between
?, 3, 2024-01-02, 0, blue
{0 4.5, 2 2024-01-03}
"""


@pytest.fixture
def write(tmp_path):
    def write(content, name="a.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def problem(function, *arguments):
    with pytest.raises(Problem) as caught:
        function(*arguments)
    return caught.value


def cells(column):
    return [column.cell(row) for row in range(len(column.values))]


def save_workbook(path, sheets):
    """Each table starts at B3."""
    if path.suffix == ".xls":
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for r, row in enumerate(rows):
                for c, value in enumerate(row):
                    sheet.write(r + 2, c + 1, value)
        book.save(path)
    else:
        with pd.ExcelWriter(str(path)) as writer:  # given a Path, pandas writes xlsx whatever the suffix
            for name, rows in sheets.items():
                pd.DataFrame([dict(enumerate(row)) for row in rows]).to_excel(
                    writer, sheet_name=name, header=False, index=False, startrow=2, startcol=1
                )
    return path


@pytest.mark.parametrize("suffix", [".xlsx", ".xls", ".ods"])
def test_workbooks(tmp_path, suffix):
    header = ["u #1", "v", "判定"]
    sheets = {"About": [["Made in"], [2024]], "Data": [["表1"], header, *ROWS], "Bad": [header, *ROWS, [1, "x", 1]]}
    path = save_workbook(tmp_path / f"book{suffix}", sheets)
    reading = read_table(path)
    assert (reading.layout.sheet, reading.layout.sheets, reading.layout.header_row) == ("Data", tuple(sheets), 4)
    assert (reading.roles.features, reading.table[reading.roles.label].as_text.levels) == (("u #1", "v"), ("1", "2"))
    np.testing.assert_array_equal(reading.table["v"].values, X[:, 1])
    assert problem(read_table, path, ReadOptions(sheet="bad")).values == {"line": 14, "column": "v", "cell": "x"}
    assert problem(read_table, path, ReadOptions(sheet="4")).code == "no-such-sheet"
    assert len(read_table(path.rename(tmp_path / "misnamed.csv")).table) == 10


def test_a_sum_beside_the_table_is_no_feature(tmp_path):
    rows = [["u", "v", "k"], [*ROWS[0], None, "mean", 0.5], *ROWS[1:]]
    roles = read_table(save_workbook(tmp_path / "a.xlsx", {"Data": rows})).roles
    assert (roles.features, roles.label) == (("u", "v"), "k")


def test_a_class_merged_down_its_rows_holds_for_them_all(tmp_path):
    book = openpyxl.Workbook()
    rows = [[None, *x] for x in X.tolist()]
    rows[0][0], rows[4][0] = "oak", "elm"
    for row in [[], ["species", "u", "v"], [None, "cm", "g"], *rows]:
        book.active.append([None, *row])
    for span in "B2:B3", "B4:B7", "B8:B12":
        book.active.merge_cells(span)
    book.save(tmp_path / "a.xlsx")
    assert cells(read_table(tmp_path / "a.xlsx").table["species"]) == ["oak"] * 4 + ["elm"] * 5 + [""]


def test_an_ods_sheet_of_too_many_repeated_cells_is_refused(tmp_path):
    row = b'<table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float" '
    row += b'office:value="1" table:number-columns-repeated="1000"/></table:table-row></table:table>'
    small = save_workbook(tmp_path / "a.ods", {"Data": ROWS})
    with zipfile.ZipFile(small) as source, zipfile.ZipFile(tmp_path / "b.ods", "w") as large:
        for name in source.namelist():
            large.writestr(name, source.read(name).replace(b"</table:table>", row))
    assert problem(read_table, tmp_path / "b.ods").code == "too-many-cells"


def test_arff_values_may_be_divided_by_spaces(write):
    table = read_table(write(ARFF + "7 8\t2024-01-04  0 'red, dark'\n")).table
    assert [cells(column)[-1] for column in table.columns] == ["7", "8", "2024-01-04", "0", "red, dark"]


def test_arff(write):
    reading = read_table(write(ARFF, "a.arff"))
    assert (reading.roles.features, reading.roles.label) == (("leaf len", "count"), "sort")
    assert cells(reading.table["leaf len"]) == ["1.5", "", "4.5"]
    assert cells(reading.table["count"]) == ["2.5", "3", "0"]
    assert cells(reading.table["sort"]) == ["red, dark", "blue", "red, dark"]
    assert problem(read_table, write(ARFF.replace("@attribute count", "@attributes count"))).values["line"] == 4
    assert problem(read_table, write(ARFF + "1,2\n")).values["line"] == 14
    assert problem(read_table, write(ARFF.replace(" 3,", " few,"))).values["line"] == 12


def test_what_is_no_table(write, tmp_path):
    assert problem(read_table, tmp_path / "absent.csv").code == "no-such-file"
    assert problem(read_table, tmp_path).code == "not-a-file"
    assert problem(read_table, write(b"")).code == "no-rows"
    assert problem(read_table, write(bytes(range(256)) * 9)).code == "not-text"
    assert problem(read_table, write(b"PK\x03\x04 cut short")).code == "bad-workbook"
    assert problem(read_table, write(b"a,b\n1,\xe9\n"), ReadOptions(encoding="utf-8")).code == "wrong-encoding"
    assert problem(read_table, write("a,b\n1,2\n"), ReadOptions(encoding="hex")).code == "no-such-encoding"


@pytest.fixture
def large(monkeypatch):
    """Lines of a file that spans many blocks."""
    monkeypatch.setattr(delimited, "FIRST_BLOCK_CHARACTERS", 3_000)
    monkeypatch.setattr(delimited, "BLOCK_CHARACTERS", 10_000)
    rng = np.random.default_rng(2)
    values = rng.normal(size=(1500, 2)) * 10.0 ** rng.integers(-30, 30, (1500, 2))
    return values, ["u,v,class", *(f"{u!r},{v!r},{'ab'[i % 2]}" for i, (u, v) in enumerate(values.tolist()))]


@pytest.mark.parametrize(("delimiter", "decimal"), [(",", "."), (";", ","), ("  ", ".")])
def test_bulk_reading_is_exact(write, large, delimiter, decimal):
    values, lines = large
    lines[700] = "NA,?,b"
    values[699] = np.nan
    lines[900] += '\n\n1,2,"c"'
    text = "\n".join([*lines, "The end of the table"]).replace(",", delimiter).replace(".", decimal)
    table = read_table(write(text)).table
    np.testing.assert_array_equal(np.c_[table["u"].values, table["v"].values], np.insert(values, 900, [1, 2], axis=0))
    assert cells(table["class"]) == list("ab" * 450 + "c" + "ab" * 300)


@pytest.mark.parametrize("line", ["1,x,a", "1,inf,a", "1,a", "1,2,3,a", '1,2,"a'])
def test_a_fault_deep_in_a_large_file_has_its_line(write, large, line):
    lines = large[1]
    lines[800] = line
    assert problem(read_table, write("\n".join(lines))).values["line"] == 801


def test_a_short_row_deep_in_a_large_file_is_noted(write, large):
    large[1][800] = "1,2"
    table = read_table(write("\n".join(large[1]))).table
    assert table["class"].missing.nonzero()[0].tolist() == [799]
    assert "line 801" in str(table.notes[0])


def test_a_label_that_turns_to_text_late_is_kept(write, large):
    lines = [line.replace(",a", ",1").replace(",b", ",2") for line in large[1]]
    lines[800] = "1,2,other"
    assert read_table(write("\n".join(lines))).table["class"].levels == ("1", "2", "other")


def test_progress_and_cancel(write, large):
    path = write("\n".join(large[1]))
    monitor = Monitor()
    with monitor.watching():
        read_table(path)
        assert monitor.fraction == 1
        monitor.cancelled = True
        with pytest.raises(Cancelled):
            read_table(path)


def test_limits(write, large, monkeypatch, tmp_path):
    assert problem(read_pasted, (",".join(["1.5"] * 50_101) + "\n") * 3).code == "too-many-features"
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(tmp_path / "far.xlsx")
    assert problem(read_table, tmp_path / "far.xlsx").code.startswith("too-many")
    monkeypatch.setattr(packed, "MAX_UNPACKED_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 2000)
    assert problem(read_table, tmp_path / "big.xlsx").code == "unpacks-too-large"
    monkeypatch.setattr(limits, "MAX_ROWS", 1000)
    assert problem(read_table, write("\n".join(large[1]))).code == "too-many-rows"


def test_preview_shows_what_it_can(write):
    seen = preview(write("Title\n;id;u;class\n;1;1,5;a\n;2;oops;b\n;3;2,5;a\n"))
    assert (seen.rows[0], seen.lines[2], seen.problem.code) == (("Title",), 3, "stray-text")
    assert (seen.names, seen.positions, seen.kinds) == (("id", "u", "class"), (1, 2, 3), ("number", "number", "text"))
    assert (seen.layout.delimiter, seen.layout.decimal, seen.layout.header_row) == (";", ",", 2)
    assert (seen.roles.features, seen.roles.label, seen.roles.row_id) == (("u",), "class", "id")
    seen = preview(write("u,v,y\n1,2,a\n3,4,b\n5,6,7,a\n"))
    assert (seen.rows[3], seen.layout.delimiter, seen.problem.code) == (("5", "6", "7", "a"), ",", "ragged-row")


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("region,V,extra,leaf_u\nNA,4,x,3\n", ["NA"]),
        ("leaf u;v\n3;4\n", None),
        ("leaf u,v,region\n3,4,?\n", None),
        ("leaf u,v,region\n3,4,\n", None),
        ("3,4", None),
        ("3 4 NA", ["NA"]),
        ("9,3,4", None),
        ("9,3,4,EU", ["EU"]),
    ],
)
def test_matching_one_row(write, text, label):
    training = read_pasted("id,leaf u,v,region\n1,1.5,2,EU\n2,2.5,1,NA\n3,1.5,3,AS\n4,0.5,7,NA\n")
    reading = read_matching(write(text), training.roles, training.table)
    assert [reading.table[name].values.tolist() for name in reading.roles.features] == [[3], [4]]
    assert (reading.roles.label and cells(reading.table[reading.roles.label])) == label


def test_matching_spells_classes_as_in_training_and_names_what_is_absent(write):
    training = read_pasted("u,v,class\n1.5,2,1\n2.5,1,2\n")
    reading = read_matching(write("u,v,class\n1,,1.0\n2,,2.0\n"), training.roles, training.table)
    assert (cells(reading.table["class"]), cells(reading.table["v"])) == (["1", "2"], ["", ""])
    assert problem(read_matching, write("u,w\n1,2\n"), training.roles, training.table).values["columns"] == "v"
    assert problem(read_matching, write("1,2,3,4,5\n"), training.roles, training.table).code == "column-count"
    assert problem(read_matching, write("u,v\n1,x\n"), training.roles, training.table).code == "stray-text"


def test_arrays_and_frames():
    reading = table_from_arrays(X, [1.0, 2, None, "a", np.nan] * 2)
    assert np.shares_memory(reading.table["x2"].values, X)
    assert cells(reading.table[reading.roles.label]) == ["1", "2", "", "a", ""] * 2
    frame = pd.DataFrame({"id": [1, 2], "u": pd.array([1, None]), "name": ["p", "q"], "k": ["a", None]})
    reading = table_from_arrays(frame[["id", "u"]], frame["k"])
    assert (reading.roles.features, cells(reading.table["k"])) == (("id", "u"), ["a", ""])
    assert problem(table_from_arrays, X, [1, 2]).code == "label-length"
    assert problem(table_from_arrays, [[1, 2], [3]]).code == "not-numbers"
    assert problem(table_from_arrays, [[1, np.inf]]).code == "infinite"


def test_command_line_options():
    parser = argparse.ArgumentParser()
    add_reading_options(parser)
    assert reading_options(parser.parse_args([])) == ReadOptions()
    args = parser.parse_args(["--features", 'a, "b,c"', "--id", "n", "--delimiter", "tab", "--header-row", "none"])
    assert reading_options(args) == ReadOptions(features=("a", "b,c"), row_id="n", delimiter="\t", header_row=0)


def test_a_small_file_imports_no_slow_library(write):
    script = "import sys, statpr_core.formats as f; f.read_table(sys.argv[1]); print(*sys.modules)"
    path = write("leaf u,v,class\n1.5,2,red oak\n2.5,1,elm\n")
    loaded = subprocess.run([sys.executable, "-c", script, path], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "chardet", "pyreadstat", "scipy"} & set(loaded.split())


def test_damaged_input_opens_or_is_a_problem(write, tmp_path):
    rng = random.Random(0)
    text = "Title\nid,u,v,class\n" + "".join(f"{i},{u},{v},{k}\n" for i, (u, v, k) in enumerate(ROWS[:5]))
    book = save_workbook(tmp_path / "a.xlsx", {"Data": ROWS}).read_bytes()
    pieces = [b"", *(bytes([byte]) for byte in b",;\t \n\n\"'#?-(e{%@\x00\xe9"), b"inf", b"1e999", b"NA"]
    opened = 0
    for _ in range(400):
        raw = bytearray(rng.choice([text.encode(), text.replace(",", " ").encode(), ARFF.encode(), book]))
        for _ in range(rng.randint(1, 6)):
            at = rng.randrange(len(raw) + 1)
            raw[at : at + rng.choice([0, 1, 1, 30])] = rng.choice(pieces)
        try:
            table = read_table(write(bytes(raw))).table
        except Problem:
            continue
        assert len({len(column.values) for column in table.columns}) == 1
        opened += 1
    assert 20 < opened < 380
