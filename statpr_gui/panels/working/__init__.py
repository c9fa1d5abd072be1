"""The arithmetic behind a decision, a boundary, a transform and a metric."""

from statpr_core.base.messages import phrase
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.paged import PagedPanel, PageSpec
from statpr_gui.panels.working.boundary import BoundaryPage
from statpr_gui.panels.working.log_odds import LogOddsPage
from statpr_gui.panels.working.metrics import MetricsPage
from statpr_gui.panels.working.point import PointPage
from statpr_gui.panels.working.shares import SharesPage
from statpr_gui.panels.working.steps import StepsPage
from statpr_gui.panels.working.tree import TreePage

PAGES = {
    "point": PageSpec(phrase("At a point"), PointPage, phrase("posterior, likelihood, Bayes' rule, probe")),
    "boundary": PageSpec(phrase("Boundary equation"), BoundaryPage, phrase("conic, discriminant function, weights")),
    "odds": PageSpec(phrase("Odds ratios"), LogOddsPage, phrase("logistic coefficients, standard errors")),
    "shares": PageSpec(phrase("Shares of levels"), SharesPage),
    "tree": PageSpec(phrase("Tree diagram"), TreePage),
    "steps": PageSpec(phrase("Transform, step by step"), StepsPage),
    "metrics": PageSpec(phrase("Metrics, worked out"), MetricsPage),
}


class WorkingPanel(PagedPanel):
    """The Working dock."""

    page_specs = PAGES
    hint_codes = ("no-log-odds", "no-categories", "no-tree")

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        self.watch(self.store.probe_changed)
