"""The page on which a pattern is drawn with the mouse, and classified as it grows."""

from PySide6.QtGui import QResizeEvent

from statpr_core.analysis.images.drawing import ClassifiedDrawing, classify_drawing, drawing_seconds
from statpr_core.analysis.images.layout import ImageLayout
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tip, tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import shared
from statpr_gui.panels.pictures.page import ImagePage
from statpr_gui.widgets.controls import column, push_button, row
from statpr_gui.widgets.drawing_pad import DrawingPad, ImageSquare
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.shading import shaded_image
from statpr_gui.widgets.table_view import EMPTY, ResultTableView


class DrawPage(ImagePage):
    """The pad, the row that it makes, and the decision. A finished stroke also places the probe."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.classified: ClassifiedDrawing | None = None
        self._version = 0  # of the drawing
        self._wants_probe = False
        self.pad, self.image = DrawingPad(self._drawn, self._lifted), ImageSquare()
        self.pad.setAccessibleName(tr("Draw here"))
        self.image.setToolTip(
            tip(tr("The drawing, with the slant, size and ink of the data's images. Each pixel counts 4 × 4 dots."))
        )
        self.verdict, self.scores = Readout(size=1.6), ResultTableView(digits=8)
        self.erase = push_button(tr("Erase"), self._erase, tr("Start a new drawing"))
        hint = Label(tr("The drawing becomes the probe, so Working shows its arithmetic."), FAINT, wrap=True)
        self.parts = shared(
            (column(Label(tr("Draw here")), self.pad), 3),
            (column(Label(tr("As the model sees it")), self.image), 3),
            (column(Label(tr("The classes, best first")), self.scores), 2),
            gap=12,
        )
        layout = column(self.parts, row(self.erase, self.verdict, gap=16), hint, None, gap=8)
        layout.setStretch(0, 100)
        layout.setContentsMargins(0, 4, 0, 0)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for square in (self.pad, self.image, self.scores):
            square.setMaximumHeight(max(self.width() * 3 // 8 - 10, 60))
            if holder := square.parentWidget():
                holder.setMaximumHeight(square.maximumHeight() + self.fontMetrics().height() + 4)

    def refresh(self) -> None:
        strokes, version, costs = self.pad.strokes, self._version, self.panel.costs

        def compute(results: Results, layout: ImageLayout) -> tuple[ImageLayout, ClassifiedDrawing | None]:
            return layout, classify_drawing(results, layout, strokes) if strokes else None

        def show(found: tuple[ImageLayout, ClassifiedDrawing | None]) -> None:
            self._show(found[0], found[1] if self.pad.strokes else None)
            if self._wants_probe and self.classified and version == self._version:
                self._wants_probe = False
                self.store.set_probe(self.classified.row)

        cost = drawing_seconds(costs.size.n_features) + (costs.scoring(1) if strokes else 0)
        self.ask_images(compute, show, cost, version)

    def _show(self, layout: ImageLayout, classified: ClassifiedDrawing | None) -> None:
        self.setEnabled(True)
        self.classified = classified
        self.image.show_image(shaded_image(layout.image(layout.shades(classified.row))) if classified else None)
        self.scores.show_table(classified.table(tr) if classified else EMPTY)
        if classified is None:
            self.verdict.say("")
        elif classified.decided is None:
            self.verdict.say(tr("Rejected"))
        else:
            self.verdict.say(tr("Decided: {name}").format(name=classified.decided))

    def clear(self, channel: str) -> None:
        """The drawing is kept for another model, and can be erased."""
        super().clear(channel)
        self.classified = None
        self.image.show_image(None)
        self.setEnabled(bool(self.pad.strokes))

    def _drawn(self) -> None:
        self._version += 1
        self.panel.invalidate()

    def _lifted(self) -> None:
        self._wants_probe = True
        self._drawn()

    def _erase(self) -> None:
        if self.classified and self.store.marks.probe is self.classified.row:
            self.store.set_probe(None)
        self.pad.erase()
        self._drawn()
