"""Builds dist/statpr/ and an archive of it, and fails if either is too large."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from identity import BUNDLE_NAME
from licences import NAME

from statpr_core.version import VERSION

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
MOST_UNPACKED, MOST_ARCHIVED = 320, 130  # megabytes


def main() -> int:
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", "WARN", HERE / "statpr.spec"],
        cwd=ROOT,
        check=True,
    )
    folder = ROOT / "dist" / "statpr"
    if sys.platform == "darwin":  # the bundle holds all that the folder does, and its signature forbids additions
        shutil.rmtree(folder)
        folder.mkdir()
        (folder.parent / BUNDLE_NAME).rename(folder / BUNDLE_NAME)
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(ROOT / "build" / "statpr" / NAME, folder)
    if sys.platform == "win32":
        (folder / "statpr-console.exe").rename(folder / "statpr.com")
    name = f"statpr-{VERSION}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    archive = Path(shutil.make_archive(str(folder.parent / name), kind, folder.parent, folder.name))
    unpacked = sum(file.lstat().st_size for file in folder.rglob("*")) / 1e6
    archived = archive.stat().st_size / 1e6
    print(f"{folder}: {unpacked:.0f} MB (at most {MOST_UNPACKED})")
    print(f"{archive}: {archived:.0f} MB (at most {MOST_ARCHIVED})")
    return int(unpacked > MOST_UNPACKED or archived > MOST_ARCHIVED)


if __name__ == "__main__":
    sys.exit(main())
