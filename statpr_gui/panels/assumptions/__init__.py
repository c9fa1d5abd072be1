"""The checks of the Gaussian models' assumptions, on the features that the classifier sees."""

from statpr_core.base.messages import phrase
from statpr_gui.panels.assumptions.check_pages import CovariancePage, NormalityPage, OutlierPage
from statpr_gui.panels.assumptions.feature_pages import BoxPlotPage, QuantilePage
from statpr_gui.panels.assumptions.summary_page import SummaryPage
from statpr_gui.panels.paged import PagedPanel, PageSpec

PAGES = {
    "summary": PageSpec(phrase("Summary"), SummaryPage),
    "boxes": PageSpec(phrase("Box plots"), BoxPlotPage),
    "quantiles": PageSpec(phrase("Q-Q plots"), QuantilePage),
    "normality": PageSpec(phrase("Normality"), NormalityPage, phrase("Mardia, skewness, kurtosis")),
    "covariances": PageSpec(phrase("Equal covariances"), CovariancePage, phrase("Box's M, homogeneity")),
    "outliers": PageSpec(phrase("Outlying rows"), OutlierPage, phrase("outliers, Mahalanobis distance")),
}


class AssumptionsPanel(PagedPanel):
    """The Assumptions dock."""

    page_specs = PAGES

    def shows_formulas(self) -> bool:
        return False
