from dataclasses import replace

import numpy as np
import pytest

from statpr_core.analysis.prediction import read_samples
from statpr_core.base.messages import Problem
from statpr_core.dataset.as_table import row_name, tabulated
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import class_edits, data_edits, row_edits, shape_edits
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.planes import fisher_plane, space_plane
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions, read_pasted
from statpr_core.state.project import project_of
from statpr_core.storage import load_project, save_project
from statpr_core.storage.examples import example


def in_order(project):
    dataset = Dataset(project)
    return dataset.values[np.argsort(dataset.rows.positions)]


def counts(project):
    dataset = Dataset(project)
    return dict(zip(dataset.names, dataset.sample.counts, strict=True))


def dragged(project):
    plane = space_plane(Results(project), "whitened")
    return shape_edits.reshaped(Dataset(project), 0, plane, np.array([[1.5, 0.3], [0, 0.8]]))


def pasted(text):
    reading = read_pasted(text)
    return project_of(reading.table, reading.roles)


@pytest.fixture
def small():
    project = pasted("id,w,h,class\ns1,1.5,2,a\ns2,2.5,1,a\ns3,3.5,5,b\n,4.5,7,b\ns5,6.5,6,b\n")
    for column in project.data.table.columns:
        column.values.flags.writeable = False
    return project


def test_a_table_typed_from_nothing_is_not_edited(tmp_path):
    project = row_edits.blank_project()
    save_project(tmp_path / "a.statpr", project)
    project = row_edits.added_rows(load_project(tmp_path / "a.statpr"), [[0, 0], [1, 0.5]], "A")
    project = row_edits.added_blank_row(project)
    for column, text in {"x1": "３", "x2": "-2e1", "class": "猫"}.items():
        project = row_edits.with_cell(project, 2, column, text)
    assert in_order(project).tolist() == [[0, 0], [1, 0.5], [3, -20]]
    assert counts(project) == {"A": 2, "猫": 1}
    assert not project.is_edited


EDITS = {
    "cell": (lambda p: row_edits.with_cell(p, 1, "w", "9"), {"a": 2, "b": 3}),
    "emptied": (lambda p: row_edits.with_cell(p, 1, "w", ""), {"a": 1, "b": 3}),
    "new class": (lambda p: row_edits.with_cell(p, 4, "class", "c"), {"a": 2, "b": 2, "c": 1}),
    "painted": (lambda p: row_edits.added_rows(p, np.ones((3, 2)), "a"), {"a": 5, "b": 3}),
    "relabelled": (lambda p: row_edits.relabelled(p, [2, 3], "a"), {"a": 4, "b": 1}),
    "excluded": (lambda p: row_edits.included(row_edits.excluded(p, [0, 2]), [0]), {"a": 2, "b": 2}),
    "removed": (lambda p: row_edits.removed_rows(row_edits.excluded(p, [0, 2]), [0]), {"a": 1, "b": 2}),
    "feature": (lambda p: row_edits.with_cell(row_edits.added_feature(p, "d"), 0, "d", "1"), {"a": 1}),
}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_counts_and_reset_restores(small, name):
    edit, expected = EDITS[name]
    edited = edit(small)
    assert (counts(edited), edited.is_edited) == (expected, True)
    back = data_edits.reset_data(edited)
    assert (back.data.table, back.classes, back.is_edited) == (small.data.table, small.classes, False)


def test_only_the_changed_column_is_copied(small):
    table = row_edits.with_cell(small, 1, "w", "9").data.table
    assert [c.name for c in table.columns if c is not small.data.table[c.name]] == ["w"]
    assert table["w"].values.tolist() == [1.5, 9, 3.5, 4.5, 6.5]


@pytest.mark.parametrize(
    "edit",
    [
        lambda p: row_edits.with_cell(p, 0, "w", "heavy"),
        lambda p: row_edits.with_cell(p, 0, "w", "1e200"),
        lambda p: row_edits.with_cell(p, 5, "w", "1"),
        lambda p: row_edits.relabelled(p, [-1], "a"),
        lambda p: row_edits.added_rows(p, [[1, 2, 3]]),
        lambda p: row_edits.added_feature(p, "id"),
        lambda p: row_edits.excluded(data_edits.with_test(p, p.data.table), [5]),
        lambda p: with_unit(p, "w", 0),
        lambda p: with_unit(p, "w", 2, name="h"),
    ],
)
def test_bad_edits_are_refused(small, edit):
    with pytest.raises(Problem):
        edit(small)


@pytest.mark.parametrize("key", ["iris", "blobs"])
def test_a_moved_row_moves_alone_and_drags_stay(key):
    project = dragged(example(key))
    plane, before = fisher_plane(Results(project)), in_order(project)
    after = in_order(row_edits.moved_row(project, 7, plane, np.array([1.0, -2.0])))
    assert plane(after[7]) - plane(before[7]) == pytest.approx([1, -2])
    assert np.delete(after, 7, 0) == pytest.approx(np.delete(before, 7, 0))


