"""The tutorials say what the window shows. After changing either, run `make pictures`."""

import re

import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from statpr_core.base.resource_paths import resource
from statpr_core.export.practice import export_practice_workbook
from statpr_gui.base import language
from statpr_gui.shell import manual
from statpr_gui.shell.find_index import Index, plain
from statpr_gui.shell.help_window import HelpWindow
from tests.gui.reading import texts_of
from tests.gui.tutorials.steps import WALKS

NUMBER = re.compile(r"(?<![A-Za-z\d.])(?:\d+\.\d+|\d\d+)%?")  # a lone digit is too often part of the prose


def page_of(name, code):
    return next(page for page in manual.pages(code) if page.name == manual.file_of(name, code))


def names_in(markdown):
    """What is in bold, with a path through the menus taken apart."""
    return {name for bold in re.findall(r"\*\*(.+?)\*\*", " ".join(markdown.split())) for name in bold.split(" ▸ ")}


@pytest.mark.parametrize("code", language.LANGUAGES)
@pytest.mark.parametrize("name", manual.TUTORIALS)
def test_the_names_numbers_and_pictures_are_those_of_the_window(app, tmp_path, name, code):
    app.command(f"language-{code}")
    page, seen, taken = page_of(name, code), {}, []
    for sight in WALKS[name](app, tmp_path):
        seen.setdefault(sight.step, set()).update(*map(texts_of, sight.widgets))
        taken += [manual.picture_file(f"pictures/{code}/{sight.picture}.png")] * bool(sight.picture)
    texts = texts_of(app.window.menuBar()).union(texts_of(app.window.toolbar), *seen.values())
    lines = {plain(line) for text in texts for line in text.splitlines()}
    assert {name for name in names_in(page.markdown) if plain(name) not in lines} == set()
    steps = dict(re.findall(r"^## (\d+)\. .*\n((?:(?!## ).*\n)*)", page.markdown, re.M))
    assert [*map(int, steps)] == [*seen]
    for step, text in steps.items():
        quoted = NUMBER.findall(re.sub(r"`.*?`|CC BY 4\.0", "", text))
        assert set(quoted) - set(NUMBER.findall(" ".join(seen[int(step)]))) == set(), f"step {step}"
    assert manual.pictures(page) == taken


@pytest.mark.docks
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_find_opens_each_tutorial_in_the_windows_language_with_its_pictures(app, code):
    app.command(f"language-{code}")
    found = Index(app.window).search({"en": "tutorial", "ja": "チュートリアル"}[code])
    for target, name in zip(found, manual.TUTORIALS, strict=True):
        target.go()
        viewer, page = app.window.findChild(HelpWindow), page_of(name, code)
        assert viewer.contents.currentItem().text() == page.title
        assert page.title.isascii() == (code == "en")
        assert viewer.remark.text() == ""
        assert "**" not in viewer.browser.toPlainText()  # Japanese bold needs spaces round it
        links = re.findall(r'<img src="(.*?)"', viewer.browser.toHtml())
        assert len(links) == len(manual.pictures(page)) > 5
        for link in links:
            image = viewer.browser.loadResource(QTextDocument.ResourceType.ImageResource, link)
            assert 0 < image.width() < viewer.browser.viewport().width()


@pytest.mark.docks
def test_a_tutorial_can_be_scrolled_while_the_window_shows_a_dialog(app):
    app.command("spreadsheet-to-paper")
    viewer = app.window.findChild(HelpWindow)
    viewer.close()
    app.command("spreadsheet-to-paper")
    app.command("export-report")
    QTest.keyClick(viewer.windowHandle(), Qt.Key.Key_PageDown)
    assert viewer.browser.verticalScrollBar().value() > 0


@pytest.mark.docks
def test_the_pictures_fit_a_page_that_is_made_narrow(app):
    app.command("first-ten-minutes")
    viewer = app.window.findChild(HelpWindow)
    viewer.resize(640, 600)
    app.settle()
    assert viewer.browser.document().size().width() <= viewer.browser.viewport().width() < 450


def test_the_practice_workbook_is_the_wine_table_but_for_three_cells_and_six_labels(tmp_path):
    export_practice_workbook(tmp_path / "w.xlsx")
    known, new = pd.read_excel(tmp_path / "w.xlsx", sheet_name=None, index_col="ID", engine="openpyxl").values()
    wine = pd.read_csv(resource("examples", "wine.csv")).rename(lambda row: f"W{row + 1:03}")
    differs = pd.concat([known, new]).sort_index() != wine
    assert {name: count for name, count in differs.sum().items() if count} == {"magnesium": 3, "cultivar": 6}
    assert wine["cultivar"]["W084"] == "Cultivar 2"  # as the tutorial reveals
