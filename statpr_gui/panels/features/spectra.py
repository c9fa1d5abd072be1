"""The prepared rows as curves by class, over VIP, a component's loadings or F along the same axis."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from statpr_core.analysis.features import spectra
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import listed, phrase
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.results import Results
from statpr_core.models.steps.reduce import REDUCTION
from statpr_gui.base.translate import tr
from statpr_gui.panels.base import Panel
from statpr_gui.panels.features.page import StepPage
from statpr_gui.panels.paged import shared
from statpr_gui.plot.layers import Area, Curve, Entry, Layer, Segments
from statpr_gui.plot.legend import Legend
from statpr_gui.plot.sketch import GuideLine, Sketch
from statpr_gui.plot.spectrum_layers import row_curves, thinned
from statpr_gui.widgets.controls import Choice, column, push_button, row
from statpr_gui.widgets.labels import FAINT, Label, Readout
from statpr_gui.widgets.sorted_table import SortedTableView

SCALES = {"values": phrase("Values"), "centred": phrase("Less the mean"), "standardized": phrase("Standardized")}
MOST_BANDS = 12  # that are shaded; more are noise, and would cover the plot
MOST_STEMS = 30  # fewer columns are no spectrum, and a line between them would mean nothing


@dataclass(frozen=True, eq=False)
class _Drawing:
    """All that the page shows."""

    found: spectra.Spectra
    scale: str
    span: tuple[float, float]
    rows: list[Layer]
    row_range: Floats
    means: ColumnTable
    measures: dict[str, str]  # the keys and titles of what the lower plot can show
    measure: str
    weights: list[Layer]
    weight_range: Floats
    loadings: ColumnTable | None
    table: ColumnTable  # of the measure on show
    finding: str
    caption: str


class SpectraPage(StepPage):
    """The page of the rows as curves, above each column's VIP, loading or F."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, REDUCTION)
        scales = {key: tr(title) for key, title in SCALES.items()}
        self.scale = Choice(self.setter("scale"), scales, tr("How the rows are drawn. It does not change the model."))
        self.measure = Choice(self.setter("measure"), help=tr("What the lower plot shows"))
        self.measure.setMinimumContentsLength(14)
        self.button, self.finding = push_button(tr("Use PLS"), lambda: self.use("pls")), Readout()
        self.rows = Sketch(tr("The training rows after any preparation. A thick line is a class's mean."))
        self.weights = Sketch(tr("How much each column counts, along the same axis."))
        self.table = SortedTableView(digits=7, label_width=15)
        self._on_show: _Drawing | None = None
        self.cursor_text = Readout(FAINT)
        for plot in (self.rows, self.weights):
            plot.hovered.connect(partial(self._name_column, plot))
        self._figures = QWidget()
        self._figures.setLayout(shared((plots := column(self.rows, self.weights, gap=0), 3), (self.table, 1)))
        for index, share in enumerate((3, 2)):
            plots.setStretch(index, share)
        buttons = row(
            Label(tr("Upper plot"), FAINT),
            self.scale,
            Label(tr("Lower plot"), FAINT),
            self.measure,
            self.button,
            self.cursor_text,
        )
        self.setLayout(layout := column(buttons, self.finding, self._figures, self.caption))
        layout.setStretch(2, 1)

    def refresh(self) -> None:
        scale, measure = self.panel.option("scale", ""), self.panel.option("measure", "")
        help = tr("Reduce the features by partial least squares, which gives VIP and loadings.")
        self.offer(self.button, help, "pls", self.in_use[1] if self.in_use[0] == "pls" else None)
        costs = self.panel.costs
        cost = 0.06 + costs.copying + costs.fit * REDUCTION.is_on(self.store.project.model)  # painting is most of it
        self.ask(partial(_drawing, scale=scale, measure=measure), self._show, cost=cost, key=(scale, measure))

    def _show(self, drawing: _Drawing) -> None:
        self.measure.show_value(drawing.measure, drawing.measures)
        self.scale.show_value(drawing.scale)
        self._on_show = drawing
        every = drawing.table if drawing.loadings is None or drawing.measure == "f" else drawing.loadings
        plots = (
            (self.rows, tr(SCALES[drawing.scale]), drawing.rows, drawing.row_range, drawing.means),
            (self.weights, drawing.measures[drawing.measure], drawing.weights, drawing.weight_range, every),
        )
        for plot, title, layers, (low, high), table in plots:
            spare = 0 if high > low else abs(high) or 1
            plot.set_titles(_axis_title(drawing.found.axis), title)
            plot.set_whole_ticks(drawing.found.axis.unit is None, up=False)
            plot.draw(layers, ((drawing.span[0], low - spare), (drawing.span[1], high + spare)))
            plot.result_table = table.result_table
        self.rows.align_with(self.weights)
        self.table.show_columns(drawing.table)
        self.finding.say(drawing.finding)
        self.caption.say(drawing.caption)

    def _name_column(self, plot: Sketch, pixel: Floats | None) -> None:
        """Say which column is under the mouse."""
        name = ""
        if pixel is not None and self._on_show:
            found = self._on_show.found
            name = found.sample.features[np.abs(found.axis.places - plot.lens.places(pixel)[0]).argmin()]
        self.cursor_text.say(name)

    def clear(self, channel: str) -> None:
        super().clear(channel)
        self._on_show = None
        self.measure.show_value(None, {})
        self.scale.show_value(next(iter(SCALES)))
        self.caption.say("")


