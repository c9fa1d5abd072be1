"""What the executable tells Windows and macOS about itself: its name, its version and its documents."""

import re

from statpr_core.formats import FILE_SUFFIXES
from statpr_core.version import VERSION
from statpr_gui.app.associations import KINDS

BUNDLE_NAME, BUNDLE_IDENTIFIER = "StatPR.app", "org.statpr.StatPR"
OLDEST_MACOS = "14.0"  # that of PySide6's wheels


def windows_version(file_name: str):
    """The version resource, which Explorer shows under Properties. It can be made only on Windows."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.match(r"(\d+)\.(\d+)\.(\d+)", VERSION).groups()), 0)
    texts = {
        "FileDescription": "StatPR",  # the name in Open With and in the Task Manager
        "FileVersion": VERSION,
        "InternalName": "statpr",
        "LegalCopyright": "MIT licence",
        "OriginalFilename": file_name,
        "ProductName": "StatPR",
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def macos_properties() -> dict[str, object]:
    """The bundle's Info.plist. StatPR owns projects and labs, and for tables it is only a choice under Open With."""
    own = [
        {
            "UTTypeIdentifier": f"org.statpr.{kind.lower()}",
            "UTTypeDescription": f"StatPR {kind}",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": [suffix[1:]]},
        }
        for suffix, kind in KINDS.items()
    ]
    documents = [
        {
            "CFBundleTypeName": each["UTTypeDescription"],
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [each["UTTypeIdentifier"]],
        }
        for each in own
    ]
    tables = {
        "CFBundleTypeName": "Table",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "CFBundleTypeExtensions": [suffix[1:] for suffix in FILE_SUFFIXES],
    }
    return {
        "CFBundleDocumentTypes": [*documents, tables],
        "UTExportedTypeDeclarations": own,
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": ["en", "ja"],  # or the system's own dialogs would stay in English
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSPrincipalClass": "NSApplication",
    }
