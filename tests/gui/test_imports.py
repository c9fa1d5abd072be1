"""The modules of both packages import one another in one direction only."""

import ast
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from statpr_gui.panels import registry
from tests.source_trees import source_nodes


@pytest.fixture(scope="module")
def imports():
    """What each module imports: at the top, in a function, for typing, or by a name in a string."""
    graph = grimp.build_graph("statpr_core", "statpr_gui", cache_dir=None)
    modules = graph.modules
    found = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    for file, node in source_nodes(ast.Constant):
        if isinstance(node.value, str) and "." in node.value and (named := node.value.partition(":")[0]) in modules:
            found[".".join(file.with_suffix("").parts).removesuffix(".__init__")].add(named)
    found[registry.__name__] |= {f"{registry.__package__}.{spec.panel.partition(':')[0]}" for spec in registry.DOCKS}
    return found


def test_no_module_is_in_an_import_cycle(imports):
    TopologicalSorter(imports).prepare()


@pytest.mark.parametrize(
    ("importer", "imported"),
    [
        pytest.param("statpr_gui.shell.document_window", "statpr_gui.export.exporter", id="deferred"),
        pytest.param("statpr_gui.export.menu", "statpr_gui.export.exporter", id="for typing"),
        pytest.param("statpr_gui.launcher", "statpr_core.cli.analyze", id="subcommand"),
        pytest.param("statpr_gui.panels.registry", "statpr_gui.panels.compare", id="panel"),
    ],
)
def test_a_cycle_through_any_kind_of_import_would_be_found(imports, importer, imported):
    assert imported in imports[importer]
    with pytest.raises(CycleError):
        TopologicalSorter(imports | {imported: {importer}}).prepare()
