"""The analysis as a Python script on the public API, with its rows in a file beside it."""

import os
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from statpr_core.analysis.repeats import repeat_count
from statpr_core.base.atomic_write import replacing
from statpr_core.base.progress import stage
from statpr_core.edits.procedure_edits import distinct, options_of
from statpr_core.evaluation.results import Results
from statpr_core.export.listings import Listing, held_out_rows
from statpr_core.export.writing import write_csv
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import ModelSettings
from statpr_core.state.table import MISSING, Column, NumberColumn, unused_name

# Users' text enters only through repr(), and never in a comment or a docstring.
SCRIPT = '''"""An analysis exported from StatPR."""

from pathlib import Path

import pandas as pd

import statpr_core

source = {source!r}{edited}
features = {features!r}{grouping}{levels}
classes = {classes!r}  # numbered from 1 in the data
{own_model}

def read(name):
    path = Path(__file__).with_name(name)
    rows = pd.read_csv(path, header=0, names=[*{inputs}, {label!r}])
    X = rows[{inputs}].astype(float){decoding}
    return X, rows[{label!r}]


X, y = read({data!r})
result = statpr_core.validate(
    X,
    y,
{arguments})

print(pd.DataFrame(result.confusion, index=classes, columns=classes))
print(f"Accuracy {{result.accuracy:.4f}}, kappa {{result.kappa:.4f}}")
print("95% interval of the accuracy: {{:.4f}} to {{:.4f}}".format(*result.accuracy_interval))
for figures in (result.binary, result.repeats):
    for name, value in (figures or {{}}).items():
        print(name, value)
if result.permutation_p is not None:
    print(f"Permutation p {{result.permutation_p:.4g}}")
{comparison}'''
COMPARISON = """
compared = statpr_core.compare(
    X,
    y,
    models=[
{models}    ],
{arguments})
print(pd.DataFrame(compared).set_index("procedure")[["error", "auc", "p"]].to_string())
"""
OWN_MODEL = """
# StatPR exports no code but its own. Put your scikit-learn model in place of None.
own_model = None
if own_model is None:
    raise SystemExit("Set own_model in this script. It was: " + {name!r})
"""
LEVELS = "\nlevels = {levels!r}  # numbered from 1 in the data"
DECODING = """
    for name, own in levels.items():
        X[name] = X[name].map(dict(enumerate(own, 1))).astype("category")"""


def export_script(path: str | Path, project: Project) -> list[Path]:
    """Write the script, and return its data files. They take names that no file has yet.

    The rows are always written out, as they are in use: a project does not depend on its source file.
    """
    path, results = Path(path), Results(project)
    dataset = results.dataset
    encoding = project.data.encoding
    label = unused_name("class", encoding.columns)
    levels = {category.name: list(category.levels) for category in encoding.categories}
    groups = _group_columns(results, label)
    tested = held_out_rows(results) & dataset.rows.splitter.uses_test_file
    files = {_fresh(path, "data"): ~tested} | ({_fresh(path, "test"): tested} if tested.any() else {})
    data, *tests = files
    arguments = [f"test=read({test.name!r})" for test in tests]
    arguments += [f"{name}={value!r}" for name, value in _options(results).items()]
    arguments += ["group=group"] * len(groups)
    own = [f"{name}={value!r}" for name, value in _procedure_options(project.model).items()]
    script = SCRIPT.format(
        source=project.data.name,
        own_model=next(
            (OWN_MODEL.format(name=each.name) for each in (project.model, *project.procedures) if each.is_own), ""
        ),
        edited="  # the data was edited, and differs from this source" * project.is_edited,
        features=list(encoding.columns),
        levels=LEVELS.format(levels=levels) if levels else "",
        decoding=DECODING if levels else "",
        grouping="".join(f"\ngroup = {each.name!r}\ncolumns = [*features, group]" for each in groups),
        inputs="columns" if groups else "features",
        classes=list(dataset.names),
        label=label,
        data=data.name,
        comparison=_comparison(results, arguments),
        arguments="".join(f"    {argument},\n" for argument in (*own, *arguments)),
    )
    values = dataset.observed
    order = np.argsort(dataset.rows.positions)
    # No file takes its place until all have been written, and the script is the last.
    with ExitStack() as stack:
        stack.enter_context(replacing(path)).write(script.encode())
        for index, (file, wanted) in enumerate(files.items()):
            rows = order[wanted[order]]
            columns = [_numbered(column) for column in encoding.decoded(values[rows])]
            columns += [NumberColumn(each.name, each.values[rows]) for each in groups]
            listing = Listing("", (*columns, NumberColumn(label, dataset.rows.labels[rows] + 1.0)))
            with stage(index, len(files)):
                write_csv(stack.enter_context(replacing(file)), listing)
    return list(files)


