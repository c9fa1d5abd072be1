import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QMessageBox, QPushButton

from statpr_core.base.resource_paths import resource
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.labs.builtin import builtin_files, find_lab
from statpr_core.labs.checks import faults
from statpr_core.labs.wording import translated
from statpr_core.storage.examples import EXAMPLES, example
from statpr_gui.app.application import application
from statpr_gui.base import language
from statpr_gui.base.translate import tr
from statpr_gui.shell.window_list import open_windows
from tests.gui.driver import Driver
from tests.gui.reading import english_in, pages_of, texts_of


@pytest.fixture
def japanese(open_app):
    application()
    language.choose("ja")
    return open_app()


def test_the_walk_finds_english_where_there_is_some(app):
    found = english_in(texts_of(app.window))
    # A menu, a table's heading, and what a plot and a readout paint for themselves.
    assert {"&File", "Recall", "Misclassified", "Bayes error"} <= set(found)


@pytest.mark.parametrize("key", ["coins", "iris"])
def test_no_dock_page_or_menu_shows_english(app, key):
    app.command("language-ja")
    app.command(key)
    app.store.apply("", lambda project: with_options(project, folds=2))
    texts = texts_of(app.window)
    for name, dock in app.window.docks.items():
        for _ in pages_of(app, name):
            texts |= texts_of(dock)
    assert len(texts) > 500
    assert english_in(texts) == []
    assert app.window.size().toTuple() == (1366, 768)


@pytest.mark.docks
def test_no_model_shows_english(japanese):
    japanese.command("tosses")
    docks, models, texts = japanese.window.docks, japanese.window.toolbar.model, set()
    japanese.panel("model"), japanese.panel("working")
    for index in range(models.count()):
        models.activated.emit(index)
        japanese.settle()
        texts |= texts_of(docks["model"]) | texts_of(docks["working"]) | texts_of(japanese.window.status)
    assert english_in(texts) == []


def test_no_dialog_shows_english(japanese, tmp_path):
    (path := tmp_path / "花.csv").write_text("幅,種類\n1.5,甲\n2.5,甲\n,甲\n8.5,乙\n9.5,乙\n", "utf-8")
    japanese.window.documents.open(path)
    japanese.settle()
    for name in ("preview", "export-figure", "export-report", "change-unit", "add-feature", "paste"):
        japanese.command(name)
        (dialog,) = [each for each in japanese.window.findChildren(QDialog) if each.isVisible()]
        assert english_in(texts_of(dialog)) == [], name
        dialog.reject()


@pytest.mark.docks
def test_qts_own_dialogs_are_translated(japanese):
    japanese.command("open")
    dialog = japanese.window.findChild(QFileDialog)
    labels = [each.text() for kind in (QLabel, QPushButton) for each in dialog.findChildren(kind)]
    assert "キャンセル" in labels
    assert english_in(labels) == []
    dialog.reject()


@pytest.mark.docks
def test_the_systems_common_complaints_are_translated(japanese, tmp_path):
    japanese.window.saving.save_to(tmp_path / "ない" / "花.statpr")
    japanese.settle()
    box = japanese.window.findChild(QMessageBox)
    assert english_in([box.text().replace(str(tmp_path), "")]) == []
    box.reject()


@pytest.mark.docks
def test_a_lab_and_its_editor_show_no_english(japanese):
    key = next(iter(builtin_files()))
    japanese.command(f"lab-{key}")
    lab = Driver(open_windows()[-1], (1366, 768))
    texts = texts_of(lab.window)
    lab.window.session.begin("")
    lab.settle()
    for place in (0, 1, len(lab.window.session.lab.steps)):
        lab.window.session.go(place)
        lab.settle()
        texts |= texts_of(lab.window.docks["lab"])
    lab.discard()
    japanese.command(f"edit-lab-{key}")
    editor = Driver(open_windows()[-1], (1366, 768))
    texts |= texts_of(editor.window.docks["lab"])
    editor.discard()
    assert english_in(texts) == []


def test_switching_keeps_the_work_and_its_history_in_every_window(open_app):
    untouched, app = open_app(), open_app()
    start = app.project
    app.drag(app.handle("regions", 0), 30, 10)
    moved = app.project
    app.command("language-ja")
    untouched.settle()
    assert [each.window.commands["file"].text() for each in (app, untouched)] == ["ファイル(&F)"] * 2
    assert app.project == moved != start
    assert untouched.project.data.features == ("重さ (g)", "直径 (cm)")
    assert not untouched.window.saving.is_modified
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert app.project == start
    app.command("language-en")
    assert (app.window.commands["file"].text(), language.choice()) == ("&File", "en")


def test_labs_keep_their_names_and_choices_apart_in_japanese(qapp):
    language.use("ja")
    labs = [translated(find_lab(key), tr) for key in builtin_files()]
    language.use("en")
    for step in (step for lab in labs for step in lab.steps):
        names, choices = step.start.data.features, step.check.choices
        assert len({*names}) + len({*choices}) == len(names) + len(choices), "two texts share one translation"
    assert faults(labs[0], "s1") == []


@pytest.mark.parametrize("key", EXAMPLES)
def test_examples_have_japanese_names_and_the_same_numbers(qapp, key):
    language.use("ja")
    project = example(key, tr)
    language.use("en")
    assert english_in([project.data.name, *project.data.features, *(spec.name for spec in project.classes)]) == []
    found, wanted = (Results(with_options(each, folds=2)).held_out.confusion for each in (project, example(key)))
    assert np.array_equal(found, wanted)


START = """
import sys
from PySide6.QtGui import QTextLayout
from statpr_gui.base import language
from statpr_gui.app.application import application
app = application()
layout = QTextLayout(open(sys.argv[1], encoding="utf-8").read(), app.font())
layout.beginLayout(), layout.createLine(), layout.endLayout()
print(language.current(), sum(run.glyphIndexes().count(0) for run in layout.glyphRuns()))
language.choose("en")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it sets the system's language and fonts as Linux does")
def test_it_follows_the_system_until_told_and_needs_no_japanese_font(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    letters = {letter for letter in resource("translations", "statpr_ja.ts").read_text("utf-8") if letter >= "、"}
    (tmp_path / "letters").write_text("".join(sorted(letters)), "utf-8")
    system = {"LANGUAGE": "ja_JP", "FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    command = [sys.executable, "-c", START, tmp_path / "letters"]
    runs = [subprocess.check_output(command, env=os.environ | system, text=True).split() for _ in range(2)]
    assert runs == [["ja", "0"], ["en", "0"]]
