"""Errors against a parameter or against n. A click picks the value under it."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from statpr_core.analysis import error_curves
from statpr_core.base.arrays import Floats
from statpr_gui.base.translate import tr
from statpr_gui.plot.chart import Chart
from statpr_gui.plot.layers import Area, Curve, Entry, Layer, Segments, Text
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.tool import ARROWS, Tool


class ErrorChart(Chart):
    """A chart of error rates against a parameter or the number of rows."""

    def __init__(self, choose: Callable[[float], None]) -> None:
        super().__init__()
        self.curve: error_curves.ErrorCurve | None = None
        self.present: float | None = None
        self.legend_room = 0.33
        self.tools = [_PickTool(self, choose)]
        self.setAccessibleName(tr("Error curves"))

    def across(self, values: Floats | float) -> Floats:
        return np.log10(np.maximum(values, 1e-300)) if self.curve and self.curve.is_logarithmic else np.asarray(values)

    def upright(self, value: float) -> Floats:
        return np.array([[[self.across(value), height] for height in (-1000, 1000)]])

    def show_curve(
        self, curve: error_curves.ErrorCurve | None, present: float | None = None, automatic: float | None = None
    ) -> None:
        """`present` is the value in use, and `automatic` the held-out error when each fold chooses its own."""
        self.curve, self.present = curve, present
        if curve is None or not np.isfinite(curve.held_out).any():
            self.curve = None
            self.show_layers(())
            return
        x, known = self.across(curve.values), np.isfinite(curve.held_out)
        low, high = (np.column_stack([x, 100 * side])[known] for side in curve.intervals.T)
        layers: list[Layer] = [Area(np.vstack([low, high[::-1]]), "accent", 0.14)]
        lines = [
            (tr("Training"), curve.training, "faint"),
            (tr("Held out, with 95% interval"), curve.held_out, "accent"),
        ]
        lines += [] if curve.true is None else [(tr("True"), curve.true, "warning")]
        for _, errors, colour in lines:
            places = np.column_stack([x, 100 * errors])[np.isfinite(errors)]
            layers += [Curve(places, colour, 1.8), Markers(places, [(0, colour, "solid", 5.0)])]
        entries = [Entry(title, colour) for title, _, colour in lines]
        top = max(np.nanmax([100 * errors for _, errors, _ in lines]), 1)
        top = max(top, min(high[:, 1].max(), 2.5 * top))
        if automatic is not None and np.isfinite(automatic):
            layers.append(Curve(np.column_stack([x[[0, -1]], [100 * automatic] * 2]), "ink", dashed=True))
            entries.append(Entry(tr("Automatic"), "ink", style="dashed"))
            top = max(top, 100 * automatic)
        if present is not None:
            layers.append(Curve(self.upright(present)[0].clip([-np.inf, 0], [np.inf, top]), "ink", 1.0, dashed=True))
            label = tr("In use: {value:.6g}").format(value=present)
            layers.append(Text((float(self.across(present)), top), label, "ink", (5, 10)))
        self.set_titles(tr(curve.title), tr("Error (%)"))
        self._axes[0].setTicks([[(at, f"{value:.6g}") for at, value in zip(x.tolist(), curve.values, strict=True)]])
        self.draw([*layers, Legend(entries, "top right")], ((x[0], 0), (x[-1], top)))


class _PickTool(Tool):
    """The tool that picks the value under a click."""

    def __init__(self, chart: ErrorChart, choose: Callable[[float], None]) -> None:
        self.chart, self._choose = chart, choose
        self._lit: float | None = None

    def _value_at(self, pixel: Floats | None) -> float | None:
        if pixel is None or not (curve := self.chart.curve):
            return None
        across, x = self.chart.lens.places(pixel)[0], self.chart.across(curve.values)
        is_beyond = across > x[-1] + 20 * self.chart.lens.x_step
        return None if is_beyond else curve.values[np.abs(x - across).argmin()].item()

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        if (lit := self._value_at(pixel)) != self._lit:
            self._lit = lit
            self.chart.redraw()
        return None if lit is None else Qt.CursorShape.PointingHandCursor

    def layers(self) -> Sequence[Layer]:
        return () if self._lit is None else [Segments(self.chart.upright(self._lit), "accent", 1.0, 0.5)]

    def click(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        if (value := self._value_at(pixel)) is not None:
            self._choose(value)
        return value is not None

    def key(self, event: QKeyEvent) -> bool:
        if event.key() not in ARROWS or not (curve := self.chart.curve):
            return False
        across, down = ARROWS[Qt.Key(event.key())]
        now = np.abs(curve.values - (self.chart.present or 0)).argmin()
        self._choose(curve.values.take(now + across - down, mode="clip").item())
        return True
