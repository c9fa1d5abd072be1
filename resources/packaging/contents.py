"""What goes into the executable, and what is left out. An entry is PyInstaller's (place, source, kind)."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from statpr_core.models.classifiers.library.calling import MODULES

Entry = tuple[str, str, str]

# Other libraries import these only if they are there, or only for what StatPR never calls.
_DEVELOPMENT = "matplotlib PIL IPython pytest _pytest hypothesis mypy setuptools pkg_resources pip rich pygments"
_READERS = "openpyxl odf xlwt xlrd lxml jinja2 pyarrow numexpr bottleneck sqlalchemy tables h5py numba cupy OpenGL"
_STANDARD = "tkinter sqlite3 curses readline ssl _ssl _hashlib pydoc_data lib2to3 xmlrpc"
_SCIPY = "fftpack cluster odr datasets differentiate"
_QT = "Network Qml Quick QuickWidgets DBus Test UiTools Sql Xml PrintSupport Designer Help OpenGL OpenGLWidgets"
EXCLUDED_MODULES = [
    *f"{_DEVELOPMENT} {_READERS} {_STANDARD} PyQt5 PyQt6 PySide2 pyqtgraph.examples".split(),
    *(f"scipy.{name}" for name in _SCIPY.split()),
    "sklearn.datasets",
    *(f"PySide6.Qt{name}" for name in _QT.split()),
]

_COMPILED = ("chardet", "pyreadstat", "scipy.io.matlab")

# Of Qt's plugins, only these. Each keeps the libraries that it links to.
_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal|wayland-(shell-integration/libxdg|decoration-client/libbradient)"
    r"|(imageformats|iconengines)/(lib)?qsvg"
)
_UNWANTED = re.compile(
    r"PySide6/(Qt/)?translations/(?!qtbase_ja)|opengl32sw|pyqtgraph/(colors/maps|icons/peegee)/|/tests?/"
    r"|^sklearn/(datasets/|.*(\.(pyx|pxd|pxi|pyi|tp|c|cpp|h|md|build)|README)$)"
)
# These must match the user's graphics driver, session and font settings, and every desktop has them.
_OF_THE_DESKTOP = re.compile(r"lib(stdc\+\+|gcc_s|dbus-1|fontconfig|freetype|X11|X11-xcb)\.so")
# Qt's X11 plugin needs these, and many desktops lack them.
XCB_HELPERS = [f"libxcb-{name}.so" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")]


def hidden_imports(root: Path) -> list[str]:
    """Panels and subcommands are imported by name, and compiled modules hide what they import."""
    files = [file for package in ("statpr_core", "statpr_gui") for file in (root / package).rglob("*.py")]
    own = [".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__") for file in files]
    return [
        *own,
        *(name for package in _COMPILED for name in collect_submodules(package, lambda name: ".tests" not in name)),
        "narwhals.stable.v2",
        *_imported_for_models(),
    ]


def _imported_for_models() -> list[str]:
    """The modules of scikit-learn and scipy that a first fit loads. Many are imported by name, or by compiled code."""
    code = f"import sys, {', '.join(f'sklearn.{name}' for name in MODULES)}; "
    code += "print(*(m.__spec__.name for m in list(sys.modules.values()) if getattr(m, '__spec__', None)))"
    names = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    return [name for name in names if name.startswith(("sklearn", "scipy", "narwhals"))]


def data_files(root: Path) -> list[tuple[str, str]]:
    """The resources are those of the wheel."""
    wheel = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]["wheel"]
    found = [file.relative_to(root) for file in (root / "resources").rglob("*") if file.is_file()]
    kept = [
        file for file in found if not any(part.match(x) for part in (file, *file.parents) for x in wheel["exclude"])
    ]
    return [
        *((str(root / file), f"statpr_core/{file.parent.as_posix()}") for file in kept),
        *((str(root / part), "statpr_core/resources/manual") for part in ("docs", "README.ja.md")),
        *(file for package in ("ziamath", "ziafont", "latex2mathml") for file in collect_data_files(package)),
        *collect_data_files("chardet", includes=["models/*.bin"]),
    ]


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    def is_wanted(entry: Entry) -> bool:
        place = Path(entry[0]).as_posix()
        if place.startswith("PySide6/") and "/plugins/" in place:
            return bool(_PLUGINS.search(place))
        return not _UNWANTED.search(place)

    binaries, datas = list(filter(is_wanted, binaries)), list(filter(is_wanted, datas))
    if sys.platform != "linux":
        return binaries, datas
    # A USB stick's file system has no links, and each library finds its neighbours without them.
    binaries, datas = ([entry for entry in each if entry[2] != "SYMLINK"] for each in (binaries, datas))
    binaries = _in_use([entry for entry in binaries if not _OF_THE_DESKTOP.match(entry[0])])
    if missing := [name for name in XCB_HELPERS if not any(place.startswith(name) for place, _, _ in binaries)]:
        raise SystemExit(f"Install these first, as `make system` does on Debian: {', '.join(missing)}")
    return binaries, datas


def _in_use(binaries: list[Entry]) -> list[Entry]:
    """Python, its extensions, Qt's plugins, and whatever those link to in turn."""

    def needs(source: str) -> list[str]:
        listing = subprocess.run(["objdump", "-p", source], capture_output=True, text=True, check=True).stdout
        return re.findall(r"NEEDED\s+(\S+)", listing)

    # numpy and scipy ship some of the same libraries. numpy's are loaded first, and then serve both.
    by_name = {Path(entry[0]).name: entry for entry in sorted(binaries, key=lambda e: e[0].startswith("numpy"))}
    kept = [e for e in binaries if e[2] == "EXTENSION" or "/plugins/" in e[0] or e[0].startswith("libpython")]
    for _, source, _ in kept:  # it grows on the way
        kept += [by_name[name] for name in needs(source) if name in by_name and by_name[name] not in kept]
    return kept


def stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """Python and its extensions without their symbols. Qt has none, and stripping breaks OpenBLAS."""

    def copy_of(place: str, source: str, kind: str) -> str:
        is_pythons = place.startswith("libpython") or (kind == "EXTENSION" and ".abi3." not in place)
        if sys.platform != "linux" or not is_pythons:
            return source
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "--strip-unneeded", "-o", folder / place, source], check=True)
        return str(folder / place)

    return [(place, copy_of(place, source, kind), kind) for place, source, kind in binaries]
