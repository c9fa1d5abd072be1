"""New samples and the probe go into the project file and the recovery, and a copied table keeps its digits."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from statpr_core.edits import data_edits
from statpr_core.edits.options import with_options
from statpr_core.state.table import Roles
from statpr_gui.documents.recovery import abandoned_recoveries
from tests.gui.answers import answer, name_file, written
from tests.gui.driver import LEFT
from tests.gui.pages import page_of

pytestmark = pytest.mark.docks()

CONTROL = Qt.KeyboardModifier.ControlModifier
NEW = "id,mass,length\nfirst,2.4,1.1\nsecond,6.25,5\nthird,,3\n"


def with_samples(open_app, folder):
    app = open_app(written(folder))
    panel = app.panel("predict")
    app.click(panel.open_button)
    name_file(app, written(folder, NEW, "new.csv"))
    return app, panel


def predicted(panel):
    """Every cell, those beyond the edge of the view too."""
    table = panel.table
    return [[table.text_at(row, at) for at in range(table.columnCount())] for row in range(table.rowCount())]


def save(app, path=None):
    app.key(Qt.Key.Key_S, CONTROL)
    if path:
        name_file(app, path)
    assert not app.window.isWindowModified()


def use_features(app, *features):
    app.store.apply("", lambda project: data_edits.with_roles(project, Roles(features, "kind")))
    app.settle()


def test_samples_are_work_and_reopen_without_their_file(open_app, tmp_path):
    app, panel = with_samples(open_app, tmp_path)
    predictions = predicted(panel)
    assert app.window.isWindowModified()
    save(app, tmp_path / "a.statpr")
    (tmp_path / "new.csv").unlink()

    again = open_app(tmp_path / "a.statpr")
    panel = again.panel("predict")
    assert predicted(panel) == predictions
    assert [panel.table.verticalHeaderItem(row).text() for row in range(3)] == ["first", "second", "third"]
    assert not again.window.isWindowModified()
    use_features(again, "length")
    assert panel.predictions.samples.values.tolist() == [[1.1], [5], [3]]
    again.command("undo")
    assert predicted(panel) == predictions
    assert not again.window.isWindowModified()
    again.click(panel.close_button)
    assert not again.window.close()
    answer(again, "Cancel")


def test_saved_samples_name_a_feature_that_they_lack(open_app, tmp_path):
    app, _ = with_samples(open_app, tmp_path)
    use_features(app, "length")
    save(app, tmp_path / "a.statpr")
    again = open_app(tmp_path / "a.statpr")
    use_features(again, "length", "mass")
    assert "without these columns: mass" in again.panel("predict").message.text()


def test_the_recovery_holds_them(open_app, tmp_path):
    app, _ = with_samples(open_app, tmp_path)
    app.window.shut_down()
    again = open_app()
    again.window.documents.recover(*abandoned_recoveries())
    again.settle()
    assert again.panel("predict").table.rowCount() == 3
    assert again.window.isWindowModified()


@pytest.mark.docks("raw")
def test_a_clicked_probe_is_saved_and_is_a_change_only_to_a_file(open_app, tmp_path):
    app = open_app()
    view = app.panel("raw").view
    app.click(app.point(view, np.array([4.6, 2.4])))
    probe = app.store.marks.probe
    assert not app.window.isWindowModified()
    save(app, tmp_path / "a.statpr")
    app.click(app.point(view, np.array([4.9, 2.1])))
    assert app.window.isWindowModified()
    assert open_app(tmp_path / "a.statpr").store.marks.probe.tolist() == probe.tolist()


def test_a_typed_probe_is_work(app):
    app.type_cell(page_of(app, "working", "At a point").coordinates, 0, 0, "4.75")
    assert app.store.marks.probe[0] == 4.75
    assert app.window.isWindowModified()


@pytest.mark.docks("classes")
def test_a_copied_covariance_has_every_digit(app_on):
    app = app_on("iris")
    matrix = app.panel("classes").matrix
    QTest.mouseClick(matrix.viewport(), LEFT)
    QTest.keyClick(matrix, Qt.Key.Key_C, CONTROL)
    copied = np.array([line.split("\t")[1:] for line in QApplication.clipboard().text().splitlines()[2:]], float)
    data = app.project.data
    np.testing.assert_allclose(copied, np.cov([data.table[name].values[:50] for name in data.features]), rtol=1e-13)


def test_after_a_selection_a_file_of_the_kept_columns_is_enough(open_app, tmp_path):
    app = open_app(written(tmp_path))
    app.store.apply("", lambda project: with_options(project, select="f", keep=1))
    panel = app.panel("predict")
    app.settle()
    assert panel.hint.columns.text().endswith(": length.")
    app.click(panel.open_button)
    name_file(app, written(tmp_path, "id,length\nfirst,1.1\nsecond,5\n", "new.csv"))
    assert [row[0] for row in predicted(panel)] == ["a", "b"]
    app.store.apply("", lambda project: with_options(project, keep=2))
    app.settle()
    assert all(not row[0] and "mass" in row[-1] for row in predicted(panel))
