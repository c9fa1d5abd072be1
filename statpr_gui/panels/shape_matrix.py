"""A class's mean and covariance as one table, which can be typed into."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import distribution_edits, shape_edits
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.maths.distributions import DistributionFamily
from statpr_core.maths.metrics import ratio
from statpr_core.state.project import ClassSpec, Project
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.panels.base import Panel
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

MOST_FEATURES = 1000  # and beyond this only the mean is shown


@dataclass(frozen=True, eq=False)
class ClassMoments:
    """The mean and covariance of one class, or of one of its components."""

    spec: ClassSpec
    features: tuple[str, ...]
    mean: Floats
    covariance: Floats | None
    component: int = 0


class ShapeMatrix(ResultTableView):
    """The editable table of a class's mean and covariance."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(digits=5, label_width=12, numbers_columns=True)
        self._panel, self.store = panel, panel.store
        self.shape: ClassMoments | None = None
        self._leading_tint, self.explain = theme.tint("faint", 0.1), self._explain_shape
        self.edited.connect(self._shape_edited)

    @property
    def _family(self) -> DistributionFamily:
        return self.store.project.distribution_family

    @property
    def as_correlations(self) -> bool:
        return self._panel.option("form", "covariance") == "correlation" and self._family.has_free_covariance

    @property
    def _leading_rows(self) -> int:
        return 1 + (self.as_correlations or bool(self._family.parameter_title))

    def show_shape(self, shape: ClassMoments | None) -> None:
        self.shape = shape
        if shape is None:
            self.show_table(EMPTY)
            return
        tint, leading = self._leading_tint, self._leading_rows
        self.tint = lambda row, _: tint if row < leading else None
        is_free = leading == 1 and self._family.has_free_covariance and not self.store.project.data.encoding.categories
        self.editable = (lambda row, column: True) if is_free else self._is_editable
        rows, cells = [tr("Mean")], [shape.mean.tolist()]
        if self._family.parameter_title:
            rows.append(tr(self._family.parameter_title))
            cells.append(self._family.parameters(shape.mean))
        if shape.covariance is not None:
            matrix = shape.covariance
            if self.as_correlations:
                deviations = np.sqrt(matrix.diagonal())
                rows, cells = [*rows, tr("Deviation")], [*cells, deviations]
                matrix = ratio(matrix, np.outer(deviations, deviations)).round(12)
            rows, cells = [*rows, *shape.features], [*cells, *matrix]
        digits = ".4g" if len(shape.features) < 4 else ".3g"
        self.show_table(ResultTable(shape.spec.name, rows, shape.features, cells, number_format=digits))

    def _is_of_category(self, row: int, column: int) -> bool:
        is_indicator, other = self.store.project.data.encoding.is_indicator, row - self._leading_rows
        return any(0 <= j < len(is_indicator) and is_indicator[j] for j in (column, other))

    def _is_editable(self, row: int, column: int) -> bool:
        if self._is_of_category(row, column):
            return False
        if not self._family.has_free_covariance:
            return row < self._leading_rows
        return not (self.as_correlations and row - 2 == column)

    def _explain_shape(self, row: int, column: int) -> str:
        if self._is_of_category(row, column):
            share = tr("The share of the class's rows that have this level.") + "\n" if row == 0 else ""
            return share + worded(shape_edits.categories_stay())
        if row == 0:
            return tr("The mean μ. Type a value, or drag the class's centre.")
        if not self._family.has_free_covariance:
            if row > 1:
                return tr("The covariance of counts follows from their mean.")
            return tr(self._family.parameter_help)
        if self.as_correlations:
            return "σᵢ = √Σᵢᵢ" if row == 1 else "ρᵢⱼ = Σᵢⱼ / (σᵢ σⱼ)"
        if self._family.is_known:
            return tr("The true covariance Σ, from which the class's rows are drawn.")
        return f"Σᵢⱼ = Σ (xᵢ − μᵢ)(xⱼ − μⱼ) / {'(n − 1)' if self.store.project.model.ddof else 'n'}"

    def _shape_edited(self, row: int, column: int, text: str) -> None:
        def edit(project: Project) -> Project:
            dataset, value = Dataset(project), typed_number(text)
            if key not in dataset.rows.keys or features != dataset.rows.features:
                return project  # typed into a matrix that had yet to catch up
            k = dataset.rows.keys.index(key)
            if (k, component) not in dataset.components:
                return project
            if row == 0:
                mean = np.where(np.arange(len(features)) == column, value, dataset.component_mean(k, component))
                return shape_edits.with_mean(dataset, k, mean, component)
            if project.distribution_family.parameter_title:
                return distribution_edits.with_class_parameter(dataset, k, column, value)
            covariance = dataset.component_covariance(k, component)
            if as_correlations and row == 1:
                return shape_edits.with_covariance(dataset, k, _with_deviation(covariance, column, value), component)
            if as_correlations:
                value *= np.sqrt(covariance[other, other] * covariance[column, column])
            covariance[other, column] = covariance[column, other] = value
            return shape_edits.with_covariance(dataset, k, covariance, component)

        if self.shape:
            key, features, component = self.shape.spec.key, self.shape.features, self.shape.component
            as_correlations, other = self.as_correlations, row - self._leading_rows
            self._panel.edit(tr("Move class") if row == 0 else tr("Reshape class"), edit, needs_rows=True)


def shape_of(results: Results, key: str, component: int = 0) -> ClassMoments | None:
    """The mean and covariance of the class with this key, or of a component if it has several."""
    dataset = results.dataset
    if key not in dataset.rows.keys:
        return None
    k, features = dataset.rows.keys.index(key), dataset.rows.features
    component = min(component, len(dataset.classes[k].poses) - 1)
    return ClassMoments(
        dataset.classes[k],
        features,
        dataset.component_mean(k, component),
        dataset.once(("shown", k, component), partial(_covariance, dataset, k, component)),
        component,
    )


def _covariance(dataset: Dataset, k: int, component: int) -> Floats | None:
    if len(dataset.rows.features) > MOST_FEATURES:
        return None
    covariance = dataset.component_covariance(k, component)
    # Levels that are exactly independent have a covariance of 0, and not of the rounding error.
    sizes = np.sqrt(covariance.diagonal())
    return np.where(np.abs(covariance) < 1e-14 * np.outer(sizes, sizes), 0, covariance)


def _with_deviation(covariance: Floats, column: int, deviation: float) -> Floats:
    """The covariance with one feature's deviation changed, and the correlations as they were."""
    if not deviation > 0:
        raise Problem("bad-deviation", "A deviation must be above zero.")
    scale = np.ones(len(covariance))
    scale[column] = deviation / (np.sqrt(covariance[column, column]) or deviation)
    return covariance * scale * scale[:, None]
