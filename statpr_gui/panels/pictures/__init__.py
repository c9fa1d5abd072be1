"""Patterns as pictures, where the features are the pixels of an image."""

from functools import partial

from statpr_core.analysis.images.layout import MOST_WIDTH, no_image
from statpr_core.base.messages import phrase
from statpr_gui.base.translate import tr
from statpr_gui.engine.scheduler import Scheduler
from statpr_gui.panels.paged import PagedPanel, PageSpec
from statpr_gui.panels.pictures.draw import DrawPage
from statpr_gui.panels.pictures.galleries import (
    ClassRowsPage,
    EigenvectorsPage,
    MeansPage,
    MistakesPage,
    ReconstructionPage,
)
from statpr_gui.panels.pictures.page import ImagePage
from statpr_gui.widgets.controls import Number
from statpr_gui.widgets.labels import FAINT, Label

PAGES = {
    "rows": PageSpec(phrase("Rows by class"), ClassRowsPage, phrase("images, digits")),
    "means": PageSpec(phrase("Means and Fisher's axes"), MeansPage),
    "eigenvectors": PageSpec(phrase("Eigenvectors"), EigenvectorsPage, phrase("eigenfaces")),
    "mistakes": PageSpec(phrase("Misclassified"), MistakesPage),
    "reconstruction": PageSpec(phrase("Reconstruction"), ReconstructionPage),
    "draw": PageSpec(phrase("Draw"), DrawPage, phrase("handwriting")),
}


class PicturesPanel(PagedPanel):
    """The Pictures dock."""

    page_specs = PAGES
    hint_codes = (no_image().code,)

    def __init__(self, name: str, scheduler: Scheduler) -> None:
        super().__init__(name, scheduler)
        help = tr("The pixels in each row of the image, which the features fill in their order")
        self.image_width = Number(partial(self.set_option, "width"), 0, MOST_WIDTH, help)
        self.image_width.setSpecialValueText(tr("Automatic"))
        self.image_width.setMinimumWidth(self.image_width.sizeHint().width())
        self.header.insertWidget(0, Label(tr("Image width"), FAINT))
        self.header.insertWidget(1, self.image_width)
        self.watch(self.store.selection_changed)

    def shows_formulas(self) -> bool:
        return False

    def refresh(self) -> None:
        super().refresh()
        assert isinstance(self.page, ImagePage)
        self.image_width.show_value(self.page.image_width)

    def refresh_marks(self) -> None:
        if isinstance(self.page, ImagePage):
            self.page.refresh_selection()
