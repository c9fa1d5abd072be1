"""python -m tests.core.fuzzing READER... [--trials N] [--seed S]: damaged files, under a cap on time and memory.

Each file must open as something that works, or be refused with a Problem. Exits with 1 otherwise.
"""

import argparse
import faulthandler
import gzip
import io
import json
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import cycle
from pathlib import Path
from zipfile import ZipFile

# Each thread of BLAS reserves address space of its own.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import openpyxl
from scipy.io import savemat

from statpr_core.base import resource_paths
from statpr_core.base.messages import Problem
from statpr_core.edits import setting_edits
from statpr_core.evaluation.results import Results
from statpr_core.formats import ReadOptions, isolated, native_readers
from statpr_core.labs.files import edition_of, read_lab, read_sheet, text_of
from statpr_core.labs.grading import graded
from statpr_core.labs.lab import Check, Condition, Lab, LabStep, Prediction, Quantity
from statpr_core.labs.sheet import AnswerSheet, Attempt, Response
from statpr_core.labs.states import State
from statpr_core.storage import load_project, save_project
from statpr_core.storage.examples import example
from statpr_core.storage.open_any import open_project

SAMPLES = resource_paths.resource("self_test")
MOST_BYTES, MOST_SECONDS = 2_500_000_000, 30  # of address space; for one file
ODD_VALUES = (
    *(None, True, -1, 0, 1, 3, 101, 10**6, 10**9, 10**30, -0.5, 1e-320, 1e308, float("nan"), float("inf")),
    *("", "x", "\0", "$\\frac{", "{0}" * 4000, [], [0], [[]], [10**9] * 3, {}, {"type": "Pose"}, {"shared": 0}),
)
PIECES = (
    *(bytes([byte]) for byte in b",;\t \n\r\"'#?-.(e{}%@\\\x00\xe9\xff"),
    *(
        b"",
        b"inf",
        b"1e999",
        b"NA",
        b"ND",
        b"<1",
        b"-999",
        b",{3}",
        b"9" * 400,
        b"\xef\xbb\xbf",
        b"\xff\xfe",
        b"," * 6000,
        b"\n" * 500,
        b"[" * 5000,
    ),
)
ROWS = [["id", "u", "v", "class"], *([i + 1, i * 7 % 5 + 0.5, i * i % 7, "ab"[i % 2]] for i in range(12))]


def damaged(raw, dice):
    raw = bytearray(raw)
    for _ in range(dice.choice((1, 1, 2, 6))):
        at, start = dice.randrange(len(raw) + 1), dice.randrange(len(raw) + 1)
        piece = dice.choice(PIECES) if dice.random() < 0.8 else raw[start : start + 40]
        raw[at : at + dice.choice((0, 1, 1, 30))] = piece
    return bytes(raw[: dice.randrange(len(raw) + 1)] if dice.random() < 0.05 else raw)


def places(value):
    for key, each in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if isinstance(key, str) or key < 3:
            yield value, key
            yield from places(each)


def damaged_json(raw, dice):
    if dice.random() < 0.1:
        return damaged(raw, dice)
    spots = list(places(document := json.loads(raw)))
    for _ in range(dice.choice((1, 1, 2))):
        (holder, key), (other, other_key) = dice.choice(spots), dice.choice(spots)
        holder[key] = json.loads(json.dumps(dice.choice(ODD_VALUES) if dice.random() < 0.7 else other[other_key]))
    return json.dumps(document).encode()


def damaged_zip(raw, dice):
    """Mostly inside a member, as a wrong checksum would stop the reader at once."""
    if dice.random() < 0.1:
        return damaged(raw, dice)
    with ZipFile(io.BytesIO(raw)) as old, ZipFile(buffer := io.BytesIO(), "w") as new:
        names = old.namelist()
        chosen = dice.choice(names + [name for name in names if name.endswith((".json", "sheet1.xml"))] * 12)
        for name in names:
            damage = damaged_json if name.endswith(".json") else damaged
            new.writestr(name, damage(old.read(name), dice) if name == chosen else old.read(name))
    return buffer.getvalue()


