"""Formats that are known but not read. Each is named, with a way to get the table out."""

import re

from statpr_core.base.messages import Problem
from statpr_core.formats.source import FileStart

# By name, a pattern for the first bytes.
_DATA = {
    "Parquet": rb"PAR1[\x00-\x08\x0e-\x1f]",
    "Arrow (Feather)": rb"ARROW1\x00|FEA1\x00",
    "HDF5": rb"\x89HDF",
    "NetCDF": rb"CDF[\x01\x02\x05]",
    "R": rb"RD[XAB][23]\n|X\n\x00\x00\x00",
    "Python pickle": rb"\x80[\x02-\x05]",
    "SQLite": rb"SQLite format 3\x00",
    "Access": rb"\x00\x01\x00\x00Standard (?:Jet|ACE) DB",
    "SPSS portable": rb".{0,60}SPSS PORT FILE",
    "JSON": rb'(?:\xef\xbb\xbf)?\s*(?:\[\s*[\[{]|\{\s*")',
    "HTML": rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|table[ >])",
    "XML": rb"(?:\xef\xbb\xbf)?\s*<\?xml",
    "PDF": rb"%PDF-",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
}
_ARCHIVES = {
    "7z": rb"7z\xbc\xaf",
    "RAR": rb"Rar!\x1a",
    "Zstandard": rb"\x28\xb5\x2f\xfd",
    "tar": rb".{257}ustar[ \x00]",
}
# By name, how a member of the zip starts.
_ZIPPED = {"Word": "word/", "PowerPoint": "ppt/", "Apple Numbers": "Index/Document.iwa", "StatPR": "statpr.json"}


def _named(patterns: dict[str, bytes], raw: bytes) -> str | None:
    return next((name for name, pattern in patterns.items() if re.match(pattern, raw, re.DOTALL)), None)


def refuse_foreign(start: FileStart) -> None:
    if start.raw.startswith(b"MATLAB 7.3"):
        raise Problem("matlab-7.3", "MATLAB's format 7.3 is not read. Save the file with the option -v7, or as CSV.")
    if name := _named(_ARCHIVES, start.raw):
        raise Problem(
            "foreign-archive", "The file is packed with {name}. Unpack it, and open the table in it.", name=name
        )
    zipped = (name for name, part in _ZIPPED.items() if any(member.startswith(part) for member in start.members))
    if name := next(zipped, None) or _named(_DATA, start.raw):
        raise Problem(
            "foreign-format",
            "The file is in the {name} format, which is not read as a table. Save the table as CSV or as an Excel "
            "workbook.",
            name=name,
        )
