"""A fitted model on more rows than one chunk holds."""

import numpy as np
import pytest

import statpr_core
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.models import procedure
from tests.core.datasets import blobs


def fitted_and_rows(n_features, **options):
    X, y = blobs((300, 300), n_features)
    return statpr_core.fit(X, y, **options), np.tile(X, (500 // n_features, 1))


@pytest.mark.parametrize("n_features", [20, 260])
@pytest.mark.parametrize("model", ["qda", "naive", "least-squares", "subspace"])
def test_scoring_can_be_cancelled(model, n_features):
    fitted, rows = fitted_and_rows(n_features, model=model, **{"dimensions": 2} if model == "subspace" else {})
    monitor = Monitor()
    monitor.cancelled = True
    with monitor.watching(), pytest.raises(Cancelled):
        fitted.procedure.scores(np.vstack([rows, rows]))


def test_the_steps_can_be_cancelled_and_treat_every_chunk_alike(monkeypatch):
    monkeypatch.setattr(procedure, "POINT_CELLS", 50_000)
    fitted, rows = fitted_and_rows(20, prepare="snv", reduce="pca", components=3)
    mapped, monitor = fitted.procedure.in_space(rows), Monitor()
    np.testing.assert_allclose(mapped, np.tile(fitted.procedure.in_space(rows[:600]), (25, 1)), atol=1e-12)
    monitor.cancelled = True
    with monitor.watching(), pytest.raises(Cancelled):
        fitted.procedure.in_space(rows)


@pytest.mark.parametrize("value", [np.nan, -np.inf, 1e200])
def test_the_refusal_names_the_row_at_fault(value):
    fitted, rows = fitted_and_rows(20)
    rows[9000, 3] = value
    with pytest.raises(ValueError, match="Row 9001 of X"):
        fitted.predict(rows)
