"""The labs that come with the program. The menu lists them at start-up, so the rest is imported when needed."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from statpr_core.base.resource_paths import resource

if TYPE_CHECKING:
    from statpr_core.labs.lab import Lab

LAB_SUFFIX, SHEET_SUFFIX = ".statlab", ".statsheet"


@cache
def builtin_files() -> dict[str, Path]:
    """The built-in lab files by key, in teaching order: 01-coins.statlab is "coins"."""
    return {path.stem.partition("-")[2]: path for path in sorted(resource("labs").glob(f"*{LAB_SUFFIX}"))}


@cache
def builtin_titles() -> dict[str, str]:
    return {key: json.loads(path.read_bytes())["content"]["title"] for key, path in builtin_files().items()}


def find_lab(name: str | Path) -> "Lab":
    """A lab file, or a built-in lab by its key."""
    from statpr_core.labs.files import read_lab

    is_key = isinstance(name, str) and not Path(name).is_file()
    return read_lab(builtin_files().get(str(name), name) if is_key else name)


def builtin_phrases() -> list[str]:
    """Every text of the built-in labs that holds words, for the translation catalogue."""
    from statpr_core.labs.files import read_lab
    from statpr_core.labs.wording import translated

    found: dict[str, str] = {}
    for path in builtin_files().values():
        translated(read_lab(path), lambda text: found.setdefault(text, text))
    return [text for text in found if re.search("[A-Za-z]{2}", re.sub(r"\$+[^$]*\$+", "", text))]
