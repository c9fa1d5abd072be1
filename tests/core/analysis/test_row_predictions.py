from dataclasses import replace

import numpy as np
import pytest

from statpr_core.analysis.class_histograms import class_histograms
from statpr_core.analysis.row_predictions import RowListing, RowPredictions, rows_in_cell, sorted_by
from statpr_core.edits import data_edits, row_edits, setting_edits, shape_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.project import project_of
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn
from statpr_core.storage.examples import example
from tests.core.datasets import analysed, blobs


@pytest.mark.parametrize("held_out", [True, False])
@pytest.mark.parametrize("method", ["kfold", "holdout", "test"])
def test_the_rows_agree_with_the_confusion_matrix(method, held_out):
    project = example("iris")
    project = data_edits.with_test(row_edits.excluded(project, [0, 70]), project.data.table)
    project = replace(
        setting_edits.with_validation(project, method=method), decision=replace(project.decision, reject_below=0.8)
    )
    results = Results(project)
    metrics = results.held_out if held_out else results.training
    counts = [[len(rows_in_cell(results, a, p, held_out)) for p in range(4)] for a in range(3)]
    assert counts == np.column_stack([metrics.confusion, metrics.rejected]).tolist()
    listing = RowListing(results)
    assert RowPredictions.of(listing, held_out).wrong.sum() == metrics.total - metrics.confusion.trace()
    assert [listing.use_text(70), listing.use_text(299)] == [
        "Excluded",
        "Held out" if method == "test" else "Not in use",
    ]


def test_a_dragged_class_is_listed_where_it_is():
    project = shape_edits.with_mean(Results(example("iris")).dataset, 1, np.array([1.0, 2, 3, 4]))
    listing = RowListing(Results(project))
    assert np.mean([listing.point(position) for position in range(50, 100)], axis=0) == pytest.approx([1, 2, 3, 4])


@pytest.mark.parametrize("count", [50, 12_000])
def test_names_sort_by_their_numbers(count):
    numbers = np.random.default_rng(0).permutation(count)
    names = TextColumn("id", np.arange(count, dtype=np.int32), tuple(f"S{number}" for number in numbers))
    project = project_of(Table("t", (names, NumberColumn("x", numbers * 1.0))), Roles(("x",), None, "id"))
    order = sorted_by(np.arange(count), RowListing(Results(project)).sort_keys(("cell", "id")), descending=False)
    assert numbers[order].tolist() == list(range(count))


def test_text_is_sorted_across_the_table_and_the_test_file():
    def table(*names):
        codes = np.arange(2, dtype=np.int32)
        columns = NumberColumn("x", 1.0 * codes), TextColumn("id", codes, names), TextColumn("y", codes, ("a", "b"))
        return Table("t", columns)

    project = data_edits.with_test(project_of(table("s2", "s1"), Roles(("x",), "y")), table("s10", "s3"))
    keys = RowListing(Results(project)).sort_keys(("cell", "id"))
    assert sorted_by(np.arange(4), keys, False).tolist() == [1, 0, 3, 2]


def test_histograms_of_huge_values_count_every_row():
    X, y = blobs(width=20)
    dataset = analysed(1e20 * X, y).dataset
    assert {int(class_histograms(dataset, j)[1].sum()) for j in range(20)} == {len(y)}
