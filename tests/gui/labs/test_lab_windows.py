import csv
import math
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from statpr_core.labs.builtin import builtin_files, find_lab
from statpr_core.labs.files import read_sheet, write_sheet
from statpr_core.labs.grading import grade_folder
from statpr_core.labs.markup import parsed
from statpr_core.labs.measures import GROUPS, MEASURES
from statpr_core.labs.wording import translated
from statpr_gui.base import language, theme
from statpr_gui.base.preferences import preferences
from statpr_gui.documents.recovery import abandoned_recoveries
from statpr_gui.labs.editor_fields import MeasureChoice
from statpr_gui.labs.grading import MarksDialog
from statpr_gui.labs.session import progress_file
from statpr_gui.panels.registry import DOCKS
from statpr_gui.shell.window_list import open_windows
from statpr_gui.widgets.formula import typeset
from statpr_gui.widgets.prose import Prose
from tests.gui.answers import answer, edit, name_file, shown
from tests.gui.driver import Driver, cells, pixels
from tests.gui.sliding import knob, type_into
from tests.gui.studying import Student

pytestmark = pytest.mark.docks()


@pytest.fixture
def app(app):
    yield app
    for window in open_windows():
        if window is not app.window:
            window.shut_down()
            window.deleteLater()


def hand_in(student, path):
    student.click(student.lab.proceed)
    name_file(student, path)
    assert "Give this file" in answer(student, "OK")


def test_the_first_lab_played_through_loses_half_a_mark_for_each_wrong_first_answer(app, tmp_path):
    app.command("lab-coins")
    me = Student("s01")
    me.pick(0)
    assert me.lab.advice.heading.text() == "Hint"
    me.pick(1)
    assert me.lab.advice.heading.text() == "Right, for half a mark"
    me.go_on()

    assert not me.window.docks["classes"].isVisible(), "the prediction comes before what would answer it"
    me.drag_to("regions", 1, (4.5, 2.2))
    assert me.lab.remark.text() == "Make your prediction first."
    me.pick(0)
    me.check()
    assert me.lab.remark.text() == "The goal is not reached yet."
    me.drag_to("regions", 1, (4.5, 2.2))
    assert me.lab.goals.lines[0].text.startswith("● Mean of Brass")
    me.check()
    assert "**You predicted:** It shrinks." in me.lab.advice.prose.text
    me.go_on()

    _, (across, both), (_, up) = ([float(cell) for cell in row] for row in cells(me.shown("classes").matrix))
    me.answer(f"{both / math.sqrt(across * up):.2f}")
    me.go_on()
    me.choose_class(2)
    me.type_cell(me.shown("classes").matrix, 1, 1, "-0.014")
    me.check()
    me.go_on()
    me.answer("96%")
    assert me.lab.advice.heading.text() == "Right"
    me.go_on()
    me.pick(2)
    me.pick(0)
    assert me.lab.remark.text() == "The goal is not reached yet."
    me.change_unit("g → kg")
    me.pick(2)
    assert me.lab.advice.heading.text() == "Right", "an answer that was not looked at is no wrong answer"
    me.go_on()
    me.pick(0)
    in_grams = me.accuracy
    me.change_unit("g → kg")
    assert me.accuracy == in_grams
    me.answer("1000")
    assert me.lab.remark.text() == "Not quite. Try again."
    me.answer("1000000")
    me.go_on()
    me.choose(me.shown("model").space, "Standardized")
    me.check()
    me.go_on()
    me.write("Income swamps age.")
    me.go_on()

    assert me.lab.question.heading.text() == "Marks: 7 of 8"
    (folder := tmp_path / "sheets").mkdir()
    hand_in(me, folder / "mine.statsheet")
    (row,) = grade_folder(find_lab("coins"), folder)
    assert (row.sheet.student, sum(row.marks.values()), row.remarks) == ("s01", 7, [])


def test_locks_hold_at_the_store_and_say_why(app):
    app.command("lab-coins")
    me = Student("s01")
    start = me.project
    me.drag_to("regions", 0, (5, 2.5))
    assert me.lab.remark.text() == "Locked in this step: Means."
    me.type_cell(me.shown("classes").list, 0, 1, "5")
    assert me.lab.remark.text() == "Locked in this step: Class sizes."
    assert cells(me.shown("classes").list)[0][1] == "120"
    me.store.open(app.project)
    me.load("iris")
    assert me.project.classes == start.classes
    assert not me.store.history.count()
    assert not me.window.toolbar.model.isEnabled()
    assert "Locked" in me.window.toolbar.model.toolTip()
    resample = me.window.docks["metrics"].panel.resample
    assert (resample.isEnabled(), resample.toolTip()) == (False, "Locked in this step.")


