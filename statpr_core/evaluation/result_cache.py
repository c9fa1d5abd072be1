"""A cache of work that the next edit's results can reuse. Each open document has one."""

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
KEPT_STARTS = 8


class ResultCache:
    """The latest arranged rows, automatic parameters and fits to start from."""

    def __init__(self) -> None:
        self._arrangements: deque[ArrangedRows] = deque(maxlen=KEPT_ARRANGEMENTS)
        self._chosen: dict[int, dict[str, Value]] = {}
        self._starts: dict[int, Procedure] = {}

    def keep(self, rows: ArrangedRows) -> None:
        """Hold on to arranged rows, so that `rows_of` finds them again."""
        kept = [each for each in tuple(self._arrangements) if each is not rows]
        self._arrangements = deque([*kept, rows], KEPT_ARRANGEMENTS)

    def fit(self, project: Project, sample: Sample, priors: Floats, *, draft: bool) -> Procedure:
        """Fit the project's procedure. The frames of a drag reuse the last automatic parameters, and the last fit.

        Only a draft reads them, so a result at rest never depends on what came before.
        """
        settings = project.model
        key = hash((project.data, repr(settings), sample.features, sample.counts.tobytes()))
        known, previous = (self._chosen.get(key), self._starts.get(key)) if draft else (None, None)
        if known:
            settings = replace(settings, parameters={**settings.parameters, **known})
        procedure = fit_procedure(sample, priors, settings, project.seed, previous=previous)
        if not known:
            if len(self._chosen) >= KEPT_CHOICES:
                self._chosen = {}
            self._chosen[key] = procedure.searched
        if procedure.family.warm_fit:
            others = [each for each in self._starts.copy().items() if each[0] != key]
            self._starts = dict([*others[1 - KEPT_STARTS :], (key, procedure)])
        return procedure
