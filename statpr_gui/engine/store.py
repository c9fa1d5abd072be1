"""The store: a window's project, its undo history and its marks. Every change goes through it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from operator import is_not
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtGui import QUndoCommand, QUndoStack

from statpr_core.base.arrays import Floats, Ints
from statpr_core.evaluation.result_cache import ResultCache
from statpr_core.evaluation.results import Results
from statpr_core.state.project import ClassSpec, Project
from statpr_gui.engine.marks import NO_ROWS, Cursor, Marks, MouseMode, NewSamples
from statpr_gui.engine.table_origin import Origin

Edit = Callable[[Project], Project]


class _UndoStep(QUndoCommand):
    """An undo step: the project before it, and the project after it."""

    def __init__(self, title: str, before: Project, after: Project, show: Callable[[Project], None]) -> None:
        super().__init__(title)
        self._before, self._after, self._show = before, after, show

    def undo(self) -> None:
        self._show(self._before)

    def redo(self) -> None:
        self._show(self._after)


class WindowCommand(Enum):
    """The menu commands that a panel may ask for. Each value is the name of the window's action."""

    OPEN = "open"
    PREVIEW = "preview"
    ADD_TEST_FILE = "add-test"
    RESAMPLE = "resample"
    COMPARE_LAYOUT = "layout-compare"


