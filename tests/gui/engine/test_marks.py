"""The store's marks, and the commands that a panel may ask the window for."""

import numpy as np
import pytest

from statpr_core.storage.examples import example
from statpr_gui.engine.marks import MouseMode
from statpr_gui.engine.store import Store, WindowCommand


def test_a_mark_is_announced_by_its_own_signal_and_only_when_it_changes(qapp):
    store, heard, point = Store(example("iris")), [], np.ones(4)
    store.probe_changed.connect(lambda: heard.append("probe"))
    store.selection_changed.connect(lambda: heard.append("selection"))
    store.set_selection(np.array([], int))
    store.set_probe(point)
    store.set_probe(point)
    store.set_selection(np.array([3]))
    assert heard == ["probe", "selection"]


def test_marks_given_to_a_thread_stay_as_they_were_and_another_document_starts_afresh(qapp):
    store = Store(example("iris"))
    store.set_mouse_mode(MouseMode.LASSO)
    given = store.marks
    store.set_mouse_mode(MouseMode.BRUSH)
    assert (given.mouse_mode, store.marks.mouse_mode) == (MouseMode.LASSO, MouseMode.BRUSH)
    store.open(example("wine"))
    assert store.marks.mouse_mode is MouseMode.CLASSES


@pytest.mark.docks
def test_every_command_is_an_action_of_the_window_and_a_disabled_one_does_nothing(app):
    assert {command.value for command in WindowCommand} <= app.window.commands.keys()
    app.store.request(WindowCommand.RESAMPLE)
    app.window.commands["resample"].setEnabled(False)
    app.store.request(WindowCommand.RESAMPLE)
    assert app.store.history.count() == 1
