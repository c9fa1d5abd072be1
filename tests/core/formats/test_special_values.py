"""Missing codes, detection limits and error cells."""

import argparse

import numpy as np
import pandas as pd
import pytest

import statpr_core
from statpr_core.analysis.prediction import read_samples
from statpr_core.base.messages import Problem
from statpr_core.cli.reading import add_reading_options, reading_options
from statpr_core.formats import ReadOptions, read_pasted
from statpr_core.state.project import project_of
from statpr_core.storage import load_project, save_project

NAN = np.nan
SMALL = [3.5, 1.25, 7, 4, 2.5, 6]


def table_of(cells):
    return "lead;size;class\n" + "".join(f"{cell};{at}.5;{at % 2}\n" for at, cell in enumerate(cells))


def read(cells, **options):
    return read_pasted(table_of(cells), ReadOptions(**options))


def said(reading):
    return " ".join(map(str, reading.table.notes))


@pytest.mark.parametrize(
    ("others", "codes"),
    [
        (SMALL, [-999]),
        (SMALL, [9999, -99, 999.9]),
        ([1, 2, 5, 3, 4, 2], [99]),
        ([-4.5, 2, 8, -1, 0.5], [-999]),
        ([120, 56_000, 9_000, 31_000], [-999]),
        ([180, 240, 600, 310, 205], [-9, -9, -9]),
    ],
)
def test_a_code_far_from_the_other_values_is_missing(others, codes):
    reading = read(others + codes)
    np.testing.assert_array_equal(reading.table["lead"].values, others + [NAN] * len(codes))
    assert f"{min(codes)}" in said(reading)
    assert "in: lead" in said(reading)


@pytest.mark.parametrize(
    "values",
    [
        [18, 45, 67, 82, 99],
        [70, 72, 78, 75, 99],
        [120, 640, 880, 999],
        [-1500, -700, -999, -20],
        [-9, 4, 12, 25, 18],
        [0, 0, 0, 0, 99],
        [3, 6, 2, 999, 999, 999, 999],
        [*SMALL, 1234],
    ],
)
def test_a_number_that_could_be_real_stays(values):
    assert read(values).table["lead"].values.tolist() == values


def test_a_wide_table_of_counts_keeps_its_chance_nines_and_loses_its_codes():
    counts = np.random.default_rng(0).lognormal(1, 2, (12, 2000)).round()
    counts[:, 0] = [99, *range(11)]
    counts[3, 1:40] = -999
    text = "\n".join(",".join(map(str, row)) for row in counts)
    table = read_pasted(text, ReadOptions(no_label=True, no_row_id=True)).table
    np.testing.assert_array_equal(np.transpose([c.values for c in table.columns]), np.where(counts < 0, NAN, counts))


def test_given_codes_replace_the_guess_and_spare_the_label():
    assert read([*SMALL, -999], missing_code=()).table["lead"].values[-1] == -999
    table = read([*SMALL, -999, 0], missing_code=(0,)).table
    np.testing.assert_array_equal(table["lead"].values, [*SMALL, -999, NAN])
    assert not table["class"].missing.any()


def test_limits_are_halved_even_where_they_are_most_of_a_column():
    reading = read(["<0,01", "< 0,01", "＜0,5", "≤2", "<0,01", "<0,01", "0,75"])
    assert reading.table["lead"].values.tolist() == [0.005, 0.005, 0.25, 1, 0.005, 0.005, 0.75]
    assert "half that limit in: lead" in said(reading)


def test_classes_that_look_like_limits_or_nd_stay_as_written():
    reading = read_pasted("u,class\n" + "1.5,<5\n2.5,5\n3.5,ND\n" * 3)
    assert reading.table["class"].levels == ("<5", "5", "ND")


def test_nd_is_asked_about_and_has_two_meanings():
    cells = ["ND", "n.d.", *["ND"] * 9, 4, 6.5]
    with pytest.raises(Problem, match=r"Line 2, column “lead”.*undetected.*missing"):
        read(cells)
    assert read(cells, nd="undetected").table["lead"].values.tolist() == [2] * 11 + [4, 6.5]
    assert read(["ND", "<1", 0.2, 4], nd="undetected").table["lead"].values.tolist() == [0.5, 0.5, 0.2, 4]
    for options in ({"nd": "missing"}, {"text_as_missing": True}):
        np.testing.assert_array_equal(read(["ND", *SMALL], **options).table["lead"].values, [NAN, *SMALL])
    assert read(["<LOD", "BDL", 4, 6.5]).table["lead"].values.tolist() == [2, 2, 4, 6.5]


def test_new_samples_are_read_as_the_saved_training_table_was(tmp_path):
    def new(cell, training, **options):
        reading = read(training, **options)
        save_project(tmp_path / "a.statpr", project_of(reading.table, reading.roles))
        (tmp_path / "new.csv").write_text(table_of([cell]))
        return read_samples(load_project(tmp_path / "a.statpr"), tmp_path / "new.csv").values[0, 0]

    assert np.isnan(new(-999, SMALL))
    assert new(-999, SMALL, missing_code=()) == -999
    assert np.isnan(new(0, SMALL, missing_code=(0,)))
    assert new("ND", ["ND", *SMALL], nd="undetected") == new("ND", SMALL, nd="undetected") == 0.625
    assert np.isnan(new("ND", SMALL))


def test_newer_error_cells_are_missing():
    errors = ["#SPILL!", "#CALC!", "Err:502", "#GETTING_DATA", "#スピル!"]
    np.testing.assert_array_equal(read(SMALL + errors).table["lead"].values, SMALL + [NAN] * 5)


def test_the_options_on_the_command_line_and_in_python():
    add_reading_options(parser := argparse.ArgumentParser())
    given = parser.parse_args(["--missing-code", "-9,-99", "--nd", "missing", "--samples", "columns"])
    assert reading_options(given) == ReadOptions(missing_code=(-9, -99), nd="missing", samples="columns")
    assert reading_options(parser.parse_args(["--missing-code", "none"])).missing_code == ()
    frame = pd.DataFrame({"u": [*SMALL, *SMALL, 0, -999], "class": list("ab" * 7)})
    for code, rows in ((None, 13), ("none", 14), (0, 13), ([0, -999], 12)):
        assert statpr_core.validate(frame, label="class", missing_code=code).confusion.sum() == rows
