"""The analysis options that every subcommand shares."""

import argparse
from dataclasses import replace

from statpr_core.base.messages import Problem
from statpr_core.cli.reading import add_reading_options, reading_options
from statpr_core.edits.options import with_options
from statpr_core.edits.split_edits import two_tests
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.classifiers.registry import FAMILIES, parameters_by_name
from statpr_core.models.steps.registry import step_parameters
from statpr_core.state.project import Loaded, Project
from statpr_core.state.settings import DIVISORS, SPACES, VALIDATIONS
from statpr_core.storage.open_any import open_project, with_test_file

_FLAG = {"action": "store_const", "const": True}
OPTIONS: dict[str, dict[str, object]] = {
    "model": {"choices": FAMILIES, "type": str.lower, "help": "default: lda"},
    "validation": {"choices": VALIDATIONS, "help": "default: kfold, or test with --test"},
    "folds": {"metavar": "N", "help": "for kfold (default: 10, or fewer for very small classes)"},
    "repeats": {"metavar": "N", "help": "for kfold: deal the folds N times, and give the spread (default: 1)"},
    "permutations": {"metavar": "N", "help": "test the whole procedure against N shuffles of the labels (default: 0)"},
    "holdout": {"metavar": "SHARE", "help": "of the rows, for holdout (default: 0.3)"},
    "priors": {"metavar": "RULE", "help": "sample (default), equal, or by name: a=0.2,b=0.8"},
    "losses": {"metavar": "MATRIX", "help": "rows actual, columns decided, in class order: '0,1;5,0'"},
    "reject": {"metavar": "P", "help": "reject a row whose largest posterior is below P"},
    "positive": {"metavar": "CLASS", "help": "for sensitivity and specificity (default: the second of two)"},
    "threshold": {"metavar": "P", "help": "decide the positive class from this posterior up; it sets the losses"},
    "divisor": {"choices": DIVISORS, "help": "of covariances (default: n-1)"},
    "space": {"choices": SPACES, "help": "where the model works (default: the model's own)"},
    "zca": {**_FLAG, "help": "whiten by ZCA"},
    "whiten_within": {**_FLAG, "help": "whiten by the pooled within-class covariance"},
    "fill_missing": {
        "action": argparse.BooleanOptionalAction,
        "help": "fill missing cells by the training mean, instead of leaving their rows out "
        "(default: if that would lose over half the rows, or a class)",
    },
    "seed": {"metavar": "N", "help": "for the folds (default: 0)"},
}


def add_analysis_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the analysis")
    for name, settings in OPTIONS.items():
        group.add_argument("--" + name.replace("_", "-"), **settings)  # type: ignore[arg-type]
    group.add_argument("--test", metavar="FILE", help="labelled rows to validate on")
    group = parser.add_argument_group("the steps before the model, each learnt inside the folds")
    for name, parameter in step_parameters().items():
        _add_parameter(group, name, {parameter: []})
    group = parser.add_argument_group("the models' parameters")
    for name, meanings in parameters_by_name().items():
        _add_parameter(group, name, meanings)
    add_reading_options(parser)


def _add_parameter(group: argparse._ArgumentGroup, name: str, meanings: dict[Parameter, list[str]]) -> None:
    """`meanings` holds each parameter of this name, with the models that have it."""
    texts = []
    for each, models in meanings.items():
        default = "auto" if each.default is None else "none" if each.default == "" else each.default
        texts.append(f"{', '.join(models)}: " * bool(models) + f"{each.help} (default: {default})")
    choices = [choice for each in meanings for choice in each.choices]
    help = "; ".join(texts).replace("%", "%%")
    group.add_argument("--" + name.replace("_", "-"), choices=choices or None, type=str.lower, help=help)


def project_from_arguments(args: argparse.Namespace) -> Project:
    reading = reading_options(args)
    project = open_project(args.file, reading)
    if isinstance(project.data, Loaded) and project.data.roles.label is None:
        raise Problem(
            "no-label", "No column of {name} looks like a class label. Name one with --label.", name=project.data.name
        )
    if args.test and args.split:
        raise two_tests()
    if args.test:
        project = with_test_file(project, args.test, replace(reading, sheet=None, header_row=None))
    return with_options(
        project, **{name: vars(args).get(name) for name in (*OPTIONS, *step_parameters(), *parameters_by_name())}
    )
