"""Ranking features and comparing procedures, from Python."""

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from statpr_core.api.holding_out import project_to_validate
from statpr_core.api.inputs import model_on
from statpr_core.api.keywords import ArrayLike, Estimator, ValidateOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.edits.procedure_edits import named_procedures, take_model_parameters
from statpr_core.evaluation.results import Results


@spelt_out
def rank_features(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    test: Any = None,
    **options: Unpack[ValidateOptions],
) -> dict[str, Any]:
    """Rank the features by their F on the training rows.

    To use the best, pass `select="f"` to `fit` or `validate`. Picking them from this list first flatters the result.

    Parameters
    ----------
    X
    y
    label
    test
    **options

    Returns
    -------
    dict
        The features, from the largest F down, and their f, p, q and auc: ready for a data frame.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> ranking = statpr_core.rank_features(*load_iris(return_X_y=True))
    >>> ranking["features"][0], round(ranking["f"][0])
    ('x3', 1180)
    """
    from statpr_core.analysis.features.reported import ranking_figures

    return ranking_figures(Results(project_to_validate(X, y, label, test, options)))


@spelt_out
def compare(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    models: Sequence[str | Estimator | Mapping[str, Any]] = (),
    label: str | None = None,
    test: Any = None,
    **options: Unpack[ValidateOptions],
) -> list[dict[str, Any]]:
    """Validate several procedures on the same folds, and test each against the first.

    Parameters
    ----------
    X
    y
    models : sequence, optional
        Each is a name, a scikit-learn classifier, or a dictionary of options.
        By default: `model`, and qda, lda, naive and knn.
    label
    test
    **options

    Returns
    -------
    list of dict
        For each procedure its error, error_interval, kappa, auc and p: ready for a data frame.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> X, y = load_iris(return_X_y=True)
    >>> compared = statpr_core.compare(X, y, models=["lda", {"model": "qda"}], validation="loo")
    >>> [round(150 * each["error"]) for each in compared]
    [3, 4]
    """
    from statpr_core.analysis import comparison
    from statpr_core.export.comparison_table import comparison_records

    shared: dict[str, Any] = dict(options)
    parameters = take_model_parameters(shared)
    project = project_to_validate(X, y, label, test, shared)
    is_one = isinstance(models, str | Mapping) or hasattr(models, "fit")
    wanted = [dict(each) if isinstance(each, Mapping) else {"model": each} for each in ([models] if is_one else models)]
    for each in wanted:
        each["model"] = model_on(each.get("model", project.model.name), project, X, y)
    return comparison_records(comparison.compare(Results(project), named_procedures(project, wanted, parameters)))
