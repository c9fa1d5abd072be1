"""Which features are worth a box plot: the skewness and the spread of each, class by class."""

import numpy as np

from statpr_core.base.arrays import chunks
from statpr_core.base.messages import Translate, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.maths.metrics import ratio
from statpr_core.maths.sample import Sample
from statpr_core.working.assumptions.feature_shape import LEAST_ROWS, skewness

MOST_LISTED = 200


def feature_survey(sample: Sample, translate: Translate = str) -> ResultTable:
    """The most skewed features first. Only the classes with rows enough to show a shape count."""
    judged = np.flatnonzero(sample.counts >= LEAST_ROWS)
    cells, order = np.zeros((0, 2)), np.zeros(0, int)
    if len(judged) and sample.n_features:
        skews = np.empty((len(judged), sample.n_features))
        for line, rows in zip(skews, map(sample.rows_of, judged.tolist()), strict=True):
            for part in chunks(sample.n_features, len(rows), 1 << 22):
                checkpoint()
                line[part] = np.nan_to_num(skewness(rows[:, part]))
        greatest = skews[np.abs(skews).argmax(axis=0), np.arange(sample.n_features)]
        deviations = np.sqrt(sample.squares[judged] / (sample.counts[judged, None] - 1))
        order = np.argsort(-np.abs(greatest), kind="stable")[:MOST_LISTED]
        cells = np.column_stack([greatest, ratio(deviations.max(axis=0), deviations.min(axis=0))])[order]
    return ResultTable(
        translate(phrase("Features")),
        [sample.features[j] for j in order.tolist()],
        [translate(phrase("Greatest skewness in a class")), translate(phrase("Largest class SD / smallest"))],
        cells,
        caption=translate(
            phrase("A skewness beyond ±1, or a ratio over 2, is large. Click a feature for its box plots.")
        ),
        number_format=".2f",
    )
