"""Images made again from their first m components."""

import numpy as np

from statpr_core.analysis.images.galleries import Gallery, Tile, row_tile
from statpr_core.analysis.images.layout import ImageLayout
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Note, Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.results import Results
from statpr_core.maths.subspaces import kept_shares, leading_axes

MOST_COMPONENTS = 200
MOST_ROWS = 10


class Reconstruction:
    """The principal axes of all the training rows, and each class's subspace. Any m then costs next to nothing."""

    def __init__(self, results: Results, layout: ImageLayout) -> None:
        self.results, self.layout, sample = results, layout, results.sample
        self.principal = leading_axes(sample.values - sample.mean, MOST_COMPONENTS)
        self.most, self.subspaces = len(self.principal.values), []
        for k in range(len(sample.classes)):
            checkpoint(k / len(sample.classes))
            self.subspaces.append(leading_axes(sample.rows_of(k), MOST_COMPONENTS).vectors)
        rows = results.dataset.rows
        self._firsts = [own.start + int(rows.positions[own].argmin()) for own in rows.slices]

    def share(self, count: int) -> float:
        """The share of the variance in the first `count` components."""
        return float(self.principal.values[:count].sum() / (self.results.sample.total_squares.sum() or 1))

    def gallery(self, count: int, selection: Ints, tr: Translate = str) -> Gallery:
        """The selected rows, and then the first of each class. The first of all is also projected into each class."""
        results, sample, count = self.results, self.results.sample, min(count, self.most)
        selected = np.flatnonzero(np.isin(results.dataset.rows.positions, selection[:MOST_ROWS])).tolist()
        indices = list(dict.fromkeys([*selected[:MOST_ROWS], *self._firsts]))[:MOST_ROWS]
        rows = [row_tile(results, i, tr, sample.classes[results.dataset.rows.labels[i]]) for i in indices]
        title = tr(phrase("From m = {count}")).format(count=count)
        again = [
            Tile(
                sample.mean + _projected(row.values - sample.mean, self.principal.vectors[:count]),
                f"{row.name}: {title}",
            )
            for row in rows
        ]
        strips = [
            (tr(phrase("The rows themselves")), rows),
            (title, again),
            (tr(phrase("The first row in each class's subspace")), self._in_classes(rows[0].values, count, tr)),
        ]
        note = Note(
            "reconstruction",
            "The mean and the first principal components (m = {count}) keep {share:.1%} of the variance. "
            "Under each projection into a class's subspace is the share of the squared length that it keeps. "
            "Select a row anywhere to put it first.",
            count=count,
            share=self.share(count),
        )
        return Gallery.of(results, self.layout, strips, note, tr)

    def _in_classes(self, row: Floats, count: int, tr: Translate) -> list[Tile]:
        """A row projected into each class's subspace. Those that keep the most are marked."""
        projections = np.array([_projected(row, axes[:count]) for axes in self.subspaces])
        shares = kept_shares(np.square(projections).sum(axis=1), row @ row).tolist()
        title = tr(phrase("In the subspace of “{name}”: {share:.2%}"))
        return [
            Tile(
                values, title.format(name=name, share=share), f"{name}: {share:.0%}", is_marked=share == max(shares) > 0
            )
            for name, values, share in zip(self.results.sample.classes, projections, shares, strict=True)
        ]


def _projected(row: Floats, axes: Floats) -> Floats:
    return axes @ row @ axes
