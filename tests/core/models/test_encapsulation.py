"""Code outside `models` asks a classifier what it can do, and never which one it is."""

import ast

import pytest

from statpr_core.models.classifiers.base import Classifier
from statpr_core.models.classifiers.registry import FAMILIES
from tests.source_trees import source_nodes


@pytest.fixture(scope="module")
def nodes():
    """Each import and comparison, with its file's name."""
    found = source_nodes(ast.Import | ast.ImportFrom | ast.Compare)
    return [(file.name, node) for file, node in found if not file.is_relative_to("statpr_core/models")]


def modules_of_subclasses(kind):
    return {name for each in kind.__subclasses__() for name in (each.__module__, *modules_of_subclasses(each))}


def imported_by(node):
    if isinstance(node, ast.ImportFrom):
        return {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
    return {each.name for each in node.names} if isinstance(node, ast.Import) else set()


def test_no_concrete_classifier_is_imported(nodes):
    concrete = {name for name in modules_of_subclasses(Classifier) if name.startswith("statpr_core.models.classifiers")}
    assert len(concrete) >= 5
    assert len({name for name, _ in nodes}) > 100
    assert not [(name, node.lineno) for name, node in nodes if imported_by(node) & concrete]


def test_no_model_is_singled_out_by_name(nodes):
    def singles_out(node):
        names = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
        return ast.unparse(node.left).endswith(".name") and names & FAMILIES.keys()

    assert not [(name, node.lineno) for name, node in nodes if isinstance(node, ast.Compare) and singles_out(node)]
