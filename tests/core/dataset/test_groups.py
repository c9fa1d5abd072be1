"""Replicates and copies stay on one side of every split."""

from dataclasses import replace

import numpy as np
import pytest

from statpr_core.analysis.error_curves import learning_curve
from statpr_core.dataset.groups import copied_rows
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.maths.splitters import bootstrap_rows, permuted_labels
from statpr_core.models.decision_rule import posteriors
from statpr_core.state.project import project_of
from statpr_core.state.table import NumberColumn, Roles, Table
from statpr_core.working.projection_checks import permutation_test
from tests.core.datasets import analysed, bundled, textbook_posteriors


def scanned(seed, specimens=40, n_features=20, mixed=False, **options):
    """One to four scans of each specimen, in a shuffled table with no class effect."""
    random = np.random.default_rng(seed)
    groups = random.permutation(np.repeat(np.arange(specimens), random.integers(1, 5, specimens)))
    X = random.normal(size=(specimens, n_features))[groups] + 0.1 * random.normal(size=(len(groups), n_features))
    y = random.integers(2, size=len(groups)) if mixed else groups % 2
    named = {**{f"x{j}": column for j, column in enumerate(X.T)}, "class": y * 1.0, "specimen": groups * 1.0}
    table = Table("scans", tuple(NumberColumn(*each) for each in named.items()))
    project = project_of(table, Roles(tuple(named)[:-2], "class", group="specimen"))
    return Results(with_options(project, **options)), groups


@pytest.mark.parametrize("mixed", [False, True])
@pytest.mark.parametrize("validation", ["kfold", "holdout"])
def test_no_group_is_split_and_every_part_has_both_classes(validation, mixed):
    results, groups = scanned(0, mixed=mixed, validation=validation, folds=5)
    rows = results.dataset.rows
    assert sorted(rows.positions) == list(range(len(groups)))
    assert len(set(zip(groups[rows.positions], rows.parts, strict=True))) == rows.n_groups == 40
    assert np.diff(rows.edges).min() > 0


def test_leave_one_out_leaves_out_a_group():
    results, groups = scanned(1, n_features=3, validation="loo", model="qda")
    X, rows, found = results.dataset.values, results.dataset.rows, posteriors(results.held_out_scores).T
    for held in (groups[rows.positions] == group for group in range(40)):
        assert np.allclose(
            found[held], textbook_posteriors(X[~held], rows.labels[~held], X[held], results.priors, "qda")
        )


@pytest.mark.parametrize("model", ["lda", "knn"])
def test_replicates_with_no_effect_score_as_chance_does(model):
    assert np.mean([scanned(seed, model=model)[0].held_out.accuracy for seed in range(10)]) < 0.57


def test_the_shuffle_test_deals_whole_groups():
    p = [permutation_test(scanned(seed)[0], count=19).p for seed in range(12)]
    assert 0.3 < np.mean(p) < 0.75


def test_labels_are_shuffled_between_pure_groups_and_within_mixed_ones():
    groups, labels = np.array([5, 5, 7, 7, 7, 9, 2, 2, 2]), np.array([0, 0, 1, 1, 1, 1, 0, 1, 2])
    random = np.random.default_rng(0)
    dealt = np.array([permuted_labels(labels, groups, random) for _ in range(200)])
    assert (dealt[:, 0] == dealt[:, 1]).all()
    assert (np.sort(dealt[:, [0, 2, 5]]) == [0, 1, 1]).all()
    assert (np.sort(dealt[:, 6:]) == [0, 1, 2]).all()
    assert len(np.unique(dealt, axis=0)) == 3 * 6


def n_distinct(X):
    copies = copied_rows(list(np.asarray(X, float).T), np.arange(len(X)))
    return None if copies is None else len(np.unique(copies))


