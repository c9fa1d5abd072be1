"""The methods paragraph follows the settings."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from statpr_core.api.inputs import project_from
from statpr_core.edits.data_edits import with_categorical_option
from statpr_core.evaluation.results import Results
from statpr_core.export.methods import methods_paragraph
from statpr_core.export.report import report_parts
from statpr_core.maths.affine import Pose
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.steps.prepare import PREPARATIONS
from statpr_core.models.steps.registry import STEPS
from statpr_core.version import VERSION

RANDOM = np.random.default_rng(0)
KIND = np.repeat(["x", "y"], 30)
FRAME = pd.DataFrame(1 + RANDOM.poisson(9 + np.outer(KIND == "y", [4, 2, 0, 0])), columns=list("abcd")).assign(
    kind=KIND
)


def project(frame=FRAME, **options):
    return project_from(frame, None, "kind", **options)


def methods(frame=FRAME, **options):
    return methods_paragraph(Results(project(frame, **options)))


def test_the_defaults():
    text = methods()
    for words in (
        "60 usable samples in 2 classes: “x” (n = 30) and “y” (n = 30).",
        "4 features (a, b, c, d). There were no missing values.",
        "linear discriminant analysis",
        "No shrinkage",
        "stratified 10-fold cross-validation",
        "Wilson's",
        f"StatPR {VERSION}, with the random seed 0.",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"prepare": "log,snv"}, "the natural logarithm, followed by the standard normal variate"),
        ({"prepare": "log", "log_offset": 0.5}, "offset of 0.5"),
        ({"prepare": "derivative", "window": 11}, "over 3 points"),
        ({"select": "f", "keep": 1}, "the best 1 kept. The final model used a."),
        ({"select": "f"}, "inner 5-fold"),
        ({"select": "stepwise"}, "F to enter 3.84"),
        ({"select": "subsets", "keep": 2, "folds": 2}, "limited to 2"),
        ({"reduce": "pca", "components": 2}, "standardized and reduced by principal component analysis"),
        ({"reduce": "pls", "scale": "no"}, "without scaling, and reduced by partial least squares"),
        ({"model": "nearest-mean", "space": "decorrelated"}, "decorrelated"),
        ({"model": "knn", "k": 3, "space": "whitened", "zca": True, "whiten_within": True}, "(ZCA) by their pooled"),
        ({"model": "knn"}, "The number of neighbours k was chosen within each fold"),
        ({"model": "knn", "validation": "holdout"}, "k was chosen by the least Brier loss"),
        ({"model": "parzen", "kernel": "box", "bandwidth": 0.75}, "h was set to 0.75. The kernel was set to “Box”."),
        ({"shrinkage": 0.25}, "towards its diagonal was set to 0.25."),
        ({"divisor": "n"}, "the divisor n."),
        ({"priors": "equal"}, "were equal"),
        ({"priors": "x=0.25,y=0.75"}, "0.250, 0.750"),
        ({"threshold": 0.2}, "at least 0.2. This minimizes the expected loss when a false negative is 4 times"),
        ({"losses": "0,1;9,0"}, "at least 0.1."),
        ({"reject": 0.8}, "below 0.8 was rejected"),
        ({"positive": "x"}, "positive class was “x”"),
        ({"folds": 5}, "stratified 5-fold"),
        ({"validation": "loo"}, "leave-one-out"),
        ({"validation": "holdout", "holdout": 0.2}, "20% (n = 12), and the other 48"),
        ({"validation": "train"}, "optimistic"),
        ({"repeats": 7}, "run 7 times"),
        ({"permutations": 99}, "99 permutations"),
        ({"seed": 5}, "seed 5."),
    ],
)
def test_each_setting_is_told(options, words):
    assert words in methods(**options)
    assert words not in methods()


def test_gaps_groups_categories_and_losses_of_three_classes():
    gappy = FRAME.assign(a=FRAME.a.mask(FRAME.index < 3))
    assert "57 usable samples" in methods(gappy)
    assert "missing value (n = 3) were left out" in methods(gappy)
    assert "values was 3. A missing value was replaced by the training mean" in methods(gappy, fill_missing=True)
    text = methods(FRAME.assign(patient=FRAME.index // 2), group="patient", validation="loo")
    assert all(words in text for words in ("leave-one-group-out", "“patient” (30 groups)", "Obuchowski"))
    coded = with_categorical_option(project(FRAME.assign(d=FRAME.d % 3)), "d")
    assert "(d) were coded by an indicator" in methods_paragraph(Results(coded))
    three = FRAME.assign(kind=np.repeat(list("xyz"), 20))
    assert "[0, 1, 2; 1, 0, 1; 5, 1, 0]" in methods(three, losses="0,1,2;1,0,1;5,1,0")


def test_automatic_shrinkage_is_the_models_own():
    wide = Results(project_from(RANDOM.normal(size=(60, 40)) + RANDOM.normal(size=(60, 1)), KIND, None))
    amount = wide.procedure.chosen["shrinkage"]
    assert f"within each fold by Ledoit and Wolf's formula ({amount:.3g} in the final" in methods_paragraph(wide)


def test_a_parameter_that_does_nothing_is_not_told():
    assert "γ" in methods(model="svm")
    assert "γ" not in methods(model="svm", kernel="linear")


def test_a_choice_that_folds_share_is_not_called_their_own():
    text = methods_paragraph(
        Results(project_from(RANDOM.normal(size=(540, 1)), KIND.repeat(9), None, model="knn", validation="loo"))
    )
    assert "once for each fifth" in text
    assert "within each fold" not in text


def test_a_what_if_is_declared():
    plain = project()
    moved = replace(plain, classes=(plain.classes[0], replace(plain.classes[1], pose=Pose.still(4))))
    assert "what-if analysis: the samples of “y”" in methods_paragraph(Results(moved))
    excluded = replace(plain, data=replace(plain.data, excluded=frozenset({0, 1})))
    assert "(n = 2) were excluded by hand" in methods_paragraph(Results(excluded))


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_every_model_has_its_words(family):
    text = methods(model=family.name)
    assert f"The classifier was {family.prose}." in text
    for parameter in (each for each in family.parameters if not each.is_legacy):
        assert parameter.prose
        assert parameter.prose[1:] in text or (parameter.when_off and parameter.when_off in text)
    assert "automatically" not in text


def test_every_step_has_its_words():
    assert all(kind.describe for kind in STEPS)
    assert all(method.prose for method in PREPARATIONS.values())


@pytest.mark.parametrize("fill", [False, True])
def test_a_gap_among_the_test_rows_is_not_denied(fill):
    parted = FRAME.assign(part=np.where(FRAME.index % 3, "train", "test"))
    assert "no missing values" in methods(parted, split="part", fill_missing=fill)
    assert "no missing values" not in methods(
        parted.assign(a=FRAME.a.mask(FRAME.index == 3)), split="part", fill_missing=fill
    )


def test_the_column_that_marks_the_test_rows_is_not_said_to_be_left_out():
    parted = Results(project(FRAME.assign(part=np.where(FRAME.index % 3, "train", "test")), split="part"))
    assert not any("Columns left out" in part.html for part in report_parts(parted, {}, sections=["methods"]))
