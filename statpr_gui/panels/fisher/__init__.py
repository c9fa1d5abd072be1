"""Fisher's discriminant: by hand, for K classes, the evidence for it, and among many features."""

from statpr_core.base.messages import phrase
from statpr_gui.panels.fisher.axes import AxesPage
from statpr_gui.panels.fisher.evidence import EvidencePage
from statpr_gui.panels.fisher.features import FeaturesPage
from statpr_gui.panels.fisher.hand import HandPage
from statpr_gui.panels.paged import PagedPanel, PageSpec

PAGES = {
    "hand": PageSpec(phrase("Two classes, by hand"), HandPage, phrase("projection, criterion J, scatter")),
    "axes": PageSpec(phrase("K classes"), AxesPage, phrase("canonical axes, biplot")),
    "evidence": PageSpec(phrase("How do I know?"), EvidencePage),
    "features": PageSpec(phrase("Many features"), FeaturesPage, phrase("scree plot, correlation matrix, best pairs")),
}


class FisherPanel(PagedPanel):
    """The Fisher dock."""

    page_specs = PAGES
    ignores_steps = True
