"""Chores take turns with all else that the GUI thread does."""

import time

from PySide6.QtWidgets import QApplication

from statpr_gui.engine.chores import MOST_PUT_OFF, QUIET_SECONDS, Chores


def test_chores_give_way_to_a_busy_window_but_not_for_ever(qapp):
    chores, done, counts = Chores(None), [], []
    for name in "ab":
        chores.add(lambda name=name: done.append(name))
    while chores:
        time.sleep(2 * QUIET_SECONDS)
        QApplication.processEvents()
        counts.append(len(done))
    assert done == ["a", "b"]
    assert counts == [0] * MOST_PUT_OFF + [1] * (MOST_PUT_OFF + 1) + [2]
    chores.close()
    chores.add(done.clear)
    assert not chores
