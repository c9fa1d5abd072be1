"""Rows as curves along their columns, and what the components make of each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from statpr_core.analysis.features.candidates import candidates
from statpr_core.base.arrays import Floats, Ints
from statpr_core.base.messages import Translate, phrase
from statpr_core.evaluation.column_table import ColumnTable, Series, texts
from statpr_core.evaluation.results import Results
from statpr_core.maths.descriptives import Descriptives
from statpr_core.maths.sample import Sample
from statpr_core.models.steps.reduce import REDUCTION, Reduction

IMPORTANT = 1.0  # the usual bar for VIP, whose squares average 1
LISTED_COMPONENTS = 10
_NUMBERED = re.compile(r"(\D*?)((?:^-)?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?)(.*)")  # a prefix, a number and a unit


@dataclass(frozen=True, eq=False)
class Abscissa:
    """Where each column lies along a spectrum."""

    places: Floats
    unit: str | None  # as the names spell it, which may be empty; None where the places only count the columns


def abscissa(names: Sequence[str]) -> Abscissa:
    """The numbers in names such as 850, X850.5 or "850 nm", if they run one way; otherwise 1, 2, 3 and so on."""
    found = [match for name in names if (match := _NUMBERED.fullmatch(name.strip()))]
    if len(found) == len(names) and len({match.group(1, 3) for match in found}) == 1:
        places = np.array([float(match[2].replace(",", ".")) for match in found])
        if np.abs(places).max() < 1e15 and ((np.diff(places) > 0).all() or (np.diff(places) < 0).all()):
            return Abscissa(places, found[0][3].strip(" _()[]"))
    return Abscissa(np.arange(1.0, len(names) + 1), None)


@dataclass(frozen=True, eq=False)
class Loadings:
    """The components of the model on show, against the features that they mix."""

    step: Reduction
    features: tuple[str, ...]  # all the prepared ones, or those that a selection kept


def loadings(results: Results) -> Loadings | None:
    """The loadings of the model's reduction step; None without one."""
    if not REDUCTION.is_on(results.project.model):
        return None
    features = results.sample.features
    for step in results.procedure.steps:
        if isinstance(step, Reduction):
            return Loadings(step, features)
        features = step.features
    return None


def loadings_table(found: Loadings, tr: Translate = str) -> ColumnTable:
    """The most important feature first: by VIP, or else by the size of its first loading."""
    step = found.step
    meaning = tr(phrase("The feature's regression on this component. The sign of a component is arbitrary."))
    pairs = list(zip(step.features, step.loadings, strict=True))[:LISTED_COMPONENTS]
    series = [Series(name, row, meaning, ".3g", True) for name, row in pairs]
    if step.vip is not None:
        vip = phrase(
            "Variable importance in the projection. The squares average 1, so above 1 is more than a fair share."
        )
        series.insert(0, Series("VIP", step.vip, tr(vip), ".3f", True))
    shares = ", ".join(f"{name} {share:.1%}" for (name, _), share in zip(pairs, step.explained, strict=False))
    caption = tr(phrase("Shares of the features' variance: {shares}.")).format(shares=shares)
    table = ColumnTable(tr(phrase("Loadings")), texts(found.features), series, tr(phrase("Feature")), caption)
    return table.taken(np.argsort(-np.abs(series[0].values), kind="stable"))


@dataclass(frozen=True, eq=False)
class Spectra:
    """The prepared training rows along their axis."""

    sample: Sample
    axis: Abscissa
    f: Floats

    def columns_of(self, names: Sequence[str]) -> Ints:
        places = {name: j for j, name in enumerate(self.sample.features)}
        return np.array([places[name] for name in names], int)

    def bands(self, found: Loadings) -> list[tuple[int, int]]:
        """The first and last column of each run whose VIP is above 1, the one with the highest peak first."""
        if found.step.vip is None:
            return []
        vip = np.zeros(self.sample.n_features)
        vip[self.columns_of(found.features)] = found.step.vip
        edges = np.flatnonzero(np.diff(vip > IMPORTANT, prepend=False, append=False)).tolist()
        runs = [(start, stop - 1) for start, stop in list(pairwise(edges))[::2]]
        return sorted(runs, key=lambda run: -vip[run[0] : run[1] + 1].max())


def spectra(results: Results) -> Spectra:
    sample = candidates(results)
    return Spectra(sample, abscissa(sample.features), Descriptives(sample, 1).f)


def means_table(found: Spectra, tr: Translate = str) -> ColumnTable:
    sample = found.sample
    series = [Series(name, mean) for name, mean in zip(sample.classes, sample.means, strict=True)]
    return ColumnTable(tr(phrase("Group means")), texts(sample.features), series, tr(phrase("Feature")))