@pytest.mark.docks("regions", "data", "classes", "metrics")
def test_progress_is_kept_and_the_user_s_work_is_left_alone(app):
    edit(app)
    own = app.project
    app.command("lab-coins")
    me = Student("s01")
    me.pick(1)
    me.go_on()
    me.pick(1)
    me.drag_to("regions", 1, (5.0, 2.2))
    left_at = me.results.dataset.means
    app.command("lab-coins")
    assert open_windows()[-1] is me.window
    assert me.window.close()
    assert preferences().value("layout") is None
    assert not abandoned_recoveries()
    assert app.project is own
    assert app.window.isWindowModified()

    app.command("lab-coins")
    me = Student("S01")
    assert me.lab.title.text().startswith("2/9")
    assert me.session.passed == {"a-class-is-a-cloud": True}
    assert np.array_equal(me.results.dataset.means, left_at)
    me.window.close()
    progress_file(me.session.lab, "s01").write_text("{")
    app.command("lab-coins")
    assert "starts afresh" in Student("s01").lab.remark.text()


def test_progress_from_version_1_keeps_its_questions_answers_and_marks(app):
    old = read_sheet(Path(__file__).parents[2] / "core" / "fixtures" / "version-1-bayes.statsheet")
    (path := progress_file(find_lab("bayes"), "s02")).parent.mkdir(parents=True, exist_ok=True)
    write_sheet(path, old)
    app.command("lab-bayes")
    me = Student("s02")
    assert "Fitted posterior" in me.lab.question.prose.text
    assert me.lab.line.text() == old.responses["from-densities-to-a-posterior"].attempts[-1].answer
    assert me.lab.advice.heading.text() == "Right"
    me.go_on()
    assert me.lab.choices.isVisible(), "a step that was not finished is asked as it is today"
    me.pick(1)
    assert me.lab.advice.heading.text() == "Right"
    me.session.go(8)
    assert me.lab.question.heading.text() == "Marks: 7 of 7"


def test_the_bayes_lab_shows_the_expected_loss_that_it_speaks_of(app):
    app.command("lab-bayes")
    me = Student("s01")
    me.session.go(4)
    me.settle()
    me.pick(0)
    decisions = me.shown("decisions")
    me.type_cell(decisions.matrix, 1, 0, "10")
    assert "Expected loss 0.3" in decisions.expected.text
    assert decisions.expected.visibleRegion().boundingRect().height() == decisions.expected.height()
    me.answer("0.88")
    assert me.session.mark(me.session.step) == 1


def test_a_locked_slider_goes_back_after_a_slide_or_a_key(app):
    app.command("lab-bayes")
    me = Student("s01")
    me.session.go(6)
    me.settle()
    slider = me.shown("decisions").prior.slider
    me.drag(knob(slider), 40, 0)
    assert (slider.value(), me.lab.remark.text()) == (50, "Locked in this step: Priors.")
    QTest.keyClick(slider, Qt.Key.Key_End)
    me.settle()
    assert slider.value() == 50


def test_the_kernel_s_scale_is_disabled_while_the_kernel_is_linear(app):
    app.command("lab-margins")
    me = Student("s01")
    me.session.go(3)
    me.settle()
    model = me.shown("model")
    assert [model.sliders[name].isEnabled() for name in ("cost", "gamma")] == [True, False]
    me.choose(model.choices["kernel"], "Gaussian (RBF)")
    assert model.sliders["gamma"].isEnabled()


@pytest.mark.parametrize(("key", "promised"), [("linear", True), ("table", False)])
def test_the_first_page_promises_numbers_of_one_s_own_only_where_they_vary(app, key, promised):
    app.command(f"lab-{key}")
    assert ("numbers of your own" in Student().lab.question.prose.text) == promised


def test_the_title_bar_follows_the_language(app):
    app.command("lab-linear")
    me = Student("s01")
    language.use("ja")
    me.settle()
    assert "最小二乗法" in me.window.windowTitle()


@pytest.mark.docks("classes")
def test_the_classes_table_takes_a_fraction(app):
    app.load("coins")
    app.type_cell(app.panel("classes").list, 0, 2, "1/2")
    assert app.results.priors == pytest.approx([0.5, 0.25, 0.25])


def test_the_keyboard_steps_over_the_headings_of_the_measures(qtbot):
    chosen = []
    qtbot.addWidget(measures := MeasureChoice(chosen.append, numbers_only=False))
    measures.show_value("accuracy")
    for _ in range(measures.count()):
        QTest.keyClick(measures, Qt.Key.Key_Down)
    assert ["accuracy", *chosen] == list(MEASURES)
    assert measures.count() == len(MEASURES) + len(GROUPS)


def test_showing_the_answer_solves_the_step_and_forfeits_its_mark(app):
    app.command("lab-conics")
    me = Student("")
    me.pick(1)
    me.click(me.lab.help)
    assert not me.lab.help.isEnabled()
    me.check()
    me.click(me.lab.help)
    assert me.project.shared_covariance
    assert me.lab.advice.heading.text() == "The answer"
    assert me.session.mark(me.session.step) == 0


def test_presentation_mode_keeps_the_step_and_enlarges_it(app):
    app.command("lab-bayes")
    me = Student("")
    QTest.keyClicks(me.lab.line, "2.4")
    height = me.lab.text.height()
    me.command("present")
    assert theme.appearance.presenting
    assert me.lab.line.text() == "2.4"
    assert me.lab.text.height() > 1.3 * height
    assert me.window.width() == 1366
    me.answer("0.32")
    me.go_on()


