"""The tutorials' steps, done in a window of either language. The test and the pictures both come from these."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QTabBar, QWidget

from statpr_gui.base.translate import tr
from statpr_gui.export.dialog import FigureDialog
from statpr_gui.export.report_dialog import ReportDialog
from statpr_gui.shell.find_dialog import FindDialog
from tests.gui.driver import LEFT, PLOTS
from tests.gui.export.test_exporting import shown, type_path
from tests.gui.sliding import type_into
from tests.gui.studying import Student


@dataclass
class Sight:
    """What the reader looks at in a numbered step, and the picture that is taken of it."""

    step: int
    widgets: list[QWidget]
    picture: str = ""
    height: int = 9999  # the picture is cut off this far down

    def grab(self):
        window, box = self.widgets[0].window(), QRect()
        for widget in self.widgets:
            box |= QRect(widget.mapTo(window, QPoint()), widget.size())
        return window.grab(box & QRect(box.x(), box.y(), box.width(), self.height))


def in_sight(app, *names):
    docks = [app.window.docks[name] for name in names]
    assert not any(dock.visibleRegion().isEmpty() for dock in docks), names
    return docks


def press(app, text):
    """Click the button or the tab that has this text, and that is in sight."""
    for widget in app.window.findChildren(QWidget):
        if widget.visibleRegion().isEmpty():
            continue
        if isinstance(widget, QAbstractButton) and widget.text() == text:
            return app.click(widget)
        if isinstance(widget, QTabBar) and text in (tabs := [*map(widget.tabText, range(widget.count()))]):
            QTest.mouseClick(widget, LEFT, pos=widget.tabRect(tabs.index(text)).center())
            return app.settle()
    raise AssertionError(f"“{text}” is not in sight")


def go_to(app, workspace):
    app.click(app.window.toolbar.workspaces[workspace])


def undo(app):
    app.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)


def drag(app, start, dx, dy):
    app.drag(start, dx, dy)
    app.move(QPoint(700, 8))  # off the plot, or the picture would have a lit handle


def first_ten_minutes(app, folder):
    window, models = app.window, app.window.toolbar.model
    app.command("layout-default")
    app.command("coins")
    regions, metrics, classes = in_sight(app, "regions", "metrics", "classes")
    yield Sight(1, [window], "window")

    drag(app, app.handle("regions", 2), 10, 110)
    assert app.results.held_out.accuracy < 0.85
    yield Sight(2, [regions], "mean")
    undo(app)
    yield Sight(2, [metrics])

    before = app.project.classes[2].pose
    drag(app, app.handle("regions", 2, 1), -70, -20)
    assert app.project.classes[2].pose is not before
    yield Sight(3, [regions], "shape")
    yield Sight(3, [classes])
    undo(app)

    yield Sight(4, in_sight(app, *PLOTS[1:]), "spaces")

    app.command("nested")
    yield Sight(5, [regions], "qda")
    yield Sight(5, [metrics])
    app.choose(models, tr("Linear (LDA)"))
    yield Sight(5, [regions], "lda")
    yield Sight(5, [metrics])

    app.choose(models, tr("k nearest neighbours"))
    (model,) = in_sight(app, "model")
    type_into(app, model.panel.sliders["k"].field, "1")
    yield Sight(6, [model])
    yield Sight(6, [metrics], "held-out")

    app.choose(models, tr("Quadratic (QDA)"))
    yield Sight(7, [metrics])
    app.type_cell(classes.panel.list, 0, 2, "0.9")
    yield Sight(7, [regions], "prior")
    yield Sight(7, [classes, metrics])

    app.command("lab-coins")
    student = Student()
    yield Sight(8, in_sight(student, "lab"))
    type_into(student, student.lab.line, "s01")
    yield Sight(8, in_sight(student, "lab", "classes"), "lab", height=390)


def spreadsheet_to_paper(app, folder):
    window = app.window
    app.command("practice")
    book = type_path(app, folder / "wine.xlsx")
    yield Sight(1, [window.statusBar()])

    app.command("open")
    type_path(app, book)
    go_to(app, "data")
    data, distributions = in_sight(app, "data", "distributions")
    yield Sight(2, [data, distributions], "open", height=350)

    press(app, tr("Columns"))
    yield Sight(3, [data], "columns", height=400)

    go_to(app, "evaluate")
    (metrics,) = in_sight(app, "metrics")
    yield Sight(4, [metrics, window.statusBar()])
    press(app, tr("Fill Gaps"))
    yield Sight(4, [metrics])
    yield Sight(5, [metrics], "accuracy", height=175)

    app.command("find")
    type_into(app, shown(app, FindDialog).field, "Wilks")
    yield Sight(6, in_sight(app, "statistics"), "wilks", height=248)

    go_to(app, "features")
    (features,) = in_sight(app, "features")
    ranking = features.panel.page
    type_into(app, ranking.count, "3")
    yield Sight(7, [features])
    app.click(ranking.keep)
    yield Sight(7, [features], "ranking", height=282)

    go_to(app, "evaluate")
    press(app, tr("Decisions"))
    (decisions,) = in_sight(app, "decisions")
    app.choose(decisions.panel.positive, app.project.classes[1].name)
    roc = decisions.panel.roc
    yield Sight(8, [decisions], "roc", height=roc.mapTo(decisions, QPoint(0, roc.height())).y() + 3)

    app.command("export-figure")
    dialog = shown(app, FigureDialog)
    app.click(dialog.form.switches["errors"])
    app.choose(dialog.format, tr("PDF, for print"))
    yield Sight(9, [dialog], "figure")
    app.click(dialog.save)
    type_path(app, folder / "canonical.pdf")

    go_to(app, "predict")
    press(app, tr("Open Samples…"))
    type_path(app, book)
    yield Sight(10, in_sight(app, "predict"), "predict", height=222)

    app.command("export-report")
    dialog = shown(app, ReportDialog)
    yield Sight(11, [dialog], "report")
    app.click(dialog.save)
    type_path(app, folder / "report.html")
    app.command("export-tables")
    type_path(app, folder / "tables.xlsx")

    app.command("save")
    type_path(app, folder / "wine.statpr")
    assert {"canonical.pdf", "report.html", "tables.xlsx", "wine.statpr"} <= {file.name for file in folder.iterdir()}
    yield Sight(12, [window.statusBar()])


WALKS = {"first-ten-minutes": first_ten_minutes, "spreadsheet-to-paper": spreadsheet_to_paper}
