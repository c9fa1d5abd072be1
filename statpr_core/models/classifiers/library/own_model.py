"""The caller's own scikit-learn classifier or pipeline, as a `Family` that fits copies of it."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from statpr_core.base.messages import Problem, phrase
from statpr_core.models.classifiers.base import Family
from statpr_core.models.classifiers.library.adapter import SEED
from statpr_core.models.classifiers.library.calling import sklearn
from statpr_core.models.classifiers.library.own_classifier import Own, fit_own, kinds_in
from statpr_core.models.classifiers.library.timed_cost import TimedCost

LONGEST_TITLE = 22  # so that it is no wider than the other models' in the toolbar
THRESHOLDED = {"FixedThresholdClassifier", "TunedThresholdClassifierCV"}  # they decide against their probabilities


def estimator_family(
    estimator: Any, labels: Mapping[str, Any] | None = None, levels: Mapping[str, Any] | None = None
) -> Family:
    """A family that fits copies of an estimator, as it is now. Its name is the estimator's `repr`.

    `labels` and `levels` are as in `Own`.
    """
    estimator = _checked_copy(estimator)
    name, final = re.sub(r" at 0x\w+", "", " ".join(repr(estimator).split())), estimator
    while hasattr(final, "steps"):
        final = final.steps[-1][1]
    short = f"{type(final).__name__}(…)" if final is estimator else f"… → {type(final).__name__}"
    short = short if len(short) <= LONGEST_TITLE else short[: LONGEST_TITLE - 1] + "…"
    settings = estimator.get_params()
    estimator.set_params(
        **{key: SEED for key, value in settings.items() if key.endswith("random_state") and value is None},
        **{key: "ovr" for key in settings if key.endswith("decision_function_shape")},  # a score for each class
    )
    has_posteriors = hasattr(estimator, "predict_proba") and not kinds_in(estimator) & THRESHOLDED
    own = Own(estimator, has_posteriors, TimedCost(), labels or {}, levels)
    return Family(
        name,
        name if len(name) <= LONGEST_TITLE else short,
        partial(fit_own, own),
        cost=own.cost,
        keeps_rows=True,
        may_lag=True,
        has_posteriors=has_posteriors,
        group=phrase("From Python"),
        prose=name,
        assumes=phrase("Your own scikit-learn model."),
    )


def _checked_copy(estimator: Any) -> Any:
    base = sklearn("base")
    try:
        copy = base.clone(estimator)
        is_classifier = base.is_classifier(copy) and hasattr(copy, "predict")
    except (TypeError, AttributeError, RuntimeError):
        is_classifier = False
    if not is_classifier:
        raise Problem(
            "not-a-classifier",
            "model must be a model's name, or a scikit-learn classifier such as SVC(), not {value}.",
            value=repr(estimator)[:80],
        )
    return copy
