"""Every dock. A panel's module is imported, and the panel built, when its dock first comes into sight."""

from dataclasses import dataclass
from enum import Enum, auto
from importlib import import_module

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel


class Notes(Enum):
    """The notes that bear on a dock's figures. Each kind includes those before it."""

    ROWS = auto()  # left out or filled
    FOLDS = auto()  # groups
    MODEL = auto()  # shrinkage and penalties


@dataclass(frozen=True)
class DockSpec:
    """The description of one dock."""

    name: str  # its object name, and the prefix of its view options
    title: str
    panel: str = ""  # "module:Class" in this package; empty if its window builds it
    workspace: str = ""  # it is a tab of this workspace's largest place; empty if the workspaces place it by name
    keywords: str = ""  # further words by which Help > Find knows it, with commas between
    notes: Notes | None = None  # that stand above its figures

    def panel_type(self) -> type[Panel]:
        """Import the panel's module, and return its class."""
        module, name = self.panel.split(":")
        found: type[Panel] = getattr(import_module(f"{__package__}.{module}"), name)
        return found

    def build(self, scheduler: Scheduler) -> Panel:
        return self.panel_type()(self.name, scheduler)


_OF_SPACES = {
    "standardized": phrase("standardization, z scores, autoscaling"),
    "decorrelated": phrase("decorrelation, principal axes"),
    "whitened": phrase("whitening, sphering, ZCA"),
}
TRANSFORMS = DockSpec(  # no workspace has it until a Σ button opens it
    "transforms", phrase("Transforms"), "transforms:TransformsPanel", keywords=phrase("Σ, formulas, whitening matrix")
)
DOCKS = (
    DockSpec("data", phrase("Data"), "data:DataPanel", keywords=phrase("file, sheet, test file")),
    DockSpec("model", phrase("Model"), "model:ModelPanel"),
    DockSpec(
        "classes",
        phrase("Classes"),
        "classes:ClassesPanel",
        keywords=phrase("mean, covariance, correlation, class colour"),
    ),
    DockSpec(
        "regions",
        phrase("Decision regions"),
        "regions:RegionsPanel",
        keywords=phrase("decision boundary, scatter plot, Fisher plane, posterior shading, density, support vectors"),
    ),
    *(
        DockSpec(space, title, "space:SpacePanel", keywords=_OF_SPACES.get(space, ""))
        for space, title in SPACES.items()
    ),
    DockSpec(
        "metrics",
        phrase("Metrics"),
        "metrics:MetricsPanel",
        "evaluate",
        keywords=phrase(
            "confusion matrix, accuracy, error rate, precision, recall, F1, "
            "kappa, cross-validation, k-fold, leave-one-out, hold-out, Bayes error"
        ),
        notes=Notes.MODEL,
    ),
    DockSpec(
        "distributions",
        phrase("Distributions"),
        "distributions:DistributionsPanel",
        keywords=phrase("histograms, gaps"),
    ),
    DockSpec(
        "table", phrase("Table"), "table.panel:TablePanel", "data", keywords=phrase("spreadsheet, cells, edit rows")
    ),
    DockSpec("features", phrase("Features"), "features:FeaturesPanel", "features", notes=Notes.FOLDS),
    DockSpec(
        "uncertainty",
        phrase("Uncertainty"),
        "uncertainty:UncertaintyPanel",
        "evaluate",
        keywords=phrase("confidence intervals, calibration, Brier score, repeated k-fold, permutation test"),
        notes=Notes.MODEL,
    ),
    DockSpec(
        "decisions",
        phrase("Decisions"),
        "decisions:DecisionsPanel",
        "evaluate",
        keywords=phrase(
            "threshold, cut-off, ROC curve, AUC, sensitivity, specificity, PPV, NPV, Youden, losses, costs, rejection"
        ),
        notes=Notes.MODEL,
    ),
    DockSpec("compare", phrase("Compare"), "compare:ComparePanel", "evaluate", notes=Notes.FOLDS),
    DockSpec("assumptions", phrase("Assumptions"), "assumptions:AssumptionsPanel", "evaluate", notes=Notes.ROWS),
    DockSpec("fisher", phrase("Fisher"), "fisher:FisherPanel", "explain", notes=Notes.ROWS),
    DockSpec("working", phrase("Working"), "working:WorkingPanel", "explain", notes=Notes.MODEL),
    DockSpec(
        "statistics",
        phrase("Statistics"),
        "statistics:StatisticsPanel",
        "explain",
        keywords=phrase("discriminant analysis, canonical correlation"),
        notes=Notes.ROWS,
    ),
    DockSpec(
        "training",
        phrase("Training, step by step"),
        "training:TrainingPanel",
        "explain",
        keywords=phrase("EM algorithm, iterations, convergence"),
    ),
    DockSpec("pictures", phrase("Pictures"), "pictures:PicturesPanel", "explain"),
    DockSpec(
        "predict",
        phrase("Predict"),
        "predict:PredictPanel",
        "predict",
        keywords=phrase("new samples, unknowns, classify"),
        notes=Notes.MODEL,
    ),
    DockSpec("stages", phrase("After each step"), "stages:StagesPanel", "features", keywords=phrase("preprocessing")),
    TRANSFORMS,
)
LAB = DockSpec("lab", phrase("Lab"))  # only the windows of statpr_gui.labs have it
