"""The dialog that shows how a file or pasted text was read, and lets the user change that."""

import codecs
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QTabWidget, QWidget

from statpr_core.base.messages import Problem
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.formats import NO_HEADER, Preview
from statpr_core.formats.options import IN_COLUMNS, IN_ROWS, ND_MISSING, ND_UNDETECTED, NONE, codes_in
from statpr_core.formats.reader import PREVIEW_ROWS
from statpr_core.state.table import number_text
from statpr_gui.base import theme
from statpr_gui.base.translate import tr, worded
from statpr_gui.engine.table_origin import Origin
from statpr_gui.engine.workers import Job, Workers
from statpr_gui.widgets.column_model import ColumnFacts, kind_of
from statpr_gui.widgets.controls import CheckBox, Choice, column, enable, row
from statpr_gui.widgets.dialogs import report
from statpr_gui.widgets.fields import Field
from statpr_gui.widgets.labels import FAINT, Label, Message
from statpr_gui.widgets.role_list import RoleChange, RoleList
from statpr_gui.widgets.table_view import EMPTY, ResultTableView

PREVIEW = "preview"
MOST_COLUMNS = 200  # of the tables; the list of roles has them all
LONGEST_CELL = 200
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp932": "Shift JIS (cp932)",
    "euc_jis_2004": "EUC-JP",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1254": "Windows-1254",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp1257": "Windows-1257",
    "cp1258": "Windows-1258",
    "cp874": "Windows-874",
    "mac-roman": "Mac Roman",
    "gb18030": "GB 18030",
    "cp950": "Big5 (cp950)",
    "cp949": "EUC-KR (cp949)",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
}
GUESSED_ROLES = dict.fromkeys(("features", "label", "row_id", "group")) | dict.fromkeys(
    ("no_label", "no_row_id", "no_group"), False
)


