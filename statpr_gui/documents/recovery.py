"""Recovery copies of unsaved work. Each is a folder, locked for as long as its window is open."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from statpr_core.base.atomic_write import write_text
from statpr_core.base.messages import Problem
from statpr_core.state.project import Project
from statpr_core.storage import SUFFIX, save_project
from statpr_core.storage.project_file import Unclassified, load_document
from statpr_gui.base.preferences import data_folder


def recovery_folder() -> Path:
    """The folder that holds every recovery copy."""
    return data_folder() / "recovery"


class Recovery:
    """One recovery copy on disk, and its lock."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or recovery_folder() / os.urandom(8).hex()
        self.file, self._name_file = self.folder / f"work{SUFFIX}", self.folder / "name.txt"
        self._lock = QLockFile(f"{self.folder}.lock")
        self._lock.setStaleLockTime(0)  # stale when its process has gone, and never by age

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        """Unlock the copy, so that it is offered at the next start."""
        self._lock.unlock()

    @property
    def name(self) -> str:
        with suppress(OSError):
            return self._name_file.read_text("utf_8", "replace")[:200]
        return self.file.name

    def read(self) -> tuple[Project, Unclassified]:
        return load_document(self.file)

    def write(self, project: Project, unclassified: Unclassified, name: str) -> None:
        # The lock comes before the folder, or a program that starts meanwhile would take it for abandoned.
        with suppress(OSError):
            self.folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            if self.claim():
                self.folder.mkdir(exist_ok=True)
        if not self._lock.isLocked():
            raise Problem("no-recovery", "The folder {path} cannot be written to.", path=str(self.folder.parent))
        write_text(self._name_file, name)
        save_project(self.file, project, unclassified)

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.release()


def abandoned_recoveries() -> list[Recovery]:
    """The copies of no open window, newest first. They come locked, so that only one program offers them."""
    found = []
    for folder in recovery_folder().glob("*/"):
        recovery = Recovery(folder)
        if folder.is_dir() and recovery.claim():
            if recovery.file.is_file():
                found.append(recovery)
            else:
                recovery.remove()  # cut short in its first writing
    return sorted(found, key=lambda recovery: -recovery.file.stat().st_mtime)
