"""The tables and files on which `bench_features` times each feature."""

from functools import partial

import numpy as np
import pandas as pd
import pyreadstat
from scipy.io import savemat

from statpr_core.labs.builtin import find_lab
from statpr_core.labs.checks import Exercise
from statpr_core.labs.files import edition_of, write_sheet
from statpr_core.labs.sheet import AnswerSheet, Response
from statpr_core.storage.open_any import open_project
from statpr_core.storage.project_file import save_project

LAB = "coins"


class Case:
    """A feature's table at one size, in memory and in a file. Its values are positive, and its classes overlap."""

    def __init__(self, feature, size, folder):
        self.folder, self.options, self.random = folder, feature.options, np.random.default_rng(size)
        labels = self.random.integers(feature.classes, size=size[0])
        means = self.random.normal(0, 1.5 / size[1] ** 0.4, (feature.classes, size[1]))
        values = 20 + means[labels] + self.random.normal(size=size) + self.random.normal(size=(size[0], 1))
        self.X = pd.DataFrame(values.round(4)).add_prefix("x")
        self.y = pd.Series(np.char.add("c", labels.astype(str)), name="class")
        self.file = folder / f"table{feature.suffix}"
        feature.change(self)
        WRITERS[feature.suffix](self.frame, self.file)

    @property
    def frame(self):
        return pd.concat([self.X, self.y], axis=1)

    def choose(self, parent, title, filters, chosen, save_as):
        """In place of the dialog that asks where to save."""
        chosen(self.folder / f"out{filters[0][filters[0].rindex('*') + 1 : -1]}")


def in_triplicate(case):
    specimen = np.arange(len(case.y)) // 3
    noise = case.random.normal(0, 0.1, case.X.shape).round(4)
    case.X, case.y = (each.iloc[3 * specimen].reset_index(drop=True) for each in (case.X, case.y))
    case.X = (case.X + noise).round(4).assign(specimen=np.char.add("s", specimen.astype(str)))


def with_gaps(case):
    case.X = case.X.mask(case.random.random(case.X.shape) < 0.1)


def in_levels(case):
    case.X = "level " + case.X.round().clip(17, 23).astype(int).astype(str)


def counted(case):
    in_levels(case)
    cells = case.frame.value_counts().reset_index()
    case.X, case.y = cells.drop(columns="class").assign(count=7 * cells["count"]), cells["class"]


def as_pixels(case):
    side = int(case.X.shape[1] ** 0.5)
    case.X.columns = [f"pixel_{at // side}_{at % side}" for at in range(side**2)]


def with_sheets(case):
    """An answer sheet for each row."""
    lab = find_lab(LAB)
    (case.folder / "sheets").mkdir()
    for student in map(str, range(len(case.y))):
        responses = {step.key: Response(attempts=(Exercise(lab, step, student).solution(),)) for step in lab.steps}
        sheet = AnswerSheet(LAB, edition_of(lab), student, responses=responses)
        write_sheet(case.folder / f"sheets/{student}.statsheet", sheet)


def write_arff(frame, path):
    head = [f"@attribute {name} numeric" for name in frame.columns[:-1]]
    classes = ",".join(frame["class"].unique())
    lines = ["@relation table", *head, f"@attribute class {{{classes}}}", "@data"]
    path.write_text("\n".join([*lines, frame.to_csv(index=False, header=False, lineterminator="\n")]))


def write_project(frame, path):
    frame.to_csv(path.with_suffix(".csv"), index=False)
    save_project(path, open_project(path.with_suffix(".csv")))


def arrays(frame):
    return {"X": frame.drop(columns="class").to_numpy(), "y": frame["class"].factorize()[0]}


WRITERS = {
    ".csv": partial(pd.DataFrame.to_csv, index=False),
    ".csv.gz": partial(pd.DataFrame.to_csv, index=False, compression={"method": "gzip", "compresslevel": 1}),
    ".turned.csv": lambda frame, path: frame.iloc[:, ::-1].rename(index="s{}".format).T.to_csv(path),
    ".xlsx": partial(pd.DataFrame.to_excel, index=False),
    ".sav": pyreadstat.write_sav,
    ".mat": lambda frame, path: savemat(path, arrays(frame)),
    ".npz": lambda frame, path: np.savez(path, **arrays(frame)),
    ".arff": write_arff,
    ".statpr": write_project,
}
