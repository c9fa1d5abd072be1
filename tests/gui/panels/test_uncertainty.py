"""The Uncertainty dock, the threshold in Decisions, and kept procedures in Compare."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

import statpr_core
from statpr_core.api.inputs import project_from
from statpr_core.edits.options import with_options
from statpr_core.edits.setting_edits import with_validation
from statpr_core.models.decision_rule import posteriors
from statpr_gui.panels import uncertainty
from tests.gui.driver import cells, wait_until
from tests.gui.sliding import type_into

pytestmark = pytest.mark.docks()

Y = np.arange(100) % 2
X = np.random.default_rng(0).standard_normal((100, 2)) + Y[:, None]


def test_typing_dragging_and_the_losses_are_one_threshold(app_on):
    app = app_on(project_from(X, Y, None))
    panel = app.panel("decisions")
    box, shares, labels = panel.threshold, posteriors(app.results.held_out_scores)[1], app.results.dataset.rows.labels
    assert box.value.field.text() == "0.5"
    type_into(app, box.value.field, "0.2")
    assert cells(panel.matrix) == [["0", "0.25"], ["1", "0"]]
    assert box.rates["sensitivity"].text == f"{np.mean(shares[labels == 1] >= 0.2):.1%}"
    assert cells(box.confusion)[0][1] == str(np.sum(shares[labels == 0] >= 0.2))
    app.type_cell(panel.matrix, 0, 1, "3")
    assert box.value.field.text() == "0.75"
    app.drag(app.point(panel.roc, panel.roc.point), 60, -60)
    np.testing.assert_array_equal(app.results.held_out_decided, shares >= float(box.value.field.text()))
    type_into(app, box.value.field, "7")
    assert "from 0 to 1" in panel.message.text()


def test_the_buttons_pick_a_point_but_never_on_a_test_file(app_on):
    app = app_on(project_from(X, Y, None))
    box = app.panel("decisions").threshold
    app.click(box.reach)
    assert 0.8 <= app.results.held_out.binary(1)["sensitivity"] < 0.9
    app.click(box.youden)
    curve, threshold = app.panel("decisions").roc.curve, box.value.field.text()
    assert 2 * app.results.held_out.balanced_accuracy - 1 == pytest.approx(
        max(curve.recall - curve.false_positive_rate)
    )
    assert app.store.history.count() == 2
    app.load(project_from(X, Y, None, test=(X[:30] + 1, Y[:30])))
    app.click(box.youden)
    assert (box.value.field.text(), "training rows" in box.caveat.text()) == (threshold, True)


def test_a_target_that_is_still_being_typed_counts(app_on):
    app = app_on(project_from(X, Y, None))
    box = app.panel("decisions").threshold
    box.target.setFocus()
    box.target.selectAll()
    QTest.keyClicks(box.target, "96")
    app.click(box.reach)
    assert app.results.held_out.binary(1)["sensitivity"] >= 0.96


def test_the_dock_shows_the_figures_of_the_api(app_on):
    app = app_on(project_from(X, Y, None, folds=3))
    panel, expected = app.panel("uncertainty"), statpr_core.validate(X, Y, folds=3, repeats=10, permutations=9)
    assert cells(panel.intervals)[0] == [f"{each:.3f}" for each in (expected.accuracy, *expected.accuracy_interval)]
    app.click(panel.repeat)
    assert cells(panel.spread)[0][0] == f"{expected.repeats['accuracy'].mean():.3f}"
    type_into(app, panel.permutations.lineEdit(), "9")
    assert panel.p.text == f"p = {expected.permutation_p:.2g}"
    app.click(panel.permute)
    assert not panel.p.isVisible()
    app.store.apply("", lambda project: with_validation(project, method="loo"))
    app.settle()
    assert (panel.repeat.isEnabled(), panel.spread.isVisible()) == (False, False)


@pytest.mark.docks("regions")
def test_shuffles_wait_for_the_release_and_outlast_a_new_threshold(app, monkeypatch):
    runs, run = [], uncertainty.permutation_test
    monkeypatch.setattr(uncertainty, "permutation_test", lambda results: runs.append(results.draft) or run(results))
    app.load(project_from(X, Y, None, folds=3, permutations=5))
    app.panel("uncertainty")
    app.store.apply("", lambda project: with_options(project, threshold=0.3))
    app.press(start := app.handle("regions", 0))
    app.move(start + QPoint(20, 0))
    assert runs == [False]
    app.release(start + QPoint(20, 0))
    assert runs == [False, False]


def test_shuffles_can_be_cancelled(app):
    panel = app.panel("uncertainty")
    app.store.apply("", lambda project: with_validation(project, permutations=99_999))
    wait_until(lambda: app.window.scheduler.workers.will_report((panel, "test")))
    app.window.status.cancel.click()
    app.settle()
    assert ("Cancelled" in panel.message.text(), panel.p.isVisible()) == (True, False)


def test_a_kept_procedure_is_compared_used_again_and_removed(app_on):
    app = app_on(replace(project_from(X, Y, None, select="f", keep=1), view={"compare.models": ["lda"]}))
    sides, kept = app.panel("compare").sides, app.project.model
    app.click(sides.keep)
    assert not sides.keep.isEnabled()
    app.store.apply("", lambda project: with_options(project, select="none"))
    app.settle()
    assert sides.table.result_table.rows == ["(1) Linear (LDA) · Raw", "(2) ★ Linear (LDA) · Select F, keep = 1 → Raw"]
    expected = statpr_core.compare(X, Y, models=["lda", {"select": "f", "keep": 1}])[1]
    assert sides.table.result_table.cells[1][-2:] == [expected["auc"], expected["p"]]
    assert [each.curve.auc for _, each in sides.curves.compared][1] == expected["auc"]
    app.click(sides.thumbnails.mapTo(app.window, sides.thumbnails.boxes()[1].center()))
    assert app.project.model == kept
    app.click(sides.remove)
    assert app.project.procedures == ()
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.project.procedures == (kept,)
