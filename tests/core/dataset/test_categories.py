"""Categories as features, against pandas' dummies, scikit-learn and refitting by hand."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax
from scipy.stats import norm
from sklearn.naive_bayes import CategoricalNB

import statpr_core
from statpr_core.analysis.prediction import predict_file
from statpr_core.api.inputs import project_from
from statpr_core.base.messages import Problem
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import data_edits, row_edits, shape_edits
from statpr_core.edits.options import with_options
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import fisher_plane
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.export.listings import space_listing
from statpr_core.export.script import export_script
from statpr_core.formats import ReadOptions
from statpr_core.maths.some_rows import sample_without
from statpr_core.models.classifiers.base import Grid
from statpr_core.storage import load_project, save_project
from statpr_core.storage.open_any import open_project, with_test_file

EVERY = ReadOptions(features=("size", "soil", "mass", "site"), categorical=("site",))


def plants(count=90, seed=0):
    random = np.random.default_rng(seed)
    k = np.arange(count) % 3
    return pd.DataFrame(
        {
            "size": (5 + k + random.normal(size=count)).round(3),
            "soil": np.array(["sand", "clay", "peat"])[(k + (random.random(count) < 0.4)) % 3],
            "mass": (9 + k + random.normal(size=count)).round(3),
            "site": np.array([10, 2, 1, 7])[random.integers(0, 3, count) + (k == 2)],
            "class": np.array(["a", "b", "c"])[k],
        }
    )


@pytest.fixture
def written(tmp_path):
    def write(frame, name="plants.csv"):
        frame.to_csv(tmp_path / name, index=False)
        return tmp_path / name

    return write


@pytest.fixture
def project(written):
    return open_project(written(plants()), EVERY)


def in_file_order(results, scores):
    return scores.T[np.argsort(results.dataset.rows.positions)]


def test_each_level_but_the_first_has_an_indicator_in_natural_order(project):
    assert project.data.features == ("size", "soil=peat", "soil=sand", "mass", "site=2", "site=7", "site=10")
    data = summary(Results(project))["data"]
    assert data["features"] == ["size", "soil", "mass", "site"]
    assert data["means"] == [pytest.approx(plants()["size"].mean()), None, pytest.approx(plants()["mass"].mean()), None]


def test_text_is_used_by_default_only_where_nothing_was_measured(written):
    frame = plants().assign(wet=lambda rows: rows["size"] > 6, name=[f"plant {n}" for n in range(90)])
    assert open_project(written(frame)).data.roles.features == ("size", "mass", "site", "wet")
    worded = open_project(written(frame[["name", "soil", "wet", "class"]]))
    assert worded.data.features == ("soil=peat", "soil=sand", "wet=True")


def test_a_first_row_of_levels_is_no_header(tmp_path):
    frame = plants()[["soil", "class"]].assign(light=["sun", "shade"] * 45)
    for has_header in (True, False):
        frame.to_csv(tmp_path / "a.csv", index=False, header=has_header)
        assert len(open_project(tmp_path / "a.csv").data.table) == 90


def test_words_that_are_as_usual_as_the_numbers_among_them_are_levels(written):
    frame = plants()[["soil", "class"]].assign(seats=["2", "4", "more", "2", "4"] * 18)
    for options in (ReadOptions(), ReadOptions(features=("soil", "seats"))):
        assert open_project(written(frame), options).data.features[2:] == ("seats=4", "seats=more")
    assert open_project(written(frame), ReadOptions(text_as_missing=True)).data.features == ("seats",)
    with pytest.raises(Problem, match="“many” is not"):
        open_project(written(frame.assign(seats=["2", "4"] * 44 + ["many"] * 2)))


@pytest.mark.parametrize("model", ["lda", "qda", "knn", "parzen", "nearest-mean", "rda", "fisher"])
def test_a_model_takes_the_dummies_that_pandas_makes(model):
    frame = plants().astype({"site": "category"})
    X, y = frame.drop(columns="class"), frame["class"]
    dummies = pd.get_dummies(X, drop_first=True, dtype=float)
    ours, theirs = statpr_core.fit(X, y, model=model), statpr_core.fit(dummies, y, model=model)
    assert ours.features == tuple(X.columns)
    assert ours.predict_proba(X[::-1]) == pytest.approx(theirs.predict_proba(dummies[::-1]), abs=1e-6)


def test_naive_bayes_multiplies_smoothed_shares_and_gaussian_densities(project):
    frame, results = plants(), Results(with_options(project, model="naive", space="standardized"))
    codes = frame[["soil", "site"]].apply(lambda column: column.astype("category").cat.codes)
    logs = CategoricalNB(alpha=1).fit(codes, frame["class"]).predict_joint_log_proba(codes)
    for k, (_, own) in enumerate(frame.groupby("class")[["size", "mass"]]):
        logs[:, k] += norm.logpdf(frame[["size", "mass"]], own.mean(), own.std()).sum(axis=1)
    assert softmax(in_file_order(results, results.scores), axis=1) == pytest.approx(softmax(logs, axis=1))
    densities = results.procedure.log_densities(results.dataset.values)
    assert in_file_order(results, densities) + np.log(1 / 3) == pytest.approx(logs)
    grid = Grid(results.sample.mean, *np.eye(7)[:2], np.linspace(-2, 2, 5), np.linspace(-1, 1, 4))
    on_grid = softmax(results.procedure.grid_scores(grid), axis=0)
    assert on_grid == pytest.approx(softmax(grid.scored(results.procedure.scores), axis=0), abs=1e-5)


@pytest.mark.parametrize("features", [["soil", "site"], ["size", "soil", "site"]])
def test_leave_one_out_of_naive_bayes_is_that_of_refitting(features):
    frame = plants(45)
    results = Results(
        project_from(frame[features], frame["class"], None, categorical="site", model="naive", validation="loo")
    )
    sample = results.sample
    for row in range(sample.n_rows):
        fold = results.procedure.refit(sample_without(sample, np.array([row]), exact=True))
        assert softmax(results.held_out_scores[:, row]) == pytest.approx(
            softmax(fold.scores(sample.values[[row]])[:, 0])
        )


@pytest.mark.parametrize("model", ["naive", "lda"])
def test_a_drag_moves_the_numbers_under_the_cursor_and_leaves_the_levels(project, model):
    before = Results(with_options(project, model=model))
    plane, is_indicator = fisher_plane(before), before.sample.is_indicator
    # Both numbers pull one way on this plane: the class follows the cursor along that, and does not fly off across it.
    along, across = np.linalg.svd(plane.project[:, ~is_indicator] @ plane.embed[~is_indicator])[0].T
    moved = Dataset(shape_edits.moved(before.dataset, 1, plane, along + across))
    assert plane(moved.means[1]) - plane(before.dataset.means[1]) == pytest.approx(along)
    reshaped = Dataset(shape_edits.reshaped(moved, 1, plane, np.diag([1.5, 0.7])))
    covariance = 2 * reshaped.covariance(2)
    typed = Dataset(shape_edits.with_covariance(reshaped, 2, covariance))
    assert typed.covariance(2)[0, 3] == pytest.approx(covariance[0, 3])
    after = Results(shape_edits.with_mean(typed, 0, typed.means[0] + 1))
    assert np.array_equal(after.dataset.values[:, is_indicator], before.dataset.values[:, is_indicator])
    written_in = Results(data_edits.with_poses_applied(after.project))
    assert written_in.dataset.values == pytest.approx(after.dataset.values)
    assert np.array_equal(Results(after.project, draft=True).held_out.confusion, written_in.held_out.confusion)


def test_categories_alone_cannot_be_dragged(written):
    dataset = Dataset(open_project(written(plants()[["soil", "class"]])))
    with pytest.raises(Problem, match="cannot be moved"):
        shape_edits.with_mean(dataset, 0, np.zeros(2))


@pytest.mark.parametrize("model", ["naive", "lda"])
def test_a_preparation_leaves_indicators_alone(model):
    frame = plants()
    X, y = frame[["size", "soil", "mass"]], frame["class"]
    logged = X.assign(size=np.log(X["size"]), mass=np.log(X["mass"]))
    prepared = statpr_core.fit(X, y, model=model, prepare="log").predict_proba(X)
    assert prepared == pytest.approx(statpr_core.fit(logged, y, model=model).predict_proba(logged))


def test_naive_bayes_takes_a_selected_indicator_as_two_levels():
    frame = plants()
    X, y = frame[["soil"]], frame["class"]
    results = Results(project_from(X, y, None, model="naive", select="f", keep=1))
    is_level = (results.procedure.selected[0].removeprefix("soil=") == X).astype(int)
    expected = CategoricalNB().fit(is_level, y).predict_proba(is_level)
    assert softmax(in_file_order(results, results.scores), axis=1) == pytest.approx(expected)


def test_a_gap_costs_its_row_or_takes_the_commonest_level_of_each_fold():
    X = pd.DataFrame({"soil": ["clay"] * 3 + ["sand"] * 3 + [None] * 2})
    y = list("aaabbbab")
    assert Results(project_from(X, y, None)).dataset.rows.dropped == 2
    results = Results(project_from(X, y, None, fill_missing=True, model="naive"))
    sample, gap = results.sample, np.full((1, 1), np.nan)
    for left_out in (0, 1):
        rest = sample_without(sample, np.flatnonzero((sample.values[:, 0] == left_out) & ~sample.missing[:, 0])[:1])
        assert results.procedure.refit(rest).completed(gap).tolist() == [[1 - left_out]]


def test_hundreds_of_levels_are_refused_by_name(written):
    path = written(plants(600).assign(town=[f"town {n // 2}" for n in range(600)]))
    with pytest.raises(Problem, match="“town” has 300 different values"):
        summary(Results(open_project(path, ReadOptions(features=("size", "town")))))


def test_new_samples_are_encoded_by_the_training_levels(project, written):
    new = plants().iloc[[5, 0, 1, 2, 3]].astype({"site": object})
    new.iloc[1, 1], new.iloc[2, 3], new.iloc[3, 1], new.iloc[4, 1] = "chalk", 5, None, new.iloc[4, 1].title()
    predictions = predict_file(project, written(new, "new.csv"))
    results = Results(project)
    expected = softmax(in_file_order(results, results.scores), axis=1)
    assert predictions.posteriors[[0, 4]] == pytest.approx(expected[[5, 3]])
    assert predictions.is_scored.tolist() == [True, False, False, False, True]
    assert [str(predictions.reasons[code]) for code in predictions.reason_codes[1:4]] == [
        "A level that no training row has, in: soil.",
        "A level that no training row has, in: site.",
        "A missing value in: soil.",
    ]
    tested = Results(with_test_file(project, written(new, "test.csv")))
    assert tested.held_out.total == 2
    assert "no training row has: 2. Columns: soil, site." in " ".join(map(str, tested.notes))


def test_a_level_of_excluded_rows_alone_is_unseen(project, written):
    project = row_edits.excluded(project, np.flatnonzero(plants()["soil"] == "clay"))
    predictions = predict_file(project, written(plants(), "new.csv"))
    assert predictions.is_scored.tolist() == (plants()["soil"] != "clay").tolist()


@pytest.mark.parametrize("by_label", [False, True])
def test_the_api_encodes_new_rows_and_test_rows(by_label):
    frame, new = plants(), plants(30, 1)
    X, options = frame.drop(columns="class"), {"categorical": ["site"], "model": "naive"}
    given, test = (X, frame["class"]), (new[X.columns], new["class"])
    if by_label:
        given, test, options = (frame,), new, options | {"label": "class", "features": list(X.columns)}
    fitted = statpr_core.fit(*given, **options)
    assert fitted.predict(new[X.columns].to_numpy()).tolist() == fitted.predict(new).tolist()
    assert statpr_core.validate(*given, test=test, **options).errors == (fitted.predict(new) != new["class"]).sum()
    with pytest.raises(Problem, match="Row 2 of X has a level of “soil”"):
        fitted.predict(new[:2].assign(soil=["clay", "chalk"]))


def test_exports_and_projects_keep_the_levels(project, tmp_path):
    project = with_options(project, model="naive")
    soil = next(column for column in space_listing(Results(project), "raw").columns if column.name == "soil")
    assert [soil.cell(row) for row in range(90)] == plants()["soil"].tolist()
    dataset = Dataset(project)
    project = shape_edits.with_mean(dataset, 0, dataset.means[0] + 1)
    save_project(tmp_path / "a.statpr", project)
    assert summary(Results(load_project(tmp_path / "a.statpr"))) == summary(Results(project))
    export_script(tmp_path / "run.py", project)
    printed = subprocess.run([sys.executable, tmp_path / "run.py"], capture_output=True, text=True, check=True).stdout
    held = Results(project).held_out
    assert f"Accuracy {held.accuracy:.4f}, kappa {held.kappa:.4f}" in printed


def test_rows_and_cells_are_edited_by_their_levels(project):
    project = row_edits.with_cell(project, 0, "soil", "chalk")
    assert project.data.encoding.category_named["soil"].levels == ("chalk", "clay", "peat", "sand")
    project = row_edits.added_rows(project, [[5, 0.1, 0.8, 0.1, 9, 0, 0.2, 0.7]], "a")
    assert [column.cell(90) for column in project.data.table.columns] == ["5", "peat", "9", "10", "a"]
    moved = row_edits.moved_row(project, 90, fisher_plane(Results(project)), np.ones(2)).data.table
    assert [moved[name].cell(90) for name in ("soil", "site")] == ["peat", "10"]
    assert moved["size"].cell(90) != "5"
    assert with_unit(project, "site", 1, name="plot").data.features[-1] == "plot=10"
    with pytest.raises(Problem, match="no unit"):
        with_unit(project, "site", 2)
    as_number = data_edits.with_roles(project, replace(project.data.roles, categorical=()))
    assert as_number.data.features[-1] == "site"
