"""Lists of nearest rows in which ties are explicit, so that the order of the rows never decides a vote."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats, Ints, chunks
from statpr_core.base.progress import checkpoint, stage
from statpr_core.maths.moments import ROUNDING
from statpr_core.maths.some_rows import Rows
from statpr_core.models.classifiers.neighbour_search import NeighbourIndex, generic_direction, pieces_of
from statpr_core.models.classifiers.product_search import Views

TIE = 1e-8  # distances that differ by less than this share are equal
LISTED_CELLS = 1 << 19  # entries in the lists that are held at one time

Some = slice | Ints  # of the points


@dataclass(frozen=True, eq=False)
class NeighbourLists:
    """A list for each point, nearest first. An entry stands for some equal rows of one class."""

    entries: Ints
    labels: Ints
    distances: Floats
    copies: Floats  # the rows that an entry stands for
    nearer: Floats  # the rows that are strictly nearer
    level: Floats  # the rows at the same distance, its own included
    is_plain: bool = False  # each entry is one row, and none ties with another

    @staticmethod
    def untied(entries: Ints, labels: Ints, distances: Floats) -> "NeighbourLists":
        """Single rows, taken in the order given."""
        ones = np.ones((1, entries.shape[1]))
        return NeighbourLists(entries, labels, distances, ones, ones.cumsum(axis=1) - 1, ones, True)

    @staticmethod
    def tied(entries: Ints, labels: Ints, distances: Floats, copies: Floats, slack: Floats) -> "NeighbourLists":
        """An entry is as near as the one before it if their distances differ by no more than the slack."""
        edges = np.ones((len(entries), entries.shape[1] + 1), bool)
        np.greater(distances[:, 1:] - distances[:, :-1], slack[:, 1:], out=edges[:, 1:-1])
        total = copies.cumsum(axis=1)
        nearer = np.maximum.accumulate((total - copies) * edges[:, :-1], axis=1)
        as_near = np.minimum.accumulate(np.where(edges[:, 1:], total, np.inf)[:, ::-1], axis=1)[:, ::-1]
        return NeighbourLists(entries, labels, distances, copies, nearer, np.maximum(as_near - nearer, 1))

    def shares(self, k: int) -> Floats:
        """The entries' votes, up to the last that has any. Rows at the k-th distance share the votes that remain."""
        width = int(np.count_nonzero(self.nearer.min(axis=0) < k))
        shares = self.copies[:, :width] * ((k - self.nearer[:, :width]) / self.level[:, :width]).clip(0, 1)
        return np.broadcast_to(shares, (len(self.entries), width))

    def poll(self, k: int, n_classes: int) -> tuple[Floats, Floats]:
        """Each class's votes, and how many rows are nearer than its nearest voter (k for none). Both are K × N."""
        count = len(self.entries)
        places = np.full(n_classes * count, float(k))
        if self.is_plain:  # the same in fewer passes, for a drag's sake
            cells = (self.labels[:, :k] * count + np.arange(count)[:, None]).ravel()
            votes = np.bincount(cells, minlength=len(places))
            np.minimum.at(places, cells, np.tile(self.nearer[0, :k], count))
        else:
            shares = self.shares(k)
            width = shares.shape[1]
            cells = (self.labels[:, :width] * count + np.arange(count)[:, None]).ravel()
            votes = np.bincount(cells, shares.ravel(), len(places))
            np.minimum.at(places, cells, np.where(shares > 0, self.nearer[:, :width], k).ravel())
        return votes.astype(float, copy=False).reshape(-1, count), places.reshape(-1, count)

    def radii(self, k: int) -> Floats:
        """Each point's distance to its farthest voter."""
        shares = self.shares(k)
        return (self.distances[:, : shares.shape[1]] * (shares > 0)).max(axis=1)


