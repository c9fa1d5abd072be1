"""The report's sections, digits and layout, and that its figures and the workbook's are the JSON's."""

import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from python_calamine import CalamineWorkbook

from statpr_core.analysis.prediction import Samples, predict, trained_on_all
from statpr_core.api.inputs import project_from
from statpr_core.base.messages import Problem
from statpr_core.base.progress import Cancelled, Deadline
from statpr_core.edits.data_edits import with_categorical_option
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.export.named_tables import AnalysisTables, named_tables
from statpr_core.export.prose import printed
from statpr_core.export.report import report_parts
from statpr_core.export.report_sections import SECTIONS, sections_named
from statpr_core.export.workbook import export_workbook
from statpr_core.working.tables import table

RANDOM = np.random.default_rng(0)
Y = np.repeat(["ill", "well"], [40, 60])
X = (RANDOM.normal(size=(100, 4)) + (Y == "well")[:, None]) * [1, 1e-4, 300, 1e7]


def scans(**options):
    frame = pd.DataFrame(np.random.default_rng(0).uniform(1, 2, (40, 4)), columns=list("abcd"))
    frame = frame.assign(
        patient=np.arange(40) // 2, smoke=["no", "yes", "yes", "no"] * 10, kind=["x"] * 20 + ["y"] * 20
    )
    return project_from(frame, None, "kind", group="patient", **options)


def report(project, **options):
    return "".join(part.html for part in report_parts(Results(project), {}, **options))


def tables_in(html):
    """The rows of each table, by its title."""
    return {
        unescape(title): [
            [unescape(cell) for cell in re.findall(r"<t[hd] [^>]*>(.*?)</t[hd]>", row)]
            for row in body.split("</tr>")[:-1]
        ]
        for title, body in re.findall(r'<h3>([^<]*)</h3>\n<table class="grid(.*?)</table>', html, re.DOTALL)
    }


def sheets_in(path):
    with CalamineWorkbook.from_path(path) as book:
        return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def test_a_column_that_is_made_a_feature_is_no_longer_called_unused():
    assert "other text: smoke." in report(scans())
    assert "Not used as features" not in report(with_categorical_option(scans(), "smoke"))


def test_every_test_that_counts_replicates_says_so():
    results = Results(scans())
    for key in ("univariate", "wilks", "distances", "box_m"):
        assert "p is too small" in table(results, key).caption


def test_the_sections_come_in_order_and_only_if_ticked():
    project = project_from(X, Y, None)
    new = predict(trained_on_all(project), Samples("new.csv", np.vstack([X[:2], X[:1] * np.nan])))
    html = report(project, predictions=new)
    assert re.findall("<h2>(.*?)</h2>", html) == [each.title for each in SECTIONS.values() if each.is_default]
    assert html.index("Appendix") < html.index("Pooled covariance")
    assert "Within-class scatter" not in html
    assert [row[1] for row in tables_in(html)["new.csv"][1:]] == [*(new.classes[k] for k in new.decided[:2]), "–"]
    assert "*1 A missing value" in html
    html = report(project, sections=sections_named("matrices, Methods"))
    assert re.findall("<h2>(.*?)</h2>", html) == ["Methods", "Appendix: further matrices"]
    assert sections_named("all") == sections_named("plots,default,matrices") == tuple(SECTIONS)
    with pytest.raises(Problem, match="one of all, default, summary"):
        sections_named("summary,method")


@pytest.mark.parametrize(
    ("number", "number_format", "text"),
    [
        (311.533, ".3f", "311.5"),
        (0.9833, ".3f", "0.983"),
        (0.01123, ".3f", "0.0112"),
        (1.234e-7, ".3f", "1.23e-07"),
        (-12345.678901234, ".12g", "-12350"),
        (9999.9, ".5g", "10000"),
        (2.5, ".5g", "2.500"),
        (123456, ".3g", "123,456"),
        (np.inf, ".3f", "∞"),
        (np.nan, ".3f", "undefined"),
    ],
)
def test_numbers_are_rounded(number, number_format, text):
    assert printed(number, number_format) == text


def test_every_cell_has_three_or_four_digits():
    html = report(project_from(X, Y, None, model="logistic", select="stepwise"), sections=SECTIONS)
    cells = [cell for rows in tables_in(html).values() for row in rows[1:] for cell in row[1:]]
    decimals = [found[1] for cell in cells if (found := re.fullmatch(r"-?(\d+\.\d+)(e.*)?", cell)) and float(cell)]
    assert len(decimals) > 200
    assert {len(each.replace(".", "").lstrip("0")) for each in decimals} == {3, 4}


