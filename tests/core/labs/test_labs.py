import csv
import io
import json
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import mahalanobis
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import cohen_kappa_score, f1_score

from resources.lab_sources import sources
from resources.lab_sources.writing import moved, shaped
from statpr_core.base.messages import Problem
from statpr_core.base.number_input import typed_answer, typed_number
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import class_edits, data_edits, distribution_edits, shape_edits
from statpr_core.edits.options import with_options
from statpr_core.edits.row_edits import blank_project
from statpr_core.edits.unit_edits import with_unit
from statpr_core.evaluation.results import Results
from statpr_core.labs import builtin_phrases
from statpr_core.labs.builtin import builtin_files, find_lab
from statpr_core.labs.checks import Exercise, faults
from statpr_core.labs.files import edition_of, read_lab, read_sheet, text_of, write_lab, write_sheet
from statpr_core.labs.grading import graded
from statpr_core.labs.lab import Check, Condition, Lab, LabStep, Quantity
from statpr_core.labs.locks import LOCKS, changes
from statpr_core.labs.markup import literal, parsed
from statpr_core.labs.measures import MEASURES, read
from statpr_core.labs.sheet import AnswerSheet, Attempt, Response
from statpr_core.labs.states import State, for_student
from statpr_core.labs.wording import translated
from statpr_core.maths.affine import Pose
from statpr_core.storage.examples import example
from statpr_gui.launcher import main

COINS, IRIS = example("coins"), example("iris")
GOAL = Condition(Quantity("accuracy"), "above", 0.99)
APART = moved(moved(COINS, 0, 1, 2.2), 2, 9, 2.4)
LAB = Lab(
    "small",
    "Small",
    steps=(
        LabStep("a", "Drag", COINS, check=Check("state", (GOAL,)), locks=tuple(LOCKS)[1:], solution=APART),
        LabStep(
            "b", "Read", IRIS, check=Check("number", reading=Quantity("mean", (0, 0)), tolerance=1e-3), locks=("means",)
        ),
        LabStep("c", "Choose", COINS, check=Check("choice", choices=("no", "yes"), right=1)),
        LabStep("d", "Say", COINS, check=Check("sentence")),
    ),
)


def solved(lab, student):
    responses = {step.key: Response(attempts=(Exercise(lab, step, student).solution(),)) for step in lab.steps}
    return AnswerSheet(lab.key, edition_of(lab), student, responses=responses)


def answering(sheet, key, *attempts, **more):
    return replace(sheet, responses={**sheet.responses, key: Response(attempts=attempts, **more)})


def test_the_files_are_up_to_date_with_their_sources():
    written = {path.stem: path.read_text(encoding="utf-8") for path in builtin_files().values()}
    assert list(written) == list(sources())
    for name, source in sources().items():
        assert written[name] == text_of("lab", source.lab), "run make labs"


def test_the_labs_verify_for_a_student_without_qt():
    code = (
        "import sys; from statpr_gui.launcher import main; s = main(sys.argv[1:]); assert 'PySide6' not in sys.modules"
    )
    command = [sys.executable, "-c", code + "; sys.exit(s)", "labs", "--verify", "--json", "--student", "山田"]
    listed = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len(listed) == 16
    assert all(not lab["faults"] and 6 <= lab["steps"] <= 9 and 10 <= lab["minutes"] <= 20 for lab in listed)


def test_a_lab_is_verified_for_each_student_who_is_named(tmp_path, capsys):
    write_lab(path := tmp_path / "a.statlab", replace(LAB, steps=(replace(LAB.steps[0], solution=COINS),)))
    assert main(["labs", str(path), "--verify", "--json", "--student", "s01", "--student", "s02"]) == 1
    (lab,) = json.loads(capsys.readouterr().out)
    assert [fault.rpartition(" (")[2] for fault in lab["faults"]] == ["student s01)", "student s02)"]


def test_what_the_texts_claim_is_true_of_a_student_s_data():
    assert {name: found for name, source in sources().items() if (found := source.false_claims("s02"))} == {}


