"""Newton's method for the multinomial logistic likelihood. Fits to several subsets of the rows go side by side."""

from collections import deque
from collections.abc import Callable, Iterator
from copy import copy
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.progress import checkpoint

# Conjugate gradients find each step, until they prove slower than forming the Hessian, as they do near separation.
FEW_COEFFICIENTS, CHEAP_HESSIAN = 50, 10_000_000  # with no more of them, or of multiplications, they are not tried
MOST_DIRECT = 1_500  # coefficients; with more, no Hessian is formed
MOST_CONJUGATE = 200  # iterations
MANY_STEPS = 15  # more hint at a flat direction, which conjugate gradients can overlook
MOST_ITERATIONS = 60
EXACT, ROUGH = 1e-11, 1e-2  # of the Newton decrement, gᵀ H⁻¹ g. The error after that step is about its square
WELL_POSED = 1e-2  # from this penalty up, conjugate gradients work in single precision
MANY_ROWS = 5_000  # more start from a fit to some of them, and keep a Hessian for as long as it serves
MOST_OUTERS = 20_000  # numbers
_UNCHECKED = np.array([np.nan])  # the losses of a point where they are not wanted


class Iterate(NamedTuple):
    """A point on the way to the optimum. Each array has an entry for each fit."""

    coefficients: Floats  # fits × (K − 1) × width: each class but the first, against the first
    probabilities: Floats  # fits × K × N
    losses: Floats  # −ln L, without the penalty


