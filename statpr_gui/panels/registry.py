"""Every dock. A panel's module is imported, and the panel built, when its dock first comes into sight."""

from dataclasses import dataclass

from statpr_core.base.messages import phrase
from statpr_core.state.settings import SPACES


@dataclass(frozen=True)
class DockSpec:
    name: str  # its object name, and the prefix of its view options
    title: str
    panel: str  # "module:Class" in this package
    beside: str = ""  # the dock whose tab it joins; empty for those that have a place of their own


DOCKS = (
    DockSpec("data", phrase("Data"), "data:DataPanel"),
    DockSpec("model", phrase("Model"), "model:ModelPanel", beside="data"),
    DockSpec("classes", phrase("Classes"), "classes:ClassesPanel"),
    DockSpec("regions", phrase("Decision regions"), "regions:RegionsPanel"),
    *(DockSpec(space, title, "space:SpacePanel") for space, title in SPACES.items()),
    DockSpec("metrics", phrase("Metrics"), "metrics:MetricsPanel"),
    DockSpec("table", phrase("Table"), "table.panel:TablePanel", beside="metrics"),
    DockSpec("decisions", phrase("Decisions"), "decisions:DecisionsPanel", beside="metrics"),
    DockSpec("compare", phrase("Compare"), "compare:ComparePanel", beside="metrics"),
    DockSpec("fisher", phrase("Fisher"), "fisher:FisherPanel", beside="metrics"),
    DockSpec("working", phrase("Working"), "working:WorkingPanel", beside="metrics"),
    DockSpec("statistics", phrase("Statistics"), "statistics:StatisticsPanel", beside="metrics"),
    DockSpec("predict", phrase("Predict"), "predict:PredictPanel", beside="metrics"),
)
LAB = DockSpec("lab", phrase("Lab"), "lab.student:LabPanel")  # only the windows of statpr_gui.labs have it
