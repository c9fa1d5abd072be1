"""The three checks together, as the reports and the JSON give them."""

from dataclasses import asdict
from typing import Any

from statpr_core.base.messages import Translate, captioned, phrase
from statpr_core.dataset.as_table import row_name
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.working.assumptions.covariances import EqualCovariances
from statpr_core.working.assumptions.finding import Finding
from statpr_core.working.assumptions.normality import Normality
from statpr_core.working.assumptions.outliers import Outliers
from statpr_core.working.assumptions.subject import Subject

PRINTED_ROWS = 20  # of the outliers
CHECKS = {
    "normality": phrase("Normality"),
    "covariances": phrase("Equal covariances"),
    "outliers": phrase("Outlying rows"),
}

Check = Normality | EqualCovariances | Outliers


class Assumptions:
    """Every check of one project."""

    def __init__(self, results: Results) -> None:
        self.subject = subject = Subject(results)
        self.normality = Normality(subject)
        self.covariances = EqualCovariances(subject)
        self.outliers = Outliers(subject)

    @property
    def checks(self) -> dict[str, Check]:
        return {"normality": self.normality, "covariances": self.covariances, "outliers": self.outliers}

    @property
    def findings(self) -> dict[str, Finding]:
        return {key: check.finding for key, check in self.checks.items()}

    def sentences(self, translate: Translate = str) -> list[str]:
        """What each check found, and then what was checked."""
        remark = captioned(self.subject.notes(translate), translate)
        return [*(check.finding.worded(translate) for check in self.checks.values()), remark]

    def printed_tables(self, translate: Translate = str) -> list[ResultTable]:
        """The tables of the checks that could be made, and of the outliers if there are any."""
        made = [check for check in (self.normality, self.covariances) if check.finding.status != "untested"]
        tables = [table for check in made for table in check.tables(translate)]
        if self.outliers.count:
            tables += self.outliers.tables(translate, min(self.outliers.count, PRINTED_ROWS))
        return tables

    def to_dict(self) -> dict[str, Any]:
        subject, far = self.subject, self.outliers.farthest
        rows = zip(far.positions.tolist(), far.classes, far.squared, far.typicality, far.is_outlier, strict=True)
        return {
            "features": subject.measured.features,
            "findings": {
                key: {"status": check.finding.status, "text": check.finding.worded()}
                for key, check in self.checks.items()
            },
            "mardia": [test and asdict(test) for test in self.normality.tests],
            "box_m": asdict(self.covariances.test),
            "outlier_count": self.outliers.count,
            "outliers": [
                {
                    "row": position + 1,
                    "id": row_name(subject.results.project, position),
                    "class": subject.inputs.classes[k],
                    "squared_distance": squared,
                    "typicality": typicality,
                }
                for position, k, squared, typicality, is_outlier in rows
                if is_outlier
            ],
        }
