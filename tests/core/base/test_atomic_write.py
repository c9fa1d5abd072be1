import os
import subprocess
import sys

import pytest

from statpr_core.base.atomic_write import replacing, write_text
from statpr_core.base.messages import Problem
from statpr_core.storage import save_project
from statpr_core.storage.examples import example

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")

SAVE = """
import sys
from statpr_core import Problem
from statpr_core.edits import class_edits
from statpr_core.evaluation.results import Results
from statpr_core.storage.examples import example
from statpr_core.export import export_listing, space_listing
from statpr_core.storage import archive, save_project
project = class_edits.with_count(example("coins"), "1", 20_000)
"""


def test_an_error_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "a.txt"
    write_text(path, "古い")

    def fail():
        with replacing(path) as file:
            file.write(b"new")
            raise KeyError

    with pytest.raises(KeyError):
        fail()
    assert path.read_text("utf-8") == "古い"
    assert os.listdir(tmp_path) == ["a.txt"]


@posix
def test_permissions_and_links_are_kept(tmp_path):
    path, link = tmp_path / "a", tmp_path / "link"
    path.write_text("old")
    path.chmod(0o640)
    link.symlink_to(path)
    write_text(link, "new")
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)


@pytest.mark.parametrize("name", ["missing/a", "."])
def test_an_impossible_place_is_a_problem(tmp_path, name):
    with pytest.raises(Problem, match="could not be written"):
        write_text(tmp_path / name, "text")


def test_a_kill_during_a_save_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "a.statpr"
    save_project(path, example("line"))
    old = path.read_bytes()
    pause = "archive.checkpoint = lambda done: done > 0.3 and (print(flush=True), input())\n"
    command = [sys.executable, "-c", SAVE + pause + "save_project(sys.argv[1], project)", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout.readline()
        child.kill()
    assert path.read_bytes() == old
    assert [file.stat().st_size > 100_000 for file in tmp_path.glob(".*.tmp")] == [True]


@posix
def test_a_full_disk_says_so_and_leaves_the_old_files_whole(tmp_path):
    paths = [tmp_path / name for name in ("a.statpr", "a.csv", "a.xlsx")]
    for path in paths:
        path.write_text("old")
    fill = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))
listing = space_listing(Results(project), "raw")
for path in sys.argv[1:]:
    try:
        save_project(path, project) if path.endswith("statpr") else export_listing(path, listing)
    except Problem as problem:
        print(problem.code)
"""
    done = subprocess.run([sys.executable, "-B", "-c", SAVE + fill, *paths], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["unwritable"] * 3, "")
    assert {path: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(paths, "old")
