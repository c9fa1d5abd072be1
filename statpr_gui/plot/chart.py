"""A plot of curves, bars or anything else whose range the data decides."""

from collections.abc import Sequence

from numpy.typing import ArrayLike
from PySide6.QtCore import Qt

from statpr_gui.plot.layers import Layer
from statpr_gui.plot.view import PlotView


class Chart(PlotView):
    """A plot that always shows the bounds that it was given, and does not pan or zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.free_axes[:] = 0
        self._bounds: ArrayLike = ((0, 0), (1, 1))
        self.lens_changed.connect(self._fit)
        self._place_names: Sequence[str] = ()

    def draw(self, layers: Sequence[Layer], bounds: ArrayLike, *, equal: bool = False) -> None:
        """Show layers between a lowest and a highest place. New bounds redraw the axes, which costs a millisecond."""
        self._bounds, self.equal_scales = bounds, equal
        self._fit()
        self.fit_margin()
        self.show_layers(layers)

    def name_places(self, names: Sequence[str]) -> None:
        """Label the places 0, 1, 2… across with names. With none, the axis has its numbers."""
        if names != self._place_names:
            self._place_names = names
            self._name_ticks()

    def _name_ticks(self) -> None:
        names = self._place_names
        room = int(self.lens.width / (1.06 * max(len(names), 1))) - 4
        texts = [self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room) for name in names]
        self._axes[0].setTicks([list(enumerate(texts))] if names else None)

    def align_with(self, other: "Chart") -> None:
        """Give both the wider left margin, so that one above the other they share an axis."""
        digits = max(self._left_digits, other._left_digits)
        for chart in (self, other):
            if chart._left_digits != digits:
                chart._left_digits = digits
                chart._lay_out()

    def _fit(self) -> None:
        self.set_lens(self.lens.fitted(self._bounds, equal=self.equal_scales, margin=1.06))
        if self._place_names:
            self._name_ticks()
