"""Figures that are drawn from the results alone."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from sklearn.metrics import roc_auc_score

from statpr_core.analysis.rate_intervals import RateIntervals
from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.storage.examples import example
from statpr_gui.export.charts import calibration_graph, chi_squared_graph, roc_graph
from statpr_gui.export.devices import svg
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.export.matrices import confusion_graph
from statpr_gui.export.options import BIPLOT, FigureOptions
from statpr_gui.export.scatter import canonical_graph
from statpr_gui.plot.figure_layers import Labels, PatternedCurve
from statpr_gui.plot.layers import Curve
from statpr_gui.plot.markers import Markers
from statpr_gui.plot.sketch import Arrows
from tests.gui.export.figures import colours, layers_of, overlapping, texts

pytestmark = pytest.mark.usefixtures("qapp")
PAPER = Paper(dpi=96)
BARE = FigureOptions(ellipses="none", centroids=False, legend=False)
EVERYTHING = FigureOptions((2, 0), True, True, "mean", True, True, True, "errors", "coefficients", caption=True)


def drawn(project, options=BARE, make=canonical_graph, paper=PAPER):
    return Figure([make], Results(project), paper, options)


def test_the_titles_have_the_published_shares_of_wine():
    assert {"LD1 (68.7%)", "LD2 (31.3%)"} <= set(texts(svg(drawn(example("wine")))))


def test_each_part_can_be_switched_on_by_itself():
    parts = [{name: True} for name in ("regions", "hulls", "centroids", "errors", "legend", "caption", "greyscale")]
    parts += [{"ellipses": "data"}, {"ellipses": "mean"}, {"row_names": "errors"}, {"axes": (0, 2)}, {}]
    parts += [{"loadings": "correlations"}, {"loadings": "coefficients"}, {"equal_scales": False}]
    project = overlapping(rows=60, features=4)
    assert len({colours(drawn(project, replace(BARE, **part))).tobytes() for part in parts}) == len(parts)


def test_the_drawn_ellipses_hold_their_share_of_the_drawn_rows():
    figure = drawn(overlapping(classes=3, rows=3000), replace(BARE, ellipses="data"))
    (rows,) = layers_of(figure, Markers)
    for k, ellipse in enumerate(layers_of(figure, Curve)):
        edges, to = np.diff(ellipse.places, axis=0), rows.places[rows.which == k, None] - ellipse.places[:-1]
        sides = np.sign(edges[:, 0] * to[..., 1] - edges[:, 1] * to[..., 0])
        assert np.mean(np.ptp(sides, axis=1) == 0) == pytest.approx(0.95, abs=0.015)


def test_error_marks_make_nothing_darker():
    project = overlapping(rows=900)
    assert Results(project).training.errors > 200
    plain, marked = (colours(drawn(project, replace(BARE, errors=errors))) for errors in (False, True))
    assert (marked.max(axis=2) < 90).sum() <= (plain.max(axis=2) < 90).sum()
    assert (marked != plain).any()


@pytest.mark.parametrize("paper", [PAPER, Paper(90, 80, 96)], ids=["page", "column"])
@pytest.mark.parametrize("loadings", ["correlations", "coefficients"])
def test_labels_meet_no_other_label_or_arrow_and_lead_to_their_own(paper, loadings):
    figure = drawn(example("wine"), replace(BIPLOT, loadings=loadings, row_names="all"), paper=paper)
    (of_rows, of_arrows), (arrows,), lens = layers_of(figure, Labels), layers_of(figure, Arrows), figure.axes[0].lens
    placed = [each for each in (*of_rows.placements, *of_arrows.placements) if each]
    boxes = [QRectF(*(QPointF(*corner) for corner in each.box)) for each in placed]
    assert len(placed) > 20
    assert figure.omitted_labels == 178 + len(arrows.ends) - len(placed)
    assert not any(a.intersects(b) for a, b in combinations(boxes, 2))
    assert all(QRectF(0, 0, lens.width, lens.height).contains(box) for box in boxes)
    tails, heads = lens.pixels(arrows.ends).swapaxes(0, 1)
    shafts = np.linspace(tails, heads, 300).reshape(-1, 2)
    assert not any(((each.box[0] < shafts) & (shafts < each.box[1])).all(axis=1).any() for each in placed)
    assert all(of_arrows.placements)
    for own, label in enumerate(of_arrows.placements):
        if label.leader is None:
            assert np.linalg.norm(heads - heads.clip(*label.box), axis=1).argmin() == own
        else:
            assert np.linalg.norm(label.leader[0] - heads[own]) < 4


def test_a_biplots_rows_fill_its_width():
    figure = drawn(overlapping(), BIPLOT)
    across = figure.axes[0].lens.pixels(layers_of(figure, Markers)[0].places)[:, 0]
    assert np.ptp(across) > 0.8 * figure.width


@pytest.mark.parametrize("make", [canonical_graph, roc_graph, chi_squared_graph, confusion_graph, calibration_graph])
def test_greyscale_has_no_colour(make):
    figure = drawn(overlapping(), replace(EVERYTHING, greyscale=True), make)
    assert not np.ptp(colours(figure), axis=2).any()


def test_grey_curves_all_differ():
    figure = drawn(overlapping(classes=11, rows=110), FigureOptions(greyscale=True), roc_graph)
    curves = layers_of(figure, Curve | PatternedCurve)[1:]
    assert len({(curve.colour, getattr(curve, "dashes", ())) for curve in curves}) == 11


def test_the_roc_figure_has_the_held_out_area_and_its_interval():
    results = Results(overlapping(classes=2))
    scores, auc = results.held_out_scores, RateIntervals(results).auc(1)
    area = roc_auc_score(results.dataset.rows.labels, scores[1] - scores[0])
    figure = Figure([roc_graph], results, Paper(90, 90))
    wanted = {"Sensitivity", "1 − specificity", f"AUC {area:.3f}", f"95% CI {auc.least:.3f}–{auc.most:.3f}"}
    assert wanted <= set(texts(svg(figure)))
    curve = layers_of(figure, Curve)[-1]
    assert (np.trapezoid(*curve.places.T[::-1]), curve.dashed) == (pytest.approx(area), False)
    assert figure.axes[0].area.width() == pytest.approx(figure.axes[0].area.height(), abs=1)


def test_the_confusion_figure_has_the_held_out_counts_by_actual_class():
    results = Results(overlapping(classes=3))
    counts = [text for text in texts(svg(Figure([confusion_graph], results, PAPER))) if text.isdecimal()]
    assert counts == results.held_out.confusion.astype(str).ravel().tolist()


def test_a_damaged_look_counts_as_unset():
    project = overlapping(classes=2)
    looks = dict(zip((spec.key for spec in project.classes), (["red", 1], ["#102030", -1]), strict=True))
    assert svg(drawn(replace(project, view={"figure.classes": looks}))) == svg(drawn(project))


AWKWARD = {
    "one feature": lambda: overlapping(features=1),
    "two classes": lambda: overlapping(classes=2),
    "a class of one row": lambda: overlapping(classes=4, rows=7, features=2),
    "more features than rows": lambda: overlapping(rows=36, features=300),
    "steps": lambda: overlapping(reduce="pca", components=1),
    "equal means": lambda: project_from(np.tile(np.eye(3), (4, 1)), np.arange(12) // 3 % 2, None),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_tables_draw_with_everything_on(name):
    assert np.ptp(colours(drawn(AWKWARD[name](), EVERYTHING)), axis=2).any()


def test_a_chi_squared_plot_says_how_many_rows_it_needs():
    X, y = np.random.default_rng(0).normal(size=(10, 2)), np.array([*"caaaaabbbb"])
    assert chi_squared_graph(Results(project_from(X, y, None)), BARE).layers
    with pytest.raises(ValueError, match="at least 10 rows"):
        chi_squared_graph(Results(project_from(X[:9], y[:9], None)), BARE)
