"""The manual's pages, and where each dock is described."""

import re
from dataclasses import dataclass
from pathlib import Path

from statpr_core.base.resource_paths import resource

JAPANESE = "README.ja.md"
# Using the window comes first. The other pages follow by name.
READING_ORDER = (
    "workbench",
    "files",
    "editing",
    "projects",
    "models",
    "steps",
    "features",
    "deciding",
    "assumptions",
    "working",
    "labs",
    "results",
    "figures",
    "report",
)


@dataclass(frozen=True)
class ManualPage:
    """One page of the manual."""

    name: str  # of its file, by which other pages link to it
    markdown: str

    @property
    def title(self) -> str:
        return self.markdown.partition("\n")[0].lstrip("# ")


def manual_folder() -> Path:
    """The folder of the manual's pages. A wheel and the executable hold a copy of a checkout's docs."""
    bundled = resource("manual")
    return bundled if bundled.exists() else bundled.parents[1] / "docs"


def pages(language: str) -> list[ManualPage]:
    """The manual's pages, in order, for a reader of this language."""
    folder = manual_folder()
    files = [folder / f"{name}.md" for name in READING_ORDER]
    files += sorted(set(folder.glob("*.md")) - {*files, folder / JAPANESE})
    japanese = folder / JAPANESE if (folder / JAPANESE).exists() else folder.parent / JAPANESE
    files.insert(0 if language == "ja" else len(files), japanese)
    return [ManualPage(file.name, file.read_text("utf-8")) for file in files]


def anchor(heading: str) -> str:
    """A heading's anchor as GitHub spells it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def place_of(title: str) -> str | None:
    """A link to the section on a dock, from its English title."""
    names = (page.name for page in pages("en") if f"## {title}" in page.markdown.splitlines())
    return next((f"{name}#{anchor(title)}" for name in names), None)
