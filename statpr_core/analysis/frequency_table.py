"""A frequency table taken as the population, as a textbook takes it: its exact posteriors and its Bayes error."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints
from statpr_core.evaluation.results import Results, priors_of
from statpr_core.maths.metrics import ratio
from statpr_core.state.project import Loaded, Project


def is_frequency_table(project: Project) -> bool:
    """Whether the rows have counts. Rows that were listed one by one are only a sample, and often a sparse one."""
    return isinstance(project.data, Loaded) and project.data.roles.counts is not None


@dataclass(frozen=True, eq=False)
class FrequencyTable:
    """P_k p(x | k) for each cell x of the table, with p(x | k) the cell's share of its class's counts."""

    cells: Floats  # the distinct rows of features
    joint: Floats  # cells × K
    cell_of: Ints  # for each row of the project, by position; −1 for one that is not in use

    @staticmethod
    def of(results: Results) -> "FrequencyTable | None":
        """The project's table, with a hold-out's rows but not a test file's; None for data without counts."""
        if not is_frequency_table(results.project):
            return None
        dataset, rows = results.dataset, results.dataset.rows
        own = np.concatenate([np.arange(each.start, each.stop) for each in rows.own_slices])
        positions, firsts, counts = np.unique(rows.positions[own], return_index=True, return_counts=True)
        cells, places = np.unique(dataset.values[own[firsts]], axis=0, return_inverse=True)
        counted = np.zeros((len(cells), len(rows.keys)))
        np.add.at(counted, (places, rows.labels[own[firsts]]), counts)
        sizes, cell_of = counted.sum(axis=0), np.full(results.project.row_count, -1)
        cell_of[positions] = places
        priors = priors_of(results.project.priors, sizes, [spec.prior for spec in dataset.classes])
        return FrequencyTable(cells, counted / sizes * priors, cell_of)

    @property
    def bayes_error(self) -> float:
        """1 − Σ_x max_k P_k p(x | k)."""
        return float((self.joint.sum(axis=1) - self.joint.max(axis=1)).sum())

    def posteriors(self, cells: Ints | int) -> Floats:
        """P(k | x); NaN for the cell −1, and where only classes with a prior of 0 have rows."""
        joint = self.joint[cells] * (np.asarray(cells) >= 0)[..., None]
        return ratio(joint, joint.sum(axis=-1, keepdims=True))

    def posteriors_at(self, point: Floats) -> Floats | None:
        """The posteriors at a point; None where the table has no rows."""
        found = np.flatnonzero((self.cells == point).all(axis=1))
        return self.posteriors(int(found[0])) if len(found) else None