class Likelihood:
    """The likelihood of labelled rows, whose first feature is the constant 1. Every class has rows.

    The penalty is ½ λ ‖w‖² on the one weight vector of two classes, and with more on each class's weights about their
    mean, so that it does not matter which class is first.
    """

    def __init__(self, rows: Floats, labels: Ints, subsets: Floats | None = None, n_classes: int = 0) -> None:
        """`rows` is width × N. `subsets` is fits × N, with 1 for the rows that each fit learns from.

        `n_classes` is for a piece of some rows, which may lack a class, and gives only terms of their sums.
        """
        self.rows, self.labels, self.n_classes = rows, labels, n_classes or int(labels.max()) + 1
        self.subsets = np.ones((1, len(labels))) if subsets is None else subsets
        self.indicators = 1.0 * (labels == np.arange(self.n_classes)[:, None])
        self.counts = self.subsets @ self.indicators.T
        self._coupling, self._is_weight = _penalized(self.n_classes, len(rows))
        self._size = size = (self.n_classes - 1) * len(rows)
        self._is_direct = size <= FEW_COEFFICIENTS or size**2 * max(len(labels), size) <= CHEAP_HESSIAN

    def of_subsets(self, subsets: Floats) -> "Likelihood":
        """That of the same rows for other fits. It shares all that has been found from the rows."""
        other = copy(self)
        other.subsets, other.counts = subsets, subsets @ self.indicators.T
        return other

    @property
    def shares_alone(self) -> Floats:
        """The coefficients that give every row the classes' shares."""
        coefficients, logs = np.zeros((len(self.subsets), self.n_classes - 1, len(self.rows))), np.log(self.counts)
        coefficients[..., 0] = logs[:, 1:] - logs[:, :1]
        return coefficients

    def logits(self, coefficients: Floats) -> Floats:
        """Fits × K × N, with zeros for the first class."""
        logits = np.empty((len(coefficients), self.n_classes, len(self.labels)))
        logits[:, 0], logits[:, 1:] = 0, _times(coefficients, self.rows)
        return logits

    def at(self, coefficients: Floats) -> Iterate:
        values = self.logits(coefficients)
        values -= values.max(axis=1, keepdims=True)
        own = values.reshape(len(values), -1).take(self._own, axis=1)
        totals = _to_probabilities(values)
        return Iterate(coefficients, values, np.einsum("fn,fn->f", np.log(totals) - own, self.subsets))

    def gradient_at(self, coefficients: Floats) -> Floats:
        """That of ln L over all the rows, at each of several points, where nothing else is wanted of them."""
        return _times(self.indicators[1:] - self._probabilities(coefficients)[:, 1:], self.rows.T)

    def _probabilities(self, coefficients: Floats) -> Floats:
        values = self.logits(coefficients)
        values -= values.max(axis=1, keepdims=True)
        _to_probabilities(values)
        return values

    def objectives(self, point: Iterate, penalty: float) -> Floats:
        """−ln L + ½ λ ‖w‖²."""
        if not penalty:
            return point.losses
        return point.losses + 0.5 * penalty * _dots(point.coefficients, self._pull(point.coefficients))

    def gradient(self, point: Iterate, penalty: float) -> Floats:
        """Of ln L − ½ λ ‖w‖²."""
        residuals = (self.indicators[1:] - point.probabilities[:, 1:]) * self.subsets[:, None]
        gradient = _times(residuals, self.rows.T)
        return gradient - penalty * self._pull(point.coefficients) if penalty else gradient

    def hessian(self, point: Iterate, penalty: float) -> Floats:
        """Of the objective. It is summed over the pairs of classes, in which no digits cancel."""
        n_classes, width, fits = self.n_classes, len(self.rows), len(self.subsets)
        products = self._products_by_class(point) if n_classes > max(2 * width, 8) else self._products_by_pair(point)
        blocks = np.negative(products[:, 1:, 1:], order="C")
        blocks.reshape(fits, -1, width, width)[:, ::n_classes] = products[:, 1:].sum(axis=2)  # the diagonal
        if penalty:
            blocks += penalty * self._ridge
        return blocks.swapaxes(2, 3).reshape(fits, self._size, self._size)

    def _products_by_pair(self, point: Iterate) -> Floats:
        """Σ p_k p_l z zᵀ for each fit and each two different classes: fits × K × K × width × width."""
        (first, second, places), (fits, n_rows), width = _pairs(self.n_classes), self.subsets.shape, len(self.rows)
        pairs, count = np.zeros((fits, 1 + len(first), width, width)), fits * len(first)
        for part in chunks(n_rows, min(count * width, 1024)):
            shares, rows = point.probabilities[..., part], self.rows[:, part]
            weights = shares.take(first, axis=1) * shares.take(second, axis=1) * self.subsets[:, None, part]
            if self._outers is not None or count > width:
                outers = _outer_products(rows) if self._outers is None else self._outers[part]
                pairs[:, 1:] += _times(weights, outers).reshape(fits, -1, width, width)
            else:
                weighted = np.sqrt(weights)[:, :, None] * rows
                pairs[:, 1:] += weighted @ weighted.swapaxes(2, 3)
        return pairs.take(places, axis=1)

    def _products_by_class(self, point: Iterate) -> Floats:
        """The same with no weight for each pair and row, which is quicker where the classes are many."""
        (fits, n_rows), n_classes, width = self.subsets.shape, self.n_classes, len(self.rows)
        products, own = np.zeros((fits, n_classes * width, n_classes * width)), np.arange(n_classes)
        for part in chunks(n_rows, min(fits * n_classes * width, 256)):
            shares = point.probabilities[..., part] * self.subsets[:, None, part]  # a subset's 0 or 1 is its own square
            weighted = (shares[:, :, None] * self.rows[:, part]).reshape(fits, n_classes * width, -1)
            products += weighted @ weighted.swapaxes(1, 2)
        blocks = products.reshape(fits, n_classes, width, n_classes, width).swapaxes(2, 3)
        blocks[:, own, own] = 0
        return blocks

    def iterates(self, penalty: float, point: Iterate, tolerance: float = EXACT) -> Iterator[Iterate]:
        """The start, and the point after each step. A step that would make a fit worse is halved."""
        objectives = self.objectives(point, penalty)
        yield point
        solver, decrement = None, np.inf
        for iteration in range(MOST_ITERATIONS):
            checkpoint()
            self._is_direct |= iteration >= MANY_STEPS and self._size <= MOST_DIRECT
            gradient = self.gradient(point, penalty)
            if solver is None or _dots(step := solver(gradient), gradient).max() > decrement / 500:
                solver = self._solver(point, penalty)
                step = solver(gradient)
            if len(self.labels) <= MANY_ROWS or not self._is_direct:
                solver = None
            decrement, limits = _dots(step, gradient).max(), objectives * (1 + 1e-12) + 1e-12
            for _ in range(50):
                tried = self.at(point.coefficients + step)
                objectives = self.objectives(tried, penalty)
                if (is_better := objectives <= limits).all():
                    break
                step[~is_better] /= 2
            else:
                return
            yield (point := tried)
            if decrement < tolerance:
                return

    def solve(self, penalty: float, start: Floats | None = None, tolerance: float = EXACT) -> Iterate:
        """The optimum, for a penalty above zero."""
        return deque(self.iterates(penalty, self.starting_point(penalty, start), tolerance), 1)[0]

    def solve_near(self, penalty: float, shared: Iterate, tolerance: float) -> Floats:
        """Each fit's coefficients, from one start that is near them all. Two steps by its Hessian mostly suffice."""
        solver = self._solver(shared, penalty)
        found = shared.coefficients + solver(self.gradient(shared, penalty))
        step = solver(gradient := self.gradient(Iterate(found, self._probabilities(found), _UNCHECKED), penalty))
        if _dots(step, gradient).max() < tolerance:
            return found + step
        return self.solve(penalty, np.repeat(shared.coefficients, len(self.subsets), axis=0), tolerance).coefficients

    def starting_point(self, penalty: float, given: Floats | None) -> Iterate:
        """The given coefficients, unless they are worse than knowing nothing."""
        has_many = len(self.labels) > max(MANY_ROWS, 100 * self._size) and self.counts.min() >= 200
        if given is None and has_many and len(self.subsets) == 1:
            given = Likelihood(self.rows[:, ::10].copy(), self.labels[::10]).solve(penalty, None, ROUGH).coefficients
        ignorance = -(self.counts * np.log(self.counts / self.counts.sum(axis=1, keepdims=True))).sum(axis=1)
        point = None if given is None else self.at(given)
        return point if point is not None and (point.losses <= ignorance).all() else self.at(self.shares_alone)

    @lazy
    def _own(self) -> Ints:
        """Where each row's own class is, among K × N flattened."""
        return self.labels * len(self.labels) + np.arange(len(self.labels))

    @lazy
    def _outers(self) -> Floats | None:
        """The rows' outer products, where they are few enough to keep."""
        return _outer_products(self.rows) if len(self.rows) * self.rows.size <= MOST_OUTERS else None

    @lazy
    def _ridge(self) -> Floats:
        return self._coupling[:, :, None, None] * np.diag(self._is_weight)

    @lazy
    def _squares(self) -> Floats:
        return np.square(self.rows)

    @lazy
    def _single(self) -> Floats:
        return self.rows.astype(np.float32)

    def _pull(self, coefficients: Floats) -> Floats:
        """The gradient of ½ ‖w‖²."""
        return self._coupling @ coefficients * self._is_weight

    def _solver(self, point: Iterate, penalty: float) -> Callable[[Floats], Floats]:
        """The function from a gradient g to H⁻¹ g."""
        if not self._is_direct:
            return partial(self._conjugate_step, point, penalty)
        hessian = self.hessian(point, penalty)
        diagonal = np.einsum("fii->fi", hessian)
        diagonal *= 1 + 1e-13  # separable classes leave it singular, but for this
        diagonal += 1e-30
        return lambda gradient: np.linalg.solve(hessian, gradient.reshape(len(gradient), -1, 1)).reshape(gradient.shape)

    def _conjugate_step(self, point: Iterate, penalty: float, gradient: Floats) -> Floats:
        """H⁻¹ g by conjugate gradients, scaled by each class's own curvature, and closer as the gradient shrinks."""
        shares, rows = point.probabilities, self.rows
        weighted: Floats = shares * self.subsets[:, None]
        curvatures = _times(weighted * (1 - shares), self._squares.T) + penalty * self._is_weight + 1e-12
        shares, weighted = shares[:, 1:], weighted[:, 1:]
        if penalty >= WELL_POSED:
            # The gradient stays exact, so a rounded step costs no accuracy. Smaller shares would underflow, slowly.
            shares, weighted = (np.maximum(each, 1e-20).astype(np.float32) for each in (shares, weighted))
            rows = self._single

        def scaled(residual: Floats) -> Floats:
            return residual / curvatures[:, 1:] + residual.sum(axis=1, keepdims=True) / curvatures[:, :1]

        step, residual = np.zeros_like(gradient), gradient.copy()
        direction = scaled(residual)
        size = _dots(residual, direction)
        enough = size * np.clip(np.sqrt(size), 1e-4, 0.02)
        as_costly = self._size // 8 + self._size**2 // (4 * len(self.labels))  # as a Hessian, in iterations
        may_turn = self._size <= MOST_DIRECT
        for _ in range(min(as_costly + 1, MOST_CONJUGATE - 1) if may_turn else MOST_CONJUGATE):
            checkpoint()
            change = _times(direction.astype(rows.dtype), rows)
            change -= np.einsum("fkn,fkn->fn", change, shares)[:, None]
            change *= weighted
            product = _times(change, rows.T) + penalty * self._pull(direction)
            length = (size / np.maximum(_dots(direction, product), 1e-300))[:, None, None]
            step += length * direction
            residual -= length * product
            turned = scaled(residual)
            before, size = size, _dots(residual, turned)
            if (size <= enough).all():
                return step
            direction = turned + (size / np.maximum(before, 1e-300))[:, None, None] * direction
        self._is_direct = may_turn
        return self._solver(point, penalty)(gradient) if may_turn else step


