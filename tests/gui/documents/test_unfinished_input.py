"""What is being typed is entered or asked about, and Undo never parts a field from its value."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from statpr_core.formats import table_from_arrays
from statpr_core.labs.files import read_lab, read_sheet
from statpr_core.state.project import project_of
from statpr_core.storage import load_project
from statpr_gui.shell.window_list import open_windows
from statpr_gui.widgets.fields import enter_typing
from tests.gui.answers import answer, name_file, shown
from tests.gui.driver import LEFT, PLAIN, Driver
from tests.gui.sliding import type_into
from tests.gui.studying import Student

pytestmark = pytest.mark.docks("data", "classes")

CONTROL, Key = Qt.KeyboardModifier.ControlModifier, Qt.Key


def keys(app, text):
    for letter in text:
        QTest.keyClick(app.window.windowHandle(), letter)


def begin_field(app, field, text):
    field.setFocus()
    field.selectAll()
    keys(app, text)


def begin_cell(app, table, row, column, text):
    index = table.model().index(row, column)
    table.scrollTo(index)
    QTest.mouseClick(table.viewport(), LEFT, PLAIN, table.visualRect(index).center())
    app.settle()
    app.key(Key.Key_F2)
    begin_field(app, table.indexWidget(index), text)


def begin_measurement(app, text):
    view = app.panel("table").view
    begin_cell(app, view, 0, view.rows.fields.index(("cell", app.project.data.features[0])), text)


# How to begin typing, and whether a project has the value.
TYPINGS = {
    "seed": (lambda app: begin_field(app, app.panel("data").seed, "77"), lambda p: p.seed == 77),
    "name": (
        lambda app: begin_cell(app, app.panel("classes").list, 0, 0, "iron"),
        lambda p: p.classes[0].name == "iron",
    ),
    "cell": (lambda app: begin_measurement(app, "9.25"), lambda p: p.data.table[p.data.features[0]].values[0] == 9.25),
    "reject": (
        lambda app: begin_field(app, app.panel("decisions").reject.field, "0.7"),
        lambda p: p.decision.reject_below == 0.7,
    ),
}


@pytest.mark.parametrize("kind", TYPINGS)
def test_save_takes_what_is_being_typed(app_on, tmp_path, kind):
    begin, has_it = TYPINGS[kind]
    app = app_on("iris")
    begin(app)
    app.key(Key.Key_S, CONTROL)
    name_file(app, tmp_path / "a.statpr")
    assert has_it(load_project(tmp_path / "a.statpr"))
    assert not app.window.isWindowModified()


@pytest.mark.parametrize("leave", ["quit", "title bar", "example"])
def test_leaving_asks_about_it(app, leave):
    TYPINGS["name"][0](app)
    {
        "quit": lambda: app.key(Key.Key_Q, CONTROL),
        "title bar": app.window.close,
        "example": lambda: app.window.documents.open_example("iris"),
    }[leave]()
    app.settle()
    assert "not saved" in answer(app, "Cancel")
    assert app.project.classes[0].name == "iron"


def test_a_change_of_language_and_an_export_take_it(app, tmp_path):
    TYPINGS["seed"][0](app)
    app.command("export-script")
    name_file(app, tmp_path / "run.py")
    assert "seed=77" in (tmp_path / "run.py").read_text()
    TYPINGS["name"][0](app)
    app.command("language-ja")
    assert app.project.classes[0].name == "iron"


def test_save_waits_for_the_edit_of_a_large_table(app_on, tmp_path):
    read = table_from_arrays(np.random.default_rng(0).normal(size=(300_000, 4)), np.arange(300_000) % 2)
    app = app_on(project_of(read.table, read.roles))
    app.window.saving.save_to(tmp_path / "a.statpr")
    begin, has_it = TYPINGS["cell"]
    begin(app)
    app.key(Key.Key_S, CONTROL)
    assert has_it(load_project(tmp_path / "a.statpr"))


@pytest.mark.parametrize(
    "begin",
    [
        lambda app: begin_cell(app, app.panel("classes").matrix, 0, 0, "1x"),
        lambda app: begin_field(app, app.panel("decisions").prior.field, "1x"),
    ],
)
def test_a_refused_value_stops_the_save_until_it_is_let_go(app, tmp_path, begin):
    path = tmp_path / "a.statpr"
    begin(app)
    app.key(Key.Key_S, CONTROL)
    assert "“1x” is not a number" in answer(app, "Cancel")
    begin(app)
    app.key(Key.Key_S, CONTROL)
    answer(app, "Continue Without It")
    name_file(app, path)
    assert path.exists()


def test_a_value_refused_as_the_menu_opens_is_asked_about_too(app):
    begin_field(app, app.panel("decisions").prior.field, "1x")
    bar, file = app.window.menuBar(), app.window.commands["file"]
    QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(file).center())
    menu = file.menu()
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(app.window.commands["save"]).center())
    app.settle()
    assert "“1x” is not a number" in answer(app, "Cancel")


def test_an_emptied_seed_stops_the_closing(app):
    begin_field(app, app.panel("data").seed, "")
    app.key(Key.Key_Delete)
    app.key(Key.Key_W, CONTROL)
    assert "not a value" in answer(app, "Cancel")
    assert app.window.isVisible()


def test_undo_takes_back_the_typing_and_after_enter_the_change(app):
    field = app.panel("decisions").prior.field
    first = field.text()
    type_into(app, field, "0.9")
    keys(app, "5")
    app.key(Key.Key_Z, CONTROL)
    assert (field.text(), max(app.results.priors)) == ("0.9", pytest.approx(0.9))
    app.key(Key.Key_Z, CONTROL)
    assert (field.text(), app.project.priors) == (first, "sample")
    app.key(Key.Key_Z, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    assert (field.text(), max(app.results.priors)) == ("0.9", pytest.approx(0.9))
    seed = app.panel("data").seed
    first = seed.text()
    type_into(app, seed, "41")
    app.key(Key.Key_Z, CONTROL)
    assert seed.text() == first == str(app.project.seed)


@pytest.mark.docks("metrics")
def test_a_sentence_outlives_a_change_of_step_and_of_window_and_is_handed_in(app, tmp_path):
    app.command("lab-coins")
    me = Student("s01")
    last = len(me.session.lab.steps) - 1
    me.session.go(last)
    me.settle()
    keys(me, "half a thought")
    me.click(me.lab.back)
    assert me.lab.line.text() != "half a thought"
    me.window.close()
    app.command("lab-coins")
    me = Student("s01")
    me.session.go(last)
    me.settle()
    assert me.lab.sentence.toPlainText() == "half a thought"
    me.key(Key.Key_End)
    keys(me, ".")
    me.key(Key.Key_S, CONTROL)
    name_file(me, tmp_path / "mine")
    answer(me, "OK")
    assert (
        read_sheet(tmp_path / "mine.statsheet").responses[me.session.step.key].attempts[-1].answer == "half a thought."
    )
    assert not me.lab.sentence.isReadOnly()
    me.discard()


@pytest.mark.docks("metrics")
def test_a_change_of_step_takes_a_cell_or_asks_about_it(app):
    app.command("lab-coins")
    me = Student("")
    steps = me.session.lab.steps
    place = next(n for n, step in enumerate(steps) if n and "means" not in step.locks and "classes" in step.panels)
    me.session.go(place)
    me.session.predict(0)
    me.settle()
    begin_cell(me, me.shown("classes").matrix, 0, 0, "4x")
    me.click(me.lab.back)
    assert "not a number" in answer(me, "Cancel")
    begin_cell(me, me.shown("classes").matrix, 0, 0, "4.75")
    me.click(me.lab.back)
    assert me.session.sheet.place == place - 1
    me.session.go(place)
    assert me.results.dataset.means[0, 0] == 4.75


def test_the_lab_editor_takes_or_asks_about_its_fields(app, tmp_path):
    app.command("new-lab")
    teacher = Driver(open_windows()[-1], (1366, 768))
    form, path = teacher.panel("lab"), tmp_path / "a.statlab"
    teacher.click(form.add)
    form.tabs.setCurrentIndex(2)
    teacher.choose(form.kind, "A number")
    begin_field(teacher, form.tolerance, "x")
    teacher.click(form.save)
    assert "Type a number" in answer(teacher, "Cancel")
    form.tabs.setCurrentIndex(0)
    begin_field(teacher, form.minutes, "42")
    teacher.key(Key.Key_S, CONTROL)
    name_file(teacher, path)
    lab = read_lab(path)
    assert (lab.minutes, lab.steps[0].check.tolerance) == (42, 0.005)
    assert {"model", "priors", "validation"} <= set(lab.steps[0].locks)
    begin_field(teacher, form.minutes, "43")
    assert not teacher.window.close()
    answer(teacher, "Discard")
    assert not shown(app.window)


def test_a_cell_s_editor_that_has_closed_is_not_entered_again(app):
    TYPINGS["name"][0](app)
    editor = app.window.focusWidget()
    app.panel("classes").list.reset()
    enter_typing(editor)
    assert app.project.classes[0].name != "iron"
