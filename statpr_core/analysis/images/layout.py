"""Whether the features form an image, and which pixel each one is."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import isqrt

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Problem
from statpr_core.dataset.arranged_rows import ArrangedRows

LEAST_SIDE = 4
MOST_WIDTH = 1000
LOOKED_AT = 200_000  # cells, from evenly spaced rows


def no_image() -> Problem:
    """The message for features that are not pixels."""
    return Problem(
        "no-image",
        "These features do not form an image. That takes a square number of them on one scale, or names such as r1c1. "
        "Set the width to see them as one anyway, or open Examples > Handwritten digits.",
    )


_ROW_AND_COLUMN = re.compile(r"(\D*)(\d{1,4})([^\d.]+)(\d{1,4})(\D*)")


@dataclass(frozen=True, eq=False)
class ImageLayout:
    """The place of each feature in an image, and the values that stand for paper and for full ink."""

    height: int
    width: int
    pixels: Ints  # of each feature, counted along the rows
    low: float
    high: float

    def image(self, values: Floats) -> Floats:
        """… × height × width, with NaN in a pixel that no feature has."""
        image = np.full((*values.shape[:-1], self.height * self.width), np.nan)
        image[..., self.pixels] = values
        return image.reshape(*values.shape[:-1], self.height, self.width)

    def shades(self, values: Floats) -> Floats:
        """From 0 at the lowest value of the data to 1 at the highest."""
        return ((values - self.low) / (self.high - self.low or 1)).clip(0, 1)


def typical_rows(rows: ArrangedRows) -> Floats:
    """A few of the rows, as they were before any drag."""
    return rows.values[:: min(-(-rows.values.size // LOOKED_AT), max(len(rows) // 20, 1))]


def image_layout(rows: ArrangedRows, width: int = 0) -> ImageLayout:
    """With a `width`, the features fill the image row by row. Otherwise their names or their number must tell."""
    values, count = typical_rows(rows), len(rows.features)
    low, high = float(values.min()), float(values.max())
    if width:
        width = min(width, count)
        return ImageLayout(-(-count // width), width, np.arange(count), low, high)
    if named := _named_pixels(rows.features):
        return ImageLayout(*named, low, high)
    side = isqrt(count)
    if side >= LEAST_SIDE and side * side == count and not rows.categories and _is_on_one_scale(values):
        return ImageLayout(side, side, np.arange(count), low, high)
    raise no_image()


def _is_on_one_scale(values: Floats) -> bool:
    """Whether half of the features that vary cover a third of the range of all."""
    ranges = np.ptp(values, axis=0)
    return bool(ranges.any() and 3 * np.median(ranges[ranges > 0]) >= np.ptp(values))


@lru_cache(maxsize=2)
def _named_pixels(features: tuple[str, ...]) -> tuple[int, int, Ints] | None:
    """The height, width and pixels, from names that differ only in two numbers and fill at least half of their grid."""
    found = [match for name in features if (match := _ROW_AND_COLUMN.fullmatch(name))]
    if len(found) < len(features) or len({match.group(1, 3, 5) for match in found}) != 1:
        return None
    places = np.array([match.group(2, 4) for match in found]).astype(int)
    is_column_first = found[0][3].strip("_ -").lower() in ("y", "r", "row")
    down, across = (places - places.min(axis=0)).T[:: -1 if is_column_first else 1]
    height, width = int(down.max()) + 1, int(across.max()) + 1
    pixels = down * width + across
    is_grid = min(height, width) >= LEAST_SIDE and height * width <= 2 * len(features)
    return (height, width, pixels) if is_grid and len(np.unique(pixels)) == len(pixels) else None