@pytest.mark.docks("classes", "metrics")
def test_a_lab_made_in_the_window_is_completed_and_graded(app, tmp_path):
    app.load("iris")
    app.command("new-lab")
    teacher = Driver(open_windows()[-1], (1366, 768))
    form, path = teacher.panel("lab"), tmp_path / "iris.statlab"
    teacher.click(form.add)
    QTest.keyClicks(form.texts["text"], "What is $1 - e$?")
    form.tabs.setCurrentIndex(2)
    teacher.choose(form.kind, "A number")
    assert form.now.text().startswith("Held-out accuracy is now 9")
    teacher.click(form.add)
    teacher.choose(form.kind, "A state to reach")
    teacher.choose(form.goals[0].reading.measure, "Mean of …, …")
    type_into(teacher, form.goals[0].value, "6")
    teacher.click(form.verify)
    assert "Step 2: The solution does not pass" in answer(teacher, "OK")
    teacher.type_cell(teacher.panel("classes").matrix, 0, 0, "7")
    form.tabs.setCurrentIndex(3)
    teacher.click(form.captures["solution"])
    teacher.click(form.add)
    form.tabs.setCurrentIndex(2)
    teacher.choose(form.kind, "A sentence")
    teacher.click(form.verify)
    assert "Step 3: It expects an answer, but has no text" in answer(teacher, "OK")
    QTest.keyClicks(form.texts["task"], "Why?")
    teacher.click(form.verify)
    assert "The lab is ready." in answer(teacher, "OK")
    assert not teacher.window.close()
    answer(teacher, "Save")
    name_file(teacher, path)
    assert teacher.window not in open_windows()

    app.window.documents.open(path)
    app.settle()
    me = Student("=2+2")
    assert me.results.sample.n_rows == 135
    me.answer(me.accuracy)
    me.go_on()
    me.type_cell(me.shown("classes").matrix, 0, 0, "6.5")
    me.check()
    me.go_on()
    me.write("=1+1")
    me.go_on()
    (folder := tmp_path / "sheets").mkdir()
    hand_in(me, folder / "mine.statsheet")
    (folder / "essay.docx").write_bytes(b"PK")

    app.command("grade-lab-file")
    name_file(app, path)
    name_file(app, folder)
    (dialog,) = shown(app.window, MarksDialog)
    assert dialog.unread.text().startswith("essay.docx: Unreadable")
    assert cells(dialog.table)[1][:3] == ["=2+2", "2", "2"]
    attempts = dialog.marks.columns.index("Attempts 2")
    assert dialog.table.columnViewportPosition(attempts + 1) < dialog.table.viewport().width()
    assert dialog.table.columnWidth(3) > 2 * dialog.table.columnWidth(1), "a remark gets more room than a total"
    dialog.save_to(tmp_path / "marks.csv")
    app.settle()
    with open(tmp_path / "marks.csv", encoding="utf-8-sig") as file:
        _, row = csv.DictReader(file)
    assert (row["Student"], row["Total"], row["Answer 3"]) == ("'=2+2", "2", "'=1+1")
    QTest.keyClick(dialog, Qt.Key.Key_Escape)


def test_every_built_in_formula_typesets_and_every_panel_exists():
    texts, docks = set(), {spec.name for spec in DOCKS}
    for key in builtin_files():
        lab = find_lab(key)
        translated(lab, lambda text: texts.add(text) or text)
        assert all({*step.panels, *(step.prediction.panels if step.prediction else ())} <= docks for step in lab.steps)
    spans = {span for text in texts for block in parsed(text) for span in block.spans}
    assert not [span for span in spans if span.style in ("plain", "bold", "italic") and {"$", "*"} & set(span.text)]
    assert all(b"<path" in typeset(span.text, 14, "#000") for span in spans if span.style in ("formula", "displayed"))


def test_a_lab_s_text_shows_html_as_text_and_survives_bad_formulas(app, tmp_path):
    red = app.window.grab().toImage()
    red.fill(Qt.GlobalColor.red)
    red.save(str(tmp_path / "red.png"))
    prose = Prose()
    prose.say(f'<img src="{tmp_path}/red.png"> $\\frac{{$ $\\left($ ${"{" * 190}x{"}" * 190}$ $x^2$')
    prose.resize(300, 300)
    assert not (pixels(prose) == (255, 0, 0)).all(axis=-1).any()
    assert "<img src=" in prose.document.toPlainText()
    assert prose.document.toPlainText().endswith("\ufffc"), "the good formula is a picture"


def test_a_floated_panel_returns_to_its_place_when_the_step_changes(app):
    app.command("lab-coins")
    me = Student("s01")
    dock = me.window.docks["regions"]
    place = dock.geometry()
    dock.setFloating(True)
    me.settle()
    me.window.session.go(0)
    me.settle()
    assert not dock.isFloating()
    assert (dock.geometry().topLeft() - place.topLeft()).manhattanLength() < 10
