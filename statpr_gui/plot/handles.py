"""Dragging a class or a component: its mean by the centre, and its covariance by the ends of the ellipse's axes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Problem
from statpr_core.dataset.arranged_rows import arrangement_of
from statpr_core.edits import shape_edits
from statpr_core.state.project import Project
from statpr_gui.base.marker_shapes import Look
from statpr_gui.base.translate import tr
from statpr_gui.engine.store import Store
from statpr_gui.plot.layers import Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.picture import Picture
from statpr_gui.plot.tool import ARROWS, Tool, key_stride
from statpr_gui.plot.view import PlotView

REACH = 11  # pixels
SHORTEST_AXIS = 2  # pixels; an ellipse squashed to nothing could not be opened again
MOST_WITH_KNOBS = 4  # with more classes, only the current one shows the knobs on its ellipse

Handle = tuple[int, int]  # one of `dataset.components`, and 0 for its mean or 1 to 4 for the ends of its axes


@dataclass(frozen=True, eq=False)
class Grip:
    """The handle that is being dragged, and the state at the press."""

    picture: Picture  # as it was at the press; its plane is held until the release
    handle: Handle
    start: Floats
    modifiers: Qt.KeyboardModifier  # with Ctrl, a component's mean takes the whole class along


class Handles(Tool):
    """The tool that drags a class's mean and the axes of its ellipse."""

    def __init__(self, view: PlotView, store: Store, refuse: Callable[[Problem], None]) -> None:
        self.view, self.store, self._refuse = view, store, refuse
        self.picture: Picture | None = None
        self.grip: Grip | None = None
        self._lit: Handle | None = None
        self._has_moved = False
        self._before = store.results  # what the gesture started from

    def show(self, picture: Picture | None) -> None:
        self.picture = picture
        if not self.grip:
            self._before = self.store.results  # the old ones may be large
        places = zip(_anchor_names(picture), picture.shapes.drawn.means.tolist(), strict=True) if picture else ()
        self.view.set_anchors(dict(places))

    def places(self, picture: Picture) -> Floats:
        return picture.handles

    def _offered(self, picture: Picture) -> tuple[Handle, ...]:
        """The knobs, then the means, which are drawn over them."""
        shapes = picture.shapes
        # The spread of counts follows from their mean, and an axis of no length has no direction to turn.
        is_free = picture.results.project.distribution_family.has_free_covariance and not shapes.is_held_out
        axes = picture.semi_axes.reshape(-1, 2).tolist() if is_free and picture.has_ellipses else []
        only = None if len(shapes.means) <= MOST_WITH_KNOBS else self._current(picture)
        return _handles(len(shapes.drawn.means), tuple([hypot(x, y) > 0.5 for x, y in axes]), only)

    def _current(self, picture: Picture) -> int:
        dataset, marks = picture.results.dataset, self.store.marks
        k = dataset.rows.index_of(marks.class_key)
        return dataset.components.index((k, min(marks.component, len(dataset.classes[k].poses) - 1)))

    def layers(self) -> Sequence[Layer]:
        if not (picture := self.picture):
            return ()
        classes = picture.results.dataset.classes
        styles = tuple((classes[k].marker, classes[k].colour) for k, _ in picture.results.dataset.components)
        lit = None if self.grip and self.grip.handle[1] else self._lit
        spots, looks, which = _stamps(styles, picture.style.filled, self._offered(picture), lit)
        return [Markers(picture.handles.reshape(-1, 2).take(spots, axis=0), looks, which)]

    def _at(self, pixel: Floats | None) -> Handle | None:
        if pixel is None or not self.picture:
            return None
        distances = np.linalg.norm(self.view.lens.pixels(self.picture.handles) - pixel, axis=2)
        distances[:, 1:] += 2  # on a tiny ellipse the mean comes first
        distances[self._current(self.picture)] -= 0.01  # of two means in one place, the current one
        nearest = min(self._offered(self.picture), key=distances.__getitem__)
        return nearest if distances[nearest] <= REACH * self.view.theme.scale else None

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        if (lit := self._at(pixel)) != self._lit:
            self._lit = lit
            self.view.redraw()
        return None if lit is None else Qt.CursorShape.OpenHandCursor

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        self._lit = self._at(pixel)
        if not (self._lit and self.picture):
            return False
        if not self._is_still_there(self.picture, self._lit[0]):
            return False
        self.grip, self._has_moved = Grip(self.picture, self._lit, pixel, modifiers), False
        self._before = self.store.results
        self.store.choose_class(*_component_of(self.picture, self._lit[0]))
        return True

    def _is_still_there(self, picture: Picture, shown: int) -> bool:
        """The picture may be a frame behind the project, whose rows may then take seconds to arrange."""
        now, (key, component) = self.store.project, _component_of(picture, shown)
        is_there = any(spec.key == key and component < len(spec.poses) for spec in now.included)
        then = picture.results.project
        return then.data is now.data and arrangement_of(then) == arrangement_of(now) and is_there

    def drag(self, pixel: Floats) -> None:
        if not self.grip or not (self._has_moved or (pixel != self.grip.start).any()):
            return
        if not (self.store.in_gesture if self._has_moved else self.store.results is self._before):
            self.grip = None  # an undo or another edit ended it
            return
        try:
            self.store.preview(self._edited(self.grip, pixel - self.grip.start))
            self._has_moved = True
        except Problem as problem:
            self._refuse(problem)

    def release(self, pixel: Floats) -> None:
        grip, self.grip = self.grip, None
        if grip:
            self.store.end_gesture(tr("Reshape class") if grip.handle[1] else tr("Move class"))

    def cancel(self) -> None:
        self.grip = None
        self.store.cancel_gesture()

    def _edited(self, grip: Grip, shift: Floats) -> Project:
        picture, (shown, part), dataset = grip.picture, grip.handle, self._before.dataset
        key, component = _component_of(picture, shown)
        k = dataset.rows.keys.index(key)
        scale, size = self.view.lens.scale, len(picture.plane.project)
        if part == 0 and grip.modifiers & Qt.KeyboardModifier.ControlModifier:
            return shape_edits.moved_whole(dataset, k, picture.plane, (shift / scale)[:size])
        if part == 0:
            return shape_edits.moved(dataset, k, picture.plane, (shift / scale)[:size], component)
        before = picture.semi_axes[shown, (part - 1) % 2] * (1 if part < 3 else -1) * scale / picture.lens.scale
        change = _turn_and_stretch(before, before + shift * (1, size - 1))
        return shape_edits.reshaped(
            dataset, k, picture.plane, (change * scale / scale[:, None])[:size, :size], component
        )

    def key(self, event: QKeyEvent) -> bool:
        """Nudge the current class with the arrow keys: by a pixel, or by ten with Shift."""
        if event.key() not in ARROWS or not self.picture:
            return False
        shift = np.array(ARROWS[Qt.Key(event.key())], float) * key_stride(event)
        grip = Grip(self.picture, (self._current(self.picture), 0), shift, event.modifiers())
        if self._is_still_there(self.picture, grip.handle[0]):
            self._before = self.store.results
            try:
                self.store.apply(tr("Move class"), lambda _: self._edited(grip, shift))
            except Problem as problem:
                self._refuse(problem)
        return True


