"""Which features matter, and how many are needed. Whatever is chosen here becomes a step inside the folds."""

from functools import partial

from statpr_core.base.messages import phrase
from statpr_core.models.steps.reduce import REDUCTION
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base.translate import tr
from statpr_gui.panels.features.ranking import RankingPage
from statpr_gui.panels.features.sizes import SizePage
from statpr_gui.panels.features.spectra import SpectraPage
from statpr_gui.panels.features.stepwise import StepwisePage
from statpr_gui.panels.features.subsets import SubsetsPage
from statpr_gui.panels.paged import PagedPanel, PageSpec

SELECTIONS = {"f": phrase("Largest F"), "stepwise": phrase("Stepwise")}
REDUCTIONS = {"pls": phrase("PLS"), "pca": phrase("PCA")}
PAGES = {
    "ranking": PageSpec(
        phrase("Ranking"), RankingPage, phrase("important variables, ANOVA, p value, false discovery rate")
    ),
    "size": PageSpec(
        phrase("Panel size"),
        partial(SizePage, kind=SELECTION, methods=SELECTIONS),
        phrase("feature selection, number of features"),
    ),
    "stepwise": PageSpec(phrase("Stepwise"), StepwisePage),
    "subsets": PageSpec(phrase("Every subset"), SubsetsPage),
    "components": PageSpec(
        phrase("Components"),
        partial(SizePage, kind=REDUCTION, methods=REDUCTIONS),
        phrase("PCA, PLS, dimensionality reduction"),
    ),
    "spectra": PageSpec(phrase("Spectra and loadings"), SpectraPage, phrase("VIP, profiles")),
}


class FeaturesPanel(PagedPanel):
    """The Features dock."""

    page_specs = PAGES

    def shows_formulas(self) -> bool:
        return False

    def caveat(self) -> str:
        remark = tr("The errors are counted at the threshold or losses that are set in Decisions.")
        return remark if self.store.project.decision.losses else ""
