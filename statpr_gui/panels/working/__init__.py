"""The arithmetic behind a decision, a boundary, a transform and a metric."""

from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.paged import PagedPanel
from statpr_gui.panels.working.boundary import BoundaryPage
from statpr_gui.panels.working.log_odds import LogOddsPage
from statpr_gui.panels.working.metrics import MetricsPage
from statpr_gui.panels.working.point import PointPage
from statpr_gui.panels.working.shares import SharesPage
from statpr_gui.panels.working.steps import StepsPage
from statpr_gui.panels.working.tree import TreePage


class WorkingPanel(PagedPanel):
    """The Working dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(
            name,
            scheduler,
            {
                "point": (tr("At a point"), PointPage),
                "boundary": (tr("Boundary equation"), BoundaryPage),
                "odds": (tr("Odds ratios"), LogOddsPage),
                "shares": (tr("Shares of levels"), SharesPage),
                "tree": (tr("Tree diagram"), TreePage),
                "steps": (tr("Transform, step by step"), StepsPage),
                "metrics": (tr("Metrics, worked out"), MetricsPage),
            },
        )
        self.watch(self.store.probe_changed)
