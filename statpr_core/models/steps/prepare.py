"""Changes to each row on its own, as chemists and biologists make them: logs, shares, SNV and a derivative."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask
from statpr_core.base.checks import chosen
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers.base import Parameter
from statpr_core.models.cost import Cost, Size
from statpr_core.models.steps.base import Recipe, Step, StepKind
from statpr_core.state.settings import ModelSettings, Value

TINY = 1e-300  # stands in for a value out of range at a place on a plot, which is not data

Cells = TypeVar("Cells", Floats, Mask)


@dataclass(frozen=True, eq=False)
class Preparation(Step):
    """One change, which learns nothing from the rows, and leaves the indicators of categories alone."""

    name: str
    features: tuple[str, ...]
    offset: float  # c in ln(x + c)
    window: int  # of the derivative, in columns
    numeric: Ints | None = None  # the features that it changes; None for all
    is_columnwise: bool = False
    keeps_density = False

    @property
    def title(self) -> str:
        return PREPARATIONS[self.name].title

    def apply(self, rows: Floats) -> Floats:
        return self._on_numbers(PREPARATIONS[self.name].apply, rows, np.copy)

    def out_of_range(self, rows: Floats) -> Mask:
        return self._on_numbers(PREPARATIONS[self.name].out_of_range, rows, super().out_of_range)

    def _on_numbers(
        self, compute: Callable[[Floats, "Preparation"], Cells], rows: Floats, of_indicators: Callable[[Floats], Cells]
    ) -> Cells:
        if self.numeric is None:
            return compute(rows, self)
        cells = of_indicators(rows)
        cells[..., self.numeric] = compute(rows[..., self.numeric], self)
        return cells

    def require_in_range(self, rows: Floats) -> None:
        if not (wrong := self.out_of_range(rows)).any():
            return
        if self.name == "share":
            raise Problem("no-shares", "Row shares need rows whose sum is above zero, and some rows' is not.")
        j = int(wrong.any(axis=0).argmax())
        named = {"column": self.features[j], "value": float(rows[:, j].min())}
        if self.name == "sqrt":
            raise Problem("no-root", "A square root needs values from 0 up, but “{column}” holds {value:.6g}.", **named)
        raise Problem(
            "no-log",
            "A logarithm needs values above zero, but “{column}” holds {value:.6g}. "
            "Take ln(x + c) instead, with a log offset such as {offset:g}.",
            offset=suggested_offset(rows if self.numeric is None else rows[:, self.numeric]),
            **named,
        )


def suggested_offset(rows: Floats) -> float:
    """A round c for ln(x + c): it lifts the least value to about half the step to the next."""
    least = float(np.nanmin(rows))
    above = rows[rows > least]
    step = float(above.min() - least) if len(above) else 2.0
    unit = 10.0 ** np.floor(np.log10(step / 2))
    return float(f"{np.ceil((step / 2 - least) / unit) * unit:.12g}")


def _log(rows: Floats, step: Preparation) -> Floats:
    return np.log(np.maximum(rows + step.offset, TINY))


def _sqrt(rows: Floats, step: Preparation) -> Floats:
    return np.sqrt(np.maximum(rows, 0))


def _share(rows: Floats, step: Preparation) -> Floats:
    sums = rows.sum(axis=-1, keepdims=True)
    return rows / np.where(sums > 0, sums, np.inf)


def _centred(rows: Floats) -> Floats:
    return rows - rows.mean(axis=-1, keepdims=True)


def _clr(rows: Floats, step: Preparation) -> Floats:
    return _centred(_log(rows, step))


def _snv(rows: Floats, step: Preparation) -> Floats:
    """A flat row stays at zero."""
    centred = _centred(rows - rows[..., :1])
    deviations = centred.std(axis=-1, ddof=1, keepdims=True)
    return centred / np.where(deviations > 0, deviations, 1)


def _derivative(rows: Floats, step: Preparation) -> Floats:
    """Savitzky and Golay's: the slope, per column, of a parabola through each window."""
    from scipy.signal import savgol_filter

    return savgol_filter(rows, step.window, 2, deriv=1, axis=-1) if rows.size else rows


def _nothing(rows: Floats, step: Preparation) -> Mask:
    return np.zeros(rows.shape, bool)


def _not_positive(rows: Floats, step: Preparation) -> Mask:
    return rows + step.offset <= 0


def _negative(rows: Floats, step: Preparation) -> Mask:
    return rows < 0


