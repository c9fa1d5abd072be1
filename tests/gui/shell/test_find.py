"""Help > Find, and the list of models."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_gui.base import theme
from statpr_gui.shell.find_dialog import FindDialog
from statpr_gui.shell.find_index import Index, plain
from tests.gui.driver import live_widgets, wait_until
from tests.gui.reading import english_in, texts_of

pytestmark = pytest.mark.docks()

FIRST = {
    "Wilks": "Wilks' lambda",
    "THRESHOLD": "Decisions",
    "ｒｏｃ": "Decisions",
    "閾値": "Decisions",
    "save": "Save",
    "保存": "Save",
    "白色化": "Whitened",
    "whiten": "Whitened",
    "ｷｬﾘﾌﾞﾚｰｼｮﾝ": "Uncertainty",
    "matrix confusion": "Metrics",
    "svm": "Support vector machine",
    "zzz": None,
}


def typed(app, text):
    app.key(Qt.Key.Key_K, Qt.KeyboardModifier.ControlModifier)
    (dialog,) = [each for each in app.window.findChildren(FindDialog) if each.isVisible()]
    QTest.keyClicks(dialog.focusWidget(), text)
    return dialog


def find(app, text, downs=0):
    field = typed(app, text).field
    for key in [Qt.Key.Key_Down] * downs + [Qt.Key.Key_Return]:
        QTest.keyClick(field, key)
    app.window.activateWindow()
    app.settle()


@pytest.mark.parametrize("language", ["en", "ja"])
def test_either_languages_word_is_found_in_any_case_or_width(app, language):
    app.command(f"language-{language}")
    index = Index(app.window)
    assert {word: next((plain(each.title) for each in index.search(word)), None) for word in FIRST} == FIRST
    assert "Side by side" not in [each.title for each in index.search("ide")]


def test_the_keyboard_goes_to_a_page_in_another_workspace(app):
    find(app, "wilks")
    dock = app.window.docks["statistics"]
    assert app.window.workspaces.current == "explain"
    assert dock.panel.page.table.result_table.title == "Wilks' lambda"
    assert dock.isAncestorOf(app.window.focusWidget())
    find(app, "error against", downs=1)
    assert app.window.docks["compare"].panel.switch.choice.currentText() == "Error against n"


def test_models_steps_commands_and_controls_are_reached(app):
    find(app, "pca")
    assert app.project.model.parameters["reduce"] == "pca"
    find(app, "undo")
    assert "reduce" not in app.project.model.parameters
    find(app, "shrinkage")
    panel = app.window.docks["model"].panel
    assert app.window.focusWidget() is panel.sliders["shrinkage"].slider
    find(app, "bandwidth")
    assert "Parzen" in panel.message.text()
    find(app, "parzen")
    assert (app.project.model.name, panel.assumes.text()) == ("parzen", FAMILIES["parzen"].assumes)


def test_a_disabled_command_is_listed_but_not_run(app):
    app.command("language-ja")
    dialog = typed(app, "redo")
    QTest.keyClick(dialog.field, Qt.Key.Key_Return)
    assert dialog.isVisible()
    assert dialog.list.topLevelItem(0).isDisabled()
    assert english_in(texts_of(dialog) - {"redo"}) == []
    QTest.keyClick(dialog.field, Qt.Key.Key_Escape)


def test_the_open_list_of_models_shows_each_group_and_assumption(app):
    choice = app.window.toolbar.model
    choice.showPopup()
    texts = texts_of(choice.view().window())
    assert choice.view().verticalScrollBar().maximum() == 0
    choice.hidePopup()
    assert all(family.assumes and {family.assumes, family.group} <= texts for family in FAMILIES.values())
    assert model_groups.OTHER not in texts


def test_it_still_leads_there_after_the_window_is_built_again_behind_it(app):
    field, old = typed(app, "wilks").field, app.window.docks["statistics"]
    theme.appearance.changed.emit()  # as from another window, or from the system at dusk
    wait_until(lambda: app.window.docks["statistics"] is not old)
    live_widgets()
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.settle()
    assert app.window.docks["statistics"].isVisible()
    assert app.window.docks["statistics"].panel.page.table.result_table.title == "Wilks' lambda"
