"""What missing values cost: whether to fill them unasked, and the messages that name the columns at fault."""

from collections.abc import Sequence

import numpy as np

from statpr_core.base.arrays import Ints, Mask
from statpr_core.base.messages import Problem, listed
from statpr_core.state.project import Loaded
from statpr_core.state.table import Table


def is_dropping_costly(data: Loaded, *, features_given: bool) -> bool:
    """Whether leaving out the incomplete rows would lose over half of the labelled rows, or a whole class.

    A column that was asked for is no reason to fill if it is mostly empty, or empty throughout a class: its mean would
    stand in for values of which nothing is known.
    """
    table, label = data.table, data.roles.label
    if not (gappy := table.incomplete and table.incomplete.intersection(data.roles.features)):
        return False
    classes: Ints = np.zeros(len(table), int) if label is None else table[label].as_text.values
    labelled = classes >= 0
    classes = classes[labelled]

    def class_count(rows: Mask) -> int:
        return int(np.count_nonzero(np.bincount(classes[rows])))

    complete = np.ones(len(classes), bool)
    every_class = class_count(complete)
    for name in gappy:
        known = ~table[name].missing[labelled]
        if 2 * known.sum() >= len(known) and not (features_given and class_count(known) < every_class):
            complete &= known
    return bool(2 * complete.sum() < len(complete) or class_count(complete) < every_class)


def columns_at_fault(table: Table, names: Sequence[str | None], rows: Mask) -> str:
    """Those with gaps in these rows, the worst first, each with its number of gaps."""
    gappy = [name for name in names if name is not None and name in table.incomplete]
    counts = {name: int(np.count_nonzero(table[name].missing & rows)) for name in gappy}
    worst = sorted((name for name in gappy if counts[name]), key=lambda name: -counts[name])
    return listed([f"{name} ({counts[name]:,})" for name in worst], 5)


def too_few_complete(classes_left: Sequence[str], columns: str) -> Problem:
    if not classes_left:
        return Problem(
            "no-rows",
            "No row is complete. Values are missing in: {columns}. Leave such columns out, or fill missing values.",
            columns=columns,
        )
    return Problem(
        "one-complete-class",
        "Only the class “{name}” has complete rows. Values are missing in: {columns}. Leave such columns out, or fill "
        "missing values.",
        name=classes_left[0],
        columns=columns,
    )
