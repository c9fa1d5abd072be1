"""scikit-learn's own checks, none of which is expected to fail."""

import pytest
from sklearn.utils.estimator_checks import check_estimator

from statpr_core.estimators import Classifier, Projection

MODELS = ("lda", "qda", "logistic", "least-squares", "subspace", "knn", "svm", "multinomial")
ESTIMATORS = [
    *map(Classifier, MODELS),
    Classifier("naive", select="f", keep=2, fill_missing=True),
    *map(Projection, ("fisher", "standardized", "decorrelated", "whitened")),
    Projection("whitened", whiten_within=True, zca=True),
]


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_every_check_passes(estimator):
    checks = check_estimator(estimator, on_skip=None)
    assert len(checks) > 40
    assert {each["check_name"] for each in checks if each["status"] != "passed"} <= {"check_array_api_input"}
