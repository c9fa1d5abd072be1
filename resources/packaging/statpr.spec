# PyInstaller's recipe for dist/statpr/. `make app` runs it, through build_app.py.
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
ICONS = ROOT / "resources" / "icons"
sys.path.insert(0, str(HERE))

import contents
import identity
import licences

analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.hidden_imports(ROOT),
    datas=contents.data_files(ROOT),
    excludes=contents.EXCLUDED_MODULES,
    runtime_hooks=[str(HERE / "without_opengl.py")],
    optimize=2,  # the libraries' docstrings take several megabytes
)
binaries, datas = contents.pruned(analysis.binaries, analysis.datas)
licences.write([*analysis.pure, *binaries], Path(workpath) / licences.NAME)
binaries = contents.stripped(binaries, Path(workpath) / "stripped")
modules = PYZ(analysis.pure)


def program(name, console, **options):
    utf8 = [("X utf8", None, "OPTION")]  # for Japanese file names, whatever the locale
    return EXE(modules, analysis.scripts, utf8, exclude_binaries=True, name=name, console=console, upx=False, **options)


# A Windows program has a console always or never, so there are two. build_app.py renames the second statpr.com,
# which is the one that a terminal picks when `statpr` is typed.
if sys.platform == "win32":
    programs = [
        program(name, console, icon=str(ICONS / "statpr.ico"), version=identity.windows_version(file_name))
        for name, console, file_name in (("statpr", False, "statpr.exe"), ("statpr-console", True, "statpr.com"))
    ]
else:  # on macOS a console program would have no Dock icon, and the other kind prints in a terminal as well
    programs = [program("statpr", console=sys.platform != "darwin")]

folder = COLLECT(*programs, binaries, datas, name="statpr", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=identity.BUNDLE_NAME,
        icon=str(ICONS / "statpr.png"),
        bundle_identifier=identity.BUNDLE_IDENTIFIER,
        version=identity.VERSION,
        info_plist=identity.macos_properties(),
    )
