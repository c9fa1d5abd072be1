"""`statpr grade`: check a folder of answer sheets again, into one table."""

import argparse
import os
import sys

from statpr_core.export.listings import sheet_listing
from statpr_core.export.writing import csv_blocks, export_listing
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.grading import grade_folder, marks_table
from statpr_core.messages import Problem


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lab", metavar="LAB", help="a lab file, or a key that `statpr labs` lists")
    parser.add_argument("folder", metavar="FOLDER", help="holds the answer sheets; its subfolders are read too")
    parser.add_argument("-o", "--output", metavar="OUT", help="a .csv or .xlsx file (default: CSV on standard output)")


def run(args: argparse.Namespace) -> int:
    lab = find_lab(args.lab)
    rows = grade_folder(lab, args.folder)
    listing = sheet_listing(marks_table(lab, rows), edited=False)
    if args.output:
        inputs = [args.lab, *(os.path.join(args.folder, row.file) for row in rows)]
        if os.path.realpath(args.output) in map(os.path.realpath, inputs):
            raise Problem(
                "overwrites-input", "{path} is one of the input files. Choose another name.", path=args.output
            )
        export_listing(args.output, listing)
    else:
        sys.stdout.writelines(csv_blocks(listing))
    for row in rows:
        if row.sheet is None:
            print(f"{row.file}: {row.remarks[0]}", file=sys.stderr)
    return 0
