"""The licence of everything that the executable holds, gathered from what was in fact bundled."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

NAME = "THIRD-PARTY-LICENCES.txt"
HERE = Path(__file__).parent
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|COPYRIGHT|NOTICE|OFL", re.IGNORECASE)

PREFACE = """StatPR is under the MIT licence, in LICENSE.txt. This folder also holds the works below.

Qt and PySide6 are used unchanged, as shared libraries, under the GNU LGPL version 3. You may replace them, in
_internal/PySide6. Their source, with the notices of the code that they include, is at https://code.qt.io.

The example data is under CC BY 4.0: iris by E. Anderson and R. A. Fisher; wine by M. Forina and others;
breast cancer by W. H. Wolberg, W. N. Street and O. L. Mangasarian; handwritten digits by E. Alpaydin and C. Kaynak.
"""


def write(entries: list[tuple[str, str, str]], target: Path) -> None:
    """From PyInstaller's entries for modules and libraries."""
    owners = packages_distributions()
    names = {name for place, _, _ in entries for name in owners.get(re.split(r"[./\\]", place)[0], ())}
    bundled = [distribution(name) for name in sorted(names - {"statpr"} | {"pyinstaller"}, key=str.lower)]
    sections = [_python(), *map(_of_distribution, bundled), *_of_system(entries), *_of_resources()]
    rule = "=" * 100
    target.write_text(PREFACE + "".join(f"\n{rule}\n{title}\n{rule}\n{text}\n" for title, text in sections), "utf-8")


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python() -> tuple[str, str]:
    places = [Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    return f"Python {sys.version.split()[0]}", _read(next(place for place in places if place.exists()))


def _of_distribution(package: Distribution) -> tuple[str, str]:
    about = package.metadata
    files = [f for f in package.files or () if _LICENCE_FILE.match(f.name) and f.suffix not in (".py", ".pyc")]
    declared = about.get("License-Expression") or about.get("License") or ""
    texts = dict.fromkeys(_read(Path(file.locate())) for file in files)
    return f"{package.name} {package.version}", "\n\n".join(texts or [declared, about.get("Author") or ""])


def _of_system(entries: list[tuple[str, str, str]]) -> Iterator[tuple[str, str]]:
    """Libraries that were taken from a Debian or Ubuntu system."""
    libraries = [f"*/{place}" for place, source, _ in entries if str(source).startswith(("/lib", "/usr/lib"))]
    if not (libraries and shutil.which("dpkg-query")):
        return
    found = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True).stdout
    for package in sorted({line.partition(":")[0] for line in found.splitlines()}):
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            yield package, _read(notice)


def _of_resources() -> Iterator[tuple[str, str]]:
    """Those of the bundled fonts, and the texts that some wheels only name."""
    fonts = [file for file in HERE.parent.glob("fonts/*") if _LICENCE_FILE.search(file.name)]
    for file in sorted([*fonts, *HERE.glob("licence-texts/*")]):
        yield file.stem, _read(file)
