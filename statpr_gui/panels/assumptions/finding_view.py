"""A check's finding in words."""

from PySide6.QtWidgets import QWidget

from statpr_core.working.assumptions.finding import Finding
from statpr_gui.base.translate import tr
from statpr_gui.widgets.controls import column
from statpr_gui.widgets.labels import FAINT, INK, WARNING, Message


class FindingView(QWidget):
    """The finding's sentence, in the warning colour if it calls for action, above a remark on what was checked."""

    def __init__(self) -> None:
        super().__init__()
        self.sentence, self.remark = Message(INK), Message(FAINT)
        for label in (self.sentence, self.remark):
            label.setContentsMargins(2, 0, 2, 0)
        self.setLayout(column(self.sentence, self.remark, gap=2))

    def show_finding(self, finding: Finding | None, remark: str = "") -> None:
        self.sentence.setForegroundRole(WARNING if finding and finding.status == "violated" else INK)
        self.sentence.say(finding.worded(tr) if finding else "")
        self.remark.say(remark)
