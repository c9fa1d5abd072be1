"""The manual's pages, and where each dock is described."""

import re
from dataclasses import dataclass
from pathlib import Path

from statpr_core.base.messages import phrase
from statpr_core.base.resource_paths import resource

JAPANESE = "README.ja.md"
# These pages are in both languages. Each has its text in the Help menu.
TUTORIALS = {
    "first-ten-minutes": phrase("Tutorial: Your First &Ten Minutes"),
    "spreadsheet-to-paper": phrase("Tutorial: From a &Spreadsheet to a Paper"),
}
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


def file_of(tutorial: str, language: str) -> str:
    """The name of a tutorial's file in a language."""
    return f"{tutorial}.md" if language == "en" else f"{tutorial}.{language}.md"


def pages(language: str) -> list[ManualPage]:
    """The manual's pages in order: the tutorials in this language, the reference, and the other language's pages."""
    folder = manual_folder()
    english, japanese = ([folder / file_of(name, code) for name in TUTORIALS] for code in ("en", "ja"))
    japanese.insert(0, folder / JAPANESE if (folder / JAPANESE).exists() else folder.parent / JAPANESE)
    reference = [folder / f"{name}.md" for name in READING_ORDER]
    reference += sorted(set(folder.glob("*.md")) - {*reference, *english, *japanese})
    files = [*japanese, *reference, *english] if language == "ja" else [*english, *reference, *japanese]
    return [ManualPage(file.name, file.read_text("utf-8")) for file in files]


def pictures(page: ManualPage) -> list[Path]:
    """The files of a page's pictures."""
    return [picture_file(link) for link in re.findall(r"!\[[^]]*]\(([^)]*)\)", page.markdown)]


def picture_file(link: str) -> Path:
    """The file that a picture's link means. The Japanese README links from the folder above."""
    return manual_folder() / link.removeprefix("docs/")


def anchor(heading: str) -> str:
    """A heading's anchor as GitHub spells it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def place_of(title: str) -> str | None:
    """A link to the section on a dock, from its English title."""
    names = (page.name for page in pages("en") if f"## {title}" in page.markdown.splitlines())
    return next((f"{name}#{anchor(title)}" for name in names), None)
