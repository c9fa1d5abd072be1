"""What must hold whenever the window has settled."""

import sys
import threading
import traceback
import warnings
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from statpr_core.base.messages import Problem
from statpr_core.evaluation.results import Results
from statpr_gui.base.translate import tr
from statpr_gui.panels.metrics import Scores
from statpr_gui.panels.regions import misclassified
from statpr_gui.panels.shape_matrix import MOST_FEATURES
from statpr_gui.plot.framing import Shapes
from statpr_gui.plot.layers import Raster
from statpr_gui.widgets.veil import Veil
from tests.gui.driver import PLOTS
from tests.gui.stress.hands import is_in_sight

# Of the offscreen platform on what it lacks, and of QTest on a drag that leaves the window.
REMARKS = ("This plugin does not support", "Mouse event at")


class Faults:
    """Gathers exceptions and warnings from every thread, so that one run finds every kind."""

    def __init__(self, context=lambda briefly=False: ""):
        self.counts, self._context = Counter(), context

    def add(self, kind, brief, details):
        self.counts[kind] += 1
        if self.counts[kind] == 1:
            print(f"FAULT {details}\n{self._context()}\n", flush=True)
        else:
            print(f"FAULT again ({self.counts[kind]}): {brief[:200]!r}\n{self._context(briefly=True)}", flush=True)

    def caught(self, kind, error, trace):
        place = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-2:]]
        place += str(error).split()[:2] if kind is AssertionError else []  # which names the panel
        self.add(
            (kind, *place),
            f"{kind.__name__}: {error}",
            "".join(traceback.format_exception(kind, error, trace, limit=-20)),
        )

    def install(self):
        warnings.simplefilter("error")
        sys.excepthook = self.caught
        threading.excepthook = sys.unraisablehook = lambda e: self.caught(e.exc_type, e.exc_value, e.exc_traceback)
        qInstallMessageHandler(self._said)

    @contextmanager
    def noting(self):
        try:
            yield
        except Exception:
            self.caught(*sys.exc_info())

    def _said(self, level, _, text):
        if level not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not text.startswith(REMARKS):
            self.add(text[:30], text, f"Qt: {text}\n{''.join(traceback.format_stack(limit=5)[:-1])}")


def same_work(one, other):
    return replace(one, view={}) == replace(other, view={})


def or_none(compute):
    try:
        return compute()
    except Problem:
        return None


_latest = []


def fresh_results(project):
    """Results that share nothing with a window's. They serve every check until the project changes."""
    if not (_latest and same_work(_latest[0].project, project)):
        _latest[:] = [Results(project)]
    _latest[0].project = project
    return _latest[0]


def check(window):
    store, status = window.store, window.status
    assert not store.in_gesture, "a gesture outlived the mouse button"
    assert not store.marks.held_plot, "a plot is still held"
    assert same_work(store.results.project, store.project)
    assert not store.results.draft
    assert window.toolbar.model.currentIndex() == window.toolbar.model.findText(tr(store.results.family.title))
    fresh = fresh_results(store.project)
    in_sight = {name: dock.panel for name, dock in window.docks.items() if is_in_sight(dock.widget())}
    for name, panel in in_sight.items():
        assert panel in window.scheduler._visible, f"{name} is in sight, but is not kept up to date"
        assert not panel._dims, f"{name} is still waiting for {list(panel._dims)}"
        assert not [veil for veil in panel.findChildren(Veil) if veil.isVisible()], f"{name} stays dimmed"
        if not was_cancelled(panel):
            CHECKS.get(name, lambda *_: None)(panel, fresh)
    assert not status.progress.isVisible() or window.scheduler.workers._ticker.isActive(), "progress stays on show"


def was_cancelled(panel):
    return tr("Cancelled. It starts again at the next change.") in panel.message.text()