def evaluate(project):
    results = Results(project)
    assert 0 <= results.held_out.confusion.sum() <= len(results.dataset.rows)


def tables(dice, folder):
    def lines(mark, rows=ROWS):
        return "".join(mark.join(map(str, row)) + "\n" for row in rows)

    book = openpyxl.Workbook()
    for row in [["Title"], *ROWS]:
        book.active.append(row)
    book.active.row_dimensions[4].hidden = book.active.column_dimensions["B"].hidden = True
    book.save(folder / "book.xlsx")
    np.savez(folder / "arrays.npz", X=[row[1:3] for row in ROWS[1:]], y=[row[3] for row in ROWS[1:]], names=["u", "v"])
    zips = {"a.xlsx": (folder / "book.xlsx").read_bytes(), "a.npz": (folder / "arrays.npz").read_bytes()}
    attributes = "".join(f"@attribute {name} numeric\n" for name in ROWS[0][:3])
    texts = [
        ("a.csv", f"Title\n\n{lines(',')}"),
        ("a.csv", lines(";").replace(".", ",")),
        ("a.csv", lines(",", [[row[at] for row in ROWS] for at in (0, 3, 1, 2)])),
        ("a.csv", lines(",", [ROWS[0][::-1], *([{1: "a", 7: "b"}.get(row[0], ""), *row[2::-1]] for row in ROWS[1:])])),
        ("a.txt", lines("  ", ROWS[1:])),
        ("a.tab", lines("\t", [ROWS[0], "cccd", ["meta", "", "", "class"], *ROWS[1:]])),
        ("a.arff", f"@relation r\n{attributes}@attribute class {{a,b}}\n@data\n{lines(',', ROWS[1:])}"),
    ]
    layouts = {
        "encoding": ("utf_16", "cp932", "latin_1"),
        "delimiter": ',; \t"',
        "decimal": ".,",
        "header_row": (0, 1, 2, 3, 14, 10**9),
        "sheet": ("1", "2", "0", "x"),
        "label": ("u", "class", "x"),
        "samples": ("rows", "columns"),
        "missing_code": ((), (0.0, 1.0)),
        "nd": ("undetected", "missing"),
        "text_as_missing": (True,),
        "every_row": (True,),
    }
    while True:
        name, text = dice.choice(texts)
        raw = damaged(text.encode(dice.choice(("utf_8",) * 5 + ("utf_16",))), dice)
        if (kind := dice.random()) < 0.3:
            name = dice.choice(list(zips))
            raw = damaged_zip(zips[name], dice)
        elif kind < 0.35:
            raw = dice.choice((bytes, partial(damaged, dice=dice)))(gzip.compress(raw, mtime=0))
        elif kind < 0.4:
            raw = damaged_zip((SAMPLES / "table.zip").read_bytes(), dice)
        options = ReadOptions(**{key: dice.choice(each) for key, each in layouts.items() if dice.random() < 0.08})
        yield name, raw, lambda path, options=options: evaluate(open_project(path, options))


def overwritten(raw, dice):
    """Binary formats give lengths and offsets, so bytes are changed in place, and where they are not padding."""
    raw, filled = bytearray(raw), [at for at, byte in enumerate(raw) if byte not in b"\0 "]
    for _ in range(dice.choice((1, 1, 2, 6))):
        raw[min(dice.choice(filled) + dice.randrange(4), len(raw) - 1)] = dice.choice(
            (0, 1, 127, 255, dice.randrange(256))
        )
    return bytes(raw)


def succeeds_in_a_fork(folder, seconds):
    """Stands in for the reader's new process, which would spend nearly all of its time on imports."""

    def serve():
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        warnings.simplefilter("ignore")
        native_readers.serve(folder)

    reader = multiprocessing.get_context("fork").Process(target=serve)
    reader.start()
    reader.join(seconds)
    reader.kill()
    reader.join()
    return reader.exitcode == 0


