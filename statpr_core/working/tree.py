"""A decision tree's nodes, laid out for a diagram and listed as a table."""

from dataclasses import dataclass

import numpy as np

from statpr_core.base.arrays import Floats
from statpr_core.base.messages import Problem, Translate, phrase
from statpr_core.evaluation.result_table import ResultTable
from statpr_core.evaluation.results import Results
from statpr_core.models.classifiers.forms import TreeForm

MOST_NODES = 255  # deeper levels are left out


@dataclass(frozen=True, eq=False)
class TreeNode:
    """One box of the diagram."""

    depth: int
    place: float  # across, in which neighbours are at least 1 apart
    children: tuple[int, ...]  # among the diagram's nodes: yes, then no
    question: tuple[str, ...]  # the feature and its bound; empty at a leaf. With no children, the branch is cut off
    counts: Floats
    posteriors: Floats
    decided: int  # K where a row that ended here would be rejected
    is_on_path: bool  # of the probe


@dataclass(frozen=True, eq=False)
class TreeDiagram:
    """The nodes of the tree on show, each before its children."""

    results: Results
    nodes: list[TreeNode]
    n_leaves: int

    @staticmethod
    def of(results: Results, probe: Floats | None = None) -> "TreeDiagram":
        procedure = results.procedure
        if (tree := procedure.classifier.as_tree) is None:
            raise Problem("no-tree", "Only the decision tree has a diagram. Choose it as the model.")
        features = (procedure.steps[-1] if procedure.steps else results.sample).features
        path = set() if probe is None else _path(tree, procedure.in_space(probe[None])[0])
        places = _subtree_places(tree, 0, _deepest_level(tree))
        numbers, left = {node: index for index, node in enumerate(places)}, min(x for _, x in places.values())
        nodes = [
            TreeNode(
                depth,
                place - left,
                tuple(numbers[child] for child in tree.children[node].tolist() if child in numbers),
                (features[tree.features[node]], f"≤ {tree.thresholds[node]:.6g}")
                if tree.children[node, 0] >= 0
                else (),
                tree.counts[node],
                np.exp(tree.scores[node]),
                int(results.rule(tree.scores[node][:, None])[0]),
                node in path,
            )
            for node, (depth, place) in places.items()
        ]
        return TreeDiagram(results, nodes, int((tree.children[:, 0] < 0).sum()))

    @property
    def is_cut(self) -> bool:
        return any(node.question and not node.children for node in self.nodes)

    def verdict(self, node: TreeNode, translate: Translate = str) -> str:
        return (*self.results.dataset.names, translate(phrase("Rejected")))[node.decided]

    def table(self, translate: Translate = str) -> ResultTable:
        """A line for each node, with its training rows of each class."""
        headings = (phrase("Question"), phrase("If yes"), phrase("If no"), phrase("Decided"))
        cells = [
            [
                " ".join(node.question),
                *([str(child + 1) for child in node.children] or ["", ""]),
                "" if node.question else self.verdict(node, translate),
                *node.counts.astype(int).tolist(),
            ]
            for node in self.nodes
        ]
        columns, lines = [*map(translate, headings), *self.results.dataset.names], range(1, len(cells) + 1)
        return ResultTable(translate(phrase("Decision tree")), [*map(str, lines)], columns, cells)


def _subtree_places(tree: TreeForm, node: int, levels: int) -> dict[int, tuple[int, float]]:
    """The depth and place of a node and of those below it, from itself. Its two branches nearly touch."""
    places = {node: (0, 0.0)}
    if levels and tree.children[node, 0] >= 0:
        yes, no = (_subtree_places(tree, child, levels - 1) for child in tree.children[node].tolist())
        apart = 1 + max(x - other for depth, x in yes.values() for level, other in no.values() if level == depth)
        for branch, shift in ((yes, -apart / 2), (no, apart / 2)):
            places |= {each: (depth + 1, x + shift) for each, (depth, x) in branch.items()}
    return places


def _path(tree: TreeForm, point: Floats) -> set[int]:
    path = [0]
    while tree.children[node := path[-1], 0] >= 0:
        path.append(int(tree.children[node, int(point[tree.features[node]] > tree.thresholds[node])]))
    return set(path)


def _deepest_level(tree: TreeForm) -> int:
    """The last level down to which there are at most `MOST_NODES`."""
    level, depth, count = np.array([0]), 0, 1
    while len(level := np.setdiff1d(tree.children[level], -1)) and count + len(level) <= MOST_NODES:
        depth, count = depth + 1, count + len(level)
    return depth
