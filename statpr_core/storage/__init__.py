"""Project files: a zip of JSON and plain arrays. docs/project-format.md describes them."""

from statpr_core.storage.archive import read_archive, write_archive
from statpr_core.storage.project_file import SUFFIX, Saved, is_project_file, load_project, save_project

__all__ = ["SUFFIX", "Saved", "is_project_file", "load_project", "read_archive", "save_project", "write_archive"]
