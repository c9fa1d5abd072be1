"""What the reports, the JSON and the API say of the features."""

from typing import Any

from statpr_core.analysis.features.ranking import ranking, ranking_table, step_choices
from statpr_core.analysis.features.spectra import loadings, loadings_table
from statpr_core.analysis.features.stepwise_tables import history, history_table, is_stepwise, step_tables
from statpr_core.base.messages import Translate
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results

PRINTED = 20  # of the best features; the JSON and the window have them all


def feature_tables(results: Results, tr: Translate = str) -> list[ResultTable]:
    """The ranking, and the tables of any stepwise selection and any reduction."""
    choices = step_choices(results)
    most = max(PRINTED, min(len(choices.kept or ()), 100) if choices else 0)
    tables = [ranking_table(ranking(results, most), choices, tr)]
    if is_stepwise(results):
        found = history(results)
        tables += [history_table(found, tr), step_tables(found, len(found.moves), tr)[0]]
    if components := loadings(results):
        tables.append(loadings_table(components, tr).taken(slice(PRINTED)))
    return [table.result_table for table in tables]


def ranking_figures(results: Results) -> dict[str, Any]:
    """A value for every feature under each key, from the largest F down."""
    ranked, choices = ranking(results), step_choices(results)
    names, shares = ranked.features, choices.shares if choices else None
    return {
        "features": names,
        "f": ranked.f,
        "group_f": ranked.group_f,
        "p": ranked.p,
        "q": ranked.q,
        "auc": ranked.auc,
        "auc_class": [ranked.sample.classes[k] for k in ranked.auc_class.tolist()],
        "direction": ranked.is_higher,
        "frequency": None if shares is None else [shares.get(name, 0.0) for name in names],
    }


def step_figures(results: Results) -> dict[str, Any]:
    """What the selection and the reduction found. Each is None where the model has no such step."""
    return {"selection": _selection(results), "stepwise": _stepwise(results), "reduction": _reduction(results)}


def _selection(results: Results) -> dict[str, Any] | None:
    if (features := results.procedure.selected) is None:
        return None
    shares = results.selection_shares
    return {"features": features, "frequency": None if shares is None else [shares.get(name, 0.0) for name in features]}


def _stepwise(results: Results) -> list[dict[str, Any]] | None:
    if not is_stepwise(results):
        return None
    found = history(results)
    return [
        {
            "feature": found.sample.features[move.column],
            "entered": move.entered,
            "partial_f": move.f,
            "tolerance": move.tolerance,
            "wilks_lambda": move.wilks_lambda,
            **dict(zip(("f", "df1", "df2", "p"), test, strict=True)),
        }
        for move, *test in zip(found.moves, *(each.tolist() for each in found.tests), strict=True)
    ]


def _reduction(results: Results) -> dict[str, Any] | None:
    if (found := loadings(results)) is None:
        return None
    step = found.step
    return {"features": found.features, "explained": step.explained, "loadings": step.loadings, "vip": step.vip}
