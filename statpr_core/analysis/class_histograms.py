"""One feature's distribution in each class, and every feature's gaps."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.dataset.dataset import Dataset
from statpr_core.maths.categories import Category
from statpr_core.state.project import Loaded, Project

MOST_BINS = 40
EXACT = 1e15  # beyond it every float is whole, and half a unit is lost in rounding


def class_histograms(dataset: Dataset, feature: int) -> tuple[Floats, Ints]:
    """The edges of the bins, and each class's count in each. A filled cell is no measurement, and is left out."""
    own = [dataset.observed[rows, feature] for rows in dataset.rows.own_slices]
    own = [values[~np.isnan(values)] for values in own]
    edges = _edges(np.concatenate(own))
    return edges, np.array([np.histogram(values, edges)[0] for values in own])


def level_counts(dataset: Dataset, category: Category) -> Ints:
    """Each class's count at each level. A filled cell is left out."""
    own = [dataset.observed[rows] for rows in dataset.rows.own_slices]
    levels = [category.nearest_levels(rows[~category.is_missing(rows)]) for rows in own]
    return np.array([np.bincount(each, minlength=len(category.levels)) for each in levels])


def _edges(values: Floats) -> Floats:
    """Bin edges by Rice's rule. Whole numbers get whole widths, or the counts would rise and fall like a comb."""
    low, high = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    bins = min(int(np.ceil(2 * np.cbrt(len(values)))) or 1, MOST_BINS)
    if high == low:
        return low + np.array([-0.5, 0.5]) * max(abs(low) * 1e-6, 1)
    if max(-low, high) < EXACT and (values == values.round()).all():
        width = np.ceil((high - low + 1) / bins)
        return low - 0.5 + width * np.arange(np.ceil((high - low + 1) / width) + 1)
    return np.linspace(low, high, bins + 1)


def gap_counts(project: Project) -> list[int]:
    """Each feature column's missing cells in the whole table, those of rows that are left out included."""
    data = project.data
    if not isinstance(data, Loaded):
        return [0] * len(data.features)
    return [int(data.table[name].missing.sum()) for name in data.encoding.columns]
