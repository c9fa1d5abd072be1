"""What a classifier is given to score every fold at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.maths.sample import Sample


@dataclass(frozen=True, eq=False)
class Dealt:
    """The rows that a classifier learnt from, dealt into folds."""

    sample: Sample
    folds: Ints  # each row's
    is_draft: bool = False  # the scores need only be close enough for a drag
    # For a model that keeps its rows: what each fold's own standardization multiplies the features by, folds × d.
    # It gives None if a fold needs a real fit.
    scales: Callable[[], Floats | None] = lambda: None

    @property
    def training_counts(self) -> Floats:
        """The rows of each class that each fold learns from, K × folds."""
        held = [np.bincount(self.folds[own], minlength=int(self.folds.max()) + 1) for own in self.sample.slices]
        return self.sample.counts[:, None] - np.array(held)
