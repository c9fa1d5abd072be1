"""k nearest neighbours: each neighbour votes with weight P_k / n_k, and a tie goes to the nearer one."""

import math
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import checkpoint
from statpr_core.maths.sample import Sample
from statpr_core.models.classifiers import tuning
from statpr_core.models.classifiers.base import Family, Grid, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.loo_neighbours import MOST_CELLS, Shortlist
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex
from statpr_core.models.classifiers.plane_distances import PlaneCoordinates
from statpr_core.models.classifiers.voting import VotingClassifier
from statpr_core.state.settings import ModelSettings, Value

K = Parameter("k", phrase("Neighbours k"), phrase("How many of the nearest training rows vote."), None, int, 1, 10_000)
CANDIDATES = (1, 3, 5, 7, 9, 13, 17, 23, 31, 45)
LISTED = 60  # neighbours kept for leave-one-out: the largest candidate, and some to spare
BLOCK = 3  # grid steps between the nodes that are always searched


@dataclass(frozen=True, eq=False)
class NeighbourClassifier(VotingClassifier):
    index: NeighbourIndex
    k: int
    notes: tuple[Note, ...] = ()

    has_spiky_density = True

    @property
    def chosen(self) -> dict[str, Value]:
        return {K.name: self.k}

    def scores(self, rows: Floats) -> Floats:
        return self._searched(self.index, rows)

    def _searched(self, index: NeighbourIndex, points: Floats) -> Floats:
        scores = np.empty((len(self.priors), len(points)))
        for part in chunks(len(points), self.k + 8, 1 << 19):
            checkpoint(part.start / len(points))
            scores[:, part] = self.polled(index.nearest(points[part], self.k)[1])
        return scores

    def polled(self, neighbours: Ints) -> Floats:
        """Scores from each point's neighbours, nearest first."""
        count, k = neighbours.shape
        cells = (self.sample.labels[neighbours] * count + np.arange(count)[:, None]).ravel()
        votes = np.bincount(cells, minlength=len(self.priors) * count)
        nearness = np.zeros(len(votes))
        np.maximum.at(nearness, cells, np.tile(1 - np.arange(k) / k, count))
        return self.scores_of(votes.reshape(-1, count).astype(float), nearness.reshape(-1, count))

    def others_near(self, rows: Ints, count: int) -> Ints:
        """The neighbours of some training rows, without those rows themselves."""
        near = self.index.nearest(self.sample.values[rows], count + 1)[1]
        own = near == rows[:, None]
        own[~own.any(axis=1), -1] = True  # among many duplicates, the row itself may not be listed
        return near[~own].reshape(-1, count)

    def leave_one_out(self, sample: Sample) -> tuple[Floats, Mask] | None:
        if self.automatic or self.k >= sample.n_rows:
            return None
        scores = np.empty((len(self.priors), sample.n_rows))
        for part in chunks(sample.n_rows, self.k + 8, 1 << 19):
            checkpoint(part.start / sample.n_rows)
            scores[:, part] = self.polled(self.others_near(np.arange(part.start, part.stop), self.k))
        return scores, sample.counts[sample.labels] < 2

    @lazy
    def _shortlist(self) -> Shortlist:
        near = self.others_near(np.arange(self.sample.n_rows), LISTED)
        return Shortlist(self.sample.values, self.sample.labels, near)

    def chosen_without(self, row: int, rest: Sample, weights: Floats) -> dict[str, Value]:
        worthwhile = rest.n_rows > 3 * LISTED and rest.n_rows * rest.n_features * LISTED <= MOST_CELLS
        if not (self.automatic and worthwhile and tuning.is_tunable(rest)):
            return {}
        probes, candidates = tuning.probes_of(rest), _candidates(rest)
        near = self._shortlist.nearest(probes, row, weights, candidates)
        return {} if near is None else {K.name: _best_k(replace(self, sample=rest, sizes=rest.counts), probes, near)}

    def grid_scores(self, grid: Grid) -> Floats:
        """Search at the corners of blocks, and inside only those blocks where the vote is not of one voice."""
        flat, shape = PlaneCoordinates.of(grid), (len(grid.v), len(grid.u))
        if self.sample.n_features > 3:
            index, nodes = NeighbourIndex(flat.coordinates(self.sample.values).T), flat.nodes()
        else:
            index, nodes = self.index, grid.points().reshape(*shape, -1)
        # Few neighbours make islands smaller than a block, and are quick to find anyway.
        if min(shape) <= 2 * BLOCK or self.k < 7:
            return self._searched(index, nodes.reshape(-1, nodes.shape[-1])).reshape(-1, *shape)
        down, across = (np.r_[0 : size - 1 : BLOCK, size - 1] for size in shape)
        corners = self._searched(index, nodes[down][:, across].reshape(-1, nodes.shape[-1]))
        corners = corners.reshape(-1, len(down), len(across))
        heard = np.isfinite(corners)
        heard = heard[:, 1:] | heard[:, :-1]
        disputed = (heard[..., 1:] | heard[..., :-1]).sum(axis=0) > 1
        row, column = (np.minimum(np.arange(size), size - 2) // BLOCK for size in shape)
        scores, wanted = corners[:, row][..., column], disputed[row][:, column]
        scores[:, down[:, None], across], wanted[down[:, None], across] = corners, False
        scores[:, wanted] = self._searched(index, nodes[wanted])
        return scores

    def relative_log_densities(self, rows: Floats) -> Floats:
        """ln(v_k / (n_k V)), with V the volume of the ball that holds the neighbours. It does not integrate to 1."""
        distances, near = self.index.nearest(rows, self.k)
        votes = np.array([(self.sample.labels[near] == k).sum(axis=1) for k in range(len(self.priors))])
        half = self.sample.n_features / 2
        volumes = half * np.log(np.pi * np.maximum(distances[:, -1], 1e-100) ** 2) - math.lgamma(half + 1)
        return log_of(votes / np.maximum(self.sample.counts, 1)[:, None]) - volumes

    def support(self, point: Floats) -> Support:
        distances, near = (each[0] for each in self.index.nearest(point[None], self.k))
        return Support("neighbours", point, np.full(len(point), distances[-1]), True, near)

    def terms(self, point: Floats) -> Terms:
        distances, near = (each[0] for each in self.index.nearest(point[None], self.k))
        labels, nearest = self.sample.labels[near], np.full(len(self.priors), np.nan)
        np.fmin.at(nearest, labels, distances)
        return {
            phrase("Votes"): np.bincount(labels, minlength=len(self.priors)).astype(float),
            phrase("Weight of a vote"): self.weights * self.sample.n_rows,
            phrase("Nearest distance"): nearest,
        }


def _automatic_k(model: NeighbourClassifier) -> int:
    sample = model.sample
    if not tuning.is_tunable(sample):
        return int(sample.n_rows**0.25) | 1
    probes = tuning.probes_of(sample)
    return _best_k(model, probes, model.others_near(probes, _candidates(sample)[-1]))


def _candidates(sample: Sample) -> list[int]:
    return [k for k in CANDIDATES if k <= max(sample.n_rows // 3, 1)]


def _best_k(model: NeighbourClassifier, probes: Ints, near: Ints) -> int:
    candidates = _candidates(model.sample)
    scores = (model.polled(near[:, :k]) for k in candidates)
    return tuning.best_of(candidates, scores, model.sample.labels[probes], model.priors)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> NeighbourClassifier:
    asked = K.read(settings)
    model = NeighbourClassifier(sample, priors, sample.counts, asked is None, NeighbourIndex(sample.values), 1)
    if asked is None:
        k = _automatic_k(model)
        note = Note("auto-k", "k = {k} was chosen automatically; each fold chooses its own.", k=k)
        return replace(model, k=k, notes=(note,))
    if int(asked) > sample.n_rows:
        note = Note("k-cut", "There are only {count:,} training rows, so all of them vote.", count=sample.n_rows)
        return replace(model, k=sample.n_rows, notes=(note,))
    return replace(model, k=int(asked))


KNN = Family(
    "knn",
    phrase("k nearest neighbours"),
    _fit,
    (K,),
    default_space="standardized",
    parametric=False,
    has_posteriors=True,
    has_density=True,
)
