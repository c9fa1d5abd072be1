"""The boundary between two classes, as an equation in the original units."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from statpr_core.base.arrays import Floats
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, Problem, phrase
from statpr_core.evaluation.results import Results
from statpr_core.maths.covariance_factor import dense_factor
from statpr_core.models.classifiers.forms import LinearForm
from statpr_core.working.copying import latex_escaped, latex_number

CONICS = {
    "line": phrase("a line"),
    "parallel": phrase("parallel lines"),
    "crossing": phrase("crossing lines"),
    "circle": phrase("a circle"),
    "ellipse": phrase("an ellipse"),
    "parabola": phrase("a parabola"),
    "hyperbola": phrase("a hyperbola"),
    "none": phrase("no boundary"),
}
MOST_QUADRATIC = 200  # features; the equation has d (d + 1) / 2 products
ROUNDING = 1e-11


@dataclass(frozen=True, eq=False)
class Boundary:
    """The boundary between two classes.

    g_first − g_second = yᵀ A y + bᵀ y + c, with y = x − centre. The first class wins where it is negative.
    """

    features: Sequence[str]
    centre: Floats  # midway between the means
    a: Floats | None  # None where the classes share a covariance
    b: Floats
    c: float
    precision: Floats | None  # the mean of the two Σ⁻¹, against which `conic` judges sizes; 2-D only
    scales: Floats  # each feature's natural size, against which rounding error is recognised
    notes: tuple[Note, ...] = ()

    def __call__(self, rows: Floats) -> Floats:
        y = rows - self.centre
        return y @ self.b + self.c + (0 if self.a is None else ((y @ self.a) * y).sum(axis=-1))

    @lazy
    def coefficients(self) -> tuple[Floats | None, Floats, float]:
        """A, b and c of xᵀ A x + bᵀ x + c = 0, with what is only rounding error made zero."""
        centre, scales = self.centre, self.scales
        a = None if self.a is None else np.where(np.abs(self.a) * np.outer(scales, scales) > ROUNDING, self.a, 0)
        shift = np.zeros_like(centre) if a is None else a @ centre
        b, c = self.b - 2 * shift, float(self.c - self.b @ centre + shift @ centre)
        b = np.where(np.abs(b) * scales > ROUNDING, b, 0)
        return (a if a is not None and a.any() else None), b, c if abs(c) > ROUNDING else 0.0

    @lazy
    def terms(self) -> list[tuple[float, tuple[int, ...]]]:
        """Each non-zero coefficient with the features that it multiplies: the constant, linear, then quadratic."""
        a, b, c = self.coefficients
        terms = [(c, ()), *((value, (j,)) for j, value in enumerate(b.tolist()))]
        if a is not None:
            rows, columns = (each.tolist() for each in np.triu_indices(len(a)))
            terms += [(float(a[i, j]) * (1 if i == j else 2), (i, j)) for i, j in zip(rows, columns, strict=True)]
        return [term for term in terms if term[0]]

    @lazy
    def digits(self) -> int:
        """The significant digits to show. Far from the origin the terms nearly cancel, so they need more."""
        remoteness = np.log10(max(np.abs(self.centre / self.scales).max() / 3, 1))
        return min(4 + int(remoteness * (1 if self.coefficients[0] is None else 2)), 17)

    def crossings(self) -> Floats:
        """Where it lies with one feature, in ascending order."""
        roots = np.roots([0 if self.a is None else self.a[0, 0], self.b[0], self.c])
        return np.unique(roots[np.isreal(roots)].real) + self.centre[0]

    def text(self) -> str:
        """The equation as text. With one or two features it is solved for the last, where that is linear."""
        return " ".join(self.parts())

    def parts(self, *, most: int | None = None) -> list[str]:
        """The text, cut where a line may break. `most` caps the terms."""
        return [part.replace("\0", "−") for part in self._equation(list(self.features), False, most)]

    def latex(self) -> str:
        names = [rf"\text{{{latex_escaped(name)}}}" for name in self.features]
        return " ".join(self._equation(names, True)).replace("\0", "-")

    def _equation(self, names: list[str], latex: bool, most: int | None = None) -> list[str]:
        terms, subject = self.terms, None
        for j in reversed(range(len(names)) if len(names) <= 2 else ()):
            holding = [term for term in terms if j in term[1]]
            if [factors for _, factors in holding] == [(j,)]:
                terms = [(-value / holding[0][0], factors) for value, factors in terms if j not in factors]
                subject = names[j]
                break
        names = [name if name.isidentifier() or latex else f"[{name}]" for name in names]
        parts = []
        for value, factors in terms[:most]:
            number, words = f"{abs(value):.{self.digits}g}", [names[j] for j in factors]
            if len(factors) == 2 and factors[0] == factors[1]:
                words = [words[0] + ("^{2}" if latex else "²")]
            product = (r" \cdot " if latex else "·").join(words)
            pieces = [] if number == "1" and factors else [latex_number(number) if latex else number]
            parts.append(
                ("\0 " if value < 0 else "+ ") + (r"\," if latex else " ").join(filter(None, [*pieces, product]))
            )
        if len(parts) < len(terms):
            parts.append(r"+ \ldots" if latex else "+ …")
        first, *rest = parts or ["+ 0"]
        side = [first[2:] if first[0] == "+" else first[0] + first[2:], *rest]
        return [*side, "= 0"] if subject is None else [subject, "=", *side]

    def conic(self, tolerance: float = 1e-6) -> str | None:
        """The kind of conic, as a key of CONICS; None unless there are two features.

        A coefficient under the tolerance, in units of the classes' own spread, counts as zero. Only a circle
        depends on the units: it is an ellipse that is round when both features are drawn to one scale.
        """
        if self.precision is None:
            return None
        a = np.zeros((2, 2)) if self.a is None else self.a
        sizes, axes = np.linalg.eigh(self.precision * np.outer(self.scales, self.scales))
        to_white = self.scales[:, None] * axes / np.sqrt(np.where(sizes > ROUNDING, sizes, np.inf))
        curves, turn = np.linalg.eigh(to_white.T @ a @ to_white)
        slopes, curved = self.b @ to_white @ turn, np.abs(curves) > tolerance
        if (np.abs(slopes[~curved]) > tolerance).any():
            return "parabola" if curved.any() else "line"
        if not curved.any():
            return "none"
        level = self.c - (slopes[curved] ** 2 / (4 * curves[curved])).sum()
        if curved.all() and curves.prod() < 0:
            return "crossing" if abs(level) <= tolerance else "hyperbola"
        if level * curves[curved][0] >= 0:
            return "none"
        if not curved.all():
            return "parallel"
        return "circle" if np.hypot(a[0, 0] - a[1, 1], 2 * a[0, 1]) <= tolerance * abs(a.trace()) else "ellipse"


def _between(
    features: Sequence[str],
    centre: Floats,
    maps: list[Floats],
    shifts: list[Floats],
    constant: float,
    notes: tuple[Note, ...] = (),
) -> Boundary:
    """The boundary from each class's whitened residual, y @ map + shift, and the difference of the other terms of g."""
    first, second = (each @ each.T for each in maps)
    b = 2 * (maps[0] @ shifts[0] - maps[1] @ shifts[1])
    c = float(shifts[0] @ shifts[0] - shifts[1] @ shifts[1] + constant)
    precision = (first + second) / 2
    scales = 1 / np.sqrt(np.where(precision.diagonal() > 0, precision.diagonal(), 1))
    a = None if np.array_equal(first, second) else first - second
    return Boundary(features, centre, a, b, c, precision if len(centre) == 2 else None, scales, notes)


