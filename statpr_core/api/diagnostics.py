"""The assumption checks and the casewise statistics, from Python."""

from typing import TYPE_CHECKING, Any, Unpack

from statpr_core.api.holding_out import project_to_validate
from statpr_core.api.inputs import rows_like
from statpr_core.api.keywords import ArrayLike, ValidateOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.edits import data_edits
from statpr_core.evaluation.results import Results

if TYPE_CHECKING:
    from pandas import DataFrame


@spelt_out
def assumptions(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    test: Any = None,
    **options: Unpack[ValidateOptions],
) -> dict[str, Any]:
    """Check normality, equal covariances and outliers, on the training rows after the steps.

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
        The `assumptions` of the command line's JSON. Its "findings" have a status and a sentence for each check.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> statpr_core.assumptions(*load_iris(return_X_y=True))["findings"]["covariances"]["status"]
    'violated'
    """
    from statpr_core.export.json_summary import plain
    from statpr_core.working.assumptions.checks import Assumptions

    return plain(Assumptions(Results(project_to_validate(X, y, label, test, options))).to_dict())


@spelt_out
def casewise(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    test: Any = None,
    new: ArrayLike | None = None,
    **options: Unpack[ValidateOptions],
) -> "DataFrame":
    """Give each row's two likeliest classes, with their posteriors, squared distances and typicality.

    Parameters
    ----------
    X
    y
    label
    test
    new : array or data frame, optional
        Rows to describe in place of those of X, under the model that is learnt from all of X.
    **options

    Returns
    -------
    DataFrame
        For the rows of X, as trained and as held out; or for those of `new`. Classes are given as text.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> X, y = load_iris(return_X_y=True)
    >>> (statpr_core.casewise(X, y, new=[X[0], X[0] + 5])["first_typicality"] < 0.01).tolist()
    [False, True]
    """
    from statpr_core.analysis.model_inputs import columns_needed
    from statpr_core.analysis.prediction import Samples, predict, trained_on_all
    from statpr_core.api.data_frames import data_frame
    from statpr_core.export.listings import casewise_listing, new_samples_listing

    project = project_to_validate(X, y, label, test, options)
    if new is None:
        return data_frame(casewise_listing(Results(project)))
    data, results = data_edits.loaded(project), trained_on_all(project)
    needed = columns_needed(results.procedure, data.encoding)
    samples = Samples("new", rows_like(new, data.encoding, needed, data if y is None else None))
    return data_frame(new_samples_listing(predict(results, samples)))
