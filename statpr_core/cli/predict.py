"""`statpr predict`: learn from one file, and classify the rows of another."""

import argparse
import sys
from dataclasses import replace

from statpr_core.analysis.prediction import predict, read_samples, trained_on_all
from statpr_core.cli.options import add_analysis_options, project_from_arguments
from statpr_core.cli.output import add_output_option, refuse_overwriting, write_listing
from statpr_core.cli.reading import reading_options
from statpr_core.export.listings import new_samples_listing


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="TRAINING_FILE", help="a table or a project; all its rows are learnt from")
    parser.add_argument("new", metavar="NEW_FILE", help="the samples to classify; columns are matched by name")
    add_output_option(parser)
    parser.add_argument("--new-sheet", metavar="SHEET", help="as --sheet, for NEW_FILE")
    add_analysis_options(parser)


def run(args: argparse.Namespace) -> int:
    project = project_from_arguments(args)
    samples = read_samples(project, args.new, replace(reading_options(args), sheet=args.new_sheet, header_row=None))
    refuse_overwriting(args.output, args.file, args.new, args.test)
    results = trained_on_all(project)
    listing = new_samples_listing(predict(results, samples))
    write_listing(args.output, listing)
    for name, notes in ((project.data.name, results.fit_notes), (samples.name, samples.notes)):
        for note in notes:
            print(f"{name}: {note}", file=sys.stderr)
    return 0
