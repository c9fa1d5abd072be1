"""The first page: what every check found, with a way to each."""

from functools import partial

from statpr_core.base.messages import captioned
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.assumptions.checks import CHECKS, Assumptions
from statpr_core.working.assumptions.finding import STATUSES, Finding
from statpr_core.working.assumptions.survey import feature_survey
from statpr_gui.base.translate import tr
from statpr_gui.panels.assumptions.check_pages import checking_cost
from statpr_gui.panels.assumptions.finding_view import FindingView
from statpr_gui.panels.base import Panel
from statpr_gui.panels.paged import Page
from statpr_gui.widgets.controls import column, row, text_button
from statpr_gui.widgets.labels import FAINT, Label, Message
from statpr_gui.widgets.table_view import ResultTableView


class SummaryPage(Page):
    """Each check's name, outcome and sentence, above the features that are the least Gaussian."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.statuses = {key: Label("", FAINT) for key in CHECKS}
        self.findings = {key: FindingView() for key in CHECKS}
        self.buttons = {key: text_button(tr("Details"), partial(panel.set_option, "page", key)) for key in CHECKS}
        self.remark = Message(FAINT)
        self.remark.setContentsMargins(0, 0, 0, 0)
        blocks = [
            column(
                row(Label(tr(title), bold=True), self.statuses[key], None, self.buttons[key]), self.findings[key], gap=2
            )
            for key, title in CHECKS.items()
        ]
        self.survey, self.hint = ResultTableView(digits=12, label_width=30), Message(FAINT)
        self.hint.setContentsMargins(0, 0, 0, 0)
        self.survey.verticalHeader().setSectionsClickable(True)
        for signal in (self.survey.cellClicked, self.survey.cellActivated, self.survey.verticalHeader().sectionClicked):
            signal.connect(self._show_feature)
        layout = column(*blocks, self.remark, gap=10)
        layout.addLayout(column(self.survey, self.hint, gap=2), 1)
        layout.setContentsMargins(4, 6, 4, 0)
        self.setLayout(layout)

    def refresh(self) -> None:
        self.ask(_findings, self._show, cost=checking_cost(self.panel.costs))

    def _show_feature(self, line: int) -> None:
        self.panel.set_option("feature", self.survey.result_table.rows[line])
        self.panel.set_option("page", "boxes")

    def _show(self, found: tuple[dict[str, Finding], str, ResultTable]) -> None:
        findings, remark, survey = found
        self.survey.show_table(survey)
        self.hint.say(survey.caption if survey.rows else "")
        for key, finding in findings.items():
            self.statuses[key].setText(tr(STATUSES[finding.status]))
            self.findings[key].show_finding(finding)
        self.remark.say(remark)

    def clear(self, channel: str) -> None:
        super().clear(channel)
        for key in CHECKS:
            self.statuses[key].setText("")
            self.findings[key].show_finding(None)
        for line in (self.remark, self.hint):
            line.say("")


def _findings(results: Results) -> tuple[dict[str, Finding], str, ResultTable]:
    assumptions = Assumptions(results)
    return (
        assumptions.findings,
        captioned(assumptions.subject.notes(tr), tr),
        feature_survey(assumptions.subject.measured, tr),
    )