def test_answers_worked_on_paper_agree_with_scipy():
    def value(key, place):
        return find_lab(key).steps[place].check.value

    assert value("counts", 0) == pytest.approx(stats.binom.pmf(4, 10, 0.3), abs=1e-4)
    x = value("bayes", 3)
    assert 0.8 * stats.norm.pdf(x, 4, 1.5) == pytest.approx(0.2 * stats.norm.pdf(x, 7, 1.5), rel=1e-4)
    sound, faulty = stats.norm(4, 1.5), stats.norm(7, 1.5)
    assert value("bayes", 0) == pytest.approx(faulty.pdf(6) / (4 * sound.pdf(6) + faulty.pdf(6)), abs=0.005)
    assert value("bayes", 4) == pytest.approx(5 * faulty.cdf(5.5) + sound.sf(5.5) / 2, abs=0.01)
    assert value("bayes", 5) == pytest.approx(4 * sound.pdf(5) / faulty.pdf(5), abs=0.005)
    a, b = stats.binom.pmf(4, 10, [0.3, 0.6]) ** 2
    assert value("counts", 1) == pytest.approx(b / (a + b), abs=0.001)
    assert value("counts", 4) == pytest.approx(stats.multinomial(20, [0.5, 0.3, 0.2]).cov()[:2, :2].sum())
    actual, called = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [60, 60, 60, 3820], axis=1)
    assert value("metrics", 2) == pytest.approx(cohen_kappa_score(actual, called), abs=1e-4)


def test_measures_of_error_and_distance_agree_with_scipy_and_scikit_learn():
    results = Results(with_options(IRIS, model="lda", validation="train"))
    rows, actual = results.dataset.values, np.repeat([0, 1, 2], 50)
    called = LinearDiscriminantAnalysis().fit(rows, actual).predict(rows)
    classes = np.split(rows, 3)
    means, covariances = np.mean(classes, axis=1), [np.cov(each.T) for each in classes]
    point, wrong, variances = (6.0, 3.0, 4.0, 1.0), called != actual, np.linalg.eigvalsh(np.cov(rows.T))
    wanted = {
        Quantity("error-rate"): wrong.mean(),
        Quantity("error-count"): wrong.sum(),
        Quantity("expected-loss"): wrong.mean(),
        Quantity("error-share", (1,)): (actual[wrong] == 1).mean(),
        Quantity("f1", (2,)): f1_score(actual, called, average=None)[2],
        Quantity("variance-share", (0,)): variances[-1] / variances.sum(),
        Quantity("mahalanobis", (1, 2)): mahalanobis(*means[1:], np.linalg.inv(np.mean(covariances, axis=0))),
        Quantity("point-mahalanobis", (1,), point): mahalanobis(point, means[1], np.linalg.inv(covariances[1])),
    }
    assert {each: read(each, results) for each in wanted} == pytest.approx(wanted)


def test_verifying_finds_a_check_that_passes_early_and_a_solution_that_fails(tmp_path, capsys):
    assert not faults(LAB, "s01")
    early, wrong = replace(LAB.steps[0], start=APART), replace(LAB.steps[0], key="z", locks=("means",))
    write_lab(tmp_path / "bad.statlab", replace(LAB, steps=(early, wrong)))
    assert main(["labs", str(tmp_path / "bad.statlab"), "--verify"]) == 1
    out = capsys.readouterr().out
    assert "Step 1: The check passes before" in out
    assert "Step 2: The solution does not pass. Locked in this step: Means." in out


@pytest.mark.parametrize("project", [COINS, IRIS], ids=["generated", "loaded"])
def test_each_student_has_numbers_of_their_own(project):
    def rows(student):
        return Results(for_student(project, student)).dataset.values

    assert np.array_equal(rows("s01"), rows(" Ｓ０１ "))
    assert not np.array_equal(rows("s01"), rows("s02"))
    assert np.array_equal(rows(""), Results(project).dataset.values)
    assert len(rows("s01")) == (360 if project is COINS else 135)


@pytest.mark.parametrize(
    ("start", "edit", "aspects"),
    [
        (COINS, lambda p: moved(p, 1, 4, 2), {"means"}),
        (COINS, lambda p: shaped(p, 1, np.eye(2)), {"covariances"}),
        (COINS, lambda p: with_unit(p, "Weight (g)", -0.001, 3), {"units"}),
        (COINS, lambda p: moved(with_unit(p, "Weight (g)", 2), 1, 4, 2), {"units", "means"}),
        (COINS, lambda p: class_edits.with_dimension(p, 3), {"features"}),
        (COINS, lambda p: distribution_edits.with_family(p, "poisson"), {"family"}),
        (example("tosses"), lambda p: distribution_edits.with_trials(p, 30), {"family"}),
        (COINS, lambda p: class_edits.with_count(p, "1", 7), {"sizes"}),
        (COINS, lambda p: class_edits.with_prior(p, "1", 0.5), {"priors"}),
        (COINS, class_edits.added_class, {"classes"}),
        (COINS, lambda p: with_options(p, model="knn"), {"model"}),
        (COINS, lambda p: with_options(p, model="knn", k=3, space="raw"), {"model", "parameters", "space"}),
        (COINS, lambda p: with_options(p, seed=4, reject=0.7, folds=3), {"seed", "reject", "validation"}),
        (COINS, lambda p: class_edits.renamed(p, "1", "Tin"), {"data"}),
        (COINS, lambda p: class_edits.with_class(p, "1", colour="#000000"), set()),
        (COINS, lambda p: IRIS, {"data"}),
        (IRIS, lambda p: moved(p, 1, 1, 2, 3, 4), {"means"}),
        (IRIS, lambda p: shape_edits.with_covariance(Dataset(p), 1, np.eye(4)), {"covariances"}),
        (IRIS, lambda p: data_edits.with_roles(p, replace(p.data.roles, features=p.data.features[:2])), {"features"}),
        (IRIS, lambda p: replace(p, data=replace(p.data, excluded=frozenset({3}))), {"data"}),
    ],
)
def test_each_edit_falls_under_its_own_lock(start, edit, aspects):
    assert set(changes(start, edit(start))) == aspects


