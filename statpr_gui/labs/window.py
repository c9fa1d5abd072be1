"""A window with a Lab dock. It leaves the user's remembered layout alone."""

from statpr_gui.labs.layout import PLOTS, arrange_for_lab
from statpr_gui.panels.registry import DOCKS, LAB
from statpr_gui.shell.window import Workbench
from statpr_gui.shell.workspaces import ARRANGEMENTS


class LabWindow(Workbench):
    """What the student's and the teacher's windows share: a Lab dock, and a layout for each step."""

    dock_specs = (*DOCKS, LAB)
    has_workspaces = False
    panels: tuple[str, ...] = ("regions",)
    has_tabs = False  # whether the other panels wait as tabs

    def arrange(self, name: str = "default") -> None:
        named = ARRANGEMENTS[name]
        panels = self.panels if name == "default" else (*named.raised, *(p for p in PLOTS if p not in named.hidden))
        arrange_for_lab(self, self.docks, [panel for panel in panels if panel in self.docks], tabs=self.has_tabs)
