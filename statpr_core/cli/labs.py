"""`statpr labs`: list the built-in labs, or play their solutions."""

import argparse
import json

from statpr_core.labs.builtin import builtin_files, find_lab
from statpr_core.labs.checks import faults
from statpr_core.labs.files import read_lab


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("labs", metavar="LAB", nargs="*", help="lab files or keys (default: the built-in labs)")
    parser.add_argument("--json", action="store_true", help="print a JSON list")
    parser.add_argument(
        "--verify", action="store_true", help="exit with 1 unless each check fails before its solution and passes after"
    )
    parser.add_argument("--student", metavar="ID", action="append", help="verify with this student's data; repeatable")


def run(args: argparse.Namespace) -> int:
    labs = [*map(find_lab, args.labs)] or [*map(read_lab, builtin_files().values())]
    entries = []
    for lab in labs:
        found = [
            f"{fault} (student {student})" if student else str(fault)
            for student in (args.student or [""]) * args.verify
            for fault in faults(lab, student)
        ]
        entry = {"key": lab.key, "title": lab.title, "summary": lab.summary, "minutes": lab.minutes}
        entries.append(entry | {"steps": len(lab.steps)} | ({"faults": found} if args.verify else {}))
        if not args.json:
            outcome = ("FAILS   " if found else "passes  ") if args.verify else ""
            print(f"{outcome}{lab.key:<13} {len(lab.steps)} steps, {lab.minutes} min   {lab.title}", flush=True)
            print("".join(f"    {fault}\n" for fault in found), end="")
    if args.json:
        print(json.dumps(entries, ensure_ascii=False, indent=2))
    return int(any(entry.get("faults") for entry in entries))
