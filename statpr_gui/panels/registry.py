"""Every dock. A panel's module is imported, and the panel built, when its dock first comes into sight."""

from dataclasses import dataclass
from importlib import import_module

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.base import Panel


@dataclass(frozen=True)
class DockSpec:
    """The description of one dock."""

    name: str  # its object name, and the prefix of its view options
    title: str
    panel: str = ""  # "module:Class" in this package; empty if its window builds it
    workspace: str = ""  # it is a tab of this workspace's largest place; empty if the workspaces place it by name

    def build(self, scheduler: Scheduler) -> Panel:
        """Import the panel's module, and build the panel."""
        module, name = self.panel.split(":")
        panel: Panel = getattr(import_module(f"{__package__}.{module}"), name)(self.name, scheduler)
        return panel


DOCKS = (
    DockSpec("data", phrase("Data"), "data:DataPanel"),
    DockSpec("model", phrase("Model"), "model:ModelPanel"),
    DockSpec("classes", phrase("Classes"), "classes:ClassesPanel"),
    DockSpec("regions", phrase("Decision regions"), "regions:RegionsPanel"),
    *(DockSpec(space, title, "space:SpacePanel") for space, title in SPACES.items()),
    DockSpec("metrics", phrase("Metrics"), "metrics:MetricsPanel", "evaluate"),
    DockSpec("distributions", phrase("Distributions"), "distributions:DistributionsPanel"),
    DockSpec("table", phrase("Table"), "table.panel:TablePanel", "data"),
    DockSpec("features", phrase("Features"), "features:FeaturesPanel", "features"),
    DockSpec("uncertainty", phrase("Uncertainty"), "uncertainty:UncertaintyPanel", "evaluate"),
    DockSpec("decisions", phrase("Decisions"), "decisions:DecisionsPanel", "evaluate"),
    DockSpec("compare", phrase("Compare"), "compare:ComparePanel", "evaluate"),
    DockSpec("assumptions", phrase("Assumptions"), "assumptions:AssumptionsPanel", "evaluate"),
    DockSpec("fisher", phrase("Fisher"), "fisher:FisherPanel", "explain"),
    DockSpec("working", phrase("Working"), "working:WorkingPanel", "explain"),
    DockSpec("statistics", phrase("Statistics"), "statistics:StatisticsPanel", "explain"),
    DockSpec("training", phrase("Training, step by step"), "training:TrainingPanel", "explain"),
    DockSpec("pictures", phrase("Pictures"), "pictures:PicturesPanel", "explain"),
    DockSpec("predict", phrase("Predict"), "predict:PredictPanel", "predict"),
    DockSpec("stages", phrase("After each step"), "stages:StagesPanel", "features"),
)
LAB = DockSpec("lab", phrase("Lab"))  # only the windows of statpr_gui.labs have it
