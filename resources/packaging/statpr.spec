# PyInstaller's recipe for dist/statpr/. `make app` runs it, through build_app.py.
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path.insert(0, str(HERE))

import contents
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


def program(name, console):
    icon = str(ROOT / "resources" / "icons" / "statpr.ico") if sys.platform == "win32" else None
    utf8 = [("X utf8", None, "OPTION")]  # for Japanese file names, whatever the locale
    return EXE(modules, analysis.scripts, utf8, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


# A Windows program has a console always or never, so there are two. build_app.py renames the second statpr.com,
# which is the one that a terminal picks when `statpr` is typed.
if sys.platform == "win32":
    programs = [program("statpr", console=False), program("statpr-console", console=True)]
else:
    programs = [program("statpr", console=True)]

COLLECT(*programs, binaries, datas, name="statpr", upx=False)
