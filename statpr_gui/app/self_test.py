"""`statpr --self-test`: uses each part that a broken installation could lack, as a user would."""

import os
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFontDatabase, QImage, QMouseEvent
from PySide6.QtWidgets import QApplication

from statpr_core.analysis.prediction import predict_file
from statpr_core.api.inputs import project_from
from statpr_core.base.resource_paths import resource
from statpr_core.edits import setting_edits
from statpr_core.edits.options import with_options
from statpr_core.evaluation.results import Results
from statpr_core.export import export_listing, fitted_listing
from statpr_core.formats import read_table
from statpr_core.labs.files import read_lab
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.storage import load_project, save_project
from statpr_core.storage.examples import EXAMPLES, example
from statpr_core.storage.open_any import open_project
from statpr_gui.app.application import new_window
from statpr_gui.base import language
from statpr_gui.base.preferences import HOME_VARIABLE
from statpr_gui.export.devices import FORMATS, save_figure
from statpr_gui.export.figure import Figure, Paper
from statpr_gui.export.report import save_report
from statpr_gui.export.subjects import illustration
from statpr_gui.panels.plot import PlotPanel
from statpr_gui.shell.docks import Dock
from statpr_gui.shell.manual import pages, pictures


class SelfTestFailure(Exception):
    """A check of the self-test that did not hold."""


def require(truth: object, complaint: str) -> None:
    """Raise a Failure unless the condition holds."""
    if not truth:
        raise SelfTestFailure(complaint)


def self_test() -> int:
    """Run every check and print its outcome. Returns the exit status."""
    errors: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: errors.append(error)  # Qt would only print one raised in a slot
    with TemporaryDirectory(prefix="statpr-", ignore_cleanup_errors=True) as scratch:
        # The user's preferences and recoveries are neither read nor changed.
        os.environ[HOME_VARIABLE] = scratch
        trial = _SelfTest(Path(scratch))
        for title, step in trial.steps().items():
            before = len(errors)
            try:
                step()
            except Exception as error:
                errors.append(error)
            print(f"{'FAILED' if errors[before:] else 'ok':<7}{title}", flush=True)
        trial.window.store.history.setClean()
        trial.window.close()
    for each in errors:
        traceback.print_exception(each)
    return int(bool(errors))


