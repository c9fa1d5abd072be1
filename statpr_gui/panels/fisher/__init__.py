"""Fisher's discriminant: by hand, for K classes, the evidence for it, and among many features."""

from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.fisher.axes import AxesPage
from statpr_gui.panels.fisher.evidence import EvidencePage
from statpr_gui.panels.fisher.features import FeaturesPage
from statpr_gui.panels.fisher.hand import HandPage
from statpr_gui.panels.paged import PagedPanel


class FisherPanel(PagedPanel):
    """The Fisher dock."""

    ignores_steps = True

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(
            name,
            scheduler,
            {
                "hand": (tr("Two classes, by hand"), HandPage),
                "axes": (tr("K classes"), AxesPage),
                "evidence": (tr("How do I know?"), EvidencePage),
                "features": (tr("Many features"), FeaturesPage),
            },
        )
