"""A ROC or precision-recall curve, whose operating point can be dragged, and ROC curves laid over one another."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from statpr_core.analysis.comparison import Compared
from statpr_core.analysis.roc import Roc
from statpr_core.base.arrays import Floats
from statpr_core.state.project import PALETTE
from statpr_gui.base.translate import tip, tr
from statpr_gui.engine.store import Store
from statpr_gui.plot.chart import Chart
from statpr_gui.plot.layers import Area, Curve, Entry, Layer
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.tool import ARROWS, Tool, key_stride
from statpr_gui.widgets.export_requests import name_figure

UNIT_SQUARE = ((0, 0), (1, 1))


class RocChart(Chart):
    """A chart of a ROC or precision-recall curve, with its operating point."""

    def __init__(self, store: Store, choose: Callable[[int], None], *, precision_recall: bool) -> None:
        """`choose` previews one of the curve's points, and the chart ends the gesture."""
        super().__init__()
        self.precision_recall = precision_recall
        self.curve: Roc | None = None
        self.point = np.full(2, np.nan)
        self.tools = [_OperatingPointTool(self, store, choose)]
        titles = (tr("Recall"), tr("Precision")) if precision_recall else (tr("False-positive rate"), tr("Recall"))
        self.set_titles(*titles)
        name_figure(self, "" if precision_recall else "roc")
        self.setAccessibleName(tr("Precision-recall curve") if precision_recall else tr("ROC curve"))
        self.setToolTip(tip(tr("Drag the point, or use the arrow keys, to set the losses and move the boundary.")))

    def places(self, curve: Roc) -> Floats:
        pair = (curve.recall, curve.precision) if self.precision_recall else (curve.false_positive_rate, curve.recall)
        return np.column_stack(pair)

    def show_curve(self, curve: Roc | None, colour: str = "ink", rates: tuple[float, ...] = (np.nan,) * 3) -> None:
        """Show a curve. The rates are the present false-positive rate, recall and precision."""
        self.curve, self.point = curve, np.array(rates[1:] if self.precision_recall else rates[:2])
        layers: list[Layer] = [] if self.precision_recall else [Curve(np.array(UNIT_SQUARE, float), "rule", 1.0)]
        if curve and len(places := (each := self.places(curve))[np.isfinite(each).all(axis=1)]):
            layers += [Area(np.vstack([[places[0, 0], 0], places, [1, 0]]), colour, 0.1), Curve(places, colour, 1.8)]
        if np.isfinite(self.point).all():
            layers.append(Markers(self.point[None], [(0, colour, "handle", 9.0)]))
        self.draw(layers, UNIT_SQUARE)


class OverlaidRocChart(Chart):
    """A chart of several procedures' ROC curves."""

    def __init__(self) -> None:
        super().__init__()
        self.compared: Sequence[tuple[str, Compared]] = ()
        self.setAccessibleName(tr("ROC curves"))

    def show_curves(self, compared: Sequence[tuple[str, Compared]], positive: str, current: int | None) -> None:
        """Show the procedures' curves with their titles. The `current` one is drawn thicker."""
        self.compared, entries = compared, []
        layers: list[Layer] = [Curve(np.array(UNIT_SQUARE, float), "rule", 1.0)]
        for index, (title, each) in enumerate(compared):
            if (curve := each.curve) and not np.isnan(curve.auc):
                colour, is_dashed = PALETTE[index % len(PALETTE)], index >= len(PALETTE)
                places = np.column_stack([curve.false_positive_rate, curve.recall])
                layers.append(Curve(places, colour, 2.6 if index == current else 1.3, dashed=is_dashed))
                entries.append(Entry(title, colour, style="dashed" if is_dashed else "solid"))
        self.set_titles(tr("False-positive rate"), f"{tr('Recall')}: {positive}" if positive else tr("Recall"))
        self.draw([*layers, *([Legend(entries, "bottom right")] if entries else [])], UNIT_SQUARE)


class _OperatingPointTool(Tool):
    """The tool that drags the operating point along the curve."""

    def __init__(self, chart: RocChart, store: Store, choose: Callable[[int], None]) -> None:
        self.chart, self.store, self._choose = chart, store, choose

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return Qt.CursorShape.PointingHandCursor if pixel is not None and self.chart.curve else None

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        self.drag(pixel)
        return self.chart.curve is not None

    def drag(self, pixel: Floats) -> None:
        if curve := self.chart.curve:
            self._choose(curve.nearest(*self.chart.lens.places(pixel), precision_recall=self.chart.precision_recall))

    def release(self, pixel: Floats) -> None:
        self._finish()

    def cancel(self) -> None:
        self.store.cancel_gesture()

    def key(self, event: QKeyEvent) -> bool:
        """Move along the curve by one point, or ten with Shift. Right and Up call more rows positive."""
        if event.key() not in ARROWS or not (curve := self.chart.curve):
            return False
        across, down = ARROWS[Qt.Key(event.key())]
        step = (across - down) * key_stride(event)
        reachable = np.flatnonzero(~np.isnan(curve.thresholds))
        now = curve.nearest(*np.nan_to_num(self.chart.point), precision_recall=self.chart.precision_recall)
        self._choose(int(reachable.take(reachable.searchsorted(now) + step, mode="clip")))
        self._finish()
        return True

    def _finish(self) -> None:
        self.store.end_gesture(tr("Move the operating point"))
