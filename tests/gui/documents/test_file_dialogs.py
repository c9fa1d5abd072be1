"""Every save and export under a dialog that adds no suffix, and checks only the name as typed, as GTK's does."""

import pytest
from PySide6.QtWidgets import QFileDialog

from statpr_gui.export.report_dialog import ReportDialog
from statpr_gui.shell.window_list import open_windows
from tests.gui.answers import answer, name_file, shown
from tests.gui.driver import Driver

pytestmark = pytest.mark.docks()


def save(app, command, path, kind=""):
    app.command(command)
    for sections in shown(app.window, ReportDialog):
        app.click(sections.save)
    (dialog,) = shown(app.window, QFileDialog)
    assert not dialog.defaultSuffix()
    dialog.selectNameFilter(next(each for each in dialog.nameFilters() if kind in each))
    name_file(app, path)


@pytest.mark.parametrize(
    ("command", "kind", "suffix", "start"),
    [
        ("save-as", "", ".statpr", b"PK"),
        ("export-report", "", ".html", b"<!"),
        ("export-report", "PDF", ".pdf", b"%P"),
        ("export-raw", "xlsx", ".xlsx", b"PK"),
        ("export-tables", "", ".xlsx", b"PK"),
        ("export-script", "", ".py", b""),
    ],
)
def test_the_suffix_is_added_and_a_file_that_has_it_is_replaced_only_with_leave(
    app, tmp_path, command, kind, suffix, start
):
    (file := tmp_path / f"run 1.2{suffix}").write_bytes(b"old")
    save(app, command, tmp_path / "run 1.2", kind)
    assert answer(app, "Cancel") == f"“{file.name}” already exists."
    assert file.read_bytes() == b"old"
    save(app, command, tmp_path / "run 1.2", kind)
    answer(app, "Replace")
    assert file.read_bytes().startswith(start)
    assert len(file.read_bytes()) > 100


def test_a_typed_suffix_wins_over_the_filter(app, tmp_path):
    save(app, "export-raw", tmp_path / "rows.XLSX", "csv")
    assert (tmp_path / "rows.XLSX").read_bytes()[:2] == b"PK"


def test_a_lab_gets_its_suffix(app, tmp_path):
    app.command("new-lab")
    teacher = Driver(open_windows()[-1], (1366, 768))
    teacher.click(teacher.panel("lab").add)
    save(teacher, "save", tmp_path / "mine")
    assert [path.name for path in tmp_path.glob("mine*")] == ["mine.statlab"]
    teacher.discard()
