import json
import random
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from statpr_core.base.messages import Note, Problem
from statpr_core.base.progress import Cancelled, Monitor
from statpr_core.dataset import class_members
from statpr_core.dataset.dataset import Dataset
from statpr_core.edits import data_edits, row_edits, shape_edits
from statpr_core.edits.distribution_edits import with_family
from statpr_core.edits.options import with_options
from statpr_core.evaluation.planes import space_plane
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions
from statpr_core.state.project import project_of
from statpr_core.state.settings import Decision
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn
from statpr_core.storage import Saved, archive, load_project, read_archive, save_project, write_archive
from statpr_core.storage.examples import EXAMPLES, example
from statpr_core.storage.open_any import open_project
from statpr_gui.launcher import main


def flat(value):
    """Plain values that compare equal only if every bit does."""
    if isinstance(value, np.ndarray):
        return value.dtype.str, value.shape, value.tobytes()
    if isinstance(value, Note):
        return value.code, str(value)
    if is_dataclass(value):
        return type(value), [flat(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, Mapping):
        return {key: flat(each) for key, each in value.items()}
    return [flat(each) for each in value] if isinstance(value, tuple | list) else value


def dragged(project):
    plane = space_plane(Results(project), "whitened")
    project = shape_edits.moved(Dataset(project), 1, plane, np.array([0.3, -0.2]))
    return shape_edits.reshaped(Dataset(project), 0, plane, np.array([[1.5, 0.3], [0, 0.8]]))


def worked_on():
    project = example("iris")
    table = replace(project.data.table, notes=(Note("n", "Skipped {count:,} in “{name}”.", count=1200, name="{x}"),))
    project = data_edits.with_test(replace(project, data=replace(project.data, table=table)), table)
    project = row_edits.excluded(row_edits.relabelled(project, [3, 160], project.classes[1].key), [5, 77])
    keys = [spec.key for spec in project.classes]
    decision = Decision({keys[0]: {keys[1]: 4.0}}, 0.6)
    return replace(dragged(project), decision=decision, seed=7, view={"raw": {"axes": [1, 2], "zoom": 1.5}})


def counted():
    return with_family(example("blobs"), "binomial")


@pytest.fixture
def saved(tmp_path):
    save_project(tmp_path / "a.statpr", worked_on())
    return tmp_path / "a.statpr"


def members_of(path):
    with zipfile.ZipFile(path) as file:
        members = {name: file.read(name) for name in file.namelist()}
    return json.loads(members.pop("statpr.json")), members


def rewrite(path, document, members):
    with zipfile.ZipFile(path, "w") as file:
        for name, content in {"statpr.json": json.dumps(document), **members}.items():
            file.writestr(name, content)


@pytest.mark.parametrize("key", [*EXAMPLES, worked_on, counted])
def test_a_project_reopens_to_the_same_numbers(tmp_path, key):
    project = key() if callable(key) else example(key)
    save_project(tmp_path / "renamed.zip", project)
    back = open_project(tmp_path / "renamed.zip")
    assert flat(back) == flat(project)
    assert np.array_equal(*(Results(with_options(each, folds=2)).held_out_scores for each in (back, project)))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(
    names=st.lists(st.text(min_size=1), min_size=4, max_size=4, unique=True),
    numbers=st.lists(st.floats(), min_size=1, max_size=5),
    rows=st.sampled_from([0, 1, 7, 2500]),
    view=st.dictionaries(st.text(), JSON, max_size=3),
)
def test_any_table_survives(tmp_path_factory, names, numbers, rows, view):
    ids = TextColumn(names[0], np.arange(rows, dtype=np.int32), tuple(f"{names[3]}\ud800{n}" for n in range(rows)))
    label = TextColumn(names[1], np.arange(rows, dtype=np.int32) % 5 - 1, tuple(names))
    table = Table(names[3], (ids, label, NumberColumn(names[2], np.resize(np.array(numbers), 2 * rows)[::2])))
    project = replace(project_of(table, Roles((names[2],), names[1], names[0])), view=view)
    project = row_edits.excluded(project, range(0, rows, 2))
    path = tmp_path_factory.mktemp("any") / "a.statpr"
    save_project(path, project)
    assert flat(load_project(path)) == flat(project)


def test_shared_columns_are_stored_once_and_stay_shared(tmp_path):
    project = example("iris")
    save_project(tmp_path / "a.statpr", row_edits.with_cell(project, 0, project.data.features[0], "9"))
    assert len(members_of(tmp_path / "a.statpr")[1]) == len(project.data.table.columns) + 1
    data = load_project(tmp_path / "a.statpr").data
    assert data.table.columns[1] is data.as_loaded.table.columns[1]


def test_generated_rows_outlive_a_change_of_random_stream(tmp_path, monkeypatch):
    project = dragged(example("blobs"))
    before = Results(project).held_out_scores
    save_project(tmp_path / "a.statpr", project)
    monkeypatch.setattr(class_members, "class_generator", lambda seed, key: np.random.default_rng(99))
    after = Results(load_project(tmp_path / "a.statpr"))
    assert after.held_out_scores == pytest.approx(before)
    assert "redrawn" in [note.code for note in after.notes]


@dataclass(frozen=True)
class Lesson:
    steps: tuple[Saved, ...]
    answers: Mapping[str, tuple[float, str]]


def test_an_archive_holds_other_dataclasses(tmp_path):
    lesson = Lesson((Saved.of(example("coins")), Saved.of(worked_on())), {"a": (1.5, "cm")})
    write_archive(tmp_path / "lesson", "lesson", lesson)
    assert flat(read_archive(tmp_path / "lesson", "lesson", Lesson)) == flat(lesson)
    with pytest.raises(Problem, match="format"):
        load_project(tmp_path / "lesson")


def shared(document, kind):
    return next(each for each in document["shared"] if each["type"] == kind)


FAULTS = {
    "newer StatPR, in format 4": lambda d, p, m: d.update(version=4),
    "does not know": lambda d, p, m: p.update(novelty=1),
    "does not have": lambda d, p, m: p["model"].update(name="oracle"),
    "colour": lambda d, p, m: p["classes"][0].update(colour="<b>"),
    "classes": lambda d, p, m: p["classes"].append(p["classes"][0]),
    "seed": lambda d, p, m: p.update(seed="1"),
    "excluded": lambda d, p, m: p["data"].update(excluded=[150]),
    "roles": lambda d, p, m: p["data"]["roles"].update(label="none"),
    "levels": lambda d, p, m: shared(d, "TextColumn").update(levels=["one"]),
    "columns": lambda d, p, m: shared(d, "NumberColumn").update(values=shared(d, "Pose")["origin"]),
    "array": lambda d, p, m: shared(d, "NumberColumn")["values"].update(dtype="|O"),
    "pose": lambda d, p, m: m.update({f"arrays/{shared(d, 'Pose')['target']['array']}": np.full(4, np.nan).tobytes()}),
    "notes": lambda d, p, m: shared(d, "Table")["notes"][0].update(template="{count:999999999}"),
    "“notes”": lambda d, p, m: shared(d, "Table")["notes"][0].update(template="{count.__class__}"),
    "damaged": lambda d, p, m: d["shared"].__setitem__(0, {"type": d["shared"][0]["type"], "shared": 0}),
}


@pytest.mark.parametrize("words", FAULTS)
def test_an_inconsistent_file_is_refused_by_name(saved, words):
    document, members = members_of(saved)
    FAULTS[words](document, document["content"]["project"], members)
    rewrite(saved, document, members)
    with pytest.raises(Problem, match=words):
        load_project(saved)


@pytest.mark.parametrize(("name", "limit"), [("statpr.json", "MAX_DOCUMENT_BYTES"), ("a", "MAX_UNPACKED_BYTES")])
def test_a_file_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch, name, limit):
    monkeypatch.setattr(archive, limit, 1_000_000)
    with zipfile.ZipFile(tmp_path / "a.statpr", "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, b" " * 1_000_001)
    with pytest.raises(Problem, match="more than 1 MB"):
        load_project(tmp_path / "a.statpr")


def test_damaged_bytes_give_a_problem_or_the_same_project(saved):
    whole, wanted, dice = saved.read_bytes(), flat(load_project(saved)), random.Random(0)
    refused = 0
    for trial in range(300):
        raw = bytearray(whole)
        if trial % 4:
            raw[dice.choice([dice.randrange(len(raw)), -dice.randrange(1, 900)])] ^= 1 << dice.randrange(8)
        saved.write_bytes(raw if trial % 4 else raw[: dice.randrange(len(raw))])
        try:
            assert flat(load_project(saved)) == wanted
        except Problem:
            refused += 1
    assert refused > 150


def places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(each)


@pytest.mark.parametrize("make", [worked_on, lambda: dragged(example("blobs")), counted])
def test_any_changed_entry_gives_a_problem_or_a_working_project(tmp_path, make):
    path, dice, refused = tmp_path / "a.statpr", random.Random(1), 0
    save_project(path, make())
    document, members = members_of(path)
    spots = list(places(document))
    odd = [None, True, -1, 0, 3, 10**30, 1e308, float("nan"), "", "x", [], [0], {}, {"type": "Pose"}]
    for _ in range(250):
        holder, key = dice.choice(spots)
        old, (other, other_key) = holder[key], dice.choice(spots)
        holder[key] = dice.choice([dice.choice(odd), json.loads(json.dumps(other[other_key]))])
        rewrite(path, document, members)
        holder[key] = old
        try:
            assert Results(load_project(path)).held_out.confusion.sum() >= 0
        except Problem:
            refused += 1
    assert 125 < refused < 250


def test_cancelling_or_a_bad_project_leaves_the_old_file(saved):
    old, monitor = saved.read_bytes(), Monitor()
    for fault in ({"priors": "whim"}, {"seed": 1.5}):
        with pytest.raises(Problem, match="cannot be saved"):
            save_project(saved, replace(example("iris"), **fault))
    project = example("iris")
    monitor.cancelled = True
    with monitor.watching():
        with pytest.raises(Cancelled):
            save_project(saved, project)
        with pytest.raises(Cancelled):
            load_project(saved)
    assert saved.read_bytes() == old


def test_analyze_takes_a_project_and_overrides_only_what_is_given(saved, capsys):
    assert main(["analyze", str(saved), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["confusion"] == Results(worked_on()).held_out.confusion.tolist()
    assert main(["analyze", str(saved), "--json", "--model", "lda"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["model"], found["seed"], found["validation"], found["data"]["edited"]) == ("lda", 7, "test", True)
    features = worked_on().data.features
    assert open_project(saved, ReadOptions(ignore=features[:1])).data.features == features[1:]


FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_version_1_table_keeps_its_numbers_and_folds():
    results = Results(load_project(FIXTURES / "version-1-loaded.statpr"))
    table = results.project.data.as_loaded.table
    rows = np.transpose([table[name].values for name in results.project.data.features])
    assert rows.mean(axis=0) == pytest.approx([5.8433, 3.0573, 3.7580, 1.1993], abs=1e-4)  # Fisher's iris
    rows[0, 0] = 6.1
    rows[100:] -= 0.25
    assert results.sample.mean == pytest.approx(np.delete(rows, 70, axis=0).mean(axis=0))
    assert (results.dataset.names[0], results.project.view) == ("ヒオウギアヤメ", {"raw": {"axes": [2, 3]}})
    assert results.dataset.rows.positions[:5].tolist() == [10, 22, 40, 16, 23]
    assert results.held_out.confusion.tolist() == [[50, 0, 0], [0, 46, 3], [0, 3, 47]]


def test_version_1_generated_classes_are_still_drawn_the_same():
    results = Results(load_project(FIXTURES / "version-1-generated.statpr"))
    assert results.dataset.means.tolist() == [[4.3, 2.22], [5.3, 2.20], [5.3, 2.42]]
    assert results.sample.mean == pytest.approx([4.95447024, 2.27516035])
    assert results.held_out.confusion.tolist() == [[114, 2, 4], [3, 111, 6], [4, 7, 109]]
