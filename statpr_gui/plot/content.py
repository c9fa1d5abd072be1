"""What a plot is of: the results, the plane and the model on it, before any layer is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from statpr_core.analysis.regions import PlaneModel
from statpr_core.analysis.true_error import Truth
from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Problem
from statpr_core.dataset.levels import measurements
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.state.project import Project
from statpr_gui.base.theme import Theme
from statpr_gui.plot.framing import Shapes
from statpr_gui.plot.jitter import category_axes
from statpr_gui.plot.legend import Crowd
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.points import places_of


@dataclass(frozen=True)
class Style:
    """How one of the five plots is drawn."""

    theme: Theme
    filled: bool = False  # the regions plot, as against a transform's
    shaded: bool = False
    refit: bool = False
    legend: bool = False
    crowd: Crowd | None = None  # an earlier picture's, which keeps the legend still during a gesture
    ellipses: bool = True
    principal_axes: bool = True  # of a transform's plot; off while they lag behind a drag in it


@dataclass(frozen=True, eq=False)
class PlotContent:
    """The results as one plot sees them. Its properties are computed on any thread."""

    name: str  # of the plot
    results: Results
    plane: Plane
    lens: Lens
    shapes: Shapes
    style: Style
    options: Mapping[str, Any] = field(default_factory=dict)  # the project's view options
    wrong: Mask | None = None  # rows to mark
    model_lags: bool = False  # behind a drag, so that this is drawn without it

    @lazy
    def colouring(self) -> PlaneModel | Problem:
        """The model on this plane, or the reason why there is none."""
        if self.model_lags:
            return Problem("lagging", "This model is slow to fit, so its regions lag behind the drag.")
        try:
            return PlaneModel.of(self.results, self.plane, refit=self.style.refit)
        except Problem as problem:
            return problem

    @lazy
    def true_colouring(self) -> PlaneModel | None:
        """The Bayes classifier on this plane, for generated classes."""
        try:
            return truth.on(self.plane) if (truth := Truth.of(self.results)) else None
        except Problem:
            return None

    def has_features_of(self, project: Project) -> bool:
        """Whether the plot is of a project's features. It may be a frame behind, and so in another space."""
        return self.results.project.data.features == project.data.features

    @lazy
    def has_ellipses(self) -> bool:
        """Whether the classes get ellipses. Nothing is Gaussian along an axis of categories, or of yes and no."""
        return len(measurements(self.results.dataset.rows)) >= len(self.plane.project) and not self.shapes.has_levels

    @property
    def is_of_counts(self) -> bool:
        fits = self.results.family.needs_counts and isinstance(self.colouring, PlaneModel)
        return fits or self.results.project.distribution_family.is_discrete

    def has_whole_ticks(self, across: str) -> bool:
        """Whether its axes are raw features that take only whole values. `across` is the title of the first."""
        rows = self.results.dataset.rows
        is_of_levels = self.shapes.has_levels and bool(category_axes(self.results.dataset, self.plane).all())
        return (self.is_of_counts or is_of_levels) and across in rows.features

    @property
    def shows_true_line(self) -> bool:
        """Whether, on a line, the true densities are drawn with the model's."""
        wanted = self.style.filled and self.options.get("regions.density") is True
        return wanted or (self.results.project.distribution_family.is_discrete and not self.results.family.needs_counts)

    @lazy
    def places(self) -> Floats:
        return places_of(self.results.dataset, self.plane)
