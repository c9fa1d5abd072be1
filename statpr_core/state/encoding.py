"""How a table's feature columns become numeric features: a number as it is, and a category as its indicators."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from statpr_core.base.arrays import Floats, Mask
from statpr_core.base.caching import lazy
from statpr_core.base.limits import LARGEST, MAX_LEVELS, is_within_limit
from statpr_core.base.messages import Problem
from statpr_core.maths.categories import UNSEEN, Category, indicator_mask
from statpr_core.state.table import MISSING, Column, NumberColumn, Roles, Table, TextColumn, natural_order, unused_name


@dataclass(frozen=True)
class Encoding:
    """Turns a table's feature columns into numeric features: the training table's, a test file's or new samples'."""

    columns: tuple[str, ...]  # as the file names them
    features: tuple[str, ...]  # as the models see them: "age", "race=2", "race=3"
    categories: tuple[Category, ...] = ()

    @staticmethod
    def of(table: Table, roles: Roles) -> "Encoding":
        """The encoding of a training table. A category with too many levels is refused only when it is encoded."""
        if not roles.categorical and table.matrix_of(roles.features) is not None:
            return Encoding(roles.features, roles.features)
        features: list[str] = []
        categories, taken = [], set(roles.features)
        for name in roles.features:
            if not is_category(table, roles, name):
                features.append(name)
                continue
            present = table[name].as_text.present_levels
            levels = tuple(natural_order(present)) if len(present) <= MAX_LEVELS else ()
            start = len(features)
            for level in levels[1:]:
                features.append(unused_name(f"{name}={level}", taken))
                taken.add(features[-1])
            features += [name] * (len(levels) < 2)
            categories.append(Category(name, levels, tuple(range(start, len(features)))))
        return Encoding(roles.features, tuple(features), tuple(categories))

    @lazy
    def category_named(self) -> dict[str, Category]:
        return {category.name: category for category in self.categories}

    @lazy
    def is_indicator(self) -> Mask:
        return indicator_mask(self.categories, len(self.features))

    @lazy
    def sources(self) -> tuple[str, ...]:
        """The column that each feature comes from."""
        named = {j: category.name for category in self.categories for j in category.columns}
        return tuple(named.get(j, name) for j, name in enumerate(self.features))

    @lazy
    def places(self) -> dict[str, int]:
        """Each column's place among the features; for a category, that of its first indicator."""
        return {name: j for j, name in reversed(list(enumerate(self.sources)))}

    def comes_from(self, columns: Sequence[str]) -> Mask:
        """Which features come from these columns."""
        wanted = set(columns)
        return np.array([name in wanted for name in self.sources], bool)

    def coded(self, table: Table) -> Sequence[Floats]:
        """A number for each cell of each column: its value, or its level's index, or UNSEEN. NaN where missing."""
        if (matrix := self.matrix(table)) is not None and table.doubtful.keys().isdisjoint(self.columns):
            return cast(Sequence[Floats], matrix.T)
        return [
            _level_indices(table[name], category)
            if (category := self.category_named.get(name))
            else numbers_in(table[name])
            for name in self.columns
        ]

    def matrix(self, table: Table) -> Floats | None:
        """The features as they lie in the table, N × d and unchecked, if it holds them as one matrix."""
        return None if self.categories else table.matrix_of(self.columns)

    def put(self, rows: Floats, name: str, coded: Floats) -> None:
        """Write one coded column into its features of `rows`."""
        if (category := self.category_named.get(name)) is None:
            rows[:, self.places[name]] = coded
            return
        is_level = coded >= 0
        for level, j in enumerate(category.columns, 1):
            rows[:, j] = np.where(is_level, coded == level, coded)

    def rows(self, table: Table) -> Floats:
        """N × d, with NaN in the gaps, and in a column that the table lacks. The numbers are not checked."""
        rows = np.full((len(table), len(self.features)), np.nan, order="F")
        for name in filter(table.by_name.__contains__, self.columns):
            category = self.category_named.get(name)
            self.put(
                rows, name, _level_indices(table[name], category) if category else _number_column(table[name]).values
            )
        return rows

    def decoded(self, rows: Floats) -> list[Column]:
        """The columns that some rows of features stand for. A place between levels takes the nearest."""
        columns: list[Column] = []
        for name in self.columns:
            if (category := self.category_named.get(name)) is None:
                columns.append(NumberColumn(name, rows[:, self.places[name]]))
                continue
            has_level = (rows[:, category.columns[0]] != UNSEEN) & ~category.is_missing(rows) & bool(category.levels)
            codes = np.where(has_level, category.nearest_levels(rows), MISSING).astype(np.int32)
            columns.append(TextColumn(name, codes, category.levels))
        return columns


def is_category(table: Table, roles: Roles, name: str) -> bool:
    """Whether a column is a category: it holds text, or numbers that are taken as codes."""
    return isinstance(table.by_name.get(name), TextColumn) or name in roles.categorical_set


def require_few_levels(table: Table, categories: Sequence[Category]) -> None:
    for category in categories:
        if (count := len(table[category.name].as_text.present_levels)) > MAX_LEVELS:
            raise Problem(
                "too-many-levels",
                "“{column}” has {count:,} different values, and a category may have {limit}. Leave the column out, or "
                "merge its rare values.",
                column=category.name,
                count=count,
                limit=MAX_LEVELS,
            )


def numbers_in(column: Column) -> Floats:
    """The values of a numeric feature, checked."""
    values = _number_column(column).values
    if not is_within_limit(values) and (np.abs(values) > LARGEST).any():
        raise Problem("huge", "Column “{column}” holds a number beyond ±1e100, which is the limit.", column=column.name)
    return values


def _number_column(column: Column) -> NumberColumn:
    if not isinstance(column, NumberColumn):
        raise Problem(
            "text-feature", "Column “{column}” holds text, where the training data has numbers.", column=column.name
        )
    return column


def _level_indices(column: Column, category: Category) -> Floats:
    text, index = column.as_text, {level: at for at, level in enumerate(category.levels)}
    return np.array([*(index.get(level, UNSEEN) for level in text.levels), np.nan])[text.values]
