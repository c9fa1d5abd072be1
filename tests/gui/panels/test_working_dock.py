from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy import stats

from statpr_core.edits import data_edits, setting_edits
from statpr_core.storage.examples import example, gaussian_project
from tests.core.datasets import analysed, bundled
from tests.gui.driver import LEFT, PLAIN, PLOTS, cells, pixels
from tests.gui.pages import page_of, result_of

pytestmark = pytest.mark.docks()

DUDA = np.array([(3, 4), (2, 6), (4, 6), (3, 8), (3, 0), (1, -2), (3, -4), (5, -2)], float), np.repeat([0, 1], 4)
CONICS = {
    "a line": ((2, 0), (1, 1)),
    "a circle": ((2, 0), (4, 4)),
    "a hyperbola": ((2, 0), (4, 0.25)),
    "parallel lines": ((2, 0), (4, 1)),
    "a parabola": ((0, 2), (4, 1)),
}


def copied(widget, title):
    next(action for action in widget.actions() if action.text() == title).trigger()
    return QApplication.clipboard().text()


def column_of(table, title):
    return [row[list(table.result_table.columns).index(title)] for row in cells(table)]


def test_duda_hart_and_storks_boundary(app_on):
    app = app_on(analysed(*DUDA, model="qda", divisor="n").project)
    page = page_of(app, "working", "Boundary equation")
    assert page.formulas[0].shown() == ["x2 = 3.514 − 1.125 x1 + 0.1875 x1²"]
    assert page.headings[0].text == "Fitted boundary: a parabola"
    assert (pixels(page.formulas[0]).sum(axis=2) < 300).sum() > 150
    assert copied(page.formulas[0], "Copy as LaTeX") == r"\text{x2} = 3.514 - 1.125\,\text{x1} + 0.1875\,\text{x1}^{2}"
    assert "x1 × x1\t" in copied(page.formulas[0], "Copy Table")


def test_the_five_conics_fitted_and_true(app):
    page, unit = page_of(app, "working", "Boundary equation"), np.sqrt(2) * np.vstack([np.eye(2), -np.eye(2)])
    for name, (mean, variances) in CONICS.items():
        rows = np.vstack([unit, unit * np.sqrt(variances) + mean])
        classes = [("a", (0, 0), np.eye(2), 20), ("b", mean, np.diag(variances), 20)]
        on_page = {"working.page": "boundary"}
        app.load(replace(analysed(rows, DUDA[1], model="qda", divisor="n").project, view=on_page))
        assert page.headings[0].text == f"Fitted boundary: {name}"
        app.load(replace(gaussian_project("pair", ("u", "v"), classes), view=on_page))
        assert page.headings[1].text == f"True boundary: {name}"


def test_the_posterior_and_threshold_in_one_dimension(app_on):
    app = app_on(
        analysed(np.array([[4.0], [16], [-6], [6]]), [0, 0, 1, 1], divisor="n", priors={0: 0.8, 1: 0.2}).project
    )
    page = page_of(app, "working", "At a point")
    app.type_cell(page.coordinates, 0, 0, "4")
    assert column_of(page.terms, "Posterior")[0] == "0.751852"
    assert page.formula.shown()[1].endswith("= 1 + 3.584 + 0.4463 = 5.03")
    assert result_of(page.formula, "P(k | x)") == 0.751852
    assert page_of(app, "working", "Boundary equation").formulas[0].shown() == ["x1 = 0.00934"]


def test_boundaries_of_counts_and_of_two_thresholds(app_on):
    app = app_on("line")
    page = page_of(app, "working", "Boundary equation")
    for line in page.formulas[1].shown()[1:3]:
        x = float(line.removeprefix("x = ").replace("−", "-"))
        assert stats.norm.logpdf(x) == pytest.approx(stats.norm.logpdf(x, 3, 1.5), abs=0.005)
    assert len(page.formulas[1].shown()) == 3
    app.load("calls")
    page = page_of(app, "working", "Boundary equation")
    constant, *weights = np.array(cells(page.coefficients), float)[:, 0]
    assert page.headings[0].text == "Fitted boundary: a line"
    assert ((app.results.dataset.values @ weights + constant > 0) == app.results.decided).all()


@pytest.mark.docks(*PLOTS, "metrics")
@pytest.mark.parametrize("plot", PLOTS)
def test_a_click_puts_the_probe_in_every_plot(app, plot):
    app.window.docks["metrics"].close()
    app.add_panels("working")
    page, panel = page_of(app, "working", "At a point"), app.panel(plot)
    before = {name: pixels(app.panel(name).view) for name in PLOTS}
    place = panel.view.lens.places(panel.view.lens.size * (0.9, 0.93))
    app.click(app.point(panel.view, place))
    probe, sample = app.store.marks.probe, app.results.sample
    assert np.abs((panel.picture.plane(probe) - place) * panel.view.lens.scale).max() <= 1
    for name in PLOTS:
        assert (pixels(app.panel(name).view) != before[name]).any(axis=2).sum() > 40
    densities = [stats.multivariate_normal(r.mean(0), np.cov(r.T)).pdf(probe) for r in map(sample.rows_of, range(3))]
    assert np.array(column_of(page.terms, "Density"), float) == pytest.approx(densities, 1e-5, 0)
    z = (probe - sample.values.mean(0)) / sample.values.std(0, ddof=1)
    assert np.array(cells(page.coordinates), float)[:, 1] == pytest.approx(z, 1e-5)
    app.key(Qt.Key.Key_Escape)
    assert app.store.marks.probe is None


