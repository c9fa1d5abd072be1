"""The points of the ROC and precision-recall curves, to be written out."""

from dataclasses import replace

import numpy as np

from statpr_core.analysis.roc import roc
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.export.listings import Listing, table_listing


def roc_listing(results: Results, positive: int, tr: Translate = str) -> Listing:
    """Every point, with a threshold that gives it. A model that gives no posteriors has no thresholds."""
    curve = roc(results, positive, None)
    thresholds = np.where(results.family.has_posteriors, 1 / (1 + np.exp(-curve.thresholds)), np.nan)
    columns = {
        "threshold": thresholds,
        "sensitivity": curve.recall,
        "specificity": 1 - curve.false_positive_rate,
        "false_positive_rate": curve.false_positive_rate,
        "precision": curve.precision,
    }
    name = tr(phrase("Positive class: {name}")).format(name=results.dataset.names[positive])
    numbers = [str(number + 1) for number in range(len(thresholds))]
    table = ResultTable(tr(phrase("ROC curve")), numbers, list(columns), np.transpose([*columns.values()]).tolist())
    caption = f"{name} · {results.validation_title.worded(tr)}"
    return table_listing(replace(table, corner="point", caption=caption), edited=results.project.is_edited)
