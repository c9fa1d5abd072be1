"""Edits that need a large table's rows are made on a worker, in the order in which they came."""

import threading
import time

import pytest

from statpr_core.base.messages import Problem
from statpr_core.base.progress import checkpoint
from statpr_core.dataset import arranged_rows
from statpr_core.edits.setting_edits import with_validation
from statpr_gui.base import theme
from tests.core.datasets import analysed, blobs


@pytest.fixture
def large(app_on):
    return app_on(analysed(*blobs((4000, 4000, 8000), 8)).project)


@pytest.mark.docks("classes")
def test_typing_before_the_rows_are_arranged_leaves_that_to_a_worker(large, monkeypatch):
    classes, threads, arranged = large.panel("classes"), set(), arranged_rows._arranged
    monkeypatch.setattr(arranged_rows, "_arranged", lambda *a: threads.add(threading.current_thread()) or arranged(*a))
    large.store.apply("Folds", lambda project: with_validation(project, folds=4))
    classes.list.edited.emit(0, 2, "0.4")
    classes.list.edited.emit(1, 2, "0.5")
    classes.matrix.edited.emit(0, 1, "7")
    assert not large.window.is_current()
    large.settle()
    assert threads
    assert threading.main_thread() not in threads
    assert large.results.priors == pytest.approx([0.25, 0.5, 0.25])  # by way of 0.4, 0.2, 0.4
    assert large.results.dataset.means[0, 1] == pytest.approx(7)
    assert large.store.history.count() == 4


@pytest.mark.docks("classes")
def test_a_slow_edit_goes_on_top_of_a_quick_one_that_overtook_it(large):
    classes = large.panel("classes")
    classes.list.edited.emit(0, 2, "0.4")
    classes.list.edited.emit(0, 0, "Renamed")
    large.settle()
    assert (large.results.dataset.names[0], large.results.priors[0]) == ("Renamed", pytest.approx(0.4))


@pytest.mark.docks("classes")
def test_a_refusal_is_shown_and_cancel_drops_every_waiting_edit(large):
    classes, before = large.panel("classes"), large.project
    classes.list.edited.emit(0, 2, "1.5")
    large.settle()
    assert "between 0 and 1" in classes.message.text()

    def endless(project):
        while True:
            checkpoint()

    classes.edit("Endless", endless, needs_rows=True)
    classes.list.edited.emit(0, 2, "0.4")
    large.window.scheduler.workers.cancel_all()
    large.settle()
    assert large.project == before


@pytest.mark.docks("classes")
def test_a_change_of_theme_waits_for_the_edits_of_the_panels_that_it_deletes(large):
    classes, refusals = large.panel("classes"), []
    large.store.edit_refused.connect(refusals.append)

    def refused(project):
        time.sleep(0.3)  # longer than it takes to reach the rebuild
        raise Problem("refused", "Refused.")

    classes.edit("Refused", refused, needs_rows=True)
    classes.list.edited.emit(0, 2, "0.4")
    theme.choose_scheme("dark")
    large.settle()
    assert large.panel("classes") is not classes
    assert ([each.code for each in refusals], large.results.priors[0]) == (["refused"], pytest.approx(0.4))
