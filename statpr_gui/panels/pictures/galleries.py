"""The pages of the Pictures dock that show a gallery."""

from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider

from statpr_core.analysis.images import galleries
from statpr_core.analysis.images.galleries import Gallery
from statpr_core.analysis.images.layout import ImageLayout
from statpr_core.analysis.images.reconstruction import MOST_COMPONENTS, Reconstruction
from statpr_core.evaluation.results import Results
from statpr_core.maths.subspaces import principal_axes_seconds
from statpr_gui.base.translate import tip, tr
from statpr_gui.engine.selection import select
from statpr_gui.panels.base import Panel
from statpr_gui.panels.pictures.page import ImagePage
from statpr_gui.widgets.controls import CheckBox, Number, column, row
from statpr_gui.widgets.gallery import GalleryView
from statpr_gui.widgets.labels import FAINT, Label, Readout

PAINTING = 0.02  # seconds for a gallery of small images


class GalleryPage(ImagePage):
    """A gallery and its caption."""

    def __init__(self, panel: Panel, caption_lines: int = 2) -> None:
        super().__init__(panel)
        self.view, self.caption = GalleryView(self._choose), Readout(FAINT, lines=caption_lines)
        self.box = column(self.view, self.caption)
        self.box.setContentsMargins(0, 4, 0, 0)
        self.setLayout(self.box)

    def show_gallery(self, gallery: Gallery | None) -> None:
        self.controls.setEnabled(gallery is not None)
        self.view.show_gallery(gallery)
        self.caption.say(gallery.caption if gallery else "")
        self._mark()

    def refresh_selection(self) -> None:
        self._mark()

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.show_gallery(None)

    def _mark(self) -> None:
        shown = [tile.position for _, tile in self.view.places.tiles if tile.position is not None]
        self.view.mark(np.array(shown)[np.isin(shown, self.store.marks.selection)].tolist())

    def _choose(self, position: int, how: str) -> None:
        select(self.store, np.array([position]), how)


class ClassRowsPage(GalleryPage):
    """A sheet of each class's rows."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, 1)
        self.sheet = Number(self.setter("sheet"), 1, 1, tr("Each sheet has the next rows of every class"))
        self.controls.setLayout(row(Label(tr("Sheet of rows"), FAINT), self.sheet, gap=4))

    def refresh(self) -> None:
        sheet = int(self.amount("sheet", 1, 1))

        def compute(results: Results, layout: ImageLayout) -> tuple[Gallery, int]:
            return galleries.rows_gallery(results, layout, sheet - 1, tr), galleries.sheet_count(results)

        def show(found: tuple[Gallery, int]) -> None:
            self.sheet.show_value(int(self.amount("sheet", 1, 1, found[1])), most=found[1])
            self.show_gallery(found[0])

        self.ask_images(compute, show, PAINTING + self.panel.costs.copying, sheet)


class MeansPage(GalleryPage):
    """The class means and Fisher's axes."""

    def refresh(self) -> None:
        size = self.panel.costs.size
        cost = PAINTING + 2 * principal_axes_seconds(size.n_rows, size.n_features)
        self.ask_images(partial(galleries.means_gallery, tr=tr), self.show_gallery, cost)


class EigenvectorsPage(GalleryPage):
    """The eigenvectors of all rows, and of each class."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, 1)
        help = tr("Ticked, these are principal components. Unticked, they are the axes of the subspace classifier.")
        self.centred = CheckBox(tr("About the mean"), self.setter("centred"), help)
        self.controls.setLayout(row(self.centred))

    def refresh(self) -> None:
        centred = bool(self.panel.option("centred", True))
        self.centred.setChecked(centred)
        compute = partial(galleries.eigenvector_gallery, centred=centred, tr=tr)
        cost = PAINTING + galleries.eigenvector_seconds(self.panel.costs.size)
        self.ask_images(compute, self.show_gallery, cost, centred)


class MistakesPage(GalleryPage):
    """The rows that the validation misclassifies."""

    def refresh(self) -> None:
        cost = PAINTING + self.panel.costs.validation
        self.ask_images(partial(galleries.mistakes_gallery, tr=tr), self.show_gallery, cost)


class ReconstructionPage(GalleryPage):
    """Rows from their first m components. The slider computes no axes again."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, 3)
        self.reconstruction: Reconstruction | None = None
        self._width = 0  # that it was made for
        help = tr("How many components the images are made from")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setToolTip(tip(help))
        self.slider.setAccessibleName(help)
        self.slider.valueChanged.connect(self.setter("components"))
        self.count = Number(self.setter("components"), 0, MOST_COMPONENTS, help)
        self.box.insertLayout(0, row(Label(tr("Components m")), self.slider, self.count))
        self.slider.setEnabled(False)

    def refresh(self) -> None:
        width = self.image_width

        def show(found: Reconstruction) -> None:
            self.reconstruction, self._width = found, width
            self.refresh_selection()

        if self.reconstruction and self.reconstruction.results is self.store.results and width == self._width:
            self.leave()  # so that nothing asked for in between arrives
            self.refresh_selection()
        else:
            self.ask_images(Reconstruction, show, PAINTING + galleries.eigenvector_seconds(self.panel.costs.size))

    def refresh_selection(self) -> None:
        if not (found := self.reconstruction):
            return
        count = int(self.amount("components", 8, 0, found.most))
        for control in (self.slider, self.count):
            with QSignalBlocker(control):
                control.setMaximum(found.most)
                control.setValue(count)
        self.show_gallery(found.gallery(count, self.store.marks.selection, tr))

    def show_gallery(self, gallery: Gallery | None) -> None:
        super().show_gallery(gallery)
        self.reconstruction = self.reconstruction if gallery else None
        for control in (self.slider, self.count):
            control.setEnabled(gallery is not None)
