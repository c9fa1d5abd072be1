"""Answers the window's questions as a user does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

ROWS = [(1.0, 2.5, "a"), (1.5, 2.0, "a"), (0.5, 3.5, "a"), (1.2, 3.1, "a")]
ROWS += [(4.0, 6.5, "b"), (5.5, 7.0, "b"), (4.5, 5.5, "b"), (5.1, 6.1, "b")]
TABLE = "length,mass,kind\n" + "".join(f"{length},{mass},{kind}\n" for length, mass, kind in ROWS)


def written(folder, text=TABLE, name="seeds.csv", encoding="utf_8"):
    (folder / name).write_text(text, encoding)
    return folder / name


def shown(window, kind=QMessageBox):
    return [dialog for dialog in window.findChildren(kind) if dialog.isVisible()]


def press(window, text):
    """Click a button of the one message on show, and return the message."""
    (box,) = shown(window)
    said = box.text()
    (button,) = (each for each in box.buttons() if each.text().replace("&", "") == text)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    return said


def answer(app, text):
    said = press(app.window, text)
    app.window.activateWindow()
    app.settle()
    return said


def name_file(app, path):
    (dialog,) = shown(app.window, QFileDialog)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    QTest.keyClick(field, Qt.Key.Key_Return)
    app.window.activateWindow()
    app.settle()


def edit(app):
    """One undoable change: the next seed."""
    QTest.keyClick(app.panel("data").seed, Qt.Key.Key_Up)
    app.settle()