def _log_odds(weights: Floats) -> float:
    if not weights.min() > 0:
        raise Problem("no-boundary", "One of these classes is never chosen, so there is no boundary between them.")
    return float(np.log(weights[0] / weights[1]))


def boundary_of(
    means: ArrayLike, covariances: ArrayLike, priors: ArrayLike, features: Sequence[str] | None = None
) -> Boundary:
    """The Bayes boundary between two known Gaussians."""
    centres = np.asarray(means, float).reshape(2, -1)
    centre, n_features = centres.mean(axis=0), centres.shape[1]
    first, second = map(dense_factor, np.asarray(covariances, float).reshape(2, n_features, n_features))
    if first is None or second is None:
        raise Problem("singular-truth", "A covariance is singular, so the boundary has no equation.")
    shifts = [first.whiten(centre - centres[0]), second.whiten(centre - centres[1])]
    constant = first.log_det - second.log_det - 2 * _log_odds(np.asarray(priors, float))
    names = features or [f"x{j + 1}" for j in range(n_features)]
    return _between(names, centre, [first.whitener.T, second.whitener.T], shifts, constant)


def _weighted(results: Results, pair: list[int], priors: Floats) -> tuple[Floats, tuple[Note, ...]]:
    """The pair's priors, times what a mistake on each costs where that still gives a conic."""
    losses = results.rule.losses
    if pair[0] == pair[1]:
        raise Problem("same-class", "Choose two different classes.")
    if losses is None:
        return priors[pair], ()
    if len(losses) > 2:
        return priors[pair], (Note("equal-posteriors", "This is where the posteriors are equal, before the losses."),)
    return priors[pair] * (losses[pair, pair[::-1]] - losses[pair, pair]), ()


