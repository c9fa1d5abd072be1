"""The program as pip installs it, run away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
OPEN_EXAMPLES = """
import statpr_gui
from PySide6.QtWidgets import QApplication
window = statpr_gui.open_window()
window.commands["wine"].trigger()
while not window.is_current():
    QApplication.processEvents()
print(statpr_gui.__file__, QApplication.platformName(), len(window.docks["raw"].panel.picture.places), sep="\\n")
window.close()
"""


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8", timeout=120, **options).stdout


def as_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def as_git_url(folder):
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("there is no git, or this is not its checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_it_opens_its_examples_and_analyzes_a_file(source, tmp_path):
    site = tmp_path / "site"
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index")
    run(*pip, "--target", site, source(tmp_path))
    assert {path.name for path in site.iterdir() if "." not in path.name} == {"bin", "statpr_core", "statpr_gui"}
    assert not [file for file in (site / "statpr_core" / "resources").rglob("*") if file.suffix in (".py", ".ts")]
    environment = os.environ | {"PYTHONPATH": str(site)}
    away = {"cwd": tmp_path, "env": environment}

    (tmp_path / "t.csv").write_text("x,kind\n1.5,a\n2.5,a\n1.2,a\n8.5,b\n9.5,b\n8.1,b\n")
    report = json.loads(run(shutil.which("statpr", path=site / "bin"), "analyze", "t.csv", "--json", **away))
    assert report["confusion"] == [[3, 0], [0, 3]]

    # A real X server, where there is one to be had: the offscreen platform never loads the xcb plugin.
    screen = ["xvfb-run", "-a"] if shutil.which("xvfb-run") else []
    environment["QT_QPA_PLATFORM"] = platform = "xcb" if screen else "offscreen"
    module, used, rows = run(*screen, sys.executable, "-c", OPEN_EXAMPLES, **away).splitlines()
    assert (Path(module).is_relative_to(site), used, rows) == (True, platform, "178")
