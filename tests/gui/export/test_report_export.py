"""The report and the workbook, from the window and from the command line."""

import argparse
import re
from base64 import b64decode

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest

from statpr_core.api.inputs import project_from
from statpr_core.evaluation.results import Results
from statpr_core.export.report import report_parts
from statpr_core.export.report_layout import PAPER_STYLE
from statpr_core.export.report_sections import SECTIONS
from statpr_core.storage.project_file import save_project
from statpr_gui.app import report_command
from statpr_gui.documents.unclassified import unclassified_in
from statpr_gui.export import pages
from statpr_gui.export.report_dialog import ReportDialog
from tests.core.export.test_report import sheets_in
from tests.gui.driver import PLOTS
from tests.gui.export.test_exporting import blobs, open_samples, shown, texts, type_path

pytestmark = pytest.mark.docks(*PLOTS)


def dialog_of(app):
    app.command("export-report")
    return shown(app, ReportDialog)


def toggle(dialog, *keys):
    for box in map(dialog.boxes.get, keys):
        QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(8, box.height() // 2))


def headings(path):
    return re.findall("<h2>(.*?)</h2>", path.read_text("utf-8"))


def test_the_report_stands_alone_and_escapes_names(app_on, tmp_path):
    app = app_on(blobs())
    app.drag(app.handle("regions", 0), 60, 0)
    app.click(dialog_of(app).save)
    page = type_path(app, tmp_path / "r.html").read_text("utf-8")
    assert "The data was edited" in page
    assert "what-if analysis" in page
    assert "&lt;b&gt;&amp;x" in page
    assert "<b>" not in page
    assert f"an accuracy of {app.results.held_out.accuracy:.1%}" in page
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert [source.partition(",")[0] for source in sources] == ["data:image/svg+xml;base64"] * 2
    assert "あやめ" in texts(b64decode(sources[1].partition(",")[2]))


def test_the_ticks_choose_the_sections_and_are_remembered(app, tmp_path):
    dialog = dialog_of(app)
    assert not dialog.boxes["predictions"].isEnabled()
    toggle(dialog, *dialog.ticked)
    assert not dialog.save.isEnabled()
    toggle(dialog, "methods", "plots")
    app.click(dialog.save)
    assert headings(type_path(app, tmp_path / "r.html")) == ["Methods", "Appendix: plots"]
    assert (tmp_path / "r.html").read_text("utf-8").count("<img") == 2
    dialog = dialog_of(app)
    assert dialog.ticked == ["methods", "plots"]
    dialog.reject()


def test_nine_features_make_a_few_pages_off_the_windows_thread(app_on, tmp_path):
    y = np.arange(200) % 6
    app = app_on(project_from(np.random.default_rng(0).normal(size=(200, 9)) + np.eye(6, 9)[y] * 2, y, None))
    app.click(dialog_of(app).save)
    assert 3 <= type_path(app, tmp_path / "r.pdf").read_bytes().count(b"/Type /Page\n") <= 6


def test_new_samples_reach_the_workbook_and_the_commands_report(app_on, tmp_path, monkeypatch):
    app = app_on(blobs())
    open_samples(app, tmp_path / "new.csv", "x1,x2\n6,0\n0,6\n")
    app.command("export-tables")
    rows = sheets_in(type_path(app, tmp_path / "t.xlsx"))["new_samples"]
    assert [row[1] for row in rows] == ["predicted", "<b>&x", "=cmd"]
    save_project(tmp_path / "with.statpr", app.store.project, unclassified_in(app.store))
    save_project(tmp_path / "without.statpr", app.store.project)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.chdir(tmp_path)
    report_command.configure(parser := argparse.ArgumentParser())
    for arguments in ("with.statpr", "without.statpr --new new.csv"):
        report_command.run(parser.parse_args(f"{arguments} -o r.html --sections summary,predictions".split()))
        assert headings(tmp_path / "r.html") == ["Summary", "New samples"]


@pytest.mark.parametrize(("classes", "features", "stem"), [(11, 10, "x"), (30, 14, "WWW とても長い名前 MMMM " * 4)])
def test_no_table_is_wider_than_the_page(qapp, classes, features, stem):
    y = np.arange(20 * classes) % classes
    rows = np.random.default_rng(0).normal(size=(len(y), features)) * 1e-5
    frame = pd.DataFrame(rows, columns=[f"{stem}{j}" for j in range(features)])
    results = Results(project_from(frame, [f"{stem}{k}" for k in y], None, validation="holdout"))
    document = QTextDocument()
    document.setDefaultFont(pages.report_font())
    document.setDocumentMargin(1)
    document.setUseDesignMetrics(True)
    document.setDefaultStyleSheet(PAPER_STYLE)
    for part in report_parts(results, {}, sections=SECTIONS, measure=pages.text_measure()):
        document.setHtml(part.html)
        document.setTextWidth(pages.WIDTH)
        assert document.size().width() <= pages.WIDTH + 1, part.html[:200]
