"""`statpr analyze`: fit, validate and report."""

import argparse
import json

from statpr_core.cli.options import add_analysis_options, project_from_arguments
from statpr_core.cli.output import refuse_overwriting, write_listing
from statpr_core.evaluation.results import Results
from statpr_core.export.json_summary import summary
from statpr_core.export.listings import casewise_listing
from statpr_core.export.text_report import readable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s FILE [options]"  # the full list would bury the message of an error
    parser.add_argument("file", metavar="FILE", help="a table or a project")
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of the report")
    parser.add_argument(
        "--casewise", metavar="OUT", help="also write each row's likeliest classes and distances, as .csv or .xlsx"
    )
    add_analysis_options(parser)


def run(args: argparse.Namespace) -> int:
    results = Results(project_from_arguments(args))
    if args.casewise:
        refuse_overwriting(args.casewise, args.file, args.test)
        write_listing(args.casewise, casewise_listing(results))
    print(json.dumps(summary(results), allow_nan=False) if args.json else readable(results))
    return 0