class PreviewDialog(QDialog):
    """Shows a table's first rows, with its reading options and its columns' roles."""

    def __init__(self, parent: QWidget, workers: Workers, origin: Origin, chosen: Callable[[Origin], object]) -> None:
        super().__init__(parent)
        self.workers, self.origin, self.seen = workers, origin, Preview()
        self.setWindowTitle(tr("Preview of {name}").format(name=origin.name))
        titles = {
            "sheet": tr("Sheet"),
            "encoding": tr("Encoding"),
            "delimiter": tr("Delimiter"),
            "decimal": tr("Decimal mark"),
            "header_row": tr("Header row"),
            "samples": tr("Samples are"),
        }
        self.choices = {name: Choice(partial(self._choose, name), help=title) for name, title in titles.items()}
        self._titles = {name: Label(title, FAINT) for name, title in titles.items()}
        form = QGridLayout()
        form.setVerticalSpacing(1)
        for place, name in enumerate(titles):
            form.addWidget(self._titles[name], 0, place)
            form.addWidget(self.choices[name], 1, place)
        self.codes = Field(self._set_codes)
        self.codes.setPlaceholderText(tr("Automatic"))
        self.codes.setAccessibleName(tr("Missing codes"))
        self.codes.setToolTip(tr("Numbers that stand for a missing value, such as -999, 9999; or none"))
        self.codes.setMaximumWidth(self.fontMetrics().horizontalAdvance("9" * 18))
        if (codes := origin.options.missing_code) is not None:
            self.codes.setText(", ".join(map(number_text, codes)) or NONE)
        meanings = {None: tr("Ask"), ND_UNDETECTED: tr("Not detected"), ND_MISSING: tr("Missing")}
        self.nd = Choice(self._set_nd, help=tr("Not detected is read as half the column's lowest limit or value"))
        self.nd.show_value(origin.options.nd, meanings)
        self.roles = RoleList(self._change_roles, with_buttons=True)
        self.understood, self.written = ResultTableView(digits=9), ResultTableView(digits=9)
        self.understood.tint, self.written.tint = self._tint_role, self._tint_header
        self.pages = QTabWidget()
        self.pages.addTab(self.understood, tr("As understood"))
        self.pages.addTab(self.written, tr("As written"))
        self.problem, self.notes = Message(), Message(FAINT)
        self.lenient = CheckBox(tr("Treat stray text in a feature as missing"), self._set_lenient)
        self.lenient.setChecked(origin.options.text_as_missing)
        buttons = QDialogButtonBox()
        self.open_button = buttons.addButton(tr("&Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.open_button.setDefault(True)
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        middle = row(self.roles, self.pages, gap=10)
        middle.setStretch(1, 1)
        cells = row(Label(tr("Missing codes"), FAINT), self.codes, Label(tr("ND means"), FAINT), self.nd, gap=6)
        layout = column(form, middle, self.problem, self.notes, row(cells, self.lenient, None, buttons, gap=14), gap=8)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)
        self.resize(QSize(1000, 580).boundedTo(self.screen().availableSize()))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.finished.connect(lambda: workers.abandon(PREVIEW))
        self.accepted.connect(lambda: chosen(self.origin))
        self._show_choices(Preview(layout=origin.layout))
        self._look(origin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field of codes shows their effect, and does not yet open the file."""
        if not (self.focusWidget() is self.codes and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def _look(self, origin: Origin) -> None:
        self.origin = origin
        job = Job(origin.preview, self._show, partial(report, self, self.windowTitle()))
        self.workers.submit(PREVIEW, job, supersede=True)

    def _choose(self, name: str, value: Any) -> None:
        if name == "sheet":
            kept = {
                option: getattr(self.origin.options, option) for option in ("text_as_missing", "missing_code", "nd")
            }
            self._look(self.origin.on_sheet(value).with_options(**kept))
        else:
            # The columns may get other names, so their roles are guessed again.
            self._look(self.origin.with_options(**{name: value}, **GUESSED_ROLES))

    def _set_lenient(self, lenient: bool) -> None:
        self._look(self.origin.with_options(text_as_missing=lenient))

    def _set_codes(self, text: str) -> None:
        try:
            self._look(self.origin.with_options(missing_code=codes_in(text) if text.strip() else None))
        except Problem as problem:
            self._show_problem(problem)

    def _set_nd(self, meaning: str | None) -> None:
        self._look(self.origin.with_options(nd=meaning))

    def _change_roles(self, change: RoleChange) -> None:
        self.seen = replace(self.seen, roles=change(self.seen.roles))  # the next change may come before the next look
        self._look(self.origin.with_roles(self.seen.roles))

    def _show(self, seen: Preview) -> None:
        self.seen = seen
        self._show_choices(seen)
        kinds = dict(zip(seen.names, seen.kinds, strict=True))
        kinds |= {each.name: kind_of(each) for each in seen.table.columns} if seen.table else {}
        self.roles.show_columns(ColumnFacts(seen.names, kinds.__getitem__, can_retype=True), seen.roles)
        self.understood.show_table(_understood(seen))
        self.written.show_table(_written(seen))
        if (seen.table is not None) != self.pages.isTabEnabled(0):
            self.pages.setTabEnabled(0, seen.table is not None)
            self.pages.setCurrentIndex(int(seen.table is None))
        self.notes.say("\n".join(worded(note)[:300] for note in seen.notes[:4]))
        self._show_problem(seen.problem)

    def _show_problem(self, problem: Problem | None) -> None:
        text = worded(problem) if problem else ""
        self.problem.say(text)
        enable(self.open_button, not text, tr("Read all the rows in this way"), text)

    def _show_choices(self, seen: Preview) -> None:
        layout, is_pasted = seen.layout, isinstance(self.origin.source, str)
        marks = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), " ": tr("Spaces"), "|": tr("Bar")}
        lines = {line: tr("Line {line}").format(line=line) for line in seen.lines}
        sheets = layout.sheets or self.origin.layout.sheets
        self._offer("sheet", layout.sheet, {name: name for name in sheets}, bool(sheets))
        encoding = layout.encoding and codecs.lookup(layout.encoding).name
        self._offer("encoding", encoding, ENCODINGS, (not sheets or bool(encoding)) and not is_pasted)
        self._offer("delimiter", layout.delimiter, marks, bool(layout.delimiter) or (not sheets and seen.table is None))
        self._offer("decimal", layout.decimal, {".": tr("Point"), ",": tr("Comma")}, True)
        declared = seen.table is not None and layout.header_row is None
        self._offer("header_row", layout.header_row, {NO_HEADER: tr("No header")} | lines, not declared)
        self._offer("samples", layout.samples, {IN_ROWS: tr("In rows"), IN_COLUMNS: tr("In columns")}, True)

    def _offer(self, name: str, found: Any, options: Mapping[Any, str], applies: bool) -> None:
        given = getattr(self.origin.options, name)
        automatic = tr("Automatic")
        if given is None and found is not None:
            automatic = tr("{choice} (automatic)").format(choice=options.get(found, found))
        extra = {} if given is None or given in options else {given: str(given)}
        self.choices[name].show_value(given, {None: automatic, **options, **extra})
        for widget in (self.choices[name], self._titles[name]):
            widget.setVisible(applies)

    def _tint_role(self, row: int, column: int) -> QColor | None:
        name, roles = self.seen.names[column], self.seen.roles
        if name == roles.label:
            return _highlight()
        return None if name in roles.features else QColor(theme.current().chrome)

    def _tint_header(self, row: int, column: int) -> QColor | None:
        return _highlight() if self.seen.lines[row] == self.seen.layout.header_row else None


def _highlight() -> QColor:
    return theme.tint("accent", 0.15)


def _understood(seen: Preview) -> ResultTable:
    if seen.table is None:
        return EMPTY
    rows, columns = range(min(len(seen.table), PREVIEW_ROWS)), seen.table.columns[:MOST_COLUMNS]
    cells = [[each.cell(at)[:LONGEST_CELL] for each in columns] for at in rows]
    return ResultTable(
        tr("The first rows, as understood"), [str(at + 1) for at in rows], seen.names[:MOST_COLUMNS], cells
    )


def _written(seen: Preview) -> ResultTable:
    width = min(max(map(len, seen.rows), default=0), MOST_COLUMNS)
    cells = [[cell[:LONGEST_CELL] for cell in line[:width]] + [""] * (width - len(line)) for line in seen.rows]
    places = [str(place + 1) for place in range(width)]
    return ResultTable(tr("The first lines, as written"), [str(line) for line in seen.lines], places, cells)
