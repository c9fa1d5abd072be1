"""No model may depend on the classes' names or on the order of the rows."""

import numpy as np
import pytest

from statpr_core import fit, validate
from statpr_core.models.classifiers import histogram, tuning
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import posteriors

MODELS = [{"model": name} for name in FAMILIES] + [
    {"model": "knn", "k": 4},
    {"model": "knn", "space": "raw"},
    {"model": "knn", "space": "whitened"},
    {"model": "parzen", "kernel": "box"},
    {"model": "histogram", "bins": 6},
]


def shares(model, points):
    """The posteriors, or for a model without any, the same function of its scores."""
    return posteriors(model.procedure.scores(points.astype(float))).T


def table(kind):
    random = np.random.default_rng(3)
    labels = np.repeat([0, 1, 2], {"equal classes": 80, "few rows": 5}.get(kind, [110, 80, 50]))
    width = {"wide yes/no": 16, "few rows": 20}.get(kind, 4)
    rates = random.uniform(0.15, 0.6, (3, width))
    rows = random.binomial(1 if "yes/no" in kind else 6, rates[np.r_[labels, random.integers(3, size=60)]])
    return rows[: len(labels)], labels, rows


@pytest.mark.parametrize("kind", ["yes/no", "wide yes/no", "equal classes", "few rows"])
@pytest.mark.parametrize("options", MODELS, ids=lambda options: "-".join(map(str, options.values())))
def test_names_and_order_change_no_posterior_and_no_decision(monkeypatch, options, kind):
    monkeypatch.setattr(tuning, "PROBES", 30)  # few enough for other probes to make another choice
    monkeypatch.setattr(histogram, "PROBES", 30)
    rows, labels, points = table(kind)
    first = fit(rows, labels, **options)
    # A formula can tie exactly, as the multinomial does on a row of zeros, and then the first class wins.
    runner_up, best = np.sort(shares(first, points))[:, -2:].T
    decided = points[(best - runner_up > 1e-13) | FAMILIES[options["model"]].keeps_rows]
    for seed, names in enumerate(np.array([[2, 0, 1], [2, 1, 0]])):
        order = np.random.default_rng(seed).permutation(len(rows))
        second = fit(rows[order], names[labels[order]], **options)
        np.testing.assert_allclose(shares(second, points)[:, names], shares(first, points), atol=1e-9)
        np.testing.assert_array_equal(second.predict(decided), names[first.predict(decided)])


@pytest.mark.parametrize("space", ["raw", "standardized"])
def test_a_row_that_is_left_out_does_not_decide_its_own_tie(space):
    rows = np.column_stack([np.arange(40) % 20 > 0, np.random.default_rng(0).normal(size=(40, 30))])
    found = validate(rows, np.arange(40) // 20, model="histogram", bins=4, space=space, validation="loo")
    assert found.accuracy == 0.5
