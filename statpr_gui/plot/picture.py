"""What one of the five plots shows, computed from the results on any thread."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_gui.base.theme import Theme, mixed
from statpr_gui.base.translate import tr
from statpr_gui.plot.content import PlotContent
from statpr_gui.plot.framing import SIGMAS
from statpr_gui.plot.lattice import stacked_rows
from statpr_gui.plot.layers import Entry, Layer, Outlines, Segments, joined
from statpr_gui.plot.legend import Crowd, Legend
from statpr_gui.plot.lens import Lens
from statpr_gui.plot.line import line_layers
from statpr_gui.plot.points import MOST_MARKERS, point_layers
from statpr_gui.plot.region_grid import boundary_ends, nodes, polygon_fill, region_fill

ModelLayers = tuple[list[Layer], list[Layer]]  # those below the rows, and those above

_ROUGH, _SMOOTH = (joined(np.exp(2j * np.pi * np.arange(n + 1) / n).view(float).reshape(-1, 2)) for n in (40, 100))
_CROSS = np.array([[0.0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]])
_ROUGH_ELLIPSE, _SMOOTH_ELLIPSE = (
    np.insert(np.vstack([_CROSS, circle.reshape(-1, 2)]), 2, 1, axis=1) for circle in (_ROUGH, _SMOOTH)
)  # each point is x, y and 1


def semi_axes(covariances: Floats, lens: Lens) -> Floats:
    """Each ellipse's two semi-axes in pixels, one a row: at right angles as the eye sees them."""
    across, down = lens.scale.tolist()
    axes = []
    for (xx, xy), (_, yy) in covariances.tolist():  # for 2 × 2, the closed form is ten times quicker than LAPACK
        xx, xy, yy = xx * across * across, xy * across * down, yy * down * down
        mean, half_gap, angle = (xx + yy) / 2, math.hypot((xx - yy) / 2, xy), math.atan2(2 * xy, xx - yy) / 2
        short, long = SIGMAS * math.sqrt(max(mean - half_gap, 0)), SIGMAS * math.sqrt(max(mean + half_gap, 0))
        cos, sin = math.cos(angle), math.sin(angle)
        axes.append((short * sin, -short * cos, long * cos, long * sin))
    return np.array(axes).reshape(-1, 2, 2)


