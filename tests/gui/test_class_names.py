"""A class's name is enough to find it."""

import ast
from collections import defaultdict


def test_no_two_classes_of_either_package_share_a_name(pytestconfig):
    places = defaultdict(list)
    for package in ("statpr_core", "statpr_gui"):
        for file in (pytestconfig.rootpath / package).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.ClassDef):
                    places[node.name].append(file.name)
    assert "Store" in places
    places["Classifier"].remove("classifier.py")  # the public name of the scikit-learn estimator
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