def true_boundary(results: Results, first: int = 0, second: int = 1) -> Boundary:
    """The Bayes boundary, from the means and covariances that generated the classes."""
    dataset, pair = results.dataset, [first, second]
    if not dataset.distributions:
        raise Problem("no-true-boundary", "Only generated classes have a true boundary.")
    if any(dataset.classes[k].components for k in pair):
        raise Problem("no-equation", "The boundary of a class with several components has no equation.")
    priors = _weighted(results, pair, results.priors)[0]
    return boundary_of(dataset.means[pair], [dataset.covariance(k) for k in pair], priors, dataset.rows.features)


def _between_linear(results: Results, form: LinearForm, pair: list[int]) -> Boundary:
    """The boundary of scores that are linear in the features, with g as −2 × the score."""
    weights, notes = _weighted(results, pair, np.exp(form.log_priors))
    slopes, constants = form.weights[pair], form.constants[pair]
    if to := results.procedure.into_space:
        slopes, constants = to.linear.transposed(slopes), constants + slopes @ to(np.zeros(len(to.centre)))
    b, c = 2 * (slopes[1] - slopes[0]), 2 * float(constants[1] - constants[0] - _log_odds(weights))
    if not np.isfinite([*b, c]).all():
        raise Problem("infinite-weight", "A probability of 0 or 1 gives an infinite weight, so there is no equation.")
    centre, scales = results.sample.means[pair].mean(axis=0), results.transforms.units
    precision = np.diag(scales**-2) if len(b) == 2 else None
    return Boundary(results.sample.features, centre, None, b, c + float(b @ centre), precision, scales, notes)


def fitted_boundary(results: Results, first: int = 0, second: int = 1) -> Boundary:
    """The boundary of the model on show, which must have a quadratic or a linear form."""
    model, sample, pair = results.procedure, results.sample, [first, second]
    gaussian, to = model.classifier.as_quadratic, model.into_space
    if linear := model.classifier.as_linear:
        return _between_linear(results, linear, pair)
    if model.classifier.share_tables:
        raise Problem("no-equation", "With both numbers and categories, naive Bayes has an equation for each level.")
    if gaussian is None:
        raise Problem("no-equation", "Only the Gaussian, linear and count models have a boundary with an equation.")
    weights, notes = _weighted(results, pair, np.exp(gaussian.log_priors))
    centre, factors = sample.means[pair].mean(axis=0), [gaussian.factors[k] for k in pair]
    placed = gaussian.used(model.in_space(centre))
    shifts = [factor.whiten(placed - gaussian.means[k]) for factor, k in zip(factors, pair, strict=True)]
    constant = factors[0].log_det - factors[1].log_det - 2 * _log_odds(weights)
    if factors[0] is factors[1] and sample.n_features > 2:
        b = 2 * gaussian.widened(factors[0].transposed(shifts[0] - shifts[1]), to.size if to else sample.n_features)
        c = float(shifts[0] @ shifts[0] - shifts[1] @ shifts[1] + constant)
        scales = results.transforms.units
        return Boundary(sample.features, centre, None, to.linear.transposed(b) if to else b, c, None, scales, notes)
    if sample.n_features > MOST_QUADRATIC:
        raise Problem(
            "long-equation", "A curved boundary is written out for up to {limit} features.", limit=MOST_QUADRATIC
        )
    steps = gaussian.used(to.linear(np.eye(sample.n_features)) if to else np.eye(sample.n_features))
    return _between(sample.features, centre, [factor.whiten(steps) for factor in factors], shifts, constant, notes)
