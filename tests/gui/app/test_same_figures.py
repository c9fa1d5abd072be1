"""The window, the command line, the API and the exported script give the same figures, or the same refusal.

Each model, step, validation and kind of table is tried once. EVERY_PAIR=1 tries every model × step × validation.
"""

import io
import json
import os
import runpy
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from itertools import cycle, product

import numpy as np
import pandas as pd
import pytest

import statpr_core
from statpr_core.analysis.headline import headline_figures
from statpr_core.base.messages import Problem
from statpr_core.edits.step_edits import chain_of
from statpr_core.export import export_script
from statpr_core.export.json_summary import plain
from statpr_core.models.classifiers.library.forest import TREES
from statpr_core.models.classifiers.registry import FAMILIES
from statpr_core.models.decision_rule import posteriors
from statpr_core.models.steps.registry import STEPS
from statpr_core.state.settings import VALIDATIONS, ModelSettings
from statpr_gui.launcher import main
from statpr_gui.panels.step_chain import method_titles
from tests.gui.driver import cells

EVERY_PAIR = bool(os.environ.get("EVERY_PAIR"))
METHODS = [None, *((kind, method) for kind in STEPS if kind.parameters for method in method_titles(kind))]
TABLES = {  # and the options that each is given
    "plain": {},
    "groups": {"group": "subject"},
    "gaps left out": {"fill_missing": False},
    "categories": {"categorical": "size"},
    "copies": {"priors": "equal"},
    "gaps filled": {"fill_missing": True},
    "everything": {"group": "subject", "fill_missing": True, "categorical": "size"},
}
ROWS, FOLDS = 18, 3


def cases():
    """The kinds of table take turns."""
    if EVERY_PAIR:
        return [(*case, table) for case, table in zip(product(FAMILIES, METHODS, VALIDATIONS), cycle(TABLES))]
    # Leave-one-out goes to the models that are quick at it.
    quick, others = cycle(["loo", "kfold"]), cycle(name for name in VALIDATIONS if name != "loo")
    plain = (name for name, family in FAMILIES.items() if not family.needs_counts)
    steps = dict(zip(plain, cycle(METHODS)))  # most steps leave no counts
    return [
        (name, steps.get(name), next(quick if family.fits_from_moments else others), table)
        for (name, family), table in zip(FAMILIES.items(), cycle(TABLES))
    ]


def table_of(kind, seed, *, whole):
    """Classes that overlap, so that any change of fold or of fit shows. Neither they nor the levels come in order."""
    dice, names = np.random.default_rng(seed), ["k10", "k2", "k1"][: 2 if "gaps" in kind else 3]
    codes = np.arange(ROWS) % len(names)
    values = dice.normal(20 + codes[:, None] * np.array([3, -2, 1, 0]), 3)
    frame = pd.DataFrame(values.round(0 if whole else 3), columns=list("abcd"))
    if kind in ("categories", "everything"):
        frame.insert(1, "size", np.array(["s10", "s9", "L"])[(codes + dice.integers(0, 2, ROWS)) % 3])
    if "gaps" in kind or kind == "everything":
        frame.iloc[4, 0] = frame.iloc[9, 1] = np.nan
    if kind == "copies":
        frame.iloc[-6:] = frame.iloc[:6].to_numpy()
    if "group" in TABLES[kind]:
        frame["subject"] = [f"p{seed}-{(20 - row) % 9}" for row in range(ROWS)]
    return frame.assign(label=np.array(names)[codes])


def options_of(model, step, validation, table):
    options = {"model": model, "validation": validation, "folds": FOLDS} | TABLES[table]
    if step:
        options[step[0].parameters[0].name] = step[1]
        # Elsewhere the search for a size would take most of the run.
        if step[0].size and validation != ("kfold" if FAMILIES[model].fits_from_moments else "holdout"):
            options[step[0].size.name] = 2
    return options


def figures_of(found):
    """What every route gives, from a mapping with the names of the JSON."""
    names = ("confusion", "accuracy", "kappa", "errors", "accuracy_interval", "balanced_accuracy", "at_priors")
    binary = {name: value for name, value in (found["binary"] or {}).items() if name != "positive"}
    return plain({name: found[name] for name in names} | {"binary": binary})


def of_validated(result):
    has_posteriors = result.posteriors is not None
    return figures_of(vars(result)), result.posteriors[result.held_out] if has_posteriors else None


