"""Gestures that edit rows, and the simplest of them: moving one."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.edits import row_edits
from statpr_core.evaluation.planes import Plane
from statpr_core.state.project import Project
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import MouseMode
from statpr_gui.engine.selection import select
from statpr_gui.engine.store import Edit
from statpr_gui.plot.layers import Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picking import SELECTED
from statpr_gui.plot.selecting import STILL, RowTool


class EditingTool(RowTool):
    """A tool whose gesture is one edit of the project as it was at the press.

    The model follows live if the table is small. Otherwise only the tool's own marks do, until the release.
    """

    _before: Project | None = None
    _edit: Edit | None = None
    _latest: object = None  # the store's results, as this gesture left them
    _is_live = False

    def begin(self) -> None:
        self._before, self._edit, self._latest = self.store.project, None, self.store.results
        # A message that went away would shift the plot under the mouse.
        self._is_live = self.actions.are_instant and not self.panel.message.isVisible()
        self.store.hold_plot(self.panel.name)

    def propose(self, edit: Edit) -> None:
        self._stop_if_overtaken()
        if not self._before:
            return
        try:
            if self._is_live:
                self.store.preview(edit(self._before))
            self._edit, self._latest = edit, self.store.results
        except Problem as problem:
            self.panel.refuse(problem)
        self.view.redraw()

    def _stop_if_overtaken(self) -> None:
        """By an undo or another edit, which going on from the project at the press would wipe out."""
        if self._before and self.store.results is not self._latest:
            self.cancel()

    def finish(self, title: str) -> None:
        self._stop_if_overtaken()
        edit = self._edit
        self._let_go()
        if self._is_live:
            self.store.end_gesture(title)
        elif edit:
            self.actions.apply(title, edit)

    def cancel(self) -> None:
        self._let_go()
        self.store.cancel_gesture()

    def _let_go(self) -> None:
        self._before = self._edit = self._latest = None
        self.store.hold_plot(None)
        self.view.redraw()


class MoveTool(EditingTool):
    """The tool that drags one row to another place."""

    _grip: tuple[int, Plane, Floats] | None = None  # the row's position, and the plane and place of the press
    _place: Floats | None = None

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return (
            Qt.CursorShape.PointingHandCursor
            if pixel is not None and self.store.marks.mouse_mode is MouseMode.MOVE
            else None
        )

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        if self.store.marks.mouse_mode is not MouseMode.MOVE or not (picture := self.panel.picture):
            return False
        if not picture.has_features_of(self.store.project) or (position := self.position_at(pixel)) is None:
            return False
        self._grip, self._place = (position, picture.plane, self.view.lens.places(pixel)), None
        select(self.store, np.array([position]))
        self.begin()
        return True

    def drag(self, pixel: Floats) -> None:
        if not self._grip:
            return
        position, plane, start = self._grip
        if self._place is not None or np.abs(self.view.lens.pixels(start) - pixel).max() > STILL:
            self._place = self.view.lens.places(pixel)
            step = (self._place - start)[: len(plane.project)]
            self.propose(partial(row_edits.moved_row, row=position, plane=plane, step=step))

    def release(self, pixel: Floats) -> None:
        self._grip = self._place = None
        self.finish(tr("Move point"))

    def cancel(self) -> None:
        self._grip = self._place = None
        super().cancel()

    def layers(self) -> Sequence[Layer]:
        if self._place is None or self._is_live:
            return ()
        return [Markers(self._place[None], [(0, SELECTED, "handle", 7.0)])]