def test_generated_classes_become_a_table_with_the_same_folds():
    project = class_edits.with_class(example("coins"), "1", included=False)
    table = tabulated(project)
    assert np.array_equal(Dataset(table).rows.positions, Dataset(project).rows.positions)
    assert Results(table).held_out_scores == pytest.approx(Results(project).held_out_scores)
    assert (len(table.data.table), table.is_edited) == (360, False)


def test_relabelling_gives_an_unlabelled_table_a_label():
    project = class_edits.added_class(pasted("w,h\n1.5,2.1\n2.5,3.2\n3.7,1.3\n"))
    assert list(counts(row_edits.relabelled(project, [0], project.classes[1].key)).values()) == [2, 1]


def test_test_rows_follow_on(small):
    project = row_edits.with_cell(data_edits.with_test(small, small.data.table), 6, "w", "0")
    assert (project.data.test["w"].values[1], project.data.table) == (0, small.data.table)
    assert [row_name(project, row) for row in (0, 3, 5, 8)] == ["s1", "4", "s1", "Test 4"]


@pytest.mark.parametrize("key", ["iris", "blobs"])
def test_a_unit_scales_the_rows_and_keeps_the_posteriors(key):
    project = example(key)
    if key == "iris":
        project = data_edits.with_test(project, project.data.table)
    feature = project.data.features[1]
    assert not with_unit(project, feature, 2).is_edited
    project = dragged(project)
    changed = with_unit(project, feature, 1.8, 32, "°F")
    assert changed.data.features[1] == "°F"
    assert in_order(changed) == pytest.approx(in_order(project) * [1, 1.8, 1, 1] + [0, 32, 0, 0])
    assert Dataset(changed).covariance(0)[1, 1] == pytest.approx(Dataset(project).covariance(0)[1, 1] * 1.8**2)
    assert np.array_equal(Results(changed).held_out_decided, Results(project).held_out_decided)


def test_reset_keeps_a_unit_and_the_name_always_changes(small):
    project = data_edits.reset_data(with_unit(row_edits.with_cell(small, 0, "w", "9"), "w", 1000))
    assert project.data.table["w ×1000"].values[0] == 1500
    assert replace(project, data=small.data) == small


def flagged_visits():
    """The level "w" of the site is only among the test rows."""
    sites, parts = "uvv" * 13 + "w", ["train"] * 30 + ["test"] * 10
    rows = [f"{n % 7}.5,{n * n % 11}.25,{sites[n]},{parts[n]},p{n // 4},{n % 2}" for n in range(40)]
    options = ReadOptions(features=("a", "b", "site"), no_group=True)
    read = read_pasted("\n".join(["a,b,site,part,who,class", *rows]), options)
    return project_of(read.table, read.roles)


def test_a_drag_survives_a_split_that_takes_a_level_away_or_brings_it_back():
    def shifted(project):
        dataset = Dataset(project)
        return shape_edits.with_mean(dataset, 0, dataset.means[0] + 1)

    plain = flagged_visits()
    expected = in_order(shifted(plain))[:, :2]
    parted = data_edits.with_split(shifted(plain), "part")
    assert parted.data.features == ("a", "b", "site=v")
    np.testing.assert_allclose(in_order(parted)[:, :2], expected[:-1])  # an unseen level is not scored
    rejoined = data_edits.with_test(shifted(data_edits.with_split(plain, "part")), None)
    np.testing.assert_allclose(in_order(rejoined)[:, :2], expected)
    np.testing.assert_array_equal(in_order(data_edits.reset_data(rejoined)), in_order(plain))


def test_reset_drops_an_added_column_and_keeps_the_group_and_the_features_chosen_since():
    project = data_edits.with_group(row_edits.added_feature(flagged_visits(), "new"), "who")
    for chosen, left in [(("b", "new"), ("b",)), (("new",), ("a", "b", "site"))]:
        edited = data_edits.with_roles(project, replace(project.data.roles, features=chosen))
        roles = data_edits.reset_data(edited).data.roles
        assert (roles.features, roles.label, roles.group) == (left, "class", "who")


def test_what_is_not_detected_in_new_samples_follows_a_change_of_unit(tmp_path):
    read = read_pasted("g,b,class\n<LOD,0,x\n" + "".join(f"{3 + n},{n % 3},{'xy'[n % 2]}\n" for n in range(11)))
    project = with_unit(project_of(read.table, read.roles), "g", 1000, name="mg")
    (tmp_path / "new.csv").write_text("mg,b\n<LOD,1\n4000,2\n")
    assert read_samples(project, tmp_path / "new.csv").values[0, 0] == project.data.table["mg"].values[0] == 1500
