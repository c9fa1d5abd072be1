"""`analyze`: everything that `statpr analyze` gives, as values, data frames and a notebook display."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Unpack

from statpr_core.api.holding_out import project_to_validate
from statpr_core.api.inputs import with_own_arrays
from statpr_core.api.keywords import ArrayLike, ValidateOptions
from statpr_core.api.signatures import spelt_out
from statpr_core.base.caching import lazy
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project

if TYPE_CHECKING:
    from pandas import DataFrame


class Analysis:
    """A whole analysis, as `analyze` returns it. `print` gives the command line's report, and a notebook shows tables.

    Attributes
    ----------
    tables : mapping of str to DataFrame
        Every table, by name. Each is computed when it is first asked for.
    notes : list of str
        Whatever was dropped, grouped, shrunk or assumed.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self.notes = [str(note) for note in self._results.notes]

    @lazy
    def _results(self) -> Results:
        return Results(self._project)

    @lazy
    def tables(self) -> "Mapping[str, DataFrame]":
        """Every table, by name. A frame's `attrs` hold its title and its caption."""
        from statpr_core.api.data_frames import Tables
        from statpr_core.export.named_tables import named_tables

        return Tables(named_tables(self._results))

    def to_dict(self) -> dict[str, Any]:
        """What `statpr analyze --json` prints: plain values, with None for an undefined one."""
        from statpr_core.export.json_summary import summary

        return summary(self._results)

    def __str__(self) -> str:
        from statpr_core.export.text_report import readable

        return readable(self._results)

    def __repr__(self) -> str:
        return "Analysis: " + "\n  ".join([*self._headline(), f"tables: {', '.join(self.tables)}"])

    def _repr_html_(self) -> str:
        from statpr_core.export.notebook import notebook_html

        return notebook_html(self._results, self._headline())

    def _headline(self) -> list[str]:
        results, sample = self._results, self._results.sample
        held = results.held_out
        return [
            f"{results.family.name}, on {sample.n_rows:,} rows, {sample.n_features:,} features "
            f"and {len(sample.classes)} classes",
            f"{results.validation_title}: accuracy {held.accuracy:.3f}, kappa {held.kappa:.3f}",
            *(f"Note: {note}" for note in self.notes),
        ]


@spelt_out
def analyze(
    X: ArrayLike,
    y: ArrayLike | None = None,
    *,
    label: str | None = None,
    test: Any = None,
    **options: Unpack[ValidateOptions],
) -> Analysis:
    """Fit and validate a model, and give all that `statpr analyze` does, the discriminant tables included.

    Parameters
    ----------
    X
    y
    label
    test
    **options

    Returns
    -------
    Analysis
        Its `tables` are data frames, and its `to_dict()` is the command line's JSON.

    Raises
    ------
    Problem
        For bad input. It is a ValueError.

    Examples
    --------
    >>> import statpr_core
    >>> from sklearn.datasets import load_iris
    >>> analysis = statpr_core.analyze(load_iris(as_frame=True).frame, label="target")
    >>> round(analysis.to_dict()["fisher"]["wilks_lambda"], 4)
    0.0234
    >>> analysis.tables["centroids"].round(2).to_numpy().tolist()
    [[-7.61, 0.22], [1.83, -0.73], [5.78, 0.51]]
    """
    return Analysis(with_own_arrays(project_to_validate(X, y, label, test, options)))
