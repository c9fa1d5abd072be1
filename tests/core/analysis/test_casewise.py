import csv

import numpy as np
import pytest
from scipy import stats

import statpr_core
from statpr_core.analysis.casewise import own_cases
from statpr_core.analysis.typicality import class_distances
from statpr_core.base.resource_paths import resource
from statpr_core.export.row_tables import misclassified_table
from statpr_core.maths.sample import Sample
from statpr_gui.launcher import main
from tests.core.datasets import analysed, awkward, blobs, bundled, textbook_posteriors


def by_hand(X, y, row, k, pooled):
    """D² and the typicality of a new row."""
    own, d = X[y == k], X.shape[1]
    residuals = [X[y == j] - X[y == j].mean(axis=0) for j in (np.unique(y) if pooled else [k])]
    freedom = sum(len(each) - 1 for each in residuals)
    apart = row - own.mean(axis=0)
    squared = apart @ np.linalg.solve(sum(each.T @ each for each in residuals) / freedom, apart)
    f = squared * len(own) / (len(own) + 1) * (freedom - d + 1) / (freedom * d)
    return squared, stats.f.sf(f, d, freedom - d + 1)


def is_uniform(values):
    return stats.kstest(values, "uniform").pvalue > 0.005


@pytest.mark.parametrize("model", ["lda", "qda"])
def test_new_rows_have_both_likeliest_classes(model):
    X, y = blobs()
    new = np.random.default_rng(1).normal(size=(12, 3))
    found = statpr_core.casewise(X, y, new=np.vstack([new, [np.nan, 0, 0]]), model=model)
    expected = textbook_posteriors(X, y, new, np.bincount(y) / len(y), model)
    for i, row in enumerate(new):
        for rank, k in zip(("first", "second"), np.argsort(-expected[i]), strict=False):
            assert found[f"{rank}_class"][i] == str(k)
            figures = [found[f"{rank}_{name}"][i] for name in ("posterior", "d2", "typicality")]
            assert figures == pytest.approx([expected[i, k], *by_hand(X, y, row, k, model == "lda")])
    assert found.filter(like="first_").iloc[-1].isna().all()


@pytest.mark.parametrize("model", ["lda", "qda"])
@pytest.mark.parametrize("validation", ["loo", "kfold", "holdout"])
@pytest.mark.parametrize("prepare", [None, "log"])
def test_held_out_rows_are_measured_without_themselves(model, validation, prepare):
    X, y = blobs((24, 27, 30))
    results = analysed(np.exp(X) if prepare else X, y, model=model, validation=validation, prepare=prepare)
    cases, rows = own_cases(results, held_out=True), results.dataset.rows
    parts = np.arange(len(y)) if validation == "loo" else rows.parts
    assert ((cases.classes[0] >= 0) == ((parts == 1) | (validation != "holdout"))).all()
    for i in np.flatnonzero(cases.classes[0] >= 0):
        rest = rows.positions[parts != parts[i]]
        assert cases.classes[0, i] == results.held_out_decided[i]
        for rank, k in enumerate(cases.classes[:, i]):
            expected = by_hand(X[rest], y[rest], X[rows.positions[i]], k, model == "lda")
            assert (cases.squared[rank, i], cases.typicality[rank, i]) == pytest.approx(expected)


@pytest.mark.parametrize(("width", "pooled", "copies"), [(4, True, 1), (4, False, 1), (80, True, 1), (80, True, 3)])
def test_typicality_is_uniform_for_new_rows(width, pooled, copies):
    random, y = np.random.default_rng(0), np.repeat([0, 1], 15 * copies)
    mixing, groups = random.normal(size=(width, width)), np.arange(len(y)) // copies
    new, own = [], []
    for _ in range(200):
        X = (random.normal(size=(31, width)) @ mixing)[np.r_[groups, 30]] + random.normal(size=(len(y) + 1, width))
        sample = Sample.of(X[:-1], y, tuple(map(str, range(width))), ("a", "b"), groups if copies > 1 else None)
        distances = class_distances(sample, pooled=pooled)
        new.append(distances.of_new(X[-1:], np.zeros(1, int))[1][0])
        own.append(distances.of_training(y)[1][0])
    assert is_uniform(new)
    assert is_uniform(own)


def test_a_training_rows_typicality_is_the_one_it_has_when_left_out():
    frame = statpr_core.casewise(*bundled("iris"), model="lda", validation="loo")
    same = frame[frame.first_class == frame["class"]].query("first_class == held_out_first_class")
    assert len(same) == 147
    assert same.first_typicality.to_numpy() == pytest.approx(same.held_out_first_typicality.to_numpy())


@pytest.mark.parametrize("name", awkward())
@pytest.mark.parametrize("validation", ["loo", "kfold"])
def test_awkward_data_gives_two_different_classes(name, validation):
    X, y = awkward()[name]
    frame = statpr_core.casewise(X, y, validation=validation)
    assert (frame.first_class != frame.second_class).all()
    typicality = frame.filter(like="typicality").to_numpy()
    assert not ((typicality < 0) | (typicality > 1)).any()


def test_the_report_lists_the_rows_that_spss_stars():
    assert misclassified_table(analysed(*bundled("iris"), model="lda", validation="loo")).rows == ["84", "71", "134"]


def test_the_command_line_writes_every_row(tmp_path, capsys):
    out = tmp_path / "cases.csv"
    assert main(["analyze", str(resource("examples", "iris.csv")), "--model", "lda", "--casewise", str(out)]) == 0
    rows = list(csv.DictReader(out.read_text("utf-8-sig").splitlines()))
    assert len(rows) == 150
    assert "Assumptions" in capsys.readouterr().out
    assert (rows[70]["first_class"], rows[70]["held_out_second_class"]) == ("virginica", "versicolor")
    assert float(rows[70]["first_posterior"]) == pytest.approx(0.7468, abs=1e-4)  # as MASS has it
