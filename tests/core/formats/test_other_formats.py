"""SPSS, Stata, SAS, MATLAB and NumPy files, packed files, ARFF's extras, and formats that are only named."""

import bz2
import gzip
import lzma
import pickle
import sys
import zipfile

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from scipy.io import savemat
from scipy.sparse import csc_array

from statpr_core.base import limits
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.base.resource_paths import resource
from statpr_core.formats import ReadOptions, columnar, isolated, native_readers, packed, read_table

X = np.random.default_rng(5).normal(size=(90, 3))
Y = np.arange(90) % 3 + 1
CSV = b"u,v,class\n1.5,2,a\n2.5,1,b\n3.5,7,a\n"
ARFF = "@relation r\n@attribute u numeric % in cm\n@attribute k {a,'5%, {b}'}\n@data\n"


def numbers(reading):
    return np.column_stack([reading.table[name].values for name in reading.roles.features])


def labels(reading):
    return [reading.table[reading.roles.label].cell(row) for row in range(len(reading.table))]


def refusal(path, **options):
    with pytest.raises(Problem) as caught:
        read_table(path, ReadOptions(**options))
    return caught.value


@pytest.fixture
def _read_here(monkeypatch):
    """Spares a sound file's reader its own process. The self-test reads each format in one."""
    monkeypatch.setattr(isolated, "_succeeds", lambda folder, _: native_readers.serve(folder) is None)


@pytest.mark.usefixtures("_read_here")
@pytest.mark.parametrize("path", sorted(resource("self_test").glob("table*")), ids=lambda path: path.name)
def test_each_sample_file_holds_the_same_table(path):
    reading = read_table(path)
    assert labels(reading) == ["あやめ"] * 4 + ["ゆり"] * 4
    assert numbers(reading).mean(axis=0).tolist() == [4.5, 2.25]


@pytest.mark.usefixtures("_read_here")
def test_spss_labels_and_missing_values(tmp_path):
    frame = pd.DataFrame({"mass": [-1, *X[1:, 0]], "rating": np.arange(90.0) % 5, "class": Y})
    names = {"class": {1: "oak", 2: "elm", 3: "ash"}, "rating": {0: "bad", 4: "good"}}
    pyreadstat.write_sav(frame, tmp_path / "a.txt", variable_value_labels=names, missing_ranges={"mass": [-1]})
    reading = read_table(tmp_path / "a.txt")
    np.testing.assert_array_equal(numbers(reading), np.c_[[np.nan, *X[1:, 0]], frame["rating"]])
    assert labels(reading) == ["oak", "elm", "ash"] * 30


@pytest.mark.usefixtures("_read_here")
def test_a_stata_file_that_pandas_wrote(tmp_path):
    frame = pd.DataFrame({"u": X[:, 0], "kind": pd.Categorical.from_codes(Y - 1, ["x", "y", "z"])})
    frame.to_stata(tmp_path / "a.dta", write_index=False, version=114)
    reading = read_table(tmp_path / "a.dta")
    assert (numbers(reading)[:, 0].tolist(), labels(reading)) == (X[:, 0].tolist(), list("xyz" * 30))


@pytest.mark.usefixtures("_read_here")
@pytest.mark.parametrize(
    "variables",
    [
        {"inputs": X.T, "targets": np.eye(3)[Y - 1].T},
        {"set": {"fea": csc_array(X), "gnd": Y, "order": np.arange(90.0) ** 2}},
    ],
)
def test_matlab(tmp_path, variables):
    savemat(tmp_path / "a.mat", variables)
    reading = read_table(tmp_path / "a.mat")
    np.testing.assert_array_equal(numbers(reading), X)
    assert labels(reading) == list("123" * 30)


def test_numpy(tmp_path, monkeypatch):
    monkeypatch.setattr(columnar, "BLOCK_CELLS", 1)
    path = tmp_path / "a.npz"
    np.savez(path, X_train=X, y_train=Y, X_test=X[:45], y_test=-Y[:45], feature_names=["u", "v", "w"])
    reading = read_table(path)
    assert (reading.roles.features, reading.roles.label) == (("u", "v", "w"), "y_train")
    np.testing.assert_array_equal(numbers(reading), X)
    assert labels(read_table(path, ReadOptions(sheet="X_test"))) == ["-1", "-2", "-3"] * 15
    np.save(tmp_path / "a.npy", np.c_[X, Y])
    np.testing.assert_array_equal(numbers(read_table(tmp_path / "a.npy")), X)
    np.savez(path, u=X[:, 0], species=Y.astype("S1"))
    assert labels(read_table(path)) == list("123" * 30)


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_nothing_is_unpickled(tmp_path):
    trap = Trap(tmp_path / "sprung")
    np.savez(tmp_path / "a.npz", X=X, y=np.array([trap] * 90))
    (tmp_path / "b.npz").write_bytes(pickle.dumps(trap))
    assert (refusal(tmp_path / "a.npz").code, refusal(tmp_path / "b.npz").code) == ("pickled-array", "foreign-format")
    assert not trap.path.exists()


def test_a_reader_that_crashes_hangs_or_lacks_its_library_is_a_problem(monkeypatch):
    path, serve = resource("self_test", "table.sav"), isolated._SERVE
    monkeypatch.setattr(isolated, "_SERVE", "import sys; sys.modules['pyreadstat'] = None; " + serve)
    assert "needs the Python package pyreadstat" in str(refusal(path))
    monkeypatch.setattr(isolated, "_SERVE", "import os; os._exit(139)")
    assert refusal(path).code == "damaged-table"
    monkeypatch.setattr(isolated, "_SERVE", "import time; time.sleep(60)")
    monitor = Monitor()
    monitor.cancelled = True
    with monitor.watching(), pytest.raises(Cancelled):
        read_table(path)
    monkeypatch.setattr(isolated, "LEAST_SECONDS", 0)
    assert refusal(path).code == "damaged-table"


