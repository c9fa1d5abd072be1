"""The examples: public data sets, and classes that are made up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.messages import Translate, phrase
from statpr_core.base.resource_paths import resource
from statpr_core.formats import read_table
from statpr_core.maths.affine import Pose
from statpr_core.maths.covariance_factor import smooth_root
from statpr_core.state.project import ComponentSpec, Generated, Project, new_class, project_of
from statpr_core.state.settings import ModelSettings
from statpr_core.state.table import NumberColumn, Roles, Table, TextColumn
from statpr_core.state.translate_names import translated_project

Gaussian = tuple[str, ArrayLike, ArrayLike, int]  # name, mean, covariance, n
Maker = Callable[[str, Translate], Project]


def _pose(mean: ArrayLike, covariance: ArrayLike) -> Pose:
    return Pose(np.zeros(np.size(mean)), np.array(mean, float), smooth_root(np.array(covariance, float)))


def gaussian_project(name: str, features: Sequence[str], classes: Sequence[Gaussian], model: str = "qda") -> Project:
    specs = []
    for index, (label, mean, covariance, count) in enumerate(classes):
        specs.append(replace(new_class(index, str(index + 1), label), count=count, pose=_pose(mean, covariance)))
    return Project(Generated(name, tuple(features)), tuple(specs), ModelSettings(model))


def _counts(family: str, trials: int, features: Sequence[str], *classes: tuple[list[float], int]) -> Maker:
    """Classes A, B, … from their means and sizes."""

    def make(name: str, tr: Translate) -> Project:
        names, unit = tuple(map(tr, features)), np.eye(len(features))
        project = gaussian_project(name, names, [(chr(65 + k), mean, unit, n) for k, (mean, n) in enumerate(classes)])
        model = ModelSettings(family, parameters={"trials": trials} if family == "binomial" else {})
        return replace(project, data=Generated(name, names, family, trials), model=model)

    return make


def _covariance(across: float, up: float, correlation: float) -> ArrayLike:
    return [[across**2, correlation * across * up], [correlation * across * up, up**2]]


def _coins(name: str, tr: Translate) -> Project:
    coins = [
        (tr(phrase("Copper")), [4.3, 2.22], _covariance(0.30, 0.065, 0.70), 120),
        (tr(phrase("Brass")), [5.3, 2.20], _covariance(0.36, 0.060, 0.45), 120),
        (tr(phrase("Silver")), [5.3, 2.42], _covariance(0.26, 0.075, 0.30), 120),
    ]
    return gaussian_project(name, [tr(phrase("Weight (g)")), tr(phrase("Diameter (cm)"))], coins)


def _blobs(name: str, tr: Translate) -> Project:
    means = {"A": [-3, 3, -3, 0], "B": [3, 3, 3, -3], "C": [3, 3, 3, 3]}
    return gaussian_project(name, ["x1", "x2", "x3", "x4"], [(k, m, np.eye(4), 100) for k, m in means.items()], "lda")


def _line(name: str, tr: Translate) -> Project:
    return gaussian_project(name, ["x"], [("A", [0], [[1]], 100), ("B", [3], [[2.25]], 100)])


def _pair(first: ArrayLike, mean: ArrayLike, second: ArrayLike) -> Callable[[str, Translate], Project]:
    return lambda name, _: gaussian_project(name, ["x1", "x2"], [("A", [0, 0], first, 150), ("B", mean, second, 150)])


def _islands(name: str, tr: Translate) -> Project:
    """Two classes of two and three components."""
    classes: dict[str, list[tuple[float, ArrayLike, tuple[float, float, float]]]] = {
        "A": [(0.5, [-2.5, -1.5], (1.0, 0.7, 0.5)), (0.5, [2, 2], (1.1, 0.7, -0.4))],
        "B": [(0.4, [-2, 2], (0.8, 1.0, 0.3)), (0.4, [1.5, -1.5], (1.0, 0.8, 0.5)), (0.2, [5, 3.5], (0.6, 0.8, 0))],
    }
    specs = []
    for index, (label, parts) in enumerate(classes.items()):
        components = tuple(ComponentSpec(weight, _pose(mean, _covariance(*shape))) for weight, mean, shape in parts)
        specs.append(replace(new_class(index, str(index + 1), label), count=300, components=components))
    return Project(Generated(name, ("x1", "x2")), tuple(specs), ModelSettings("mixture"))


def _moons(name: str, tr: Translate) -> Project:
    random = np.random.default_rng(0)
    labels, angles = np.repeat(np.arange(2, dtype=np.int32), 150), random.uniform(0, np.pi, 300)
    arcs = np.array([np.cos(angles) + labels, np.sin(angles) * (1 - 2 * labels) + 0.4 * labels])
    x1, x2 = (arcs + random.normal(0, 0.17, arcs.shape)).round(3)
    classes = TextColumn(tr(phrase("class")), labels, ("A", "B"))
    table = Table(name, (NumberColumn("x1", x1), NumberColumn("x2", x2), classes))
    return replace(project_of(table, Roles(("x1", "x2"), classes.name)), model=ModelSettings("qda"))


def _bundled(file: str) -> Callable[[str, Translate], Project]:
    def make(name: str, tr: Translate) -> Project:
        reading = read_table(resource("examples", file))
        project = project_of(replace(reading.table, name=name), reading.roles)
        # The name is already translated.
        project = translated_project(project, lambda text: text if text == name else tr(text))
        return replace(project, model=ModelSettings("qda"))

    return make


def _digits(name: str, tr: Translate) -> Project:
    """The pixels' names give their rows and columns, and like the classes' are the same in any language."""
    label = tr(phrase("class"))
    project = _bundled("digits.csv")(name, lambda text: label if text == "class" else text)
    return replace(project, model=ModelSettings("subspace"))


@dataclass(frozen=True)
class Example:
    """A built-in example: its title, and how to make its project."""

    title: str
    make: Callable[[str, Translate], Project]


_LEANING = _covariance(1, 1, 0.7)

EXAMPLES = {
    "coins": Example(phrase("Worn coins"), _coins),
    "iris": Example(phrase("Iris"), _bundled("iris.csv")),
    "wine": Example(phrase("Wine"), _bundled("wine.csv")),
    "breast-cancer": Example(phrase("Breast cancer"), _bundled("breast_cancer.csv")),
    "digits": Example(phrase("Handwritten digits"), _digits),
    "blobs": Example(phrase("Three Gaussians in 4-D"), _blobs),
    "line": Example(phrase("Two classes on a line"), _line),
    "parallel": Example(phrase("Parallel cigars"), _pair(_LEANING, [1.5, -0.7], _LEANING)),
    "nested": Example(phrase("One inside the other"), _pair(0.4 * np.eye(2), [0.4, 0], 4 * np.eye(2))),
    "crossed": Example(phrase("Crossed cigars"), _pair(_covariance(1, 1, 0.9), [0.3, 0], _covariance(1, 1, -0.9))),
    "islands": Example(phrase("Islands (mixtures)"), _islands),
    "moons": Example(phrase("Two moons"), _moons),
    "tosses": Example(
        phrase("Three bent coins (binomial)"),
        _counts("binomial", 10, [phrase("Heads")], ([8], 30), ([6], 120), ([3], 150)),
    ),
    "urns": Example(
        phrase("Two urns (multinomial)"),
        _counts(
            "multinomial", 20, [phrase("Red"), phrase("Green"), phrase("Blue")], ([10, 6, 4], 150), ([6, 7, 7], 150)
        ),
    ),
    "calls": Example(
        phrase("Calls by day and night (Poisson)"),
        _counts("poisson", 10, [phrase("Day"), phrase("Night")], ([9, 3], 150), ([5, 7], 150)),
    ),
}


def example(key: str, translate: Translate = str) -> Project:
    return EXAMPLES[key].make(translate(EXAMPLES[key].title), translate)