@pytest.mark.parametrize(
    ("rows", "n_features", "decimals"), [(100, 5, 9), (20, 2, 3), (300, 4, 1), (60, 30, 0), (50, 1, 6)]
)
def test_copies_of_fine_rows_are_found(rows, n_features, decimals):
    X = np.random.default_rng(0).normal(size=(rows, n_features)).round(decimals)
    assert n_distinct(X) is None
    assert n_distinct(np.vstack([X, X])) == rows
    assert n_distinct(np.vstack([X, np.repeat(X[: rows // 4], 5, axis=0)])) == rows


def test_equal_rows_of_coarse_features_are_no_copies():
    random = np.random.default_rng(0)
    party = random.integers(2, size=(500, 1))
    tables = {
        "yes/no": random.integers(2, size=(400, 6)),
        "sparse": random.random((3000, 15)) < 0.05,
        "votes": party ^ (random.random((500, 16)) < 0.1),
        "ratings": (party * 3 + random.normal(1, 0.6, size=(500, 9))).round().clip(1, 5),
        "zeros": random.lognormal(size=(300, 5)) * (random.random((300, 1)) < 0.7),
        "ages": random.normal(50, 10, size=(200, 1)).round(),
        "iris": bundled("iris")[0],
        "petals": bundled("iris")[0][:, 2:],
    }
    assert {name: n_distinct(X) for name, X in tables.items()} == dict.fromkeys(tables)


def test_copies_join_the_groups_of_a_column_and_can_be_turned_off():
    X, y = np.random.default_rng(0).normal(size=(60, 4)), np.arange(60) % 2
    twice = analysed(np.tile(X, (2, 1)), np.tile(y, 2), model="knn", k=1)
    assert twice.held_out.accuracy < 0.7
    project, data = twice.project, twice.project.data
    assert Results(replace(project, validation=replace(project.validation, group_copies=False))).held_out.accuracy > 0.9
    table = data.table.with_columns(NumberColumn("pair", np.arange(120.0) // 2))
    paired = replace(project, data=replace(data, table=table, roles=replace(data.roles, group="pair")))
    assert Results(paired).dataset.rows.n_groups == 30


@pytest.mark.parametrize("validation", ["kfold", "holdout", "loo"])
def test_the_last_rows_of_a_grouped_table_may_be_out_of_use(validation):
    results, groups = scanned(0, n_features=3, validation=validation)
    project, data = results.project, results.project.data
    unused = frozenset(range(len(groups) - 5, len(groups)))
    fewer = Results(replace(project, data=replace(data, excluded=unused)))
    assert fewer.dataset.rows.n_groups == len(set(groups[:-5]))
    assert 0 < fewer.held_out.total <= len(groups) - 5


@pytest.mark.parametrize(("model", "n_features"), [("lda", 40), ("fisher", 40), ("qda", 20)])
def test_copies_do_not_make_few_rows_enough(model, n_features):
    random, y = np.random.default_rng(0), np.arange(1044) % 2
    X = random.normal(size=(1044, n_features)) + y[:, None] * 3 / np.sqrt(n_features)
    thrice = analysed(np.tile(X[:44], (3, 1)), np.tile(y[:44], 3), model=model)
    assert thrice.procedure.classifier.is_shrunk
    assert not thrice.fold_notes
    delivered = np.mean(thrice.procedure.scores(X[44:]).argmax(axis=0) == y[44:])
    assert delivered > max(0.75, thrice.held_out.accuracy - 0.12)
    enough = analysed(np.tile(X[:150], (3, 1)), np.tile(y[:150], 3), model=model)
    assert not enough.procedure.classifier.is_shrunk


@pytest.mark.parametrize("rare", [5, 8, 12])
def test_an_oversampled_class_is_made_of_copies(rare):
    random = np.random.default_rng(0)
    drawn = np.r_[np.arange(190 + rare), 190 + random.integers(rare, size=190 - rare)]
    X = random.normal(size=(190 + rare, 6))[drawn]
    assert n_distinct(X) == 190 + rare
    assert n_distinct(np.vstack([X, np.zeros((200, 6))])) == 390 + rare


def test_the_levels_of_a_design_are_no_copies():
    dose = np.repeat(np.arange(1.0, 6), 40)
    assert n_distinct(np.column_stack([dose, dose**2, np.log(dose)])) is None


def test_the_learning_curve_takes_whole_groups_and_parts_no_copies():
    curves = []
    for seed in range(10):
        X, y = np.random.default_rng(seed).normal(size=(40, 5)), np.arange(40) % 2
        curve = learning_curve(analysed(np.tile(X, (3, 1)), np.tile(y, 3), model="knn", k=1))
        assert curve.values[-1] == 120
        assert not (curve.values % 3).any()
        curves.append(curve.held_out)
    assert np.mean(curves) > 0.45


@pytest.mark.parametrize("mixed", [False, True])
def test_a_bootstrap_draws_whole_groups(mixed):
    sample = scanned(0, mixed=mixed)[0].sample
    members = [np.arange(own.start, own.stop) for own in sample.slices]
    times = np.bincount(bootstrap_rows(members, sample.groups, np.random.default_rng(0)), minlength=sample.n_rows)
    drawn = set(zip(sample.groups, times, strict=True))
    assert len(drawn) == sum(count for _, count in drawn) == 40
    assert times.min() == 0
