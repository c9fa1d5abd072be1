"""Every fitted model and every result pickles."""

import copy
import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal

from statpr_core import analyze, fit, validate
from statpr_core.models.classifiers.registry import FAMILIES

Y = np.arange(60) % 3
X = np.random.default_rng(0).poisson(5 + Y[:, None] * np.arange(4)).astype(float)
STEPS = {
    "none": {},
    "select": {"select": "stepwise", "fill_missing": True, "reject": 0.4},
    "all": {"prepare": "sqrt,snv", "select": "f", "keep": 3, "reduce": "pls", "components": 2, "space": "whitened"},
}
CASES = [(name, steps) for name in FAMILIES for steps in STEPS if not (steps == "all" and FAMILIES[name].needs_counts)]


@pytest.mark.parametrize(("name", "steps"), CASES)
def test_a_model_predicts_the_same_and_use_adds_nothing_to_its_pickle(name, steps):
    options = STEPS[steps] | {"model": name, "trees": 3 if name == "forest" else None}
    model = fit(X, Y, **options | ({} if FAMILIES[name].has_posteriors else {"reject": None}))
    fresh, scores = len(pickle.dumps(model)), model.scores(np.tile(X, (20, 1)))
    pickled = pickle.dumps(model)
    assert len(pickled) == pytest.approx(fresh, abs=50)
    assert b"_lock" not in pickled
    assert fresh < 30_000
    assert_array_equal(pickle.loads(pickled).scores(np.tile(X, (20, 1))), scores)
    assert_array_equal(copy.deepcopy(model).predict(X), model.predict(X))


def test_a_model_of_moments_holds_neither_the_rows_nor_their_names():
    rows = np.random.default_rng(0).normal(size=(2000, 2))
    frame = pd.DataFrame({"id": [f"patient {n}" for n in range(2000)], "p": rows[:, 0], "q": rows[:, 1]})
    frame["kind"] = np.where(rows[:, 0] > 0, "a", "b")
    pickled = pickle.dumps(model := fit(frame, label="kind"))
    assert len(pickled) < 6_000
    assert b"patient" not in pickled
    assert_array_equal(pickle.loads(pickled).predict(frame), model.predict(frame))


def test_results_pickle():
    result, analysis = validate(X, Y), analyze(X, Y)
    assert_array_equal(result.posteriors, pickle.loads(pickle.dumps(result)).posteriors)
    assert analysis.tables["wilks"].equals(pickle.loads(pickle.dumps(analysis)).tables["wilks"])