def _to_probabilities(values: Floats) -> Floats:
    """Turn logits whose largest is 0 into probabilities, in place. The sums that divided them are returned."""
    np.exp(np.maximum(values, -200, out=values), out=values)  # numbers that underflow are slow
    totals = values.sum(axis=1)
    values /= totals[:, None]
    return totals


def _times(stack: Floats, matrix: Floats) -> Floats:
    """`stack @ matrix` as one product, which is quicker than a product for each fit."""
    return (stack.reshape(-1, len(matrix)) @ matrix).reshape(*stack.shape[:-1], -1)


def _outer_products(rows: Floats) -> Floats:
    """z zᵀ for each column z, flattened: N × width²."""
    return (rows[:, None] * rows).reshape(len(rows) ** 2, -1).T


def _dots(first: Floats, second: Floats) -> Floats:
    return np.einsum("fkj,fkj->f", first, second)


def class_coupling(n_classes: int) -> Floats:
    """The C for which the penalty is ½ λ Σ C_kl w_k · w_l, over the classes but the first."""
    return np.eye(n_classes - 1) - (1 / n_classes if n_classes > 2 else 0)


@lru_cache(maxsize=8)
def _penalized(n_classes: int, width: int) -> tuple[Floats, Floats]:
    """How the penalty couples the classes' coefficients, and 1 for each of those that is no constant."""
    return class_coupling(n_classes), 1.0 * (np.arange(width) > 0)


@lru_cache(maxsize=8)
def _pairs(n_classes: int) -> tuple[Ints, ...]:
    """The two classes of each pair; and K × K numbers of the pairs, from 1, with 0 on the diagonal."""
    (first, second), places = np.triu_indices(n_classes, 1), np.zeros((n_classes, n_classes), np.intp)
    places[first, second] = places[second, first] = 1 + np.arange(len(first))
    return first, second, places