def test_marks_are_recomputed():
    sheet = solved(LAB, "s01")
    assert graded(LAB, sheet).marks == {"a": 1, "b": 1, "c": 1}
    assert graded(LAB, replace(sheet, student="s02")).marks["b"] == 0, "a copied number is another student's"
    assert graded(LAB, answering(sheet, "a", Attempt())).marks["a"] == 0
    assert graded(LAB, answering(sheet, "c", Attempt(0), Attempt(1))).marks["c"] == 0.5
    assert graded(LAB, answering(sheet, "c", Attempt(1), revealed=True)).marks["c"] == 0


def test_a_sheet_cannot_pass_by_changing_what_was_locked():
    sheet, start = solved(LAB, "s01"), for_student(COINS, "s01")
    narrow = start
    for k in range(3):
        narrow = shaped(narrow, k, 1e-6 * np.eye(2))
    pose = start.classes[0].pose
    shifted = class_edits.with_class(start, "1", pose=Pose(np.array([50.0, 0]), pose.target, pose.matrix))
    memorised = with_options(start, model="knn", k=1, validation="train")
    for forged in (narrow, class_edits.removed_class(shifted, "3"), shifted, memorised, example("wine")):
        row = graded(LAB, answering(sheet, "a", Attempt("", State.of(forged, start))))
        assert row.marks["a"] == 0
        assert len(row.remarks) == 1


def test_a_sheet_made_in_another_language_gets_the_same_marks():
    lab = find_lab("coins")
    shouted = translated(lab, str.upper)
    assert shouted.steps[0].start.data.features == ("WEIGHT (G)", "DIAMETER (CM)")
    assert set(graded(lab, solved(shouted, "s01")).marks.values()) == {1}
    wine = find_lab("projection")
    wine = replace(wine, steps=wine.steps[:3])
    assert set(graded(wine, solved(translated(wine, str.upper), "s01")).marks.values()) == {1}
    assert {"Copper", "Weight (g)", "proline", lab.title, lab.steps[1].prediction.choices[0]} <= {*builtin_phrases()}


def test_grade_lists_unreadable_sheets_and_keeps_formulas_as_text(tmp_path, capsys):
    write_lab(tmp_path / "small.statlab", LAB)
    write_sheet(tmp_path / "a.statsheet", answering(solved(LAB, "@s01"), "d", Attempt("=1+1")))
    write_sheet(tmp_path / "b.statsheet", AnswerSheet("small", "older", "@S01"))
    write_sheet(tmp_path / "c.statsheet", AnswerSheet("other", "", "s03"))
    (tmp_path / "d.statsheet").write_text("{")
    assert main(["grade", str(tmp_path / "small.statlab"), str(tmp_path)]) == 0
    printed = capsys.readouterr()
    a, b, c, d = csv.DictReader(io.StringIO(printed.out))
    assert (a["Student"], a["Total"], a["Out of"], a["Answer 3"], a["Answer 4"]) == ("'@s01", "3", "3", "yes", "'=1+1")
    assert b["Total"] == "0"
    assert "has changed" in b["Remarks"]
    assert "same student" in b["Remarks"]
    assert (c["Total"], d["Total"]) == ("", "")
    assert "another lab" in c["Remarks"]
    assert "d.statsheet: Unreadable" in printed.err
    assert main(["grade", "coins", str(tmp_path / "nowhere")]) == 2
    assert main(["grade", "coins", str(tmp_path), "-o", str(tmp_path / "a.statsheet")]) == 2


def test_a_lab_carries_its_table_bit_for_bit(tmp_path):
    write_lab(tmp_path / "a.statlab", LAB)
    again = read_lab(tmp_path / "a.statlab")
    assert np.array_equal(Results(again.steps[1].start).dataset.values, Results(IRIS).dataset.values)
    assert edition_of(again) == edition_of(LAB)
    with pytest.raises(Problem, match="Step 1: Give from 2"):
        write_lab(tmp_path / "a.statlab", replace(LAB, steps=(replace(LAB.steps[2], check=Check("choice")),)))
    assert len(read_lab(tmp_path / "a.statlab").steps) == 4


