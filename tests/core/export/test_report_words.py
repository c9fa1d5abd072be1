"""The report says what was done, in the window's words."""

import numpy as np
import pandas as pd

from statpr_core.api.inputs import project_from
from statpr_core.edits.data_edits import with_categorical_option
from statpr_core.evaluation.results import Results
from statpr_core.export.report import report_parts
from statpr_core.working.tables import table


def scans(**options):
    frame = pd.DataFrame(np.random.default_rng(0).uniform(1, 2, (40, 4)), columns=list("abcd"))
    frame = frame.assign(
        patient=np.arange(40) // 2, smoke=["no", "yes", "yes", "no"] * 10, kind=["x"] * 20 + ["y"] * 20
    )
    return project_from(frame, None, "kind", group="patient", **options)


def report(project):
    return "".join(part.html for part in report_parts(Results(project), ()))


def test_steps_have_their_titles():
    text = report(scans(prepare="log,snv", select="f", keep=2))
    assert "Logarithm → Standard normal variate" in text
    assert ">Largest F<" in text


def test_a_column_that_is_made_a_feature_is_no_longer_called_unused():
    assert "other text: smoke." in report(scans())
    assert "Not used as features" not in report(with_categorical_option(scans(), "smoke"))


def test_every_test_that_counts_replicates_says_so():
    results = Results(scans())
    for key in ("univariate", "wilks", "distances", "box_m"):
        assert "p is too small" in table(results, key).caption