class _SelfTest:
    """The self-test's checks, and the window that they use."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.window = folder, new_window(None, {})

    def steps(self) -> dict[str, Callable[[], None]]:
        return {
            "open the window": self.settle,
            "drag a mean": self.drag,
            "open each panel": self.panels,
            "read each file format": self.formats,
            "open each example, and fit each model": self.models,
            "prepare, select and reduce the features": self.procedures,
            "save a project, predict, and export tables": self.tables,
            "find the labs, the manual, the font and the Japanese": self.bundled,
            "export a figure in each format, and a report": self.figures,
        }

    def settle(self) -> None:
        deadline, calm = time.monotonic() + 120, 0
        while calm < 5:
            require(time.monotonic() < deadline, "The window did not catch up.")
            QApplication.processEvents()
            calm = calm + 1 if self.window.scheduler.is_idle else 0
            time.sleep(0.003)

    def drag(self) -> None:
        panel = self.window.docks["regions"].panel
        if not isinstance(panel, PlotPanel) or not panel.picture:
            raise SelfTestFailure("The regions plot is empty.")
        view, before, look = panel.view, panel.picture.shapes.means[0], panel.view.grab().toImage()
        start, shift, left = view.point_of(before), QPoint(30, -20), Qt.MouseButton.LeftButton
        wanted = before + np.array([30, -20]) / view.lens.scale
        for kind, point, held in (
            (QEvent.Type.MouseButtonPress, start, left),
            (QEvent.Type.MouseMove, start + shift, left),
            (QEvent.Type.MouseButtonRelease, start + shift, Qt.MouseButton.NoButton),
        ):
            event = QMouseEvent(kind, point, view.mapToGlobal(point), left, held, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(view.viewport(), event)
            self.settle()
        missed = (self.window.store.results.dataset.means[0] - wanted) * view.lens.scale
        require(np.abs(missed).max() < 2, "The mean did not follow the mouse.")
        require(view.grab().toImage() != look, "The plot did not change.")

    def panels(self) -> None:
        for option in ("whitened.details", "regions.density", "regions.truth"):  # a formula, contours and the truth
            self.window.store.set_view(option, True)
        docks = list(self.window.docks.values())
        idle = [dock for dock in docks if self._message_of(dock)]
        self.window.store.open(example("digits"))  # for those that had nothing to show of the first example
        for dock in idle:
            require(not (message := self._message_of(dock)), f"{dock.objectName()}: {message}")

    def _message_of(self, dock: Dock) -> str:
        """Open a dock, and return what it says in place of its figures, which must be no fault."""
        dock.reveal()
        self.settle()
        message = dock.panel.message.text()
        require(not dock.panel.is_fault(message), f"{dock.objectName()}: {message}")
        return message

    def formats(self) -> None:
        """Read the same small table from a file of each format."""
        paths = sorted(resource("self_test").glob("table*"))
        require(len(paths) >= 18, "The sample files are missing.")
        for path in paths:
            dataset = Results(open_project(path)).dataset
            require(dataset.names == ("あやめ", "ゆり"), f"{path.name}: wrong classes.")
            require(np.allclose(dataset.means, [[2.5, 1.25], [6.5, 3.25]]), f"{path.name}: wrong numbers.")
        long = self.folder / "long.csv"  # beyond 4 MB, pandas reads it
        long.write_text("a,b,class\n" + f"{1 / 3},{2 / 7},x\n{5 / 3},{9 / 7},y\n" * 75_000)
        require(len(read_table(long).table) == 150_000, "A long table lost rows.")

    def models(self) -> None:
        for key in EXAMPLES:
            require(Results(example(key)).training.accuracy > 0.4, f"{key}: poor accuracy.")
        iris = with_options(example("iris"), folds=3)
        counts = project_from(np.tile([[9, 1], [8, 2], [2, 8], [1, 9]], (6, 1)), list("aabb" * 6), None, group="none")
        for name, family in FAMILIES.items():
            project = setting_edits.with_model(counts if family.needs_counts else iris, name=name)
            require(Results(project).held_out.accuracy > 0.6, f"{name}: poor accuracy.")

    def procedures(self) -> None:
        for options in (
            {"prepare": "log", "select": "stepwise", "reduce": "pca"},
            {"prepare": "snv", "select": "f", "reduce": "pls"},
            {"prepare": "derivative"},
        ):
            project = with_options(example("iris"), folds=3, **options)
            require(Results(project).held_out.accuracy > 0.6, f"{options}: poor accuracy.")

    def tables(self) -> None:
        save_project(self.folder / "iris.statpr", example("iris"))
        project = load_project(self.folder / "iris.statpr")
        predictions = predict_file(project, resource("examples", "iris.csv"))
        require((predictions.decided == np.repeat([0, 1, 2], 50)).mean() > 0.9, "Wrong predictions.")
        for path in (self.folder / "表.csv", self.folder / "表.xlsx"):
            export_listing(path, fitted_listing(Results(project)))
            require(len(read_table(path).table) == 150, f"{path.suffix}: rows were lost.")

    def bundled(self) -> None:
        require([read_lab(path) for path in resource("labs").glob("*.statlab")], "There are no labs.")
        require(pages("en"), "There is no manual.")
        require(all(file.exists() for page in pages("en") for file in pictures(page)), "The manual lacks a picture.")
        require(language.JAPANESE_FAMILY in QFontDatabase.families(), "There is no Japanese font.")
        before = language.current()
        language.use("ja")
        self.settle()
        require(not self.window.commands["file"].text().isascii(), "The menus are not translated.")
        language.use(before)
        self.settle()

    def figures(self) -> None:
        results = self.window.store.results
        subject = illustration("regions", lambda name: self.window.docks[name].panel)
        figure = Figure(subject.graphs, results, Paper(dpi=100))
        for suffix in FORMATS:
            save_figure(self.folder / f"figure{suffix}", figure)
        for suffix in (".html", ".pdf"):
            save_report(self.folder / f"report{suffix}", results, [subject], "en")
        image = QImage(str(self.folder / "figure.png"))
        require(image.size().toTuple() == figure.paper.pixels and not image.allGray(), "The figure is blank.")
        require(b"</text>" in (self.folder / "figure.svg").read_bytes(), "The figure has no text.")
        require(b"/FontFile" in (self.folder / "report.pdf").read_bytes(), "No font was found.")
