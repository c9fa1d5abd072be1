"""What the executable tells the system about itself."""

import plistlib
import sys

import pytest

from resources.packaging import identity
from statpr_core.version import VERSION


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