class SharedTies:
    """A search that lists every row at the k-th distance. Equal rows are merged, so a massive tie costs little."""

    def __init__(self, rows: Rows, labels: Ints, deviations: Floats, groups: Ints | None = None) -> None:
        self.groups = groups
        self.varying, self.spread = deviations > 0, float(np.linalg.norm(deviations))
        self.entry_of: Ints = np.arange(len(rows))
        self.copies: Floats | None = None
        if merged := _merged(rows, labels):
            firsts, self.entry_of = merged
            rows, labels, self.copies = rows[firsts], labels[firsts], np.bincount(self.entry_of).astype(float)
        self.index, self.labels = NeighbourIndex(rows), labels
        self._folds: tuple[Views, Ints] | None = None  # each row's view, and each entry's copies in each view

    def in_folds(self, folds: Ints, scales: Floats) -> "SharedTies":
        """The search that leaves out a row's whole fold, and stretches the features by that fold's `scales`."""
        search, n_entries = copy(self), len(self.labels)
        copies = np.empty((len(scales), n_entries), np.int32)
        for fold, own in enumerate(copies):
            checkpoint()
            own[:] = np.bincount(self.entry_of[folds != fold], minlength=n_entries)
        search._folds = Views(scales, copies == 0, folds), copies
        return search

    def lists(
        self, points: Floats, k: int, without: Ints | None = None, scales: Floats | None = None, *, exact: bool = False
    ) -> Iterator[tuple[Some, NeighbourLists]]:
        """Some of the points, with their lists. A point that comes again replaces its earlier list.

        `without` names a row for each point, which is left out together with its group. `scales` has a row for each
        point, and stretches the features for its distances. Unless `exact`, those only suffice to show the ties.
        """
        views = self._folds[0][without] if self._folds and without is not None else None
        is_all_seen = without is None or views is not None  # every row that is listed counts
        length = k + 1 + (not is_all_seen) + 2 * (scales is not None)
        members = None if without is None or self.groups is None else self._members(self.groups)
        magnitude = max(points.max(initial=0), -points.min(initial=0)) * points.shape[1]
        blur = np.inf if exact else ROUNDING * magnitude
        for part in chunks(len(points), length + 8, LISTED_CELLS):
            waiting: list[tuple[Some, int]] = [(part, min(length, len(self.labels)))]
            while waiting:
                which, count = waiting.pop()
                with stage(part.start, len(points)):
                    distances, entries = self.index.nearest_exactly(points[which], count, views and views[which], blur)
                np.minimum(distances, 1e150, out=distances)
                if scales is not None:
                    distances, entries = self._stretched(points[which], scales[which], distances[:, -1:], entries)
                if self.copies is None and is_all_seen and count <= length:
                    yield which, NeighbourLists.untied(entries, self.labels.take(entries), distances)
                    if not len(close := self._maybe_tied(distances, magnitude)):
                        continue
                    which, distances, entries = np.r_[which][close], distances[close], entries[close]
                copies = self._copies(entries, None if without is None else without[which], members)
                slack = self._slack(distances, np.abs(points[which]) @ self.varying[:, None])
                found = NeighbourLists.tied(entries, self.labels[entries], distances, copies, slack)
                yield which, found
                if count < len(self.labels) and (is_short := found.nearer[:, -1] < k).any():
                    short = np.r_[which][is_short]
                    longer = min(4 * count, len(self.labels))
                    waiting += [(short[some], longer) for some in chunks(len(short), longer, LISTED_CELLS)]

    def rows_of(self, entries: Ints) -> Ints:
        """The rows that some entries stand for, in the entries' order."""
        places = np.full(len(self.labels), -1)
        places[entries] = np.arange(len(entries))
        places = places[self.entry_of]
        rows = np.flatnonzero(places >= 0)
        return rows[places[rows].argsort(kind="stable")]

    def _stretched(self, points: Floats, scales: Floats, reach: Floats, entries: Ints) -> tuple[Floats, Ints]:
        """The lists by stretched distances. Entries that an unlisted row might beat tie with the last, as unsettled."""
        distances = np.empty(entries.shape)
        for part in chunks(len(points), entries.shape[1] * points.shape[1]):
            apart = (self.index.rows.take(entries[part], axis=0) - points[part, None]) * scales[part, None]
            distances[part] = np.sqrt(np.einsum("ijk,ijk->ij", apart, apart))
        if entries.shape[1] < len(self.labels):
            np.minimum(distances, reach * scales.min(axis=1, keepdims=True), out=distances)
        order = distances.argsort(axis=1)
        return np.take_along_axis(distances, order, 1), np.take_along_axis(entries, order, 1)

    def _members(self, groups: Ints) -> Ints:
        """Each row's group and entry as one number, sorted."""
        return np.sort(groups.astype(np.int64) * len(self.labels) + self.entry_of)

    def _copies(self, entries: Ints, without: Ints | None, members: Ints | None) -> Floats:
        """The rows that each entry stands for, less those that are left out."""
        if self._folds and without is not None:
            views, in_views = self._folds
            return in_views[views.of_points[without, None], entries].astype(float)
        copies = np.ones(entries.shape) if self.copies is None else self.copies[entries]
        if without is None:
            return copies
        if members is None or self.groups is None:
            return copies - (entries == self.entry_of[without, None])
        asked = self.groups[without, None].astype(np.int64) * len(self.labels) + entries
        return copies - (members.searchsorted(asked, "right") - members.searchsorted(asked))

    def _slack(self, distances: Floats, magnitudes: Floats | float) -> Floats:
        # Far from the rows, a share of the distance would tie them all. A large offset rounds the values themselves.
        return TIE * np.minimum(distances, self.spread) + ROUNDING * (4 * distances + magnitudes)

    def _maybe_tied(self, distances: Floats, magnitude: float) -> Ints:
        """The points with a gap in their list that is within the widest slack, which is quick to tell."""
        count, gaps = distances.shape[1], np.diff(distances.ravel())
        gaps[count - 1 :: count] = np.inf
        widest = self._slack(distances.max(), magnitude)
        return np.unique(np.flatnonzero(gaps <= widest) // count)


class FirstTies:
    """A search that takes tied rows as it meets them, and ignores groups, as version 1 did. It takes no scales."""

    def __init__(self, rows: Floats, labels: Ints) -> None:
        self.index, self.labels = NeighbourIndex(rows), labels

    def lists(
        self, points: Floats, k: int, without: Ints | None = None, scales: Floats | None = None, *, exact: bool = False
    ) -> Iterator[tuple[Some, NeighbourLists]]:
        for part in chunks(len(points), k + 8, LISTED_CELLS):
            with stage(part.start, len(points)):
                if without is None:
                    distances, near = self.index.nearest(points[part], k)
                else:
                    distances, near = self.index.nearest_others(without[part], k)
            yield part, NeighbourLists.untied(near, self.labels[near], distances)

    def rows_of(self, entries: Ints) -> Ints:
        return entries


def _merged(rows: Rows, labels: Ints) -> tuple[Ints, Ints] | None:
    """The first of each set of equal rows in a class, and each row's set. None where few rows are equal."""
    if len(rows) <= rows.shape[1]:
        return None  # even a list of every row costs less than its distances
    direction = generic_direction(rows.shape[1])
    keys = np.concatenate([np.einsum("ij,j->i", each, direction) for each in pieces_of(rows)])
    if np.count_nonzero(np.diff(np.sort(keys)) == 0) <= min(len(rows) // 100, 100):
        return None
    order = keys.argsort(kind="stable")
    is_new = np.r_[True, (np.diff(keys[order]) != 0) | (np.diff(labels[order]) != 0)]
    alike = np.flatnonzero(~is_new)
    for part in chunks(len(alike), rows.shape[1]):
        at = alike[part]
        is_new[at] = (rows.take(order[at], axis=0) != rows.take(order[at - 1], axis=0)).any(axis=1)
    sets = np.empty(len(rows), np.intp)
    sets[order] = is_new.cumsum() - 1
    return order[is_new], sets
