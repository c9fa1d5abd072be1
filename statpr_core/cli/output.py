"""Where a subcommand's table goes: to a file that is none of its inputs, or to standard output."""

import argparse
import os
import sys

from statpr_core.base.messages import Problem
from statpr_core.export.listings import Listing
from statpr_core.export.writing import csv_blocks, export_listing


def add_output_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="OUT", help="a .csv or .xlsx file (default: CSV on standard output)")


def refuse_overwriting(output: str | os.PathLike[str] | None, *inputs: str | None) -> None:
    present = [path for path in inputs if path and os.path.exists(path)]
    if output and os.path.exists(output) and any(os.path.samefile(output, path) for path in present):
        raise Problem("overwrites-input", "{path} is one of the input files. Choose another name.", path=str(output))


def write_listing(output: str | None, listing: Listing) -> None:
    if output:
        export_listing(output, listing)
    else:
        sys.stdout.writelines(csv_blocks(listing))
