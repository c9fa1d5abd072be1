"""An underflow never reads as zero, and coefficients have the digits that they need."""

from decimal import Decimal

import numpy as np
import pytest

from statpr_core.analysis.features.reported import feature_tables
from statpr_core.api.inputs import project_from
from statpr_core.dataset.varying import starting_features
from statpr_core.evaluation.result_table import FromLog, cell_text
from statpr_core.evaluation.results import Results
from statpr_core.export.report_layout import Typesetter
from statpr_core.export.text_report import readable
from statpr_core.storage.examples import example
from statpr_core.working.copying import tab_separated
from statpr_core.working.point import at_point
from statpr_core.working.tables import table

Y = np.arange(600) % 2
FAR_APART = np.random.default_rng(0).normal(size=(600, 2)) + 100 * Y[:, None]


def texts(sheet, heading):
    return [sheet.text(row, list(sheet.columns).index(heading)) for row in range(len(sheet.rows))]


@pytest.mark.parametrize("log", [-1834.5, -746, -700, 800, 12345.6])
def test_a_number_beyond_floats_is_written_from_its_logarithm(log):
    assert cell_text(FromLog(log)) == f"{Decimal(log).exp():.3e}"


def test_a_true_zero_stays_zero():
    assert [cell_text(FromLog(log)) for log in (-np.inf, 0, -1e200)] == ["0", "1", "<1e-300"]


def test_the_density_and_posterior_of_a_distant_class():
    working = at_point(Results(project_from(FAR_APART, Y, None)), np.zeros(2))
    assert texts(working.table(), "Density")[1] == f"{Decimal(working.log_densities[1]).exp():.3e}"
    assert texts(working.table(), "Posterior")[1] == f"{Decimal(np.diff(working.scores)[0]).exp():.3e}"


def test_a_p_that_underflows_is_shown_as_a_bound_and_copied_as_a_number():
    results = Results(project_from(FAR_APART, Y, None))
    for sheet in (*(table(results, key) for key in ("univariate", "wilks", "distances")), feature_tables(results)[0]):
        assert set(texts(sheet, "p")) == {"<1e-300"}
        assert "&lt;1e-300" in Typesetter().html(sheet)
        assert "<" not in tab_separated(sheet)


def test_a_class_called_p_is_no_p_value():
    results = Results(project_from(FAR_APART * Y[:, None], np.array(["p", "q"])[Y], None))
    assert "1e-300" not in Typesetter().html(table(results, "means"))


@pytest.mark.parametrize(("offset", "most"), [(0, 5), (200, 9)])
def test_the_printed_functions_have_few_digits_and_still_decide_alike(offset, most):
    rows = np.random.default_rng(1).normal(size=(600, 3)) + Y[:, None] + offset
    results = Results(project_from(rows, Y, None, model="lda"))
    sheet = table(results, "classification")
    printed = np.array([texts(sheet, name) for name in sheet.columns])
    assert max(sum(map(str.isdigit, text.lstrip("-0."))) for text in printed.ravel()) <= most
    assert printed[0, 0] in readable(results)
    weights = printed.astype(float)
    assert ((results.dataset.values @ weights[:, :-1].T + weights[:, -1]).argmax(axis=1) == results.decided).all()


def test_plots_do_not_start_on_a_feature_that_mostly_has_one_value():
    assert starting_features(example("digits")) == [2, 3]
    rare = np.column_stack([0 * Y, np.arange(600) < 9, 0 * Y, FAR_APART[:, 0]])
    assert starting_features(project_from(rare, Y, None)) == [1, 3]
