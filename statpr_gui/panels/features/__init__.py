"""Which features matter, and how many are needed. Whatever is chosen here becomes a step inside the folds."""

from functools import partial

from statpr_core.models.steps.reduce import REDUCTION
from statpr_core.models.steps.select import SELECTION
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.features.ranking import RankingPage
from statpr_gui.panels.features.sizes import SizePage
from statpr_gui.panels.features.spectra import SpectraPage
from statpr_gui.panels.features.stepwise import StepwisePage
from statpr_gui.panels.features.subsets import SubsetsPage
from statpr_gui.panels.paged import PagedPanel


class FeaturesPanel(PagedPanel):
    """The Features dock."""

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        selections, reductions = {"f": tr("Largest F"), "stepwise": tr("Stepwise")}, {"pls": "PLS", "pca": "PCA"}
        super().__init__(
            name,
            scheduler,
            {
                "ranking": (tr("Ranking"), RankingPage),
                "size": (tr("Panel size"), partial(SizePage, kind=SELECTION, methods=selections)),
                "stepwise": (tr("Stepwise"), StepwisePage),
                "subsets": (tr("Every subset"), SubsetsPage),
                "components": (tr("Components"), partial(SizePage, kind=REDUCTION, methods=reductions)),
                "spectra": (tr("Spectra and loadings"), SpectraPage),
            },
        )

    def shows_formulas(self) -> bool:
        return False

    def caveat(self) -> str:
        remark = tr("The errors are counted at the threshold or losses that are set in Decisions.")
        return remark if self.store.project.decision.losses else ""
