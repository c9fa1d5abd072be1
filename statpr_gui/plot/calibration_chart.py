"""What the calibration chart draws, in its dock and on paper."""

import numpy as np

from statpr_core.analysis.calibration import Calibration
from statpr_gui.base.translate import tr
from statpr_gui.plot.layers import Curve, Layer, Segments
from statpr_gui.plot.markers import Markers


def calibration_layers(found: Calibration, colour: str) -> list[Layer]:
    """A point for each bin, with its interval."""
    places, least, most = (np.column_stack([found.predicted, heights]) for heights in found.observed.T)
    intervals = Segments(np.stack([least, most], axis=1), colour, 1.0, 0.6)
    return [intervals, Curve(places, colour, 1.5), Markers(places, [(0, colour, "solid", 6.0)])]


def calibration_titles(positive: str | None) -> tuple[str, str]:
    """The titles across and up, given the name of any positive class."""
    if positive is None:
        return tr("Largest posterior"), tr("Share that is right")
    return tr("Posterior of {name}").format(name=positive), tr("Observed share")
