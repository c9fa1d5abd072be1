import csv
import gc
import runpy
from dataclasses import replace
from functools import partial

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.decomposition import PCA

from statpr_core import export
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import class_edits, data_edits, row_edits, shape_edits
from statpr_core.edits.distribution_edits import with_family
from statpr_core.edits.options import with_options
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export.writing import workbook
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.state.settings import Decision
from statpr_core.state.table import NumberColumn
from statpr_core.storage.examples import example
from tests.core.datasets import with_counts

NAMES = ["=cmd|' /C calc'!A0", "@sum", "-1", '硬貨,\n"x"', "<r>x</r>"]
SHEET = ResultTable(
    "a/b: [c]", NAMES, ["+x", "n"], [[-1.5, 2], [np.nan, 3], ["-a", 4], [0.1, 5], [1e-300, 6]], "", "Read me"
)


def test_csv_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    export.export_listing(tmp_path / "a.csv", export.table_listing(SHEET, edited=False))
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with open(tmp_path / "a.csv", encoding="utf-8-sig", newline="") as file:
        names, first, _ = zip(*csv.reader(file), strict=True)
    assert names == ("", "'" + NAMES[0], "'@sum", *NAMES[2:])
    assert first == ("'+x", "-1.5", "", "'-a", "0.1", "1e-300")


def test_a_workbook_has_no_formula(tmp_path):
    export.export_listing(tmp_path / "a.XLSX", export.table_listing(SHEET, edited=True))
    sheet, notes = openpyxl.load_workbook(tmp_path / "a.XLSX")
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [(name, "s") for name in NAMES]
    assert [cell.value for cell in sheet["B"]] == ["+x", -1.5, None, "-a", 0.1, 1e-300]
    assert (sheet["D1"].value, sheet["D2"].value, notes["A1"].value) == ("data_edited", "yes", "Read me")


def test_refusing_or_cancelling_leaves_no_file(tmp_path):
    with pytest.raises(Problem, match="Use CSV"):
        export.export_listing(tmp_path / "a.xlsx", export.Listing("", (NumberColumn("x", np.zeros(1 << 20)),)))
    monitor = Monitor()
    monitor.cancelled = True
    for name in ("a.csv", "a.xlsx"):
        with monitor.watching(), pytest.raises(Cancelled):
            export.export_listing(tmp_path / name, export.table_listing(SHEET, edited=False))
    assert not list(tmp_path.iterdir())


def test_rows_come_out_in_file_order(tmp_path):
    def written(listing):
        export.export_listing(tmp_path / "a.csv", listing)
        return pd.read_csv(tmp_path / "a.csv")

    project = example("iris")
    results, table, features = Results(project), project.data.table, list(project.data.features)
    X = np.transpose([table[name].values for name in features])
    raw = written(export.space_listing(results, "raw"))
    assert np.array_equal(raw[features], X)
    assert raw.iloc[:, 1].tolist() == [table[project.data.roles.label].cell(row) for row in range(150)]
    assert np.cov(written(export.space_listing(results, "whitened")).iloc[:, 2:].T) == pytest.approx(np.eye(4))
    pca = written(export.projection_listing(results, "pca")).iloc[:, 2:]
    assert np.abs(pca.to_numpy()) == pytest.approx(np.abs(PCA().fit_transform(X)))
    fisher = written(export.projection_listing(results, "fisher"))
    assert fisher.groupby(fisher.columns[1])[["LD1", "LD2"]].var().mean().tolist() == pytest.approx([1, 1])
    fitted = written(export.fitted_listing(results))
    assert fitted.row[fitted.predicted != fitted.iloc[:, 1]].tolist() == [71, 84, 134]
    tested = written(export.fitted_listing(Results(row_edits.excluded(data_edits.with_test(project, table), [0]))))
    assert (tested.row[0], tested.row[149], tested.part[149], tested.data_edited[0]) == ("2", "Test 1", "test", "yes")


def sepals():
    """Two features, on which the folds and the settings change the confusion matrix."""
    project = example("iris")
    return data_edits.with_roles(project, replace(project.data.roles, features=project.data.features[:2]))


def holed():
    project = sepals()
    for row in range(3, 150, 9):
        project = row_edits.with_cell(project, row, project.data.features[row % 2], "")
    return row_edits.excluded(project, [0, 60])


def renamed():
    project = sepals()
    for spec, name in zip(project.classes, ['z"""\nraise SystemExit', "=NA", "{猫}\\"], strict=True):
        project = class_edits.renamed(project, spec.key, name)
    project = with_unit(project, project.data.features[0], 10, name="class")
    project = with_unit(project, project.data.features[1], 10, name="='\n")
    return replace(project, data=replace(project.data, table=replace(project.data.table, name="\nraise SystemExit")))


def dragged():
    project = sepals()
    return shape_edits.moved(Dataset(project), 0, space_plane(Results(project), "raw"), np.array([1.0, -0.4]))


def costly():
    keys = [spec.key for spec in sepals().classes]
    return replace(sepals(), decision=Decision({keys[1]: {keys[2]: 5.0}}, 0.6))


def modelled(name):
    return with_options(with_family(with_counts(example("coins"), 30), "poisson"), model=name, folds=3)


KINDS = {
    "dropped rows": lambda: with_options(holed(), folds=3, seed=5),
    "filled": lambda: with_options(holed(), fill_missing=True, validation="loo"),
    "typed priors": lambda: class_edits.with_prior(sepals(), sepals().classes[1].key, 0.7),
    "renamed": lambda: with_options(renamed(), validation="holdout", holdout=0.4),
    "test file": lambda: data_edits.with_test(holed(), sepals().data.table),
    "generated": lambda: with_options(example("coins"), model="nearest-mean", space="whitened", whiten_within=True),
    "dragged": dragged,
    "class set aside": lambda: class_edits.removed_class(sepals(), sepals().classes[0].key),
    "losses": costly,
    **{name: partial(modelled, name) for name in FAMILIES},
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_script_gives_the_same_confusion_matrix(tmp_path, kind):
    project = KINDS[kind]()
    (tmp_path / "解析-data.csv").write_text("mine")
    export.export_script(tmp_path / "解析.py", project)
    ran, results = runpy.run_path(str(tmp_path / "解析.py")), Results(project)
    assert np.array_equal(ran["result"].confusion, results.held_out.confusion)
    assert ran["classes"] == list(results.dataset.names)
    assert ("was edited" in (tmp_path / "解析.py").read_text("utf-8")) == project.is_edited
    assert (tmp_path / "解析-data.csv").read_text() == "mine"


@pytest.mark.filterwarnings("error")
def test_a_workbook_can_be_cancelled_while_it_is_compressed(tmp_path):
    monitor = Monitor()
    with monitor.watching(), pytest.raises(Cancelled), (tmp_path / "a.xlsx").open("wb") as file, workbook(file) as book:  # noqa: PT012
        book.add_worksheet().write_number(0, 0, 1)
        monitor.cancelled = True
    del book
    gc.collect()
    assert (tmp_path / "a.xlsx").stat().st_size == 0
