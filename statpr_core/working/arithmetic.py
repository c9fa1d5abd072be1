"""Each metric worked out from a confusion matrix, with the numbers in."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.arrays import Mask
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.evaluation.result_table import cell_text
from statpr_core.maths.metrics import RATES, Metrics
from statpr_core.working.copying import latex_escaped, latex_number

OUTCOMES = ("TP", "FN", "FP", "TN")
MOST_COUNTED = 10**9


@dataclass(frozen=True, eq=False)
class Worked:
    """One metric worked out: its formula, the numbers put in, and its value."""

    title: str
    value: float
    text: str  # formula = numbers = value
    latex: str
    above: Mask  # the cells in the numerator
    below: Mask  # the cells in the denominator
    symbol: str
    fractions: list[tuple[str, str]]  # each step's numerator and denominator

    @property
    def cells(self) -> Mask:
        return self.above | self.below


def typed_counts(counts: ArrayLike) -> Metrics:
    """Read a confusion matrix that was typed in, as numbers or as text."""
    try:
        matrix = np.asarray(counts, float)
    except (TypeError, ValueError):
        matrix = np.full((2, 2), np.nan)
    is_square = matrix.ndim == 2 and len(matrix) == matrix.shape[1] > 1
    if not (is_square and ((matrix >= 0) & (matrix == matrix.round())).all() and matrix.sum() <= MOST_COUNTED):
        raise Problem(
            "bad-counts",
            "Counts must be whole numbers from 0, in a square table, and add up to at most {limit:,}.",
            limit=MOST_COUNTED,
        )
    return Metrics(matrix.astype(np.int64))


def outcome_cells(size: int, positive: int) -> dict[str, Mask]:
    """Which cells are TP, FN, FP and TN."""
    called = np.arange(size) == positive
    actual = called[:, None]
    return dict(zip(OUTCOMES, (actual & called, actual & ~called, ~actual & called, ~actual & ~called), strict=True))


def worked_metrics(metrics: Metrics, positive: int | None = None, translate: Translate = str) -> dict[str, Worked]:
    """The metrics worked out with one class as the positive one: the keys of RATES, and "chance" before "kappa".

    For None, the accuracy, chance agreement and kappa of the whole matrix.
    """
    size = len(metrics.confusion)
    every = np.ones((size, size), bool)
    if positive is None:
        agreed = np.eye(size, dtype=bool)
        steps = [(" + ".join(map(str, metrics.confusion.diagonal())), str(metrics.total))]
        accuracy = _worked(RATES["accuracy"][0], steps, metrics.accuracy, agreed, every, translate, "pₒ")
        return {"accuracy": accuracy, **_agreement(metrics, agreed, translate)}
    cells = outcome_cells(size, positive) | {"N": every}
    counts = {name: int(metrics.confusion[where].sum()) for name, where in cells.items()}
    worked = {}
    for key, (title, formula) in RATES.items():
        if key != "kappa":
            top, bottom = (side.strip("()") for side in formula.split(" / "))
            filled = [
                re.sub("[A-Z]+", lambda name: str(counts[name[0]]), side.replace("2 ", "2 × "))
                for side in (top, bottom)
            ]
            above, below = (np.any([cells[n] for n in re.findall("[A-Z]+", side)], axis=0) for side in (top, bottom))
            value = float(metrics.per_class[key][positive])
            worked[key] = _worked(title, [(top, bottom), (filled[0], filled[1])], value, above, below, translate)
    two_by_two = Metrics(np.array([counts[name] for name in OUTCOMES]).reshape(2, 2))
    return worked | _agreement(two_by_two, cells["TP"] | cells["TN"], translate)


def _agreement(metrics: Metrics, agreed: Mask, translate: Translate) -> dict[str, Worked]:
    """pₑ = Σ (row total × column total) / N², and kappa."""
    every = np.ones_like(agreed)
    margins = zip(metrics.confusion.sum(axis=1), metrics.confusion.sum(axis=0), strict=True)
    products = [(" + ".join(f"{row} × {column}" for row, column in margins), f"{metrics.total}²")]
    observed, chance = (
        cell_text(value, ".4g").replace("undefined", "?") for value in (metrics.accuracy, metrics.chance)
    )
    steps = [("pₒ − pₑ", "1 − pₑ"), (f"{observed} − {chance}", f"1 − {chance}")]
    return {
        "chance": _worked(phrase("Chance agreement"), products, metrics.chance, every, every, translate, "pₑ"),
        "kappa": _worked(RATES["kappa"][0], steps, metrics.kappa, agreed, every, translate),
    }


_SYMBOLS = str.maketrans({"−": "-", "×": r"\times", "²": "^{2}", "ₒ": "_o", "ₑ": "_e"})


def _worked(
    title: str,
    fractions: list[tuple[str, str]],
    value: float,
    above: Mask,
    below: Mask,
    translate: Translate,
    symbol: str = "",
) -> Worked:
    title, result, named = translate(title), cell_text(value, ".4g", translate), [symbol] * bool(symbol)
    plain = [" / ".join(f"({side})" if " " in side else side for side in fraction) for fraction in fractions]
    typeset = [
        re.sub(r"\b[TF][PN]\b", r"\\mathrm{\g<0>}", step).translate(_SYMBOLS)
        for step in (*named, *(rf"\frac{{{top}}}{{{bottom}}}" for top, bottom in fractions))
    ]
    last = rf"\text{{{latex_escaped(result)}}}" if np.isnan(value) else latex_number(result)
    latex = " = ".join([rf"\text{{{latex_escaped(title)}}}", *typeset, last])
    return Worked(title, value, " = ".join([title, *named, *plain, result]), latex, above, below, symbol, fractions)
