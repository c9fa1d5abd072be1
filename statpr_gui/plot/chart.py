"""A plot of curves, bars or anything else whose range the data decides."""

from collections.abc import Sequence

from numpy.typing import ArrayLike

from statpr_gui.plot.layers import Layer
from statpr_gui.plot.view import PlotView


class Chart(PlotView):
    """A plot that always shows the bounds that it was given, and does not pan or zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.free_axes[:] = 0
        self._bounds: ArrayLike = ((0, 0), (1, 1))
        self.lens_changed.connect(self._fit)

    def draw(self, layers: Sequence[Layer], bounds: ArrayLike, *, equal: bool = False) -> None:
        """Show layers between a lowest and a highest place. New bounds redraw the axes, which costs a millisecond."""
        self._bounds, self.equal_scales = bounds, equal
        self._fit()
        self.fit_margin()
        self.show_layers(layers)

    def align_with(self, other: "Chart") -> None:
        """Give both the wider left margin, so that one above the other they share an axis."""
        digits = max(self._left_digits, other._left_digits)
        for chart in (self, other):
            if chart._left_digits != digits:
                chart._left_digits = digits
                chart._lay_out()

    def _fit(self) -> None:
        self.set_lens(self.lens.fitted(self._bounds, equal=self.equal_scales, margin=1.06))
