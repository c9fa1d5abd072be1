"""`statpr compare`: procedures side by side, on the same folds."""

import argparse
import json
from typing import Any

from statpr_core.analysis.comparison import compare
from statpr_core.cli.options import add_analysis_options, project_from_arguments
from statpr_core.edits.procedure_edits import named_procedures, take_model_parameters
from statpr_core.evaluation.results import Results
from statpr_core.export.comparison_table import comparison_records, comparison_table
from statpr_core.export.json_summary import plain
from statpr_core.working.copying import aligned


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [--models A,B] [--procedure TEXT]... [options]"
    parser.add_argument("file", metavar="FILE", help="a table or a project")
    parser.add_argument(
        "--models",
        metavar="A,B",
        type=lambda text: text.lower().replace(",", " ").split(),
        default=[],
        help="the others are tested against the first (default: a project's kept procedures, or the usual four)",
    )
    parser.add_argument(
        "--procedure",
        metavar="TEXT",
        type=_procedure,
        action="append",
        default=[],
        help="one more, with options of its own, as in 'knn select=f keep=5'; repeatable",
    )
    parser.add_argument("--json", action="store_true", help="print a JSON list instead of the table")
    add_analysis_options(parser)


def _procedure(text: str) -> dict[str, Any]:
    """A word with no value is the model, or else a flag."""
    options: dict[str, Any] = {}
    for word in text.lower().split():
        name, has_value, value = word.partition("=")
        key = name.lstrip("-").replace("-", "_")
        if key in ("zca", "whiten_within"):
            options[key] = value in ("", "yes")
        else:
            options |= {key: value} if has_value else {"model": word}
    return options


def run(args: argparse.Namespace) -> int:
    parameters = take_model_parameters(vars(args))
    project = project_from_arguments(args)
    results = Results(project)
    comparison = compare(results, named_procedures(project, [*args.models, *args.procedure], parameters))
    if all(problems := [each.problem for each in comparison.entries]) and problems[0]:
        raise problems[0]
    if args.json:
        print(json.dumps(plain(comparison_records(comparison)), allow_nan=False))
        return 0
    table = comparison_table(comparison)
    notes = [f"{title}: {problem}" for title, problem in zip(table.rows, problems, strict=True) if problem]
    notes += map(str, results.dataset.rows.notes)
    print("\n\n".join([aligned(table), *notes]))
    return 0
