"""A class's name is enough to find it."""

import ast
from collections import defaultdict

from tests.source_trees import source_nodes


def test_no_two_classes_of_either_package_share_a_name():
    places = defaultdict(list)
    for file, node in source_nodes(ast.ClassDef):
        places[node.name].append(file.name)
    assert "Store" in places
    places["Classifier"].remove("classifier.py")  # the public name of the scikit-learn estimator
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
