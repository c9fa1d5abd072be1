"""`statpr grade`: check a folder of answer sheets again, into one table."""

import argparse
import os
import sys

from statpr_core.cli.output import add_output_option, refuse_overwriting, write_listing
from statpr_core.export.listings import table_listing
from statpr_core.labs.builtin import find_lab
from statpr_core.labs.grading import grade_folder, marks_table


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lab", metavar="LAB", help="a lab file, or a key that `statpr labs` lists")
    parser.add_argument("folder", metavar="FOLDER", help="holds the answer sheets; its subfolders are read too")
    add_output_option(parser)


def run(args: argparse.Namespace) -> int:
    lab = find_lab(args.lab)
    rows = grade_folder(lab, args.folder)
    refuse_overwriting(args.output, args.lab, *(os.path.join(args.folder, row.file) for row in rows))
    write_listing(args.output, table_listing(marks_table(lab, rows), edited=False))
    for row in rows:
        if row.sheet is None:
            print(f"{row.file}: {row.remarks[0]}", file=sys.stderr)
    return 0
