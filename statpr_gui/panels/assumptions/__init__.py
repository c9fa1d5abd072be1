"""The checks of the Gaussian models' assumptions, on the features that the classifier sees."""

from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.assumptions.check_pages import CovariancePage, NormalityPage, OutlierPage
from statpr_gui.panels.assumptions.feature_pages import BoxPlotPage, QuantilePage
from statpr_gui.panels.assumptions.summary_page import SummaryPage
from statpr_gui.panels.paged import PagedPanel


class AssumptionsPanel(PagedPanel):
    """The Assumptions dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(
            name,
            scheduler,
            {
                "summary": (tr("Summary"), SummaryPage),
                "boxes": (tr("Box plots"), BoxPlotPage),
                "quantiles": (tr("Q-Q plots"), QuantilePage),
                "normality": (tr("Normality"), NormalityPage),
                "covariances": (tr("Equal covariances"), CovariancePage),
                "outliers": (tr("Outlying rows"), OutlierPage),
            },
        )

    def shows_formulas(self) -> bool:
        return False
