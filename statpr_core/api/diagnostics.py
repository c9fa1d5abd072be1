"""The assumption checks and the casewise statistics, from Python. Options are the command line's, as keywords."""

from typing import TYPE_CHECKING, Any

import numpy as np

from statpr_core.analysis.prediction import Samples, predict, trained_on_all
from statpr_core.api.inputs import project_from, rows_like
from statpr_core.edits import data_edits
from statpr_core.evaluation.results import Results
from statpr_core.state.table import TextColumn

if TYPE_CHECKING:
    from pandas import DataFrame


def assumptions(X: Any, y: Any = None, *, label: str | None = None, **options: Any) -> dict[str, Any]:
    """Check normality, equal covariances and outliers after the steps. The keys are as in the JSON."""
    from statpr_core.export.json_summary import plain
    from statpr_core.working.assumptions.checks import Assumptions

    found: dict[str, Any] = plain(Assumptions(Results(project_from(X, y, label, **options))).to_dict())
    return found


def casewise(X: Any, y: Any = None, *, label: str | None = None, new: Any = None, **options: Any) -> "DataFrame":
    """Each row's two likeliest classes, with their posteriors, squared distances and typicality, as a data frame.

    Without `new`, it is of the rows of X, as trained and as held out. With `new`, it is of those rows, under the model
    that is learnt from all of X. Classes are given as text.
    """
    from pandas import DataFrame

    from statpr_core.export.listings import casewise_listing, new_samples_listing

    project = project_from(X, y, label, **options)
    if new is None:
        listing = casewise_listing(Results(project))
    else:
        data = data_edits.loaded(project)
        samples = Samples("new", rows_like(new, data.encoding, data if y is None else None))
        listing = new_samples_listing(predict(trained_on_all(project), samples))
    return DataFrame(
        {
            column.name: np.array([*column.levels, None], object)[column.values]
            if isinstance(column, TextColumn)
            else column.values
            for column in listing.columns
        }
    )
