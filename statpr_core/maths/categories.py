"""Categorical features, as columns of indicators among the numeric ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask

UNSEEN = -1.0  # in every indicator of a cell whose level the training table does not have
OTHER_LEVELS = "…"  # the levels that a selection of indicators no longer tells apart


@dataclass(frozen=True)
class Category:
    """A column of levels. Each level but the first has an indicator, and the first is where all of those are 0.

    With fewer than two levels there is still one column, which is always 0.
    """

    name: str
    levels: tuple[str, ...]
    columns: tuple[int, ...]  # the places of its indicators among the features
    absent: frozenset[int] = frozenset()  # the levels that no row in use has

    def memberships(self, rows: Floats) -> Floats:
        """A column for each level: 1 or 0 for a row of data, and the levels' shares for a mean."""
        indicators = rows[..., self.columns]
        first = 1 - indicators.sum(axis=-1, keepdims=True)
        return np.concatenate([first, indicators], axis=-1)[..., : max(len(self.levels), 1)]

    def nearest_levels(self, rows: Floats) -> Ints:
        """Each row's level, as an index; for a mean, the commonest. The first of equals."""
        return self.memberships(rows).round(12).argmax(axis=-1)

    def level_at(self, point: Floats) -> int | None:
        """None for a point between levels."""
        level = int(self.nearest_levels(point))
        return level if self.levels and np.array_equal(point[list(self.columns)], self.indicators(level)) else None

    def indicators(self, levels: Ints | int) -> Floats:
        return np.equal.outer(levels, np.arange(1, len(self.columns) + 1)).astype(float)

    def is_missing(self, rows: Floats) -> Mask:
        return np.isnan(rows[..., self.columns[0]])

    def is_unseen(self, rows: Floats) -> Mask:
        """Which rows have a level that no row in use has."""
        is_absent = np.isin(self.nearest_levels(rows), list(self.absent)) & ~self.is_missing(rows)
        return is_absent | (rows[..., self.columns[0]] == UNSEEN)


def indicator_mask(categories: Sequence[Category], n_features: int) -> Mask:
    mask = np.zeros(n_features, bool)
    mask[[j for category in categories for j in category.columns]] = True
    return mask


def at_nearest_levels(rows: Floats, categories: Sequence[Category]) -> Floats:
    """The rows with each category at one level, and their numbers as they are."""
    rows = rows.copy() if categories else rows
    for category in categories:
        rows[..., category.columns] = category.indicators(category.nearest_levels(rows))
    return rows


def categories_among(categories: Sequence[Category], columns: Ints) -> tuple[Category, ...]:
    """What is left of the categories in some of the features. A level without its indicator joins the first."""
    places = {column: place for place, column in enumerate(columns.tolist())} if categories else {}
    left = []
    for category in categories:
        kept = [level for level, column in enumerate(category.columns, 1) if column in places]
        moved = tuple(places[category.columns[level - 1]] for level in kept)
        if len(kept) == len(category.columns):
            left.append(replace(category, columns=moved))
        elif kept:
            levels = (OTHER_LEVELS, *(category.levels[level] for level in kept))
            absent = frozenset(at for at, level in enumerate(kept, 1) if level in category.absent)
            left.append(Category(category.name, levels, moved, absent))
    return tuple(left)
