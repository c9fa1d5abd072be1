"""Work that would fill the memory is refused. The limits are lowered, so that small tables pass them."""

import pytest

from statpr_core import Problem, fit, validate
from statpr_core.base import limits
from tests.core.datasets import blobs


@pytest.mark.parametrize("validation", ["kfold", "holdout"])
def test_too_many_rows_times_classes_are_not_scored(validation, monkeypatch):
    X, y = blobs((20, 20, 20))
    monkeypatch.setattr(limits, "MAX_SCORES", 179)
    with pytest.raises(Problem, match="rows times the classes"):
        validate(X, y, validation=validation)
    assert validate(X[1:], y[1:], validation=validation).accuracy > 0.5


def test_rda_refuses_too_many_covariances_where_lda_needs_one(monkeypatch):
    X, y = blobs((20, 20, 20), 10)
    monkeypatch.setattr(limits, "MAX_COVARIANCE_CELLS", 299)
    with pytest.raises(Problem, match="choose LDA"):
        fit(X, y, model="rda")
    assert len(fit(X, y, model="lda").predict(X)) == len(fit(X[:, 1:], y, model="rda").predict(X[:, 1:])) == 60
