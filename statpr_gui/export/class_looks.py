"""The Export Figure dialog's controls for the classes' colours and shapes."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from statpr_gui.base.marker_shapes import SHAPE_COUNT, marker_icon
from statpr_gui.base.translate import tr
from statpr_gui.engine.store import Store
from statpr_gui.export.options import ClassLook
from statpr_gui.export.styling import LOOKS, saved_looks
from statpr_gui.widgets.controls import Choice, column, enable, row, text_button
from statpr_gui.widgets.dialogs import ask_colour
from statpr_gui.widgets.labels import Label


class ClassLooks(QWidget):
    """Chooses a class, and its colour and shape in figures. They are kept with the project."""

    def __init__(self, store: Store, changed: Callable[[], object]) -> None:
        super().__init__()
        self._store, self._changed = store, changed
        self._classes = [spec for spec in store.project.classes if spec.included]
        self.which = Choice(lambda _: self._show(), help=tr("The class whose colour and shape to choose"))
        self.which.show_value(None, {spec.key: spec.name for spec in self._classes})
        self.colour = text_button(tr("Colour…"), self._ask_colour)
        self.shape = Choice(lambda marker: self._choose(marker=marker), help=tr("The class's shape in figures"))
        self.shape.show_value(None, dict.fromkeys(range(SHAPE_COUNT), ""))
        self.shape.setMinimumContentsLength(1)
        self.shape.setMaxVisibleItems(SHAPE_COUNT)
        self.setLayout(column(self.which, row(self.colour, None, Label(tr("Symbol")), self.shape)))
        self._show()

    def show_greyscale(self, is_grey: bool) -> None:
        enable(self.colour, not is_grey, tr("The class's colour in figures"), tr("The figure is in greyscale."))

    def reset(self) -> None:
        """Go back to the looks that the classes have in the window."""
        self._store.set_view(LOOKS, None)
        self._show()

    def _look(self, index: int) -> ClassLook:
        spec = self._classes[index]
        return saved_looks(self._store.project).get(spec.key, (spec.colour, spec.marker))

    def _show(self) -> None:
        self.setEnabled(bool(self._classes))
        if not self._classes:
            return
        for index in range(len(self._classes)):
            self.which.setItemIcon(index, marker_icon(*self._look(index)[::-1]))
        colour, marker = self._look(self.which.currentIndex())
        for shape in range(SHAPE_COUNT):
            self.shape.setItemIcon(shape, marker_icon(shape, colour))
        self.shape.show_value(marker % SHAPE_COUNT)

    def _ask_colour(self) -> None:
        ask_colour(self, self._look(self.which.currentIndex())[0], self._choose)

    def _choose(self, colour: str = "", marker: int | None = None) -> None:
        index = self.which.currentIndex()
        before = self._look(index)
        chosen = {self._classes[index].key: (colour or before[0], before[1] if marker is None else marker)}
        self._store.set_view(LOOKS, {key: list(x) for key, x in (saved_looks(self._store.project) | chosen).items()})
        self._show()
        self._changed()
