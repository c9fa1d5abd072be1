"""How the restless user answers menus and dialogs."""

from functools import partial

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QFileDialog, QLineEdit, QMessageBox
from shiboken6 import isValid

from statpr_core.storage.examples import EXAMPLES
from statpr_gui.base.translate import tr
from statpr_gui.export.catalogue import FIGURES
from statpr_gui.export.dialog import FigureDialog
from statpr_gui.export.report_dialog import ReportDialog
from statpr_gui.shell.find_dialog import FindDialog
from tests.gui.stress.hands import Key, breathe


class Answers:
    """A part of `User`, whose dice, hands and window it uses."""

    def answer(self):
        """Every menu and dialog that is open. Returns whether there was one."""
        for count in range(40):
            if popup := QApplication.activePopupWidget():
                own = [self.window.commands[name].menu() for name in ("labs",)]
                self.hands.work_popup(popup, lambda _, popup=popup, own=own: popup not in own)
            elif dialog := QApplication.activeModalWidget():
                self.answer_dialog(dialog, gives_up=count > 8)
            else:
                if count:
                    self.window.activateWindow()
                return count > 0
            breathe()
        raise AssertionError("a dialog does not close")

    def answer_dialog(self, dialog, gives_up):
        dice = self.dice
        self.log(f"dialog {dialog.windowTitle()!r}")
        if gives_up:
            dialog.reject()
        elif isinstance(dialog, QMessageBox):
            discards = [b for b in dialog.buttons() if dialog.buttonRole(b) == QMessageBox.ButtonRole.DestructiveRole]
            self.hands.work(dice.choice(dialog.buttons() + discards * 6))
        elif isinstance(dialog, QFileDialog):
            is_saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            path = self.folder / "saved" / f"file{dice.randrange(3)}" if is_saving else self.any_file()
            path.parent.mkdir(exist_ok=True)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            if is_saving:
                self.hands.choose(dialog.findChild(QComboBox, "fileTypeCombo"))
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            self.log(path.name)
            dialog.accept()
        elif isinstance(dialog, FindDialog):
            self.answer_find(dialog)
        elif isinstance(dialog, FigureDialog):
            self.answer_figure(dialog)
        elif isinstance(dialog, ReportDialog):
            self.answer_report(dialog)
        else:
            self.hands.work_any(dialog)
            if isValid(dialog) and dialog is QApplication.activeModalWidget() and isinstance(dialog, QDialog):
                QTest.keyClick(dialog, dice.choice((Key.Key_Return, Key.Key_Return, Key.Key_Escape)))

    def answer_find(self, dialog):
        """Of the commands, only the examples: others would close the window, or open more."""
        allowed = {title for each in EXAMPLES.values() for title in (each.title, tr(each.title))}
        targets = [t for t in dialog._index.targets if isinstance(t.go, partial) or t.title in allowed]
        target = self.dice.choice(targets)
        query = tr(target.title)[: self.dice.choice((3, 8, 99))] if self.dice.random() < 0.8 else self.hands.text()
        self.log(f"find {query!r}")
        QApplication.clipboard().setText(query)  # QTest types only Latin letters
        QTest.keySequence(dialog.field, QKeySequence.StandardKey.Paste)
        if target in dialog._found:
            for _ in range(dialog._found.index(target)):
                QTest.keyClick(dialog.field, Key.Key_Down)
        if dialog._found and dialog._found[dialog.list.currentIndex().row()] in targets:
            self.reach.note("gesture", "find")
            QTest.keyClick(dialog.field, Key.Key_Return)
        else:
            QTest.keyClick(dialog.field, Key.Key_Escape)

    def answer_figure(self, dialog):
        """The choices race with the preview, which is then awaited."""
        keys = list(dialog._figures)
        if self.dice.random() < 0.7:
            self.hands.choose(dialog.figure, keys.index(self.reach.rarest("figure", self.dice, FIGURES)))
        for _ in range(self.dice.randrange(4)):
            if isValid(dialog) and dialog is QApplication.activeModalWidget():
                self.hands.work_any(dialog)
                breathe()
        self.wait(patience=1)
        if isValid(dialog) and dialog is QApplication.activeModalWidget() and not QApplication.activePopupWidget():
            if dialog.preview.figure:
                self.reach.note("figure", keys[dialog.figure.currentIndex()])
            button = self.dice.choice((dialog.save, dialog.copy, None))
            self.hands.work(button) if button and button.isEnabled() else QTest.keyClick(dialog, Key.Key_Escape)

    def answer_report(self, dialog):
        """A few sections at a time, as all of them take seconds."""
        offered = [key for key, box in dialog.boxes.items() if box.isEnabled()]
        wanted = {self.reach.rarest("section", self.dice, offered), *self.dice.sample(offered, 2)}
        for key in offered:
            if dialog.boxes[key].isChecked() != (key in wanted):
                self.hands.work(dialog.boxes[key])
        assert set(dialog.ticked) == wanted
        self.reach.note("section", *wanted)
        self.hands.work(dialog.save)

    def any_file(self):
        return self.dice.choice(sorted([*self.folder.glob("*.csv"), *self.folder.glob("**/*.statpr")]))
