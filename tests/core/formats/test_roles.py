"""The guesses at what columns are for, on made-up tables."""

import numpy as np
import pandas as pd
import pytest

from statpr_core.formats import ReadOptions, read_pasted, read_table
from statpr_core.formats.roles import label_rivals

RNG = np.random.default_rng(0)
ROWS = 40
MEASURED = pd.DataFrame(RNG.normal(20, 3, (ROWS, 3)).round(2), columns=["u", "v", "w"])


def drawn(*values):
    return RNG.permutation(np.resize(values, ROWS))


def table(before=(), after=()):
    return pd.concat([pd.DataFrame(dict(before)), MEASURED, pd.DataFrame(dict(after))], axis=1)


def read(frame, name="Clipboard", **options):
    return read_pasted(frame.to_csv(index=False), ReadOptions(**options), name)


def codes(reading):
    return [note.code for note in reading.table.notes]


YES_NO, BITS, WORDS = drawn("Yes", "No"), drawn(0, 1), drawn("north", "south", "west")
LABELS = {
    "a qualified status is a covariate": (table({"HousingStatus": WORDS}, {"Moved": YES_NO}), "Moved"),
    "a known covariate loses even its place": (table({"Left": YES_NO}, {"Sex": drawn("m", "f")}), "Left"),
    "a name beats a place": (table({"variety": WORDS}, {"ripe": YES_NO}), "variety"),
    "an outcome in the middle": (table({"a": WORDS, "relapse": BITS}, {"b": drawn(0, 1)}), "relapse"),
    "a label that never repeats names the rows": (table({"Label": [f"r{i}" for i in range(ROWS)], "k": WORDS}), "k"),
    "so does one of numbers": (table({"Label": np.arange(1, ROWS + 1)}, {"k": WORDS}), "k"),
    "a flag is not the class": (table({"k": drawn(1, 2, 3)}, {"is_test": BITS}), "k"),
    "nor are its words": (table({"k": BITS}, {"part": drawn("train", "test")}), "k"),
    "a lone test is a result": (table(after={"test": BITS}), "test"),
    "a half-filled class": (table({"Class": np.where(np.arange(ROWS) < 16, BITS, np.nan), "diet": WORDS}), "Class"),
    "True and False": (table(after={"leaks": BITS == 1}), "leaks"),
}


@pytest.mark.parametrize("kind", LABELS)
def test_the_class_column(kind):
    frame, label = LABELS[kind]
    roles = read(frame).roles
    assert roles.label == label
    assert not {"Label", "is_test", "part"} & set(roles.features)


def test_the_files_name_is_evidence():
    frame = table({"rust": BITS, "coated": drawn(0, 1)}, {"bent": drawn(0, 1)})
    assert (read(frame).roles.label, read(frame, "rust_survey.csv").roles.label) == ("bent", "rust")


def test_a_close_choice_names_the_other_candidates():
    reading = read(table({"soil": WORDS}, {"flowered": YES_NO}))
    assert (reading.roles.label, label_rivals(reading.table, "flowered")) == ("flowered", ["soil"])
    assert "Other candidates: soil" in str(reading.table.notes[0])
    assert not label_rivals(reading.table, "soil")
    assert "label-close" not in codes(read(table({"soil": WORDS}, {"class": YES_NO})))


@pytest.mark.parametrize(("first", "label"), [("Type", "sank"), ("class", "class")])
def test_in_arff_the_class_is_the_last_nominal_attribute_unless_one_is_called_class(tmp_path, first, label):
    head = f"@relation r\n@attribute {first} {{a,b}}\n@attribute u real\n@attribute sank {{0,1}}\n@data\n"
    rows = zip(drawn("a", "b"), MEASURED.u, BITS, strict=True)
    (tmp_path / "a.arff").write_text(head + "".join(f"{a},{b},{c}\n" for a, b, c in rows))
    assert read_table(tmp_path / "a.arff").roles.label == label


RISING = RNG.integers(1, 60, ROWS).cumsum()
NO_FEATURE = {
    "rising tags, first": table({"x": 52_000 + RISING}),
    "rising tags, last": table(after={"x": 52_000 + RISING}),
    "tags that rise within each class": table({"x": np.r_[70_000 + RISING[:20], 30_000 + RISING[:20]]}),
    "shuffled accessions": table({"x": RNG.integers(100_000, 999_999, ROWS)}),
    "barcodes anywhere": table(after={"x": RNG.integers(10**11, 10**12, ROWS)}),
    "numbers of specimens": table({"Specimen No": np.arange(ROWS) // 2}),
    "batch numbers": table(after={"batch": drawn(1, 2, 3)}),
    "a flag": table(after={"in_training_set": BITS == 1}),
}
FEATURE = {
    "incomes": table({"x": RNG.integers(20_000, 90_000, ROWS)}),
    "round prices, sorted": table({"x": 100_000 + 500 * RISING}),
    "populations": table({"x": (10 ** RNG.uniform(4, 8, ROWS)).astype(int)}),
    "a sorted measurement": table({"x": RISING}),
    "coordinates": table({"x": RNG.integers(5_200_000, 5_300_000, ROWS), "z": RNG.integers(610_000, 690_000, ROWS)}),
    "a count of leaves": table(after={"leaf number": RNG.integers(3, 12, ROWS)}),
    "a score in a test": table(after={"test": RNG.integers(0, 9, ROWS)}),
    "True and False": table(after={"x": BITS == 1}),
}


@pytest.mark.parametrize("kind", NO_FEATURE)
def test_what_is_no_measurement_is_no_feature(kind):
    assert read(NO_FEATURE[kind].assign(kind=WORDS)).roles.features == ("u", "v", "w")


@pytest.mark.parametrize("kind", FEATURE)
def test_measurements_that_resemble_ids_stay(kind):
    assert read(FEATURE[kind].assign(kind=WORDS)).roles.features == tuple(FEATURE[kind])


def test_true_and_false_are_1_and_0_except_as_classes():
    frame = table(after={"wet": BITS == 1, "class": YES_NO == "Yes"})
    for reading in (read(frame), read(frame, features=("u", "wet"))):
        assert reading.table["wet"].values.tolist() == BITS.tolist()
        assert set(reading.table["class"].levels) == {"True", "False"}


@pytest.mark.parametrize(("known", "is_used"), [(19, False), (20, True)])
def test_a_column_that_is_more_than_half_empty_is_left_out_unless_asked_for(known, is_used):
    frame = table(after={"rare": MEASURED.u.where(MEASURED.index < known), "kind": WORDS})
    reading = read(frame)
    assert ("rare" in reading.roles.features) == is_used
    assert [note.values["columns"] for note in reading.table.notes] == ["rare"] * (not is_used)
    assert read(frame, features=("u", "rare")).roles.features == ("u", "rare")


@pytest.mark.parametrize(("start", "pattern"), [(300, [1, 4, 1, 9, 2]), (0, [1, 1, 3, 1, 2])])
def test_numbers_that_rise_often_by_one_and_never_tie_are_no_measurement(start, pattern):
    steps, classes = np.resize(pattern, ROWS), np.repeat(["a", "b"], ROWS // 2)
    rising, tied = start + steps.cumsum(), start + (steps - 1).cumsum()
    assert read(table(after={"accession": rising, "class": classes})).roles.features == ("u", "v", "w")
    assert "mass" in read(table(after={"mass": tied, "class": classes})).roles.features
