"""An axis's ticks: where they fall and how they read, on screen and on paper."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pyqtgraph as pg
from PySide6.QtGui import QColor

from statpr_gui.base import theme


@dataclass(frozen=True)
class Ticks:
    """Which ticks a plot's axes have."""

    up: bool = True  # whether the upright axis has any
    whole: bool = False
    named: Sequence[tuple[float, str]] = ()  # across, instead of round numbers
    named_up: Sequence[tuple[float, str]] = ()


def round_step(least: float) -> float:
    """The next 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(least)) if least else 1.0
    return next(power * step for step in (1, 2, 5, 10) if power * step >= least)


def tick_text(value: float, spacing: float) -> str:
    """A tick's label, with the digits that tell it from its neighbours, however large the offset."""
    if abs(value) < spacing / 2:
        return "0"
    digits = math.floor(math.log10(abs(value)) + 1e-9) - math.floor(math.log10(spacing) + 1e-9) + 1
    return f"{value:.{max(digits, 6 if abs(value) < 1e6 else 1)}g}".replace("e+0", "e").replace("e-0", "e-")


class Axis(pg.AxisItem):  # type: ignore[misc]
    """One axis of a plot on screen."""

    def __init__(self, side: str, look: theme.Theme) -> None:
        super().__init__(side, QColor(look.rule), QColor(look.faint), QColor(look.rule), maxTickLength=3)
        self.setStyle(maxTickLevel=0, maxTextLevel=0, autoExpandTextSpace=False, autoReduceTextSpace=False)
        self.setStyle(hideOverlappingLabels=False)
        self.autoSIPrefix = False  # or each new range would typeset a label, which these axes lack
        self.pixels_between = 60.0
        self.least_spacing = 0.0

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        least = abs(high - low) * self.pixels_between / max(size, 1)
        if self.orientation == "bottom" and least:
            # Labels side by side need more room when a large offset makes them long.
            step = round_step(least)
            letters = len(tick_text(round(max(abs(low), abs(high)) / step) * step, step))
            least *= max(letters / 7, 1)
            if letters <= 3 and high // step - low // step < 2:
                least = step / 2.6  # to the next finer step, as a lone tick gives no scale
        return [(round_step(max(least, self.least_spacing)), 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [tick_text(value, spacing) for value in values]