def in_window(app, model, step, validation, options):
    """Through the window's own controls, from the default model."""
    app.store.apply("", lambda project: replace(project, model=ModelSettings()))
    metrics, chain, toolbar = (
        app.window.docks["metrics"].panel,
        app.window.docks["model"].panel.chain,
        app.window.toolbar,
    )
    toolbar.model.activated.emit(list(FAMILIES).index(model))
    metrics.method.activated.emit(list(VALIDATIONS).index(validation))
    if step:
        kind, method = step
        menu = next(each.menu() for each in chain.add.menu().actions() if each.text() == kind.title)
        next(each for each in menu.actions() if each.text() == method_titles(kind)[method]).trigger()
        if kind.size and kind.size.name in options:
            chain.refresh(app.project)
            chain.links[0].fields[kind.size].valueChanged.emit(options[kind.size.name])
    app.settle(120)
    assert app.project.model.name == model
    assert [link.method for link in chain_of(app.project.model)] == ([step[1]] if step else [])
    if metrics.scores is None:
        return metrics.message.text()
    results, shown = app.results, (metrics.scores.held_out or metrics.scores.training).counted
    assert cells(metrics.confusion) == shown.confusion.astype(str).tolist()
    found = headline_figures(results) | {name: getattr(shown, name) for name in ("confusion", "accuracy", "kappa")}
    rows = results.dataset.rows
    held = np.concatenate([np.arange(own.start, own.stop) for own in rows.held_out_slices])
    held = held[rows.positions[held].argsort()]
    return figures_of(found), posteriors(results.held_out_scores[:, held]).T if results.family.has_posteriors else None


def on_command_line(path, options):
    flags = [
        f"--{'no-' * (value is False)}{name.replace('_', '-')}" + f"={value}" * (not isinstance(value, bool))
        for name, value in options.items()
    ]
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as error:
        status = main(["analyze", str(path), "--json", *flags])
    return json.loads(out.getvalue()) if status == 0 else error.getvalue().removeprefix("statpr: ").strip()


def by_script(project, folder):
    export_script(path := folder / "script.py", project)
    try:
        with redirect_stdout(io.StringIO()):
            return of_validated(runpy.run_path(str(path))["result"])
    finally:
        for each in folder.glob("script-*.csv"):
            each.unlink()


def or_refusal(route):
    try:
        return route()
    except Problem as problem:
        return str(problem)


def assert_same(found, wanted, where):
    """But for rounding, since the routes may add in another order."""
    if isinstance(wanted, np.ndarray):
        np.testing.assert_allclose(found, wanted, 1e-7, 1e-9, err_msg=where)
    elif isinstance(wanted, dict) and found == wanted:
        return
    elif isinstance(wanted, dict):
        assert found.keys() == wanted.keys(), where
        for key in wanted:
            assert_same(found[key], wanted[key], f"{where}.{key}")
    elif isinstance(wanted, list | tuple) and not isinstance(found, str):
        assert len(found) == len(wanted), where
        for pair in zip(found, wanted, strict=True):
            assert_same(*pair, where)
    else:
        assert found == (pytest.approx(wanted, 1e-7, 1e-9) if isinstance(wanted, float) else wanted), where


def compare_routes(app, folder, case):
    """Returns whether there were figures."""
    model, step, validation, table = case
    frame, tested = (table_of(table, seed, whole=FAMILIES[model].needs_counts) for seed in (0, 1))
    path, test_path, options = folder / "rows.csv", folder / "test.csv", options_of(*case)
    frame.to_csv(path, index=False)
    app.store.history.setClean()
    app.window.documents.open(path, options={"folds": FOLDS} | TABLES[table])
    app.window.scheduler.workers.finish("opening")
    if validation == "test":
        tested.to_csv(test_path, index=False)
        app.window.documents.add_test(test_path)
        app.window.scheduler.workers.finish("opening")
    else:
        tested = None
    shown = in_window(app, model, step, validation, options)

    printed = on_command_line(path, options | ({} if tested is None else {"test": test_path}))
    analysed = or_refusal(lambda: statpr_core.analyze(frame, label="label", test=tested, **options).to_dict())
    if isinstance(printed, dict):
        printed["data"]["name"] = analysed["data"]["name"]
    assert_same(analysed, printed, "analyze")
    pair = None if tested is None else (tested.drop(columns="label"), tested["label"])
    validate = partial(statpr_core.validate, frame.drop(columns="label"), frame["label"], test=pair, **options)
    assert_same(or_refusal(lambda: of_validated(validate())), shown, "validate")
    assert_same(or_refusal(lambda: by_script(app.project, folder)), shown, "script")
    if isinstance(shown, str):
        assert printed == shown
        return False
    assert_same(figures_of(printed), shown[0], "command line")
    return True


@pytest.mark.docks("metrics")
@pytest.mark.parametrize("model", FAMILIES if EVERY_PAIR else [None])
def test_every_route_gives_the_same_figures(app, tmp_path, monkeypatch, model):
    monkeypatch.setitem(vars(TREES), "default", 3)
    for name in app.window.docks.keys() - {"metrics"}:
        app.window.docks[name].close()
    own, differences, refused = [case for case in cases() if model in (None, case[0])], [], 0
    for case in own:
        try:
            refused += not compare_routes(app, tmp_path, case)
        except AssertionError as error:
            differences.append(f"{options_of(*case)} on {case[-1]}: {error}")
    assert not differences, "\n".join(differences)
    assert refused < len(own), "nothing was compared"
