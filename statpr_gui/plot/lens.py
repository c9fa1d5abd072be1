"""The mapping between a plot's coordinates and its pixels, in float64, so that any units and offsets draw right."""

from dataclasses import dataclass, replace
from operator import ge

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy

MARGIN = 1.12
MOST_TILED = 2_000  # places


@dataclass(frozen=True)
class Lens:
    """The part of a plane that is in sight, and its size in pixels. Pixel (0, 0) is the area's top left."""

    width: int
    height: int
    x: float = 0.0  # the place at its centre
    y: float = 0.0
    x_step: float = 1.0  # units to a pixel
    y_step: float = 1.0

    @lazy
    def size(self) -> Floats:
        return np.array([self.width, self.height], float)

    @lazy
    def middle(self) -> Floats:
        return self.size / 2

    @lazy
    def centre(self) -> Floats:
        return np.array([self.x, self.y], float)

    @lazy
    def scale(self) -> Floats:
        """Pixels to a unit. Pixels count downwards."""
        return np.array([1 / self.x_step, -1 / self.y_step])

    @lazy
    def bounds(self) -> Floats:
        """The lowest and the highest place in sight."""
        reach = self.size / 2 / np.abs(self.scale)
        return np.array([self.centre - reach, self.centre + reach])

    def pixels(self, places: ArrayLike) -> Floats:
        return self._mapped(np.asarray(places), 0)

    def places(self, pixels: ArrayLike) -> Floats:
        return self._mapped(np.asarray(pixels), 1)

    def _mapped(self, pairs: Floats, direction: int) -> Floats:
        if not 2 < (size := pairs.size) <= 2 * MOST_TILED or pairs.shape[-1] != 2:
            start, scale, end = self._maps[direction]
            return (pairs - start) * scale + end
        # Broadcasting along an axis of two would take four times as long.
        start, scale, end = self._tiled_maps[direction]
        return ((pairs.ravel() - start[:size]) * scale[:size] + end[:size]).reshape(pairs.shape)

    @lazy
    def _maps(self) -> list[tuple[Floats, ...]]:
        """What to subtract, multiply by and add: from places to pixels, and back."""
        return [(self.centre, self.scale, self.middle), (self.middle, 1 / self.scale, self.centre)]

    @lazy
    def _tiled_maps(self) -> list[tuple[Floats, ...]]:
        return [tuple(pair.view(complex).repeat(MOST_TILED).view(float) for pair in each) for each in self._maps]

    def moved_to(self, centre: Floats, steps: Floats) -> "Lens":
        # Finer than this, neighbouring pixels would be the same number.
        steps = np.clip(steps, np.maximum(np.abs(centre) * 1e-15, 1e-120), 1e110)
        return Lens(self.width, self.height, *centre.tolist(), *steps.tolist())

    def panned(self, pixels: Floats) -> "Lens":
        return self.moved_to(self.centre - pixels / self.scale, 1 / np.abs(self.scale))

    def zoomed(self, factors: Floats, about: Floats) -> "Lens":
        fixed = self.places(about)
        return self.moved_to(fixed + (self.centre - fixed) / factors, 1 / np.abs(self.scale) / factors)

    def fitted(self, bounds: ArrayLike, *, equal: bool = False, margin: float = MARGIN) -> "Lens":
        low, high = np.asarray(bounds, float)
        steps = np.where(high > low, high - low, np.maximum(np.abs(high), 1.0)) * margin / self.size
        return self.moved_to((low + high) / 2, np.full(2, steps.max()) if equal else steps)

    def keeping(self, bounds: Floats) -> "Lens":
        """This lens after the least zooming out and panning that brings the bounds into sight."""
        if self.contains(bounds):
            return self
        steps = 1 / np.abs(self.scale)
        steps = steps * max(((bounds[1] - bounds[0]) / self.size / steps).max(), 1)
        reach = steps * self.size / 2
        return self.moved_to(np.clip(self.centre, bounds[1] - reach, bounds[0] + reach), steps)

    def contains(self, bounds: Floats) -> bool:
        (low, high), (least, most) = bounds.tolist(), self.bounds.tolist()
        return all(map(ge, low + most, least + high))

    def resized(self, width: int, height: int, *, equal: bool) -> "Lens":
        across, down = self.width / width, self.height / height
        if equal:
            across = down = (across * down) ** 0.5
        return replace(self, width=width, height=height, x_step=self.x_step * across, y_step=self.y_step * down)
