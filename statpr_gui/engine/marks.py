"""What is pointed at in a window: state that the panels share, and that is no part of the project."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from statpr_core.analysis.regions import PlaneModel
from statpr_core.base.arrays import Floats, Ints
from statpr_core.evaluation.planes import Plane
from statpr_core.evaluation.results import Results
from statpr_core.storage.project_file import Unclassified
from statpr_gui.engine.table_origin import Origin

if TYPE_CHECKING:
    from statpr_core.analysis.prediction import Samples

NO_ROWS = np.zeros(0, int)


class MouseMode(StrEnum):
    """What the mouse does on a plot."""

    CLASSES = "classes"
    SELECT = "select"
    LASSO = "lasso"
    BRUSH = "brush"
    MOVE = "move"


@dataclass(frozen=True, eq=False)
class Cursor:
    """The place under the mouse, and what the plot was showing there."""

    plot: str
    place: Floats  # in the plane's coordinates
    results: Results
    plane: Plane
    model: PlaneModel | None  # that colours the plane


@dataclass(frozen=True, eq=False)
class NewSamples:
    """Rows to classify."""

    source: Path | Unclassified  # their file, or the part of a project file that held them
    features: tuple[str, ...]  # that were read from it
    samples: "Samples"


@dataclass(frozen=True, eq=False)
class Marks:
    """The marks at one moment. They are frozen, so any thread may read them; the store's commands replace them."""

    class_key: str | None = None  # of the current class
    component: int = 0  # of that class, if it has several
    selection: Ints = field(default_factory=lambda: NO_ROWS)  # sorted positions in the table
    mouse_mode: MouseMode = MouseMode.CLASSES
    held_plot: str | None = None  # the one in which rows are being moved or painted
    details_apart: frozenset[str] = frozenset()  # the spaces whose Σ is on, and whose plots have no room for it
    cursor: Cursor | None = None
    probe: Floats | None = None  # one point in raw features
    is_probe_typed: bool = False  # and so is work, where a click is only a look
    new_samples: NewSamples | None = None
    chosen_sample: int | None = None  # a row of the new samples
    origin: Origin | None = None  # of the open table
