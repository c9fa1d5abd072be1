"""Leaves empty the starting docks that a test does not look at. They would take half of its time.

`@pytest.mark.docks("regions")` names those that it does look at, and a test's mark adds to its module's. The others
keep their places, and every other dock is as ever. A test with no such mark gets the whole window.
"""

from unittest.mock import patch

from statpr_gui.panels.base import Panel
from statpr_gui.shell.window import Workbench
from statpr_gui.shell.workspaces import START, WORKSPACES, places

STARTING = {tabs[0] for tabs in places(WORKSPACES[START].layout)}


class EmptyPanel(Panel):
    """Stands in for a panel. A test that needs the real one names its dock in `pytest.mark.docks`."""


def filling_only(names):
    """While it lasts, main windows fill just these of the starting docks. A lab's window fills them all."""
    assert names <= STARTING, f"{names - STARTING} need no mark"
    make_real = Workbench.make_panel

    def make_panel(window, spec):
        is_spared = type(window) is Workbench and spec.name in STARTING - names
        return EmptyPanel(spec.name, window.scheduler) if is_spared else make_real(window, spec)

    return patch.object(Workbench, "make_panel", make_panel)