def check_plot(panel, fresh):
    picture, view = panel.picture, panel.view
    if picture is None:
        assert not view.layers
        assert panel.message.text() or panel.is_blank, f"{panel.name} is empty and does not say why"
        return
    assert same_work(picture.results.project, fresh.project), f"{panel.name} shows an earlier state"
    assert not picture.results.draft, f"{panel.name} still shows a draft"
    assert picture.lens == view.lens, f"{panel.name} was drawn for another range"
    plane = panel.plane_maker()(fresh)
    assert plane.names == picture.plane.names
    again = replace(picture, results=fresh, plane=plane, shapes=Shapes.of(fresh, plane), style=panel.plot_style())
    for shown, wanted in ((picture.places, again.places), (picture.shapes.means, again.shapes.means)):
        np.testing.assert_allclose(shown, wanted, atol=1e-6 * np.abs(wanted).max(initial=0), err_msg=panel.name)
    np.testing.assert_allclose(picture.shapes.covariances, again.shapes.covariances)
    assert all(any(layer is shown for shown in view.layers) for layer in picture.layers)
    if panel.name == "regions":
        if panel.option("marks", True):
            np.testing.assert_array_equal(picture.wrong, misclassified(fresh, plane))
        shown, wanted = ([each for each in p.layers if isinstance(each, Raster)][:1] for p in (picture, again))
        assert len(shown) == len(wanted)
        assert all(np.array_equal(a.pixels, b.pixels) for a, b in zip(shown, wanted, strict=True)), "stale regions"


def check_metrics(panel, fresh):
    scores = or_none(lambda: Scores.of(fresh))
    if scores is None:
        assert not panel.confusion.rowCount(), "a confusion matrix outlived its model"
        assert panel.message.text(), "the metrics are empty and do not say why"
        return
    is_held = scores.held_out and panel.option("rows", "held") == "held"
    metrics = (scores.held_out if is_held else scores.training).counted
    assert panel.confusion.columnCount() == len(metrics.confusion) + (fresh.project.decision.reject_below > 0)
    _check_cells(panel.confusion, metrics.confusion, 0)


def check_classes(panel, fresh):
    included = [spec for spec in fresh.project.classes if spec.included]
    assert [row[0] for row in panel.list.result_table.cells] == [spec.name for spec in included]
    if or_none(lambda: fresh.priors) is None:
        return
    rows = fresh.dataset.rows
    found = {
        key: [own.stop - own.start, p] for key, own, p in zip(rows.keys, rows.own_slices, fresh.priors, strict=True)
    }
    assert [row[1:] for row in panel.list.result_table.cells] == [found.get(spec.key, [0, 0]) for spec in included]
    if panel.store.current_class.key in rows.keys:
        k = rows.keys.index(panel.store.current_class.key)
        component = min(panel.store.current_component, len(fresh.dataset.classes[k].poses) - 1)
        _check_cells(panel.matrix, fresh.dataset.component_mean(k, component)[None], 6e-3)
        if len(rows.features) <= MOST_FEATURES:
            shown, wanted = panel.matrix.shape.covariance, fresh.dataset.component_covariance(k, component)
            sizes = np.sqrt(wanted.diagonal())
            is_rounded = (shown == 0) & (np.abs(wanted) < 1e-14 * np.outer(sizes, sizes))  # rounding error shows as 0
            np.testing.assert_array_equal(shown[~is_rounded], wanted[~is_rounded])


def _check_cells(table, wanted, tolerance):
    """The text of the cells in sight."""
    assert table.columnCount() >= wanted.shape[1]
    assert table.rowCount() >= len(wanted)
    for (row, column), value in np.ndenumerate(wanted[:12, :12]):
        item = table.item(row, column)
        if item and table.viewport().rect().intersects(table.visualItemRect(item)):
            shown = float(item.text().replace(",", "").replace("−", "-"))
            assert abs(shown - value) <= tolerance * abs(value), f"{item.text()} is shown for {value}"


CHECKS = dict.fromkeys(PLOTS, check_plot) | {"metrics": check_metrics, "classes": check_classes}