@dataclass(frozen=True, eq=False)
class Picture(PlotContent):
    """A plot's content, with the layers, handles and legend that draw it."""

    @lazy
    def stacks(self) -> list[Layer] | None:
        """The layers for rows of counts, which coincide: one marker for each place, sized by its rows."""
        return stacked_rows(self) if self.is_of_counts and not self.plane.is_line else None

    @lazy
    def semi_axes(self) -> Floats:
        return semi_axes(self.shapes.drawn.covariances, self.lens)

    @property
    def handles(self) -> Floats:
        """Components × 5 × 2: each one's mean, and the ends of its ellipse's axes."""
        return self._on_ellipses[:, : len(_CROSS)]

    @lazy
    def cell(self) -> int:
        """The grid's spacing in pixels. Crossings are interpolated, so even a draft's boundary is smooth."""
        if self.results.family.keeps_rows:
            room = (self.lens.width * self.lens.height) ** 0.5
            coarse = max(round(room / (64 if self.style.filled else 32)), 3)
            # A slice passes between the rows, where a search finds little to rule out.
            crowd = len(self.results.dataset.rows) / 2000 if self.plane.is_slice else 0
            if self.results.draft and isinstance(self.colouring, PlaneModel):
                return round(coarse * self.colouring.procedure.classifier.smoothness)
            return coarse if self.results.draft else min(max(round(crowd**0.5), 2), coarse)
        if self.results.draft:
            # A band of rejection that is narrower than a cell breaks up.
            return 4 if self.style.filled else 3 if self.results.project.decision.reject_below else 8
        return 1 if self.style.filled and len(self.shapes.means) <= 12 else 2

    @lazy
    def model_layers(self) -> ModelLayers:
        below: list[Layer] = []
        above: list[Layer] = []
        if isinstance(self.colouring, PlaneModel):
            if self.style.filled:
                fill, segments = self._filled_regions(self.colouring)
                below.append(fill)
            else:
                segments = self.colouring.boundary(*nodes(self.lens, self.cell))
            width, colour = (1.2, "ink") if self.style.filled else (1.0, "faint")
            above.append(Segments(boundary_ends(segments, self.lens, self.cell), colour, width))
            below += self.line[0] if self.plane.is_line else []
        return below, above

    @lazy
    def line(self) -> tuple[list[Layer], list[Layer]]:
        """On a line: the curves, and their scale, which goes over the overlays that blank out impossible counts."""
        if not isinstance(self.colouring, PlaneModel):
            return [], []
        u = nodes(self.lens, self.cell if self.results.family.keeps_rows else 3)[0]
        return line_layers(self, self.colouring, u)

    @lazy
    def layers(self) -> list[Layer]:
        below, above = map(list, self.model_layers)
        if self.style.principal_axes and not (self.style.filled or self.plane.is_line) and self.has_ellipses:
            above += self._principal_axes()
        dataset, draft = self.results.dataset, self.results.draft
        points = self.stacks or point_layers(dataset, self.plane, self.lens, self.style.theme, self.wrong, draft=draft)
        return [*below, *points, *above, *(self._ellipses() if self.style.ellipses and self.has_ellipses else ())]

    def legend(self, extra: list[Entry]) -> Legend:
        dataset = self.results.dataset
        entries = [Entry(spec.name, spec.colour, spec.marker) for spec in dataset.classes]
        if self.wrong is not None:
            ringed = len(dataset.rows) <= MOST_MARKERS or self.stacks is not None
            title = tr("Misclassified") if self.plane.shifts is None else tr("Held-out errors")
            entries.append(Entry(title, "faint", 0, "ring" if ringed else "solid"))
        if dataset.rows.has_test_part and len(dataset.rows) <= MOST_MARKERS and not self.stacks:
            entries.append(Entry(tr("Held out"), "faint", 1, "hollow"))
        if self.results.project.decision.reject_below and self.style.filled:
            entries.append(Entry(tr("Rejected"), "rule", 1))
        if self.plane.is_line and isinstance(self.colouring, PlaneModel):
            entries += [Entry(tr("Posterior"), "faint", style="dashed")] if self.results.family.has_posteriors else []
            entries += [Entry(tr("True density"), "ink")] if self.shows_true_line and self.true_colouring else []
        return Legend([*entries, *extra], crowd=self.crowd)

    @lazy
    def crowd(self) -> Crowd | None:
        """Enough of the rows for the legend to keep off them."""
        if self.style.crowd or self.plane.is_line:
            return self.style.crowd
        dataset = self.results.dataset
        some = [dataset.pose(k)(dataset.rows.values[own][:200]) for k, own in enumerate(dataset.rows.slices)]
        places = self.plane(np.vstack(some)) if self.plane.shifts is None else self.places
        return Crowd(self.lens.pixels(places) / self.lens.size)

    def _filled_regions(self, model: PlaneModel) -> tuple[Layer, Floats]:
        """The fill, and the segments between its colours. A draft of straight regions needs no grid."""
        colours, theme = tuple(spec.colour for spec in self.results.dataset.classes), self.style.theme
        u, v = nodes(self.lens, self.cell)
        if self.results.draft and model.is_straight and not (self.style.shaded or self.results.family.needs_counts):
            straight = model.straight_regions(u, v)
            return polygon_fill(straight, colours, theme, self.lens, self.cell), straight.segments
        regions = model.regions(u, v, shaded=self.style.shaded)
        return region_fill(regions, colours, theme, self.lens, self.cell), regions.segments

    @lazy
    def _on_ellipses(self) -> Floats:
        """Each ellipse's handles, and then the ends of its outline's segments."""
        unit_points = _ROUGH_ELLIPSE if self.results.draft else _SMOOTH_ELLIPSE
        to_places = np.concatenate([self.semi_axes / self.lens.scale, self.shapes.drawn.means[:, None]], axis=1)
        return unit_points @ to_places

    def _ellipses(self) -> list[Layer]:
        outlines = self._on_ellipses[:, len(_CROSS) :].reshape(len(self.semi_axes), -1, 2, 2)
        dense = len(self.results.dataset.rows) > MOST_MARKERS
        # In a dense cloud a line of the class's own colour would vanish.
        colours = [_darker(c.colour, self.style.theme) if dense else c.colour for c in self.results.dataset.classes]
        width = 1.6 if self.style.filled else 1.0
        owners = self.results.dataset.components
        return [Outlines(outlines, [colours[k] for k, _ in owners], width)]

    def _principal_axes(self) -> list[Layer]:
        """The ellipse of all rows together, dashed, and their two leading principal axes."""
        transforms, project = self.results.transforms, self.plane.project
        root = spread = transforms.leading(2).root[:2] @ project.T
        if self.plane.is_slice or len(spread) < 2:
            root = np.linalg.qr(np.vstack([transforms.projected_root(project), [0, 0]]))[1]
        ends = _ellipse_and_axes(len(spread)) @ np.concatenate([root, spread, self.plane.offset[None]])
        return [Segments(ends.reshape(-1, 2, 2), "faint", 1.0, 0.6)]


@lru_cache(maxsize=2)
def _ellipse_and_axes(count: int) -> Floats:
    """The ends of the dashes, and of so many axes, as weights on the ellipse's root, those axes and the centre."""
    dashes = _ROUGH[::2].reshape(-1, 2)
    weights = np.zeros((len(dashes) + 2 * count, 3 + count))
    weights[: len(dashes), :2], weights[len(dashes) :, 2:-1] = dashes, np.kron(np.eye(count), [[-1], [1]])
    return np.column_stack([SIGMAS * weights[:, :-1], np.ones(len(weights))])


@lru_cache(maxsize=256)
def _darker(colour: str, theme: Theme) -> str:
    return mixed(colour, theme.ink, 0.35).name()
