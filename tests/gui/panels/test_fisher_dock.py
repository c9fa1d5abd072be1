import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sklearn.decomposition import PCA

from statpr_core.storage.examples import gaussian_project
from statpr_core.working.tables import TABLES
from tests.core.datasets import analysed, bundled
from tests.gui.driver import LEFT, PLAIN, cells, pixels
from tests.gui.pages import page_of, result_of
from tests.gui.plot.test_dragging import anchor

pytestmark = pytest.mark.docks()


def j_of(first, second, w):
    a, b = first @ w, second @ w
    return (a.mean() - b.mean()) ** 2 / (len(a) * a.var() + len(b) * b.var())


def test_w_follows_the_mouse_and_no_direction_beats_fishers(app_on):
    app = app_on("iris")
    app.command("layout-fisher")
    page = page_of(app, "fisher", "Two classes, by hand")
    X, y = bundled("iris")
    first, second = X[y == 0, :2], X[y == 1, :2]
    centre = app.point(page.plot, (first.mean(0) + second.mean(0)) / 2)
    before = [pixels(chart) for chart in (page.plot, page.histograms, page.curve)]

    handle = app.point(page.plot, np.array(anchor(page.plot, "w").pos().toTuple()))
    app.drag(handle, *(centre + QPoint(60, -60) - handle).toTuple())
    angle = app.project.view["fisher.angle"]
    assert angle == pytest.approx(np.pi / 4, abs=0.02)
    w = np.array([np.cos(angle), np.sin(angle)])
    assert result_of(page.formula, "J(w)") == pytest.approx(j_of(first, second, w), 1e-3)
    assert result_of(page.formula, "Threshold") == pytest.approx(np.vstack([first, second]).mean(0) @ w, 1e-3)
    assert page.histograms.result_table.cells[:, 2:].sum(0).tolist() == [50, 50]
    for chart, old in zip((page.plot, page.histograms, page.curve), before, strict=True):
        assert (pixels(chart) != old).any(axis=2).sum() > 100
    assert app.store.history.count() == 0

    app.key(Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert app.project.view["fisher.angle"] == pytest.approx(angle + np.radians(10))
    app.press(centre + QPoint(-40, 9))
    app.key(Qt.Key.Key_Escape)
    app.release(centre + QPoint(-40, 9))
    assert app.project.view["fisher.angle"] == pytest.approx(angle + np.radians(10))

    gap = first.mean(0) - second.mean(0)
    directions = {
        "means": gap,
        "principal": PCA(1).fit(np.vstack([first, second])).components_[0],
        "fisher": np.linalg.solve(np.cov(first.T) + np.cov(second.T), gap),
    }
    for key, direction in directions.items():
        app.click(page.buttons[key])
        assert np.tan(app.project.view["fisher.angle"]) == pytest.approx(direction[1] / direction[0])
    tried = [j_of(first, second, np.array([np.cos(a), np.sin(a)])) for a in np.linspace(0, np.pi, 720)]
    assert result_of(page.formula, "J(w)") == pytest.approx(max(tried), 1e-3)

    app.choose(page.classes.choices[0], "virginica")
    w = page.turned.projected.w
    assert result_of(page.formula, "J(w)") == pytest.approx(j_of(X[y == 2, :2], second, w), 1e-3)


def test_the_axes_of_k_classes(app_on):
    app = app_on("iris")
    page = page_of(app, "fisher", "K classes")
    assert [row[:2] for row in cells(page.eigenvalues)] == [["32.192", "0.99121"], ["0.28539", "0.0087874"]]
    assert page.matrix.item(0, 0).text() == "38.956"
    app.choose(page.which, "Between-class scatter S_B")
    assert page.matrix.item(0, 0).text() == "63.212"
    QTest.keyClick(page.kept, Qt.Key.Key_Down)
    app.settle()
    assert page.formula.shown()[1] == "Share kept = 32.19 / 32.48 = 99.12%"
    assert np.abs(page.plot.result_table.cells[:, 0]) == pytest.approx([0.427, 0.521, 0.947, 0.575], abs=1e-3)
    app.click(page.use)
    assert (app.project.model.name, app.project.model.parameters["axes"]) == ("fisher", 1)


def shown_findings(table):
    return [table.text_at(row, 0) for row in range(table.rowCount())]


@pytest.mark.docks("regions")
def test_the_evidence_and_the_turn(app_on):
    app = app_on("iris")
    page = page_of(app, "fisher", "How do I know?")
    findings = shown_findings(page.findings)
    assert findings == ["100.0%", "98.0%", "98.0%", "96.7%", "1 of 1001", "0.005"]
    result_table, start = page.findings.result_table, pixels(page.plot)
    QTest.keyClick(page.player.slider, Qt.Key.Key_End)
    app.settle()
    assert page.caption.text == "This plane keeps 100.0% of J"
    assert (pixels(page.plot) != start).any(axis=2).sum() > 200
    assert page.findings.result_table is result_table

    passed = []
    page.player.slider.valueChanged.connect(passed.append)
    page.player.animation.setDuration(60)
    app.click(page.player.button)
    while page.player.animation.state().value:
        QTest.qWait(10)
    assert passed[0] < passed[-1]
    assert app.project.view["fisher.turn"] == 1

    handle = app.handle("regions", 1)
    app.press(handle)
    app.move(handle + QPoint(30, 0))
    assert page.findings.result_table is result_table
    app.release(handle + QPoint(30, 0))
    assert shown_findings(page.findings)[1] != "98.0%"


def test_noise_fails_the_checks_that_its_picture_passes(app_on):
    app = app_on(analysed(np.random.default_rng(1).normal(size=(40, 25)), [0, 1] * 20).project)
    findings = shown_findings(page_of(app, "fisher", "How do I know?").findings)
    assert float(findings[1].rstrip("%")) < 70
    assert float(findings[5]) > 0.05


@pytest.mark.docks("regions", "raw", "standardized")
def test_a_click_on_a_ranked_pair_shows_it(app_on):
    app = app_on("wine")
    page, X = page_of(app, "fisher", "Many features"), bundled("wine")[0]
    np.testing.assert_allclose(page.heat_map.result_table.cells, np.corrcoef(X.T), atol=1e-9)
    app.choose(page.space, "Standardized")
    np.testing.assert_allclose(page.scree.result_table.cells[:, 0], np.linalg.eigvalsh(np.corrcoef(X.T))[::-1])
    app.choose(page.space, "Whitened")
    np.testing.assert_allclose(page.heat_map.result_table.cells, np.eye(13), atol=1e-9)
    QTest.mouseClick(page.pairs.viewport(), LEFT, PLAIN, page.pairs.visualItemRect(page.pairs.item(1, 0)).center())
    app.settle()
    for plot in ("regions", "raw", "standardized"):
        assert " × ".join(app.panel(plot).picture.plane.names) == page.pairs.result_table.rows[1]


def test_the_tables_on_show_and_their_copies(app_on):
    app = app_on(analysed(*bundled("iris"), model="lda").project)
    shown = {key: page_of(app, "statistics", kind.title) for key, kind in TABLES.items()}
    assert shown["box_m"].table.item(0, 0).text() == "146.663"
    assert shown["wilks"].table.item(0, 0).text() == "0.023439"
    assert "N − K = 147" in shown["pooled_covariance"].caption.text()
    printed = np.array(cells(shown["classification"].table), float)
    assert ((app.results.dataset.values @ printed[:-1] + printed[-1]).argmax(1) == app.results.decided).all()
    app.panel("statistics").copy_all.menu().actions()[2].trigger()
    app.settle()
    assert QApplication.clipboard().text().count(r"\begin{tabular}") == len(TABLES) + 2


@pytest.mark.docks("classes")
def test_one_class_and_damaged_options_leave_every_page_usable(app_on):
    app = app_on(gaussian_project("one", ["a", "b"], [("A", [0, 0], np.eye(2), 20)]))
    for title in ("Two classes, by hand", "K classes", "How do I know?", "Many features"):
        page = page_of(app, "fisher", title)
        assert "two classes" in page.panel.message.text()
    assert page.heat_map.result_table.rows == ("a", "b")
    app.load("coins")
    for key, value in {"page": "x", "angle": "x", "classes": [{}, 7], "axes": [9, "a"], "space": []}.items():
        app.store.set_view(f"fisher.{key}", value)
    panel = app.panel("fisher")
    assert panel.page.formula.shown()[3] == "w = (1.000, 0.000)"
    assert not panel.message.text()