class Store(QObject):
    """Holds the project, its results and its history, and what is pointed at.

    View options are saved with the project but are not undo steps. Marks (the current class, the selection,
    the probe) are neither.
    """

    changed = Signal()
    edit_refused = Signal(object)  # a Problem, which the panel that met it is showing
    opened = Signal()  # another document took the place of the old one
    view_changed = Signal(str)

    class_chosen = Signal()
    selection_changed = Signal()
    mouse_mode_changed = Signal()
    details_moved = Signal()
    cursor_moved = Signal()
    probe_changed = Signal()
    new_samples_changed = Signal()
    sample_chosen = Signal()
    origin_changed = Signal()

    command_requested = Signal(WindowCommand)
    reread_requested = Signal(Origin)  # to read the open table again, in another way
    confusion_cell_chosen = Signal(int, int, bool)  # actual, predicted, and whether it counts held-out rows

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache = ResultCache()
        self.project, self.results = project, Results(project, cache=self._cache)
        self.history = QUndoStack(self)
        self.marks = Marks()
        self.guard: Callable[[Project], bool] | None = None  # a lab's: it may refuse a project, and says why itself
        self._before_gesture: Project | None = None
        self._start: Results | None = None  # the results at the start of the gesture

    def open(self, project: Project) -> None:
        if self._refuses(project):
            return
        self._before_gesture, self.marks, self.project = None, Marks(details_apart=self.marks.details_apart), project
        self._cache = ResultCache()
        self.history.clear()
        self.opened.emit()
        self._show(project)

    def apply(self, title: str, edit: Edit) -> None:
        """Apply an edit as one undo step. A Problem that it raises reaches the caller, and nothing changes."""
        self.cancel_gesture()
        after = edit(self.project)
        if after != self.project and not self._refuses(after):
            self.history.push(_UndoStep(title, self.project, after, self._show))

    def undo(self) -> None:
        self.cancel_gesture() if self.in_gesture else self.history.undo()

    def redo(self) -> None:
        self.cancel_gesture()
        self.history.redo()

    @property
    def in_gesture(self) -> bool:
        return self._before_gesture is not None

    def preview(self, project: Project) -> None:
        """Show a frame of a gesture. The first one starts it."""
        if self._refuses(project):
            return
        self._before_gesture = self._before_gesture or self.project
        self._show(project)

    def end_gesture(self, title: str) -> None:
        before, self._before_gesture = self._before_gesture, None
        if before:
            self.history.push(_UndoStep(title, before, self.project, self._show))

    def cancel_gesture(self) -> None:
        before, self._before_gesture = self._before_gesture, None
        if before:
            self._show(before)

    def view(self, key: str, default: Any) -> Any:
        """A view option. One of another type, as from a damaged file, counts as unset."""
        value = self.project.view.get(key, default)
        return value if default is None or isinstance(value, type(default)) else default

    def set_view(self, key: str, value: Any) -> None:
        """Set a view option. A key such as "raw.axes" concerns that panel alone; one without a dot, them all."""
        if self.project.view.get(key) != value:
            self.project = replace(self.project, view={**self.project.view, key: value})
            self.view_changed.emit(key)

    @property
    def current_component(self) -> int:
        """Of the current class. An undo may have taken away the one that was chosen."""
        return min(self.marks.component, len(spec.poses) - 1) if (spec := self.current_class) else 0

    def choose_class(self, key: str | None, component: int = 0) -> None:
        """Make a class, and one of its components, the current one."""
        self._set_marks(replace(self.marks, class_key=key, component=component), self.class_chosen)

    def set_selection(self, positions: Ints) -> None:
        """Select the rows at these sorted positions in the table, and no others."""
        self._set_marks(replace(self.marks, selection=positions if len(positions) else NO_ROWS), self.selection_changed)

    def set_mouse_mode(self, mode: MouseMode) -> None:
        self._set_marks(replace(self.marks, mouse_mode=mode), self.mouse_mode_changed)

    def set_details_apart(self, space: str, *, apart: bool) -> None:
        """Note whether a space's formula and matrices are to be shown away from its plot."""
        if apart != (space in self.marks.details_apart):
            self._set_marks(replace(self.marks, details_apart=self.marks.details_apart ^ {space}), self.details_moved)

    def hold_plot(self, name: str | None) -> None:
        """Keep one plot's plane and ranges still while rows are edited in it."""
        self.marks = replace(self.marks, held_plot=name)

    def move_cursor(self, cursor: Cursor | None) -> None:
        self._set_marks(replace(self.marks, cursor=cursor), self.cursor_moved)

    def set_probe(self, point: Floats | None, *, typed: bool = False) -> None:
        self._set_marks(replace(self.marks, probe=point, is_probe_typed=typed), self.probe_changed)

    def set_new_samples(self, samples: NewSamples | None) -> None:
        self._set_marks(replace(self.marks, new_samples=samples), self.new_samples_changed)

    def choose_sample(self, row: int | None) -> None:
        """Highlight one of the new samples."""
        self._set_marks(replace(self.marks, chosen_sample=row), self.sample_chosen)

    def set_origin(self, origin: Origin) -> None:
        self._set_marks(replace(self.marks, origin=origin), self.origin_changed)

    def request(self, command: WindowCommand) -> None:
        """Ask the window to run a menu command. One that is disabled does nothing."""
        self.command_requested.emit(command)

    @property
    def current_class(self) -> ClassSpec | None:
        """The class that was chosen, or else the first in use."""
        in_use = self.project.included
        return next((spec for spec in in_use if spec.key == self.marks.class_key), next(iter(in_use), None))

    def _set_marks(self, marks: Marks, signal: SignalInstance) -> None:
        if any(map(is_not, vars(marks).values(), vars(self.marks).values())):
            self.marks = marks
            signal.emit()

    def _carry_probe(self, before: tuple[str, ...], after: tuple[str, ...]) -> None:
        """The probe stays for as long as it has a value for every feature."""
        if (probe := self.marks.probe) is not None and before != after:
            known = dict(zip(before, probe, strict=False))
            self.set_probe(np.array([known[name] for name in after]) if known.keys() >= set(after) else None)

    def _refuses(self, project: Project) -> bool:
        if self.guard is None or self.guard(project):
            return False
        self.changed.emit()  # so that the control goes back to the value in force
        return True

    def _show(self, project: Project) -> None:
        self._carry_probe(self.project.data.features, project.data.features)
        self.project = replace(project, view=self.project.view)
        self._start = (self._start or self.results) if self.in_gesture else None
        self.results = Results(self.project, draft=self.in_gesture, cache=self._cache, start=self._start)
        self.changed.emit()
