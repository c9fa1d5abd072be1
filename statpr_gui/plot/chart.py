"""A plot of curves, bars or anything else whose range the data decides."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt

from statpr_gui.plot.layers import Layer
from statpr_gui.plot.ticks import Ticks
from statpr_gui.plot.view import PlotView

MARGIN = 1.06


class Chart(PlotView):
    """A plot that always shows the bounds that it was given, and does not pan or zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.free_axes[:] = 0
        self.bounds: ArrayLike = ((0, 0), (1, 1))
        self.legend_room = 0.0  # kept free on the right, as a share of the bounds' width
        self.lens_changed.connect(self._fit)
        self._place_names: Sequence[str] = ()

    def draw(self, layers: Sequence[Layer], bounds: ArrayLike, *, equal: bool = False) -> None:
        """Show layers between a lowest and a highest place. New bounds redraw the axes, which costs a millisecond."""
        self.bounds, self.equal_scales = bounds, equal
        self._fit()
        self.fit_margin()
        self.show_layers(layers)

    def name_places(self, names: Sequence[str]) -> None:
        """Label the places 0, 1, 2… across with names. With none, the axis has its numbers."""
        if names != self._place_names:
            self._place_names = names
            self._name_ticks()

    @property
    def ticks(self) -> Ticks:
        """With the places' whole names, which the screen may have cut short."""
        return replace(super().ticks, named=list(enumerate(self._place_names))) if self._place_names else super().ticks

    def _name_ticks(self) -> None:
        names = self._place_names
        room = int(self.lens.width / (MARGIN * max(len(names), 1))) - 4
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
        bounds = np.array(self.bounds, float)
        if self.legend_room:
            bounds[1, 0] += self.legend_room * (np.ptp(bounds[:, 0]) or 1)
        self.set_lens(self.lens.fitted(bounds, equal=self.equal_scales, margin=MARGIN))
        if self._place_names:
            self._name_ticks()