def _drawing(results: Results, scale: str, measure: str) -> _Drawing:
    found, components = spectra.spectra(results), spectra.loadings(results)
    sample, places, classes = found.sample, found.axis.places, results.dataset.classes
    if scale not in SCALES:  # columns that are not numbered may be in any units
        scale = "standardized" if found.axis.unit is None else "values"
    units = np.sqrt(sample.total_squares / max(sample.n_rows - 1, 1)) if scale == "standardized" else np.ones(1)
    centre = np.zeros(1) if scale == "values" else sample.mean
    rows, row_range, count = row_curves(sample, classes, places, centre, np.where(units > 0, units, 1))
    half = float(np.abs(np.diff(places)).min(initial=np.ptp(places) or 1)) / 2
    bands = found.bands(components) if components else []
    shades = [_shade(places[list(band)], half) for band in bands] if len(bands) <= MOST_BANDS else []
    measures, loadings = _measures(found, components), spectra.loadings_table(components, tr) if components else None
    measure = measure if measure in measures else next(iter(measures))
    title, columns, values = measures[measure]
    series = Series(title, values, number_format=".4g", is_best_high=True)
    table = ColumnTable(title, texts(sample.features)[columns], [series], tr("Feature"))
    weights, weight_range = _weights(places, places[columns], values, spectra.IMPORTANT if measure == "vip" else 0)
    shown = tr("Curves: {count:,} of {total:,} training rows, and each class's mean.")
    return _Drawing(
        found,
        scale,
        (places.min() - half, places.max() + half),
        [*shades, *rows, Legend([Entry(spec.name, spec.colour) for spec in classes])],
        row_range,
        spectra.means_table(found, tr),
        {key: title for key, (title, _, _) in measures.items()},
        measure,
        [*shades, *weights],
        weight_range,
        loadings,
        table.taken(np.argsort(-np.abs(values), kind="stable")),
        _finding(found, bands, components is not None),
        f"{shown.format(count=count, total=sample.n_rows)} {loadings.caption if loadings else ''}".strip(),
    )


def _measures(found: spectra.Spectra, components: spectra.Loadings | None) -> dict[str, tuple[str, Ints, Floats]]:
    """For each choice of the lower plot: its title, the columns that have a value, and the values."""
    measures: dict[str, tuple[str, Ints, Floats]] = {}
    if components:
        step, own = components.step, found.columns_of(components.features)
        if step.vip is not None:
            measures["vip"] = "VIP", own, step.vip
        for a, name in enumerate(step.features[: spectra.LISTED_COMPONENTS]):
            measures[f"loading{a + 1}"] = tr("Loadings of {name}").format(name=name), own, step.loadings[a]
    return measures | {"f": ("F", np.arange(len(found.f)), found.f)}


def _weights(places: Floats, own: Floats, values: Floats, bar: float) -> tuple[list[Layer], Floats]:
    """A curve, or a stem at each column where they are few or some have no value."""
    own, values = own[np.isfinite(values)], values[np.isfinite(values)]
    points = thinned(np.sort(own), values[np.argsort(own)])
    layer: Layer = Curve(points, "accent", 1.5 if len(points) == len(own) else 1.0)
    if len(own) <= MOST_STEMS or len(own) < len(places) / 2:
        layer = Segments(np.stack([points * (1, 0), points], axis=1), "accent", 2.5)
    guide = GuideLine((places[0], bar), (1, 0), dashed=bool(bar))
    return [guide, layer], np.array([values.min(initial=0), values.max(initial=bar)])


def _shade(ends: Floats, half: float) -> Layer:
    low, high = ends.min() - half, ends.max() + half
    return Area(np.array([[low, -1e30], [low, 1e30], [high, 1e30], [high, -1e30]]), "accent", 0.08)


def _axis_title(axis: spectra.Abscissa) -> str:
    if axis.unit is None:
        return tr("Column, in order")
    return tr("Number in the column's name") + (f" ({axis.unit})" if axis.unit else "")


def _finding(found: spectra.Spectra, bands: list[tuple[int, int]], is_reduced: bool) -> str:
    if not bands:
        return tr("VIP needs PLS.") if is_reduced else tr("VIP and loadings need components: press Use PLS.")
    names = found.sample.features
    runs = [names[first] if first == last else f"{names[first]} – {names[last]}" for first, last in bands]
    return tr("VIP above 1, highest first: {bands}").format(bands=listed(runs, 6).worded(tr))
