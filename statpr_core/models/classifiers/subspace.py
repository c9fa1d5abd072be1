"""The subspace classifier (CLAFIC): the class whose subspace keeps the most of a row's length wins."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, chunks
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint, stage
from statpr_core.maths.sample import Sample
from statpr_core.maths.subspaces import kept_shares, leading_axes, leading_eigenvectors, principal_axes_seconds
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import Classifier, Family, Grid, Parameter, Terms, log_of
from statpr_core.models.classifiers.tuning import INNER_FOLDS, Tuning, inner_folds, row_weights
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

DIMENSIONS = Parameter(
    "dimensions",
    phrase("Dimensions"),
    phrase("Of each class's subspace. Automatically, the number with the fewest errors in folds of the training rows."),
    None,
    int,
    least=1,
    prose=phrase("the dimension of the subspaces"),
    rule=phrase("by the least error in an inner 5-fold cross-validation"),
)
MOST_SEARCHED = 40
SEARCHED_ROWS = 2_000
SAME_DIRECTION = 1e-12  # of the squared length: a smaller variance is lost in the rounding of a score


@dataclass(frozen=True, eq=False)
class SubspaceClassifier(Classifier):
    """score_k = ‖U_kᵀ x‖² / ‖x‖². The divisor changes no decision, and frees the scores of the features' unit."""

    bases: list[Floats]  # each class's orthonormal axes, as rows; fewer than `dimensions` if its rows span fewer
    dimensions: int
    ruled_out: Floats  # −inf for a class with no rows or no prior, and otherwise 0
    notes: tuple[Note, ...] = ()

    def squared_lengths(self, rows: Floats) -> Floats:
        return np.array([np.square(rows @ basis.T).sum(axis=1) for basis in self.bases])

    def scores(self, rows: Floats) -> Floats:
        scores = np.empty((len(self.bases), len(rows)))
        for part in chunks(len(rows), rows.shape[1]):
            scores[:, part] = kept_shares(self.squared_lengths(rows[part]), np.square(rows[part]).sum(axis=1))
        return scores + self.ruled_out[:, None]

    def grid_scores(self, grid: Grid) -> Floats:
        """A squared length is a quadratic in the grid's two coordinates, whatever the number of features."""
        frame, u, v = np.array([grid.centre, grid.across, grid.down]), grid.u, grid.v[:, None]

        def squared(vectors: Floats) -> Floats:
            (cc, cu, cv), (_, uu, uv), (_, _, vv) = vectors @ vectors.T
            return (cc + u * (2 * cu + u * uu)) + v * (2 * cv + v * vv) + v * (2 * uv * u)

        kept = np.array([squared(frame @ basis.T) for basis in self.bases])
        return kept_shares(kept, squared(frame)) + self.ruled_out[:, None, None]

    @property
    def chosen(self) -> dict[str, Value]:
        return {DIMENSIONS.name: self.dimensions}

    def terms(self, point: Floats) -> Terms:
        return {
            phrase("Projection length"): np.sqrt(self.squared_lengths(point[None])[:, 0]),
            phrase("Whole length"): np.full(len(self.bases), np.linalg.norm(point)),
        }


def _second_moments(sample: Sample, k: int) -> Floats:
    return sample.scatter(k) + sample.counts[k] * np.outer(sample.means[k], sample.means[k])


def _bases(sample: Sample, count: int) -> list[Floats]:
    """The leading eigenvectors of each class's uncentred second moments."""
    bases = []
    for k, n_rows in enumerate(sample.counts):
        checkpoint()
        if n_rows > sample.n_features:
            bases.append(leading_eigenvectors(_second_moments(sample, k), count).vectors)
        else:
            bases.append(leading_axes(sample.rows_of(k), count).vectors)
    return bases


def _most_dimensions(sample: Sample) -> int:
    """One fewer than all the rows span. With as many, every subspace could hold every row."""
    if sample.is_wide:
        return int(sample.counts.max())
    total = sample.total + sample.n_rows * np.outer(sample.mean, sample.mean)
    return max(len(leading_eigenvectors(total, sample.n_features).values) - 1, 1)


def _best_dimensions(sample: Sample, priors: Floats, most: int) -> int:
    """The number with the least error at the priors, in folds of these rows. The smallest wins a tie."""
    if most == 1:
        return 1
    sample = Tuning(False).thinned(sample, SEARCHED_ROWS)
    folds, weights, errors = inner_folds(sample), row_weights(sample.labels, priors), np.zeros(most)
    for fold in range(folds.max() + 1):
        with stage(fold, INNER_FOLDS):
            rest, held = sample.subset(folds != fold), folds == fold
            rows, labels = sample.values[held], sample.labels[held]
            kept = np.zeros((len(priors), len(rows), most))
            for k, basis in enumerate(_bases(rest, most)):
                kept[k, :, : len(basis)] = np.square(rows @ basis.T) * (priors[k] > 0)
            kept = kept.cumsum(axis=2)
            # A tie is an error, so that neither rounding nor the classes' order decides it.
            rivals = (kept >= kept[labels, np.arange(len(rows))] * (1 - 1e-12)).sum(axis=0)
            errors += weights[held] @ (rivals > 1)
    return int(errors.round(9).argmin()) + 1


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> SubspaceClassifier:
    asked, most, notes = DIMENSIONS.read(settings), _most_dimensions(sample), []
    count = _best_dimensions(sample, priors, min(most, MOST_SEARCHED)) if asked is None else min(int(asked), most)
    if sample.n_features == 1:
        notes.append(Note("one-direction", "One feature gives every class the same subspace, so the classes all tie."))
    elif sample.total_squares.sum() < SAME_DIRECTION * sample.n_rows * (sample.mean @ sample.mean):
        notes.append(
            Note(
                "one-direction",
                "The rows are so far from the origin that they all point one way, and subspaces cannot part them.",
            )
        )
    elif asked is not None and count < int(asked):
        notes.append(Note("fewer-dimensions", "These rows allow no more dimensions than {count:,}.", count=count))
    return SubspaceClassifier(_bases(sample, count), count, log_of(1.0 * (sample.counts * priors > 0)), tuple(notes))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    def bases(n_rows: int) -> float:
        return size.n_classes * principal_axes_seconds(n_rows // size.n_classes + 1, size.n_features)

    asked = DIMENSIONS.read(settings)
    count = min(int(asked or MOST_SEARCHED), size.n_features, size.n_rows)
    span = principal_axes_seconds(size.n_rows, size.n_features) * (size.n_rows > size.n_features)
    is_searched = asked is None and size.n_features > 2
    search = INNER_FOLDS * (1e-3 + bases(min(size.n_rows, SEARCHED_ROWS))) + 1e-8 * size.cells if is_searched else 0
    score = 4e-9 * size.n_features + size.n_classes * (2e-8 + count * (2e-9 + 1e-10 * size.n_features))
    return Cost(1e-4 + span + bases(size.n_rows), score, search)


SUBSPACE = Family(
    "subspace",
    phrase("Subspace (CLAFIC)"),
    _fit,
    (DIMENSIONS,),
    cost=_cost,
    needs_origin=True,
    group=model_groups.LINEAR,
    assumes=phrase("Each class lies near its own subspace through the origin."),
    prose=phrase("the subspace method (CLAFIC)"),
    uses_priors=False,
)
