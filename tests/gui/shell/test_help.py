import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_gui.panels.registry import DOCKS, LAB
from statpr_gui.shell import manual
from statpr_gui.shell.help_window import HelpWindow

pytestmark = pytest.mark.docks()


def opened(app):
    app.key(Qt.Key.Key_F1)
    return app.window.findChild(HelpWindow)


def at_top(viewer):
    """The first line on show."""
    return viewer.browser.cursorForPosition(QPoint(30, 8)).block().text()


def click_on(viewer, words):
    browser = viewer.browser
    browser.moveCursor(QTextCursor.MoveOperation.Start)
    assert browser.find(words)
    browser.moveCursor(QTextCursor.MoveOperation.Left)
    QTest.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=browser.cursorRect().center() + QPoint(8, 0))


@pytest.mark.parametrize("spec", [*DOCKS, LAB], ids=lambda spec: spec.name)
def test_every_dock_has_its_place(spec):
    assert manual.place_of(spec.title), f"no page of docs/ has the heading “## {spec.title}”"


def test_links_between_pages_lead_to_their_headings():
    pages = {page.name: page.markdown for page in manual.pages("en")}
    anchors = {name: {"", *map(manual.anchor, re.findall(r"^#+ (.*)", text, re.M))} for name, text in pages.items()}
    link = re.compile(r"\]\((?:docs/)?([\w.-]+\.md)?(?:#([^)]*))?\)")
    links = [(target or name, section) for name, text in pages.items() for target, section in link.findall(text)]
    assert len(links) > 20
    assert [(name, section) for name, section in links if section not in anchors.get(name, ())] == []


@pytest.mark.docks("classes")
def test_f1_opens_at_the_dock_with_the_focus(app):
    app.click(app.panel("classes").list.viewport())
    viewer = opened(app)
    assert (viewer.isVisible(), viewer.place, at_top(viewer)) == (True, "workbench.md#classes", "Classes")


def test_f1_opens_at_the_dock_under_the_mouse(app):
    app.panel("statistics")
    if focused := QApplication.focusWidget():
        focused.clearFocus()
    dock = app.window.docks["statistics"]
    QCursor.setPos(dock.mapToGlobal(QPoint(20, 40)))
    viewer = opened(app)
    QCursor.setPos(0, 0)
    assert viewer.place == "working.md#statistics"
    assert viewer.browser.viewport().rect().contains(viewer.browser.cursorRect())


def test_japanese_readers_are_told_and_get_their_page_first(app):
    app.command("language-ja")
    viewer = opened(app)
    assert "英語" in viewer.remark.text()
    QTest.mouseClick(viewer.contents.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 8))
    assert (viewer.contents.currentRow(), viewer.contents.item(0).text()) == (0, "StatPR（日本語）")
    click_on(viewer, "Decision regions")
    assert at_top(viewer) == "Decision regions"
    app.click(viewer.back)
    assert viewer.contents.currentRow() == 0


def test_a_link_that_leaves_the_manual_is_only_text(app, monkeypatch):
    page = manual.ManualPage("a.md", "# A\n\n[elsewhere](file:///nowhere/a.md), [absent](b.md) and [here](#a)")
    monkeypatch.setattr("statpr_gui.shell.help_window.pages", lambda language: [page])
    viewer = HelpWindow(app.window)
    viewer.go("a.md")
    assert re.findall(r'href="(.*?)"', viewer.browser.toHtml()) == ["#a"]
    assert "elsewhere, absent and here" in viewer.browser.toPlainText()
