"""Shortcuts for leave-one-out, which give a row's held-out scores without a whole fit."""

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.messages import Note
from statpr_core.base.progress import stage
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import LEAST_REST
from statpr_core.models.classifiers.tuning import inner_folds
from statpr_core.models.procedure import Procedure
from statpr_core.state.settings import Value

MOST_SEARCHES = 500  # with more folds than this, blocks of them share a search for the automatic parameters
SHARED_SEARCH = Note(
    "shared-search",
    "With over {count} rows, leave-one-out makes the automatic choice once for each fifth of them, without that fifth.",
    count=MOST_SEARCHES,
)


class Shortcuts:
    """The shortcuts that a fitted procedure allows on its sample. Nothing that scores a row has learnt from it."""

    def __init__(self, sample: Sample, procedure: Procedure, n_folds: int) -> None:
        self.sample, self.procedure = sample, procedure
        settings, family = procedure.recipe.settings, procedure.family
        self._is_rescaled = procedure.only_standardizes and sample.missing is None
        is_open = any(each.read(settings) is None for each in family.parameters)
        self._is_searched = family.keeps_rows and is_open and bool(procedure.classifier.searched)
        self.notes = (SHARED_SEARCH,) if self._is_searched and n_folds > MOST_SEARCHES else ()
        self._blocks = inner_folds(sample) if self.notes else np.zeros(sample.n_rows, int)
        self._chosen: list[dict[str, Value]] = [{}]  # for each block
        if self.notes:
            self._chosen = [self._search_without(block) for block in range(self._blocks.max() + 1)]

    def scores(self) -> tuple[Floats, Mask] | None:
        """Each row's scores without itself, and the rows that need a real fit. None if they all do."""
        sample, procedure = self.sample, self.procedure
        if not procedure.family.keeps_rows:
            return None if procedure.steps else procedure.classifier.leave_one_out(sample)
        if (procedure.steps and not self._is_rescaled) or (self._is_searched and not self.notes):
            return None
        scores, needs_fit = np.empty((len(sample.classes), sample.n_rows)), sample.counts[sample.labels] < 2
        for block, chosen in enumerate(self._chosen):
            members = np.flatnonzero(self._blocks == block)
            for part in chunks(len(members), sample.n_features, 1 << 21):
                rows, scales = members[part], None
                if self._is_rescaled:
                    scales, is_lost = self._scales_without(rows)
                    needs_fit[rows] |= is_lost
                else:  # ties are judged against the rows' spread, which one far row may make up
                    most = (1 - LEAST_REST) * sample.total_squares.sum()
                    needs_fit[rows] |= self._squares_of(rows).sum(axis=1) > most
                with stage(block, len(self._chosen)):
                    if (found := procedure.classifier.without_each(rows, chosen, scales)) is None:
                        return None
                scores[:, rows] = found[0]
                needs_fit[rows] |= found[1]
        return scores, needs_fit

    def group_scores(self) -> tuple[Floats, Mask] | None:
        """As `scores`, but without each row's whole group."""
        return None if self.procedure.steps else self.procedure.classifier.leave_groups_out(self.sample)

    def parameters(self, row: int, rest: Sample) -> dict[str, Value]:
        """The automatic parameters of the fold that leaves out a row, where they are known without a search."""
        if self.notes:
            return self._chosen[self._blocks[row]]
        sample, weights = self.sample, np.ones(self.sample.n_features)
        if sample.groups is not None or (self.procedure.steps and not self._is_rescaled):
            return {}
        if self._is_rescaled:
            np.divide(sample.total_squares, rest.total_squares, out=weights, where=rest.total_squares > 0)
        return self.procedure.classifier.chosen_without(row, rest, weights)

    def _search_without(self, block: int) -> dict[str, Value]:
        with stage(block, self._blocks.max() + 1):
            return self.procedure.refit(self.sample.subset(self._blocks != block)).classifier.searched

    def _squares_of(self, rows: Ints) -> Floats:
        """What leaving out each row takes from each feature's sum of squares."""
        sample = self.sample
        return np.square(sample.values[rows] - sample.mean) * (sample.n_rows / (sample.n_rows - 1))

    def _scales_without(self, rows: Ints) -> tuple[Floats, Mask]:
        """For each row, each feature's deviation over that without the row; and which rows need a refit."""
        squares, divisor = self.sample.total_squares, self.sample.n_rows - self.procedure.recipe.settings.ddof
        rest = 1 - self._squares_of(rows) / np.where(squares > 0, squares, np.inf)
        is_lost = rest.min(axis=1) < LEAST_REST
        rest[is_lost] = 1
        return np.sqrt(max(divisor - 1, 1) / max(divisor, 1) / rest), is_lost
