"""Matrices as figures: the confusion matrix, and correlations."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from statpr_core.base.messages import paragraph_of
from statpr_core.evaluation.performance import held_out_performance, training_performance
from statpr_core.evaluation.result_table import ResultTable, confusion_table
from statpr_core.evaluation.results import Results
from statpr_gui.base.theme import mixed
from statpr_gui.base.translate import tr
from statpr_gui.export.graphs import PAPER, Graph, showing
from statpr_gui.export.options import FigureOptions
from statpr_gui.plot.figure_layers import Cells, Swatch
from statpr_gui.plot.ticks import Ticks

BLUE, RED, BLACK = "#0b4f94", "#b3361f", "#222222"


def _matrix(table: ResultTable, cells: Cells, titles: tuple[str, str], caption: str) -> Graph:
    rows, columns = len(table.rows), len(table.columns)
    return Graph(
        titles,
        showing(((-0.5, 0.5 - rows), (columns - 0.5, 0.5))),
        lambda _: [cells],
        ticks=Ticks(named=list(enumerate(table.columns)), named_up=[(-i, name) for i, name in enumerate(table.rows)]),
        caption=caption,
        aspect=columns / rows,
        keeps_aspect=True,
    )


def confusion_graph(results: Results, options: FigureOptions, *, training: bool = False) -> Graph:
    """The held-out counts, or the training ones, each shaded by its share of its actual class."""
    performance = training_performance(results) if training else held_out_performance(results)
    table = confusion_table(performance.title, performance.counted, results.dataset.names, tr)
    counts, ink = np.array(table.cells), BLACK if options.greyscale else BLUE
    shares: Sequence[list[float]] = (counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)).tolist()
    cells = Cells(
        [[mixed(ink, PAPER.paper, share).name() for share in row] for row in shares],
        [[f"{count:,}" for count in row] for row in counts.tolist()],
        [[f"{share:.1%}" if share else "" for share in row] for row in shares],
    )
    rows = tr("{rows}, n = {count:,}.").format(rows=table.title, count=int(counts.sum()))
    caption = paragraph_of([tr("Confusion matrix. Shades and percentages are shares of the actual class."), rows])
    return _matrix(table, cells, (tr("Predicted class"), tr("Actual class")), caption)


def correlation_graph(table: ResultTable, results: Results, options: FigureOptions) -> Graph:
    """A table of correlations. In greys, the shade runs from white at −1 to black at 1."""

    def shade(value: float) -> str:
        if options.greyscale:
            return mixed(BLACK, PAPER.paper, (value + 1) / 2).name()
        return mixed(RED if value < 0 else BLUE, PAPER.paper, abs(value)).name()

    values = np.asarray(table.cells, float).clip(-1, 1).tolist()
    cells = Cells(
        [[PAPER.chrome if np.isnan(value) else shade(value) for value in row] for row in values],
        [["" if np.isnan(value) else f"{value:z.2f}".replace("-", "−") for value in row] for row in values],
    )
    key = [Swatch(f"{value:g}".replace("-", "−"), shade(value), 1) for value in (1, 0.5, 0, -0.5, -1)]
    return replace(_matrix(table, cells, ("", ""), table.caption), entries=key)
