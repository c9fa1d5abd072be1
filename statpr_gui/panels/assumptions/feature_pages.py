"""The pages that show one feature in each class: box plots, and normal Q-Q plots."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtWidgets import QSizePolicy

from statpr_core.analysis.model_inputs import model_inputs
from statpr_core.base.messages import captioned
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.state.project import ClassSpec
from statpr_core.working.assumptions.feature_shape import FeatureShape
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.subject import input_notes
from statpr_gui.base.translate import tr
from statpr_gui.panels.assumptions.finding_view import FindingView
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.plot.distribution_charts import BoxChart, QuantileChart
from statpr_gui.plot.sketch import Sketch
from statpr_gui.widgets.controls import Choice, column, row
from statpr_gui.widgets.labels import FAINT, Label
from statpr_gui.widgets.table_view import ResultTableView


@dataclass(frozen=True, eq=False)
class _FeatureShown:
    """All that a page shows of one feature."""

    features: tuple[str, ...]
    classes: tuple[ClassSpec, ...]
    shape: FeatureShape
    table: ResultTable
    finding: Finding
    remark: str


class _FeaturePage(Page):
    """A chart of the feature that the panel's option "feature" names, above its table and its finding."""

    def __init__(self, panel: Panel, chart: Sketch) -> None:
        super().__init__(panel)
        self.chart, self.table, self.finding = chart, ResultTableView(label_width=20), FindingView()
        self.feature = Choice(self.setter("feature"), help=tr("The feature on show"))
        self.feature.setMinimumContentsLength(16)
        self._features: dict[str, str] = {}
        self.controls.setLayout(row(Label(tr("Feature"), FAINT), self.feature))
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # or a low dock would scroll
        self.extras = [self.table]
        layout = column(self.finding, chart, self.table)
        layout.setStretchFactor(chart, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        name, costs = self.panel.option("feature", ""), self.panel.costs
        cost = 1e-3 + 3e-7 * costs.size.n_rows + 2e-9 * costs.size.cells + costs.scoring(costs.size.n_rows)
        self.ask(partial(_shown, name), self._show, cost=cost, key=name)

    def _show(self, shown: _FeatureShown) -> None:
        if tuple(self._features) != shown.features:
            self._features = {name: name for name in shown.features}
        self.feature.show_value(shown.shape.name, self._features)
        self.table.show_table(shown.table)
        if not self.store.in_gesture:
            self.finding.show_finding(shown.finding, shown.remark)
        self.chart.result_table = shown.table
        self.draw(shown.shape, shown.classes)

    def draw(self, shape: FeatureShape, classes: tuple[ClassSpec, ...]) -> None:
        raise NotImplementedError

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self.finding.show_finding(None)


def _shown(name: str, results: Results) -> _FeatureShown:
    sample = model_inputs(results.procedure, results.sample)
    varying = (j for j, values in enumerate(sample.values.T) if np.ptp(values) > 0)
    shape = FeatureShape(sample, sample.features.index(name) if name in sample.features else next(varying, 0))
    remark = captioned(input_notes(results, tr), tr)
    return _FeatureShown(sample.features, results.dataset.classes, shape, shape.table(tr), shape.finding, remark)


class BoxPlotPage(_FeaturePage):
    """Box plots of a feature that the classifier sees."""

    chart: BoxChart

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, BoxChart())

    def draw(self, shape: FeatureShape, classes: tuple[ClassSpec, ...]) -> None:
        self.chart.show_shape(shape, classes, steady=self.store.in_gesture)


class QuantilePage(_FeaturePage):
    """Normal Q-Q plots of a feature that the classifier sees."""

    chart: QuantileChart

    def __init__(self, panel: Panel) -> None:
        help = tr("A Gaussian class follows its line, which has the class's mean and standard deviation.")
        super().__init__(panel, QuantileChart(help))

    def draw(self, shape: FeatureShape, classes: tuple[ClassSpec, ...]) -> None:
        points = {k: shape.normal_quantiles(k) for k in shape.boxes}
        lines = {}
        for k, places in points.items():
            (mean, deviation, _), ends = np.nan_to_num(shape.moments[k]), places[[0, -1], 0]
            lines[k] = np.column_stack([ends, mean + deviation * ends])
        self.chart.set_titles(tr("Standard normal quantile"), shape.name)
        self.chart.show_classes(points, lines, classes, steady=self.store.in_gesture)
