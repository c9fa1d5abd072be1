"""The command line's options for reading a file: the same as the window's preview."""

import argparse
import re

from statpr_core.base.messages import Problem
from statpr_core.formats import NO_HEADER, ReadOptions
from statpr_core.formats.options import IN_COLUMNS, IN_ROWS, ND_MISSING, ND_UNDETECTED, NONE, codes_in

DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    # argparse takes a list of negative numbers, as in --missing-code -9,-99, for an unknown option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    add = parser.add_argument_group("reading the file (each is worked out from the file unless given)").add_argument
    add("--label", metavar="COLUMN", help="the column that holds the classes, by name or by number from 1")
    add("--features", metavar="A,B", type=_names, help="the columns to use as features")
    add("--categorical", metavar="A,B", type=_names, default=(), help="columns of codes to take as categories")
    add("--counts", metavar="COLUMN", help="the column that says how many rows each row stands for; or none")
    add("--id", metavar="COLUMN", dest="row_id", help="the column that names the rows")
    add(
        "--group",
        metavar="COLUMN",
        help="rows with one value here are held out together; none also parts copies and marked replicates",
    )
    add("--split", metavar="COLUMN", help="a train/test flag: validate on its test rows (never guessed)")
    add("--ignore", metavar="A,B", type=_names, default=(), help="columns to leave out")
    add("--sheet", help="a workbook's sheet, by name or by number from 1")
    add("--encoding", help="such as utf-8, cp932 or cp1250")
    add("--delimiter", type=_delimiter, help="one character, or tab, or space")
    add("--decimal", choices=(".", ","), metavar="MARK", help="the decimal mark: . or ,")
    add("--header-row", metavar="N", type=_header_row, help="the line of column names, from 1; or none")
    add("--samples", choices=(IN_ROWS, IN_COLUMNS), help="whether each row of the file is a sample, or each column")
    add("--missing-code", metavar="A,B", type=_codes, help="numbers that stand for a missing value; or none")
    add("--nd", choices=(ND_UNDETECTED, ND_MISSING), help="what ND among numbers means (it is never guessed)")
    add("--text-as-missing", action="store_true", help="treat stray text in a column of numbers as missing")


def reading_options(args: argparse.Namespace) -> ReadOptions:
    is_ungrouped = (args.group or "").lower() == NONE
    is_uncounted = (args.counts or "").lower() == NONE
    return ReadOptions(
        encoding=args.encoding,
        delimiter=args.delimiter,
        decimal=args.decimal,
        header_row=args.header_row,
        sheet=args.sheet,
        samples=args.samples,
        missing_code=args.missing_code,
        nd=args.nd,
        label=args.label,
        features=args.features,
        categorical=args.categorical,
        counts=None if is_uncounted else args.counts,
        no_counts=is_uncounted,
        row_id=args.row_id,
        group=None if is_ungrouped else args.group,
        no_group=is_ungrouped,
        split=args.split,
        ignore=args.ignore,
        text_as_missing=args.text_as_missing,
    )


def _names(text: str) -> tuple[str, ...]:
    """Split at commas; a name that holds one goes in double quotes."""
    import csv

    return tuple(name.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for name in row if name)


def _codes(text: str) -> tuple[float, ...]:
    try:
        return codes_in(text)
    except Problem as problem:
        raise argparse.ArgumentTypeError(str(problem)) from problem


def _delimiter(text: str) -> str:
    return DELIMITER_NAMES.get(text.lower(), text)


def _header_row(text: str) -> int:
    if text.lower() == "none":
        return NO_HEADER
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a line number from 1, or none")
    return int(text)
