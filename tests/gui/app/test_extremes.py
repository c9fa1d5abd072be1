"""Extreme states, through every dock and every model. EVERY_PAIR=1 tries each model on each page of each dock."""

import os
from dataclasses import replace
from itertools import cycle

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from statpr_core.base.limits import MAX_CLASSES
from statpr_core.edits import class_edits, data_edits
from statpr_core.edits.options import with_options
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.storage.examples import example
from tests.core.datasets import with_counts
from tests.gui.driver import PLOTS
from tests.gui.stress.hands import Hands
from tests.gui.stress.invariants import check

EVERY_PAIR = bool(os.environ.get("EVERY_PAIR"))
PATIENCE = 300  # seconds; a page may refit a hundred classes many times


def means_together(app):
    for k in (1, 2):
        start = app.handle("raw", k)
        app.drag(start, *(app.handle("raw", 0) - start).toTuple())
    check(app.window)
    classes = app.panel("classes")
    for k in range(3):
        app.store.choose_class(app.project.classes[k].key)
        app.settle()
        for column in (0, 1):
            app.type_cell(classes.matrix, 0, column, "5")
    assert (app.results.dataset.means == 5).all()


def mean_far_away(app):
    app.drag(app.handle("regions", 0), 400, 200)
    app.type_cell(app.panel("classes").matrix, 0, 0, "1e14")
    assert app.results.dataset.means[0, 0] == pytest.approx(1e14)


def flat_ellipse(app):
    for _ in range(3):
        knob = app.handle("regions", 0, 1)
        app.drag(knob, *(app.handle("regions", 0) - knob).toTuple())
    covariance = app.results.dataset.covariance(0)
    app.type_cell(app.panel("classes").matrix, 1, 1, str(np.sqrt(covariance.diagonal().prod()) * (1 - 1e-9)))
    assert np.linalg.cond(app.results.dataset.covariance(0)) > 1e6


def zero_prior(app):
    app.type_cell(app.panel("classes").list, 0, 2, "0")
    assert app.results.priors[0] == 0


def one_row_each(app):
    for k in range(3):
        app.type_cell(app.panel("classes").list, k, 1, "1")
    assert len(app.results.dataset.rows) == 3


def one_row_in_a_class(app):
    app.type_cell(app.panel("classes").list, 1, 1, "1")
    assert app.project.classes[1].count == 1


def most_classes(app):
    project = with_counts(app.project, 6 if EVERY_PAIR else 2)
    while len(project.classes) < MAX_CLASSES:
        project = class_edits.added_class(project)
    app.load(project if EVERY_PAIR else with_options(project, folds=2))


def one_class(app):
    app.load(replace(app.project, classes=app.project.classes[:1]))


def blank_table(app):
    app.command("new-table")


def no_classes(app):
    blank_table(app)
    app.store.apply("", lambda p: data_edits.with_roles(p, replace(p.data.roles, label="x1")))
    assert not app.project.classes


STATES = [
    *(means_together, mean_far_away, flat_ellipse, zero_prior, one_row_each, one_row_in_a_class),
    *(most_classes, one_class, blank_table, no_classes),
]
LACKING = (one_row_each, one_class, blank_table, no_classes)  # what a new dock is likeliest to overlook


def each_dock(app, some=slice(None)):
    for dock in [dock for name, dock in app.window.docks.items() if name not in PLOTS][some]:
        dock.reveal()
        app.settle(PATIENCE)
        yield dock.panel


def every_pair(app, hands, state):
    """The pages within the models, so that a model is fitted and validated once for all of them."""
    for model in range(len(FAMILIES)):
        hands.choose(app.window.toolbar.model, model)
        for panel in each_dock(app):
            yield
            choice = panel.switch.choice if hasattr(panel, "switch") else None
            # The last page stays on show, to meet the next model.
            for _ in range(choice.count() - 1 if choice else 0):
                hands.choose(choice, (choice.currentIndex() + 1) % choice.count())
                yield


def some_pairs(app, hands, state):
    """Each state pairs other models with the docks: all of them if rows or classes are lacking, or else a third."""
    place = STATES.index(state)
    models = cycle(np.roll(range(len(FAMILIES)), -6 * place).tolist())
    stride = 5 if state is most_classes else 1  # there, a change of model takes a second or two
    for count, _ in enumerate(each_dock(app, slice(None) if state in LACKING else slice(place % 3, None, 3)), 1):
        if count % stride == 0:
            hands.choose(app.window.toolbar.model, next(models))
        yield
    hands.choose(app.window.toolbar.model, next(models))


@pytest.mark.parametrize("state", STATES)
def test_an_extreme_state_is_shown_or_explained_everywhere(app_on, state):
    app = app_on(with_options(with_counts(example("coins"), 20), folds=10 if EVERY_PAIR else 3))
    state(app)
    for _ in (every_pair if EVERY_PAIR else some_pairs)(app, Hands(None, str), state):
        app.settle(PATIENCE)
        check(app.window)
    if app.panel("regions").picture:
        app.drag(app.handle("regions", 0), 9, 9)
        app.move(QPoint(1, 1))
        check(app.window)
