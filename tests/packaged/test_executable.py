"""What the executable holds, and what it tells the system about itself."""

import ast
import plistlib
import sys

import pytest

from resources.packaging import contents, identity, translations
from statpr_core.version import VERSION


def test_no_module_that_the_source_imports_is_left_out():
    imported = set()
    for node in (node for tree in translations.sources().values() for node in ast.walk(tree)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {f"{package}{alias.name}." for alias in node.names}
    left_out = tuple(f"{name}." for name in contents.EXCLUDED_MODULES)
    assert "scipy.signal.savgol_filter." in imported
    assert [name for name in imported if name.startswith(left_out)] == []


def test_the_mac_bundle_owns_projects_and_labs_and_only_offers_to_open_tables():
    properties = plistlib.loads(plistlib.dumps(identity.macos_properties()))
    suffixes = {
        each["UTTypeIdentifier"]: each["UTTypeTagSpecification"]["public.filename-extension"]
        for each in properties["UTExportedTypeDeclarations"]
    }
    *own, tables = properties["CFBundleDocumentTypes"]
    assert [suffixes[each["LSItemContentTypes"][0]] for each in own] == [["statpr"], ["statlab"]]
    assert (tables["LSHandlerRank"], {"csv", "xlsx"} <= {*tables["CFBundleTypeExtensions"]}) == ("Alternate", True)


@pytest.mark.skipif(sys.platform != "win32", reason="PyInstaller writes a version resource only on Windows")
def test_the_windows_version_resource_holds_the_version():
    raw = identity.windows_version("statpr.exe").toRaw()
    assert VERSION in raw.decode("utf-16-le", "replace").partition("ProductVersion")[2]
