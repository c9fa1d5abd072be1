"""k nearest neighbours: each neighbour votes with weight P_k / n_k, and a tie goes to the nearer one."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from statpr_core.base.arrays import Floats, Ints, Mask, chunks
from statpr_core.base.caching import lazy
from statpr_core.base.messages import Note, phrase
from statpr_core.base.progress import stage
from statpr_core.maths.folds import NARROW
from statpr_core.maths.sample import Sample
from statpr_core.maths.some_rows import RowsOnDemand
from statpr_core.models.classifiers import model_groups
from statpr_core.models.classifiers.base import POINT_CELLS, Family, Grid, Parameter, Support, Terms, log_of
from statpr_core.models.classifiers.dealt import Dealt
from statpr_core.models.classifiers.loo_neighbours import MOST_CELLS, Shortlist
from statpr_core.models.classifiers.neighbour_lists import FirstTies, NeighbourLists, SharedTies
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex, suits_tree
from statpr_core.models.classifiers.plane_distances import PlaneCoordinates
from statpr_core.models.classifiers.tuning import TUNING, Tuning, best_of, probe_count
from statpr_core.models.classifiers.voting import TIES, TieRule, VotingClassifier
from statpr_core.models.cost import Cost, Size
from statpr_core.state.settings import ModelSettings, Value

K = Parameter(
    "k",
    phrase("Neighbours k"),
    phrase("How many of the nearest training rows vote."),
    None,
    int,
    1,
    10_000,
    prose=phrase("the number of neighbours k"),
    rule=phrase("by the least Brier loss on left-out training samples"),
)
CANDIDATES = (1, 3, 5, 7, 9, 13, 17, 23, 31, 45, 63, 89, 127, 181, 255, 361, 511, 723, 1023, 1447, 2047)
FEW = 45  # neighbours that are tried at any size
COST = 2e-5  # in Brier loss, of each neighbour beyond those: a larger k is slower, and has to earn that
SPARE = 15  # neighbours kept for leave-one-out beyond the largest candidate
BLOCK = 3  # grid steps between the nodes that are always searched


@dataclass(frozen=True, eq=False)
class NeighbourClassifier(VotingClassifier):
    search: SharedTies | FirstTies
    tuning: Tuning
    automatic: bool
    k: int
    notes: tuple[Note, ...] = ()

    has_spiky_density = True

    @property
    def chosen(self) -> dict[str, Value]:
        return {K.name: self.k}

    @property
    def smoothness(self) -> float:
        """The ball that holds the neighbours widens as √k on a plane, and each place costs k."""
        return min(max(self.k / 11, 1) ** 0.5, 2.0)

    def scores(self, rows: Floats) -> Floats:
        return self.scores_by_k(self.search, rows, [self.k])[0]

    def scores_by_k(
        self,
        search: SharedTies | FirstTies,
        points: Floats,
        ks: list[int],
        without: Ints | None = None,
        scales: Floats | None = None,
    ) -> Floats:
        """For each k in rising order, K × N scores. `without` names a training row to leave out for each point."""
        scores = np.empty((len(ks), len(self.priors), len(points)))
        for which, lists in search.lists(points, ks[-1], without, scales):
            for each, k in zip(scores, ks, strict=True):
                each[:, which] = self.polled(lists, k)
        return scores

    def polled(self, lists: NeighbourLists, k: int) -> Floats:
        votes, places = lists.poll(k, len(self.priors))
        return self.scores_of(votes, (k - self.ranks - places) / k)

    def without_each(
        self, rows: Ints, chosen: Mapping[str, Value], scales: Floats | None
    ) -> tuple[Floats, Mask] | None:
        k = int(chosen.get(K.name) or self.k)
        if k >= self.sample.n_rows or (scales is not None and self.ties.by_position):
            return None
        scores = self.scores_by_k(self.search, self.sample.take(rows), [k], rows, scales)[0]
        return scores, np.zeros(len(rows), bool)

    def fold_scores(self, dealt: Dealt) -> Floats | None:
        """One product serves every fold. A tree gains nothing by that, and an automatic k is each fold's own."""
        sample = self.sample
        if self.automatic or suits_tree(sample.n_rows, sample.n_features) or not isinstance(self.search, SharedTies):
            return None
        counts = dealt.training_counts
        if not counts.all() or counts.sum(axis=0).min() <= self.k or np.count_nonzero(self.priors) < 2:
            return None
        if (scales := dealt.scales()) is None:
            return None
        search, order = self.search.in_folds(dealt.folds, scales), dealt.folds.argsort(kind="stable")
        scores = np.empty((len(self.priors), sample.n_rows))
        parts = list(chunks(sample.n_rows, sample.n_features, POINT_CELLS))
        for done, part in enumerate(parts):
            with stage(done, len(parts)):
                scores[:, order[part]] = self.scores_by_k(search, sample.take(order[part]), [self.k], order[part])[0]
        return scores

    @lazy
    def _listed(self) -> int:
        return _candidates(self)[-1] + SPARE

    @lazy
    def _shortlist(self) -> Shortlist:
        near = NeighbourIndex(self.sample.values).nearest_others(np.arange(self.sample.n_rows), self._listed)[1]
        return Shortlist(self.sample.values, self.sample.labels, near)

    def chosen_without(self, row: int, rest: Sample, weights: Floats) -> dict[str, Value]:
        worthwhile = rest.n_rows > 2 * self._listed and rest.n_rows * rest.n_features * self._listed <= MOST_CELLS
        if not (self.automatic and worthwhile and self.tuning.applies_to(rest)):
            return {}
        fold = replace(self, sample=rest, sizes=rest.counts)
        probes, candidates = self.tuning.probes_of(rest), _candidates(fold)
        if candidates[-1] + 2 > self._listed:
            return {}
        if (near := self._shortlist.nearest(probes, row, weights, candidates)) is None:
            return {}
        lists = NeighbourLists.untied(near, rest.labels[near], np.empty(0))
        return {K.name: _best_k(fold, probes, candidates, np.array([fold.polled(lists, k) for k in candidates]))}

    def grid_scores(self, grid: Grid) -> Floats:
        """Search at the corners of blocks, and inside only those blocks whose corners are not unanimous."""
        flat, shape = PlaneCoordinates.of(grid), (len(grid.v), len(grid.u))
        if self.sample.n_features > 3:
            deviations = np.full(3, np.sqrt(self.sample.total_squares.sum() / (3 * self.sample.n_rows)))
            places, labels, nodes = flat.coordinates(self.sample.values).T, self.sample.labels, flat.nodes()
            search = FirstTies(places, labels) if self.ties.by_position else SharedTies(places, labels, deviations)
        else:
            search, nodes = self.search, grid.points().reshape(*shape, -1)

        def scores_at(points: Floats) -> Floats:
            return self.scores_by_k(search, points.reshape(-1, points.shape[-1]), [self.k])[0]

        # Few neighbours make islands smaller than a block, and are quick to find anyway.
        if min(shape) <= 2 * BLOCK or self.k < 7:
            return scores_at(nodes).reshape(-1, *shape)
        down, across = (np.r_[0 : size - 1 : BLOCK, size - 1] for size in shape)
        corners = scores_at(nodes[down][:, across]).reshape(-1, len(down), len(across))
        heard = np.isfinite(corners)
        heard = heard[:, 1:] | heard[:, :-1]
        disputed = (heard[..., 1:] | heard[..., :-1]).sum(axis=0) > 1
        row, column = (np.minimum(np.arange(size), size - 2) // BLOCK for size in shape)
        scores, wanted = corners[:, row][..., column], disputed[row][:, column]
        scores[:, down[:, None], across], wanted[down[:, None], across] = corners, False
        scores[:, wanted] = scores_at(nodes[wanted])
        return scores

    def relative_log_densities(self, rows: Floats) -> Floats:
        """ln(v_k / (n_k V)), with V the volume of the ball that holds the neighbours. It does not integrate to 1."""
        votes, radii = np.empty((len(self.priors), len(rows))), np.empty(len(rows))
        for which, lists in self.search.lists(rows, self.k, exact=True):
            votes[:, which], radii[which] = lists.poll(self.k, len(self.priors))[0], lists.radii(self.k)
        half = self.sample.n_features / 2
        volumes = half * np.log(np.pi * np.maximum(radii, 1e-100) ** 2) - math.lgamma(half + 1)
        return log_of(votes / np.maximum(self.sample.counts, 1)[:, None]) - volumes

    def _voters(self, point: Floats) -> tuple[Ints, Ints, Floats, Floats]:
        """The entries that vote at a point, with their labels, distances and votes."""
        *_, (_, lists) = self.search.lists(point[None], self.k, exact=True)
        shares = lists.shares(self.k)[0]
        voting = np.flatnonzero(shares)
        return lists.entries[0, voting], lists.labels[0, voting], lists.distances[0, voting], shares[voting]

    def support(self, point: Floats) -> Support:
        entries, _, distances, _ = self._voters(point)
        return Support("neighbours", point, np.full(len(point), distances[-1]), True, self.search.rows_of(entries))

    def terms(self, point: Floats) -> Terms:
        _, labels, distances, shares = self._voters(point)
        nearest = np.full(len(self.priors), np.nan)
        np.fmin.at(nearest, labels, distances)
        return {
            phrase("Votes"): np.bincount(labels, shares, len(self.priors)).astype(float),
            phrase("Weight of a vote"): self.weights * self.sample.n_rows,
            phrase("Nearest distance"): nearest,
        }


def _automatic_k(model: NeighbourClassifier) -> int:
    sample, search = model.sample, model.search
    if not model.tuning.applies_to(sample):
        return int(sample.n_rows**0.25) | 1
    if (groups := model.tuning.groups_of(sample)) is not None:
        search = _shared_ties(sample, groups)
    probes, candidates = model.tuning.probes_of(sample), _candidates(model)
    return _best_k(model, probes, candidates, model.scores_by_k(search, sample.take(probes), candidates, probes))


def _imbalance(model: NeighbourClassifier) -> float:
    """How many times as many neighbours the priors call for, by weighting rare rows. 1 for the class shares."""
    counts = model.sample.counts
    return max(float(model.sample.n_rows * (model.priors**2)[counts > 0] @ (1 / counts[counts > 0])), 1)


def _candidates(model: NeighbourClassifier) -> list[int]:
    """Up to √N independent rows, and more for rare rows that weigh much."""
    n_rows, most = model.sample.n_rows, float(FEW)
    if not model.tuning.as_version_1:
        groups = model.sample.groups
        replicates = 1 if groups is None else n_rows / len(np.unique(groups))
        most = max(FEW, (n_rows / replicates) ** 0.5) * replicates * _imbalance(model)
    return [k for k in CANDIDATES if k <= min(most, max(n_rows // 3, 1))]


def _best_k(model: NeighbourClassifier, probes: Ints, candidates: list[int], scores: Floats) -> int:
    costs = COST * np.maximum(np.array(candidates) / _imbalance(model) - FEW, 0)
    return best_of(candidates, scores, model.sample.labels[probes], model.priors, costs)


def _shared_ties(sample: Sample, groups: Ints | None = None) -> SharedTies:
    """Among many features, neither the model nor a fold holds a standardized copy of its rows."""
    rows = sample.values if sample.n_features <= NARROW else RowsOnDemand(sample, np.arange(sample.n_rows))
    return SharedTies(rows, sample.labels, np.sqrt(sample.total_squares / sample.n_rows), groups)


def _fit(sample: Sample, priors: Floats, settings: ModelSettings) -> NeighbourClassifier:
    asked, ties = K.read(settings), TieRule.of(sample, priors, settings)
    search = FirstTies(sample.values, sample.labels) if ties.by_position else _shared_ties(sample)
    model = NeighbourClassifier(sample, priors, sample.counts, ties, search, Tuning.of(settings), asked is None, 1)
    if asked is None:
        k = _automatic_k(model)
        note = Note("auto-k", "k = {k} was chosen automatically; each fold chooses its own.", k=k)
        return replace(model, k=k, notes=(note,))
    if int(asked) > sample.n_rows:
        note = Note("k-cut", "There are only {count:,} training rows, so all of them vote.", count=sample.n_rows)
        return replace(model, k=sample.n_rows, notes=(note,))
    return replace(model, k=int(asked))


def _cost(size: Size, settings: ModelSettings) -> Cost:
    """A tree's search grows with the logarithm of the rows. With many features, every row is compared."""
    by_tree = 4e-7 * size.n_features * math.log2(size.n_rows + 1)
    by_product = 5e-6 + size.n_rows * (7e-10 + 2e-11 * size.n_features)
    score = by_tree if suits_tree(size.n_rows, size.n_features) else by_product
    search = 0 if K.read(settings) else probe_count(size.n_rows) * (score + 1e-5)
    return Cost(3e-4 + 2e-7 * size.n_rows + 1e-8 * size.cells, score, search)


KNN = Family(
    "knn",
    phrase("k nearest neighbours"),
    _fit,
    (K, TIES, TUNING),
    default_space="standardized",
    keeps_rows=True,
    has_posteriors=True,
    has_density=True,
    cost=_cost,
    group=model_groups.LOCAL,
    assumes=phrase("Rows that lie close together share a class."),
    prose=phrase("the k-nearest-neighbour rule, by Euclidean distance"),
)
