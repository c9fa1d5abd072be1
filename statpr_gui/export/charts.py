"""Charts that are drawn from the results alone, with no dock: ROC curves, calibration and the χ² plot."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from statpr_core.analysis.calibration import calibration
from statpr_core.analysis.comparison import Compared
from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.analysis.roc import Roc, class_rocs, curve_class, operating_point, roc
from statpr_core.analysis.typicality import SPARE_ROWS
from statpr_core.base.messages import Problem, paragraph_of
from statpr_core.evaluation.held_out_rows import HeldOutRows
from statpr_core.evaluation.performance import positive_class
from statpr_core.evaluation.results import Results
from statpr_core.maths.intervals import IntervalEstimate
from statpr_core.state.project import PALETTE
from statpr_core.working.assumptions.checks import Assumptions
from statpr_gui.base.translate import tr, worded
from statpr_gui.export.graphs import Graph, showing
from statpr_gui.export.options import FigureOptions
from statpr_gui.export.styling import Styling
from statpr_gui.plot.calibration_chart import calibration_layers, calibration_titles
from statpr_gui.plot.figure_layers import TextEntry
from statpr_gui.plot.layers import Curve, Entry, Layer
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.roc_chart import UNIT_SQUARE

_CHANCE = Curve(np.array(UNIT_SQUARE, float), "faint", 0.8, dashed=True)


def _square(titles: tuple[str, str], layers: list[Layer], entries: list[Entry], caption: str) -> Graph:
    lens = showing(UNIT_SQUARE, margin=1.04)
    return Graph(titles, lens, lambda _: [_CHANCE, *layers], entries, caption=caption, aspect=1, keeps_aspect=True)


def _rows_text(results: Results) -> str:
    count = int(HeldOutRows(results).sizes.sum())
    return tr("{rows}, n = {count:,}.").format(rows=worded(results.validation_title), count=count)


def _roc_graph(curves: list[tuple[str, str, Roc, IntervalEstimate]], lead: str, results: Results) -> Graph:
    """Each curve has a name, a colour and its area. The legend is a table of the areas."""
    layers: list[Layer] = []
    entries: list[Entry] = [TextEntry(f"\t{tr('AUC (95% CI)')}")]
    for name, colour, curve, auc in (each for each in curves if not np.isnan(each[2].auc)):
        is_dashed = any(entry.colour == colour for entry in entries[1:])
        layers.append(Curve(np.column_stack([curve.false_positive_rate, curve.recall]), colour, 1.5, dashed=is_dashed))
        interval = "" if np.isnan(auc.interval).any() else f" ({auc.least:.3f}–{auc.most:.3f})"
        entries.append(Entry(f"{name}\t{auc.value:.3f}{interval}", colour, style="dashed" if is_dashed else "solid"))
    if not layers:
        raise Problem("no-curve", "A ROC curve needs held-out rows of the positive class and of another.")
    method = tr("The interval of the AUC is DeLong's.")
    if any(auc.value == 1 for *_, auc in curves):
        method = tr("The interval of the AUC is DeLong's, or Wilson's for an AUC of 1.")
    caption = paragraph_of([lead, _rows_text(results), method])
    return replace(_square((tr("1 − specificity"), tr("Sensitivity")), layers, entries, caption), has_free_corner=True)


def roc_graph(results: Results, options: FigureOptions) -> Graph:
    """The positive class's ROC curve with its operating point, or without one each class's against the rest."""
    classes, k, rates = results.dataset.classes, positive_class(results), RateIntervals(results)
    if k is None:
        found = zip(classes, class_rocs(rates.rows.scores, rates.rows.labels), strict=True)
        curves = [(spec.name, spec.colour, curve, rates.auc(curve.positive)) for spec, curve in found]
        graph = _roc_graph(curves, tr("ROC curves of each class against the rest."), results)
        return Styling(results, options).graph(graph)
    auc, lead = rates.auc(k), tr("ROC curve for the class {name}.").format(name=classes[k].name)
    graph = _roc_graph([("", "ink", roc(results, k), auc)], lead, results)
    entries = [TextEntry(f"\tAUC {auc.value:.3f}")]
    if not np.isnan(auc.interval).any():
        entries.append(TextEntry("\t" + tr("95% CI {least:.3f}–{most:.3f}").format(least=auc.least, most=auc.most)))
    false_rate, sensitivity, _ = operating_point(results, k)
    # Rates among the rows that are not rejected belong to another curve.
    if results.held_out.rejected_total:
        return replace(graph, entries=entries)
    point = Markers(np.array([[false_rate, sensitivity]]), [(0, "ink", "knob", 7.0)])
    text = tr("At the circle, sensitivity is {sensitivity:.3f} and specificity {specificity:.3f}.")
    return replace(
        graph,
        layers=lambda lens: [*graph.layers(lens), point],
        entries=[Entry(tr("Threshold in use"), "ink", 0, "knob"), *entries],
        caption=paragraph_of([graph.caption, text.format(sensitivity=sensitivity, specificity=1 - false_rate)]),
    )


def compared_roc_graph(compared: Sequence[tuple[str, Compared]], results: Results, options: FigureOptions) -> Graph:
    """Several procedures' ROC curves, on the rows by which they were compared."""
    k, judged = curve_class(results), compared[0][1].judged.results
    curves = [
        (title, PALETTE[index % len(PALETTE)], each.curve, RateIntervals(each.judged.results).auc(k))
        for index, (title, each) in enumerate(compared)
        if each.curve
    ]
    graph = _roc_graph(curves, tr("ROC curve for the class {name}.").format(name=results.dataset.names[k]), judged)
    return Styling(results, options, of_classes=False).graph(graph)


def calibration_graph(results: Results, options: FigureOptions) -> Graph:
    """How often a held-out posterior comes true."""
    positive = positive_class(results)
    found = calibration(HeldOutRows(results), positive)
    lead = tr("Calibration of the posteriors, with 95% intervals. The Brier score is {score:.3f}.")
    caption = paragraph_of([lead.format(score=found.brier), _rows_text(results)])
    titles = calibration_titles(None if positive is None else results.dataset.names[positive])
    return _square(titles, calibration_layers(found, "ink"), [], caption)


def chi_squared_graph(results: Results, options: FigureOptions) -> Graph:
    """Each class's squared Mahalanobis distances against the quantiles of χ²."""
    outliers, classes = Assumptions(results).outliers, results.dataset.classes
    if not (plot := outliers.chi_squared_plot(tr)) or not plot.points:
        raise Problem(
            "no-chi-squared",
            "A χ² plot needs measurements whose pooled covariance is not singular, and at least {count:,} rows: "
            "one for each class and each feature, and {spare} more.",
            count=len(classes) + max(outliers.sample.n_features, 1) + SPARE_ROWS,
            spare=SPARE_ROWS,
        )
    layers: list[Layer] = [Curve(line, classes[k].colour, 1.0) for k, line in plot.curves.items()]
    layers += [Markers(at, [(classes[k].marker, classes[k].colour, "solid", 4.5)]) for k, at in plot.points.items()]
    entries = [Entry(classes[k].name, classes[k].colour, classes[k].marker) for k in plot.points]
    every = np.vstack([*plot.points.values(), *plot.curves.values()])
    titles = plot.table.columns[1], tr("Squared Mahalanobis distance")
    caption = tr("Each row's squared distance from its class, in order. A Gaussian class follows its line.")
    lens = showing(((0, 0), every.max(axis=0)), margin=1.06)
    return Styling(results, options).graph(Graph(titles, lens, lambda _: layers, entries, caption=caption))