@pytest.mark.docks("raw", "metrics")
def test_the_probe_snaps_to_a_row_and_keeps_up_with_the_features(app_on):
    app = app_on("iris")
    app.window.docks["metrics"].close()
    app.add_panels("working")
    page, row = page_of(app, "working", "At a point"), bundled("iris")[0][15]
    app.click(app.point(app.panel("raw").view, row[:2]) + QPoint(2, 1))
    assert app.store.marks.probe.tolist() == row.tolist()
    roles = app.project.data.roles
    app.store.apply("", lambda project: data_edits.with_roles(project, replace(roles, features=roles.features[2:])))
    app.settle()
    assert [line[0] for line in cells(page.coordinates)] == ["1.5", "0.4"]
    app.type_cell(page.coordinates, 0, 0, "nan")
    assert "must be a number" in page.panel.message.text()
    app.type_cell(page.coordinates, 0, 0, "40")
    assert page.verdict.text.startswith("This point is far from all the training data")
    assert max(map(float, column_of(page.terms, "Posterior"))) > 0.999
    for text in column_of(page.terms, "Posterior"):
        assert page.terms.columnWidth(5) >= page.terms.fontMetrics().horizontalAdvance(text) + 8
    assert not page.panel.message.text()
    app.command("undo")
    assert app.store.marks.probe is None
    app.type_cell(page.coordinates, 0, 0, "6")
    app.click(page.remove)
    assert app.store.marks.probe is None


def test_other_models_show_their_own_terms(app):
    page = page_of(app, "working", "At a point")
    app.load(setting_edits.with_parameter(setting_edits.with_model(example("coins"), name="knn"), "k", 7))
    assert sum(map(int, column_of(page.terms, "Votes"))) == 7
    app.load(setting_edits.with_model(example("coins"), name="parzen"))
    sums = np.array(column_of(page.terms, "Kernel sum"), float)
    assert np.array(column_of(page.terms, "Fitted posterior"), float) == pytest.approx(sums / sums.sum(), 1e-4)
    assert "Only the Gaussian" in page_of(app, "working", "Boundary equation").headings[0].text


def test_users_names_stay_text_in_a_formula(app_on):
    classes = [("<b>甲", (0, 0), np.eye(2), 20), ("乙", (2, 1), np.eye(2), 20)]
    app = app_on(gaussian_project("names", (r"\frac{a}_$", "重さ"), classes))
    formula = page_of(app, "working", "Boundary equation").formulas[1]
    assert formula.shown() == [r"重さ = 2.5 − 2 [\frac{a}_$]"]
    assert (pixels(formula).sum(axis=2) < 300).any()
    assert copied(formula, "Copy as LaTeX") == r"\text{重さ} = 2.5 - 2\,\text{\textbackslash{}frac\{a\}\_\$}"


def test_the_slider_centres_rotates_and_scales(app_on):
    X, y = bundled("iris")
    app = app_on(analysed(X[:, 2:], y).project)
    page = page_of(app, "working", "Transform, step by step")
    seen = [page.formula.shown()[1:]]
    for _ in range(3):
        before = pixels(page.plot)
        QTest.keyClick(page.player.slider, Qt.Key.Key_PageUp)
        app.settle()
        seen.append(page.formula.shown()[1:])
        assert (pixels(page.plot) != before).any(axis=2).sum() > 100
    assert seen == [
        ["Mean = (3.758, 1.199)", "Variances = (3.116, 0.581)"],
        ["Mean = (0, 0)", "Variances = (3.116, 0.581)"],
        ["Mean = (0, 0)", "Variances = (3.661, 0.03605)"],
        ["Mean = (0, 0)", "Variances = (1, 1)"],
    ]
    assert cells(page.tables[1]) == [["1", "0"], ["0", "1"]]


def test_metrics_from_the_data_and_from_typed_counts(app):
    page = page_of(app, "working", "Metrics, worked out")

    def choose(title):
        item = page.values.item(0, list(page.values.result_table.columns).index(title))
        QTest.mouseClick(page.values.viewport(), LEFT, PLAIN, page.values.visualItemRect(item).center())
        app.settle()

    def lit():
        return [(r, c) for r in range(3) for c in range(3) if page.confusion.item(r, c).background().style().value]

    assert np.array(cells(page.confusion), int)[:3, :3].tolist() == app.results.held_out.confusion.tolist()
    app.choose(page.source, "Typed counts")
    assert page.formula.shown() == ["Recall = TP / (TP + FN) = 45 / (45 + 5) = 0.9"]
    assert lit() == [(0, 0), (0, 1)]
    choose("Precision")
    assert lit() == [(0, 0), (1, 0)]
    choose("Kappa")
    assert page.formula.shown()[1].endswith("(50 × 65 + 70 × 55) / 120² = 0.4931")
    assert result_of(page.formula, "Kappa") == round(43 / 73, 4)
    app.type_cell(page.confusion, 1, 0, "-2")
    assert "whole numbers" in page.panel.message.text()
    app.type_cell(page.confusion, 1, 0, "0")
    app.type_cell(page.confusion, 0, 0, "0")
    choose("Precision")
    assert page.formula.shown()[0].endswith("0 / (0 + 0) = undefined")