def binaries(dice, folder):
    """The formats that are read in a process of their own."""
    import_module("pyreadstat")  # once, for every fork
    isolated.LEAST_SECONDS, isolated._succeeds = MOST_SECONDS / 2, succeeds_in_a_fork
    classes = np.array([row[3] for row in ROWS[1:]], object)
    savemat(folder / "whole.mat", {"set": {"X": [row[1:3] for row in ROWS[1:]], "y": classes}})
    files = [(SAMPLES / f"table.{suffix}") for suffix in ("sav", "dta", "sas7bdat", "xpt", "mat")]
    for file in cycle([*files, folder / "whole.mat"]):
        damage = damaged if dice.random() < 0.2 else overwritten
        yield f"a{file.suffix}", damage(file.read_bytes(), dice), lambda path: evaluate(open_project(path))


def projects(dice, folder):
    wholes = []
    for key, model in (("coins", "rda"), ("iris", "knn"), ("urns", "multinomial"), ("line", "histogram")):
        save_project(folder / "whole.statpr", setting_edits.with_model(example(key), name=model))
        wholes.append((folder / "whole.statpr").read_bytes())
    while True:
        yield "a.statpr", damaged_zip(dice.choice(wholes), dice), lambda path: evaluate(load_project(path))


def lab_and_sheet():
    coins, iris, accuracy = example("coins"), example("iris"), Quantity("accuracy")
    checks = (
        Check("number", reading=accuracy, tolerance=0.01),
        Check("choice", choices=("One", "Two"), right=1),
        Check("state", (Condition(accuracy, "above", 0.5),)),
    )
    guess = Prediction("Which?", ("This", "That"))
    steps = [
        LabStep(c.kind, "A step", s, "$x$", guess, check=c) for c, s in zip(checks, (coins, coins, iris), strict=True)
    ]
    lab = Lab("fuzz", "A lab", steps=tuple(steps))
    states = [State.of(replace(step.start, priors="equal"), step.start) for step in steps]
    attempts = map(Attempt, ("0.9", 1, ""), states)
    responses = {step.key: Response(0, (each,), working=each.state) for step, each in zip(steps, attempts, strict=True)}
    return lab, AnswerSheet(lab.key, edition_of(lab), "s01", 1, responses)


def labs(dice, folder):
    lab, sheet = lab_and_sheet()
    whole = text_of("lab", lab).encode()
    while True:
        yield "a.statlab", damaged_json(whole, dice), lambda path: graded(read_lab(path), sheet)


def sheets(dice, folder):
    lab, sheet = lab_and_sheet()
    whole = text_of("sheet", sheet).encode()
    while True:
        yield "a.statsheet", damaged_json(whole, dice), lambda path: graded(lab, read_sheet(path))


READERS = {reader.__name__: reader for reader in (tables, binaries, projects, labs, sheets)}


def fuzz(reader, trials, seed, folder):
    outcomes, faults = Counter(opened=0, refused=0, faults=0), set()
    for trial, (name, raw, use) in zip(range(trials), READERS[reader](random.Random(seed), folder), strict=False):
        (folder / name).write_bytes(raw)
        faulthandler.dump_traceback_later(MOST_SECONDS, exit=True)
        try:
            use(folder / name)
            outcomes["opened"] += 1
        except Problem as problem:
            outcomes["refused" if str(problem).strip() else "faults"] += 1
        except Exception as error:
            outcomes["faults"] += 1
            if (place := str(traceback.extract_tb(error.__traceback__)[-1])) not in faults:
                faults.add(place)
                print(f"Trial {trial}: {traceback.format_exc(-5)}", file=sys.stderr)
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("readers", nargs="+", choices=READERS)
    parser.add_argument("--trials", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    warnings.simplefilter("error")
    with tempfile.TemporaryDirectory() as scratch:
        found = {each: fuzz(each, arguments.trials, arguments.seed, Path(scratch)) for each in arguments.readers}
    print(json.dumps(found))
    sys.exit(any(outcomes["faults"] for outcomes in found.values()))