@lru_cache(maxsize=16)
def _handles(count: int, is_long: tuple[bool, ...], only: int | None) -> tuple[Handle, ...]:
    """Both ends of each long axis, of every component or of only one; and then the means."""
    axes = [divmod(index, 2) for index, long in enumerate(is_long) if long]
    knobs = [(k, axis + end) for k, axis in axes if only in (None, k) for end in (1, 3)]
    return (*knobs, *((k, 0) for k in range(count)))


@lru_cache(maxsize=16)
def _stamps(
    styles: tuple[tuple[int, str], ...], large: bool, offered: tuple[Handle, ...], lit: Handle | None
) -> tuple[Ints, tuple[Look, ...], Ints]:
    """Which of a picture's handles to draw, and how. The one under the cursor is larger."""
    mean, knob = (11.0, 6.5) if large else (8.0, 4.5)
    looks: list[Look] = [(0, colour, "knob", knob) for _, colour in styles]
    looks += [(marker, colour, "handle", mean) for marker, colour in styles]
    looks += [(*look[:3], look[3] + 4) for look in looks]
    which = [k + len(styles) * ((part == 0) + 2 * ((k, part) == lit)) for k, part in offered]
    return np.array([5 * k + part for k, part in offered]), tuple(looks), np.array(which)


def _component_of(picture: Picture, shown: int) -> tuple[str, int]:
    """The key of a drawn ellipse's class, and which of that class's components it is."""
    k, component = picture.results.dataset.components[shown]
    return picture.results.dataset.rows.keys[k], component


def _anchor_names(picture: Picture) -> list[str]:
    """A class's first component goes by the class's name, and the others have their number after it."""
    dataset = picture.results.dataset
    return [f"mean:{dataset.names[k]}" + (f":{j + 1}" if j else "") for k, j in dataset.components]


def _turn_and_stretch(before: Floats, after: Floats) -> Floats:
    """The map that takes one semi-axis to another, and turns the second one with it at its old length."""
    length = float(np.linalg.norm(after))
    old = before / np.linalg.norm(before)
    new = after / length if length else old
    stretch = max(length, SHORTEST_AXIS) / np.linalg.norm(before)
    return stretch * np.outer(new, old) + np.outer((-new[1], new[0]), (-old[1], old[0]))
