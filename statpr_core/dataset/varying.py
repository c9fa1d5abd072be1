"""Which features vary, so that a plot need not start on a constant one."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from statpr_core.state.project import Loaded, Project

MOSTLY = 0.8  # a feature with one value in more of the rows than this makes a poor axis
MOST_SORTED = 10_000
MOST_PASSED = 100  # such features, before the search for better ones is given up


def first_pair(varying: Iterable[int]) -> list[int]:
    """The first two of the coordinates that vary. If there are fewer, the first of the others make up the pair."""
    pair = list(islice(varying, 2))
    return sorted([*pair, *(j for j in (0, 1) if j not in pair)][:2])


def starting_features(project: Project) -> list[int]:
    """The places of the first two features that vary among the rows in use. It does not arrange the rows."""
    data = project.data
    if not isinstance(data, Loaded) or len(data.features) <= 2:
        return [0, 1]
    keys = tuple(spec.key for spec in project.included)
    if keys not in data.starting_pairs:
        data.starting_pairs[keys] = first_pair(_varying(data, keys))
    return list(data.starting_pairs[keys])


def _varying(data: Loaded, keys: tuple[str, ...]) -> Iterator[int]:
    """The features that vary. Those that mostly have one value come last."""
    passed: list[int] = []
    in_use = np.ones(len(data.table), bool)
    if data.roles.label is not None:
        label = data.table[data.roles.label].as_text
        in_use = np.array([*(level in keys for level in label.levels), False])[label.values]
    in_use[list(data.excluded)] = False
    for j, name in enumerate(data.encoding.sources):
        column = data.table[name]
        values = column.values[in_use & ~column.missing]
        if not (values != values[:1]).any():
            continue
        some = np.sort(values[:: len(values) // MOST_SORTED + 1])  # a value that most rows have is their median
        if np.mean(values == some[len(some) // 2]) <= MOSTLY:
            yield j
        elif len(passed) < MOST_PASSED:
            passed.append(j)
        else:
            break
    yield from passed