def test_likelihood_ratios_have_four_digits_in_the_window_too():
    rows = np.arange(1000.0)[:, None] + 5000 * (np.arange(1000) >= 499)[:, None]
    for first, expected in ((499, "∞"), (500, "500")):
        found = AnalysisTables(Results(project_from(rows, np.arange(1000) >= first, None)))["intervals"]
        texts = [found.text(found.rows.index("Likelihood ratio +"), column) for column in range(3)]
        assert texts[0] == expected
        assert all(len(text) <= 5 for text in texts)


def test_the_figures_are_those_of_the_json(tmp_path):
    project = project_from(X, Y, None, threshold=0.3, permutations=9)
    figures, html = summary(Results(project)), report(project)
    export_workbook(tmp_path / "all.xlsx", Results(project))
    sheets, shown, binary = sheets_in(tmp_path / "all.xlsx"), tables_in(html), figures["binary"]
    assert list(sheets) == ["contents", *(name.replace(":", " ") for name in named_tables(Results(project)))]
    rates = {"Accuracy": [figures["accuracy"], *figures["accuracy_interval"]]}
    for title in ("Sensitivity", "Specificity", "PPV", "NPV", "AUC"):
        rates[title] = [binary[title.lower()], *binary[f"{title.lower()}_interval"]]
    functions = figures["classification_functions"]
    weights = dict(zip(figures["data"]["features"], np.transpose(functions["weights"]).tolist(), strict=True))
    confusion = dict(zip(figures["classes"], figures["confusion"], strict=True))
    for name, title, expected in (
        ("intervals", "Intervals: Held out (10-fold)", rates),
        ("confusion", "Confusion matrix: Held out (10-fold)", confusion),
        ("classification", "Classification functions", weights | {"(Constant)": functions["constants"]}),
    ):
        exact, rounded = ({row[0]: row[1:] for row in rows} for rows in (sheets[name], shown[title]))
        for key, values in expected.items():
            assert exact[key] == values
            assert [float(text) for text in rounded[key]] == pytest.approx(values, rel=5e-3)
    assert [row[2] for row in sheets["ranking"][1:]] == figures["ranking"]["f"]
    assert len(sheets["misclassified"]) - 1 == figures["errors"]
    assert f"{100 - figures['errors']} of 100 samples correctly: an accuracy of {figures['accuracy']:.1%}" in html
    assert f"p = {figures['permutation_p']:.3f}." in html


def test_the_summary_says_when_the_model_does_not_beat_the_baseline():
    doubt = "would score 60.0%, which the model does not clearly exceed"
    assert doubt in report(project_from(X[np.random.default_rng(1).permutation(100)], Y, None), sections=["summary"])
    assert doubt not in report(project_from(X, Y, None), sections=["summary"])


def test_names_stay_text_and_make_legal_sheets(tmp_path):
    names = ["=1+1", "a/b" + "x" * 40, "A?b" + "x" * 40, "http://example.org'"]
    frame = pd.DataFrame(X, columns=["=SUM(A1)", "{=A1}", "<r>x</r>", "12"]).assign(kind=np.repeat(names, 25))
    export_workbook(tmp_path / "all.xlsx", Results(project_from(frame, None, "kind")))
    sheets = sheets_in(tmp_path / "all.xlsx")
    assert [row[0] for row in sheets["means"][1:]] == list(frame.columns[:4])
    assert set(sheets["confusion"][0][1:]) == set(names)
    assert sum(name.startswith("class_covariance") for name in sheets) == 4


def test_many_classes_and_features_give_a_bounded_report():
    labels = np.repeat([f"a class with a long name, number {k}" for k in range(60)], 3)
    html = report(project_from(RANDOM.normal(size=(180, 300)), labels, None, validation="holdout"), sections=SECTIONS)
    assert len(html) < 250_000
    assert all(len(rows) <= 41 and len(rows[0]) <= 31 for rows in tables_in(html).values())
    assert "columns are shown; the workbook has them all" in html


def test_both_can_be_cancelled(tmp_path):
    results = Results(project_from(X, Y, None))
    for work in (lambda: report_parts(results, {}), lambda: export_workbook(tmp_path / "all.xlsx", results)):
        with pytest.raises(Cancelled), Deadline(-1).watching():
            work()
    assert not list(tmp_path.iterdir())
