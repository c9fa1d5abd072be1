"""The regions plot, when the folds that hold its rows out are fitted between a frame and its showing."""

from dataclasses import replace

from statpr_core.analysis.held_out_plane import HELD_OUT
from statpr_core.storage.examples import example


def test_the_rows_still_go_to_their_held_out_places(app_on):
    app = app_on(replace(example("iris"), view={HELD_OUT: True}))
    panel = app.panel("regions")
    early = replace(panel.picture, plane=replace(panel.picture.plane, shifts=None))
    panel.picture, panel._held_out_marks = early, None
    panel.shown(early)
    app.settle()
    assert panel.picture.plane.shifts is not None