def test_without_its_library_a_workbook_is_refused_by_name(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert "needs the Python package python-calamine" in str(refusal(resource("self_test", "table.xlsx")))


def test_a_reader_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "pyreadstat.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert len(read_table(resource("self_test", "table.sav")).table) == 8


@pytest.mark.parametrize("module", [gzip, bz2, lzma])
def test_a_packed_file_is_held_to_the_limits_and_may_be_damaged(tmp_path, monkeypatch, module):
    path = tmp_path / "a.csv"
    path.write_bytes(module.compress(CSV)[:-9])
    assert refusal(path).code == "damaged-table"
    path.write_bytes(module.compress(module.compress(CSV)))
    assert refusal(path).code == "packed-twice"
    path.write_bytes(module.compress(CSV + b"1.5,2,a\n" * 500))
    monkeypatch.setattr(limits, "MAX_ROWS", 300)
    assert refusal(path).code == "too-many-rows"
    monkeypatch.setattr(packed, "MAX_UNPACKED_BYTES", 1000)
    assert refusal(path).code == "unpacks-too-large"


def test_arrays_are_held_to_the_limit_before_they_are_unpacked(tmp_path, monkeypatch):
    np.savez_compressed(tmp_path / "a.npz", X=np.zeros((900, 900)))
    savemat(tmp_path / "a.mat", {"X": np.zeros((900, 900))}, do_compression=True)
    monkeypatch.setattr(packed, "MAX_UNPACKED_BYTES", 100_000)
    lower = "import statpr_core.formats.packed as packed; packed.MAX_UNPACKED_BYTES = 100_000; "
    monkeypatch.setattr(isolated, "_SERVE", lower + isolated._SERVE)
    assert refusal(tmp_path / "a.npz").code == refusal(tmp_path / "a.mat").code == "unpacks-too-large"


def test_a_zip_gives_its_largest_table_or_the_one_named(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        for name, content in (("README.txt", CSV * 9), ("__MACOSX/._b.csv", CSV * 9), ("../a.csv", CSV)):
            archive.writestr(name, content)
        archive.writestr("set/b.csv", CSV + b"4.5,3,b\n")
    reading = read_table(path)
    assert (len(reading.table), reading.layout.sheets) == (4, ("../a.csv", "set/b.csv"))
    assert len(read_table(path, ReadOptions(sheet="1")).table) == 3
    assert refusal(path, sheet="c.csv").code == "no-such-part"


def test_arff_escapes_gaps_and_damaged_rows(tmp_path):
    path, head = tmp_path / "a.arff", "@relation r\n@attribute u real\n@attribute c {'it\\'s','\\u732b'}\n@data\n"
    path.write_text(head + "1,'it\\'s'\n2 \"\\u732b\"\n{}\n, '\\151t\\'s'\n")
    table = read_table(path).table
    assert [table["c"].levels[code] for code in table["c"].values] == ["it's", "猫", "it's", "it's"]
    np.testing.assert_array_equal(table["u"].values, [1, 2, 0, np.nan])
    for row in ("1,dog", "1", "1,'it", "1 2,?", "{2 1}", "{-1 ?}", "{0}", "{0 1"):
        path.write_text(head + f"1,?\n{row}\n")
        assert refusal(path).values == {"line": 6, "text": row}


def test_arff_weights_comments_and_closing_commas(tmp_path):
    path = tmp_path / "a.arff"
    path.write_text(ARFF + "1.5,a,\n2.5,'5%, {b}',{3} % seen thrice\n9,a,{0}\n{0 3.5}, {2}\n4.5,a % last\n")
    reading = read_table(path)
    assert numbers(reading)[:, 0].tolist() == [1.5, 2.5, 2.5, 2.5, 3.5, 3.5, 4.5]
    assert (labels(reading)[1], reading.table.counted) == ("5%, {b}", True)
    path.write_text(ARFF + "1.5,a,{0.5}\n2.5,a,{2}\n")
    table = read_table(path).table
    assert (len(table), table.counted, table.notes[0].code) == (2, False, "weights-ignored")
    path.write_text(ARFF + "1.5,a,{99999999999}\n")
    assert refusal(path).code == "too-many-rows"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"PAR1\x15\x04\x15", ["Parquet", "CSV"]),
        (b"\x89HDF\r\n\x1a\n", ["HDF5", "CSV"]),
        (gzip.compress(b"RDX3\nX\n"), [" R ", "CSV"]),
        (b'[\n {"u": 1}]', ["JSON", "CSV"]),
        (b"<!DOCTYPE html><table>", ["HTML", "CSV"]),
        (b"MATLAB 7.3 MAT-file", ["-v7"]),
        (b"7z\xbc\xaf\x27\x1c", ["7z", "Unpack"]),
    ],
    ids=range(7),
)
def test_a_format_that_is_not_read_is_named(tmp_path, content, words):
    (tmp_path / "a.csv").write_bytes(content)
    assert all(word in str(refusal(tmp_path / "a.csv")) for word in words)


def test_text_that_starts_like_another_format_is_text(tmp_path):
    (tmp_path / "a.csv").write_bytes(CSV.replace(b"u,", b"PAR1,"))
    assert read_table(tmp_path / "a.csv").roles.features == ("PAR1", "v")
