"""Changing a feature's unit, or only its name."""

import re

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_number
from statpr_core.edits.unit_edits import with_unit
from statpr_core.state.table import number_text
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.store import Store
from statpr_gui.widgets.controls import Choice
from statpr_gui.widgets.labels import FAINT, Label, Message

Conversion = tuple[str, str, float, float]  # from, to, factor and offset

_PAIRS = [("g", "kg", 0.001), ("mg", "g", 0.001), ("lb", "kg", 0.45359237), ("mm", "cm", 0.1), ("mm", "m", 0.001)]
_PAIRS += [("cm", "m", 0.01), ("m", "km", 0.001), ("in", "cm", 2.54), ("ms", "s", 0.001), ("min", "s", 60.0)]
CONVERSIONS: list[Conversion] = [
    *(each for old, new, factor in _PAIRS for each in ((old, new, factor, 0.0), (new, old, 1 / factor, 0.0))),
    ("°C", "°F", 1.8, 32.0),
    ("°F", "°C", 5 / 9, -160 / 9),
    ("°C", "K", 1.0, 273.15),
]


def name_in(name: str, old: str, new: str) -> str:
    """A feature's name in another unit.

    The unit at the end of a name is replaced, as in mass_g or mass (g); any other name gets the unit added.
    """
    renamed = re.sub(rf"(?<=[ _.(\[（]){re.escape(old)}(?=[)\]）]?$)", new, name)
    return renamed if renamed != name else f"{name} ({new})"


class UnitDialog(QDialog):
    """Asks which feature to convert or rename, and from which unit to which."""

    def __init__(self, store: Store, parent: QWidget, feature: str = "") -> None:
        super().__init__(parent)
        self.store = store
        self.setWindowTitle(tr("Change Unit"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.feature = Choice(lambda _: self._suggest())
        self.feature.setMinimumContentsLength(24)
        self.feature.show_value(feature, {name: name for name in store.project.data.encoding.columns})
        titles = [tr("Any factor"), *(f"{old} → {new}" for old, new, _, _ in CONVERSIONS)]
        self.conversion = Choice(lambda _: self._suggest(), dict(enumerate(titles)))
        self.factor, self.offset, self.name, self.message = QLineEdit(), QLineEdit(), QLineEdit(), Message()
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
        buttons.accepted.connect(self._convert)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.setSizeConstraint(QFormLayout.SizeConstraint.SetMinimumSize)
        form.addRow(tr("Feature"), self.feature)
        form.addRow(tr("Conversion"), self.conversion)
        form.addRow(tr("Factor"), self.factor)
        form.addRow(tr("Offset"), self.offset)
        form.addRow(tr("New name"), self.name)
        form.addRow(Label(tr("New value = factor × old value + offset"), FAINT))
        form.addRow(self.message)
        form.addRow(buttons)
        for number in (self.factor, self.offset):
            number.textEdited.connect(self._typed_own)
        self._suggest()

    def _suggest(self) -> None:
        name, factor, offset = self.feature.currentText(), 1.0, 0.0
        if index := self.conversion.currentIndex():
            old, new, factor, offset = CONVERSIONS[index - 1]
            name = name_in(name, old, new)
        self.factor.setText(number_text(factor))
        self.offset.setText(number_text(offset))
        self.name.setText(name)

    def _typed_own(self) -> None:
        """The suggested name would now give the wrong unit."""
        if self.conversion.currentIndex() and not self.name.isModified():
            self.name.setText(self.feature.currentText())
        self.conversion.setCurrentIndex(0)

    def _convert(self) -> None:
        feature, name = self.feature.currentText(), self.name.text()
        try:
            factor, offset = typed_number(self.factor.text()), typed_number(self.offset.text() or "0")
            if (factor, offset, name) != (1, 0, feature):
                self.store.apply(tr("Change unit"), lambda project: with_unit(project, feature, factor, offset, name))
                self.store.set_probe(None)  # it was in the old unit
        except Problem as problem:
            self.message.say(worded(problem))
        else:
            self.accept()
