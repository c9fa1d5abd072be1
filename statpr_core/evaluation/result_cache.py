"""A cache of what one project's results can lend the next one's. A window owns one, for its own lifetime."""

from collections import deque
from dataclasses import replace

from statpr_core.base.arrays import Floats
from statpr_core.dataset.arranged_rows import ArrangedRows
from statpr_core.maths.sample import Sample
from statpr_core.models.procedure import Procedure, fit_procedure
from statpr_core.state.project import Project
from statpr_core.state.settings import Value

KEPT_ARRANGEMENTS = 3  # the one on show, the one that Predict trains on, and one for Undo
KEPT_CHOICES = 64


class ResultCache:
    """The latest arranged rows and automatic parameters."""

    def __init__(self) -> None:
        self._arrangements: deque[ArrangedRows] = deque(maxlen=KEPT_ARRANGEMENTS)
        self._chosen: dict[int, dict[str, Value]] = {}

    def keep(self, rows: ArrangedRows) -> None:
        """Hold on to arranged rows, so that `rows_of` finds them again."""
        kept = [each for each in tuple(self._arrangements) if each is not rows]
        self._arrangements = deque([*kept, rows], KEPT_ARRANGEMENTS)

    def fit(self, project: Project, sample: Sample, priors: Floats, *, draft: bool) -> Procedure:
        """Fit the project's procedure. The frames of a drag reuse the last automatic parameters.

        Only a draft reads them, so a result at rest never depends on what came before.
        """
        settings = project.model
        key = hash((project.data, repr(settings), sample.features, sample.counts.tobytes()))
        if draft and (known := self._chosen.get(key)):
            settings = replace(settings, parameters={**settings.parameters, **known})
            return fit_procedure(sample, priors, settings, project.seed)
        procedure = fit_procedure(sample, priors, settings, project.seed)
        if len(self._chosen) >= KEPT_CHOICES:
            self._chosen = {}
        self._chosen[key] = procedure.searched
        return procedure