class _OwnModel:
    """Written as the script's variable for the caller's model."""

    def __repr__(self) -> str:
        return "own_model"


def _procedure_options(settings: ModelSettings) -> dict[str, Any]:
    return options_of(settings) | ({"model": _OwnModel()} if settings.is_own else {})


def _numbered(column: Column) -> NumberColumn:
    """Levels go by their numbers, as classes do, so that no reader can take one for a gap or a formula."""
    if isinstance(column, NumberColumn):
        return column
    return NumberColumn(column.name, np.where(column.missing, np.nan, column.values + 1.0))


def _comparison(results: Results, arguments: list[str]) -> str:
    """The lines that compare the procedure with the kept ones, if there are any."""
    project = results.project
    if not project.procedures:
        return ""
    models = [f"        {_procedure_options(each)!r},\n" for each in distinct([project.model, *project.procedures])]
    return COMPARISON.format(models="".join(models), arguments="".join(f"    {each},\n" for each in arguments))


def _group_columns(results: Results, label: str) -> list[NumberColumn]:
    """The group column, if there is one, as a number for each row of the dataset."""
    data, rows = results.project.data, results.dataset.rows
    if rows.groups is not None and any(note.code == "replicates" for note in rows.notes):
        return [NumberColumn(unused_name("group", [label, *data.encoding.columns]), rows.groups + 1.0)]
    if not isinstance(data, Loaded) or data.roles.group is None:
        return []
    own, tested = data.table[data.roles.group].as_text, np.full(len(data.test or ()), MISSING)
    if data.test is not None and data.roles.group in data.test.by_name:
        tested = data.test[data.roles.group].as_text.values
    codes = np.append(own.values, np.where(tested == MISSING, MISSING, tested + len(own.levels)))
    numbers = np.where(codes == MISSING, np.nan, codes + 1.0)
    return [NumberColumn(unused_name(data.roles.group, [label, *data.roles.features]), numbers[rows.positions])]


def _fresh(script: Path, kind: str) -> Path:
    names = (script.parent / f"{script.stem}-{kind}{f'-{n}' * (n > 1)}.csv" for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _options(results: Results) -> dict[str, Any]:
    """The keywords that matter to this analysis, besides the procedure's own. Classes go by their numbers."""
    project, rows = results.project, results.dataset.rows
    group_copies = project.validation.group_copies and not (
        isinstance(project.data, Loaded) and project.data.is_counted
    )
    group_copies &= project.validation.group_replicates or rows.groups is not None
    options: dict[str, Any] = {
        "priors": dict(enumerate(results.priors.tolist(), 1)) if project.priors == "custom" else project.priors,
        "losses": None if results.rule.losses is None else results.rule.losses.tolist(),
        "reject": float(project.decision.reject_below) or None,
        "positive": rows.keys.index(key) + 1 if (key := project.decision.positive) in rows.keys else None,
        "fill_missing": rows.filled is not None or None,
        "validation": project.validation.method,
        "folds": rows.part_count if rows.splitter.has_folds else None,
        "repeats": repeats if (repeats := repeat_count(results)) > 1 else None,
        "permutations": int(project.validation.permutations) or None,
        "holdout": float(project.validation.held_out_share) if project.validation.method == "holdout" else None,
        "group": None if group_copies or _group_columns(results, "") else "none",
        "seed": int(project.seed),
    }
    return {name: value for name, value in options.items() if value is not None}