def _sum_not_positive(rows: Floats, step: Preparation) -> Mask:
    return np.broadcast_to(rows.sum(axis=-1, keepdims=True) <= 0, rows.shape)


LOG_OFFSET = Parameter(
    "log_offset", phrase("Log offset c"), phrase("Logarithms are of x + c."), 0.0, least=-1e100, most=1e100
)
WINDOW = Parameter(
    "window", phrase("Window"), phrase("How many columns each slope of the derivative is fitted to."), 11, int, 3, 1001
)


@dataclass(frozen=True)
class Method:
    """One kind of preparation."""

    title: str
    apply: Callable[[Floats, Preparation], Floats]
    out_of_range: Callable[[Floats, Preparation], Mask] = _nothing
    least_features: int = 1  # more, for one that works along each row
    parameters: tuple[Parameter, ...] = ()
    prose: str = ""  # what a methods paragraph calls it, in place of the title. It may name the {window}


PREPARATIONS = {
    "log": Method(
        phrase("Logarithm"), _log, _not_positive, parameters=(LOG_OFFSET,), prose=phrase("the natural logarithm")
    ),
    "sqrt": Method(phrase("Square root"), _sqrt, _negative, prose=phrase("the square root")),
    "share": Method(phrase("Row shares"), _share, _sum_not_positive, 2, prose=phrase("division by the sample's total")),
    "clr": Method(
        phrase("Centred log-ratio"), _clr, _not_positive, 2, (LOG_OFFSET,), prose=phrase("the centred log-ratio (CLR)")
    ),
    "snv": Method(
        phrase("Standard normal variate"), _snv, least_features=3, prose=phrase("the standard normal variate (SNV)")
    ),
    "derivative": Method(
        phrase("First derivative"),
        _derivative,
        least_features=3,
        parameters=(WINDOW,),
        prose=phrase("the Savitzky–Golay first derivative (a quadratic over {window} points)"),
    ),
}


class _Names(Parameter):
    """Any of the preparations, in order. They are stored as one text, with commas between."""

    def checked(self, value: Value | list[str] | tuple[str, ...]) -> Value:
        names = value if isinstance(value, list | tuple) else str(value or "").replace(",", " ").lower().split()
        return ",".join(chosen(self.name, name, PREPARATIONS) for name in names if name != "none")


PREPARE = _Names(
    "prepare", phrase("Prepare"), phrase("In order, any of log, sqrt, share, clr, snv and derivative."), "", str
)


def _fit(sample: Sample, recipe: Recipe) -> list[Step]:
    offset, window = float(LOG_OFFSET.read(recipe.settings) or 0), int(WINDOW.read(recipe.settings) or 0)
    numeric = np.flatnonzero(~sample.is_indicator)
    window = min(window | 1, (len(numeric) - 1) | 1)  # odd, and no wider than the rows
    steps: list[Step] = []
    for name in PREPARATION.methods_on(recipe.settings):
        if len(numeric) < (least := PREPARATIONS[name].least_features) > 1:
            raise Problem(
                "too-few-features",
                "The step “{name}” works along each row, and needs at least {count} numeric features.",
                name=name,
                count=least,
            )
        changed = numeric if sample.categories else None
        steps.append(Preparation(name, sample.features, offset, window, changed, is_columnwise=least == 1))
    return steps


def _cost(size: Size, settings: ModelSettings) -> Cost:
    names = PREPARATION.methods_on(settings)
    a_row = 2e-8 * size.n_features * len(names)
    return Cost(a_row * size.n_rows + 2e-3 * names.count("derivative"), a_row)


def _describe(steps: Sequence[Step], settings: ModelSettings, tr: Translate) -> Iterator[str]:
    own = [(PREPARATIONS[step.name], step) for step in steps if isinstance(step, Preparation)]
    names = [tr(method.prose or method.title).format(window=step.window) for method, step in own]
    chain = tr(phrase(", followed by ")).join(names)
    yield tr(phrase("The numeric features of each sample were transformed by {methods}.")).format(methods=chain)
    if (offset := LOG_OFFSET.read(settings)) and LOG_OFFSET in PREPARATION.in_force(settings):
        yield tr(phrase("An offset of {offset:g} was added before taking logarithms.")).format(offset=offset)


PREPARATION = StepKind(
    phrase("Prepare"), _fit, (PREPARE, LOG_OFFSET, WINDOW), _cost, members=PREPARATIONS, describe=_describe
)
