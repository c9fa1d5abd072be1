"""Painting new rows with a brush."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QPainter

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.edits import row_edits
from statpr_core.evaluation.planes import Plane, valid_axes
from statpr_core.maths.categories import at_nearest_levels
from statpr_core.state.encoding import Encoding
from statpr_core.state.project import ClassSpec, Loaded
from statpr_gui.base.theme import Theme
from statpr_gui.base.translate import tr
from statpr_gui.engine.marks import MouseMode
from statpr_gui.plot.editing import EditingTool
from statpr_gui.plot.framing import LINE_HEIGHTS, saved_range
from statpr_gui.plot.host import PlotHost
from statpr_gui.plot.layers import Layer, pen_of
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.markers import Markers

SPACING, SPREAD = 6, 12  # pixels: of travel between two painted points, and their deviation about the path
CANVAS = (0.0, 10.0)  # the range of an empty plot


@dataclass(eq=False)
class Stroke:
    """One drag of the brush, and the points that it has painted so far."""

    plane: Plane
    through: Floats  # the class's mean, which gives the rows their values across the plane
    spec: ClassSpec
    whole: bool  # whether the features are counts
    pixel: Floats  # where the last point fell due
    places: Floats
    random: np.random.Generator
    encoding: Encoding

    @property
    def values(self) -> Floats:
        steps = self.places[:, : len(self.plane.project)] - self.plane(self.through)
        values = self.through + steps @ self.plane.embed.T
        if self.encoding.categories:
            # Each takes its nearest level, and the numbers bring the row back under the brush.
            levelled = at_nearest_levels(values, self.encoding.categories)
            back = self.plane(values) - self.plane(levelled)
            values = levelled + back @ self.plane.embed_without(self.encoding.is_indicator).T
        return np.maximum(values.round(), 0) if self.whole else values


@dataclass(frozen=True)
class Hint:
    """A layer with a line of advice in the middle of an empty plot."""

    text: str

    def paint(self, painter: QPainter, lens: Lens, theme: Theme) -> None:
        painter.setPen(pen_of("faint", theme))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(QRect(8, 0, lens.width - 16, lens.height), flags, self.text)


class _Relay(QObject):
    """Passes the store's signals on to a brush, which is no QObject."""

    mouse_mode_changed = Signal()
    opened = Signal()


class Brush(EditingTool):
    """The tool that paints new rows of the current class."""

    def __init__(self, panel: PlotHost) -> None:
        super().__init__(panel)
        self._stroke: Stroke | None = None
        self._pinned: list[object] | None = None
        # Relayed by a child of the view, so that the connections end with it.
        relay = _Relay(panel.view)
        self.store.mouse_mode_changed.connect(relay.mouse_mode_changed)
        self.store.opened.connect(relay.opened)
        relay.mouse_mode_changed.connect(self._unpin)
        relay.opened.connect(self._opened)
        self._opened()

    def _opened(self) -> None:
        if self.store.project.row_count:
            return
        if plane := self._feature_plane():
            self._lay_canvas(plane)
        else:
            self.view.set_titles("", "", y_ticks=False)

    def _unpin(self) -> None:
        if self.store.marks.mouse_mode is not MouseMode.BRUSH and self._pinned == self.panel.option("range", []):
            self.panel.set_option("range", None)

    def _feature_plane(self) -> Plane | None:
        """What the plot shows if its axes are features, which needs no rows."""
        features = self.store.project.data.features
        if not features or getattr(self.panel, "plane_kind", self.panel.name) not in ("features", "raw"):
            return None
        axes = valid_axes(self.panel.axes, len(features))
        picks = (np.arange(len(features)) == np.array(axes)[:, None]).astype(float)
        return Plane(picks, picks.T, np.zeros(len(features)), np.zeros(len(axes)), tuple(features[j] for j in axes))

    def _lay_canvas(self, plane: Plane) -> None:
        self.view.equal_scales = False
        self.view.name_axes(plane.names)
        self.view.name_heights(())
        bounds = np.transpose([CANVAS, LINE_HEIGHTS if plane.is_line else CANVAS])
        self.view.set_lens(self.view.lens.fitted(bounds, margin=1))

    def hover(self, pixel: Floats | None) -> Qt.CursorShape | None:
        return (
            Qt.CursorShape.CrossCursor if pixel is not None and self.store.marks.mouse_mode is MouseMode.BRUSH else None
        )

    def press(self, pixel: Floats, modifiers: Qt.KeyboardModifier) -> bool:
        if self.store.marks.mouse_mode is not MouseMode.BRUSH or not (spec := self.store.current_class):
            return False
        project, picture, own_axes = self.store.project, self.panel.picture, self._feature_plane()
        if picture and not picture.has_features_of(project):
            return True  # the plot has yet to catch up
        if not (plane := picture.plane if picture else own_axes):
            self.panel.refuse(Problem("paint-features", "Paint the first rows on a plot of the features, such as Raw."))
            return True
        if not picture and self.view.titles[0] != plane.names[0]:
            self._lay_canvas(plane)
        if own_axes and isinstance(project.data, Loaded) and project.data.from_nothing:
            # Fitted to its first few points, the plot would leave no room to paint more.
            self._pinned = saved_range(plane, self.view.lens)
            self.panel.set_option("range", self._pinned)
        through = plane.origin
        if picture and spec.key in (keys := picture.results.dataset.rows.keys):
            through = picture.results.dataset.centres[keys.index(spec.key)]
        whole = project.distribution_family.is_discrete or self.store.results.family.needs_counts
        random = np.random.default_rng([project.seed, project.row_count])
        self._stroke = Stroke(
            plane, through, spec, whole, pixel, self.view.lens.places([pixel]), random, project.data.encoding
        )
        self.begin()
        self._show(self._stroke)
        return True

    def drag(self, pixel: Floats) -> None:
        if not (stroke := self._stroke):
            return
        travel = pixel.clip(0, self.view.lens.size) - stroke.pixel
        if count := int(np.linalg.norm(travel) / SPACING):
            path = stroke.pixel + np.arange(1, count + 1)[:, None] * (travel * SPACING / np.linalg.norm(travel))
            pixels = path + stroke.random.normal(0, SPREAD, path.shape)
            stroke.pixel, stroke.places = path[-1], np.vstack([stroke.places, self.view.lens.places(pixels)])
            self._show(stroke)

    def _show(self, stroke: Stroke) -> None:
        self.propose(partial(row_edits.added_rows, values=stroke.values, key=stroke.spec.key))

    def release(self, pixel: Floats) -> None:
        self._stroke = None
        self.finish(tr("Paint points"))

    def cancel(self) -> None:
        self._stroke = None
        super().cancel()

    def layers(self) -> Sequence[Layer]:
        if not (stroke := self._stroke):
            if self.panel.picture or self.panel.message.isVisible() or not self.panel.is_blank:
                return ()
            can_paint = self._feature_plane() is not None
            return [Hint(tr("Paint points here with the brush") if can_paint else tr("No rows yet"))]
        if self._is_live:
            return ()
        return [Markers(stroke.places, [(stroke.spec.marker, stroke.spec.colour, "solid", 8.0)])]
