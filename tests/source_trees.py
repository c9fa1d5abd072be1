"""The source of both packages, parsed once for all the tests that read it."""

import ast
from functools import cache

from resources.packaging.translations import sources

source_trees = cache(sources)  # by each file's path from the root


@cache
def _all_nodes():
    return {file: list(ast.walk(tree)) for file, tree in source_trees().items()}


def source_nodes(kind):
    """Each node of this kind, with its file."""
    return [(file, node) for file, nodes in _all_nodes().items() for node in nodes if isinstance(node, kind)]