@pytest.mark.parametrize("project", [COINS, IRIS, example("line"), example("calls"), blank_project()])
def test_every_measure_gives_a_value_or_a_clear_refusal(project):
    results, found = Results(project), 0
    for name, measure in MEASURES.items():
        try:
            value = read(Quantity(name, (0,) * len(measure.of), (1.0,) * len(project.data.features)), results)
        except Problem:
            continue
        assert isinstance(value, float) or value in measure.names
        found += 1
    assert found >= 5


@pytest.mark.parametrize("text", ["0.25", "0,25", "25%", " 1/4 ", "２５％", "2.5e-1"])
def test_a_number_can_be_typed_in_many_ways(text):
    assert typed_answer(text) == 0.25


@pytest.mark.parametrize("text", ["", "=1+1", "nan", "inf", "1/0"])
def test_anything_else_is_not_an_answer(text):
    with pytest.raises(Problem, match="Type a number"):
        typed_answer(text)


@pytest.mark.parametrize("text", ["1/0", "1/", "1/2/3", "1/1,000"])
def test_a_bad_fraction_is_not_a_value(text):
    with pytest.raises(Problem):
        typed_number(text)


def test_markup_has_no_way_to_reach_outside():
    first, item = parsed('**a** <img src="x.png"> $x<y$ $\\includegraphics{x}$ \\$5\n- $\\def\\a{\\a}\\a$')
    assert [span.style for span in first.spans if span.style != "plain"] == ["bold", "formula"]
    assert "".join(span.text for span in first.spans) == 'a <img src="x.png"> x\\lt y $\\includegraphics{x}$ $5'
    assert item.is_item
    assert {span.style for span in item.spans} == {"plain"}


def mutated(text, dice):
    """One value somewhere in the document is swapped, dropped or copied; or the bytes are damaged."""
    if dice.random() < 0.15:
        at = dice.randrange(len(text))
        return text.encode()[:at] + dice.choice([b"", dice.randbytes(3) + text.encode()[at + 1 :]])
    document, places = json.loads(text), []
    pending = [document]
    for holder in pending:
        keys = list(holder) if isinstance(holder, dict) else range(min(len(holder), 4))
        places += [(holder, key) for key in keys]
        pending += [holder[key] for key in keys if isinstance(holder[key], dict | list)]
    (holder, key), (other, other_key) = dice.choices(places, k=2)
    odd = [None, True, -1, 0, 1, 7, 10**30, 1e300, -1e-300, float("nan"), "", "x", "\ud800", [], {}, [[]]]
    if dice.random() < 0.15:
        del holder[key]
    else:
        holder[key] = dice.choice([*odd, json.loads(json.dumps(other[other_key]))])
    return json.dumps(document).encode()


@pytest.mark.parametrize("kind", ["lab", "sheet"])
def test_any_damaged_file_opens_or_is_refused_clearly(tmp_path, kind):
    text, path = text_of(kind, LAB if kind == "lab" else solved(LAB, "s01")), tmp_path / "file"
    if kind == "sheet":
        states = {step.key: State.of(for_student(step.start, "s01"), step.start) for step in LAB.steps}
        text = text_of(kind, answering(solved(LAB, "s01"), "b", Attempt("5", states["b"])))
    dice, rounds, refused = random.Random(6), 200, 0
    for _ in range(rounds):
        path.write_bytes(mutated(text, dice))
        try:
            faults(read_lab(path), "s01") if kind == "lab" else graded(LAB, read_sheet(path))
        except Problem as problem:
            refused += bool(str(problem))
    assert 0.5 * rounds < refused < rounds


def test_grading_never_writes_over_a_sheet_under_another_name(tmp_path):
    (folder := tmp_path / "sheets").mkdir()
    (folder / "a.statsheet").write_text("not read")
    (tmp_path / "marks.csv").hardlink_to(folder / "a.statsheet")
    assert main(["grade", "coins", str(folder), "-o", str(tmp_path / "marks.csv")]) == 2
    assert (tmp_path / "marks.csv").read_text() == "not read"


def test_a_title_in_a_marked_up_line_stays_as_it_is():
    title = "From $5 to $10, a*b*c"
    (line,) = parsed(f"{literal(title)}: **done**")
    assert "".join(span.text for span in line.spans if span.style == "plain") == f"{title}: "
    assert [span.text for span in line.spans if span.style != "plain"] == ["done"]
