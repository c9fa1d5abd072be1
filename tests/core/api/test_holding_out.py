"""Splitters, groups, and each row's held-out class and posteriors."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import model_selection as selection
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from statpr_core import Problem, fit, validate
from tests.core.datasets import blobs

X, Y = blobs((40, 40, 40))
GROUPS = np.random.default_rng(0).permutation(120) % 15
FRAME = pd.DataFrame(X, columns=["p", "q", "r"]).assign(kind=np.array(["a", "b", "c"])[Y])
SHUFFLED = selection.KFold(5, shuffle=True, random_state=0)


@pytest.mark.parametrize(
    ("cv", "groups"),
    [
        (SHUFFLED, None),
        (list(SHUFFLED.split(X)), None),
        (selection.StratifiedKFold(3), None),
        (selection.PredefinedSplit(GROUPS), None),
        (selection.LeaveOneOut(), None),
        (selection.GroupKFold(4), GROUPS),
        (selection.StratifiedGroupKFold(4), GROUPS.astype(str)),
        (selection.LeaveOneGroupOut(), GROUPS),
    ],
    ids=lambda each: type(each).__name__,
)
def test_the_folds_are_the_splitters_own(cv, groups):
    theirs = LinearDiscriminantAnalysis(priors=[1 / 3] * 3)
    expected = selection.cross_val_predict(theirs, X, Y, cv=cv, groups=groups, method="predict_proba")
    result = validate(X, Y, cv=cv, groups=groups, divisor="n")
    assert_allclose(result.posteriors, expected, atol=1e-8)
    assert_array_equal(result.predicted, expected.argmax(axis=1))
    assert (result.predicted != Y).sum() == result.errors
    framed = validate(FRAME, label="kind", cv=cv, groups=groups, divisor="n")
    assert_allclose(framed.posteriors, expected, atol=1e-8)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"cv": selection.ShuffleSplit(3)}, "not-a-partition"),
        ({"cv": selection.RepeatedKFold(n_repeats=2)}, "not-a-partition"),
        ({"validation": selection.TimeSeriesSplit()}, "not-a-partition"),
        ({"cv": [(np.arange(120), np.arange(120))]}, "not-a-partition"),
        ({"cv": selection.KFold(110)}, "too-many-folds"),
        ({"cv": selection.GroupKFold()}, "bad-splitter"),
        ({"cv": SHUFFLED, "groups": GROUPS}, "group-divided"),
        ({"cv": SHUFFLED, "permutations": 9}, "two-options"),
        ({"group": GROUPS, "groups": GROUPS}, "two-options"),
        ({"groups": SHUFFLED}, "splitter-misplaced"),
        ({"label": "x1"}, "two-options"),
        ({"ignore": "x1"}, "stray-option"),
    ],
)
def test_what_cannot_be_done_honestly_is_refused(options, code):
    with pytest.raises(Problem) as raised:
        validate(X, Y, **options)
    assert raised.value.code == code


def test_a_splitter_does_not_part_copies():
    noise = np.random.default_rng(0).normal(size=X.shape)
    doubled = (np.vstack([noise, noise]), np.tile(Y, 2))
    assert validate(*doubled, model="knn", k=1, cv=SHUFFLED).accuracy < 0.5
    assert validate(*doubled, model="knn", k=1, cv=SHUFFLED, group="none").accuracy > 0.8


@pytest.mark.parametrize("by_label", [False, True])
@pytest.mark.parametrize("options", [{"validation": "loo"}, {"cv": SHUFFLED}])
def test_dropped_rows_keep_their_places(by_label, options):
    frame = FRAME.copy()
    frame.iloc[3, 0], frame.iloc[50], frame.iloc[70, 3] = np.nan, None, None
    given = {"X": frame, "label": "kind"} if by_label else {"X": frame.iloc[:, :3], "y": frame.kind}
    result = validate(**given, **options, priors="equal")
    assert np.flatnonzero(~result.held_out).tolist() == [3, 50, 70]
    assert result.predicted[[3, 50, 70]].tolist() == [None] * 3
    assert np.isnan(result.posteriors[[3, 50, 70]]).all()
    trained = next(rows for rows, held in options.get("cv", selection.LeaveOneOut()).split(X) if 119 in held)
    model = fit(frame.iloc[trained], label="kind", priors="equal")
    assert_allclose(result.posteriors[119], model.predict_proba(frame.iloc[119, 2::-1])[0])


def test_rows_that_only_train_have_no_prediction():
    is_test = np.arange(120) % 3 == 1
    expected = fit(FRAME[~is_test], label="kind").predict_proba(FRAME[is_test])
    flagged = validate(FRAME.assign(part=np.where(is_test, "test", "train")), label="kind", split="part")
    assert_array_equal(flagged.held_out, is_test)
    assert_allclose(flagged.posteriors[is_test], expected)
    assert_allclose(validate(FRAME[~is_test], label="kind", test=FRAME[is_test]).posteriors, expected)
    held = validate(X, Y, validation="holdout")
    assert held.held_out.sum() == held.confusion.sum() == 36
    assert_array_equal(
        held.predicted[held.held_out], fit(X[~held.held_out], Y[~held.held_out]).predict(X[held.held_out])
    )


def test_a_rejected_row_has_posteriors_and_no_class():
    result = validate(X, Y, reject=0.7)
    assert_array_equal(np.equal(result.predicted, None), result.posteriors.max(axis=1) < 0.7)
