"""Naming the row under the mouse, and selecting rows by a click, a rectangle or a lasso."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter

from statpr_core.base.arrays import Floats, Ints
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.costs import Costs
from statpr_gui.base.marker_shapes import paint_marker
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tr
from statpr_gui.editing.row_actions import RowActions
from statpr_gui.engine.marks import NO_ROWS, MouseMode
from statpr_gui.engine.selection import same_numbering, select
from statpr_gui.plot.host import PlotHost
from statpr_gui.plot.layers import Area, Curve, Layer, colour_of, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.picking import SELECTED, nearest_row, rows_inside
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.tool import Tool
from statpr_gui.widgets.export_requests import show_figure_menu

T = TypeVar("T")
Modifier = Qt.KeyboardModifier
STILL = 3  # pixels; a press and release this close together are a click


class RowTool(Tool):
    """A tool that acts on the rows under the mouse."""

    def __init__(self, panel: PlotHost) -> None:
        self.panel, self.view, self.store = panel, panel.view, panel.store
        self.actions = RowActions(panel.scheduler, panel.view, panel.refuse)

    def position_at(self, pixel: Floats) -> int | None:
        picture = self.panel.picture
        if not picture or not same_numbering(picture.results.project, self.store.project):
            return None
        index = nearest_row(picture, self.view.lens, pixel)
        return None if index is None else int(picture.results.dataset.rows.positions[index])

    def search(self, channel: str, find: Callable[[], T], show: Callable[[T], None]) -> None:
        """Look for rows: at once, or in the background if there are many."""
        self.panel.ask_now(channel, lambda _: find(), show, cost=Costs(self.store.results).copying)


@dataclass(frozen=True, eq=False)
class Tag:
    """A ring round a row, and its name beside it."""

    picture: Picture
    index: int
    text: str

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        x, y = lens.pixels(self.picture.places[self.index]).clip(-1e4, 1e4).tolist()
        paint_marker(painter, x, y, (0, "accent", "ring", 14.0), theme)
        metrics = painter.fontMetrics()
        text = metrics.elidedText(self.text, Qt.TextElideMode.ElideMiddle, lens.width - 12)
        width, height = metrics.horizontalAdvance(text) + 10, metrics.height() + 4
        top = y - height - 9 if y > height + 9 else y + 18
        box = QRectF(round(min(max(x + 8, 0), lens.width - width - 1)) + 0.5, round(top) + 0.5, width, height)
        painter.fillRect(box, colour_of("paper", theme, 0.94))
        painter.setPen(pen_of("rule", theme))
        painter.drawRect(box)
        painter.setPen(pen_of("ink", theme))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class RowNameTool(RowTool):
    """The tool that names the row under the mouse."""

    tag: Tag | None = None

    def hover(self, pixel: Floats | None) -> None:
        if pixel is None or not (picture := self.panel.picture):
            self.panel.drop("hover")
            self._show(None)
        else:
            self.search("hover", partial(_tag_at, picture, self.view.lens, pixel), self._show)

    def press(self, pixel: Floats, modifiers: Modifier) -> bool:
        self.hover(None)
        return False

    def _show(self, tag: Tag | None) -> None:
        before, self.tag = self.tag, tag
        if (before and (before.picture, before.index)) != (tag and (tag.picture, tag.index)):
            self.view.redraw()

    def layers(self) -> Sequence[Layer]:
        return [self.tag] if self.tag and self.tag.picture is self.panel.picture else ()


def _tag_at(picture: Picture, lens: Lens, pixel: Floats) -> Tag | None:
    if (index := nearest_row(picture, lens, pixel)) is None:
        return None
    dataset = picture.results.dataset
    name = row_name(dataset.project, int(dataset.rows.positions[index]), tr)
    return Tag(
        picture, index, tr("Row {row} · {name}").format(row=name, name=dataset.names[dataset.rows.labels[index]])
    )


class SelectionTool(RowTool):
    """The tool that selects rows, and offers their context menu."""

    def __init__(self, panel: PlotHost) -> None:
        super().__init__(panel)
        self._path: list[Floats] = []
        self._is_lasso, self._modifiers = False, Modifier.NoModifier
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._offer_menu)

    @property
    def _is_on(self) -> bool:
        return self.store.marks.mouse_mode in (MouseMode.SELECT, MouseMode.LASSO)

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return Qt.CursorShape.CrossCursor if pixel is not None and self._is_on else None

    def press(self, pixel: Floats, modifiers: Modifier) -> bool:
        if not self.panel.picture or not (self._is_on or modifiers & Modifier.ShiftModifier):
            return False
        self._path, self._modifiers = [pixel], modifiers
        self._is_lasso = self.store.marks.mouse_mode is MouseMode.LASSO or bool(modifiers & Modifier.AltModifier)
        return True

    def drag(self, pixel: Floats) -> None:
        self._path = [*(self._path if self._is_lasso else self._path[:1]), pixel]
        self.view.redraw()

    def release(self, pixel: Floats) -> None:
        self.drag(pixel)
        outline, picture, self._path = np.array(self._path), self.panel.picture, []
        if np.ptp(outline, axis=0).max() <= STILL:
            any(tool.click(pixel, self._modifiers) for tool in self.view.tools)
        elif picture:
            adds = self._modifiers & (Modifier.ControlModifier | Modifier.ShiftModifier)
            how = "add" if adds and (self._is_on or adds != Modifier.ShiftModifier) else "replace"
            find = partial(rows_inside, picture, self.view.lens, outline)
            self.search("select", find, partial(self._select, picture, how))

    def _select(self, picture: Picture, how: str, positions: Ints) -> None:
        if same_numbering(picture.results.project, self.store.project):
            select(self.store, positions, how)

    def cancel(self) -> None:
        self._path = []
        self.view.redraw()

    def click(self, pixel: Floats, modifiers: Modifier) -> bool:
        """Select the row under the mouse, and leave the click to the other tools too."""
        position, toggles = self.position_at(pixel), modifiers & (Modifier.ControlModifier | Modifier.ShiftModifier)
        select(self.store, NO_ROWS if position is None else np.array([position]), "toggle" if toggles else "replace")
        return False

    def key(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.SelectAll):
            self.actions.select_all()
            return True
        if event.key() == Qt.Key.Key_Escape:
            self.actions.select_none()
        return False

    def _offer_menu(self, point: QPoint) -> None:
        if self.store.in_gesture or self._path or not self.panel.picture:
            return
        position = self.position_at(np.array((point - self.view.area.topLeft()).toTuple(), float))
        if position is not None and position not in self.store.marks.selection:
            select(self.store, np.array([position]))
        menu = self.actions.menu()
        menu.addSeparator()
        show_figure_menu(self.view, menu, self.view.viewport().mapToGlobal(point))

    def layers(self) -> Sequence[Layer]:
        if len(self._path) < 2:
            return ()
        (left, top), (right, bottom) = self._path[0], self._path[-1]
        corners = self._path if self._is_lasso else [(left, top), (right, top), (right, bottom), (left, bottom)]
        places = self.view.lens.places(np.array([*corners, corners[0]]))
        return [Area(places, SELECTED, 0.08), Curve(places, SELECTED, 1.0, dashed=True)]
